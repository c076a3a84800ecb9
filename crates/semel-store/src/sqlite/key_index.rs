//! Where in the key log each live key's record is. Only a cache: the log can always rebuild it.

use hashbrown::HashTable;
use semel_core::value::{Key, Time};

/// One big table would stall a commit for seconds each time it grew. Many small ones would leave holes in the
/// allocator's pages as they do.
const SHARDS: usize = 128;

/// 20 bytes. With the shard it holds 87 bits of the key, and the whole key is compared when its record is read.
#[derive(Clone, Copy)]
struct Slot {
    fingerprint: [u8; 10],
    position: [u8; 6],
    /// In whole seconds, rounded up. The record has the exact time.
    expires_s: u32,
}

impl Slot {
    fn is_live(&self, now: Time) -> bool {
        self.expires_s == u32::MAX || now.0 < i64::from(self.expires_s) * 1000
    }

    fn position(&self) -> i64 {
        let [a, b, c, d, e, f] = self.position;
        i64::from_le_bytes([a, b, c, d, e, f, 0, 0])
    }
}

pub struct KeyIndex {
    shards: Vec<HashTable<Slot>>,
    next_to_sweep: usize,
    /// Senders choose what is hashed, so they could otherwise aim many keys at one bucket.
    hasher: foldhash::fast::RandomState,
}

fn locate(key: Key) -> (usize, [u8; 10]) {
    let [a, b, _, _, _, _, fingerprint @ ..] = key.0;
    (shard_of(u16::from_le_bytes([a, b])), fingerprint)
}

/// The last shard gets twice as many keys as the first. Equal ones would all double at the same moment, and then
/// all stand half empty. The curve is x(4 - x) / 3, whose slope halves between 0 and 1.
fn shard_of(prefix: u16) -> usize {
    let x = u64::from(prefix);
    ((x * ((4 << 16) - x) / 3 * SHARDS as u64) >> 32) as usize
}

fn hash(hasher: &foldhash::fast::RandomState, fingerprint: &[u8; 10]) -> u64 {
    std::hash::BuildHasher::hash_one(hasher, fingerprint)
}

impl Default for KeyIndex {
    fn default() -> Self {
        Self { shards: vec![HashTable::new(); SHARDS], next_to_sweep: 0, hasher: Default::default() }
    }
}

impl KeyIndex {
    pub fn len(&self) -> usize {
        self.shards.iter().map(HashTable::len).sum()
    }

    /// Makes room for so many more keys, which is quicker than growing on the way.
    pub fn reserve(&mut self, keys: usize) {
        let mut prefixes = [0; SHARDS];
        (0..=u16::MAX).for_each(|prefix| prefixes[shard_of(prefix)] += 1);
        for (shard, prefixes) in self.shards.iter_mut().zip(prefixes) {
            shard.reserve((keys * prefixes) >> 16, |entry| hash(&self.hasher, &entry.fingerprint));
        }
    }

    pub fn shrink_to_fit(&mut self) {
        for shard in &mut self.shards {
            shard.shrink_to_fit(|entry| hash(&self.hasher, &entry.fingerprint));
        }
    }

    pub fn position(&self, key: Key, now: Time) -> Option<i64> {
        let (shard, fingerprint) = locate(key);
        let found = self.shards[shard]
            .find(hash(&self.hasher, &fingerprint), |entry| entry.fingerprint == fingerprint);
        found.filter(|entry| entry.is_live(now)).map(Slot::position)
    }

    /// Notes a key's newest record. One that has expired takes the key out.
    pub fn note(&mut self, key: Key, position: i64, expires_at: Time, now: Time) {
        let (shard, fingerprint) = locate(key);
        let (shard, hasher) = (&mut self.shards[shard], &self.hasher);
        let is_same = |entry: &Slot| entry.fingerprint == fingerprint;
        if now < expires_at {
            let [position @ .., _, _] = position.to_le_bytes();
            let expires_s = expires_at.0.unsigned_abs().div_ceil(1000).try_into().unwrap_or(u32::MAX);
            let slot =
                shard.entry(hash(hasher, &fingerprint), is_same, |entry| hash(hasher, &entry.fingerprint));
            slot.insert(Slot { fingerprint, position, expires_s });
        } else if let Ok(slot) = shard.find_entry(hash(hasher, &fingerprint), is_same) {
            slot.remove();
        }
    }

    /// Forgets keys that have expired or lie before `log_start`, shard by shard in turn, until about
    /// `entries_max` have been looked at.
    pub fn sweep(&mut self, now: Time, log_start: i64, entries_max: usize) {
        let mut seen = 0;
        for _ in 0..SHARDS {
            let shard = &mut self.shards[self.next_to_sweep];
            self.next_to_sweep = (self.next_to_sweep + 1) % SHARDS;
            seen += shard.len();
            shard.retain(|entry| entry.is_live(now) && entry.position() >= log_start);
            if shard.len() <= shard.capacity() / 4 {
                shard.shrink_to_fit(|entry| hash(&self.hasher, &entry.fingerprint));
            }
            if seen >= entries_max {
                return;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use semel_core::value::KeyKind;

    use super::*;

    #[test]
    fn memory_per_key_is_about_the_same_at_any_size() {
        let (mut index, mut random) = (KeyIndex::default(), fastrand::Rng::with_seed(1));
        for keys in 1..=400_000 {
            index.note(Key(random.u128(..).to_le_bytes()), keys, Time::NEVER, Time::EPOCH);
            if keys >= 200_000 && keys % 20_000 == 0 {
                let bytes = index.shards.iter().map(HashTable::allocation_size).sum::<usize>() / index.len();
                assert!(bytes <= 38, "{bytes} bytes each for {keys} keys");
            }
        }
    }

    #[test]
    fn sweeps_are_bounded_and_in_the_end_give_all_memory_back() {
        let mut index = KeyIndex::default();
        for position in 0..10_000_i64 {
            let key = Key::of(KeyKind::Ledger, &Default::default()).bytes(&position.to_le_bytes()).finish();
            index.note(key, position, Time(1_500), Time::EPOCH);
        }
        index.sweep(Time(1_499), 0, usize::MAX);
        assert_eq!(index.len(), 10_000);

        index.sweep(Time(2_000), 0, 1_000);
        assert!((8_900..=9_000).contains(&index.len()), "{} are left", index.len());
        (0..9).for_each(|_| index.sweep(Time(2_000), 0, 1_000));
        assert_eq!(index.shards.iter().map(HashTable::allocation_size).sum::<usize>(), 0);
    }
}
