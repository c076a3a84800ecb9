//! Finds repeats that got through because the key holds a time or a nonce.

use std::collections::BTreeMap;
use std::time::Duration;

use super::Seen;
use super::leaves::{Leaf, hash};
use super::role::Role;
use crate::backtest::expiring::Expiring;
use crate::value::Time;

/// Repeats that are further apart are no burst, however long the window.
const BURST_GAP_MAX: Duration = Duration::from_mins(5);
/// Bounds what one event leaves behind.
const SUSPECTS_MAX: usize = 16;

#[derive(Default)]
pub struct Narrow {
    events: u64,
    /// By the hash of all that an event says, but for one suspect.
    near_duplicates: Expiring<u64, NearDuplicate>,
    /// By the hash of all that an event says, but for its readings, times and nonces.
    series: Expiring<u64, (Time, u64)>,
    /// How soon a series' readings changed.
    changes: Gaps,
    /// By the numbers of its fields.
    suspects: BTreeMap<Vec<usize>, Suspect>,
}

struct NearDuplicate {
    at: Time,
    value: u64,
    gap: Duration,
    /// Since when its gaps have been alike.
    even_since: Time,
}

/// One field, or all the times and nonces of a key together.
pub struct Suspect {
    /// Of its first field.
    pub role: Role,
    gaps: Gaps,
    /// Repeats that came at an even pace for longer than a burst lasts, as a heartbeat's do.
    steady: u64,
    /// The fields in the key of the first repeat, but for times and nonces.
    pub rest_of_key: Vec<usize>,
}

/// Counts of gaps, by the number of bits in their milliseconds.
#[derive(Default)]
struct Gaps([u64; 20]);

impl Gaps {
    fn add(&mut self, gap: Duration) {
        let bits = gap.as_millis().checked_ilog2().map_or(0, |log| log as usize + 1);
        self.0[bits.min(self.0.len() - 1)] += 1;
    }

    fn count(&self) -> u64 {
        self.0.iter().sum()
    }

    /// How many are about as short as the median of `others`, or shorter.
    fn as_short_as(&self, others: &Self) -> u64 {
        let up_to = |gaps: &Self, bits: usize| gaps.0.iter().take(bits + 1).sum::<u64>();
        let median = (0..others.0.len()).find(|&bits| 2 * up_to(others, bits) >= others.count());
        up_to(self, median.unwrap_or(0) + 1)
    }
}

impl Suspect {
    pub fn repeats(&self) -> u64 {
        self.gaps.count()
    }
}

impl Leaf {
    /// A difference outside the key counts too: dropping the time would merge what it alone keeps apart.
    fn tells_apart(&self) -> bool {
        self.field.is_key || !(self.role.is_noise() || self.role == Role::Count)
    }
}

impl Narrow {
    /// For an event that its window let through.
    pub fn observe(&mut self, seen: &Seen) {
        self.events += 1;
        let (now, span) = (seen.at, seen.window.min(BURST_GAP_MAX));
        let sum = |keep: &dyn Fn(&Leaf) -> bool| {
            let kept = seen.leaves.iter().filter(|leaf| leaf.tells_apart() && keep(leaf));
            kept.fold(seen.audience, |sum, leaf| sum.wrapping_add(leaf.hash))
        };
        let whole = sum(&|_| true);
        let noisy = seen.leaves.iter().filter(|leaf| leaf.field.is_key && leaf.role.is_noise());
        let mut noisy: Vec<_> = noisy.take(SUSPECTS_MAX).collect();
        if noisy.is_empty() {
            return;
        }
        noisy.chunks(1).for_each(|one| self.pair(seen, one, whole, span));
        // Two that vary together would hide each other.
        noisy.retain(|leaf| leaf.is_surely_noise());
        if noisy.len() > 1 {
            self.pair(seen, &noisy, whole, span);
        }

        let series = sum(&|leaf| !leaf.role.is_noise() && leaf.role != Role::Reading);
        let readings = sum(&|leaf| leaf.role == Role::Reading);
        if let Some((before, _)) = self.series.get(&series, now).filter(|(_, last)| *last != readings) {
            self.changes.add(now.since(*before));
        }
        self.series.insert(series, (now, readings), now + span, now);
    }

    fn pair(&mut self, seen: &Seen, leaves: &[&Leaf], whole: u64, span: Duration) {
        let fields = || leaves.iter().map(|leaf| leaf.field.number);
        let value = leaves.iter().fold(0, |sum: u64, leaf| sum.wrapping_add(leaf.hash));
        let rest = fields().fold(whole.wrapping_sub(value), |rest, field| hash((field, rest)));
        let now = seen.at;
        let mut latest = NearDuplicate { at: now, value, gap: Duration::ZERO, even_since: now };
        if let Some(earlier) = self.near_duplicates.get(&rest, now).filter(|earlier| earlier.value != value) {
            latest.gap = now.since(earlier.at);
            let is_even = latest.gap.abs_diff(earlier.gap) <= latest.gap / 3;
            latest.even_since = if is_even { earlier.even_since } else { earlier.at };
            let suspect = self.suspects.entry(fields().collect()).or_insert_with(|| {
                let key = seen.leaves.iter().filter(|leaf| leaf.field.is_key && !leaf.role.is_noise());
                let rest_of_key = key.map(|leaf| leaf.field.number).collect();
                Suspect { role: leaves[0].role, gaps: Gaps::default(), steady: 0, rest_of_key }
            });
            suspect.gaps.add(latest.gap);
            suspect.steady += u64::from(now.since(latest.even_since) >= span);
        }
        self.near_duplicates.insert(rest, latest, now + span, now);
    }

    /// The fields to blame, by their numbers. One comes before several.
    pub fn verdict(&self) -> Option<(&[usize], &Suspect)> {
        let is_guilty = |suspect: &Suspect| {
            let repeats = suspect.repeats();
            // A few in a large file are chance, as when two people write "+1".
            let is_common =
                (repeats >= 3 && repeats * 100 >= self.events) || repeats * 3 >= self.events.max(4);
            // Where readings change as quickly as they repeat, equal ones are distinct measurements.
            let is_series = self.changes.as_short_as(&suspect.gaps) * 30 > repeats;
            is_common && !is_series && suspect.steady * 3 < repeats
        };
        let guilty = self.suspects.iter().filter(|(_, suspect)| is_guilty(suspect));
        let worst = guilty.max_by_key(|(fields, suspect)| (fields.len() == 1, suspect.repeats()));
        worst.map(|(fields, suspect)| (fields.as_slice(), suspect))
    }
}
