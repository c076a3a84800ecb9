//! Probes, metrics, logs, shutdown and ill-behaved clients.

use std::io::{ErrorKind, Read, Write};
use std::net::TcpStream;

use rustix::process::Signal;
use serde_json::{Value, json};

use crate::support::*;

on_both_stores!(the_probes_need_no_key, sigterm_finishes_a_delivery_in_flight);

fn connect(semel: &Semel) -> TcpStream {
    let stream = TcpStream::connect(semel.address()).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream
}

/// The head of a request that posts an event of that many bytes, less its closing blank line.
fn event_head(semel: &Semel, body_bytes: usize) -> String {
    format!(
        "POST /v1/events HTTP/1.1\r\nHost: semel\r\nAuthorization: Bearer {}\r\n\
         Content-Type: application/json\r\nContent-Length: {body_bytes}\r\n",
        semel.site.admin_key()
    )
}

/// All that the server says before it closes the connection.
#[track_caller]
fn read_until_closed(mut stream: TcpStream) -> String {
    let mut said = String::new();
    if let Err(error) = stream.read_to_string(&mut said) {
        assert_eq!(error.kind(), ErrorKind::ConnectionReset, "the connection stayed open after {said:?}");
    }
    said
}

fn await_shutdown_begun(semel: &Semel) {
    eventually("the server takes no more connections", || TcpStream::connect(semel.address()).is_err());
}

fn the_probes_need_no_key(store: StoreKind) {
    let semel = Semel::start(store, &[]);

    assert_eq!(["/healthz", "/readyz"].map(|path| semel.without_key().get(path).status), [200, 200]);
}

/// The sum of the samples whose name and labels contain all the words.
fn metric(exposition: &str, words: &[&str]) -> f64 {
    let samples =
        exposition.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.rsplit_once(' '));
    let matching = samples.filter(|(series, _)| words.iter().all(|word| series.contains(word)));
    matching.map(|(_, value)| value.parse::<f64>().unwrap()).sum()
}

#[test]
fn metrics_count_outcomes_under_labels_that_senders_cannot_grow() {
    let bus = Receiver::accepting();
    let semel = Semel::start(
        StoreKind::Sqlite,
        &[&bus.channel("bus", ""), "[events.'*']\nchannels = ['bus', 'inbox']"],
    );
    let api = semel.tenant("stray-tenant");
    for _ in 0..3 {
        api.send(&json!({"type": "stray.type", "source": "stray-source", "to": ["stray-person"]}));
    }
    api.settle();
    api.inbox("stray-person");
    api.get("/stray-path").refusal(404);

    let answer = semel.get("/metrics");

    assert_eq!(answer.status, 200);
    assert_eq!(metric(&answer.body, &["semel_", "\"sent\""]), 2.0, "{}", answer.body);
    assert_eq!(metric(&answer.body, &["semel_", "\"deduped\""]), 4.0, "{}", answer.body);
    assert_lacks(&answer.body, "stray");
}

#[test]
fn metrics_keep_their_names_and_labels() {
    let bus = Receiver::replying(&[Reply::Status(410)]);
    let semel =
        Semel::start(StoreKind::Sqlite, &[&bus.channel("bus", ""), "[events.note]\nchannels = ['bus']"]);
    semel.send(&json!({"type": "note"}));
    semel.settle();

    let exposition = semel.get("/metrics").body;

    for series in [
        r#"events_total{type="note"} 1"#,
        "replays_total 0",
        r#"outcomes_total{type="note",outcome="sent"} 1"#,
        r#"deliveries{channel="bus",state="dead"} 1"#,
        r#"attempts_total{channel="bus",result="refused"} 1"#,
        r#"attempt_seconds_count{channel="bus"} 1"#,
        r#"findings{kind="fanout"} 0"#,
        "commit_seconds_count ",
        "failed_commits_total 0",
        r#"http_responses_total{status="202"} 1"#,
    ] {
        assert_contains(&exposition, &format!("\nsemel_{series}"));
    }
}

