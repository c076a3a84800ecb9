//! Load, decide, commit: what passes between the core and a store.
//!
//! A store fills a [`Snapshot`] with what the [`Needs`] name. Commands then run in order on one [`Draft`], each
//! seeing the writes of those before it, and the store commits the resulting [`Changes`], on the condition
//! that the snapshot still holds.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use foldhash::{HashMap, HashSet};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::decision::{Decision, InboxEntry};
use crate::delivery::{Delivery, Envelope};
use crate::event::StoredEvent;
use crate::id::{DeliveryId, IdSource, InboxId};
use crate::key::Key;
use crate::name::Person;
use crate::recipient::Recipient;
use crate::rules::Rules;
use crate::time::Time;

/// A change of state. It may be applied more than once, to fresh drafts, and only the last reply counts.
pub trait Command: Send + 'static {
    type Reply: Send + 'static;

    /// Names what [`apply`](Self::apply) will read, as far as that is known beforehand. Whatever it reads
    /// beyond this is loaded in a further round.
    fn needs(&self, needs: &mut Needs);

    fn apply(&self, draft: &mut Draft) -> Self::Reply;

    /// Roughly how many rows it writes, which bounds the size of a shared commit.
    fn weight(&self) -> usize {
        1
    }
}

/// What a store keeps under a key: ledger entries, windows and every other guard alike.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// The record is gone from this instant on.
    pub expires_at: Time,
    pub value: Vec<u8>,
}

#[derive(Clone, Debug, Default)]
pub struct Needs {
    pub keys: HashSet<Key>,
    pub recipients: HashSet<Person>,
    pub deliveries: BTreeSet<DeliveryId>,
}

impl Needs {
    pub fn is_empty(&self) -> bool {
        self.keys.is_empty() && self.recipients.is_empty() && self.deliveries.is_empty()
    }

    pub fn extend(&mut self, more: Self) {
        self.keys.extend(more.keys);
        self.recipients.extend(more.recipients);
        self.deliveries.extend(more.deliveries);
    }
}

/// All that was asked for, with `None` for what is absent or has expired.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Snapshot {
    /// The store's clock.
    pub now: Time,
    /// New ids lie above this.
    pub last_id: i64,
    pub keys: HashMap<Key, Option<Record>>,
    pub recipients: HashMap<Person, Option<Arc<Recipient>>>,
    pub deliveries: BTreeMap<DeliveryId, Option<Delivery>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum InboxSelection {
    All,
    Only(Vec<InboxId>),
}

/// What one commit writes. Every key, recipient and changed delivery in it was read first.
#[derive(Clone, Debug, Default)]
pub struct Changes {
    pub last_id: i64,
    /// `None` deletes.
    pub keys: HashMap<Key, Option<Record>>,
    pub recipients: BTreeMap<Person, Arc<Recipient>>,
    pub events: Vec<StoredEvent>,
    pub decisions: Vec<Decision>,
    pub inbox: Vec<InboxEntry>,
    /// Applies to the items that were there before this commit.
    pub inbox_read: Vec<(Person, InboxSelection)>,
    /// New and changed ones. The snapshot holds the changed ones as they were.
    pub deliveries: BTreeMap<DeliveryId, Delivery>,
    /// `None` deletes.
    pub envelopes: BTreeMap<DeliveryId, Option<Arc<Envelope>>>,
}

impl Changes {
    pub fn is_empty(&self) -> bool {
        self.keys.is_empty()
            && self.recipients.is_empty()
            && self.events.is_empty()
            && self.decisions.is_empty()
            && self.inbox.is_empty()
            && self.inbox_read.is_empty()
            && self.deliveries.is_empty()
            && self.envelopes.is_empty()
    }
}

/// How a round of deciding ended. Unless it is `Ready`, the replies of that round mean nothing.
#[derive(Debug)]
#[must_use]
pub enum Round {
    Ready(Changes),
    /// Commands read what was not loaded. Load it, and apply them all again.
    Missing(Needs),
    /// A stored value cannot be read. Taking it for absent could send a duplicate.
    Damaged(Key),
}

/// The snapshot with the changes so far laid over it.
pub struct Draft<'a> {
    pub(crate) rules: &'a Rules,
    pub(crate) now: Time,
    pub(crate) ids: IdSource,
    pub(crate) changes: Changes,
    snapshot: &'a Snapshot,
    missing: Needs,
    damaged: Option<Key>,
}

impl<'a> Draft<'a> {
    /// `entropy` is fresh random bits, from which ids and jitter derive.
    pub fn new(rules: &'a Rules, snapshot: &'a Snapshot, entropy: u64) -> Self {
        let mut changes = Changes::default();
        changes.keys.reserve(snapshot.keys.len());
        let ids = IdSource::new(snapshot.now, snapshot.last_id, entropy);
        Self { rules, now: snapshot.now, ids, changes, snapshot, missing: Needs::default(), damaged: None }
    }

    pub fn finish(mut self) -> Round {
        self.changes.last_id = self.ids.last();
        match self.damaged {
            Some(key) => Round::Damaged(key),
            None if self.missing.is_empty() => Round::Ready(self.changes),
            None => Round::Missing(self.missing),
        }
    }

    pub(crate) fn get<T: DeserializeOwned>(&mut self, key: Key) -> Option<T> {
        let Some(record) = self.changes.keys.get(&key).or_else(|| self.snapshot.keys.get(&key)) else {
            self.missing.keys.insert(key);
            return None;
        };
        let record = record.as_ref().filter(|record| self.now < record.expires_at)?;
        postcard::from_bytes(&record.value).map_err(|_| self.damaged = Some(key)).ok()
    }

    pub(crate) fn put<T: Serialize>(&mut self, key: Key, value: &T, expires_at: Time) {
        if !self.snapshot.keys.contains_key(&key) {
            self.missing.keys.insert(key);
        }
        match postcard::to_extend(value, Vec::with_capacity(48)) {
            Ok(value) => drop(
                self.changes
                    .keys
                    .insert(key, (self.now < expires_at).then_some(Record { expires_at, value })),
            ),
            Err(_) => self.damaged = Some(key),
        }
    }

    pub(crate) fn recipient(&mut self, person: &Person) -> Option<Arc<Recipient>> {
        let loaded = self.snapshot.recipients.get(person);
        if loaded.is_none() {
            self.missing.recipients.insert(person.clone());
        }
        self.changes.recipients.get(person).or(loaded?.as_ref()).cloned()
    }

    pub(crate) fn delivery(&mut self, id: DeliveryId) -> Option<Delivery> {
        if let Some(changed) = self.changes.deliveries.get(&id) {
            return Some(changed.clone());
        }
        let loaded = self.snapshot.deliveries.get(&id);
        if loaded.is_none() {
            self.missing.deliveries.insert(id);
        }
        loaded?.clone()
    }
}
