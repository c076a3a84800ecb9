//! Tenants' own endpoints: who gets what, their secrets, the address guard, disabling and recovery.

use std::fs::{self, File};
use std::process::{Child, Command};

use serde_json::{Value, json};

use crate::examples::walk_through;
use crate::support::Reply::{Saying, Status};
use crate::support::*;

on_both_stores!(
    an_endpoint_gets_its_own_tenants_events_of_the_types_that_it_wants,
    an_old_secret_signs_too_for_as_long_as_it_is_kept,
    headers_are_sent_and_masked_and_reserved_ones_are_refused,
    the_guard_judges_a_url_when_it_is_stored_and_at_each_connection,
    a_410_disables_an_endpoint_with_one_alert,
    what_came_while_disabled_is_recovered_once_even_after_a_kill,
    a_retry_goes_to_the_new_url,
    deleting_an_endpoint_cancels_what_waits_for_it,
    a_tenant_has_fifty_endpoints_at_most,
    a_sample_is_signed_and_not_stored,
    a_portal_token_sees_only_its_tenants_endpoints_and_their_deliveries,
    the_commands_manage_an_endpoint,
);

const CHANNEL: &str = "[channels.customers]\nkind = 'endpoints'";
const LOOPBACK: &str = "allow_hosts = ['127.0.0.1']";
const LATE_RETRY: &str = "retry = ['1h']";
const RULES: &str = "[events.'*']\nchannels = ['customers']";

/// `more` continues the channel's settings, and may go on to other sections.
fn start(store: StoreKind, more: &str) -> Semel {
    Semel::start(store, &[CHANNEL, LOOPBACK, more, RULES])
}

#[track_caller]
fn add(api: &Api, receiver: &Receiver) -> Value {
    api.post("/v1/endpoints", &json!({"url": receiver.url()})).expect(201)
}

fn path(endpoint: &Value, rest: &str) -> String {
    format!("/v1/endpoints/{}{rest}", text(&endpoint["id"]))
}

fn task(subject: &str) -> Value {
    json!({"type": "task.done", "subject": subject})
}

fn recover(api: &Api, endpoint: &Value) -> Answer {
    api.post(&path(endpoint, "/recover"), &json!({"since": endpoint["created_at"]}))
}

fn an_endpoint_gets_its_own_tenants_events_of_the_types_that_it_wants(store: StoreKind) {
    let (semel, [all, tasks, foreign]) = (start(store, ""), [(); 3].map(|()| Receiver::accepting()));
    let (acme, globex) = (semel.tenant("acme"), semel.tenant("globex"));
    let for_tasks = acme.post("/v1/endpoints", &json!({"url": tasks.url(), "types": ["task.*"]})).expect(201);
    let endpoints = [add(&acme, &all), for_tasks, add(&globex, &foreign)];

    assert_eq!(counters([&acme.send(&task("a"))]), json!({"sent": 1}));
    acme.send(&json!({"type": "invoice.paid", "subject": "b"}));
    globex.send(&task("c"));
    assert_eq!(counters([&semel.send(&task("d"))]), json!({"no_address": 1}));

    assert_eq!([acme.settle().len(), globex.settle().len()], [3, 1]);
    assert_eq!(sorted(all.subjects()), ["a", "b"]);
    assert_eq!([tasks.subjects(), foreign.subjects()], [["a"], ["c"]]);
    for (receiver, own) in [all, tasks, foreign].iter().zip(&endpoints) {
        for request in receiver.requests() {
            let signers = endpoints.iter().filter(|it| request.is_signed_with(text(&it["secret"])));
            assert_eq!(Vec::from_iter(signers), [own]);
        }
    }
    assert_eq!(acme.list(&format!("/v1/deliveries?endpoint={}", text(&endpoints[1]["id"]))).len(), 1);
    globex.get(&path(&endpoints[0], "")).refusal(404);
}

fn an_old_secret_signs_too_for_as_long_as_it_is_kept(store: StoreKind) {
    let (semel, receiver) = (start(store, ""), Receiver::accepting());
    let endpoint = add(&semel, &receiver);
    let rotate = |body: Value| semel.post(&path(&endpoint, "/secret/rotate"), &body).expect(200);
    let deliver = |subject: &str| {
        semel.send(&task(subject));
        semel.settle();
    };

    deliver("before");
    let second = rotate(json!({}));
    deliver("during");
    let third = rotate(json!({"keep": "0s"}));
    deliver("after");

    let secrets = [&endpoint, &second, &third].map(|it| text(&it["secret"]));
    let requests = receiver.requests();
    let verified = Vec::from_iter(requests.iter().map(|it| secrets.map(|secret| it.is_signed_with(secret))));
    assert_eq!(verified, [[true, false, false], [true, true, false], [false, false, true]]);
    assert_eq!(semel.get(&path(&endpoint, "/secret")).expect(200), third);
    assert_lacks(&(semel.get("/v1/endpoints").body + semel.log().as_str()), "whsec_");
}

