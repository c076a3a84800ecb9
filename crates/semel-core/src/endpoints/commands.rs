//! Adding, changing and deleting an endpoint. Its URL and headers have been checked by the channel that will use them.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use crate::model::{Endpoint, Endpoints, OldSecret};
use crate::state::{Command, Draft};
use crate::value::{EndpointId, Tenant, check_name, is_pattern, parse_rate};

/// For each tenant. Every event for them reads them all.
const ENDPOINTS_MAX: usize = 50;
const TEXT_BYTES_MAX: usize = 8 * 1024;
const OLD_SECRETS_MAX: usize = 4;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum EndpointError {
    #[error("there is no such endpoint")]
    NotFound,
    #[error("`types` holds {0:.64?}; write a type's name, `prefix.*` or `*`")]
    Type(String),
    #[error("the tenant is being erased")]
    Erasing,
    #[error("`rate`: {0}")]
    Rate(String),
    #[error("the endpoint is over the limit of 8 KiB; shorten its `types`, `headers` or `description`")]
    TooLarge,
    #[error("there are {ENDPOINTS_MAX} endpoints already, which is the limit; delete one first")]
    TooMany,
    #[error(
        "{OLD_SECRETS_MAX} old secrets still sign, which is the limit; wait until one ends, or end them all with `keep` 0s"
    )]
    TooManySecrets,
}

/// What is `None` stays as it is.
#[derive(Clone, Default)]
pub struct EndpointPatch {
    pub url: Option<String>,
    pub types: Option<Vec<String>>,
    pub description: Option<Option<String>>,
    /// `None` removes a header.
    pub headers: BTreeMap<String, Option<String>>,
    pub rate: Option<Option<String>>,
    pub is_ordered: Option<bool>,
    pub is_enabled: Option<bool>,
}

impl EndpointPatch {
    fn apply_to(&self, endpoint: &mut Endpoint) -> Result<(), EndpointError> {
        let Self { url, types, description, headers, rate, is_ordered, is_enabled } = self.clone();
        let is_moved = url.as_ref().is_some_and(|url| *url != endpoint.url);
        let is_revived = is_enabled == Some(true) && endpoint.disabled_reason.take().is_some();
        endpoint.failing_since.take_if(|_| is_moved || is_revived);
        if is_enabled == Some(false) {
            endpoint.disabled_reason.get_or_insert_with(|| "it was disabled by hand".into());
        }
        url.into_iter().for_each(|url| endpoint.url = url);
        types.into_iter().for_each(|types| endpoint.types = types);
        description.into_iter().for_each(|description| endpoint.description = description);
        rate.into_iter().for_each(|rate| endpoint.rate = rate);
        endpoint.is_ordered = is_ordered.unwrap_or(endpoint.is_ordered);
        for (name, value) in headers {
            match value {
                Some(value) => endpoint.headers.insert(name, value),
                None => endpoint.headers.remove(&name),
            };
        }
        check(endpoint)
    }
}

fn check(endpoint: &Endpoint) -> Result<(), EndpointError> {
    if let Some(pattern) =
        endpoint.types.iter().find(|it| check_name("a type", it).is_err() || !is_pattern(it))
    {
        return Err(EndpointError::Type(pattern.clone()));
    }
    let headers = endpoint.headers.iter().flat_map(|(name, value)| [name, value]);
    let texts = headers
        .chain(&endpoint.types)
        .chain(&endpoint.description)
        .chain(&endpoint.rate)
        .chain([&endpoint.url]);
    if texts.map(|text| text.len() + 4).sum::<usize>() > TEXT_BYTES_MAX {
        return Err(EndpointError::TooLarge);
    }
    let rate = endpoint.rate.as_deref().map(parse_rate).transpose();
    rate.map(drop).map_err(|error| EndpointError::Rate(error.to_string()))
}

