//! Who gets in, and with how much.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;

use super::*;

on_both_stores!(a_hook_may_be_far_larger_than_an_event);

const KINDS: [&str; 8] =
    ["github", "stripe", "shopify", "slack", "standard_webhooks", "cloudevents", "alertmanager", "json"];
const MIB: usize = 1024 * 1024;

fn every_kind() -> Semel {
    let sources = KINDS.map(|kind| source(kind, if kind == "json" { "event = 'note'" } else { "" }));
    Semel::start(StoreKind::Sqlite, &[&sources.concat(), ALL_TO_ADA])
}

#[test]
fn neither_an_api_key_nor_a_part_of_the_secret_opens_a_hook() {
    let semel = every_kind();
    for kind in KINDS {
        for stranger in
            [semel.without_key(), semel.clone(), bearing(&semel, &SECRET[..20]), bearing(&semel, "")]
        {
            stranger.post(&format!("/v1/hooks/{kind}"), &json!({})).problem(401, "unauthorized");
        }
    }
    bearing(&semel, SECRET).post("/v1/hooks/github", &json!({})).refusal(401);
    bearing(&semel, SECRET).post("/v1/hooks/gitlab", &json!({})).refusal(404);

    assert_eq!((semel.inbox("ada").len(), rejected(&semel).len()), (0, 0));
    assert_contains(&semel.log_line("the source failed"), "X-Hub-Signature-256 is missing");
    assert_lacks(&semel.log(), &SECRET[..20]);
}

#[test]
fn a_token_may_be_a_password_or_stand_in_the_query_but_never_for_a_signature() {
    let semel = every_kind();
    let (nobody, body) = (semel.without_key(), json!({}));
    let basic = |pair: String| {
        nobody.with_header("authorization", &format!("Basic {}", BASE64_STANDARD.encode(pair)))
    };
    for kind in KINDS {
        let path = format!("/v1/hooks/{kind}");
        let in_query = |token: &str| nobody.post(&format!("{path}?from=x&access_token={token}"), &body);
        let takes_tokens = ["cloudevents", "alertmanager", "json"].contains(&kind);
        for answer in [basic(format!("grafana:{SECRET}")).post(&path, &body), in_query(SECRET)] {
            assert_eq!(answer.status, if takes_tokens { 200 } else { 401 }, "{kind}");
            assert_eq!(answer.header("cache-control") == Some("private"), takes_tokens);
        }
        for pair in [format!("{SECRET}:other"), format!("grafana:{}", &SECRET[..20]), "grafana:".into()] {
            basic(pair).post(&path, &body).problem(401, "unauthorized");
        }
        for token in ["", &SECRET[..20], &semel.site.admin_key()] {
            in_query(token).problem(401, "unauthorized");
        }
    }
    assert_lacks(&semel.log(), &SECRET[..20]);
}

#[test]
fn a_token_may_hold_signs_that_urls_and_passwords_use() {
    let hook = "[sources.in]\nkind = 'json'\nevent = 'note'\nsecret = ['a+b/c:d==', 'two words']";
    let semel = Semel::start(StoreKind::Sqlite, &[hook, ALL_TO_ADA]);
    for token in ["a+b/c:d==", "a%2Bb%2Fc%3Ad%3D%3D", "two+words"] {
        let answer = semel.without_key().post(&format!("/v1/hooks/in?access_token={token}"), &json!({}));
        assert_eq!(tally(&answer), ACCEPTED);
    }
    let api = semel.with_header("authorization", &format!("basic {}", BASE64_STANDARD.encode(":a+b/c:d==")));
    assert_eq!(tally(&api.post("/v1/hooks/in", &json!({}))), ACCEPTED);
}

#[test]
fn a_sender_that_waits_to_be_asked_for_its_password_is_asked() {
    let semel = every_kind();
    let refusal = semel.without_key().post("/v1/hooks/json", &json!({}));
    assert_contains(refusal.header("www-authenticate").unwrap(), "Basic realm=");
}

#[test]
fn a_cloudevents_hook_consents_in_the_handshake() {
    let semel = every_kind();
    let sender = semel.without_key().with_header("webhook-request-origin", "events.acme.test");
    let ask = |name| sender.try_call(reqwest::Method::OPTIONS, &format!("/v1/hooks/{name}"), None).unwrap();

    let consent = ask("cloudevents");
    let headers =
        ["webhook-allowed-origin", "webhook-allowed-rate", "allow"].map(|name| consent.header(name));
    assert_eq!((consent.status, headers), (200, ["events.acme.test", "*", "OPTIONS, POST"].map(Some)));
    for other in [ask("github"), ask("unknown"), sender.get("/v1/hooks/cloudevents")] {
        assert_eq!((other.status, other.header("webhook-allowed-origin")), (405, None));
    }
    sender.post("/v1/hooks/cloudevents", &json!({})).refusal(401);
}

#[test]
fn a_request_without_proof_is_refused_before_its_body_is_sent() {
    let semel = every_kind();
    for kind in KINDS {
        let mut stream = TcpStream::connect(semel.address()).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        write!(stream, "POST /v1/hooks/{kind} HTTP/1.1\r\nhost: x\r\ncontent-length: {MIB}\r\n\r\n").unwrap();
        assert_contains(&BufReader::new(stream).lines().next().unwrap().unwrap(), "401");
    }
}

