//! All that happened in a run, as clients, the disk and the receivers saw it.
//!
//! Commits are in their true order. Everything else is placed among them by the number that came before it.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use async_trait::async_trait;
use semel_core::decide::Action;
use semel_core::decision::{Decision, Receipt};
use semel_core::delivery::{Envelope, Verdict};
use semel_core::event::{Rejection, StoredEvent};
use semel_core::id::{DeliveryId, EventId};
use semel_core::rules::DEFAULT_DIGEST_MAX;
use semel_core::state::{Changes, Progress, Snapshot};
use semel_core::time::Time;
use semel_store::{Committed, Result, Transaction};

use super::config::{Config, TypeConfig};
use super::stage::Stage;
use super::traffic::{ClaimCall, Sample};
use crate::support::Layer;

#[derive(Debug, Default)]
pub struct History {
    /// Every event of every request, a client's retries included. Its position is its serial number.
    pub posts: Vec<Post>,
    /// Of the requests that got a verdict.
    pub answers: Vec<Answer>,
    pub commits: Vec<Commit>,
    pub sends: Vec<Transmission>,
    pub orders: Vec<Order>,
    pub claim_calls: Vec<ClaimCall>,
    /// Every configuration that a node has run under.
    pub editions: BTreeMap<u32, Arc<Config>>,
}

/// A digest as it was flushed.
pub struct Summary<'a> {
    pub at: usize,
    pub stored: &'a StoredEvent,
    pub decisions: Vec<&'a Decision>,
    /// What it is said to carry, in the order of collection.
    pub parts: Vec<(&'a Decision, &'a Post)>,
}

impl Summary<'_> {
    /// By the limit that its last event came under.
    pub fn is_full(&self) -> bool {
        let digest = self.parts.last().and_then(|(_, post)| post.rule().digest.as_ref());
        self.parts.len() >= digest.map_or(DEFAULT_DIGEST_MAX, |digest| digest.max)
    }

    pub fn is_sensitive(&self) -> bool {
        self.parts.iter().any(|(_, post)| post.rule().is_sensitive)
    }
}

#[derive(Debug)]
pub struct Post {
    pub sample: Sample,
    /// That of the node which took it, at that moment.
    pub config: Arc<Config>,
}

impl Post {
    pub fn rule(&self) -> &TypeConfig {
        &self.config.types[self.sample.content.kind]
    }

    pub fn is_filtered(&self) -> bool {
        self.rule().filters_guests && self.sample.content.role == Some("guest")
    }
}

#[derive(Debug)]
pub struct Answer {
    pub serials: Range<usize>,
    pub verdict: Result<Vec<Receipt>, Rejection>,
    pub commits_before: usize,
}

#[derive(Debug)]
pub struct Commit {
    /// The time by which it was decided.
    pub now: Time,
    /// The clock's highest reading since the commit before.
    pub peak: Time,
    /// Without keys: the checker must do without the core's hashes and records.
    pub changes: Changes,
}

/// An attempt that reached its receiver.
#[derive(Debug)]
pub struct Transmission {
    pub delivery: DeliveryId,
    pub channel: &'static str,
    pub envelope: Envelope,
    pub has_arrived: bool,
    /// An error's text is that of no other attempt.
    pub verdict: Verdict,
    /// Its node is paused between hearing the verdict and recording it.
    pub is_held_back: bool,
    pub commits_before: usize,
}

/// What the operator asked for. One order ends before the next is given.
#[derive(Debug)]
pub struct Order {
    pub deliveries: Vec<DeliveryId>,
    pub action: Action,
    /// Those made between the order and its answer.
    pub commits: Range<usize>,
}

/// A serial number travels in an event's `time`, which is stored but is neither content nor key.
pub fn time_of_serial(serial: usize) -> String {
    Time(serial as i64 * 1000).to_string()
}

pub fn serial_of(stored: &StoredEvent) -> Option<usize> {
    stored.event.time.as_ref()?.parse::<jiff::Timestamp>().ok()?.as_second().try_into().ok()
}

impl History {
    /// Every committed event that a client posted, in order, with the position of its commit.
    pub fn accepted(&self) -> impl Iterator<Item = (usize, &StoredEvent, &Post)> {
        self.commits.iter().enumerate().flat_map(move |(at, commit)| {
            commit.changes.events.iter().filter_map(move |stored| Some((at, stored, self.post_of(stored)?)))
        })
    }

