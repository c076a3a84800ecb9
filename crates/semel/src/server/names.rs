//! Notices renamed channels and categories, across reloads and restarts, so that people's choices follow them.

use std::sync::Arc;

use semel_core::model::{EntryKind, EntryName, Names};
use semel_core::rules::Reach;
use semel_core::state::SaveEntry;
use semel_core::value::Tenant;
use semel_engine::{Engine, Setup};

fn entry_name() -> EntryName {
    EntryName { tenant: Tenant::none(), kind: EntryKind::Names, name: "configuration".into() }
}

pub async fn stored(engine: &Engine) -> anyhow::Result<Names> {
    let entry = engine.store().entry(&entry_name()).await?;
    Ok(entry.map(|entry| serde_json::from_str(&entry.value)).transpose()?.unwrap_or_default())
}

/// Gives a setup the names that follow from `before`, and stores them. A store that is full or away must not stop a
/// start or a reload, and the next start then goes on from the older names.
pub async fn update(engine: &Engine, before: &Names, setup: &mut Setup) {
    let personal = setup.rules.channels.iter().filter(|(_, rule)| rule.reach != Reach::Shared);
    let kinds =
        personal.filter_map(|(name, _)| Some((name.to_string(), setup.channels.get(name)?.kind().into())));
    let names = Arc::new(before.after(kinds.collect(), setup.rules.categories()));
    if *names != *before
        && let Err(error) = engine.execute(SaveEntry(entry_name(), Arc::clone(&names))).await
    {
        tracing::warn!(%error, "the names of channels and categories were not stored");
    }
    setup.rules.names = names;
}
