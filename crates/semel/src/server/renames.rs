//! Notices renamed channels and categories, across reloads and restarts, so that people's choices follow them.

use std::collections::BTreeSet;
use std::sync::Arc;

use semel_core::model::{EntryKind, EntryName, NamesInUse, Renames};
use semel_core::state::SaveEntry;
use semel_core::value::Tenant;
use semel_engine::{Engine, Setup};

fn entry_name() -> EntryName {
    EntryName { tenant: Tenant::none(), kind: EntryKind::Renames, name: "configuration".into() }
}

pub async fn stored(engine: &Engine) -> anyhow::Result<Renames> {
    let entry = engine.store().entry(&entry_name()).await?;
    Ok(entry.map(|entry| serde_json::from_str(&entry.value)).transpose()?.unwrap_or_default())
}

/// Gives a setup the renames that follow from `before`, and stores them. A store that is full or away must not stop a
/// start or a reload, and the next start then goes on from the older names.
pub async fn update(engine: &Engine, before: &Renames, setup: &mut Setup) {
    let (mut categories, mut channels) = (NamesInUse::new(), NamesInUse::new());
    for (pattern, rule) in &setup.rules.events {
        // Under a pattern with no category, each type is its own.
        let category = rule.category.as_deref().or(Some(pattern.as_str()).filter(|it| !it.ends_with('*')));
        categories.extend(category.map(|category| (pattern.clone(), category.into())));
        let personal = BTreeSet::from_iter(rule.all_personal());
        let kinds =
            personal.iter().copied().filter_map(|name| Some((setup.channels.get(name)?.kind(), name)));
        for (kind, name) in kinds.clone() {
            // Of several channels of one kind, nothing says which has taken whose place.
            let is_alone = kinds.clone().filter(|(other, _)| *other == kind).count() == 1;
            channels.insert(
                format!("{pattern} {}", if is_alone { kind } else { name.as_str() }),
                name.to_string(),
            );
        }
    }
    let renames = Arc::new(before.after(categories, channels));
    if *renames != *before
        && let Err(error) = engine.execute(SaveEntry(entry_name(), Arc::clone(&renames))).await
    {
        tracing::warn!(%error, "the names of channels and categories were not stored");
    }
    setup.rules.renames = renames;
}
