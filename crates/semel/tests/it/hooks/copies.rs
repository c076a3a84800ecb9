//! What is a copy of earlier news, and what is news again.

use super::*;

const WITHIN_AN_HOUR: &str = "[events.'*']\nto = ['ada']\ndedup = { window = '1h' }\n";

fn shopify(api: &Api, delivery: &str, body: &str) -> Answer {
    let signature = BASE64_STANDARD.encode(digest(SECRET, "", body.as_bytes()));
    (api.without_key().with_header("x-shopify-hmac-sha256", &signature))
        .with_header("x-shopify-topic", "products/update")
        .with_header("x-shopify-webhook-id", delivery)
        .post_raw("/v1/hooks/shopify", JSON, body)
}

/// The Event of this number, for a change of this invoice.
fn invoice_paid(number: i64, invoice: &str) -> Value {
    json!({"id": format!("evt_{number}"), "type": "invoice.paid", "created": 1_700_000_000 + number,
        "request": {"id": format!("req_{number}")}, "pending_webhooks": number,
        "data": {"object": {"id": invoice}}})
}

fn grafana(api: &Api, replica: usize, status: &str) -> Answer {
    let url = format!("http://grafana-{replica}.test");
    let alert = json!({"status": status, "fingerprint": "a1", "labels": {"alertname": "DiskFull"},
        "startsAt": "2030-01-31T09:00:00Z", "values": {"B": replica}, "valueString": format!("[ value={replica} ]"),
        "generatorURL": url, "silenceURL": url, "dashboardURL": url, "panelURL": url, "imageURL": url});
    bearing(api, SECRET).post("/v1/hooks/alertmanager", &json!({"alerts": [alert]}))
}

#[test]
fn an_earlier_body_under_another_delivery_id_is_another_event() {
    let semel = Semel::start(StoreKind::Sqlite, &[&source("shopify", ""), &source("github", ""), ALL_TO_ADA]);
    for expected in [ACCEPTED, DUPLICATE] {
        for (delivery, price) in [("w-1", 10), ("w-2", 12), ("w-3", 10)] {
            assert_eq!(tally(&shopify(&semel, delivery, &json!({"value": price}).to_string())), expected);
        }
        for (delivery, action) in [("d-1", "added"), ("d-2", "removed"), ("d-3", "added")] {
            let body = json!({"action": action, "value": action}).to_string();
            assert_eq!(tally(&github(&semel, "member", delivery, body)), expected);
        }
    }
    let values: Value = told(&semel, "data").iter().map(|data| data["value"].clone()).collect();
    assert_eq!(values, json!([10, 12, 10, "added", "removed", "added"]));
}

#[test]
fn quick_copies_under_other_delivery_ids_meet_in_the_window() {
    let semel =
        Semel::start(StoreKind::Sqlite, &[&source("shopify", ""), &source("github", ""), WITHIN_AN_HOUR]);
    let copies = ["1", "2"].map(|id| [shopify(&semel, id, "{}"), github(&semel, "push", id, "{}")]);
    let events: Vec<_> = copies.as_flattened().iter().map(|answer| event_of(&semel, answer)).collect();
    assert_eq!(counters(&events), json!({"sent": 2, "deduped": 2}));
}

#[test]
fn stripes_two_events_for_one_change_notify_once() {
    let semel = Semel::start(StoreKind::Sqlite, &[&source("stripe", ""), "[events.'*']\nto = ['ada']"]);
    let sent = |event: Value| event_of(&semel, &stripe(&semel, now(), &event))["sent"].clone();

    let changes = [(1, "in_1"), (2, "in_1"), (3, "in_2")];
    assert_eq!(changes.map(|(number, invoice)| sent(invoice_paid(number, invoice))), [1, 0, 1]);
    let thin = |id| json!({"id": id, "type": "v2.core.account.updated", "related_object": {"id": "acct_1"}});
    assert_eq!([sent(thin("evt_4")), sent(thin("evt_5"))], [1, 1]);

    // The ledger compares more than the window does.
    let mut reused = invoice_paid(1, "in_1");
    reused["created"] = json!(1);
    assert_eq!(tally(&stripe(&semel, now(), &reused)), REJECTED);
}

#[test]
fn a_key_may_name_what_the_default_one_leaves_out() {
    let entry = "[events.'*']\nto = ['ada']\ndedup = { key_by = ['data.request.id'] }";
    let semel = Semel::start(StoreKind::Sqlite, &[&source("stripe", ""), entry]);
    let events = [1, 2].map(|number| event_of(&semel, &stripe(&semel, now(), &invoice_paid(number, "in_1"))));
    assert_eq!(counters(&events), json!({"sent": 2}));
}

#[test]
fn grafanas_copies_notify_once() {
    let semel = Semel::start(StoreKind::Sqlite, &[&source("alertmanager", ""), WITHIN_AN_HOUR]);
    for (replica, status) in [(1, "firing"), (2, "firing"), (1, "resolved"), (2, "resolved")] {
        assert_eq!(tally(&grafana(&semel, replica, status)), ACCEPTED);
    }
    assert_eq!(pluck(&told(&semel, "data"), "status"), ["firing", "resolved"]);
}

#[test]
fn a_backtest_judges_copies_as_the_server_did() {
    let sources = [source("stripe", "scope = 'billing'"), source("alertmanager", "")].concat();
    let semel = Semel::start(StoreKind::Sqlite, &[&sources, WITHIN_AN_HOUR]);
    for number in 0..12 {
        let event = invoice_paid(number, &format!("in_{}", number / 2));
        assert_eq!(tally(&stripe(&semel, now(), &event)), ACCEPTED);
    }
    assert_eq!([1, 2].map(|replica| tally(&grafana(&semel, replica, "firing"))), [ACCEPTED; 2]);

    let report = semel.site.run(&["backtest", "--since", "1h", "--json"]).success();
    let report: Value = serde_json::from_str(&report).unwrap();
    assert_eq!(counters([&report["totals"]]), json!({"sent": 7, "deduped": 7}));
    assert_eq!(semel.inbox("ada").len(), 7);
    let findings = pluck(report["findings"].as_array().unwrap(), "kind");
    assert!(!findings.iter().any(|kind| kind.starts_with("key_")), "{report:#}");
}
