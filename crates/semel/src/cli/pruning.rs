//! A store that only short runs use is pruned at the end of each, since it has no other time for that.

use std::time::{Duration, Instant};

use semel_store::Progress;

use crate::node::LocalNode;

/// What is left by then is for the next run.
const PRUNING_MAX: Duration = Duration::from_secs(2);

pub async fn stop_and_prune(node: LocalNode) {
    let engine = node.engine.clone();
    node.stop().await;
    let (setup, began) = (engine.setup(), Instant::now());
    while engine.store().prune(&setup.rules.retention).await == Ok(Progress::MoreToDo)
        && began.elapsed() < PRUNING_MAX
    {}
}
