//! What is compared with what. A new comparison is one more entry in [`ROWS`].

use std::pin::Pin;

use anyhow::Result;

use crate::postgres;
use crate::sides::{Run, filter, pgbench, redis, semel};

type Pending<'a, T> = Pin<Box<dyn Future<Output = Result<T>> + 'a>>;

pub struct Row {
    /// Selects the row on the command line.
    pub name: &'static str,
    /// Each is a line of the table, beside the same figures of the peer.
    pub semel: &'static [Side],
    pub peer: Side,
    pub peer_version: fn() -> Pending<'static, String>,
}

pub struct Side {
    pub label: &'static str,
    /// Gives events a second, or fails if the results are wrong.
    pub measure: fn(Run<'_>) -> Pending<'_, f64>,
}

pub const ROWS: &[Row] = &[
    Row {
        name: "single",
        semel: &[Side { label: "One event a request", measure: |run| Box::pin(semel::on_sqlite(run, 1)) }],
        peer: Side { label: "Redis script", measure: |run| Box::pin(redis::measure(run, 1)) },
        peer_version: || Box::pin(redis::version()),
    },
    Row {
        name: "batch",
        semel: &[Side { label: "Batches of 100", measure: |run| Box::pin(semel::on_sqlite(run, 100)) }],
        peer: Side { label: "Redis script, pipelined", measure: |run| Box::pin(redis::measure(run, 100)) },
        peer_version: || Box::pin(redis::version()),
    },
    Row {
        name: "postgres",
        semel: &[
            Side { label: "PostgreSQL store, 1 node", measure: |run| Box::pin(semel::on_postgres(run, 1)) },
            Side { label: "PostgreSQL store, 3 nodes", measure: |run| Box::pin(semel::on_postgres(run, 3)) },
        ],
        peer: Side {
            label: "pgbench, insert and outbox row",
            measure: |run| Box::pin(pgbench::measure(run)),
        },
        peer_version: || Box::pin(postgres::version()),
    },
    Row {
        name: "filter",
        semel: &[
            Side { label: "`filter`, 2M lines", measure: |run| Box::pin(filter::semel(run, &[])) },
            Side {
                label: "`filter --store`, 2M lines",
                measure: |run| Box::pin(filter::semel(run, &["--store", "seen.db"])),
            },
        ],
        peer: Side { label: "mawk", measure: |run| Box::pin(filter::mawk(run)) },
        peer_version: || Box::pin(filter::mawk_version()),
    },
];
