//! What one replay sends and another does not.

use std::collections::BTreeMap;

use super::replay::Notification;
use crate::value::Time;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Added,
    Removed,
}

/// Compares two replays that run in step, and holds only what may still find its match.
#[derive(Default)]
pub struct Difference {
    /// How many more of each the second replay has sent.
    surplus: BTreeMap<Notification, i64>,
}

impl Difference {
    pub fn compare(&mut self, first: Vec<Notification>, second: Vec<Notification>) {
        for (notifications, step) in [(first, -1), (second, 1)] {
            notifications.into_iter().for_each(|sent| *self.surplus.entry(sent).or_default() += step);
        }
    }

    /// Takes the changes before `now`, which both replays have reached.
    pub fn settle(&mut self, now: Time) -> impl Iterator<Item = (Change, Notification)> {
        let next =
            move || Some(self.surplus.first_entry().filter(|first| first.key().at < now)?.remove_entry());
        std::iter::from_fn(next).flat_map(|(notification, surplus)| {
            let change = if surplus > 0 { Change::Added } else { Change::Removed };
            std::iter::repeat_n((change, notification), surplus.unsigned_abs() as usize)
        })
    }
}
