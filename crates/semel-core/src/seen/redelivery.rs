//! Knows a queue's message again when it has neither an id nor a position.
//!
//! Such a message is given a random id, which is kept under its body from before its commit until its
//! acknowledgement. A redelivery of that body gets the same id, and the ledger does the rest. Equal bodies close
//! together cannot be told from each other's redeliveries, so each of their deliveries is new.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::state::{Command, Draft, Needs};
use crate::value::{Key, KeyKind, RecordKey, SourceName, Tenant, Versioned};

/// How long after one message an equal body counts as close to it.
const CLOSE: Duration = Duration::from_mins(1);

/// Stored format.
#[derive(Clone, Copy, Serialize, Deserialize)]
enum Body {
    Unacknowledged {
        id: u128,
    },
    /// The next delivery may be another message, whatever the broker flags.
    Closed,
}

impl Versioned for Body {}

#[derive(Clone, Copy, Debug)]
pub struct Unnamed {
    key: RecordKey<Body>,
    /// The broker has handed it out before, though perhaps not to Semel.
    is_redelivered: bool,
    /// Its id, if it turns out to be new.
    random_id: u128,
}

impl Unnamed {
    pub fn new(scope: &SourceName, queue: &str, body: &[u8], is_redelivered: bool, random_id: u128) -> Self {
        let key = Key::of(KeyKind::Seen, &Tenant::none())
            .tag(b'q')
            .text(scope.as_str())
            .text(queue)
            .bytes(body)
            .finish();
        Self { key: key.holding(), is_redelivered, random_id }
    }
}

/// Gives each its id. It is safe to repeat.
pub struct NameDeliveries(pub Vec<Unnamed>);

impl Command for NameDeliveries {
    type Reply = Vec<u128>;

    fn needs(&self, needs: &mut Needs) {
        needs.keys.extend(self.0.iter().map(|delivery| delivery.key.raw()));
    }

    fn apply(&self, draft: &mut Draft) -> Vec<u128> {
        let mut earlier = foldhash::HashSet::default();
        let name = |&Unnamed { key, is_redelivered, random_id }: &Unnamed| {
            let is_first = earlier.insert(key.raw());
            let (body, kept) = match draft.get(key) {
                Some(Body::Unacknowledged { id }) if id == random_id || (is_redelivered && is_first) => {
                    return id;
                }
                Some(_) => (Body::Closed, CLOSE),
                None => (Body::Unacknowledged { id: random_id }, draft.rules.retention.ids),
            };
            draft.put(key, &body, draft.now + kept);
            random_id
        };
        self.0.iter().map(name).collect()
    }
}

/// The broker has confirmed that it has their acknowledgements.
pub struct AcknowledgeUnnamed(pub Vec<Unnamed>);

impl Command for AcknowledgeUnnamed {
    type Reply = ();

    fn needs(&self, needs: &mut Needs) {
        needs.keys.extend(self.0.iter().map(|delivery| delivery.key.raw()));
    }

    fn apply(&self, draft: &mut Draft) {
        self.0.iter().for_each(|delivery| draft.put(delivery.key, &Body::Closed, draft.now + CLOSE));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Rules;
    use crate::state::Snapshot;
    use crate::value::Time;

    fn delivery(is_redelivered: bool, random_id: u128) -> Unnamed {
        Unnamed::new(&SourceName::trusted("bus"), "orders", b"{}", is_redelivered, random_id)
    }

    /// Runs `steps` on a store that knows no body.
    fn on_an_empty_store(steps: impl FnOnce(&mut Draft)) {
        let (rules, mut snapshot) = (Rules::default(), Snapshot::default());
        snapshot.keys.insert(delivery(false, 0).key.raw(), None);
        steps(&mut Draft::new(&rules, &snapshot, 0));
    }

    fn ids(draft: &mut Draft, second: i64, deliveries: &[(bool, u128)]) -> Vec<u128> {
        draft.now = Time(second * 1000);
        NameDeliveries(deliveries.iter().map(|&(flag, id)| delivery(flag, id)).collect()).apply(draft)
    }

    #[test]
    fn a_redelivery_has_the_first_id_until_it_is_acknowledged() {
        on_an_empty_store(|draft| {
            assert_eq!([ids(draft, 0, &[(false, 1)]), ids(draft, 1, &[(false, 1)])], [[1], [1]]);
            assert_eq!([ids(draft, 5, &[(true, 2)]), ids(draft, 86_400, &[(true, 3)])], [[1], [1]]);
            AcknowledgeUnnamed(vec![delivery(true, 3)]).apply(draft);
            assert_eq!(ids(draft, 86_401, &[(true, 4)]), [4]);
            assert_eq!([ids(draft, 90_000, &[(false, 5)]), ids(draft, 90_001, &[(true, 6)])], [[5], [5]]);
        });
    }

    #[test]
    fn equal_bodies_close_together_are_never_merged() {
        on_an_empty_store(|draft| {
            assert_eq!(ids(draft, 0, &[(false, 1), (false, 2)]), [1, 2]);
            assert_eq!([ids(draft, 1, &[(false, 3)]), ids(draft, 2, &[(true, 4)])], [[3], [4]]);
        });
        on_an_empty_store(|draft| {
            assert_eq!(ids(draft, 0, &[(false, 1)]), [1]);
            assert_eq!(ids(draft, 1, &[(true, 2), (true, 3)]), [1, 3]);
        });
    }
}
