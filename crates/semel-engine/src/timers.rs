//! Runs tasks as they fall due: what has waited, digests, and the rest of large audiences and cancels.
//!
//! They go in rounds. In each, a tenant gets about one step's worth of work, however many tasks it has due.

use std::collections::BTreeMap;
use std::time::Duration;

use futures_util::future::join_all;
use semel_core::dispatch::RunTask;
use semel_core::model::Task;
use semel_core::state::Command;
use semel_core::value::Tenant;

use crate::outage::Outage;
use crate::{Engine, EngineError, POLL};

/// How many tasks a round reads. Each may hold an event, so it reads little more than the last one could use.
const TASKS_MIN: usize = 16;
const TASKS_MAX: usize = 256;
/// What is queued ahead of other requests at any time, and a tenant's share of a round: about one step through a topic.
const WEIGHT_AT_ONCE: usize = 1000;

pub async fn run(engine: Engine) {
    let (mut outage, mut limit) = (Outage::new("digests, steps and topics wait for the store"), TASKS_MAX);
    while !engine.draining().is_cancelled() {
        let pause = outage.note(run_round(&engine, &mut limit).await).unwrap_or(POLL);
        let woken = tokio::time::timeout(pause, engine.task_wakeup().notified());
        engine.draining().run_until_cancelled(woken).await;
    }
}

/// Gives the time until there is more to do, and sets the next round's `limit`.
async fn run_round(engine: &Engine, limit: &mut usize) -> Result<Duration, EngineError> {
    let due = engine.store().due_tasks(*limit).await?;
    if due.ready.is_empty() {
        *limit = TASKS_MAX;
        return Ok(due.next_at.map_or(POLL, |next_at| next_at.since(due.now).min(POLL)));
    }
    let (mut round, mut waiting, mut outcomes) = (Round::default(), &due.ready[..], Vec::new());
    while !waiting.is_empty() {
        let (charges, tasks): (Vec<_>, Vec<_>) = round.next_group(&mut waiting).into_iter().unzip();
        let results = join_all(tasks.into_iter().map(|task| engine.execute_own(task))).await;
        // One task that keeps failing must not slow the others down, so it uses up no share.
        charges
            .into_iter()
            .zip(&results)
            .filter(|(_, result)| result.is_err())
            .for_each(|(it, _)| round.refund(it));
        outcomes.extend(results);
    }
    *limit = if outcomes.iter().all(Result::is_ok) { round.next_limit() } else { TASKS_MAX };
    outcomes.into_iter().reduce(Result::or).transpose().map(|_| Duration::ZERO)
}

/// What each tenant has had of a round.
#[derive(Default)]
struct Round<'a>(BTreeMap<&'a Tenant, Share>);

#[derive(Default)]
struct Share {
    tasks: usize,
    weight: usize,
}

/// A task's tenant and weight.
type Charge<'a> = (&'a Tenant, usize);

impl<'a> Round<'a> {
    /// Takes one commit's worth from the front of `waiting`, and passes over tenants that have had their share.
    fn next_group(&mut self, waiting: &mut &'a [Task]) -> Vec<(Charge<'a>, RunTask)> {
        let (mut group, mut weight) = (Vec::new(), 0);
        while let Some((task, rest)) = waiting.split_first() {
            let share = self.0.entry(&task.tenant).or_default();
            if share.weight < WEIGHT_AT_ONCE {
                let run = RunTask::new(task);
                weight += run.weight();
                if weight > WEIGHT_AT_ONCE && !group.is_empty() {
                    break;
                }
                *share = Share { tasks: share.tasks + 1, weight: share.weight + run.weight() };
                group.push(((&task.tenant, run.weight()), run));
            }
            *waiting = rest;
            // Should this group fail, its tenants have a share left for what follows.
            if weight >= WEIGHT_AT_ONCE {
                break;
            }
        }
        group
    }

    fn refund(&mut self, (tenant, weight): Charge<'a>) {
        self.0.entry(tenant).or_default().weight -= weight;
    }

    /// The store shares the limit out equally, so this leaves each tenant room for twice the most that any has run.
    fn next_limit(&self) -> usize {
        let most = self.0.values().map(|share| share.tasks).max().unwrap_or(0);
        (2 * most * self.0.len()).clamp(TASKS_MIN, TASKS_MAX)
    }
}
