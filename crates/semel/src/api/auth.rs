//! Who is calling, and for which tenant.

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use semel_core::name::{Person, RecipientId, Tenant};

use super::App;
use super::extract::{Segments, header_text};
use super::problem::{Problem, Result};

/// Proof of a valid key. A handler that takes one cannot be reached without it.
pub struct Caller {
    pub tenant: Tenant,
}

impl FromRequestParts<App> for Caller {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let unauthorized = |detail| Problem::new(StatusCode::UNAUTHORIZED, "unauthorized", detail);
        let authorization = parts.headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok());
        let (_, key) = (authorization.and_then(|value| value.split_once(' ')))
            .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"))
            .ok_or_else(|| unauthorized("no key was sent; add the header Authorization: Bearer KEY"))?;
        // Hashes are compared in constant time.
        if blake3::hash(key.trim().as_bytes()) != app.0.admin_key {
            return Err(unauthorized(
                "the key is not known; send SEMEL_API_KEY, or the key kept beside the store",
            ));
        }
        let tenant = header_text(&parts.headers, "semel-tenant")?.map(Tenant::parse).transpose();
        Ok(Self { tenant: tenant.map_err(Problem::bad_request)?.unwrap_or_default() })
    }
}

/// The recipient that the route names, in the caller's tenant.
pub struct Addressed(pub Person);

impl FromRequestParts<App> for Addressed {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let Caller { tenant } = Caller::from_request_parts(parts, app).await?;
        let Segments::<String>(id) = Segments::from_request_parts(parts, app).await?;
        Ok(Self(Person { tenant, id: RecipientId::parse(&id).map_err(Problem::bad_request)? }))
    }
}
