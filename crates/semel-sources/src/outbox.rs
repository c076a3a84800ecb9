//! Relays the rows that `semel.emit` queued in the user's own PostgreSQL.
//!
//! There is no cursor, which would pass over a transaction that commits late. The oldest rows are deleted in a
//! transaction that commits only once Semel has their events, and a row that comes again is known by its id.

use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use semel_connect::settings::{self, Setting, Table};
use semel_core::intake::{EVENT_BYTES_MAX, Refusal};
use semel_core::source::{Found, Item, ItemParser, Notes};
use semel_core::value::{FOREVER, Node};
use semel_store::postgres::PostgresUrl;
use sqlx::Row;
use sqlx::postgres::PgRow;
use tokio::time::{Instant, sleep};
use tokio_util::sync::CancellationToken;

use super::{Common, Kind, Source, SourceHandle};
use crate::user_database::{DatabaseError, UserDatabase};

pub(super) const KIND: Kind = Kind { name: "outbox", settings: &["url", "every", "keep_ids"], build };

const DEFAULT_EVERY: Duration = Duration::from_millis(200);
const PAUSE_AFTER_FAILURE: Duration = Duration::from_secs(1);
const PRUNE_EVERY: Duration = Duration::from_secs(60);
const PRUNE_STEP: i64 = 5000;
const ROW_ID: &str = "row";

/// Another node waits for the rows rather than skip them, which keeps their order. If this one stalls, the server
/// ends its transaction. Events are read as bytes, since a SQL_ASCII database may hold one that is not UTF-8, and
/// would then refuse every batch.
const TAKE_OLDEST: &str = "
    BEGIN ISOLATION LEVEL READ COMMITTED;
    SET LOCAL lock_timeout = '5s';
    SET LOCAL idle_in_transaction_session_timeout = '20s';
    SET LOCAL bytea_output = 'hex';
    WITH oldest AS (
        SELECT position, sum(bytes) OVER (ORDER BY position) - bytes AS bytes_before
        FROM semel.outbox ORDER BY position LIMIT 1000
    ), taken AS (
        DELETE FROM semel.outbox
        WHERE position = ANY (ARRAY(SELECT position FROM oldest WHERE bytes_before < 4 * 1024 * 1024))
        RETURNING position, id, event
    )
    SELECT id::text, convert_to(event::text, CASE getdatabaseencoding() WHEN 'SQL_ASCII' THEN 'SQL_ASCII' ELSE 'UTF8' END)
    FROM taken ORDER BY position";

struct Outbox {
    url: PostgresUrl,
    every: Duration,
    /// How long `semel.first_time` remembers. `retention.ids` if not set.
    keep_ids: Option<Duration>,
}

fn build(table: &Table, _: &Common) -> settings::Result<Arc<dyn Source>> {
    Ok(Arc::new(Outbox {
        url: table.require("url")?.parse(PostgresUrl::parse)?,
        every: table.optional("every", Setting::duration)?.unwrap_or(DEFAULT_EVERY),
        keep_ids: table.optional("keep_ids", Setting::duration_or_forever)?,
    }))
}

impl ItemParser for Outbox {
    fn read<'a>(&self, notes: &Notes, event: Node<'a>) -> Result<Found<'a>, String> {
        if event.text.len() > EVENT_BYTES_MAX {
            return Err(Refusal::EVENT_TOO_LARGE.to_string());
        }
        let has_identity = event.present("id").is_some();
        let row_id = notes.get(ROW_ID).filter(|_| !has_identity);
        Ok(Found::event(event).with("id", row_id.map(String::as_str)))
    }
}

#[async_trait]
impl Source for Outbox {
    async fn run(&self, handle: &SourceHandle, stop: &CancellationToken) {
        let relay = async {
            while let Err(failure) = self.relay(handle, stop).await {
                handle.failed(format_args!("{}: {failure}", self.url));
                if stop.run_until_cancelled(sleep(PAUSE_AFTER_FAILURE)).await.is_none() {
                    break;
                }
            }
        };
        tokio::join!(relay, stop.run_until_cancelled(self.keep_pruning(handle)));
    }
}

impl Outbox {
    /// Relays over one connection, until `stop`.
    async fn relay(&self, handle: &SourceHandle, stop: &CancellationToken) -> anyhow::Result<()> {
        let Some(connected) = stop.run_until_cancelled(UserDatabase::connect(&self.url)).await else {
            return Ok(());
        };
        let mut database = connected?;
        while let Some(taken) = stop.run_until_cancelled(database.run(TAKE_OLDEST)).await {
            let rows = match taken {
                Err(DatabaseError::Locked) => Vec::new(),
                rows => rows?,
            };
            let items = rows.iter().map(item).collect::<Result<Vec<_>, _>>()?;
            if !items.is_empty() {
                handle.take(items).await?;
            }
            database.run("COMMIT").await?;
            handle.succeeded();
            if rows.is_empty() {
                stop.run_until_cancelled(sleep(self.every)).await;
            }
        }
        Ok(())
    }

    /// Apart from the relay, which goes on whether or not its role may prune.
    async fn keep_pruning(&self, handle: &SourceHandle) {
        let keep = self.keep_ids.unwrap_or(handle.engine().setup().rules.retention.ids);
        if keep == FOREVER {
            return;
        }
        let mut has_warned = false;
        loop {
            let started = Instant::now();
            match self.prune(keep).await {
                Ok(()) => has_warned = false,
                Err(error) if !has_warned => {
                    tracing::warn!(source = handle.rule().name.as_str(), %error, "cannot prune semel.inbox");
                    has_warned = true;
                }
                Err(_) => {}
            }
            tokio::time::sleep_until(started + keep.clamp(PAUSE_AFTER_FAILURE, PRUNE_EVERY)).await;
        }
    }

    async fn prune(&self, keep: Duration) -> Result<(), DatabaseError> {
        let mut database = UserDatabase::connect(&self.url).await?;
        let step = format!("SELECT semel.prune(make_interval(secs => {}), {PRUNE_STEP})", keep.as_secs_f64());
        loop {
            let forgotten = database.run(&step).await?.first().map(|row| row.try_get(0)).transpose()?;
            if forgotten != Some(PRUNE_STEP) {
                return Ok(());
            }
        }
    }
}

fn item(row: &PgRow) -> Result<Item, DatabaseError> {
    let (id, body) = (row.try_get(0)?, row.try_get(1)?);
    Ok(Item { notes: Notes::from([(ROW_ID.into(), id)]), body })
}