/// Nothing is written if `change` fails.
pub(super) fn change(
    draft: &mut Draft,
    tenant: &Tenant,
    id: EndpointId,
    change: impl FnOnce(&mut Endpoint) -> Result<(), EndpointError>,
) -> Result<Arc<Endpoint>, EndpointError> {
    let mut all = Endpoints::clone(&draft.endpoints(tenant));
    let endpoint = all.0.iter_mut().find(|endpoint| endpoint.id == id).ok_or(EndpointError::NotFound)?;
    change(Arc::make_mut(endpoint))?;
    let changed = Arc::clone(endpoint);
    draft.save_endpoints(tenant, all);
    Ok(changed)
}

pub struct AddEndpoint {
    pub tenant: Tenant,
    pub url: String,
    pub settings: EndpointPatch,
    pub secret: String,
}

impl Command for AddEndpoint {
    type Reply = Result<Arc<Endpoint>, EndpointError>;

    fn apply(&self, draft: &mut Draft) -> Self::Reply {
        if draft.restraints(&self.tenant).is_erasing {
            return Err(EndpointError::Erasing);
        }
        let mut endpoint = Endpoint {
            id: EndpointId(draft.ids.next()),
            tenant: self.tenant.clone(),
            url: self.url.clone(),
            types: Vec::new(),
            description: None,
            headers: BTreeMap::new(),
            rate: None,
            is_ordered: false,
            disabled_reason: None,
            failing_since: None,
            secret: self.secret.clone(),
            old_secrets: Vec::new(),
            created_at: draft.now,
        };
        self.settings.apply_to(&mut endpoint)?;
        let (mut all, endpoint) = (Endpoints::clone(&draft.endpoints(&self.tenant)), Arc::new(endpoint));
        if all.0.len() >= ENDPOINTS_MAX {
            return Err(EndpointError::TooMany);
        }
        all.0.push(Arc::clone(&endpoint));
        draft.save_endpoints(&self.tenant, all);
        Ok(endpoint)
    }
}

pub struct ChangeEndpoint(pub Tenant, pub EndpointId, pub EndpointPatch);

impl Command for ChangeEndpoint {
    type Reply = Result<Arc<Endpoint>, EndpointError>;

    fn apply(&self, draft: &mut Draft) -> Self::Reply {
        change(draft, &self.0, self.1, |endpoint| self.2.apply_to(endpoint))
    }
}

pub struct RotateSecret {
    pub tenant: Tenant,
    pub id: EndpointId,
    pub secret: String,
    /// How long the old one signs too. With zero, all old ones end at once.
    pub keep: Duration,
}

impl Command for RotateSecret {
    type Reply = Result<Arc<Endpoint>, EndpointError>;

    fn apply(&self, draft: &mut Draft) -> Self::Reply {
        let now = draft.now;
        change(draft, &self.tenant, self.id, |endpoint| {
            let secret = std::mem::replace(&mut endpoint.secret, self.secret.clone());
            endpoint.old_secrets.insert(0, OldSecret { secret, until: now + self.keep });
            endpoint.old_secrets.retain(|old| now < old.until && !self.keep.is_zero());
            // The oldest may be the one that the receiver still has.
            if endpoint.old_secrets.len() > OLD_SECRETS_MAX {
                Err(EndpointError::TooManySecrets)
            } else {
                Ok(())
            }
        })
    }
}

/// Its queued deliveries end as each falls due.
pub struct DeleteEndpoint(pub Tenant, pub EndpointId);

impl Command for DeleteEndpoint {
    type Reply = Result<(), EndpointError>;

    fn apply(&self, draft: &mut Draft) -> Self::Reply {
        let mut all = Endpoints::clone(&draft.endpoints(&self.0));
        all.0.extract_if(.., |endpoint| endpoint.id == self.1).next().ok_or(EndpointError::NotFound)?;
        draft.save_endpoints(&self.0, all);
        draft.changes.shreds = true;
        Ok(())
    }
}
