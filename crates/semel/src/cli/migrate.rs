//! `semel migrate`: moves a SQLite store to PostgreSQL.

use std::path::Path;

use anyhow::Context;
use semel_store::postgres::PostgresUrl;
use semel_store::{Migrated, migrate};
use serde_json::Value;

use super::output;
use crate::config::StoreLocation;
use crate::{admin_key, node};

#[derive(clap::Args)]
#[command(after_help = "Example:
  semel migrate --from semel.db --to postgres://semel@localhost/semel")]
pub struct Args {
    /// The SQLite store, which no server may have open
    #[arg(long, value_name = "FILE")]
    from: String,
    /// An unused database, as postgres://USER@HOST/DATABASE
    #[arg(long, value_name = "URL")]
    to: String,
    /// Print the counts as JSON
    #[arg(long)]
    json: bool,
}

pub async fn run(args: Args) -> anyhow::Result<()> {
    // Not left to clap, whose errors quote the value.
    anyhow::ensure!(
        !args.from.contains("://") && args.to.contains("://"),
        "a store moves only from SQLite to PostgreSQL; give --from a file and --to a postgres:// URL"
    );
    let (from, to) = (Path::new(&args.from), PostgresUrl::parse(&args.to).context("cannot use --to")?);
    anyhow::ensure!(
        node::has_store(&StoreLocation::Sqlite(from.into())).await?,
        "there is no store at {}",
        args.from
    );

    let moving = migrate(from, &to, jiff::Timestamp::now().into());
    let migrated = moving.await.with_context(|| format!("cannot move {} to {to}", args.from))?;
    tell_next_steps(from, &to, &migrated);
    if args.json {
        return output::data(migrated.counts.into_iter().collect::<Value>());
    }
    output::table(
        ["TABLE", "ROWS"],
        migrated.counts.iter().map(|(table, rows)| [(*table).into(), rows.to_string()]),
    )
}

fn tell_next_steps(from: &Path, to: &PostgresUrl, migrated: &Migrated) {
    let (file, mark, key_file) = (from.display(), migrated.mark.display(), admin_key::key_file(from));
    let key = match key_file.exists() {
        true => format!("the key in {}", key_file.display()),
        false => "the admin key".into(),
    };
    output::note(format!(
        "Moved {file} to {to}. The file keeps its records, but Semel will not open it while {mark} exists.\n\
         Next, set {} to {key}, and start `semel serve` with the database's URL as its --store.",
        admin_key::VARIABLE
    ));
    if migrated.has_replaced_secret {
        output::note(
            "Restart any server that already runs on the database: its signing secret was replaced.",
        );
    }
}
