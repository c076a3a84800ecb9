//! Collapses a run's sightings, and makes events of those that are new.

use std::collections::BTreeMap;

use foldhash::HashSet;

use super::Polled;
use crate::decide::ingest::{self, Taken};
use crate::decide::ledger;
use crate::decide::topics::Allowance;
use crate::event::{EVENT_BYTES_MAX, Identity};
use crate::key::Key;
use crate::poll::{Batch, BatchReader, Emit, PollRule, Sighting};
use crate::source::{Offer, UNCOMPARED};
use crate::state::Draft;

pub(super) struct Sieve<'a> {
    /// What this source has dealt with, whatever the ledger says.
    pub known: HashSet<Key>,
    sightings: Vec<&'a Sighting>,
    /// An item counts if any one of its sightings does.
    counting: HashSet<Key>,
}

impl<'a> Sieve<'a> {
    pub fn new(known: HashSet<Key>) -> Self {
        Self { known, sightings: Vec::new(), counting: HashSet::default() }
    }

    pub fn add(&mut self, sighting: &'a Sighting, counts: bool) {
        self.sightings.push(sighting);
        self.counting.extend(counts.then_some(sighting.key));
    }

    pub fn emit(mut self, draft: &mut Draft, rule: &PollRule) -> Polled {
        let mut emitter = Emitter { polled: Polled::default(), allowance: Allowance::new() };
        let mut gathered: BTreeMap<_, Vec<&Sighting>> = BTreeMap::new();
        emitter.polled.tally.fetched = self.sightings.len();
        for sighting in self.sightings {
            let Sighting { key, offer, .. } = sighting;
            if !self.known.insert(*key)
                || ledger::recall(draft, *key).is_some()
                || draft.get(rule.mark_key(*key)).is_some()
            {
                emitter.polled.tally.duplicates += 1;
            } else if !self.counting.contains(key) {
                emitter.polled.tally.skipped += 1;
            } else if rule.emit == Emit::Each || offer.is_filtered || offer.submission.is_err() {
                emitter.take(draft, offer, &[sighting]);
            } else {
                let event = offer.kind.as_deref().unwrap_or_default();
                gathered.entry((&offer.tenant, event)).or_default().push(sighting);
            }
        }
        if let Emit::Batch { items_max } = rule.emit {
            for ((tenant, event), sightings) in gathered {
                for members in split(&sightings, items_max) {
                    let items = members.iter().map(|member| (member.key, member.body())).collect();
                    let item = Batch { tenant, event, items }.item();
                    let offer = Offer::new(&rule.source, &BatchReader, item, draft.rules, draft.now);
                    emitter.take(draft, &offer, members);
                }
            }
        }
        emitter.polled
    }
}

struct Emitter {
    polled: Polled,
    allowance: Allowance,
}

impl Emitter {
    /// Takes the one event that stands for these items, and enters each of them in the ledger.
    fn take(&mut self, draft: &mut Draft, offer: &Offer, members: &[&Sighting]) {
        let tally = &mut self.polled.tally;
        match ingest::take(draft, offer, &mut self.allowance) {
            Taken::New(receipt) => {
                tally.new += members.len();
                for key in members.iter().flat_map(|member| member.alias.into_iter().chain([member.key])) {
                    ledger::enter(draft, Some(Identity { key, content: UNCOMPARED }), receipt);
                }
            }
            Taken::Duplicate(_) => tally.duplicates += members.len(),
            rejected @ Taken::Rejected { .. } => {
                tally.rejected += members.len();
                self.polled.rejected.push(rejected);
            }
        }
    }
}

/// Batches of at most `items_max` items, and about the size that any event may have.
fn split<'s, 'a>(mut rest: &'s [&'a Sighting], items_max: usize) -> impl Iterator<Item = &'s [&'a Sighting]> {
    std::iter::from_fn(move || {
        let mut bytes = 0;
        let fitting = rest.iter().take(items_max).take_while(|sighting| {
            bytes += sighting.body().len();
            bytes <= EVENT_BYTES_MAX
        });
        let count = fitting.count().max(1);
        rest.split_off(..count)
    })
}
