//! `Idempotency-Key` for a user's own service.

use std::convert::Infallible;
use std::time::Duration;

use axum::body::Bytes;
use axum::http::{Request, Response};
use http_body_util::{BodyExt, Full};
use semel_client::idempotency::{Body, IdempotencyLayer};
use serde_json::json;
use tower::{Layer, ServiceExt, service_fn};

use super::service::Shop;
use super::{client, client_at, run};
use crate::support::*;

const KEY: &str = "idempotency-key";
const REPLAYED: &str = "idempotent-replayed";

fn layer(semel: &Semel) -> IdempotencyLayer {
    IdempotencyLayer::new(client(semel), "shop")
}

#[test]
fn a_repeat_is_refused_while_the_first_runs_and_replayed_after_it() {
    let semel = Semel::start(StoreKind::Sqlite, &[]);
    let shop = Shop::behind(layer(&semel));
    let repeat = |caller| shop.caller(caller).with_header(KEY, "\"k1\"").post("/slow", &json!({}));

    shop.abandon_slow_request("ada", "k1");
    repeat("ada").problem(409, "in_progress");
    shop.let_slow_requests_end();

    let replay = eventually_some("it has ended", || Some(repeat("ada")).filter(|it| it.status != 409));
    assert_eq!(replay.expect(201), json!({}));
    assert_eq!((replay.header("x-run"), replay.header(REPLAYED), shop.runs()), (Some("1"), Some("true"), 1));
    let others = repeat("bob");
    assert_eq!((others.header("x-run"), others.header(REPLAYED)), (Some("2"), None));
}

#[test]
fn racing_requests_to_two_instances_run_once_even_if_the_answer_is_an_error() {
    let semel = Semel::start(StoreKind::Sqlite, &[]);
    let shops = [(); 2].map(|()| Shop::behind(layer(&semel)));
    let post = |index: usize| shops[index % 2].caller("ada").with_header(KEY, "k1").post_nothing("/fail");

    assert!(at_once(16, post).iter().all(|answer| matches!(answer.status, 409 | 502)));

    assert_eq!((post(0).status, shops[0].runs() + shops[1].runs()), (502, 1));
}

#[test]
fn any_tower_service_gets_binary_bodies_and_repeated_headers_replayed() {
    let semel = Semel::start(StoreKind::Sqlite, &[]);
    let service = layer(&semel).layer(service_fn(async |request: Request<Body>| {
        let echo = Full::new(request.into_body().collect().await.unwrap().to_bytes());
        let response = Response::builder().header("x-tag", &b"\xff"[..]).header("x-tag", fastrand::u64(..));
        Ok::<_, Infallible>(response.body(echo).unwrap())
    }));
    let content = Bytes::from_iter((0..=255).cycle().take(512 << 10));

    let [(first, first_body), (mut second, second_body)] = [(); 2].map(|()| {
        let request = Request::post("/").header(KEY, "k1").body(Full::new(content.clone())).unwrap();
        let (head, body) = run(service.clone().oneshot(request)).unwrap().into_parts();
        (head.headers, run(body.collect()).unwrap().to_bytes())
    });

    assert_eq!(second.remove(REPLAYED).unwrap(), "true");
    assert_eq!(first, second);
    assert!(first_body == content && second_body == content);
}

#[test]
fn a_key_stands_for_one_request() {
    let semel = Semel::start(StoreKind::Sqlite, &[]);
    let shop = Shop::behind(layer(&semel));
    let ada = shop.caller("ada").with_header(KEY, "k1");
    ada.post("/charges?card=1", &json!(1)).expect(201);

    for other in [
        ada.put("/charges?card=1", &json!(1)),
        ada.post("/refunds?card=1", &json!(1)),
        ada.post("/charges?card=2", &json!(1)),
        ada.post("/charges?card=1", &json!(2)),
    ] {
        other.problem(422, "idempotency_key_reused");
    }
    assert_eq!(shop.runs(), 1);
}

