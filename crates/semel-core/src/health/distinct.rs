//! Counts different keys: exactly while they are few, and then with a HyperLogLog, to about 2%.

use foldhash::HashSet;
use serde::{Deserialize, Serialize};

use crate::value::Key;

const EXACT_MAX: usize = 8192;
/// What is kept of a key. It is stored in seven bytes.
const HASH_BITS: u32 = 49;
const INDEX_BITS: u32 = 12;
const REGISTERS: usize = 1 << INDEX_BITS;
/// Three standard errors of an estimate.
const ERROR_MAX: f64 = 0.05;

/// Stored format. Merging gives the same as if one had seen all the keys.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Distinct {
    Exact(HashSet<u64>),
    Estimated(Vec<u8>),
}

impl Default for Distinct {
    fn default() -> Self {
        Self::Exact(HashSet::default())
    }
}

impl Distinct {
    /// A key is a hash already.
    pub fn insert(&mut self, key: Key) {
        self.insert_hash((u128::from_le_bytes(key.0) >> (u128::BITS - HASH_BITS)) as u64);
    }

    fn insert_hash(&mut self, hash: u64) {
        match self {
            Self::Exact(hashes) => {
                hashes.insert(hash);
                if hashes.len() > EXACT_MAX {
                    self.restart_from(vec![0; REGISTERS]);
                }
            }
            Self::Estimated(registers) => {
                let rank = (hash >> INDEX_BITS).trailing_zeros().min(HASH_BITS - INDEX_BITS) as u8 + 1;
                if let Some(register) = registers.get_mut(hash as usize % REGISTERS) {
                    *register = rank.max(*register);
                }
            }
        }
    }

    fn restart_from(&mut self, registers: Vec<u8>) {
        let earlier = std::mem::replace(self, Self::Estimated(registers));
        self.merge(&earlier);
    }

    pub fn merge(&mut self, other: &Self) {
        match (&mut *self, other) {
            (_, Self::Exact(hashes)) => hashes.iter().for_each(|&hash| self.insert_hash(hash)),
            (Self::Exact(_), Self::Estimated(theirs)) => self.restart_from(theirs.clone()),
            (Self::Estimated(ours), Self::Estimated(theirs)) => {
                ours.iter_mut().zip(theirs).for_each(|(ours, &theirs)| *ours = theirs.max(*ours));
            }
        }
    }

    pub fn count(&self) -> u64 {
        match self {
            Self::Exact(hashes) => hashes.len() as u64,
            Self::Estimated(registers) => (estimate(registers).round() as u64).max(EXACT_MAX as u64),
        }
    }

    /// The share by which [`count`](Self::count) may be off.
    pub fn error(&self) -> f64 {
        if matches!(self, Self::Exact(_)) { 0.0 } else { ERROR_MAX }
    }
}

/// After Flajolet, Fusy, Gandouet and Meunier (2007), with linear counting while many registers are empty.
fn estimate(registers: &[u8]) -> f64 {
    let size = REGISTERS as f64;
    let sum: f64 = registers.iter().map(|&rank| 1.0 / (1_u64 << rank.min(63)) as f64).sum();
    let raw = 0.7213 / (1.0 + 1.079 / size) * size * size / sum;
    let empty = registers.iter().filter(|&&rank| rank == 0).count();
    if raw <= 3.0 * size && empty > 0 { size * (size / empty as f64).ln() } else { raw }
}

#[cfg(test)]
mod tests {
    use std::ops::Range;

    use super::*;
    use crate::value::{KeyKind, Tenant};

    fn of(numbers: Range<u64>) -> Distinct {
        let (mut distinct, tenant) = (Distinct::default(), Tenant::default());
        numbers.for_each(|n| {
            distinct.insert(Key::of(KeyKind::Fields, &tenant).bytes(&n.to_le_bytes()).finish())
        });
        distinct
    }

    #[test]
    fn few_keys_are_counted_exactly() {
        let mut distinct = of(0..5000);
        distinct.merge(&of(3000..8192));
        assert_eq!((distinct.count(), distinct.error()), (8192, 0.0));
    }

    #[test]
    fn many_keys_are_estimated_within_the_stated_error_in_a_fixed_size() {
        for count in [8193, 10_000, 12_000, 15_000, 40_000, 300_000] {
            let distinct = of(count..2 * count);
            let off = (distinct.count() as f64 / count as f64 - 1.0).abs();
            assert!(off < distinct.error(), "{count} keys were taken for {}", distinct.count());
            assert!(postcard::to_allocvec(&distinct).unwrap().len() < REGISTERS + 8);
        }
    }

    #[test]
    fn merging_equals_seeing_everything() {
        for (left, right) in [(0..100, 50..20_000), (0..19_950, 19_900..20_000), (0..12_000, 9000..20_000)] {
            let mut merged = of(left);
            merged.merge(&of(right));
            assert_eq!(merged, of(0..20_000));
        }
    }
}
