//! A producer that numbers its events, repeats itself, skips ahead, and restarts with or without a new epoch.

use std::sync::Arc;

use tokio::task::JoinSet;

use super::TENANTS;
use super::events::{Content, Position, Sample, post_until_answered};
use crate::simulation::cluster::Cluster;

pub async fn generate(cluster: &Arc<Cluster>) {
    let (stage, dice) = (&cluster.stage, &cluster.stage.dice);
    let (mut clients, mut requests) = (JoinSet::new(), Vec::<Vec<Sample>>::new());
    let (tenant, mut epoch, mut next) = (dice.pick(&TENANTS), 0, dice.within(0..=3));
    while stage.next_turn(500..=5000).await {
        let fresh = |epoch, first: u64, count: u64| {
            let sample = |sequence| {
                // A refusal by the rules would leave a gap, and end the epoch's use.
                let content = Content { role: Some("admin"), ..Content::generate(dice) };
                Sample {
                    tenant,
                    source: "api",
                    id: None,
                    position: Some(Position { epoch, sequence }),
                    content,
                }
            };
            (first..first + count).map(sample).collect()
        };
        let request = match dice.below(100) {
            0..20 if !requests.is_empty() => dice.pick(&requests),
            20..26 => fresh(epoch, next + 1, 1),
            26..32 => fresh(epoch, 0, 1),
            turn => {
                if turn >= 85 {
                    (epoch, next) = (epoch + 1, 0);
                }
                let count = dice.pick(&[1, 1, 2]);
                requests.push(fresh(epoch, next, count));
                next += count;
                requests[requests.len() - 1].clone()
            }
        };
        for _ in 0..dice.pick(&[1, 1, 2]) {
            clients.spawn(post_until_answered(Arc::clone(cluster), request.clone()));
        }
    }
    clients.join_all().await;
}
