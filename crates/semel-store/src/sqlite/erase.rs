//! Removes every row that belongs to one person.

use std::collections::BTreeSet;

use rusqlite::Connection;
use semel_core::name::Person;

use super::read::{all, one};
use super::timeline::Timeline;
use crate::Result;

/// Gives the events that the person had to do with.
pub fn person(connection: &Connection, person: &Person) -> Result<BTreeSet<i64>> {
    const DELIVERIES: &str =
        "DELETE FROM deliveries WHERE tenant = ? AND recipient = ? RETURNING id, decision, event";
    const BLANK_EVENT: &str = "
        UPDATE events SET subject = NULL, dedup_key = NULL, data = NULL
        WHERE id = ?1 AND NOT pending AND NOT EXISTS (SELECT 1 FROM decisions WHERE event = ?1)";
    let who = (person.tenant.as_str(), person.id.as_str());
    let execute = |sql: &str, id: i64| connection.prepare_cached(sql)?.execute([id]);
    let timeline = Timeline::of(connection, person)?;

    for event in delete_chain(connection, "inbox", timeline.last_inbox)? {
        execute("DELETE FROM inbox_events WHERE id = ? AND decisions = 1", event)?;
    }
    let mut events = delete_chain(connection, "decisions", timeline.last_decision)?;
    // A decision that a delivery has kept past its retention lies beyond the end of the chain.
    for (id, decision, event) in all(connection, DELIVERIES, who, |row| row.try_into())? {
        execute("DELETE FROM envelopes WHERE delivery = ?", id)?;
        execute("DELETE FROM decisions WHERE id = ?", decision)?;
        events.insert(event);
    }
    for sql in [
        "DELETE FROM task_items WHERE task IN (SELECT id FROM tasks WHERE tenant = ? AND recipient = ?)",
        "DELETE FROM tasks WHERE tenant = ? AND recipient = ?",
        "DELETE FROM entries WHERE tenant = ? AND recipient = ?",
        "DELETE FROM members WHERE tenant = ? AND recipient = ?",
        "DELETE FROM timelines WHERE tenant = ? AND recipient = ?",
        "DELETE FROM recipients WHERE tenant = ? AND id = ?",
    ] {
        connection.prepare_cached(sql)?.execute(who)?;
    }
    for &event in &events {
        execute(BLANK_EVENT, event)?;
    }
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
