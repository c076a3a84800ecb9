//! Removes every row that belongs to one person.

use std::collections::BTreeSet;

use rusqlite::Connection;
use semel_core::value::Person;

use super::read::{all, one};
use super::tasks;
use super::timeline::Timeline;
use crate::Result;

/// Gives the events that the person had to do with.
pub fn person(connection: &Connection, person: &Person, timeline: Timeline) -> Result<BTreeSet<i64>> {
    const DELIVERIES: &str = "DELETE FROM deliveries WHERE tenant = ? AND recipient = ? RETURNING id, event";
    const CUT_OFF_DECISIONS: &str = "
        DELETE FROM decisions WHERE id < (SELECT last_pruned_decision FROM meta) AND tenant = ? AND recipient = ?
        RETURNING event";
    const TASKS: &str = "SELECT id FROM tasks WHERE tenant = ? AND recipient = ?";
    const BLANK_EVENT: &str = "
        UPDATE events SET subject = NULL, dedup_key = NULL, data = NULL
        WHERE id = ?1 AND NOT pending AND NOT EXISTS (SELECT 1 FROM decisions WHERE event = ?1)";
    let who = (person.tenant.as_str(), person.id.as_str());
    let execute = |sql: &str, id: i64| connection.prepare_cached(sql)?.execute([id]);

    for event in delete_chain(connection, "inbox", timeline.last_inbox)? {
        execute("UPDATE inbox_events SET decisions = decisions - 1 WHERE id = ?", event)?;
        execute("DELETE FROM inbox_events WHERE id = ? AND decisions < 1", event)?;
    }
    let mut events = delete_chain(connection, "decisions", timeline.last_decision)?;
    // A decision that is kept past its retention, for anybody's delivery, may lie beyond the end of the chain.
    events.extend(all(connection, CUT_OFF_DECISIONS, who, |row| row.get::<_, i64>(0))?);
    for (id, event) in all(connection, DELIVERIES, who, |row| row.try_into())? {
        execute("DELETE FROM envelopes WHERE delivery = ?", id)?;
        events.insert(event);
    }
    let mut freed_events = Vec::new();
    for id in all(connection, TASKS, who, |row| row.get(0))? {
        freed_events.extend(tasks::end(connection, id)?);
    }
    for sql in [
        "DELETE FROM entries WHERE tenant = ? AND recipient = ?",
        "DELETE FROM members WHERE tenant = ? AND recipient = ?",
        "DELETE FROM recipients WHERE tenant = ? AND id = ?",
    ] {
        connection.prepare_cached(sql)?.execute(who)?;
    }
    for &event in &events {
        execute(BLANK_EVENT, event)?;
    }
    events.extend(freed_events);
    Ok(events)
}

/// Gives the events of the deleted rows.
fn delete_chain(connection: &Connection, table: &str, mut next: Option<i64>) -> Result<BTreeSet<i64>> {
    let sql = format!("DELETE FROM {table} WHERE id = ? RETURNING event, previous");
    let mut events = BTreeSet::new();
    while let Some((event, previous)) = one(connection, &sql, [next], |row| row.try_into())? {
        events.insert(event);
        next = previous;
    }
    Ok(events)
}
