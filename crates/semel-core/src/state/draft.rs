//! The state as a command sees it.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Debug;
use std::sync::Arc;

use super::restraints::RestraintsByTenant;
use super::{Changes, Needs, Record, Snapshot};
use crate::model::{Delivery, Endpoints, Entry, EntryName, MemberRange, Recipient, Task, TaskItem};
use crate::rules::Rules;
use crate::template::FUEL_MAX;
use crate::value::{
    DecisionId, DeliveryId, IdSource, Key, Person, RecipientId, RecordKey, TaskId, Tenant, Time, Topic,
    Versioned, record,
};

/// Once templates have used so much in a commit, further costly ones wait for a later commit.
const COMMIT_FUEL_MAX: u64 = 2 * FUEL_MAX;

/// How a round of deciding ended. Unless it is `Ready`, the replies of that round mean nothing.
#[derive(Debug)]
#[must_use]
#[expect(clippy::large_enum_variant, reason = "there is one for each round, and it is taken apart at once")]
pub enum Round {
    Ready(Changes),
    /// Commands read what was not loaded. Load it, and apply them all again.
    Missing(Needs),
    /// This stored value cannot be read. Taking it for absent could send a duplicate.
    Damaged(String),
}

/// The snapshot with the changes so far laid over it. What was not loaded reads as absent, and is noted.
pub struct Draft<'a> {
    pub(crate) rules: &'a Rules,
    pub(crate) now: Time,
    pub(crate) ids: IdSource,
    pub(crate) changes: Changes,
    /// What costly templates have used in this commit.
    pub(crate) fuel: u64,
    pub(super) restraints: RestraintsByTenant,
    pub(super) endpoints: BTreeMap<Tenant, Arc<Endpoints>>,
    pub(super) snapshot: &'a Snapshot,
    pub(super) missing: Needs,
    damaged: Option<String>,
}

/// What the snapshot has under a name, else `None` with a note that it is missing.
macro_rules! loaded {
    ($draft:ident . $table:ident, $name:expr) => {{
        let found = $draft.snapshot.$table.get($name);
        if found.is_none() {
            $draft.missing.$table.insert(Clone::clone($name));
        }
        found
    }};
}

pub(super) use loaded;

/// A value from the changes, else as it was loaded.
macro_rules! look_up {
    ($draft:ident . $table:ident, $name:expr) => {
        $draft.changes.$table.get($name).or_else(|| loaded!($draft.$table, $name)).and_then(Option::as_ref)
    };
}

impl<'a> Draft<'a> {
    /// `entropy` is random bits from which ids and jitter derive. It stays the same for all rounds on one
    /// snapshot, so that a key made from a new id is asked for only once.
    pub fn new(rules: &'a Rules, snapshot: &'a Snapshot, entropy: u64) -> Self {
        let mut changes = Changes::default();
        changes.keys.reserve(snapshot.keys.len());
        // Most events have two keys. Growing on the way would copy every row once more.
        let events = if snapshot.deliveries.is_empty() && !snapshot.recipients.is_empty() {
            snapshot.keys.len() / 2
        } else {
            0
        };
        changes.events.reserve(events);
        changes.decisions.reserve(events);
        changes.traffic_samples.reserve(events);
        let ids = IdSource::new(snapshot.now, snapshot.last_id, entropy);
        Self {
            rules,
            now: snapshot.now,
            ids,
            changes,
            fuel: 0,
            restraints: RestraintsByTenant::new(),
            endpoints: BTreeMap::new(),
            snapshot,
            missing: Needs::default(),
            damaged: None,
        }
    }

    pub fn finish(mut self) -> Round {
        self.save_restraints();
        self.changes.last_id = self.ids.last();
        match self.damaged {
            Some(what) => Round::Damaged(what),
            None if self.missing.is_empty() => Round::Ready(self.changes),
            None => Round::Missing(self.missing),
        }
    }

    /// Runs `work` on the snapshot alone, and gives its changes back instead of keeping them.
    pub(crate) fn aside<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> (T, Changes) {
        let (kept, restraints) = (std::mem::take(&mut self.changes), std::mem::take(&mut self.restraints));
        let endpoints = std::mem::take(&mut self.endpoints);
        let result = work(self);
        (self.restraints, self.endpoints) = (restraints, endpoints);
        (result, std::mem::replace(&mut self.changes, kept))
    }

    pub(crate) fn is_out_of_fuel(&self) -> bool {
        self.fuel >= COMMIT_FUEL_MAX
    }

    pub(crate) fn note_damage(&mut self, what: impl Debug) {
        self.damaged = Some(format!("{what:02x?}"));
    }