fn headers_are_sent_and_masked_and_reserved_ones_are_refused(store: StoreKind) {
    let (semel, receiver) = (start(store, ""), Receiver::accepting());
    let new = |headers: Value| json!({"url": receiver.url(), "headers": headers});
    let endpoint = semel.post("/v1/endpoints", &new(json!({"X-Key": "k3y", "X-Old": "1"}))).expect(201);
    assert_eq!(endpoint["headers"], json!({"x-key": "********", "x-old": "********"}));

    for name in ["Host", "Webhook-Signature", "webhook-id", "Content-Length", "Idempotency-Key", "a b"] {
        let body = new(json!({name: "1"}));
        assert_contains(&semel.post("/v1/endpoints", &body).refusal(422), "`headers`");
        semel.patch(&path(&endpoint, ""), &body).refusal(422);
    }
    semel.post("/v1/endpoints", &new(json!({"X-Key": "two\r\nlines"}))).refusal(422);
    let change = json!({"headers": {"x-key": "********", "x-old": null, "x-new": "2"}});
    semel.patch(&path(&endpoint, ""), &change).expect(200);
    semel.send(&task("a"));

    semel.settle_one();
    let request = receiver.requests().remove(0);
    assert_eq!([request.header("x-key"), request.header("x-new")], ["k3y", "2"]);
    assert!(!request.has_header("x-old") && request.is_signed_with(text(&endpoint["secret"])));
    assert_lacks(&semel.get("/v1/endpoints").body, "k3y");
}

fn the_guard_judges_a_url_when_it_is_stored_and_at_each_connection(store: StoreKind) {
    let semel = Semel::start(store, &[CHANNEL, "allow_hosts = ['127.0.0.1', 'localhost']", RULES]);
    let receiver = Receiver::accepting();
    let at = |host: &str| json!({"url": receiver.url().replace("127.0.0.1", host)});
    let endpoints = ["127.0.0.1", "localhost"].map(|host| semel.post("/v1/endpoints", &at(host)).expect(201));

    assert!(semel.reload(&[CHANNEL, RULES]));

    for host in ["127.0.0.1", "localhost", "127.1", "2130706433", "[::ffff:127.0.0.1]"] {
        assert_contains(&semel.post("/v1/endpoints", &at(host)).refusal(422), "allow_hosts");
        assert_contains(&semel.patch(&path(&endpoints[0], ""), &at(host)).refusal(422), "allow_hosts");
    }
    for endpoint in &endpoints {
        let attempt = semel.post_nothing(&path(endpoint, "/test")).expect(200);
        assert_contains(text(&attempt["error"]), "allow_hosts");
    }
    semel.send(&task("a"));
    let deliveries = semel.settle();
    assert_eq!(pluck(&deliveries, "state"), ["dead", "dead"]);
    pluck(&deliveries, "last_error").iter().for_each(|error| assert_contains(error, "allow_hosts"));
    assert_eq!(receiver.requests().len(), 0);
}

fn a_410_disables_an_endpoint_with_one_alert(store: StoreKind) {
    let (gone, ops) = (Receiver::replying(&[Status(410)]), Receiver::accepting());
    let semel =
        start(store, &ops.channel("ops", "[events.'semel.alert.endpoint_disabled']\nchannels = ['ops']"));
    let acme = semel.tenant("acme");
    let endpoint = acme.post("/v1/endpoints", &json!({"url": gone.url() + "?key=k3y"})).expect(201);

    acme.send_batch(["a", "b", "c"].map(task));

    ops.await_requests(1);
    assert_eq!(sorted(pluck(&acme.settle(), "state")), ["dead", "dead", "dead", "delivered"]);
    let shown = acme.get(&path(&endpoint, "")).expect(200);
    assert_eq!(shown["enabled"], false);
    assert_contains(text(&shown["disabled_reason"]), "410");
    assert_eq!(ops.subjects(), [text(&endpoint["id"])]);
    let alert = ops.requests()[0].json();
    assert_eq!([text(&alert["data"]["tenant"]), text(&alert["data"]["url"])], ["acme", gone.url().as_str()]);
}