#[test]
fn bodies_that_are_not_yet_proven_leave_the_apis_room_alone() {
    let semel =
        Semel::start(StoreKind::Sqlite, &["client_timeout = '10m'", &source("github", ""), ALL_TO_ADA]);
    let all_but_a_byte = vec![b' '; 25 * MIB - 1];
    let _unfinished = [(); 10].map(|()| {
        let mut stream = TcpStream::connect(semel.address()).unwrap();
        let headers = format!("host: x\r\nx-hub-signature-256: sha256=00\r\ncontent-length: {}", 25 * MIB);
        write!(stream, "POST /v1/hooks/github HTTP/1.1\r\n{headers}\r\n\r\n").unwrap();
        stream.write_all(&all_but_a_byte).unwrap();
        stream
    });

    let large = format!(r#"{{"events": [{{"type": "note"}}]}}{}"#, " ".repeat(8 * MIB));
    semel.post_raw("/v1/events/batch", JSON, large).expect(202);
}

#[test]
fn both_secrets_hold_while_one_is_replaced() {
    let config = |secrets| format!("[sources.github]\nkind = 'github'\nsecret = {secrets}");
    let semel = Semel::start(StoreKind::Sqlite, &[&config("['new', 'old']")]);
    let statuses = || {
        ["old", "new", "other"]
            .map(|it| signed_by_github(&semel, it, "{}").post("/v1/hooks/github", &json!({})).status)
    };

    assert_eq!(statuses(), [200, 200, 401]);
    assert!(semel.reload(&[&config("'new'")]));
    assert_eq!(statuses(), [401, 200, 401]);
}

#[test]
fn a_signed_time_must_lie_within_the_tolerance() {
    let semel = Semel::start(StoreKind::Sqlite, &[&source("stripe", ""), ALL_TO_ADA]);
    let event = json!({"id": "evt_1", "type": "ping"});
    for signed_at in [now() - 900, now() + 900, i64::MIN, i64::MAX] {
        assert_contains(&stripe(&semel, signed_at, &event).refusal(401), "`tolerance`");
    }

    assert!(semel.reload(&[&source("stripe", "tolerance = '1h'"), ALL_TO_ADA]));
    assert_eq!(tally(&stripe(&semel, now() - 900, &event)), ACCEPTED);
}

#[test]
fn a_hook_that_could_not_work_stops_the_start() {
    for (settings, complaint) in [
        ("kind = 'github'", "`secret` is missing"),
        ("kind = 'github'\nsecret = ' '", "anybody could send"),
        ("kind = 'alertmanager'\nsecret = []", "anybody could send"),
        ("kind = 'slack'\nsecret = ['s', '']", "anybody could send"),
        ("kind = 'standard_webhooks'\nsecret = 'whsec_!'", "base64"),
        ("kind = 'github'\nsecret = 's'\ntolerance = '1m'", "unknown setting"),
        ("kind = 'json'\nsecret = 's'", "`event` is missing"),
        ("kind = 'json'\nsecret = 's'\nevent = 'e'\nid = 'a..b'", "not a path"),
        ("kind = 'githb'\nsecret = 's'", "github"),
    ] {
        let error = Site::new(StoreKind::Sqlite, &["[sources.in]", settings]).run(&["check"]).failure(1);
        assert_contains(&error, "semel.toml:");
        assert_contains(&error, complaint);
    }
}

fn a_hook_may_be_far_larger_than_an_event(store: StoreKind) {
    let hook = source("json", "event = 'dump'");
    let semel = Semel::start(store, &[&hook, "[events.dump]"]);
    let post = |bytes: usize| {
        bearing(&semel, SECRET).post_raw("/v1/hooks/json", JSON, format!("\"{}\"", "x".repeat(bytes - 2)))
    };

    post(25 * MIB + 1).problem(413, "too_large");
    assert_eq!(tally(&post(25 * MIB)), REJECTED);
    let kept = rejected(&semel).remove(0);
    assert_eq!((&kept["bytes"], kept.get("payload")), (&json!(25 * MIB), None));

    assert!(semel.reload(&[&hook, ALL_TO_ADA]));
    assert_eq!(tally(&semel.post_nothing("/v1/rejected/retry")), ACCEPTED);
    assert_eq!(text(&told(&semel, "data")[0]).len(), 25 * MIB - 2);
}

#[test]
#[ignore = "needs scripts/test"]
fn a_store_that_is_away_is_a_503_and_the_senders_retry_is_taken() {
    let database = Database::create();
    let link = Link::to(database.address());
    let site = Site::new(StoreKind::Sqlite, &[&source("github", ""), ALL_TO_ADA]);
    let semel = site.env("SEMEL_STORE", database.url_at(&link.address)).serve();

    link.set_black_hole(true);
    link.cut_connections();
    let answer = github(&semel, "push", "d-1", "{}");
    answer.problem(503, "unavailable");
    assert!(answer.header("retry-after").is_some());
    link.set_black_hole(false);
    eventually("the hook is taken", || github(&semel, "push", "d-1", "{}").status == 200);
    eventually("reads work too", || semel.get("/v1/recipients/ada/inbox").status == 200);
    assert_eq!(semel.inbox("ada").len(), 1);
}
