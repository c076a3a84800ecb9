//! Making, listing and revoking keys.

use super::*;

on_both_stores!(
    a_key_is_shown_once_and_outlives_a_restart,
    a_revocation_holds_on_every_node_once_it_is_answered,
    no_key_is_wider_than_the_request_that_made_it,
    a_tenants_keys_are_paged_apart_from_the_others,
);

fn a_key_is_shown_once_and_outlives_a_restart(store: StoreKind) {
    let mut semel = Semel::start(store, &[]);
    let answer =
        semel.post("/v1/keys", &json!({"name": "backend", "scopes": ["read", "send"], "tenant": "acme"}));
    let mut key = answer.expect(201);
    let secret = key.as_object_mut().unwrap().remove("key").unwrap();
    assert_eq!(answer.header("cache-control"), Some("no-store"));
    assert_eq!([&key["name"], &key["tenant"]], ["backend", "acme"]);
    assert_lacks(&semel.log(), text(&secret));

    semel.restart();

    let backend = bearing(&semel, text(&secret));
    backend.send(&note());
    assert_eq!([&backend, &semel.tenant("acme"), &semel].map(|api| api.inbox("ada").len()), [1, 1, 0]);
    assert_eq!(semel.list("/v1/keys"), [key]);
}

#[test]
fn the_store_holds_no_key() {
    let mut semel = Semel::start(StoreKind::Sqlite, &[]);
    let key = make_key(&semel, &["send"], None);
    semel.stop();

    let files =
        ["semel.db", "semel.db-wal"].map(|name| std::fs::read(semel.site.path(name)).unwrap_or_default());
    let stored = String::from_utf8_lossy(&files.concat()).into_owned();
    assert_eq!([&key["id"], &key["key"]].map(|part| stored.contains(text(part))), [true, false]);
}

fn a_revocation_holds_on_every_node_once_it_is_answered(store: StoreKind) {
    let first = Semel::start(store, &[]);
    let second = first.site.serve();
    let key = make_key(&first, &["read"], None);
    let reader = bearing(&second, text(&key["key"]));
    reader.get("/v1/deliveries").expect(200);

    std::thread::scope(|scope| {
        let revocation = scope.spawn(|| revoke(&first, &key));
        // Keeps the second node's memory of the key as fresh as it can be.
        while !revocation.is_finished() {
            assert!(matches!(reader.get("/v1/deliveries").status, 200 | 401));
        }
        reader.get("/v1/deliveries").problem(401, "unauthorized");
        assert_eq!(revocation.join().unwrap(), 204);
    });

    assert_eq!(revoke(&second, &key), 404);
    assert_eq!(first.list("/v1/keys").len(), 0);
}

fn no_key_is_wider_than_the_request_that_made_it(store: StoreKind) {
    let semel = Semel::start(store, &[]);
    let unbound = make_key(&semel, &["send"], None);
    let bound = with_key(&semel, &["admin"], Some("acme"));
    let elsewhere = json!({"scopes": ["send"], "tenant": "globex"});

    bound.post("/v1/keys", &elsewhere).problem(403, "forbidden");
    assert_contains(&semel.tenant("acme").post("/v1/keys", &elsewhere).refusal(422), "Semel-Tenant");
    for api in [&bound, &semel.tenant("acme")] {
        let made = make_key(api, &["admin"], None);
        assert_eq!(made["tenant"], "acme");
        assert_eq!([revoke(api, &unbound), revoke(api, &made)], [404, 204]);
    }

    assert_eq!(unbound["tenant"], Value::Null);
    bearing(&semel, text(&unbound["key"])).send(&note());
}

fn a_tenants_keys_are_paged_apart_from_the_others(store: StoreKind) {
    let semel = Semel::start(store, &[]);
    let keys =
        [Some("acme"), None, Some("acme"), Some("globex")].map(|tenant| make_key(&semel, &["read"], tenant));
    let reader = bearing(&semel, text(&keys[0]["key"]));

    let first = reader.get("/v1/keys?limit=1").expect(200);
    let second = reader.get(&format!("/v1/keys?limit=1&after={}", text(&first["next"]))).expect(200);

    assert_eq!([&first["items"][0]["id"], &second["items"][0]["id"]], [&keys[2]["id"], &keys[0]["id"]]);
    assert_eq!(second["next"], Value::Null);
    assert_eq!(semel.list("/v1/keys").len(), 4);
}

#[test]
fn a_request_for_a_key_is_checked() {
    let semel = Semel::start(StoreKind::Sqlite, &[]);
    for (request, cause) in [
        (json!({}), "scopes"),
        (json!({"scopes": []}), "scopes"),
        (json!({"scopes": ["write"]}), "`send`"),
        (json!({"scopes": ["send"], "tenant": ""}), "tenant"),
        (json!({"scopes": ["send"], "tennant": "acme"}), "tennant"),
        (json!({"scopes": ["send"], "name": "a\0b"}), "name"),
    ] {
        assert_contains(&semel.post("/v1/keys", &request).refusal(422), cause);
    }
    assert_eq!(semel.list("/v1/keys").len(), 0);
}

#[test]
fn a_dry_run_shows_decisions_only_to_a_key_that_may_read() {
    let semel = Semel::start(StoreKind::Sqlite, &[]);
    for (scopes, decisions) in [(&["send"][..], 0), (&["send", "read"], 1)] {
        let preview = with_key(&semel, scopes, None).post("/v1/events?dry_run=true", &note()).json();
        assert_eq!(preview["sent"], 1);
        assert_eq!(preview["decisions"].as_array().unwrap().len(), decisions);
    }
}

#[test]
fn a_store_that_is_away_does_not_make_a_key_wrong() {
    let cluster = Cluster::start();
    let semel = Site::new(StoreKind::Sqlite, &[]).env("SEMEL_STORE", cluster.url()).serve();
    let monitor = with_key(&semel, &["read"], None);

    cluster.crash();

    monitor.get("/metrics").problem(503, "unavailable");
    assert_eq!(semel.get("/metrics").status, 200);
}

#[test]
fn the_command_makes_lists_and_revokes() {
    let semel = Semel::start(StoreKind::Sqlite, &[]);
    let printed = semel
        .cli(&["keys", "create", "--scope", "send,read", "--tenant", "acme", "--name", "shop"])
        .success();
    let shop = bearing(&semel, printed.trim());
    shop.send(&note());

    let listed: Value = serde_json::from_str(&semel.cli(&["keys", "list", "--json"]).success()).unwrap();
    let key = &listed["items"][0];
    assert_eq!([&key["scopes"], &key["tenant"]], [&json!(["send", "read"]), &json!("acme")]);
    let table = semel.cli(&["keys"]).success();
    assert_contains(&table, &format!("{}  shop  send,read", text(&key["id"])));
    assert_lacks(&table, printed.trim());

    semel.cli(&["keys", "revoke", text(&key["id"])]).success();
    shop.offer(&note()).refusal(401);
    assert_contains(&semel.cli(&["keys", "revoke", text(&key["id"])]).failure(1), "no such key");
    assert_contains(&semel.cli(&["keys", "create", "--scope", "write"]).failure(2), "admin");
}