fn what_came_while_disabled_is_recovered_once_even_after_a_kill(store: StoreKind) {
    let (mut semel, receiver) = (start(store, ""), Receiver::accepting());
    let endpoint = add(&semel, &receiver);
    semel.send(&task("a"));
    semel.settle();
    semel.patch(&path(&endpoint, ""), &json!({"enabled": false})).expect(200);
    semel.send_batch(["b", "c"].map(task));

    semel.crash_and_restart();

    let deliveries = semel.settle();
    assert_eq!(pluck(&deliveries, "state"), ["dead", "dead", "delivered"]);
    recover(&semel, &endpoint).problem(409, "endpoint_disabled");
    semel.act_on(&deliveries[0], "retry").problem(409, "endpoint_disabled");
    semel.patch(&path(&endpoint, ""), &json!({"enabled": true})).expect(200);
    assert_eq!(receiver.subjects(), ["a"]);

    at_once(2, |_| recover(&semel, &endpoint).expect(200));

    assert_eq!(pluck(&semel.settle(), "state"), ["delivered"; 3]);
    semel.crash_and_restart();
    assert_eq!(recover(&semel, &endpoint).expect(200), json!({"recovered": 0, "skipped": 0}));
    let requests = receiver.requests();
    let ids = requests.iter().map(|request| request.header("webhook-id").to_owned());
    assert_eq!(sorted(ids), sorted(pluck(&deliveries, "id")));
    assert!(requests.iter().all(|request| request.is_signed_with(text(&endpoint["secret"]))));
}

fn a_retry_goes_to_the_new_url(store: StoreKind) {
    let (old, new) = (Receiver::replying(&[Status(503)]), Receiver::accepting());
    let semel = start(store, &tireless_retries());
    let endpoint = add(&semel, &old);
    semel.send(&task("a"));
    old.await_requests(1);

    semel.patch(&path(&endpoint, ""), &json!({"url": new.url()})).expect(200);

    assert_eq!(semel.settle_one()["state"], "delivered");
    assert_eq!(new.subjects(), ["a"]);
    assert_eq!(new.requests()[0].header("webhook-id"), old.requests()[0].header("webhook-id"));
}

fn deleting_an_endpoint_cancels_what_waits_for_it(store: StoreKind) {
    let (semel, receiver) = (start(store, LATE_RETRY), Receiver::replying(&[Status(503)]));
    let endpoint = add(&semel, &receiver);
    semel.send(&task("a"));
    semel.await_backoff(1);

    assert_eq!(semel.delete(&path(&endpoint, "")).status, 204);

    assert_eq!(counters([&semel.send(&task("b"))]), json!({"no_address": 1}));
    assert_eq!(semel.settle_one()["state"], "cancelled");
    assert_eq!(receiver.subjects(), ["a"]);
    semel.get(&path(&endpoint, "/secret")).refusal(404);
}

fn a_tenant_has_fifty_endpoints_at_most(store: StoreKind) {
    let (semel, receiver) = (start(store, ""), Receiver::accepting());

    let statuses = at_once(51, |_| semel.post("/v1/endpoints", &json!({"url": receiver.url()})).status);

    assert_eq!(sorted(statuses), [vec![201_u16; 50], vec![422]].concat());
    assert_eq!(semel.list("/v1/endpoints").len(), 50);
    add(&semel.tenant("acme"), &receiver);
}

fn a_sample_is_signed_and_not_stored(store: StoreKind) {
    let (semel, receiver) =
        (start(store, ""), Receiver::replying(&[Status(200), Saying(410, "moved".into())]));
    let endpoint = add(&semel, &receiver);

    let good = semel.post_nothing(&path(&endpoint, "/test")).expect(200);
    let bad = semel.post(&path(&endpoint, "/test"), &json!({"type": "task.done"})).expect(200);

    assert_eq!(json!([good["verdict"], bad["status"], bad["response"]]), json!(["delivered", 410, "moved"]));
    let requests = receiver.requests();
    let bodies = Vec::from_iter(requests.iter().map(|request| request.json()));
    assert_eq!(pluck(&bodies, "type"), ["semel.test", "task.done"]);
    assert_eq!(bodies[0]["data"], json!({"test": true}));
    assert!(requests.iter().all(|request| request.is_signed_with(text(&endpoint["secret"]))));
    assert_eq!(semel.deliveries().len(), 0);
    assert_eq!(semel.get(&path(&endpoint, "")).expect(200)["enabled"], true);
}

