//! The one page that Semel shows to recipients. It runs no script and loads nothing.

use std::sync::LazyLock;

use axum::http::header;
use axum::response::{Html, IntoResponse, Response};
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

const STYLE: &str = "
:root { color-scheme: light dark; --ink: #1c1f24; --paper: #fafaf8 }
@media (prefers-color-scheme: dark) { :root { --ink: #e8e8e4; --paper: #16181c } }
body { margin: 0; color: var(--ink); background: var(--paper); font: 1.0625rem/1.5 system-ui, sans-serif }
main { max-width: 30rem; margin: 18vh auto 2rem; padding: 0 1.5rem; overflow-wrap: anywhere }
h1 { font-size: 1.5rem; line-height: 1.25 }
button { margin-top: .5rem; padding: .625rem 1.25rem; border: 0; border-radius: .375rem; cursor: pointer;
  color: var(--paper); background: var(--ink); font: inherit; font-weight: 600 }
button:focus-visible { outline: 2px solid var(--ink); outline-offset: 2px }
";

static POLICY: LazyLock<String> = LazyLock::new(|| {
    let style = BASE64_STANDARD.encode(Sha256::digest(STYLE));
    format!(
        "default-src 'none'; style-src 'sha256-{style}'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    )
});

pub struct HtmlPage {
    pub title: &'static str,
    pub text: String,
    /// Posts to the page's own address.
    pub button: Option<&'static str>,
}

impl IntoResponse for HtmlPage {
    fn into_response(self) -> Response {
        let title = self.title;
        let text = self.text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
        let form = self.button.map_or_else(String::new, |label| {
            format!(r#"<form method="post"><button name="List-Unsubscribe" value="One-Click">{label}</button></form>"#)
        });
        let html = format!(
            r#"<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<title>{title}</title>
<style>{STYLE}</style>
<main>
<h1>{title}</h1>
<p>{text}</p>
{form}
</main>
</html>
"#
        );
        let headers = [
            (header::CONTENT_SECURITY_POLICY, POLICY.as_str()),
            (header::CACHE_CONTROL, "no-store"),
            (header::REFERRER_POLICY, "no-referrer"),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        ];
        (headers, Html(html)).into_response()
    }
}
