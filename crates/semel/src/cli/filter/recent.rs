//! The keys that this run has met.

use std::time::{Duration, Instant};

use semel_core::value::{Key, Time};

pub struct RecentKeys {
    window: Duration,
    renews: bool,
    began: Instant,
    /// The end of each key's window, counted from `began`.
    ends: foldhash::HashMap<Key, Time>,
    /// The number of keys at which the expired ones are next dropped, so that a stream can run for ever.
    sweep_at: usize,
}

impl RecentKeys {
    pub fn new(window: Duration, renews: bool) -> Self {
        Self { window, renews, began: Instant::now(), ends: Default::default(), sweep_at: 0 }
    }

    /// Tells which keys are new, and notes them.
    pub fn see(&mut self, keys: &[Key]) -> Vec<bool> {
        self.see_at(Time::EPOCH + self.began.elapsed(), keys)
    }

    fn see_at(&mut self, now: Time, keys: &[Key]) -> Vec<bool> {
        let until = now + self.window;
        if self.ends.len() >= self.sweep_at && now >= Time::EPOCH + self.window {
            self.ends.retain(|_, end| now < *end);
            self.sweep_at = 2 * self.ends.len();
        }
        let see = |key: &Key| {
            let end = self.ends.entry(*key).or_insert(Time::EPOCH);
            let is_new = *end <= now;
            if is_new || self.renews {
                *end = until;
            }
            is_new
        };
        keys.iter().map(see).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_window_is_renewed_or_fixed_and_expired_keys_are_dropped() {
        for (renews, is_new_again) in [(true, false), (false, true)] {
            let mut recent = RecentKeys::new(Duration::from_mins(10), renews);
            let (a, b) = (Key([1; 16]), Key([2; 16]));
            assert_eq!(recent.see_at(Time::EPOCH, &[a, b, a]), [true, true, false]);
            assert_eq!(recent.see_at(Time(360_000), &[a]), [false]);
            assert_eq!((recent.see_at(Time(720_000), &[a]), recent.ends.len()), (vec![is_new_again], 1));
        }
    }
}
