//! Kinds of traffic, with and without a fault. The hard ones are meant to show where the advice fails.

use semel_core::health::FindingKind;
use semel_core::health::FindingKind::{KeyTooBroad, KeyTooNarrow, WindowOnCadence};
use serde_json::json;

use crate::traffic::Traffic;

pub struct Shape {
    pub name: &'static str,
    pub fault: Option<FindingKind>,
    pub is_hard: bool,
    pub make: fn(&mut Traffic),
}

const fn plain(name: &'static str, fault: Option<FindingKind>, make: fn(&mut Traffic)) -> Shape {
    Shape { name, fault, is_hard: false, make }
}

const fn hard(name: &'static str, fault: Option<FindingKind>, make: fn(&mut Traffic)) -> Shape {
    Shape { name, fault, is_hard: true, make }
}

const NARROW: Option<FindingKind> = Some(KeyTooNarrow);
const BROAD: Option<FindingKind> = Some(KeyTooBroad);
const CADENCE: Option<FindingKind> = Some(WindowOnCadence);

const STAMPS: &[&str] = &["sent_at", "timestamp", "ts", "clickedAt", "zeit", "t"];
const NONCES: &[&str] = &["request_id", "traceId", "nonce", "attempt_id", "x", "token", "event_id", "uuid"];
const IDS: &[&str] =
    &["order_id", "commentId", "id", "invoice", "ticket_number", "pull_request_id", "widget_id"];

pub const SHAPES: &[Shape] = &[
    plain("double clicks, a time in the key", NARROW, |t| with_time(t, 0.3)),
    plain("double clicks, a nonce in the key", NARROW, with_nonce),
    plain("retries, their number in the key", NARROW, retries),
    hard("3% double clicks, a time in the key", NARROW, |t| with_time(t, 0.03)),
    plain("double clicks, both a time and a nonce", NARROW, with_both),
    plain("an empty key", BROAD, empty_key),
    plain("an id left out of the key", BROAD, |t| left_out(t, IDS)),
    hard("an id left out, under an odd name", BROAD, |t| left_out(t, &["bestellung", "po", "x"])),
    plain("a job on the window, 2% jitter", CADENCE, |t| job(t, 1.0, 0.02)),
    hard("a job on the window, 15% jitter", CADENCE, |t| job(t, 1.0, 0.15)),
    plain("double clicks, all dropped", None, well_keyed),
    plain("bursts of comments", None, |t| comments(t, true)),
    plain("orders named by UUIDs", None, |t| orders(t, &["order_id", "id", "order", "invoiceUuid"])),
    plain("orders with a UUID and a time", None, stamped_orders),
    plain("bookings of successive slots", None, bookings),
    plain("a sensor", None, |t| sensor(t, 0.7)),
    plain("heartbeats", None, heartbeats),
    plain("a job off the window", None, job_off_the_window),
    plain("repeats at random", None, at_random),
    hard("bursts of comments with no ids", None, |t| comments(t, false)),
    hard("a sensor that seldom changes", None, |t| sensor(t, 0.05)),
    hard("orders named by UUIDs, under an odd name", None, |t| orders(t, &["bestellung", "po", "x"])),
];

/// Under the default key, or one that names the field.
fn maybe_name(t: &mut Traffic, name: &str) {
    let path = t.blame(name);
    if t.rng.bool() {
        t.key_by(&["subject", "data.role", &path]);
    }
}

fn actions(t: &mut Traffic, share: f64, mut emit: impl FnMut(&mut Traffic, i64, String, &str)) {
    let gap = t.pick(&[500, 20_000, 600_000]);
    for (n, at) in t.arrivals(gap).into_iter().enumerate() {
        let role = t.pick(&["admin", "viewer"]);
        t.clicks(at, share).into_iter().for_each(|at| emit(t, at, format!("member_{n}"), role));
    }
}

fn with_time(t: &mut Traffic, share: f64) {
    let name = t.pick(STAMPS);
    maybe_name(t, name);
    actions(t, share, |t, at, member, role| t.emit(at, member, json!({"role": role, name: t.stamp(at)})));
}

fn with_nonce(t: &mut Traffic) {
    let name = t.pick(NONCES);
    maybe_name(t, &format!("meta.{name}"));
    actions(t, 0.3, |t, at, member, role| {
        let nonce = t.random();
        t.emit(at, member, json!({"role": role, "meta": {name: nonce, "app": "web"}}));
    });
}

fn with_both(t: &mut Traffic) {
    t.blame("request_id");
    actions(t, 0.3, |t, at, member, _| {
        let nonce = t.random();
        t.emit(at, member, json!({"request_id": nonce, "sent_at": t.stamp(at)}));
    });
}

