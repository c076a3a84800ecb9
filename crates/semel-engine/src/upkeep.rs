//! Prunes in small steps, in turns with the commit loop.

use std::time::Duration;

use semel_store::Progress;

use crate::Engine;

const PAUSE: Duration = Duration::from_secs(1);

pub async fn run(engine: Engine) {
    let mut is_failing = false;
    while !engine.stopped().is_cancelled() {
        let step = engine.store().prune(&engine.setup().rules.retention).await;
        if let (Err(error), false) = (&step, is_failing) {
            tracing::warn!(%error, "pruning failed, and will be tried again");
        }
        is_failing = step.is_err();
        if step == Ok(Progress::MoreToDo) {
            tokio::task::yield_now().await;
        } else {
            engine.stopped().run_until_cancelled(tokio::time::sleep(PAUSE)).await;
        }
    }
}
