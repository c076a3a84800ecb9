//! Finds dropped events that were about another thing than their winner.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::Seen;
use super::leaves::Leaf;
use super::role::Role;
use crate::backtest::expiring::Expiring;
use crate::value::EventId;

/// Bounds what one event leaves behind.
const IDENTITIES_MAX: usize = 64;

#[derive(Default)]
pub struct Broad {
    /// The identities outside the key of each event that holds a window: a field's number, and a hash.
    winners: Expiring<EventId, Box<[(usize, u64)]>>,
    pub dropped: u64,
    /// Those among the dropped whose key was the sender's `dedup_key`.
    pub by_senders_key: u64,
    /// By the field's number.
    comparisons: BTreeMap<usize, Comparisons>,
}

/// Of dropped events with their winners, where both had an identity in one field.
#[derive(Default)]
struct Comparisons {
    all: u64,
    differing: u64,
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
            if let Some((_, won)) = winner.iter().find(|won| won.0 == field) {
                let comparisons = self.comparisons.entry(field).or_default();
                comparisons.all += 1;
                comparisons.differing += u64::from(*won != value);
            }
        }
    }

    /// The field to add, and how many it tells apart. Of those that tell at least half as many apart as any other,
    /// it is the one that `rank` puts first.
    pub fn verdict<R: Ord>(&self, rank: impl Fn(usize) -> R) -> Option<(usize, u64)> {
        // A few count only if the field is an identity as a rule: a nonce may look like one now and then.
        let is_telling = |Comparisons { all, differing }: &Comparisons| {
            differing * 20 >= self.dropped || (*differing >= 3 && all * 2 >= self.dropped)
        };
        let telling = self.comparisons.iter().filter(|(_, comparisons)| is_telling(comparisons));
        let counts = telling.map(|(field, comparisons)| (*field, comparisons.differing));
        let most = counts.clone().map(|(_, count)| count).max()?;
        counts
            .filter(|(_, count)| count * 2 >= most)
            .min_by_key(|(field, count)| (rank(*field), Reverse(*count)))
    }
}
