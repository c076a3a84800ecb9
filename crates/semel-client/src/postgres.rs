//! An inbox and an outbox in your own PostgreSQL database, which `semel sql install` prepares.
//!
//! Both functions take a transaction, never a pool or a bare connection. Their records commit with your work or
//! not at all, and that is the whole guarantee.
//!
//! ```no_run
//! use semel_client::{Event, postgres};
//!
//! async fn charge(pool: &sqlx::PgPool, message_id: &str, order: &str) -> sqlx::Result<()> {
//!     let mut transaction = pool.begin().await?;
//!     if postgres::first_time(&mut transaction, "payments", message_id).await? {
//!         sqlx::query("INSERT INTO charges VALUES ($1)").bind(order).execute(&mut *transaction).await?;
//!         postgres::emit(&mut transaction, &Event::new("order.paid").subject(order).to("ada")).await?;
//!     }
//!     transaction.commit().await
//! }
//! ```
//!
//! ```compile_fail,E0308
//! # async fn outside(connection: &mut sqlx::PgConnection) {
//! semel_client::postgres::first_time(connection, "payments", "msg_1").await;
//! # }
//! ```

use sqlx::PgTransaction;

use crate::Event;

/// Records that `consumer` handles the message, and tells whether that is the first time.
///
/// While another transaction has recorded the same pair and is still open, this waits for its end.
///
/// # Errors
///
/// The database's own. Above `READ COMMITTED`, the loser of a race gets a serialization failure, and starts again.
pub async fn first_time(
    transaction: &mut PgTransaction<'_>,
    consumer: &str,
    message_id: &str,
) -> sqlx::Result<bool> {
    let query = sqlx::query_scalar("SELECT semel.first_time($1, $2)").bind(consumer).bind(message_id);
    query.fetch_one(&mut **transaction).await
}

/// Queues an event, which Semel's `outbox` source takes once the transaction has committed.
///
/// # Errors
///
/// The database's own. An event that Semel's rules refuse fails later, and is listed at `GET /v1/rejected`.
pub async fn emit(transaction: &mut PgTransaction<'_>, event: &Event) -> sqlx::Result<()> {
    let event = serde_json::to_string(event).map_err(|error| sqlx::Error::Encode(error.into()))?;
    sqlx::query("SELECT semel.emit($1::jsonb)").bind(event).execute(&mut **transaction).await?;
    Ok(())
}
