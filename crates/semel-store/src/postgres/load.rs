//! Fills a snapshot, and remembers the version of all that went into it.

use std::collections::{BTreeMap, BTreeSet};

use foldhash::{HashMap, HashSet};
use semel_core::model::{EntryKind, EntryName, MemberRange};
use semel_core::state::{Needs, Record, Snapshot};
use semel_core::value::{EventId, Key, Person, TaskId, Time};
use sqlx::postgres::PgRow;

use super::schema::FORMAT;
use super::wire::{Columns, Rows, Value, values};
use super::{guard, rows};
use crate::Result;

/// The version of what is absent.
pub const UNWRITTEN: i64 = 0;

pub const LOAD: &str = "SELECT * FROM semel_store.load($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)";
pub const LOCK: &str = "SELECT semel_store.lock($1, $2, $3, $4)";

/// [`Needs`] as the database takes them.
pub struct Wanted {
    /// With the guards.
    keys: Vec<Key>,
    key_rows: Rows,
    people: Rows,
    deliveries: Rows,
    entries: Rows,
    /// With those whose items are wanted, for their versions.
    tasks: Rows,
    task_items: Rows,
    ranges: Rows,
    events: Rows,
    traces: Rows,
    subjects: Rows,
}

impl Wanted {
    pub fn new(needs: &Needs) -> Self {
        let keys: Vec<Key> = needs.keys.iter().copied().chain(guard::needed(needs)).collect();
        Self {
            key_rows: keys.iter().map(|&key| values![key]).collect(),
            keys,
            people: rows::write_people(&needs.recipients),
            deliveries: needs.deliveries.iter().map(|id| values![id.row]).collect(),
            entries: (needs
                .entries
                .iter()
                .cloned()
                .chain(needs.restraints.iter().map(EntryName::restraints)))
            .map(|name| values![guard::of_entry(&name)])
            .collect(),
            events: needs.events.iter().map(|id| values![id.0]).collect(),
            traces: needs.traces.iter().map(|it| values![it.event.0, it.from.0, it.limit]).collect(),
            subjects: rows::write_subject_ranges(&needs.subjects),
            tasks: needs.tasks.union(&needs.task_items).map(|id| values![id.0]).collect(),
            task_items: needs.task_items.iter().map(|id| values![id.0]).collect(),
            ranges: needs.members.iter().map(rows::write_range).collect(),
        }
    }

    pub fn weight(&self) -> usize {
        [&self.key_rows, &self.people, &self.deliveries, &self.entries, &self.tasks]
            .map(Rows::weight)
            .iter()
            .sum()
    }

    pub fn for_load(&self) -> [Value<'_>; 11] {
        values![
            FORMAT,
            &self.key_rows,
            &self.people,
            &self.deliveries,
            &self.entries,
            &self.tasks,
            &self.task_items,
            &self.ranges,
            &self.events,
            &self.traces,
            &self.subjects
        ]
    }

    pub fn for_lock(&self) -> [Value<'_>; 4] {
        values![FORMAT, &self.key_rows, &self.deliveries, &self.tasks]
    }
}

/// What a commit is conditional on.
#[derive(Default)]
pub struct Loaded {
    pub rounds: u32,
    /// The time of the first round.
    pub at: Time,
    pub has_synchronous_standby: bool,
    /// The versions of keys and guards.
    pub keys: HashMap<Key, i64>,
    /// The versions of deliveries, by row.
    pub deliveries: BTreeMap<i64, i64>,
    /// The versions of tasks, which stand for their items too.
    pub tasks: BTreeMap<TaskId, i64>,
}

