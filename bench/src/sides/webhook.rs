//! Webhooks through Semel, and the same requests sent straight to the same receiver.

use std::fs;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use crate::bench::Run;
use crate::load::{Connection, PATIENCE, Until};
use crate::node::{self, Node};
use crate::process::output_of;
use crate::receiver::Receiver;
use crate::samples::Samples;
use crate::workload::{CONNECTIONS, Workload};
use crate::{http, machine};

const CHANNEL: &str = "hook";
const POLL_INTERVAL: Duration = Duration::from_millis(50);

/// Webhooks a second, from the first event in until the last webhook has arrived.
pub async fn end_to_end(
    run: Run<'_>,
    (events_per_request, until): (usize, Until),
    other_channels: &str,
) -> Result<f64> {
    let (node, receiver) = start(run, other_channels).await?;
    let started = Instant::now();
    let workload = node.take_events(events_per_request, Workload::new(), until).await?.workload;
    let elapsed = receiver.wait_for(workload.distinct_keys()).await? - started;
    check(&node, &receiver, &workload).await?;
    Ok(workload.distinct_keys() as f64 / elapsed.as_secs_f64())
}

pub async fn wrk(run: Run<'_>) -> Result<f64> {
    let body = String::from_utf8(sample_body(run).await?)?;
    let script = run.directory.join("post.lua");
    fs::write(&script, format!("wrk.method = 'POST'\nwrk.body = [[{body}]]\n"))?;

    let receiver = Receiver::start().await?;
    let arguments = [
        "--threads=1".to_owned(),
        format!("--connections={CONNECTIONS}"),
        format!("--duration={}", run.bench.duration.as_secs()),
        format!("--script={}", script.display()),
        format!("http://{}/", receiver.address),
    ];
    let report = output_of("wrk", &arguments.each_ref().map(String::as_str)).await?;
    ensure!(!report.contains("Socket errors") && !report.contains("Non-2xx"), "requests failed:\n{report}");

    let answered =
        report.lines().find_map(|line| line.split_once(" requests in ")?.0.trim().parse::<u64>().ok());
    let rate = report.lines().find_map(|line| line.strip_prefix("Requests/sec:")?.trim().parse::<f64>().ok());
    let (answered, rate) =
        answered.zip(rate).with_context(|| format!("cannot read wrk's report:\n{report}"))?;
    ensure!(receiver.requests() >= answered, "{} of wrk's {answered} requests came", receiver.requests());
    Ok(rate)
}

/// The seconds from sending an event to an idle Semel until its webhook arrives.
pub async fn lone_events(run: Run<'_>) -> Result<Samples> {
    let (node, receiver) = start(run, "").await?;
    let (mut client, mut workload) = (node.lone_client(1).await?, Workload::fill(1));
    let times =
        time_arrivals(run, &receiver, async || client.send_next(&mut workload).await.map(drop)).await?;
    check(&node, &receiver, &workload).await?;
    Ok(times)
}

/// The least that [`lone_events`] could take: one sync, and then one request.
pub async fn lone_requests(run: Run<'_>) -> Result<Samples> {
    let body = sample_body(run).await?;
    let request = [http::post_head("/", "", body.len()).into_bytes(), body].concat();
    let receiver = Receiver::start().await?;
    let mut connection = Connection::open(receiver.address).await?;
    let mut file = tempfile::tempfile_in(run.directory)?;
    let send = async || {
        machine::append_and_sync(&mut file)?;
        connection.ask(&request, |received| Ok(http::body(received, "200")?.map(|_| ()))).await
    };
    time_arrivals(run, &receiver, send).await
}

/// Waiting for an arrival also leaves the machine idle for some milliseconds before the next.
async fn time_arrivals(
    run: Run<'_>,
    receiver: &Receiver,
    mut send: impl AsyncFnMut() -> Result<()>,
) -> Result<Samples> {
    let (mut times, deadline) = (Samples::default(), Instant::now() + run.bench.duration);
    while Instant::now() < deadline {
        let (earlier, started) = (receiver.requests(), Instant::now());
        send().await?;
        times.push((receiver.wait_for(earlier + 1).await? - started).as_secs_f64());
    }
    Ok(times)
}

async fn start(run: Run<'_>, other_channels: &str) -> Result<(Node, Receiver)> {
    let receiver = Receiver::start().await?;
    let configuration =
        node::webhook_channel(CHANNEL, receiver.address) + other_channels + &node::route_to(CHANNEL);
    Ok((Node::start(run, &configuration).await?, receiver))
}

/// A body that Semel really sent, so that a peer's has the same size.
async fn sample_body(run: Run<'_>) -> Result<Vec<u8>> {
    let (node, receiver) = start(run, "").await?;
    node.lone_client(1).await?.send_next(&mut Workload::new()).await?;
    receiver.wait_for(1).await?;
    receiver.first_body()
}

/// A second copy could still come for as long as Semel has a delivery under way.
async fn check(node: &Node, receiver: &Receiver, workload: &Workload) -> Result<()> {
    let started = Instant::now();
    while node.undelivered(CHANNEL).await? > 0 {
        ensure!(started.elapsed() < PATIENCE, "some deliveries never ended as delivered");
        tokio::time::sleep(POLL_INTERVAL).await;
    }
    receiver.check_each_came_once(workload)
}
