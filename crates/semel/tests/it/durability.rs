//! Nothing acknowledged is lost or doubled: through crashes, beside a second server, and on a full disk.

use std::collections::BTreeSet;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::thread;

use reqwest::Method;
use serde_json::{Value, json};

use crate::support::*;

on_both_stores!(
    repeated_crashes_under_load_lose_and_double_nothing,
    a_crash_in_mid_send_is_an_unanswered_attempt,
    two_servers_on_one_store_notify_once,
);

/// With no window, only the ledger stands between a client's retry and a second notification.
const NOTES: &str = "[events.note]\nchannels = ['bus', 'inbox']\ntitle = '{{ subject }}'\ndedup = false";

fn note(name: &str) -> Value {
    json!({"type": "note", "id": name, "subject": name, "to": ["ada"]})
}

/// Expects each of the notes in the inbox once, and at the webhook under one delivery id, and nothing else in either.
#[track_caller]
fn assert_each_arrived_once(semel: &Semel, bus: &Receiver, names: Vec<String>) {
    let names = sorted(names);
    assert_eq!(pluck(&semel.settle(), "state"), vec!["delivered"; names.len()]);
    assert_eq!(sorted(pluck(&semel.inbox("ada"), "title")), names);

    let requests = bus.requests();
    let ids = requests.iter().map(|request| request.header("webhook-id"));
    let distinct = BTreeSet::from_iter(bus.subjects().into_iter().zip(ids));
    assert_eq!(BTreeSet::from_iter(distinct.iter().map(|(_, id)| id)).len(), names.len());
    assert_eq!(Vec::from_iter(distinct.into_iter().map(|(name, _)| name)), names);
}

/// Clients that send notes without pause, and repeat each under its id until it is acknowledged.
struct Load {
    server: Mutex<Api>,
    acknowledged: AtomicUsize,
    unanswered: AtomicUsize,
    is_over: AtomicBool,
}

impl Load {
    fn run_client(&self, client: usize) -> Vec<String> {
        let names = (0..).map(|n| format!("{client}-{n}"));
        names.take_while(|_| !self.is_over.load(Relaxed)).inspect(|name| self.insist(name)).collect()
    }

    fn insist(&self, name: &str) {
        let event = note(name).to_string();
        let answer = eventually_some("a server answers", || {
            let server = self.server.lock().unwrap().clone();
            let answer =
                server.try_call(Method::POST, "/v1/events", Some(("application/json", event.as_bytes())));
            self.unanswered.fetch_add(answer.is_err().into(), Relaxed);
            answer.ok()
        });
        answer.expect(202);
        self.acknowledged.fetch_add(1, Relaxed);
    }
}

fn repeated_crashes_under_load_lose_and_double_nothing(store: StoreKind) {
    const CLIENTS: usize = 8;
    const CRASHES: usize = 12;
    let bus = Receiver::accepting();
    let retries = format!("retry = {:?}", ["20ms"; CRASHES + 1]);
    let mut semel = Semel::start(store, &[&bus.channel("bus", &format!("timeout = '2s'\n{retries}")), NOTES]);
    let load = &Load {
        server: Mutex::new(semel.clone()),
        acknowledged: AtomicUsize::new(0),
        unanswered: AtomicUsize::new(0),
        is_over: AtomicBool::new(false),
    };

    let names = thread::scope(|scope| {
        let clients: Vec<_> =
            (0..CLIENTS).map(|client| scope.spawn(move || load.run_client(client))).collect();
        for _ in 0..CRASHES {
            let goal = load.acknowledged.load(Relaxed) + 50;
            eventually("the server is under load", || load.acknowledged.load(Relaxed) >= goal);
            // The lock keeps clients off the dead server's port, which another test may be given.
            let mut server = load.server.lock().unwrap();
            semel.crash_and_restart();
            *server = semel.clone();
        }
        load.is_over.store(true, Relaxed);
        clients.into_iter().flat_map(|client| client.join().unwrap()).collect()
    });

    assert!(load.unanswered.load(Relaxed) > 0, "no crash caught a request in flight");
    assert_each_arrived_once(&semel, &bus, names);
}

