//! The generators. Each acts on the cluster at its own pace until the storm ends.

mod claims;
mod events;
mod floods;
pub mod mishaps;
mod operator;
mod people;
mod producers;
pub mod reloads;
mod topics;

use std::sync::Arc;

pub use claims::{Asked, ClaimCall, Told};
pub use events::{Content, Position, SECRET, Sample, label};

use super::cluster::Cluster;

/// Few of each, so that keys meet often. The first tenant has most of the traffic.
pub const TENANTS: [&str; 4] = ["acme", "acme", "acme", "zenith"];
pub const PEOPLE: [&str; 3] = ["ada", "bob", "eve"];
const TOPICS: [&str; 2] = ["admins", "owners"];

/// Ends when every client has its answer.
pub async fn generate(cluster: &Arc<Cluster>) {
    tokio::join!(
            biased;
            people::generate(cluster),
            topics::generate(cluster),
            events::generate(cluster),
    floods::generate(cluster),
            producers::generate(cluster),
            claims::generate(cluster),
            operator::generate(cluster),
            reloads::generate(cluster),
            mishaps::generate(cluster),
        );
}
