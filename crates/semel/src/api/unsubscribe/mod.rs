//! One-click unsubscribe (RFC 8058). GET only asks, because mail filters fetch links.

mod page;

use axum::extract::Request;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use semel_core::intake::Refusal;
use semel_core::people::Mute;
use semel_core::value::Unsubscribe;

use self::page::HtmlPage;
use super::App;
use super::extract::{Segments, receive};
use super::problem::{Problem, Result};

const FORM_BYTES_MAX: usize = 64 * 1024;

/// A page that asks whether to unsubscribe
#[utoipa::path(get, path = "/unsubscribe/{token}", tag = "unsubscribe",
    params(("token" = String, Path, description = "From the link in a message")),
    responses((status = 200, description = "The question", body = String, content_type = "text/html")))]
pub async fn confirm_unsubscribe(
    app: App,
    Segments(token): Segments<String>,
    headers: HeaderMap,
) -> Response {
    let page = verify(&app, &token).map(|claim| HtmlPage {
        title: "Unsubscribe?",
        text: format!("You will no longer get {}.", describe(&app, &claim)),
        button: Some("Unsubscribe"),
    });
    answer(page, is_browser(&headers))
}

/// Mute one category on one channel for one recipient
///
/// One-click unsubscribe (RFC 8058). It takes any form, or none.
#[utoipa::path(post, path = "/unsubscribe/{token}", tag = "unsubscribe",
    params(("token" = String, Path, description = "From the link in a message")),
    responses((status = 200, description = "Synced to disk", body = String, content_type = "text/html"),
        (status = 408, description = "The form came too slowly"), (status = 413, description = "The form is over 64 KiB"),
        (status = 422, description = "The recipient's record is full")))]
pub async fn unsubscribe(app: App, Segments(token): Segments<String>, request: Request) -> Response {
    let is_browser = is_browser(request.headers());
    answer(mute(&app, &token, request).await, is_browser)
}

async fn mute(app: &App, token: &str, request: Request) -> Result<HtmlPage> {
    let claim = verify(app, token)?;
    // The URL says it all. The form is read only so that no sender finds the connection closed while it writes.
    let too_large = Refusal::TooLarge { what: "the form", limit: "64 KiB", remedy: "send less" };
    receive(app, request.into_body(), FORM_BYTES_MAX, too_large).await?;

    let text = format!("You will no longer get {}.", describe(app, &claim));
    app.engine().execute(Mute(claim)).await??;
    Ok(HtmlPage { title: "You are unsubscribed", text, button: None })
}

fn verify(app: &App, token: &str) -> Result<Unsubscribe> {
    let claim = app.0.signer.verify(token);
    claim.ok_or_else(|| Problem::not_found("this link is not valid; copy all of it from the message"))
}

/// It leaves the person out, since a link may be forwarded.
fn describe(app: &App, Unsubscribe { category, channel, .. }: &Unsubscribe) -> String {
    let categories = app.engine().setup().rules.preferences(&Default::default());
    let listed = categories.into_iter().find(|listed| listed.category == *category);
    let description = listed.and_then(|listed| listed.description).map(|text| format!(" ({text})"));
    format!("“{category}” notifications{} by {channel}", description.unwrap_or_default())
}

fn is_browser(headers: &HeaderMap) -> bool {
    headers
        .get(header::ACCEPT)
        .and_then(|value| value.to_str().ok())
        .is_some_and(|accept| accept.contains("text/html"))
}

/// A person is told of a failure on a page, and without the server's own troubles.
fn answer(page: Result<HtmlPage>, is_browser: bool) -> Response {
    let problem = match page {
        Ok(page) => return page.into_response(),
        Err(problem) if is_browser => problem.into_response(),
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
