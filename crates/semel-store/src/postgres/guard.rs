//! Guards: keys that stand for rows of other tables, present or absent, singly or as a whole set.
//!
//! A load notes a guard's version along with the rows, and a commit that changes any of them renews it. So one
//! statement locks and checks keys and guarded rows alike, in one order. To make another kind of row conditional,
//! give it a guard here, and name it in [`needed`] and [`changed`].

use semel_core::model::EntryName;
use semel_core::state::{Changes, Needs, Snapshot};
use semel_core::value::{EventId, Key, Person};

/// The guards of all that `needs` names.
pub fn needed(needs: &Needs) -> impl Iterator<Item = Key> {
    let events = needs.events.iter().chain(needs.traces.iter().map(|range| &range.event)).map(of_event);
    needs.recipients.iter().map(of_recipient).chain(needs.entries.iter().map(of_entry)).chain(events)
}

/// The guards of all that `changes` writes.
pub fn changed(snapshot: &Snapshot, changes: &Changes) -> impl Iterator<Item = Key> {
    let people = changes.recipients.keys().chain(&changes.erased);
    let decided = changes.decisions.iter().map(|decision| &decision.event).chain(changes.progress.keys());
    let events = decided.chain(changes.amended.keys()).filter(|id| snapshot.events.contains_key(id));
    people.map(of_recipient).chain(changes.entries.keys().map(of_entry)).chain(events.map(of_event))
}

/// It stands for the event's row and the set of its decisions.
fn of_event(event: &EventId) -> Key {
    guard(&["event", &event.to_string()])
}

pub fn of_entry(entry: &EntryName) -> Key {
    guard(&["entry", entry.tenant.as_str(), entry.kind.as_str(), &entry.name])
}

pub fn of_recipient(person: &Person) -> Key {
    guard(&["recipient", person.tenant.as_str(), person.id.as_str()])
}

/// All nodes must agree on this recipe. Only a last part may hold a NUL, and none of the core's keys begins with one.
fn guard(parts: &[&str]) -> Key {
    let mut hasher = blake3::Hasher::new();
    for part in parts {
        hasher.update(&[0]).update(part.as_bytes());
    }
    let hash = hasher.finalize();
    Key(std::array::from_fn(|index| hash.as_bytes()[index]))
}

#[cfg(test)]
mod tests {
    use semel_core::model::EntryKind;
    use semel_core::value::{RecipientId, Tenant};

    use super::*;

    /// An entry is found by its guard, so a change here would lose every API key.
    #[test]
    fn guards_keep_their_recipes() {
        let tenant = Tenant::trusted("acme");
        let entry = EntryName { tenant: tenant.clone(), kind: EntryKind::ApiKey, name: "k".into() };
        assert_eq!(of_entry(&entry).0, blake3::hash(b"\0entry\0acme\0api_key\0k").as_bytes()[..16]);
        let person = Person { tenant, id: RecipientId::trusted("ada") };
        assert_eq!(of_recipient(&person).0, blake3::hash(b"\0recipient\0acme\0ada").as_bytes()[..16]);
    }
}
