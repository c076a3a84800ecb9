//! Reads across tenants, and the bounds of a tenant's erasure.

use std::cmp::Reverse;

use semel_core::model::Delivery;
use semel_core::value::Tenant;

use crate::{DeliveryFilter, Page, Result, Store};

/// Rows that one step of a sweep removes, and rows of all tenants that it looks at where no index finds them.
pub(crate) const SWEPT_PER_STEP: usize = 1024;
pub(crate) const SCANNED_PER_STEP: usize = 8192;

/// A tenant with its counts, each of which stops at [`TenantSummary::COUNT_MAX`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TenantSummary {
    pub tenant: Tenant,
    pub recipients: u64,
    /// With those that are being sent.
    pub queued: u64,
    pub dead: u64,
    pub unknown: u64,
    pub is_erasing: bool,
}

impl TenantSummary {
    pub const COUNT_MAX: usize = 100_000;
}

impl dyn Store {
    /// As [`deliveries`](Store::deliveries), whatever the filter's tenant is.
    pub async fn deliveries_of_all(&self, filter: &DeliveryFilter, page: Page) -> Result<Vec<Delivery>> {
        let mut found: Vec<Delivery> = Vec::new();
        for (tenant, newest) in self.newest_deliveries(filter, page).await? {
            if found.len() == page.limit && found.last().is_none_or(|last| newest < last.id.row) {
                break;
            }
            found.extend(self.deliveries(&DeliveryFilter { tenant, ..filter.clone() }, page).await?);
            found.sort_by_key(|delivery| Reverse(delivery.id.row));
            found.truncate(page.limit);
        }
        Ok(found)
    }
}
