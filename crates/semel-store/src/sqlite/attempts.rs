//! The attempt log. A trigger removes it with its delivery.

use rusqlite::Connection;
use semel_core::model::{AttemptVerdict, LoggedAttempt, Response};
use semel_core::state::Changes;
use semel_core::value::{ChannelName, DeliveryId, Time, from_millis, millis};

use super::bulk::{self, BulkTable};
use super::rows;
use crate::{Page, Result};

/// A late success takes the place of the word that its lease had lapsed.
const ATTEMPTS: BulkTable = BulkTable {
    name: "attempts",
    columns: 9,
    on_conflict: "ON CONFLICT DO UPDATE SET (began_at, duration_ms, verdict, error, status, response) =
        (excluded.began_at, excluded.duration_ms, excluded.verdict, excluded.error, excluded.status, excluded.response)",
};

pub fn write(connection: &Connection, changes: &Changes) -> Result<()> {
    let attempts = Vec::from_iter(changes.attempts.values());
    bulk::insert(connection, ATTEMPTS, &attempts, |values, attempt| {
        values
            .push(attempt.delivery.row)?
            .push(attempt.number)?
            .lend(attempt.channel.as_str())?
            .push(attempt.began_at.0)?
            .push(attempt.took.map(millis))?
            .lend(attempt.verdict.as_str())?
            .lend(attempt.error.as_deref())?
            .push(attempt.response.status)?
            .lend(attempt.response.text.as_deref())?;
        Ok(())
    })?;
    for attempt in attempts {
        if let Some(number) = attempt.displaces_through() {
            let mut delete =
                connection.prepare_cached("DELETE FROM attempts WHERE delivery = ? AND number <= ?")?;
            delete.execute((attempt.delivery.row, number))?;
        }
    }
    Ok(())
}

pub fn read(connection: &Connection, delivery: DeliveryId, page: Page) -> Result<Vec<LoggedAttempt>> {
    const SELECT: &str =
        "SELECT * FROM attempts WHERE delivery = ? AND number < ? ORDER BY number DESC LIMIT ?";
    let mut select = connection.prepare_cached(SELECT)?;
    let found =
        select.query_map((delivery.row, page.after.unwrap_or(i64::MAX), page.limit as i64), |row| {
            Ok(LoggedAttempt {
                delivery,
                number: row.get(1)?,
                channel: ChannelName::trusted(rows::text(row, 2)?),
                began_at: Time(row.get(3)?),
                took: row.get::<_, Option<i64>>(4)?.map(from_millis),
                verdict: rows::parsed(row, 5, AttemptVerdict::parse)?,
                error: row.get(6)?,
                response: Response { status: row.get(7)?, text: row.get(8)? },
            })
        })?;
    Ok(found.collect::<Result<_, _>>()?)
}