fn a_crash_in_mid_send_is_an_unanswered_attempt(store: StoreKind) {
    let [resent, held] = [(); 2].map(|()| Receiver::replying(&[Reply::Silence, Reply::Status(200)]));
    let settings = "timeout = '3s'\nretry = ['20ms']";
    let channels = [
        resent.channel("resent", settings),
        held.channel("held", &format!("{settings}\non_unknown = 'hold'")),
    ];
    let mut semel =
        Semel::start(store, &[&channels.concat(), "[events.note]\nchannels = ['resent', 'held']"]);
    semel.send(&note("a"));
    resent.await_requests(1);
    held.await_requests(1);

    semel.crash_and_restart();

    semel.settle();
    let state_of = |channel| pluck(&semel.list(&format!("/v1/deliveries?channel={channel}")), "state");
    assert_eq!(["resent", "held"].map(state_of), [["delivered"], ["unknown"]]);
    assert_eq!([resent.requests().len(), held.requests().len()], [2, 1]);
    assert_eq!(resent.requests()[0].header("webhook-id"), resent.requests()[1].header("webhook-id"));
}

fn two_servers_on_one_store_notify_once(store: StoreKind) {
    let bus = Receiver::accepting();
    let rules = NOTES.replace("dedup = false", "dedup = { window = '1h' }");
    let site = Site::new(store, &[&bus.channel("bus", ""), &rules]);
    let servers = at_once(2, |_| site.serve());
    let names: Vec<_> = (0..30).map(|n| format!("note-{n}")).collect();

    for name in &names {
        // Both servers get both ids, so they race for the ledger and for the window.
        let receipts = at_once(4, |copy| {
            let id = format!("{name}-{}", copy / 2);
            servers[copy % 2].send(&json!({"type": "note", "id": id, "subject": name, "to": ["ada"]}))
        });
        let accepted = receipts.iter().filter(|receipt| receipt["status"] == "accepted");
        assert_eq!(counters(accepted), json!({"sent": 2, "deduped": 2}), "{receipts:#?}");
    }

    assert_each_arrived_once(&servers[0], &bus, names.clone());
    assert_eq!(bus.requests().len(), names.len());
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_refuses_writes_serves_reads_and_recovers() {
    use rustix::process::{Resource, Rlimit, getrlimit, prlimit};

    let bus = Receiver::accepting();
    let mut semel = Semel::start(StoreKind::Sqlite, &[&bus.channel("bus", ""), NOTES]);
    let bulky_note = |name: &str| {
        let mut event = note(name);
        event["data"] = json!({"pad": "x".repeat(20_000)});
        event
    };
    // To the server, a limit on the size of its files looks like a full disk.
    let usual = getrlimit(Resource::Fsize);
    prlimit(Some(semel.pid()), Resource::Fsize, Rlimit { current: Some(1 << 20), ..usual }).unwrap();

    let mut names = Vec::new();
    let (refused, refusal) = loop {
        assert!(names.len() < 1000, "the disk never filled up");
        let name = format!("note-{}", names.len());
        match semel.offer(&bulky_note(&name)) {
            answer if answer.status == 202 => names.push(name),
            answer => break (name, answer),
        }
    };

    refusal.refusal(503);
    assert!(refusal.header("retry-after").unwrap().parse::<u32>().unwrap() > 0);
    assert!(!names.is_empty(), "the disk was full from the start");
    assert_eq!(semel.inbox("ada").len(), names.len());
    assert_eq!(semel.get("/healthz").status, 200);
    assert_contains(&semel.get("/readyz").refusal(503), "disk is full");

    prlimit(Some(semel.pid()), Resource::Fsize, usual).unwrap();
    eventually("it is ready again, with no request to show it", || semel.get("/readyz").status == 200);
    let receipt = eventually_some("writes are taken again", || {
        Some(semel.offer(&bulky_note(&refused))).filter(|answer| answer.status != 503)
    });
    assert_eq!(receipt.expect(202)["status"], "accepted", "the failed commit must leave no key behind");
    names.push(refused);

    semel.settle();
    assert_eq!(
        bus.requests().len(),
        names.len(),
        "a result that cannot be stored is no reason to send again"
    );
    semel.crash_and_restart();
    assert_each_arrived_once(&semel, &bus, names);
}
