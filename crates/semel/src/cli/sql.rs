//! `semel sql`: the functions for the user's own PostgreSQL.

use anyhow::Context;
use semel_sources::user_database::{INSTALL, UserDatabase};
use semel_store::postgres::PostgresUrl;

use super::output;

#[derive(clap::Subcommand)]
pub enum SqlCommand {
    /// Put semel.first_time, semel.emit and semel.prune into a database. It may be run again
    #[command(after_help = "Examples:
  semel sql install postgres://app@localhost/shop")]
    Install {
        /// The database of your own service, as postgres://USER@HOST/DATABASE
        url: String,
    },
    /// Print the same SQL, for a migration tool
    #[command(after_help = "Examples:
  semel sql print > semel.sql")]
    Print,
}

pub async fn run(action: SqlCommand) -> anyhow::Result<()> {
    let SqlCommand::Install { url } = action else { return output::data(INSTALL.trim_end()) };
    // Not left to clap, whose errors quote the value.
    let url = PostgresUrl::parse(&url)?;
    let install = async { UserDatabase::connect(&url).await?.run(INSTALL).await };
    install.await.with_context(|| format!("cannot install into {url}"))?;
    output::note(format!("semel.first_time, semel.emit and semel.prune are in {url}."));
    Ok(())
}
