//! Well-known mistakes, planted between the engine and its store to show that the checker catches them.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::{Arc, Mutex};

use async_trait::async_trait;
use semel_core::model::{Delivery, DeliveryState, Outcome};
use semel_core::state::{Changes, Needs, Snapshot};
use semel_core::value::DeliveryId;
use semel_store::{Committed, Contention, Result, Store, Transaction};

use super::check::Harm;
use super::courses;
use super::faults::Life;
use super::optimistic::Optimistic;
use super::run::run;
use crate::support::{Begun, Layer, wrap};

#[derive(Clone, Copy)]
pub enum Flaw {
    AckBeforeCommit,
    MissingFence,
    CheckThenInsert,
    ConsentReadOnce,
    StateNotKept,
    WaitNotKept,
    WaitNotStopped,
}

impl Flaw {
    /// A node's view of the store, with this flaw in it.
    pub fn plant(self, store: Arc<dyn Store>, mut optimistic: Optimistic, life: Arc<Life>) -> Arc<dyn Store> {
        let layers: Vec<Arc<dyn Layer>> = match self {
            Self::AckBeforeCommit => vec![life, Arc::new(EarlyAck)],
            Self::MissingFence => vec![Arc::new(Unfenced::default()), Arc::new(optimistic), life],
            Self::ConsentReadOnce => vec![Arc::new(Deaf), life],
            Self::StateNotKept => vec![Arc::new(Forgetful(r#"{"state""#)), life],
            Self::WaitNotKept => vec![Arc::new(Forgetful(r#"{"wait""#)), life],
            Self::WaitNotStopped => vec![Arc::new(Unstoppable), life],
            Self::CheckThenInsert => {
                optimistic.still_holds = |_, _| true;
                vec![Arc::new(optimistic), life]
            }
        };
        layers.into_iter().fold(store, wrap)
    }
}

/// Says yes at once, and commits in the background.
struct EarlyAck;

#[async_trait]
impl Layer for EarlyAck {
    async fn commit(
        &self,
        below: Box<dyn Transaction>,
        snapshot: &Snapshot,
        changes: &Changes,
    ) -> Result<Committed> {
        let (snapshot, changes) = (snapshot.clone(), changes.clone());
        tokio::spawn(async move { below.commit(&snapshot, &changes).await });
        Ok(Committed::Yes)
    }
}

/// Shows a node its own attempt where a later one has begun, so that its late result is written regardless.
#[derive(Default)]
struct Unfenced {
    own_attempts: Mutex<BTreeMap<DeliveryId, Delivery>>,
}

#[async_trait]
impl Layer for Unfenced {
    async fn begin(&self, below: &Arc<dyn Store>, needs: &Needs, contention: Contention) -> Result<Begun> {
        let (transaction, mut snapshot) = below.begin(needs, contention).await?;
        let own_attempts = self.own_attempts.lock().unwrap();
        for stored in snapshot.deliveries.values_mut().flatten() {
            if let Some(own) = own_attempts.get(&stored.id).filter(|own| own.attempts < stored.attempts) {
                stored.clone_from(own);
            }
        }
        Ok((transaction, snapshot))
    }

    async fn commit(
        &self,
        below: Box<dyn Transaction>,
        snapshot: &Snapshot,
        changes: &Changes,
    ) -> Result<Committed> {
        let committed = below.commit(snapshot, changes).await?;
        let mut own_attempts = self.own_attempts.lock().unwrap();
        own_attempts.extend(changes.deliveries.clone());
        own_attempts.retain(|_, delivery| delivery.state == DeliveryState::Sending);
        Ok(committed)
    }
}

/// Hides people's preferences from every commit that works on deliveries.
struct Deaf;

#[async_trait]
impl Layer for Deaf {
    async fn begin(&self, below: &Arc<dyn Store>, needs: &Needs, contention: Contention) -> Result<Begun> {
        let (transaction, mut snapshot) = below.begin(needs, contention).await?;
        if !needs.deliveries.is_empty() {
            snapshot
                .recipients
                .values_mut()
                .flatten()
                .for_each(|record| Arc::make_mut(record).preferences.clear());
        }
        Ok((transaction, snapshot))
    }
}

/// Drops every task whose state begins so.
struct Forgetful(&'static str);

#[async_trait]
impl Layer for Forgetful {
    async fn commit(
        &self,
        below: Box<dyn Transaction>,
        snapshot: &Snapshot,
        changes: &Changes,
    ) -> Result<Committed> {
        let mut changes = changes.clone();
        changes.tasks.retain(|_, task| task.as_ref().is_none_or(|task| !task.state.starts_with(self.0)));
        below.commit(snapshot, &changes).await
    }
}

/// Writes that something is cancelled, and leaves its task.
struct Unstoppable;

#[async_trait]
impl Layer for Unstoppable {
    async fn commit(
        &self,
        below: Box<dyn Transaction>,
        snapshot: &Snapshot,
        changes: &Changes,
    ) -> Result<Committed> {
        let mut changes = changes.clone();
        if changes.decisions.iter().all(|made| made.outcome == Outcome::Cancelled) {
            changes.tasks.retain(|_, task| task.is_some() || changes.decisions.is_empty());
        }
        below.commit(snapshot, &changes).await
    }
}

#[track_caller]
fn assert_caught(flaw: Flaw, harm: Harm, what: &str) {
    assert_caught_in(super::SEEDS_IN_EVERY_TEST_RUN, flaw, harm, what);
}

#[track_caller]
fn assert_caught_in(mut seeds: Range<u64>, flaw: Flaw, harm: Harm, what: &str) {
    let is_caught = |seed| {
        run(seed, Some(flaw)).findings.violations.iter().any(|found| (found.harm, found.what) == (harm, what))
    };
    assert!(seeds.any(is_caught), "no seed found that {what}");
}

#[test]
fn the_checker_catches_an_ack_before_the_commit() {
    assert_caught(Flaw::AckBeforeCommit, Harm::Lost, "an acknowledged event was never committed");
}

#[test]
fn the_checker_catches_a_missing_fence() {
    assert_caught(Flaw::MissingFence, Harm::Doubled, "a late result overwrote a later attempt");
}

#[test]
fn the_checker_catches_check_then_insert_in_the_ledger() {
    assert_caught(Flaw::CheckThenInsert, Harm::Doubled, "one id was accepted twice");
}

#[test]
fn the_checker_catches_check_then_insert_in_a_window() {
    assert_caught(Flaw::CheckThenInsert, Harm::Doubled, "one window admitted two notifications");
}

#[test]
fn the_checker_catches_check_then_insert_in_a_claim() {
    assert_caught(Flaw::CheckThenInsert, Harm::Doubled, "a claim was granted while it was held or done");
}

#[test]
fn the_checker_catches_check_then_insert_in_a_producers_record() {
    assert_caught(Flaw::CheckThenInsert, Harm::Doubled, "a producer's sequence was accepted again");
}

#[test]
fn the_checker_catches_check_then_insert_in_the_outbox() {
    assert_caught(Flaw::CheckThenInsert, Harm::Doubled, "more copies arrived than on_unknown allows");
}

#[test]
fn the_checker_catches_consent_that_is_not_read_before_an_attempt() {
    assert_caught(Flaw::ConsentReadOnce, Harm::Unexpected, "an attempt began after a mute");
}

#[test]
fn the_checker_catches_a_throttle_that_has_the_last_word() {
    assert_caught(Flaw::StateNotKept, Harm::Lost, "the last state was never told");
}

#[test]
fn the_checker_catches_a_step_that_is_doubled_lost_or_not_stopped() {
    assert_caught_in(courses::SEEDS, Flaw::CheckThenInsert, Harm::Doubled, "a step went twice");
    assert_caught_in(courses::SEEDS, Flaw::WaitNotKept, Harm::Lost, "a step that was due never went");
    assert_caught_in(
        courses::SEEDS,
        Flaw::WaitNotStopped,
        Harm::Unexpected,
        "a step went after it was stopped",
    );
}