#[test]
fn bad_requests_are_refused_and_unguarded_ones_pass() {
    let semel = Semel::start(StoreKind::Sqlite, &[]);
    let (strict, lax) =
        (Shop::behind(layer(&semel).required().request_limit(4)), Shop::behind(layer(&semel)));
    let ada = strict.caller("ada");

    ada.post_nothing("/").problem(400, "missing_idempotency_key");
    ada.with_header(KEY, "\"open").post_nothing("/").problem(400, "invalid_idempotency_key");
    ada.with_header(KEY, "k1").post("/", &json!(12345)).problem(413, "too_large");
    assert_eq!(strict.runs(), 0);

    for _ in 0..2 {
        assert_eq!((ada.get("/").status, ada.with_header(KEY, "k1").get("/").status), (201, 201));
        assert_eq!(lax.caller("ada").post("/", &json!(7)).expect(201), 7);
    }
    assert_eq!((strict.runs(), lax.runs()), (4, 2));
}

#[test]
fn callers_are_told_apart_by_credentials_or_by_a_function() {
    let semel = Semel::start(StoreKind::Sqlite, &[]);
    let by_credentials = Shop::behind(layer(&semel));
    let by_user =
        Shop::behind(layer(&semel).caller(|request| format!("{:?}", request.headers.get("x-user"))));

    for shop in [&by_credentials, &by_user] {
        let anybody = shop.caller("").without_key().with_header(KEY, "k1");
        for (name, value) in [("cookie", "a"), ("cookie", "b"), ("x-api-key", "a"), ("x-user", "ada")] {
            assert_eq!(anybody.with_header(name, value).post_nothing("/").status, 201);
        }
    }

    assert_eq!((by_credentials.runs(), by_user.runs()), (4, 2));
}

#[test]
fn no_secret_reaches_semel() {
    let semel = Semel::start(StoreKind::Sqlite, &[]);
    let link = Link::to(semel.address());
    let shop = Shop::behind(IdempotencyLayer::new(client_at(&semel, &link.address), "shop"));
    link.set_trap(&["hush"], Trap::LoseAnswer);

    let ada = shop.caller("hush").with_header("cookie", "session=hush").with_header(KEY, "k1");
    ada.post("/?token=hush", &json!("hush")).expect(201);

    assert!(!link.has_sprung());
}

#[test]
fn a_panic_holds_the_key_until_a_person_settles_it() {
    let semel = Semel::start(StoreKind::Sqlite, &[]);
    let shop = Shop::behind(layer(&semel).lease(Duration::from_millis(300)));
    let post = || shop.caller("ada").with_header(KEY, "k1").post_nothing("/panic");

    post().problem(500, "outcome_unknown");
    eventually("the lease has lapsed", || post().expect(409)["code"] == "outcome_unknown");
    assert_eq!(shop.runs(), 1);

    let [key] = pluck(&semel.list("/v1/claims?state=unknown"), "key").try_into().unwrap();
    assert!(key.ends_with(":k1"), "{key}");
    semel.post("/v1/claims/settle", &json!({"scope": "shop", "key": key, "as": "released"})).expect(200);
    assert_eq!((post().status, shop.runs()), (500, 2));
}

#[test]
fn a_response_too_large_to_store_is_given_once_and_never_made_again() {
    let semel = Semel::start(StoreKind::Sqlite, &[]);
    let (shop, report) = (Shop::behind(layer(&semel)), "x".repeat(1 << 20));
    let post = || shop.caller("ada").with_header(KEY, "k1").post_raw("/", "text/plain", &report);

    assert!(post().body == report);

    post().problem(410, "response_not_stored");
    assert_eq!(shop.runs(), 1);
}

#[test]
fn nothing_runs_while_semel_is_away_but_what_ran_is_answered() {
    let semel = Semel::start(StoreKind::Sqlite, &[]);
    let client = client(&semel).with_retries_for(Duration::ZERO);
    let shop = Shop::behind(IdempotencyLayer::new(client, "shop"));
    let post = |key| shop.caller("ada").with_header(KEY, key).post("/slow", &json!({}));

    std::thread::scope(|threads| {
        let running = threads.spawn(|| post("k1"));
        eventually("the handler runs", || shop.runs() == 1);
        drop(semel);
        shop.let_slow_requests_end();
        running.join().unwrap().expect(201);
    });

    let refused = post("k2");
    refused.problem(503, "unavailable");
    assert_eq!((refused.header("retry-after"), shop.runs()), (Some("1"), 1));
}
