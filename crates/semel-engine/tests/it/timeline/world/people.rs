//! People's records, and what they can read of their own.

use semel_core::model::Decision;
use semel_core::people::{RecipientChange, SaveRecipient};
use semel_core::value::{Person, RecipientId, Tenant};
use semel_store::{DecisionsOf, InboxItem, Page};
use serde_json::Value;

use super::World;

pub fn person(id: &str) -> Person {
    Person { tenant: Tenant::default(), id: RecipientId::trusted(id) }
}

impl World {
    pub fn save(&mut self, id: &str, patch: Value) {
        self.execute(SaveRecipient { person: person(id), change: RecipientChange::Patch(patch) }).unwrap();
    }

    /// Oldest first.
    pub fn history(&self, id: &str) -> Vec<Decision> {
        let found = self
            .read(async |store| store.decisions(&DecisionsOf::Person(person(id)), Page::first(100)).await);
        found.into_iter().rev().map(|explanation| explanation.decision).collect()
    }

    /// Oldest first.
    pub fn inbox(&self, id: &str) -> Vec<InboxItem> {
        self.read(async |store| store.inbox(&person(id), Page::first(100)).await)
            .items
            .into_iter()
            .rev()
            .collect()
    }

    /// For each digest in the inbox, the `data.n` of its events.
    pub fn digests(&self, id: &str) -> Vec<Vec<u64>> {
        let numbers = |item: InboxItem| {
            let data: Value = serde_json::from_str(&item.data?).unwrap();
            let events = data["events"].as_array()?;
            assert_eq!(data["count"], events.len());
            Some(events.iter().map(|event| event["data"]["n"].as_u64().unwrap()).collect())
        };
        self.inbox(id).into_iter().filter_map(numbers).collect()
    }
}
