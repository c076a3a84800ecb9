//! Webhooks to many tenants' own endpoints, beside one webhook that everything shares.

use std::fs;
use std::net::SocketAddr;
use std::rc::Rc;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use crate::bench::{Bench, Run, Side};
use crate::http;
use crate::load::{self, PATIENCE, Protocol, Tally, Until};
use crate::node::{self, Intake, Node};
use crate::receiver::Receiver;
use crate::report::Target::RatioAtLeast;
use crate::report::{Line, count};
use crate::workload::{RECIPIENTS, Workload};

const TENANTS: u64 = 10_000;
const EVENTS_PER_TENANT: u64 = 2;
const CHANNEL: &str = "hook";
const POLL_INTERVAL: Duration = Duration::from_millis(50);

/// Both sides take the same events, one a request, since a request has one tenant.
pub async fn compare(bench: &Bench) -> Result<Vec<Line>> {
    let label = format!("Webhooks to {} tenants with two endpoints each", count(bench.scaled(TENANTS)));
    let own = [Side::new(label, |run| Box::pin(to_endpoints(run)))];
    let shared = [Side::new("One shared webhook", |run| Box::pin(to_shared_webhook(run)))];
    let ([own], [shared]) = bench.alternate(own, shared).await?;
    Ok(vec![own.rate_beside(&shared, RatioAtLeast(0.7))])
}

/// Each tenant has an endpoint at each of two receivers, so each receiver must get every event once.
async fn to_endpoints(run: Run<'_>) -> Result<f64> {
    let channel = format!("[channels.{CHANNEL}]\nkind = 'endpoints'\nallow_hosts = ['127.0.0.1']\n");
    fs::write(run.directory.join("semel.toml"), channel + &node::route_to(CHANNEL))?;
    let (key, tenants) = (node::new_api_key(), run.bench.scaled(TENANTS));
    let node = Node::start_on(run, node::STORE, &key, 0).await?;
    let headers = |tenant| format!("authorization: Bearer {key}\r\nsemel-tenant: t{tenant}\r\n");
    let headers: Rc<[String]> = (0..tenants).map(headers).collect();

    let receivers = [Receiver::start().await?, Receiver::start().await?];
    for receiver in &receivers {
        let adding = AddEndpoints { headers: Rc::clone(&headers), receiver: receiver.address };
        let clients = load::connect(adding, &[node.address]).await?;
        load::drive(clients, Workload::fill(RECIPIENTS), Until::Events(tenants)).await?;
    }
    let intake = TenantsInTurn(headers.iter().map(|headers| Intake::new(headers, 1)).collect());
    deliver(run, &node, intake, &receivers).await
}

async fn to_shared_webhook(run: Run<'_>) -> Result<f64> {
    let receiver = Receiver::start().await?;
    let configuration = node::webhook_channel(CHANNEL, receiver.address) + &node::route_to(CHANNEL);
    let node = Node::start(run, &configuration).await?;
    deliver(run, &node, node.intake(1), &[receiver]).await
}

/// Webhooks a second, from the first event in until the last webhook has arrived.
async fn deliver(
    run: Run<'_>,
    node: &Node,
    intake: impl Protocol + Clone + 'static,
    receivers: &[Receiver],
) -> Result<f64> {
    let events = EVENTS_PER_TENANT * run.bench.scaled(TENANTS);
    let clients = load::connect(intake, &[node.address]).await?;
    let started = Instant::now();
    let workload = load::drive(clients, Workload::fill(RECIPIENTS), Until::Events(events)).await?.workload;
    let mut ended = started;
    for receiver in receivers {
        ended = ended.max(receiver.wait_for(events).await?);
    }

    // A second copy could still come for as long as Semel has a delivery under way.
    while node.undelivered(CHANNEL).await? > 0 {
        ensure!(ended.elapsed() < PATIENCE, "some deliveries never ended as delivered");
        tokio::time::sleep(POLL_INTERVAL).await;
    }
    receivers.iter().try_for_each(|receiver| receiver.check_each_came_once(&workload))?;
    Ok(events as f64 * receivers.len() as f64 / (ended - started).as_secs_f64())
}

/// Gives each tenant an endpoint with a URL of its own. The workload only counts them.
#[derive(Clone)]
struct AddEndpoints {
    headers: Rc<[String]>,
    receiver: SocketAddr,
}

impl Protocol for AddEndpoints {
    fn write_request(&self, workload: &mut Workload, out: &mut Vec<u8>) {
        let tenant = workload.events() as usize;
        workload.next_event();
        let body = format!(r#"{{"url":"http://{}/{tenant}"}}"#, self.receiver);
        let request = http::post_head("/v1/endpoints", &self.headers[tenant], body.len()) + &body;
        out.extend_from_slice(request.as_bytes());
    }

    fn parse_answer(&self, received: &[u8]) -> Result<Option<Tally>> {
        Ok(http::body(received, "201")?.map(|_| Tally { sent: 1, deduped: 0 }))
    }
}

#[derive(Clone)]
struct TenantsInTurn(Rc<[Intake]>);

impl Protocol for TenantsInTurn {
    fn write_request(&self, workload: &mut Workload, out: &mut Vec<u8>) {
        let tenant = workload.events() as usize % self.0.len();
        self.0[tenant].write_request(workload, out);
    }

    fn parse_answer(&self, received: &[u8]) -> Result<Option<Tally>> {
        self.0[0].parse_answer(received)
    }
}
