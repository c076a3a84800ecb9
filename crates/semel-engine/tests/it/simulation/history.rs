//! All that happened in a run, as clients, the disk and the receivers saw it.
//!
//! Commits are in their true order. Everything else is placed among them by the number that came before it.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::sync::Arc;

use async_trait::async_trait;
use semel_core::delivery::DeliveryAction;
use semel_core::intake::Rejection;
use semel_core::model::{Decision, Delivery, Envelope, Receipt, StoredEvent, Verdict};
use semel_core::rules::DEFAULT_DIGEST_MAX;
use semel_core::state::{Changes, FanOutProgress, Snapshot};
use semel_core::value::{DecisionId, DeliveryId, EventId, Time};
use semel_store::{Committed, Result, Transaction};

use super::config::{Config, TypeConfig};
use super::courses::traffic::CancelCall;
use super::edition::Edition;
use super::stage::Stage;
use super::traffic::{ClaimCall, Sample};
use crate::support::Layer;

#[derive(Clone, Debug, Default)]
pub struct History {
    /// Every event of every request, a client's retries included. Its position is its serial number.
    pub posts: Vec<Post>,
    /// Of the requests that got a verdict.
    pub answers: Vec<Answer>,
    pub commits: Vec<Commit>,
    pub sends: Vec<Transmission>,
    pub orders: Vec<Order>,
    pub claim_calls: Vec<ClaimCall>,
    pub cancels: Vec<CancelCall>,
    /// Every configuration that a node has run under.
    pub editions: BTreeMap<u32, Arc<Config>>,
    /// For each second decision on an event, its post with the settings that it was then decided by.
    resumed: BTreeMap<DecisionId, Post>,
    kinds: BTreeMap<EventId, Box<str>>,
}

/// A digest as it was flushed.
pub struct Summary<'a> {
    pub at: usize,
    pub stored: &'a StoredEvent,
    pub decisions: Vec<&'a Decision>,
    /// What it is said to carry, in the order of collection.
    pub parts: Vec<Part<'a>>,
    /// All that was collected together. What has expired makes one digest of its own, and the rest another.
    pub collected: Vec<Part<'a>>,
}

type Part<'a> = (&'a Decision, &'a Post);

impl Summary<'_> {
    /// By the limit that its last event came under.
    pub fn is_full(&self) -> bool {
        let digest = self.collected.last().and_then(|(_, post)| post.rule.digest.as_ref());
        self.collected.len() >= digest.map_or(DEFAULT_DIGEST_MAX, |digest| digest.max)
    }

    pub fn is_sensitive(&self) -> bool {
        self.collected.iter().any(|(_, post)| post.rule.is_sensitive)
    }

    /// Its first event, with the settings that it was flushed by.
    pub fn as_flushed(&self, history: &History) -> Option<Post> {
        let &(first, Post { sample, rule }) = self.collected.first()?;
        let rule =
            history.config_at(self.at).continuing(sample.content.kind, rule, first.recipient.is_some());
        Some(Post { sample: sample.clone(), rule: TypeConfig { filters_guests: false, ..rule } })
    }
}

#[derive(Clone, Debug)]
pub struct Post {
    pub sample: Sample,
    /// As the node which took it had them at that moment.
    pub rule: TypeConfig,
}

impl Post {
    pub fn is_filtered(&self) -> bool {
        self.rule.filters_guests && self.sample.content.role == Some("guest")
    }
}

#[derive(Clone, Debug)]
pub struct Answer {
    pub serials: Range<usize>,
    pub verdict: Result<Vec<Receipt>, Rejection>,
    pub commits_before: usize,
}

#[derive(Clone, Debug)]
pub struct Commit {
    /// The time by which it was decided.
    pub now: Time,
    /// The clock's highest reading since the commit before.
    pub peak: Time,
    /// The one by which it was decided. A new event brings its own type's settings.
    pub edition: u32,
    /// Without keys: the checker must do without the core's hashes and records.
    pub changes: Changes,
}

/// An attempt that reached its receiver.
#[derive(Clone, Debug)]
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
#[derive(Clone, Debug)]
pub struct Order {
    pub deliveries: Vec<DeliveryId>,
    pub action: DeliveryAction,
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
    /// Adds what follows from the whole of it.
    pub fn concluded(mut self) -> Self {
        let posts: BTreeMap<_, _> =
            self.accepted().map(|(at, stored, post)| (stored.id, (at, post))).collect();
        let mut resumed = BTreeMap::new();
        for (at, Commit { changes, .. }) in self.commits.iter().enumerate() {
            for made in changes.decisions.iter().filter(|made| !changes.progress.contains_key(&made.event)) {
                if let Some((_, Post { sample, rule })) =
                    posts.get(&made.event).filter(|(first, _)| *first < at)
                {
                    let now =
                        self.config_at(at).continuing(sample.content.kind, rule, made.recipient.is_some());
                    resumed.insert(made.id, Post { sample: sample.clone(), rule: now.resuming(rule) });
                }
            }
        }
        let events = self.commits.iter().flat_map(|commit| &commit.changes.events);
        self.kinds = events.map(|stored| (stored.id, stored.event.kind.clone())).collect();
        Self { resumed, ..self }
    }

