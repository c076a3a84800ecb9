//! Lets pages from `cors_origins` call the routes that take tokens.

use axum::extract::Request;
use axum::http::{HeaderMap, HeaderValue, Method, StatusCode, header};
use axum::response::{IntoResponse, Response};

use super::rules::Rule;
use crate::api::App;
use crate::api::problem::Problem;

const REQUEST_HEADERS: &str = "Authorization, Cache-Control, Content-Type, Last-Event-ID, Semel-Tenant";

/// For every answer of such a route, errors included.
pub(super) fn headers(app: &App, request: &HeaderMap) -> HeaderMap {
    let mut headers = HeaderMap::new();
    headers.insert(header::VARY, HeaderValue::from_static("Origin"));
    let is_listed =
        |origin: &&HeaderValue| app.settings().cors_origins.iter().any(|listed| listed == *origin);
    if let Some(origin) = request.get(header::ORIGIN).filter(is_listed) {
        headers.insert(header::ACCESS_CONTROL_ALLOW_ORIGIN, origin.clone());
        headers.insert(header::ACCESS_CONTROL_EXPOSE_HEADERS, HeaderValue::from_static("Retry-After"));
    }
    headers
}

/// The answer, if this is a browser's question about such a route.
pub fn preflight(app: &App, request: &Request) -> Option<Response> {
    let wanted = request.headers().get(header::ACCESS_CONTROL_REQUEST_METHOD)?;
    let rule = Rule::of(&Method::from_bytes(wanted.as_bytes()).ok()?, request.extensions())?;
    if request.method() != Method::OPTIONS || !rule.takes_tokens() {
        return None;
    }
    let mut headers = headers(app, request.headers());
    if !headers.contains_key(header::ACCESS_CONTROL_ALLOW_ORIGIN) {
        let problem = Problem::forbidden("this origin is not allowed; add it to `cors_origins`");
        return Some((headers, problem).into_response());
    }
    headers.insert(header::ACCESS_CONTROL_ALLOW_METHODS, wanted.clone());
    headers.insert(header::ACCESS_CONTROL_ALLOW_HEADERS, HeaderValue::from_static(REQUEST_HEADERS));
    headers.insert(header::ACCESS_CONTROL_MAX_AGE, HeaderValue::from_static("600"));
    Some((StatusCode::NO_CONTENT, headers).into_response())
}