    /// Every decision that was committed with its posted event, in order, with the position of that commit.
    pub fn decided(&self) -> impl Iterator<Item = (usize, &Decision, &Post)> {
        self.accepted()
            .flat_map(|(at, stored, post)| self.decisions_on(at, stored).map(move |made| (at, made, post)))
    }

    fn decisions_on<'a>(&'a self, at: usize, stored: &'a StoredEvent) -> impl Iterator<Item = &'a Decision> {
        self.commits[at].changes.decisions.iter().filter(|made| made.event == stored.id)
    }

    /// Those of a fan-out's later steps included.
    pub fn decisions_by_event(&self) -> BTreeMap<EventId, Vec<&Decision>> {
        let mut decisions: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for made in self.commits.iter().flat_map(|commit| &commit.changes.decisions) {
            decisions.entry(made.event).or_default().push(made);
        }
        decisions
    }

    /// The last commit that worked on an event which was accepted in this one, and the event as it left it.
    pub fn end_of(&self, at: usize, stored: &StoredEvent) -> (usize, StoredEvent) {
        let step = |later: usize| Some((later, self.commits[later].changes.progress.get(&stored.id)?));
        match stored.is_pending.then(|| (at..self.commits.len()).rev().find_map(step)).flatten() {
            Some((last, &Progress { counters, in_inbox, is_pending })) => {
                (last, StoredEvent { counters, in_inbox, is_pending, ..stored.clone() })
            }
            None => (at, stored.clone()),
        }
    }

    pub fn summaries(&self) -> Vec<Summary<'_>> {
        let decided: Vec<_> = self.decided().map(|(_, decision, post)| (decision, post)).collect();
        let mut summaries = Vec::new();
        for (at, Commit { changes, .. }) in self.commits.iter().enumerate() {
            for stored in changes.events.iter().filter(|stored| stored.event.is_digest) {
                let own = changes.flushed.iter().filter(|flushed| flushed.digest == stored.id);
                let carried: Vec<_> = own.flat_map(|flushed| &flushed.decisions).collect();
                let parts = decided.iter().copied().filter(|(made, _)| carried.contains(&&made.id)).collect();
                summaries.push(Summary {
                    at,
                    stored,
                    decisions: self.decisions_on(at, stored).collect(),
                    parts,
                });
            }
        }
        summaries
    }

    /// A type's settings in every edition.
    pub fn rules_of(&self, kind: &str) -> Vec<&TypeConfig> {
        self.editions.values().map(|config| &config.types[kind]).collect()
    }

    pub fn post_of(&self, stored: &StoredEvent) -> Option<&Post> {
        self.posts.get(serial_of(stored)?)
    }

    /// The highest that the clock stood from one commit to another. A deadline that it reached may be
    /// forgotten for good, even if the clock has stepped back since.
    pub fn peak(&self, from: usize, through: usize) -> Time {
        let peaks = self.commits[from + 1..=through].iter().map(|commit| commit.peak);
        peaks.fold(self.commits[from].now, Time::max)
    }

    /// The order that this commit may have carried out on this delivery.
    pub fn order(&self, delivery: DeliveryId, at: usize) -> Option<Action> {
        let is_it = |order: &&Order| order.commits.contains(&at) && order.deliveries.contains(&delivery);
        self.orders.iter().find(is_it).map(|order| order.action.clone())
    }
}

/// Lies directly on the store, so it notes exactly the commits that took effect.
pub struct Recorder(pub Arc<Stage>);

#[async_trait]
impl Layer for Recorder {
    async fn commit(
        &self,
        below: Box<dyn Transaction>,
        snapshot: &Snapshot,
        changes: &Changes,
    ) -> Result<Committed> {
        let committed = below.commit(snapshot, changes).await?;
        if committed == Committed::Yes && !changes.is_empty() {
            let changes = Changes { keys: Default::default(), ..changes.clone() };
            let peak = self.0.clock.take_peak().max(snapshot.now);
            self.0.history().commits.push(Commit { now: snapshot.now, peak, changes });
        }
        Ok(committed)
    }
}
