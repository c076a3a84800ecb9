//! Finds the claims that wait for a person.

use semel_core::claim::{HeldClaim, ReadClock};
use semel_core::model::{Entry, EntryKind};
use semel_core::value::Tenant;
use semel_store::{Page, StoreError};

use crate::{Engine, EngineError};

/// Held claims read at a time in search of lapsed ones.
const SCAN_ROWS: usize = 1000;

impl Engine {
    /// Claims whose lease has lapsed under `hold`, the last granted first.
    pub async fn unknown_claims(
        &self,
        tenant: &Tenant,
        page: Page,
    ) -> Result<Vec<(Entry, HeldClaim)>, EngineError> {
        let now = self.execute(ReadClock).await?;
        let (mut unknown, mut scan) = (Vec::new(), Page { limit: SCAN_ROWS, ..page });
        loop {
            let entries = self.store().entries(tenant, EntryKind::HeldClaim, scan).await?;
            scan.after = entries.get(SCAN_ROWS - 1).map(|last| last.id.0);
            for entry in entries {
                let damaged = || StoreError::Damaged(format!("cannot read the claim in {}", entry.id));
                let claim = HeldClaim::read(&entry).ok_or_else(damaged)?;
                if claim.lease_ends_at <= now {
                    unknown.push((entry, claim));
                }
            }
            if scan.after.is_none() || unknown.len() >= page.limit {
                unknown.truncate(page.limit);
                return Ok(unknown);
            }
        }
    }
}
