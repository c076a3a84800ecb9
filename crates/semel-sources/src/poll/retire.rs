//! Looks for pollers that the store knows and this node's configuration does not.

use std::collections::BTreeSet;
use std::time::Duration;

use semel_core::model::EntryKind;
use semel_core::poll::RetirePoller;
use semel_core::value::{SourceName, Tenant};
use semel_engine::Engine;
use semel_store::Page;
use tokio::time::sleep;

const LOOK_EVERY: Duration = Duration::from_hours(1);
const PAGE_ROWS: usize = 1000;

pub async fn keep_retiring(engine: Engine, configured: BTreeSet<SourceName>) {
    loop {
        if let Err(error) = retire_others(&engine, &configured).await {
            tracing::debug!(%error, "cannot look for removed pollers, and will try again");
        }
        sleep(LOOK_EVERY).await;
    }
}

async fn retire_others(engine: &Engine, configured: &BTreeSet<SourceName>) -> anyhow::Result<()> {
    let mut page = Page::first(PAGE_ROWS);
    loop {
        let entries = engine.store().entries(&Tenant::none(), EntryKind::Poller, page).await?;
        let stored = entries.iter().filter_map(|entry| SourceName::parse(&entry.name.name).ok());
        for name in stored.filter(|name| !configured.contains(name)).collect::<Vec<_>>() {
            if engine.execute(RetirePoller(name.clone())).await? {
                tracing::info!(source = name.as_str(), "a removed poller is forgotten");
            }
        }
        let Some(last) = entries.get(PAGE_ROWS - 1) else { return Ok(()) };
        page.after = Some(last.id.0);
    }
}
