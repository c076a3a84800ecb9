//! Finds dropped events that were about another thing than their winner.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::Seen;
use super::leaves::Leaf;
use super::role::Role;
use crate::backtest::expiring::Expiring;
use crate::id::EventId;

/// Bounds what one event leaves behind.
const IDENTITIES_MAX: usize = 64;

#[derive(Default)]
pub struct Broad {
    /// The identities outside the key of each event that holds a window: a field's number, and a hash.
    winners: Expiring<EventId, Box<[(usize, u64)]>>,
    pub dropped: u64,
    /// Those among the dropped whose key was the sender's `dedup_key`.
    pub by_senders_key: u64,
    /// How many dropped events differed in each field.
    differing: BTreeMap<usize, u64>,
}

fn identities(seen: &Seen) -> impl Iterator<Item = (usize, u64)> {
    let is_left_out = |leaf: &&Leaf| seen.has_senders_key || !leaf.field.is_key;
    let leaves = seen.leaves.iter().filter(|leaf| leaf.role == Role::Identity).filter(is_left_out);
    leaves.take(IDENTITIES_MAX).map(|leaf| (leaf.field.number, leaf.hash))
}

impl Broad {
    pub fn observe_winner(&mut self, seen: &Seen) {
        let identities: Box<[_]> = identities(seen).collect();
        if !identities.is_empty() {
            self.winners.insert(seen.event, identities, seen.at + seen.window, seen.at);
        }
    }

    /// A winner of another type, under a `group`, is not known here: its fields may mean other things.
    pub fn observe_dropped(&mut self, seen: &Seen, winner: EventId) {
        self.dropped += 1;
        self.by_senders_key += u64::from(seen.has_senders_key);
        let Some(winner) = self.winners.get(&winner, seen.at) else { return };
        for (field, value) in identities(seen) {
            if winner.iter().any(|won| won.0 == field && won.1 != value) {
                *self.differing.entry(field).or_default() += 1;
            }
        }
    }

    /// The field that tells most of them apart, with their number. In a tie, the one that `rank` puts first.
    pub fn verdict<R: Ord>(&self, rank: impl Fn(usize) -> R) -> Option<(usize, u64)> {
        let most = self.differing.iter().max_by_key(|(field, count)| (**count, Reverse(rank(**field))));
        // A nonce that now and then looks like an id must not raise this.
        most.map(|(field, count)| (*field, *count)).filter(|(_, count)| count * 20 >= self.dropped)
    }
}