impl Loaded {
    /// Takes in the answer to [`LOAD`]. What was loaded before keeps its first version, since some of the
    /// snapshot may still rest on that.
    pub fn add(
        &mut self,
        needs: &Needs,
        wanted: &Wanted,
        answer: &[PgRow],
        snapshot: &mut Snapshot,
    ) -> Result<()> {
        let mut answer = Columns::of_only(answer)?;
        let now = answer.required()?;
        if self.rounds == 0 {
            (self.at, snapshot.now) = (now, now);
        }
        self.rounds += 1;
        let key_horizon = self.at.min(answer.required()?);
        self.has_synchronous_standby |= answer.required::<bool>()?;

        snapshot.keys.extend(needs.keys.iter().map(|&key| (key, None)));
        self.keys.reserve(wanted.keys.len());
        answer.rows(|row| {
            let (key, version, _replaced): (Key, i64, i64) =
                (row.required()?, row.required()?, row.required()?);
            self.keys.entry(key).or_insert(version);
            let expires_at = row.required()?;
            if let Some(value) = row.optional::<Vec<u8>>()?.filter(|_| key_horizon < expires_at) {
                snapshot.keys.insert(key, Some(Record { expires_at, value }));
            }
            Ok(())
        })?;
        for &key in &wanted.keys {
            self.keys.entry(key).or_insert(UNWRITTEN);
        }

        snapshot.recipients.extend(needs.recipients.iter().map(|person| (person.clone(), None)));
        for (person, recipient) in answer.rows(rows::read_recipient)? {
            snapshot.recipients.insert(person, Some(recipient));
        }

        snapshot.deliveries.extend(needs.deliveries.iter().map(|&id| (id, None)));
        for (delivery, version) in answer.rows(rows::read_delivery_and_version)? {
            self.deliveries.entry(delivery.id.row).or_insert(version);
            // It may have been asked for under another nonce.
            if needs.deliveries.contains(&delivery.id) {
                snapshot.deliveries.insert(delivery.id, Some(delivery));
            }
        }
        for id in &needs.deliveries {
            self.deliveries.entry(id.row).or_insert(UNWRITTEN);
        }

        snapshot.entries.extend(needs.entries.iter().map(|name| (name.clone(), None)));
        snapshot.restraints.extend(needs.restraints.iter().map(|tenant| (tenant.clone(), None)));
        for entry in answer.rows(rows::read_entry)? {
            if entry.name.kind == EntryKind::Restraints && needs.restraints.contains(&entry.name.tenant) {
                snapshot.restraints.insert(entry.name.tenant.clone(), Some(entry.clone()));
            }
            if needs.entries.contains(&entry.name) {
                snapshot.entries.insert(entry.name.clone(), Some(entry));
            }
        }
        self.add_tasks(needs, &mut answer, snapshot)?;
        snapshot.members.extend(by_range(&needs.members, &mut answer, |row| row.required())?);
        snapshot.events.extend(needs.events.iter().map(|&id| (id, None)));
        snapshot
            .events
            .extend(answer.rows(rows::read_event)?.into_iter().map(|stored| (stored.id, Some(stored))));
        snapshot.traces.extend(by_range(&needs.traces, &mut answer, rows::read_trace)?);
        snapshot.subjects.extend(by_range(&needs.subjects, &mut answer, |row| row.required().map(EventId))?);
        Ok(())
    }

    /// The loaded ranges of members that hold somebody among `people` who has lately been erased. Only an
    /// erasure renews a person's guard and leaves no record.
    pub fn ranges_with_erased(&self, people: &HashSet<Person>, snapshot: &Snapshot) -> BTreeSet<MemberRange> {
        let is_erased = |person: &&Person| {
            matches!(snapshot.recipients.get(*person), Some(None))
                && self.keys.get(&guard::of_recipient(person)).is_some_and(|version| *version != UNWRITTEN)
        };
        let erased: HashSet<_> = people.iter().filter(is_erased).map(|it| (&it.tenant, &it.id)).collect();
        let holding = (snapshot.members.iter())
            .filter(|(range, members)| members.iter().any(|id| erased.contains(&(&range.tenant, id))));
        holding.map(|(range, _)| range.clone()).collect()
    }

    fn add_tasks(&mut self, needs: &Needs, answer: &mut Columns, snapshot: &mut Snapshot) -> Result<()> {
        snapshot.tasks.extend(needs.tasks.iter().map(|&id| (id, None)));
        for (task, version) in answer.rows(rows::read_task_and_version)? {
            self.tasks.entry(task.id).or_insert(version);
            // A new task with the id of a loaded one would pass for a change to it.
            snapshot.last_id = snapshot.last_id.max(task.id.0);
            if needs.tasks.contains(&task.id) {
                snapshot.tasks.insert(task.id, Some(task));
            }
        }
        for &id in needs.tasks.union(&needs.task_items) {
            self.tasks.entry(id).or_insert(UNWRITTEN);
        }

        snapshot.task_items.extend(needs.task_items.iter().map(|&id| (id, Vec::new())));
        for item in answer.rows(rows::read_task_item)? {
            snapshot.task_items.entry(item.task).or_default().push(item);
        }
        Ok(())
    }
}

/// Sorts rows, each of which begins with a position among `ranges`, under those.
fn by_range<R: Clone, T>(
    ranges: &BTreeSet<R>,
    answer: &mut Columns,
    read: fn(&mut Columns) -> Result<T>,
) -> Result<Vec<(R, Vec<T>)>> {
    let mut by_position = BTreeMap::<i64, Vec<T>>::new();
    answer.rows(|row| {
        by_position.entry(row.required()?).or_default().push(read(row)?);
        Ok(())
    })?;
    Ok(ranges
        .iter()
        .zip(1..)
        .map(|(range, at)| (range.clone(), by_position.remove(&at).unwrap_or_default()))
        .collect())
}
