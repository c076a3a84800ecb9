//! Runs tasks as they fall due: flushes digests, releases held states, and goes on through large audiences.

use std::time::Duration;

use futures_util::future::join_all;
use semel_core::dispatch::RunTask;
use semel_core::model::Task;
use semel_core::state::Command;

use crate::outage::Outage;
use crate::{Engine, POLL};

const TASKS_AT_ONCE: usize = 256;
/// What is queued ahead of other requests at any time: about one step through a topic.
const WEIGHT_AT_ONCE: usize = 1000;

pub async fn run(engine: Engine) {
    let mut outage = Outage::new("digests and topics wait for the store");
    while !engine.draining().is_cancelled() {
        let pause = outage.note(take_turn(&engine).await).unwrap_or(POLL);
        let woken = tokio::time::timeout(pause, engine.task_wakeup().notified());
        engine.draining().run_until_cancelled(woken).await;
    }
}

/// Gives the time until there is more to do.
async fn take_turn(engine: &Engine) -> Result<Duration, crate::EngineError> {
    let due = engine.store().due_tasks(TASKS_AT_ONCE).await?;
    if due.ready.is_empty() {
        return Ok(due.next_at.map_or(POLL, |next_at| next_at.since(due.now).min(POLL)));
    }
    let mut outcomes = Vec::new();
    for group in groups(&due.ready) {
        outcomes.extend(join_all(group.into_iter().map(|task| engine.execute_own(task))).await);
    }
    // One task that keeps failing must not slow the others down.
    outcomes.into_iter().reduce(Result::or).transpose().map(|_| Duration::ZERO)
}

fn groups(tasks: &[Task]) -> Vec<Vec<RunTask>> {
    let (mut groups, mut weight) = (Vec::<Vec<RunTask>>::new(), 0);
    for task in tasks.iter().map(RunTask::new) {
        weight += task.weight();
        match groups.last_mut().filter(|_| weight <= WEIGHT_AT_ONCE) {
            Some(group) => group.push(task),
            None => {
                weight = task.weight();
                groups.push(vec![task]);
            }
        }
    }
    groups
}
