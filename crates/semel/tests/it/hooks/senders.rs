//! What each sender's request becomes.

use std::process::Command;

use super::*;

#[test]
fn a_github_redelivery_is_one_event_as_json_or_as_a_form() {
    let mut semel = Semel::start(StoreKind::Sqlite, &[&source("github", ""), ALL_TO_ADA]);
    let payload = json!({"action": "opened", "issue": {"title": "1 + 1 = 100% & müde"}, "to": ["eve"]});
    let body = payload.to_string();
    let form = url::form_urlencoded::Serializer::new(String::new()).append_pair("payload", &body).finish();

    let event = event_of(&semel, &github(&semel, "issues", "d-1", &form));
    assert_eq!([&event["type"], &event["source"], &event["id"]], ["github.issues.opened", "github", "d-1"]);
    semel.crash_and_restart();
    for body in [&form, &body] {
        let answer = github(&semel, "issues", "d-1", body);
        assert_eq!((tally(&answer), &answer.json()["event"]), (DUPLICATE, &event["event"]));
    }
    let racing = at_once(8, |_| tally(&github(&semel, "push", "p-1", "{}")));
    assert_eq!(racing.iter().filter(|tally| **tally == ACCEPTED).count(), 1);

    let forger = signed_by_github(&semel, SECRET, &body).with_header("x-github-event", "issues");
    forger.post_raw("/v1/hooks/github", JSON, body.replace("100", "101")).problem(401, "unauthorized");
    assert_eq!(told(&semel, "data"), [payload, json!({})]);
    assert_eq!((semel.inbox("eve").len(), rejected(&semel).len()), (0, 0));
}

#[test]
fn a_stripe_hook_and_the_apps_own_event_notify_once() {
    let entry =
        |kind| format!("[events.'{kind}']\nto = ['ada']\ndedup = {{ group = 'paid', key_by = ['subject'] }}");
    let hook = source("stripe", "subject = '{{ data.data.object.id }}'");
    let semel =
        Semel::start(StoreKind::Sqlite, &[&hook, &entry("stripe.invoice.paid"), &entry("invoice.paid")]);
    let paid = |invoice: &str| {
        let event = json!({"id": format!("evt_{invoice}"), "type": "invoice.paid", "data": {"object": {"id": invoice}}});
        event_of(&semel, &stripe(&semel, now(), &event))
    };
    let noticed = |invoice: &str| semel.send(&json!({"type": "invoice.paid", "subject": invoice}));

    let receipts = [paid("in_1"), noticed("in_1"), noticed("in_2"), paid("in_2")];
    assert_eq!(counters(&receipts), json!({"sent": 2, "deduped": 2}));
    assert_eq!(told(&semel, "type"), ["stripe.invoice.paid", "invoice.paid"]);
}

#[test]
fn a_stripe_retry_is_a_duplicate_and_a_reused_id_is_kept() {
    let semel = Semel::start(StoreKind::Sqlite, &[&source("stripe", ""), ALL_TO_ADA]);
    let charge = |pending: u32, amount: u32| {
        let event = json!({"id": "evt_1", "type": "charge.captured", "created": 1_700_000_000,
            "pending_webhooks": pending, "data": {"object": {"amount": amount}}});
        stripe(&semel, now(), &event)
    };

    assert_eq!(event_of(&semel, &charge(3, 1200))["time"], "2023-11-14T22:13:20Z");
    assert_eq!(tally(&charge(1, 1200)), DUPLICATE);
    assert_eq!(tally(&charge(1, 1300)), REJECTED);
    assert_contains(text(&rejected(&semel)[0]["reason"]), "whose content differs");
    assert_eq!(semel.inbox("ada").len(), 1);
}

#[test]
fn a_shopify_body_is_one_event_for_each_topic() {
    let semel = Semel::start(StoreKind::Sqlite, &[&source("shopify", ""), ALL_TO_ADA]);
    let body = r#"{"id": 820982911946154508}"#;
    let signature = BASE64_STANDARD.encode(digest(SECRET, "", body.as_bytes()));
    let post = |[signed, about, named, from]: [&'static str; 4], topic, id| {
        let api = semel.without_key().with_header(signed, &signature).with_header(about, topic);
        api.with_header(named, id).with_header(from, "acme.test").post_raw("/v1/hooks/shopify", JSON, body)
    };
    let old = ["x-shopify-hmac-sha256", "x-shopify-topic", "x-shopify-webhook-id", "x-shopify-shop-domain"];
    let new = old.map(|name| &name[2..]);

    let event = event_of(&semel, &post(old, "orders/create", "w-1"));
    assert_eq!(
        [&event["type"], &event["id"], &event["subject"]],
        ["shopify.orders/create", "w-1", "acme.test"]
    );
    assert_eq!(tally(&post(new, "orders/create", "w-1")), DUPLICATE);
    assert_eq!(tally(&post(new, "orders/paid", "w-3")), ACCEPTED);
}