fn retries(t: &mut Traffic) {
    let name = t.pick(&["attempt", "retry_count", "try"]);
    t.blame(name);
    for at in t.arrivals(30_000) {
        let (order, attempts) = (t.id(), t.pick(&[1, 1, 2, 4]));
        (0..attempts).for_each(|n| t.emit(at + (1000 << n), "shop", json!({"order_id": order, name: n})));
    }
}

fn well_keyed(t: &mut Traffic) {
    let (stamp, nonce) = (t.pick(STAMPS), t.pick(NONCES));
    t.key_by(&["subject", "data.role"]);
    actions(t, 0.5, |t, at, member, role| {
        let random = t.random();
        t.emit(at, member, json!({"role": role, stamp: t.stamp(at), nonce: random, "latency": at % 97}));
    });
}

fn empty_key(t: &mut Traffic) {
    t.key_by(&[]);
    t.culprit = Some("subject".into());
    let gap = t.any_window() / t.pick(&[1, 5, 30]);
    for at in t.arrivals(gap) {
        let (invitation, user, nonce) = (t.id(), t.id(), t.random());
        t.emit(at, invitation, json!({"user_id": user, "request_id": nonce}));
    }
}

fn left_out(t: &mut Traffic, names: &[&str]) {
    let name = t.pick(names);
    let path = t.blame(name);
    if t.rng.bool() {
        t.key_by(&["subject"])
    } else {
        t.ignore(&path)
    }
    for at in t.arrivals(15_000) {
        let (id, shop) = (t.id(), t.pick(&["north", "south"]));
        t.clicks(at, 0.3).into_iter().for_each(|at| t.emit(at, shop, json!({name: id, "state": "new"})));
    }
}

/// The period and the jitter are shares of the window.
fn job(t: &mut Traffic, period: f64, jitter: f64) {
    let (window, hosts) = (t.any_window() as f64, t.pick(&[1, 3]));
    for n in 0..t.size {
        let run = (n / hosts) as f64 * period + (2.0 * t.rng.f64() - 1.0) * jitter;
        t.emit((run * window) as i64, n % hosts, json!({"disk": "full"}));
    }
}

fn job_off_the_window(t: &mut Traffic) {
    let period = t.pick(&[0.1, 0.5, 0.75, 1.25, 2.0, 5.0]);
    job(t, period, 0.02);
}

fn at_random(t: &mut Traffic) {
    let window = t.any_window();
    t.arrivals(window).into_iter().for_each(|at| t.emit(at, "db", json!({"disk": "full"})));
}

fn comments(t: &mut Traffic, have_ids: bool) {
    if t.rng.bool() {
        t.key_by(&["subject", "data.created_at"]);
    }
    for at in t.arrivals(2000) {
        let (id, text, post) = (have_ids.then(|| t.id()), t.prose(), t.rng.u8(..3));
        t.emit(at, post, json!({"comment_id": id, "text": text, "created_at": t.stamp(at)}));
    }
}

fn orders(t: &mut Traffic, names: &[&str]) {
    let name = t.pick(names);
    for at in t.arrivals(1000) {
        let id = t.uuid();
        t.emit(at, "shop", json!({name: id, "plan": "basic"}));
    }
}

fn stamped_orders(t: &mut Traffic) {
    let name = t.pick(&["order_id", "uuid", "bestellung", "x"]);
    for at in t.arrivals(1000) {
        let (id, nonce) = (t.uuid(), t.random());
        t.emit(at, "shop", json!({name: id, "request_id": nonce, "created_at": t.stamp(at)}));
    }
}

fn bookings(t: &mut Traffic) {
    let name = t.pick(&["starts_at", "slot", "due"]);
    for (n, at) in (48..).zip(t.arrivals(3000)) {
        t.emit(at, "room 4", json!({name: t.stamp(n * 1_800_000)}));
    }
}

/// `restlessness` is the chance that a reading differs from the last.
fn sensor(t: &mut Traffic, restlessness: f64) {
    let (mut celsius, gap, is_even) = (20, t.pick(&[200, 1000, 10_000]), t.rng.bool());
    for (n, at) in (0..).zip(t.arrivals(gap)) {
        let at = if is_even { n * gap } else { at };
        celsius += if t.rng.f64() < restlessness { t.pick(&[-1, 1]) } else { 0 };
        t.emit(at, "boiler", json!({"celsius": celsius, "measured_at": t.stamp(at)}));
    }
}

fn heartbeats(t: &mut Traffic) {
    let gap = t.pick(&[5000, 10_000, 30_000]);
    for n in 0..t.size as i64 {
        let at = n * gap + t.rng.i64(0..200);
        t.emit(at, "worker", json!({"ts": t.stamp(at)}));
    }
}