#[test]
fn each_dispatch_is_logged_with_its_counters_on_request() {
    let event = json!({"type": "note", "to": ["ada", "bob"]});
    let mut quiet = Semel::start(StoreKind::Sqlite, &[]);
    let talkative = Semel::start(StoreKind::Sqlite, &["[log]\nformat = 'json'\ndispatches = true"]);

    let unlogged = quiet.send(&event);
    talkative.send(&event);
    let repeat = talkative.send(&event);

    let line: Value = serde_json::from_str(&talkative.log_line(text(&repeat["event"]))).unwrap();
    assert_eq!(
        [&line["message"], &line["sent"], &line["deduped"]],
        [&json!("dispatch"), &json!(0), &json!(2)]
    );
    quiet.stop();
    assert_lacks(&quiet.log(), text(&unlogged["event"]));
}

fn sigterm_finishes_a_delivery_in_flight(store: StoreKind) {
    let bus = Receiver::replying(&[Reply::Silence]);
    let site = Site::new(store, &[&bus.channel("bus", ""), "[events.note]\nchannels = ['bus']"]);
    let mut semel = site.serve();
    semel.send(&json!({"type": "note"}));
    bus.await_requests(1);

    semel.signal(Signal::TERM);
    await_shutdown_begun(&semel);
    bus.reply_from_now(Reply::Status(200));

    assert_eq!(semel.wait().code(), Some(0));
    assert_eq!(pluck(&site.serve().deliveries(), "state"), ["delivered"]);
    assert_eq!(bus.requests().len(), 1);
}

#[test]
fn sigterm_finishes_a_request_in_flight() {
    let mut semel = Semel::start(StoreKind::Sqlite, &[]);
    let event = json!({"type": "note", "to": ["ada"]}).to_string();
    let mut stream = connect(&semel);
    // The interim answer proves that the server is at work on the request before the signal comes.
    write!(stream, "{}Expect: 100-continue\r\n\r\n", event_head(&semel, event.len())).unwrap();
    let mut interim = [0; "HTTP/1.1 100".len()];
    stream.read_exact(&mut interim).unwrap();
    assert_eq!(&interim, b"HTTP/1.1 100");

    semel.signal(Signal::TERM);
    await_shutdown_begun(&semel);
    stream.write_all(event.as_bytes()).unwrap();

    assert_contains(&read_until_closed(stream), "HTTP/1.1 202");
    assert_eq!(semel.wait().code(), Some(0));
    assert_eq!(semel.site.serve().inbox("ada").len(), 1);
}

#[test]
fn silent_idle_and_stalled_clients_are_cut_off() {
    let semel = Semel::start(StoreKind::Sqlite, &["client_timeout = '1s'"]);
    let beginnings = [
        String::new(),
        "GET /healthz HTTP/1.1\r\nHost: semel\r\n\r\n".to_owned(),
        event_head(&semel, 100),
        event_head(&semel, 100) + "\r\n{\"type\":",
    ];

    let streams = beginnings.map(|beginning| {
        let mut stream = connect(&semel);
        stream.write_all(beginning.as_bytes()).unwrap();
        stream
    });

    let [_, idle, _, stalled_in_body] = streams.map(read_until_closed);
    assert_contains(&idle, "HTTP/1.1 200");
    assert_contains(&stalled_in_body, "HTTP/1.1 408");
    assert_eq!(semel.get("/healthz").status, 200);
}

#[test]
fn a_client_cannot_stay_by_dripping_its_body() {
    let semel = Semel::start(StoreKind::Sqlite, &["client_timeout = '1s'"]);
    let mut stream = connect(&semel);
    write!(stream, "{}\r\n", event_head(&semel, 100_000)).unwrap();

    eventually("the server has closed the connection", || stream.write_all(b" ").is_err());

    assert_eq!(semel.get("/healthz").status, 200);
}

#[test]
fn a_taken_port_stops_the_start() {
    let semel = Semel::start(StoreKind::Sqlite, &[]);

    let message = Site::empty().run(&["serve", "--listen", semel.address()]).failure(1);

    assert_contains(&message, semel.address());
}
