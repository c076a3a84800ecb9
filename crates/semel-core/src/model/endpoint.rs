//! A URL at which a tenant's own program takes that tenant's events.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::delivery::Delivery;
use crate::value::{EndpointId, Tenant, Time, matches_pattern, parse_rate};

/// The value of an entry, oldest first. Stored format.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Endpoints(pub Vec<Arc<Endpoint>>);

impl Endpoints {
    pub fn find(&self, id: EndpointId) -> Option<&Arc<Endpoint>> {
        self.0.iter().find(|endpoint| endpoint.id == id)
    }
}

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Endpoint {
    pub id: EndpointId,
    pub tenant: Tenant,
    pub url: String,
    /// Patterns. With none it wants every type.
    pub types: Vec<String>,
    pub description: Option<String>,
    /// By their names in lower case.
    pub headers: BTreeMap<String, String>,
    /// As it was written.
    pub rate: Option<String>,
    pub is_ordered: bool,
    pub disabled_reason: Option<String>,
    /// Its first failed attempt since the last success.
    pub failing_since: Option<Time>,
    pub secret: String,
    /// Newest first.
    pub old_secrets: Vec<OldSecret>,
    pub created_at: Time,
}

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct OldSecret {
    pub secret: String,
    pub until: Time,
}

impl Endpoint {
    pub fn wants(&self, kind: &str) -> bool {
        self.types.is_empty() || self.types.iter().any(|pattern| matches_pattern(pattern, kind))
    }

    /// Those that sign at this time, the present one first.
    pub fn secrets_at(&self, now: Time) -> impl Iterator<Item = &str> {
        let old = self.old_secrets.iter().filter(move |old| now < old.until).map(|old| &old.secret);
        [&self.secret].into_iter().chain(old).map(String::as_str)
    }

    pub(crate) fn attempt_gap(&self) -> Option<Duration> {
        parse_rate(self.rate.as_deref()?).ok()
    }
}

/// Its URL, headers and secrets stay out of logs.
impl fmt::Debug for Endpoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Endpoint").field("id", &self.id).finish_non_exhaustive()
    }
}

impl Delivery {
    /// A delivery to an endpoint has no recipient, and the endpoint's id for its address.
    pub fn endpoint(&self) -> Option<EndpointId> {
        self.address.as_deref().filter(|_| self.recipient.is_none())?.parse().ok()
    }
}
