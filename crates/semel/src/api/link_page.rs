//! The page behind a link in a message. It runs no script and loads nothing.

use std::sync::LazyLock;

use axum::extract::Request;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use base64::prelude::{BASE64_STANDARD, Engine};
use semel_core::intake::Refusal;
use semel_core::value::Grant;
use sha2::{Digest, Sha256};

use super::App;
use super::extract::receive;
use super::problem::{Problem, Result};

const FORM_BYTES_MAX: usize = 64 * 1024;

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

pub fn verify<G: Grant>(app: &App, token: &str) -> Result<G> {
    let grant = app.0.signer.verify(token);
    grant.ok_or_else(|| Problem::not_found("this link is not valid; copy all of it from the message"))
}

/// The URL says it all. The form is read only so that no sender finds the connection closed while it writes.
pub async fn submit<G: Grant>(app: &App, token: &str, request: Request) -> Result<G> {
    let grant = verify(app, token)?;
    let too_large = Refusal::TooLarge { what: "the form", limit: "64 KiB", remedy: "send less" };
    receive(app, request.into_body(), FORM_BYTES_MAX, too_large).await.map(|_| grant)
}

fn is_browser(headers: &HeaderMap) -> bool {
    headers
        .get(header::ACCEPT)
        .and_then(|value| value.to_str().ok())
        .is_some_and(|accept| accept.contains("text/html"))
}

/// A person is told of a failure on a page, and without the server's own troubles.
pub fn answer(page: Result<HtmlPage>, request: &HeaderMap) -> Response {
    let problem = match page {
        Ok(page) => return page.into_response(),
        Err(problem) if is_browser(request) => problem.into_response(),
        Err(problem) => return problem.into_response(),
    };
    let (title, text) = match problem.status() {
        StatusCode::NOT_FOUND => {
            ("This link is not valid", "Copy all of it from the message, and try again.")
        }
        _ => ("That did not work", "Your choice could not be saved. Please try again in a moment."),
    };
    (problem.status(), HtmlPage { title, text: text.into(), button: None }).into_response()
}
