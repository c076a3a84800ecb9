//! The heads of each person's chains of decisions and inbox items, and their count of unread items.

use std::collections::hash_map::Entry;

use foldhash::HashMap;
use rusqlite::{CachedStatement, Connection, OptionalExtension, Row};
use semel_core::name::Person;
use semel_core::state::InboxSelection;

use super::bulk::{self, Table};
use crate::Result;

const SELECT: &str = "SELECT last_decision, last_inbox, unread, read_through FROM timelines WHERE tenant = ? AND recipient = ?";
const TABLE: Table = Table {
    name: "timelines",
    columns: 6,
    on_conflict: "ON CONFLICT DO UPDATE SET last_decision = excluded.last_decision,
        last_inbox = excluded.last_inbox, unread = excluded.unread, read_through = excluded.read_through",
};

#[derive(Clone, Copy, Debug, Default)]
pub struct Timeline {
    pub last_decision: Option<i64>,
    pub last_inbox: Option<i64>,
    pub unread: i64,
    pub read_through: i64,
}

impl Timeline {
    pub fn of(connection: &Connection, person: &Person) -> Result<Self> {
        Self::select(&mut connection.prepare_cached(SELECT)?, (person.tenant.as_str(), person.id.as_str()))
    }

    fn select(statement: &mut CachedStatement, person: (&str, &str)) -> Result<Self> {
        Ok(statement.query_row(person, |row| Self::read(row, 0)).optional()?.unwrap_or_default())
    }

    /// From the four columns that begin at `first`.
    fn read(row: &Row, first: usize) -> rusqlite::Result<Self> {
        Ok(Self {
            last_decision: row.get(first)?,
            last_inbox: row.get(first + 1)?,
            unread: row.get(first + 2)?,
            read_through: row.get(first + 3)?,
        })
    }
}

/// The timelines that one commit touches, each read and written once.
pub struct Timelines<'a> {
    connection: &'a Connection,
    select: CachedStatement<'a>,
    touched: HashMap<(&'a str, &'a str), Timeline>,
}

impl<'a> Timelines<'a> {
    pub fn new(connection: &'a Connection) -> Result<Self> {
        Ok(Self { connection, select: connection.prepare_cached(SELECT)?, touched: HashMap::default() })
    }

    /// Reads many at once, which is quicker than as each is asked for.
    pub fn load(&mut self, people: impl Iterator<Item = (&'a str, &'a str)>) -> Result<()> {
        let mut new = Vec::new();
        for person in people {
            if let Entry::Vacant(vacant) = self.touched.entry(person) {
                vacant.insert(Timeline::default());
                new.push(person);
            }
        }
        bulk::find_people(self.connection, (TABLE.name, "recipient"), &new, |row| {
            self.touched.insert(new[row.get::<_, u32>(0)? as usize], Timeline::read(row, 3)?);
            Ok(())
        })
    }

    pub fn of(&mut self, tenant: &'a str, recipient: &'a str) -> Result<&mut Timeline> {
        Ok(match self.touched.entry((tenant, recipient)) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(vacant) => vacant.insert(Timeline::select(&mut self.select, (tenant, recipient))?),
        })
    }

    pub fn mark_read(&mut self, person: &'a Person, selection: &InboxSelection) -> Result<()> {
        let (connection, tenant, recipient) = (self.connection, person.tenant.as_str(), person.id.as_str());
        let timeline = self.of(tenant, recipient)?;
        match selection {
            InboxSelection::All => {
                (timeline.read_through, timeline.unread) = (timeline.last_inbox.unwrap_or(0), 0)
            }
            InboxSelection::Only(ids) => {
                let mut update = connection.prepare_cached(
                    "UPDATE inbox SET read = 1 WHERE id = ? AND tenant = ? AND recipient = ? AND NOT read",
                )?;
                for id in ids.iter().filter(|id| id.0 > timeline.read_through) {
                    timeline.unread -= update.execute((id.0, tenant, recipient))? as i64;
                }
            }
        }
        Ok(())
    }

    /// Drops the heads whose rows have been pruned.
    pub fn forget_pruned(&mut self) -> Result<()> {
        let mut decision = self.connection.prepare_cached("SELECT 1 FROM decisions WHERE id = ?")?;
        let mut item = self.connection.prepare_cached("SELECT 1 FROM inbox WHERE id = ?")?;
        for timeline in self.touched.values_mut() {
            if !decision.exists([timeline.last_decision])? {
                timeline.last_decision = None;
            }
            if !item.exists([timeline.last_inbox])? {
                timeline.last_inbox = None;
            }
        }
        Ok(())
    }

    pub fn write(self) -> Result<()> {
        let (kept, empty): (Vec<_>, Vec<_>) = self
            .touched
            .into_iter()
            .partition(|(_, timeline)| timeline.last_decision.or(timeline.last_inbox).is_some());
        for (person, _) in empty {
            self.connection
                .prepare_cached("DELETE FROM timelines WHERE tenant = ? AND recipient = ?")?
                .execute(person)?;
        }
        bulk::insert(self.connection, TABLE, &kept, |values, ((tenant, recipient), timeline)| {
            let Timeline { last_decision, last_inbox, unread, read_through } = *timeline;
            values
                .lend(*tenant)?
                .lend(*recipient)?
                .push(last_decision)?
                .push(last_inbox)?
                .push(unread)?
                .push(read_through)?;
            Ok(())
        })
    }
}