    /// Whether something was read that is not loaded, so that this round will be run again.
    pub(crate) fn is_incomplete(&self) -> bool {
        !self.missing.is_empty()
    }

    pub(crate) fn get<T: Versioned>(&mut self, key: RecordKey<T>) -> Option<T> {
        self.get_with_expiry(key).map(|(value, _)| value)
    }

    pub(crate) fn get_with_expiry<T: Versioned>(&mut self, key: RecordKey<T>) -> Option<(T, Time)> {
        self.get_as_of(key, self.now)
    }

    /// Also gives a record that has expired since `at`, for work that a task has put off until now.
    pub(crate) fn get_as_of<T: Versioned>(&mut self, key: RecordKey<T>, at: Time) -> Option<(T, Time)> {
        let record = look_up!(self.keys, &key.raw()).filter(|record| at.min(self.now) < record.expires_at)?;
        let (value, expires_at) = (record::decode(&record.value), record.expires_at);
        if value.is_none() {
            self.note_damage(key);
        }
        Some((value?, expires_at))
    }

    /// Tells a record that is absent from one that the next round may bring.
    pub(crate) fn has_loaded<T>(&self, key: RecordKey<T>) -> bool {
        self.snapshot.keys.contains_key(&key.raw())
    }

    pub(crate) fn put<T: Versioned>(&mut self, key: RecordKey<T>, value: &T, expires_at: Time) {
        match record::encode(value) {
            Some(value) => {
                self.write(key.raw(), (self.now < expires_at).then_some(Record { expires_at, value }))
            }
            None => self.note_damage(key),
        }
    }

    /// Whether there is such a record. It is written only if this changes it.
    pub(crate) fn set_expiry(&mut self, key: Key, expires_at: Time) -> bool {
        let Some(record) = look_up!(self.keys, &key).filter(|record| self.now < record.expires_at) else {
            return false;
        };
        if record.expires_at != expires_at {
            let record = Record { expires_at, value: record.value.clone() };
            self.write(key, Some(record));
        }
        true
    }

    pub(crate) fn delete<T>(&mut self, key: RecordKey<T>) {
        self.write(key.raw(), None);
    }

    fn write(&mut self, key: Key, record: Option<Record>) {
        if !self.snapshot.keys.contains_key(&key) {
            self.missing.keys.insert(key);
        }
        self.changes.keys.insert(key, record);
    }

    pub(crate) fn recipient(&mut self, person: &Person) -> Option<Arc<Recipient>> {
        let stored = loaded!(self.recipients, person)?.as_ref();
        let record = self.changes.recipients.get(person).or(stored)?;
        Some(self.rules.renames.apply(Arc::clone(record)))
    }

    pub(crate) fn delivery(&mut self, id: DeliveryId) -> Option<Delivery> {
        self.changes.deliveries.get(&id).or_else(|| loaded!(self.deliveries, &id)?.as_ref()).cloned()
    }

    pub(crate) fn entry(&mut self, name: &EntryName) -> Option<Entry> {
        look_up!(self.entries, name).cloned()
    }

    pub(crate) fn task(&mut self, id: TaskId) -> Option<Task> {
        look_up!(self.tasks, &id).cloned()
    }

    pub(crate) fn task_items(&mut self, id: TaskId) -> Vec<TaskItem> {
        let stored = loaded!(self.task_items, &id).into_iter().flatten();
        let stored = stored.filter(|item| !self.changes.removed_items.contains(&(id, item.decision)));
        stored.chain(self.changes.task_items.iter().filter(|item| item.task == id)).cloned().collect()
    }

    pub(crate) fn remove_task_item(&mut self, id: TaskId, decision: DecisionId) {
        if self.changes.task_items.extract_if(.., |item| item.decision == decision).count() == 0 {
            self.changes.removed_items.insert((id, decision));
        }
    }

    pub(crate) fn end_task(&mut self, id: TaskId) {
        self.changes.tasks.insert(id, None);
        self.changes.task_items.retain(|item| item.task != id);
    }

    /// As they were loaded: changes of membership in this commit count as coming after it.
    pub(crate) fn members(&mut self, range: MemberRange) -> &'a [RecipientId] {
        loaded!(self.members, &range).map_or(&[], Vec::as_slice)
    }

    pub(crate) fn is_in_any(&mut self, tenant: &Tenant, topics: &BTreeSet<Topic>, id: &RecipientId) -> bool {
        topics.iter().any(|topic| self.members(MemberRange::at(tenant, topic, id)).first() == Some(id))
    }
}
