//! The layer's own answers, as `application/problem+json`.

use http::header::{CACHE_CONTROL, CONTENT_TYPE, RETRY_AFTER};
use http::{HeaderMap, HeaderValue, Response, StatusCode};
use serde_json::json;

use super::Body;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Problem {
    #[error("this request needs an Idempotency-Key header; send a unique one, and repeat it in each retry")]
    MissingKey,
    #[error("Idempotency-Key is malformed; send one key of 1 to 255 printable ASCII characters")]
    InvalidKey,
    #[error("the request's body broke off; send it again")]
    BrokenBody,
    #[error("the request's body is over the limit of {0} bytes; send a smaller one")]
    TooLarge(usize),
    #[error("the first request with this Idempotency-Key is still running; repeat this one shortly")]
    InProgress,
    #[error(
        "the first request with this Idempotency-Key was interrupted, and may have taken effect; \
         ask the service's operator to settle it"
    )]
    OutcomeUnknown,
    #[error(
        "the first request with this Idempotency-Key was carried out, but its response was not stored; \
         look its result up rather than repeat it"
    )]
    ResponseNotStored,
    #[error(
        "this Idempotency-Key was used with another method, path, query or body; \
         repeat the original request, or use a new key for a new one"
    )]
    KeyReused,
    #[error(
        "the request was interrupted, and may have taken effect; ask the service's operator to settle it"
    )]
    Interrupted,
    #[error("the request was not carried out, since repeats cannot be detected now; send it again shortly")]
    Unavailable,
}

impl Problem {
    pub fn into_response(self) -> Response<Body> {
        let (status, code) = match self {
            Self::MissingKey => (StatusCode::BAD_REQUEST, "missing_idempotency_key"),
            Self::InvalidKey => (StatusCode::BAD_REQUEST, "invalid_idempotency_key"),
            Self::BrokenBody => (StatusCode::BAD_REQUEST, "invalid_request"),
            Self::TooLarge(_) => (StatusCode::PAYLOAD_TOO_LARGE, "too_large"),
            Self::InProgress => (StatusCode::CONFLICT, "in_progress"),
            Self::OutcomeUnknown => (StatusCode::CONFLICT, "outcome_unknown"),
            Self::ResponseNotStored => (StatusCode::GONE, "response_not_stored"),
            Self::KeyReused => (StatusCode::UNPROCESSABLE_ENTITY, "idempotency_key_reused"),
            Self::Interrupted => (StatusCode::INTERNAL_SERVER_ERROR, "outcome_unknown"),
            Self::Unavailable => (StatusCode::SERVICE_UNAVAILABLE, "unavailable"),
        };
        let problem = json!({
            "status": status.as_u16(), "title": status.canonical_reason(), "code": code, "detail": self.to_string(),
        });
        let mut response = Response::new(Body::whole(problem.to_string().as_bytes(), HeaderMap::new()));
        *response.status_mut() = status;
        let headers = response.headers_mut();
        headers.insert(CONTENT_TYPE, HeaderValue::from_static("application/problem+json"));
        headers.insert(CACHE_CONTROL, HeaderValue::from_static("no-store"));
        if matches!(self, Self::InProgress | Self::Unavailable) {
            headers.insert(RETRY_AFTER, HeaderValue::from_static("1"));
        }
        response
    }
}
