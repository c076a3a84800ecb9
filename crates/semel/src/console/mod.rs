//! The console: static files that call the API with a key, as any other client does.
//!
//! It sets no cookie, so another site has nothing to ride on, and it builds its pages from text nodes alone.

use axum::Router;
use axum::http::{HeaderName, header};
use axum::routing::get;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
    require-trusted-types-for 'script'";

const HEADERS: [(HeaderName, &str); 4] = [
    (header::CONTENT_SECURITY_POLICY, POLICY),
    // An upgrade must not leave a browser with half of the old files.
    (header::CACHE_CONTROL, "no-cache"),
    (header::REFERRER_POLICY, "no-referrer"),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
];

macro_rules! asset {
    ($name:literal, $kind:literal) => {
        (
            concat!("/console/", $name),
            concat!($kind, "; charset=utf-8"),
            include_str!(concat!("assets/", $name)),
        )
    };
    ($name:literal) => {
        asset!($name, "text/javascript")
    };
}

/// Path, media type and content.
const FILES: &[(&str, &str, &str)] = &[
    ("/", "text/html; charset=utf-8", include_str!("assets/index.html")),
    asset!("icon.svg", "image/svg+xml"),
    asset!("console.css", "text/css"),
    asset!("main.js"),
    asset!("api.js"),
    asset!("dom.js"),
    asset!("format.js"),
    asset!("widgets.js"),
    asset!("chart.js"),
    asset!("comparison.js"),
    asset!("decisions.js"),
    asset!("worklist.js"),
    asset!("pages/attention.js"),
    asset!("pages/event.js"),
    asset!("pages/overview.js"),
    asset!("pages/recipient.js"),
    asset!("pages/rules.js"),
    asset!("pages/search.js"),
    asset!("pages/sign-in.js"),
    asset!("pages/sources.js"),
];

/// These hold no data, so they need no key.
pub fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    FILES.iter().fold(Router::new(), |router, &(path, kind, content)| {
        router.route(path, get(async move || (HEADERS, [(header::CONTENT_TYPE, kind)], content)))
    })
}
