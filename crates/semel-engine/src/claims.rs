//! Finds the claims that wait for a person.

use semel_core::claim::{HeldClaim, ReadClock};
use semel_core::model::{Entry, EntryKind};
use semel_core::value::Tenant;
use semel_store::{Page, StoreError};

use crate::{Engine, EngineError};

impl Engine {
    /// Claims whose lease has lapsed under `hold`, the last granted first.
    pub async fn unknown_claims(
        &self,
        tenant: &Tenant,
        page: Page,
    ) -> Result<Vec<(Entry, HeldClaim)>, EngineError> {
        let now = self.execute(ReadClock).await?;
        let pick = |entry: Entry| {
            let damaged = || StoreError::Damaged(format!("cannot read the claim in {}", entry.id));
            let claim = HeldClaim::read(&entry).ok_or_else(damaged)?;
            Ok((claim.lease_ends_at <= now).then_some((entry, claim)))
        };
        Ok(self.store().find_entries(tenant, EntryKind::HeldClaim, page, pick).await?)
    }
}
