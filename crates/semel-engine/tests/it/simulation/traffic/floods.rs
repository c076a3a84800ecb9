//! In some runs, a batch that keeps the shared channel busy while the other traffic goes on.

use std::sync::{Arc, LazyLock};

use super::events::post_until_answered;
use super::{Content, Sample, TENANTS};
use crate::simulation::cluster::Cluster;
use crate::simulation::config::FLOOD;

/// One for each event, or they would go one at a time.
static SUBJECTS: LazyLock<Vec<String>> = LazyLock::new(|| (0..60).map(|n| format!("item{n}")).collect());

pub async fn generate(cluster: &Arc<Cluster>) {
    let stage = &cluster.stage;
    if stage.dice.percent(12) && stage.next_turn(1..=10_000).await {
        let sample = |subject: &'static String| {
            let content = Content { kind: FLOOD, subject, ..Content::default() };
            Sample { tenant: TENANTS[0], source: "api", id: None, position: None, content }
        };
        post_until_answered(Arc::clone(cluster), SUBJECTS.iter().map(sample).collect()).await;
    }
}
