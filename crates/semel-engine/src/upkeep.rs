//! Prunes and finishes erasures in small steps, in turns with the commit loop.

use std::time::Duration;

use semel_store::Progress;

use crate::Engine;
use crate::outage::Outage;

const PAUSE: Duration = Duration::from_secs(1);

pub async fn run(engine: Engine) {
    let mut outage = Outage::new("pruning failed, and will be tried again");
    while !engine.stopped().is_cancelled() {
        let step = engine.store().prune(&engine.setup().rules.retention).await;
        *engine.upkeep_failure().lock() = step.as_ref().err().cloned();
        if outage.note(step) == Some(Progress::MoreToDo) {
            tokio::task::yield_now().await;
        } else {
            let woken = tokio::time::timeout(PAUSE, engine.upkeep_wakeup().notified());
            engine.stopped().run_until_cancelled(woken).await;
        }
    }
}
