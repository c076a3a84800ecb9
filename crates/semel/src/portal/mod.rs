//! The portal: a page on which a tenant manages its endpoints. It calls the API with the token in its fragment.
//!
//! Any site may frame it, since it sets no cookie and shows nothing without that token.

use axum::Router;
use axum::http::{HeaderName, header};
use axum::routing::get;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'";
const HEADERS: [(HeaderName, &str); 4] = [
    (header::CONTENT_SECURITY_POLICY, POLICY),
    (header::CACHE_CONTROL, "no-cache"),
    (header::REFERRER_POLICY, "no-referrer"),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
];
const SCRIPT: &str = "text/javascript; charset=utf-8";

/// Path, media type and content.
const FILES: &[(&str, &str, &str)] = &[
    ("/portal", "text/html; charset=utf-8", include_str!("assets/index.html")),
    ("/portal/portal.css", "text/css; charset=utf-8", include_str!("assets/portal.css")),
    ("/portal/main.js", SCRIPT, include_str!("assets/main.js")),
    ("/portal/api.js", SCRIPT, include_str!("assets/api.js")),
    ("/portal/endpoints.js", SCRIPT, include_str!("assets/endpoints.js")),
    ("/portal/deliveries.js", SCRIPT, include_str!("assets/deliveries.js")),
];

pub fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    FILES.iter().fold(Router::new(), |router, &(path, kind, content)| {
        router.route(path, get(async move || (HEADERS, [(header::CONTENT_TYPE, kind)], content)))
    })
}
