//! Three nodes under load, while one thing after another fails.

use std::collections::BTreeSet;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::thread;

use reqwest::Method;
use rustix::process::Signal;

use super::*;

const NODES: usize = 3;
const CLIENTS: usize = 12;
/// Only the ledger guards the first type, and only the window the second.
const RULES: &str = "
    [events.by_id]\nchannels = ['bus', 'inbox']\ntitle = '{{ subject }}'\ndedup = false
    [events.by_window]\nchannels = ['bus', 'inbox']\ntitle = '{{ subject }}'\ndedup = { window = '1h' }";

#[derive(Default)]
struct Load {
    nodes: Vec<Mutex<Api>>,
    acknowledged: [AtomicUsize; NODES],
    refused: AtomicUsize,
    is_over: AtomicBool,
}

impl Load {
    /// Clients come in pairs that send the same events to different nodes. Each repeats until it is acknowledged.
    fn run_client(&self, client: usize) -> Vec<String> {
        let names = (0..).map(|number| format!("{}-{number}", client / 2));
        let insist = |name: &String| {
            let mut event = json!({"type": "by_window", "subject": name, "to": ["ada"]});
            if client < CLIENTS / 2 {
                (event["type"], event["id"]) = (json!("by_id"), json!(name));
            }
            eventually("an event is acknowledged", || self.offer(client % NODES, &event.to_string()));
        };
        names.take_while(|_| !self.is_over.load(Relaxed)).inspect(insist).collect()
    }

    fn offer(&self, node: usize, event: &str) -> bool {
        let api = self.nodes[node].lock().unwrap().clone();
        let answer = api.try_call(Method::POST, "/v1/events", Some(("application/json", event.as_bytes())));
        let is_taken = answer.is_ok_and(|answer| answer.status != 503 && answer.expect(202).is_object());
        if is_taken { &self.acknowledged[node] } else { &self.refused }.fetch_add(1, Relaxed);
        is_taken
    }

    #[track_caller]
    fn await_progress(&self, nodes: &[usize]) {
        let count = |node: &usize| self.acknowledged[*node].load(Relaxed);
        let before = Vec::from_iter(nodes.iter().map(count));
        eventually("the nodes take events", || {
            nodes.iter().zip(&before).all(|(node, before)| count(node) >= before + 20)
        });
    }
}

/// Ends the load even if the test fails, or the clients would run for ever.
struct Ending<'a>(&'a Load);

impl Drop for Ending<'_> {
    fn drop(&mut self) {
        self.0.is_over.store(true, Relaxed);
    }
}

#[test]
#[ignore = "needs scripts/test"]
fn nothing_is_lost_or_doubled_whatever_fails() {
    const ALL: &[usize] = &[0, 1, 2];
    let (primary, bus) = (Cluster::start(), Receiver::accepting());
    let (standby, link) = (primary.start_synchronous_standby(), Link::to(&primary.address()));
    // The standby comes first, and must be passed over while it is one.
    let url = format!("postgres://postgres@{},{}/postgres", standby.address(), link.address);
    let channel = bus.channel("bus", &format!("timeout = '2s'\n{}", tireless_retries()));
    let site = site_at(&url, &[&channel, RULES]);
    let mut nodes = at_once(NODES, |_| site.serve());
    let load =
        &Load { nodes: nodes.iter().map(|node| Mutex::new(Api::clone(node))).collect(), ..Load::default() };

    let names: BTreeSet<String> = thread::scope(|scope| {
        let ending = Ending(load);
        let clients = Vec::from_iter((0..CLIENTS).map(|client| scope.spawn(move || load.run_client(client))));
        for (index, node) in nodes.iter_mut().enumerate() {
            load.await_progress(ALL);
            // The lock keeps clients off the dead node's port, which another test may be given.
            let mut api = load.nodes[index].lock().unwrap();
            node.crash_and_restart();
            *api = Api::clone(node);
            drop(api);

            load.await_progress(ALL);
            node.signal(Signal::STOP);
            load.await_progress(&[(index + 1) % NODES, (index + 2) % NODES]);
            node.signal(Signal::CONT);

            load.await_progress(ALL);
            link.cut_connections();
        }
        load.await_progress(ALL);
        primary.crash();
        primary.resume();

        load.await_progress(ALL);
        primary.crash();
        standby.promote();

        load.await_progress(ALL);
        drop(ending);
        clients.into_iter().flat_map(|client| client.join().unwrap()).collect()
    });

    assert!(load.refused.load(Relaxed) > 0, "no fault caught a request in flight");
    let names = Vec::from_iter(names);
    assert_eq!(pluck(&nodes[0].settle(), "state"), vec!["delivered"; names.len()]);
    assert_eq!(titles(&nodes[1]), names);

    let requests = bus.requests();
    let ids = requests.iter().map(|request| request.header("webhook-id"));
    let distinct = BTreeSet::from_iter(bus.subjects().into_iter().zip(ids));
    assert_eq!(Vec::from_iter(distinct.into_iter().map(|(name, _)| name)), names, "one delivery id each");
}
