//! Semel as it comes: no configuration file, so every event goes to the inbox under the default window.

use anyhow::Result;

use crate::bench::Run;
use crate::load;
use crate::node::{self, Node};
use crate::postgres::Cluster;
use crate::workload::Workload;

pub async fn on_sqlite(run: Run<'_>, events_per_request: usize) -> Result<f64> {
    to_inboxes(run, "", events_per_request).await
}

/// On whatever store is in the run's directory, whose inboxes must be empty.
pub async fn to_inboxes(run: Run<'_>, configuration: &str, events_per_request: usize) -> Result<f64> {
    let node = Node::start(run, configuration).await?;
    let outcome = node.take_events(events_per_request, Workload::new(), run.until()).await?;
    node.check_inboxes(&outcome.workload, 0).await?;
    Ok(outcome.events_per_second)
}

pub async fn on_postgres(run: Run<'_>, node_count: usize) -> Result<f64> {
    let cluster = Cluster::start(run.directory).await?;
    let (api_key, mut nodes) = (node::new_api_key(), Vec::new());
    for number in 0..node_count {
        nodes.push(Node::start_on(run, cluster.url(), &api_key, number).await?);
    }
    let addresses: Vec<_> = nodes.iter().map(|node| node.address).collect();
    let clients = load::connect(nodes[0].intake(1), &addresses).await?;
    let outcome = load::drive(clients, Workload::new(), run.until()).await?;
    nodes[0].check_inboxes(&outcome.workload, 0).await?;
    cluster.check_every_table_is_logged().await?;
    Ok(outcome.events_per_second)
}

pub async fn seen(run: Run<'_>) -> Result<f64> {
    let node = Node::start(run, "").await?;
    Ok(node.take_keys(Workload::new(), run.until()).await?.events_per_second)
}
