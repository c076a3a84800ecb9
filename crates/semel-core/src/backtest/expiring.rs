//! A map whose size follows its live entries.

use std::hash::Hash;

use foldhash::HashMap;

use crate::value::Time;

const SWEEP_FROM: usize = 1024;

/// It is swept whenever it has doubled, which costs each insertion a constant on average.
pub struct Expiring<K, V> {
    entries: HashMap<K, (V, Time)>,
    live_at_last_sweep: usize,
}

impl<K, V> Default for Expiring<K, V> {
    fn default() -> Self {
        Self { entries: HashMap::default(), live_at_last_sweep: 0 }
    }
}

impl<K: Eq + Hash, V> Expiring<K, V> {
    /// The value, and when it expires.
    pub fn entry(&self, key: &K, now: Time) -> Option<(&V, Time)> {
        self.entries.get(key).filter(|(_, end)| now < *end).map(|(value, end)| (value, *end))
    }

    pub fn get(&self, key: &K, now: Time) -> Option<&V> {
        self.entry(key, now).map(|(value, _)| value)
    }

    pub fn remove(&mut self, key: &K) {
        self.entries.remove(key);
    }

    pub fn insert(&mut self, key: K, value: V, expires_at: Time, now: Time) {
        if self.entries.len() >= SWEEP_FROM.max(2 * self.live_at_last_sweep) {
            self.entries.retain(|_, (_, end)| now < *end);
            self.live_at_last_sweep = self.entries.len();
        }
        self.entries.insert(key, (value, expires_at));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_has_expired_is_forgotten() {
        let mut map = Expiring::default();
        map.insert(-1, (), Time::NEVER, Time(0));
        for n in 0..100_000 {
            map.insert(n, (), Time(n + 10), Time(n));
            assert!(map.entries.len() <= SWEEP_FROM);
        }
        let is_live = |key| map.get(&key, Time(99_999)).is_some();
        assert_eq!([-1, 99_989, 99_990].map(is_live), [true, false, true]);
    }
}
