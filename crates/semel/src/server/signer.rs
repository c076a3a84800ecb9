//! The secret that signs tokens. It lies in the store, so that it outlives a restart and all nodes share it.

use semel_core::model::{EntryKind, EntryName};
use semel_core::state::AddEntry;
use semel_core::value::{Signer, Tenant};
use semel_engine::Engine;

use crate::secret;

pub async fn find_or_make(engine: &Engine) -> anyhow::Result<Signer> {
    let name = EntryName { tenant: Tenant::none(), kind: EntryKind::Secret, name: "tokens".into() };
    // Reading first lets a server start on a disk that is full.
    let entry = match engine.store().entry(&name).await? {
        Some(entry) => entry,
        None => {
            let value = serde_json::to_string(&secret::random()?)?;
            engine.execute(AddEntry { name, recipient: None, value }).await?
        }
    };
    Ok(Signer::new(&serde_json::from_str::<String>(&entry.value)?))
}