#[test]
fn slack_gets_its_challenge_back_and_a_retry_counts_if_the_first_was_lost() {
    let semel = Semel::start(StoreKind::Sqlite, &[&source("slack", ""), ALL_TO_ADA]);
    let post = |secret, body: &Value| {
        let at = now();
        let digest = hex::encode(digest(secret, &format!("v0:{at}:"), body.to_string().as_bytes()));
        (semel.without_key().with_header("x-slack-retry-num", "1"))
            .with_header("x-slack-request-timestamp", &at.to_string())
            .with_header("x-slack-signature", &format!("v0={digest}"))
            .post("/v1/hooks/slack", body)
    };
    let test = json!({"type": "url_verification", "challenge": "say \"this\""});
    let mention = json!({"type": "event_callback", "event_id": "Ev1", "event": {"type": "app_mention"}});

    assert_lacks(&post("another", &test).refusal(401), "say");
    assert_eq!(post(SECRET, &test).expect(200), json!({"challenge": "say \"this\""}));
    assert_eq!([tally(&post(SECRET, &mention)), tally(&post(SECRET, &mention))], [ACCEPTED, DUPLICATE]);
    assert_eq!(told(&semel, "type"), ["slack.app_mention"]);
    assert_eq!(told(&semel, "data"), [mention]);
}

#[test]
fn a_standard_webhook_with_no_type_has_the_sources_event() {
    let semel = Semel::start(StoreKind::Sqlite, &[&source("standard_webhooks", ""), ALL_TO_ADA]);
    let post = |id: &str, body: Value| {
        let (at, key) = (now(), BASE64_STANDARD.decode(SECRET.trim_start_matches("whsec_")).unwrap());
        let mac = Hmac::<Sha256>::new_from_slice(&key).unwrap().chain_update(format!("{id}.{at}.{body}"));
        let signature = format!("v1,{}", BASE64_STANDARD.encode(mac.finalize().into_bytes()));
        let api = (semel.without_key().with_header("webhook-id", id))
            .with_header("webhook-timestamp", &at.to_string())
            .with_header("webhook-signature", &signature);
        tally(&api.post("/v1/hooks/standard_webhooks", &body))
    };

    assert_eq!(post("m-1", json!({"status": "done"})), REJECTED);
    assert_contains(text(&rejected(&semel)[0]["reason"]), "`event`");
    assert!(semel.reload(&[&source("standard_webhooks", "event = 'job.ended'"), ALL_TO_ADA]));
    assert_eq!(tally(&semel.post_nothing("/v1/rejected/retry")), ACCEPTED);
    assert_eq!([post("m-2", json!([1])), post("m-3", json!({"type": "job.began"}))], [ACCEPTED; 2]);
    assert_eq!(told(&semel, "type"), ["job.ended", "job.ended", "job.began"]);
}

#[test]
fn plain_json_is_named_by_its_path_or_else_its_header() {
    let hook = source("json", "event = 'order.placed'\nid = 'order.number'");
    let semel = Semel::start(StoreKind::Sqlite, &[&hook, ALL_TO_ADA]);
    let keyed = |key| plain(&semel.with_header("idempotency-key", key), &json!([1]));

    let event = event_of(&semel, &plain(&semel, &json!({"order": {"number": 42}, "type": "other"})));
    assert_eq!([&event["type"], &event["id"]], ["order.placed", "42"]);
    assert_eq!(tally(&plain(&semel, &json!({"type": "other", "order": {"number": 42.0}}))), DUPLICATE);
    assert_eq!([tally(&keyed("k")), tally(&keyed("\"k\""))], [ACCEPTED, DUPLICATE]);
    assert_eq!(tally(&plain(&semel, &json!({"order": {}}))), REJECTED);
    assert_contains(text(&rejected(&semel)[0]["reason"]), "`order.number`");
}

#[test]
#[ignore = "needs scripts/test"]
fn the_senders_own_libraries_are_understood() {
    let sources = ["stripe", "standard_webhooks", "cloudevents"].map(|kind| source(kind, "")).concat();
    let semel = Semel::start(StoreKind::Sqlite, &[&sources, ALL_TO_ADA]);

    let script = include_str!("libraries.py");
    let output =
        Command::new(PYTHON).env_clear().args(["-c", script, semel.address(), SECRET]).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));

    // Each was sent twice, in two ways.
    let seen: Vec<_> = told(&semel, "type").into_iter().zip(told(&semel, "data")).collect();
    let expected = json!([
        ["stripe.invoice.paid", {"id": "evt_1", "type": "invoice.paid", "note": "süß"}],
        ["user.created", {"type": "user.created", "data": {"name": "Zoë"}}],
        ["sample.json", {"level": 3}],
        ["sample.text", "<a b=\"ü\"/>"],
        ["sample.bytes", {"datacontenttype": "application/octet-stream", "data_base64": "AP8Q"}],
        ["sample.empty", null],
    ]);
    assert_eq!(json!(seen), expected);
    assert_eq!(rejected(&semel).len(), 0);
}