    pub fn config_at(&self, at: usize) -> &Config {
        &self.editions[&self.commits[at].edition]
    }

    pub fn kind_of(&self, delivery: &Delivery) -> &str {
        &self.kinds[&delivery.event]
    }

    /// Whether it is a second decision, as on a state that has waited for room.
    pub fn is_resumed(&self, decision: &Decision) -> bool {
        self.resumed.contains_key(&decision.id)
    }

    /// Every committed event that a client posted, in order, with the position of its commit.
    pub fn accepted(&self) -> impl Iterator<Item = (usize, &StoredEvent, &Post)> {
        self.commits.iter().enumerate().flat_map(move |(at, commit)| {
            commit.changes.events.iter().filter_map(move |stored| Some((at, stored, self.post_of(stored)?)))
        })
    }

    /// Every decision on a posted event but those of a fan-out's later steps, in order, with the position of its
    /// commit.
    pub fn decided(&self) -> impl Iterator<Item = (usize, &Decision, &Post)> {
        (0..self.commits.len()).flat_map(|at| self.decided_in(at).map(move |(made, post)| (at, made, post)))
    }

    pub fn decided_in(&self, at: usize) -> impl Iterator<Item = Part<'_>> {
        let changes = &self.commits[at].changes;
        changes.decisions.iter().filter_map(move |made| {
            let posted = || self.post_of(changes.events.iter().find(|stored| stored.id == made.event)?);
            Some((made, self.resumed.get(&made.id).or_else(posted)?))
        })
    }

    fn decisions_on<'a>(&'a self, at: usize, stored: &'a StoredEvent) -> impl Iterator<Item = &'a Decision> {
        self.commits[at].changes.decisions.iter().filter(|made| made.event == stored.id)
    }

    /// Second decisions and those of a fan-out's later steps included.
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
            Some((last, &FanOutProgress { counters, in_inbox, is_pending })) => {
                (last, StoredEvent { counters, in_inbox, is_pending, ..stored.clone() })
            }
            None => (at, stored.clone()),
        }
    }

    /// The decisions that each began a digest.
    pub fn openers(&self) -> BTreeSet<DecisionId> {
        let mut tasks = BTreeSet::new();
        let items = self.commits.iter().flat_map(|commit| &commit.changes.task_items);
        items.filter(|item| tasks.insert(item.task)).map(|item| item.decision).collect()
    }

    /// The commit in which this decision began a digest, and when that was then due.
    pub fn first_due(&self, opener: &Decision) -> Option<(usize, Time)> {
        self.commits.iter().enumerate().find_map(|(at, Commit { changes, .. })| {
            let item = changes.task_items.iter().find(|item| item.decision == opener.id)?;
            Some((at, changes.tasks.get(&item.task)?.as_ref()?.due_at))
        })
    }

    pub fn summaries(&self) -> Vec<Summary<'_>> {
        let decided: Vec<_> = self.decided().map(|(_, decision, post)| (decision, post)).collect();
        let (openers, mut summaries) = (self.openers(), Vec::<Summary>::new());
        for (at, Commit { changes, .. }) in self.commits.iter().enumerate() {
            for stored in changes.events.iter().filter(|stored| stored.event.is_digest) {
                let own = changes.flushed.iter().filter(|flushed| flushed.digest == stored.id);
                let carried: Vec<_> = own.flat_map(|flushed| &flushed.decisions).collect();
                let parts: Vec<_> =
                    decided.iter().copied().filter(|(made, _)| carried.contains(&&made.id)).collect();
                let mut collected = parts.clone();
                let is_rest = !carried.iter().any(|id| openers.contains(*id));
                if let Some(expired) = summaries.last_mut().filter(|last| is_rest && last.at == at) {
                    expired.collected.append(&mut collected);
                    collected.clone_from(&expired.collected);
                }
                let decisions = self.decisions_on(at, stored).collect();
                summaries.push(Summary { at, stored, decisions, parts, collected });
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
    pub fn order(&self, delivery: DeliveryId, at: usize) -> Option<DeliveryAction> {
        let is_it = |order: &&Order| order.commits.contains(&at) && order.deliveries.contains(&delivery);
        self.orders.iter().find(is_it).map(|order| order.action.clone())
    }

    /// Whether the operator had asked to retry it by the end of this commit.
    pub fn was_retried(&self, delivery: DeliveryId, at: usize) -> bool {
        let mut retries = self.orders.iter().filter(|order| order.action != DeliveryAction::Cancel);
        retries.any(|order| order.commits.start <= at && order.deliveries.contains(&delivery))
    }
}

/// Lies directly on the store, so it notes exactly the commits that took effect.
pub struct Recorder {
    pub stage: Arc<Stage>,
    pub edition: Arc<Edition>,
}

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
            let (peak, edition) = (self.stage.clock.take_peak().max(snapshot.now), self.edition.deciding());
            self.stage.history().commits.push(Commit { now: snapshot.now, peak, edition, changes });
        }
        Ok(committed)
    }
}
