//! The part of the rejected list that one caller may see.

use std::cmp::Reverse;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use semel_core::model::{Entry, EntryKind};
use semel_core::source::{Item, Rejected, RejectedId, RejectedRef};
use semel_core::value::{Tenant, Time};
use semel_store::{Page, StoreError};

use crate::api::App;
use crate::api::caller::Caller;
use crate::api::problem::{Problem, Result};

/// One commit of a bulk action ends at either of these.
const STEP_ITEMS: usize = 200;
const STEP_BYTES: usize = 4 * 1024 * 1024;

pub struct RejectedList {
    app: App,
    caller: Caller,
}

pub struct RejectedItem {
    pub listed: RejectedRef,
    pub rejected: Rejected,
    /// Grows with time.
    pub position: i64,
    pub created_at: Time,
}

impl TryFrom<Entry> for RejectedItem {
    type Error = StoreError;

    fn try_from(entry: Entry) -> Result<Self, StoreError> {
        let read = entry.name.name.parse().ok().zip(Rejected::read(&entry));
        let (id, rejected) = read.ok_or_else(|| damaged(&entry))?;
        let listed = RejectedRef { tenant: entry.name.tenant, id };
        Ok(Self { listed, rejected, position: entry.id.0, created_at: entry.created_at })
    }
}

impl FromRequestParts<App> for RejectedList {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        Ok(Self { app: app.clone(), caller: Caller::from_request_parts(parts, app).await? })
    }
}

impl RejectedList {
    /// An item whose tenant is not known may be anybody's, so a bound key does not see it.
    fn tenants(&self) -> Vec<Tenant> {
        [self.caller.tenant.clone()].into_iter().chain((!self.caller.is_bound()).then(Tenant::none)).collect()
    }

    pub fn may_write_to(&self, tenant: &Tenant) -> bool {
        !self.caller.is_bound() || *tenant == self.caller.tenant
    }

    /// By the rules when it was rejected, or by those of now.
    pub fn is_sensitive(&self, rejected: &Rejected) -> bool {
        let setup = self.app.engine().setup();
        let rule = rejected.kind.as_deref().and_then(|kind| setup.rules.rule_for(kind));
        rejected.is_sensitive || rule.is_some_and(|rule| rule.sensitive)
    }

    pub async fn find(&self, id: &str) -> Result<RejectedItem> {
        let id: RejectedId = id.parse().map_err(Problem::not_found)?;
        for tenant in self.tenants() {
            if let Some(entry) = self.app.store().entry(&id.summary(&tenant)).await? {
                return Ok(entry.try_into()?);
            }
        }
        Err(not_listed())
    }

    /// `None` if it has left the list meanwhile.
    pub async fn item(&self, stored: &RejectedItem) -> Result<Option<Item>> {
        let body = self.app.store().entry(&stored.listed.id.body(&stored.listed.tenant)).await?;
        Ok(body.map(|body| stored.rejected.item(&body).ok_or_else(|| damaged(&body))).transpose()?)
    }

    /// Newest first.
    pub async fn page(&self, source: Option<&str>, page: Page) -> Result<Vec<RejectedItem>> {
        let is_wanted = |it: &RejectedItem| source.is_none_or(|name| name == it.rejected.source.as_str());
        let pick = |entry| Ok(Some(RejectedItem::try_from(entry)?).filter(is_wanted));
        let mut found = Vec::new();
        for tenant in self.tenants() {
            found.extend(self.app.store().find_entries(&tenant, EntryKind::Rejected, page, pick).await?);
        }
        found.sort_by_key(|stored| Reverse(stored.position));
        found.truncate(page.limit);
        Ok(found)
    }

    /// Every item, in parts that fit a commit. The oldest go first, which keeps `on_change` in order.
    pub async fn steps(&self, source: Option<&str>) -> Result<Vec<Vec<RejectedItem>>> {
        let (mut steps, mut bytes) = (Vec::<Vec<RejectedItem>>::new(), 0);
        for stored in self.page(source, Page::first(usize::MAX)).await?.into_iter().rev() {
            bytes += stored.rejected.bytes;
            match steps.last_mut().filter(|step| step.len() < STEP_ITEMS && bytes <= STEP_BYTES) {
                Some(step) => step.push(stored),
                None => {
                    bytes = stored.rejected.bytes;
                    steps.push(vec![stored]);
                }
            }
        }
        Ok(steps)
    }
}

pub fn not_listed() -> Problem {
    Problem::not_found("there is no such rejected item; GET /v1/rejected lists those that there are")
}

fn damaged(entry: &Entry) -> StoreError {
    StoreError::Damaged(format!("cannot read the rejected item {}", entry.name.name))
}
