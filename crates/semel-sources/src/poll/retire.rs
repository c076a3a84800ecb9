//! Looks for pollers that the store knows and this node's configuration does not.

use std::collections::BTreeSet;
use std::time::Duration;

use semel_core::model::{Entry, EntryKind};
use semel_core::poll::RetirePoller;
use semel_core::value::{SourceName, Tenant};
use semel_engine::Engine;
use semel_store::Page;
use tokio::time::sleep;

const LOOK_EVERY: Duration = Duration::from_hours(1);

pub async fn keep_retiring(engine: Engine, configured: BTreeSet<SourceName>) {
    loop {
        if let Err(error) = retire_others(&engine, &configured).await {
            tracing::debug!(%error, "cannot look for removed pollers, and will try again");
        }
        sleep(LOOK_EVERY).await;
    }
}

async fn retire_others(engine: &Engine, configured: &BTreeSet<SourceName>) -> anyhow::Result<()> {
    let removed =
        |entry: Entry| Ok(SourceName::parse(&entry.name.name).ok().filter(|it| !configured.contains(it)));
    let (owner, all) = (Tenant::none(), Page::first(usize::MAX));
    for name in engine.store().find_entries(&owner, EntryKind::Poller, all, removed).await? {
        if engine.execute(RetirePoller(name.clone())).await? {
            tracing::info!(source = name.as_str(), "a removed poller is forgotten");
        }
    }
    Ok(())
}