fn a_portal_token_sees_only_its_tenants_endpoints_and_their_deliveries(store: StoreKind) {
    let receiver = Receiver::accepting();
    let semel = start(store, &receiver.channel("ops", "[events.audit]\nchannels = ['ops']"));
    let (acme, globex) = (semel.tenant("acme"), semel.tenant("globex"));
    let token = acme.post_nothing("/v1/portal/tokens").json();
    let portal = semel.with_header("authorization", &format!("Bearer {}", text(&token["token"])));
    let (own, foreign) = (add(&portal, &receiver), add(&globex, &receiver));
    acme.send_batch([task("a"), json!({"type": "audit"})]);
    globex.send(&task("b"));
    let all = [acme.settle(), globex.settle()].concat();
    let (visible, hidden): (Vec<_>, Vec<_>) = all.into_iter().partition(|it| it["endpoint"] == own["id"]);

    assert_eq!((visible.len(), hidden.len()), (1, 2));
    assert_eq!(portal.deliveries(), visible);
    assert_eq!(portal.attempts(&visible[0]).len(), 1);
    assert_eq!(portal.list("/v1/deliveries?channel=ops").len(), 0);
    for delivery in &hidden {
        for rest in ["", "/attempts"] {
            portal.get(&format!("/v1/deliveries/{}{rest}", text(&delivery["id"]))).refusal(404);
        }
        portal.act_on(delivery, "resend").refusal(404);
    }
    assert_eq!(pluck(&portal.list("/v1/endpoints"), "id"), [text(&own["id"])]);
    portal.get(&path(&foreign, "/secret")).refusal(404);
    portal.tenant("globex").get("/v1/endpoints").refusal(403);
    for answer in [portal.get("/v1/events"), portal.post_nothing("/v1/portal/tokens")] {
        assert!(matches!(answer.status, 401 | 403), "{answer:?}");
    }
}

fn the_commands_manage_an_endpoint(store: StoreKind) {
    let (semel, receiver) = (start(store, ""), Receiver::accepting());
    let call = |line: &str| semel.cli(&Vec::from_iter(line.split(' ').chain(["--tenant", "acme"])));
    let run = |line: &str| call(&format!("endpoints {line}")).success().trim().to_owned();
    let id = run(&format!("add {} --type task.* --header X-Team:ops --rate 100/s --ordered", receiver.url()));

    assert_contains(&run("list"), &format!("{id}  {}  task.*  enabled", receiver.url()));
    assert_contains(&run(&format!("show {id}")), "x-team");
    let changed = run(&format!("update {id} --rate= --remove-header X-Team --description billing --json"));
    let changed: Value = serde_json::from_str(&changed).unwrap();
    let settings = ["rate", "headers", "description", "types", "ordered"].map(|name| &changed[name]);
    assert_eq!(json!(settings), json!([null, {}, "billing", ["task.*"], true]));
    call(&format!("endpoints update {id}")).failure(2);

    let secrets = [run(&format!("secret {id}")), run(&format!("rotate {id} --keep 0s"))];
    assert_contains(&run(&format!("test {id}")), "delivered");
    assert_eq!(secrets.map(|secret| receiver.requests()[0].is_signed_with(&secret)), [false, true]);

    run(&format!("disable {id}"));
    let receipt = semel.tenant("acme").send(&task("a"));
    semel.tenant("acme").settle();
    assert_contains(&call(&format!("deliveries --endpoint {id}")).success(), &id);
    assert_contains(&call(&format!("explain {}", text(&receipt["event"]))).success(), &id);
    run(&format!("enable {id}"));
    assert_eq!(run(&format!("recover {id} --since 1h")), "recovered 1, skipped 0");
    assert_eq!(semel.tenant("acme").settle_one()["state"], "delivered");

    receiver.reply_from_now(Status(500));
    assert_contains(&call(&format!("endpoints test {id}")).failure(1), "500");
    assert_contains(&run("portal --ttl 5m"), "/portal#token=pt_");
    run(&format!("delete {id}"));
    assert_eq!(run("list"), "");
}

struct ExampleReceiver(Child);

impl Drop for ExampleReceiver {
    fn drop(&mut self) {
        // Either call fails only if the process is gone already.
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

#[test]
#[ignore = "needs scripts/test"]
fn the_webhooks_walk_through_recovers_from_its_outage() {
    let site = Site::empty();
    let mut python = Command::new(PYTHON);
    python.args(["-c", include_str!("../../../../examples/webhooks/receiver.py")]).current_dir(site.path(""));
    let _receiver =
        ExampleReceiver(python.stdout(File::create(site.path("heard")).unwrap()).spawn().unwrap());
    eventually("the receiver listens", || {
        fs::metadata(site.path("receiver.url")).is_ok_and(|it| it.len() > 0)
    });

    let semel = walk_through("webhooks", &site);

    assert_eq!(pluck(&semel.tenant("acme").settle(), "state"), ["delivered"; 4]);
    assert_eq!(semel.tenant("acme").inbox("owner").len(), 1);
    // A request that it could not verify would be a line too.
    let expected = [
        "semel.test -",
        "task.created task_1",
        "task.done task_1",
        "semel.test -",
        "task.created task_2",
        "task.done task_2",
    ];
    assert_eq!(sorted(site.read("heard").lines()), sorted(expected));
}
