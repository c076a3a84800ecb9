//! Brings the schema `semel_store` to the present format.

use super::connection::{Connection, Statement};
use super::failure::Failure;
use super::limits::{CONNECT_MAX, LOCK_WAIT_MAX, MIGRATION_MAX, STATEMENT_MAX};
use super::pool::Pool;
use super::wire::Columns;
use crate::{Result, StoreError};

/// Format `n` is the result of the first `n` of these.
const MIGRATIONS: [&str; 1] = [include_str!("migrations/1.sql")];
pub const FORMAT: i64 = MIGRATIONS.len() as i64;

/// Installed anew after every migration, so a change to one takes a new format. They let a load or a commit be
/// one statement, and keep their plans on the server even behind a pooler.
const FUNCTIONS: [&str; 7] = [
    include_str!("functions/common.sql"),
    include_str!("functions/load.sql"),
    include_str!("functions/commit.sql"),
    include_str!("functions/due.sql"),
    include_str!("functions/tasks.sql"),
    include_str!("functions/erase.sql"),
    include_str!("functions/prune.sql"),
];

/// One plan serves many calls. It may be made while a table is empty, and should go by index all the same.
const PLANNER_SETTINGS: &str = "
    SET plan_cache_mode = force_generic_plan SET jit = off SET enable_seqscan = off SET enable_bitmapscan = off
    SET enable_hashjoin = off SET enable_mergejoin = off SET enable_material = off SET enable_memoize = off";

const SELECT_FORMAT: &str =
    "SELECT ROW(semel_format, current_setting('transaction_read_only')::boolean) FROM semel_store.meta";
const TRIES_MAX: u32 = 4;

fn check_format(found: i64) -> Result<i64> {
    if found > FORMAT { Err(StoreError::Newer { found, known: FORMAT }) } else { Ok(found) }
}

/// Succeeds if this program could write to the store.
pub async fn check(pool: &Pool) -> Result<()> {
    let rows = pool.run(Statement { sql: SELECT_FORMAT, values: &[], patience: CONNECT_MAX }).await?;
    let mut columns = Columns::of_only(&rows)?;
    check_format(columns.required()?)?;
    if columns.required()? { Err(StoreError::Unavailable("the server is read-only".into())) } else { Ok(()) }
}

/// After a newer program's migration, a statement may be refused in any of several ways.
pub async fn explain(pool: &Pool, failure: Failure) -> StoreError {
    let error = failure.into();
    if matches!(error, StoreError::Refused(_))
        && let Err(newer @ StoreError::Newer { .. }) = check(pool).await
    {
        return newer;
    }
    error
}

pub async fn prepare(pool: &Pool) -> Result<()> {
    let mut tries = 1;
    loop {
        match migrate(pool).await {
            // Of the nodes that create the schema at once, one succeeds. The others then find that it exists.
            Err(Failure::Conflict(_) | Failure::Undone(StoreError::Refused(_))) if tries < TRIES_MAX => {
                tries += 1
            }
            outcome => return Ok(outcome?),
        }
    }
}

async fn migrate(pool: &Pool) -> Result<(), Failure> {
    let mut connection = pool.lease().await?;
    connection.begin(STATEMENT_MAX).await?;
    check_settings(&mut connection).await?;
    let mut script = String::new();
    let found = match format_of(&mut connection).await? {
        None => {
            script += "CREATE SCHEMA semel_store;";
            0
        }
        Some(found @ (0 | FORMAT)) => found,
        // Waits for the commits under way and for another node's migration, and holds off all later ones.
        Some(_) => {
            connection.script("LOCK TABLE semel_store.meta".into(), MIGRATION_MAX).await?;
            format_of(&mut connection).await?.unwrap_or(0)
        }
    };
    if found < FORMAT {
        let settings = format!("SET lock_timeout = {} {PLANNER_SETTINGS}", LOCK_WAIT_MAX.as_millis());
        script.extend(MIGRATIONS.into_iter().skip(found.try_into().unwrap_or(0)));
        script += &FUNCTIONS.concat().replace("{settings}", &settings);
        script += &format!("UPDATE semel_store.meta SET semel_format = {FORMAT};");
        connection.script(script, MIGRATION_MAX).await?;
    }
    let last = Statement { sql: "SELECT semel_store.require_sync()", values: &[], patience: STATEMENT_MAX };
    pool.finish(connection, last).await.map(drop)
}

async fn check_settings(connection: &mut Connection) -> Result<(), Failure> {
    let sql = "SELECT ROW(current_setting('server_encoding'), current_setting('fsync')::boolean)";
    let rows = connection.fetch(Statement { sql, values: &[], patience: STATEMENT_MAX }).await?;
    let mut columns = Columns::of_only(&rows)?;
    let encoding: &str = columns.required()?;
    if !matches!(encoding, "UTF8" | "SQL_ASCII") {
        let problem = format!("the database's encoding is {encoding}; create one with ENCODING 'UTF8'");
        return Err(StoreError::Refused(problem).into());
    }
    if !columns.required::<bool>()? {
        tracing::warn!("the database runs with fsync = off, so a power cut can lose what was acknowledged");
    }
    Ok(())
}

/// `None` without the schema, and 0 for an empty one.
async fn format_of(connection: &mut Connection) -> Result<Option<i64>, Failure> {
    const CONTENTS: &str = "
        SELECT ROW(
            EXISTS (SELECT FROM pg_catalog.pg_class WHERE relnamespace = n.oid),
            EXISTS (
                SELECT FROM pg_catalog.pg_class c JOIN pg_catalog.pg_attribute a ON a.attrelid = c.oid
                WHERE c.relnamespace = n.oid AND c.relname = 'meta' AND a.attname = 'semel_format'
            )
        ) FROM pg_catalog.pg_namespace n WHERE nspname = 'semel_store'";
    let rows = connection.fetch(Statement { sql: CONTENTS, values: &[], patience: STATEMENT_MAX }).await?;
    let Some(mut columns) = rows.first().map(Columns::of).transpose()? else { return Ok(None) };
    let (has_tables, is_ours): (bool, bool) = (columns.required()?, columns.required()?);
    if !is_ours {
        return if has_tables { Err(StoreError::Foreign.into()) } else { Ok(Some(0)) };
    }
    let rows =
        connection.fetch(Statement { sql: SELECT_FORMAT, values: &[], patience: MIGRATION_MAX }).await?;
    Ok(Some(check_format(Columns::of_only(&rows)?.required()?)?))
}
