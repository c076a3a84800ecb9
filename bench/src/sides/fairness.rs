//! Deliveries beside others that hang, pile up or are held to a rate.

use std::fs;
use std::net::{Ipv4Addr, SocketAddr};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use tokio::net::TcpListener;

use crate::bench::Run;
use crate::node::{self, Node};
use crate::postgres::Cluster;
use crate::receiver::Receiver;
use crate::samples::Samples;
use crate::slow_link::SlowLink;

pub const RATE: u64 = 200;
const PERSONAL: &str = "
    [channels.hook]
    kind = 'webhook'
    allow_hosts = ['127.0.0.1']
    [events.'*']
    channels = ['hook']
    dedup = false
    [events.reset]
    channels = ['hook']
    dedup = false
    critical = true";

fn subject(number: u64) -> String {
    format!("order_{number:016}")
}

fn event(kind: &str, number: u64, to: impl Iterator<Item = (SocketAddr, u64)>) -> Value {
    let to =
        to.map(|(at, n)| json!({"id": format!("r{n}"), "addresses": {"hook": format!("http://{at}/{n}")}}));
    json!({"type": kind, "subject": subject(number), "to": Vec::from_iter(to)})
}

/// Webhooks a second to the healthy among 10,000 destinations: on first meeting them, and then once more.
pub async fn among_destinations(run: Run<'_>, hanging_percent: u64) -> Result<[f64; 2]> {
    let (node, receiver) = (Node::start(run, PERSONAL).await?, Receiver::start().await?);
    // The kernel takes its connections, and nobody reads them.
    let silent = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?;
    let (silent, count) = (silent.local_addr()?, run.bench.scaled(10_000));
    let place = |n: u64| (if n % 100 < hanging_percent { silent } else { receiver.address }, n);
    let (healthy, mut rates) = (3 * count * (100 - hanging_percent) / 100, [0.0; 2]);
    for (pass, rate) in (0..).zip(&mut rates) {
        // A pass can outlast an idle connection.
        let mut client = node.reader().await?;
        let started = Instant::now();
        for first in (0..3 * count).step_by(100) {
            let to = (first..first + 100).map(|n| place(n % count));
            client.post("/v1/events", &event("news", pass * 3 * count + first, to)).await?;
        }
        *rate = healthy as f64 / (receiver.wait_for((pass + 1) * healthy).await? - started).as_secs_f64();
    }
    ensure!(receiver.requests() == 2 * healthy, "{} webhooks came for {}", receiver.requests(), 2 * healthy);
    Ok(rates)
}

/// The seconds from sending a critical or a small event, in turn, until its webhook arrives.
pub async fn behind_backlog(run: Run<'_>, backlog: u64) -> Result<Samples> {
    let (node, many, few) =
        (Node::start(run, PERSONAL).await?, Receiver::start().await?, Receiver::start().await?);
    let (mut client, mut times) = (node.reader().await?, Samples::default());
    for first in (0..backlog).step_by(10_000) {
        let to = (first..backlog.min(first + 10_000)).map(|n| (many.address, n));
        client.post("/v1/events", &event("news", first, to)).await?;
    }
    for (number, kind) in (0..20).zip(["reset", "receipt"].iter().cycle()) {
        let started = Instant::now();
        client.post("/v1/events", &event(kind, backlog + number, [(few.address, 0)].into_iter())).await?;
        times.push((few.wait_for(number + 1).await? - started).as_secs_f64());
    }
    ensure!(backlog == 0 || many.requests() < backlog, "the backlog was gone too soon; raise --scale");
    Ok(times)
}

/// Webhooks a second on a channel with a `rate`: on SQLite, or on a PostgreSQL that is so far away.
pub async fn under_rate(run: Run<'_>, round_trip: Option<Duration>) -> Result<f64> {
    let receiver = Receiver::start().await?;
    let channel = node::webhook_channel("hook", receiver.address);
    fs::write(
        run.directory.join("semel.toml"),
        format!("{channel}rate = '{RATE}/s'\n{}", node::route_to("hook")),
    )?;
    let (mut store, mut _database) = (node::STORE.to_owned(), None);
    if let Some(round_trip) = round_trip {
        let cluster = Cluster::start(run.directory).await?;
        let server = cluster.url().split(['@', '/']).nth(3).context("the database's URL has no address")?;
        let link = SlowLink::to(server.into(), round_trip).await?;
        store = cluster.url().replace(server, &link.address.to_string());
        _database = Some((link, cluster));
    }
    let node = Node::start_on(run, &store, &node::new_api_key(), 0).await?;
    let events = Vec::from_iter((0..5 * RATE).map(|n| json!({"type": "tick", "subject": subject(n)})));
    node.reader().await?.post("/v1/events/batch", &json!({"events": events})).await?;
    let (first, earlier) = (receiver.wait_for(1).await?, receiver.requests());
    Ok((5 * RATE - earlier) as f64 / (receiver.wait_for(5 * RATE).await? - first).as_secs_f64())
}
