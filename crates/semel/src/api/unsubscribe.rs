//! One-click unsubscribe (RFC 8058). GET only asks, because mail filters fetch links.

use axum::extract::Request;
use axum::http::HeaderMap;
use axum::response::Response;
use semel_core::people::Mute;
use semel_core::value::Unsubscribe;

use super::App;
use super::extract::Segments;
use super::link_page::{HtmlPage, answer, submit, verify};
use super::problem::Result;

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
    answer(page, &headers)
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
    let headers = request.headers().clone();
    answer(mute(&app, &token, request).await, &headers)
}

async fn mute(app: &App, token: &str, request: Request) -> Result<HtmlPage> {
    let claim = submit(app, token, request).await?;
    let text = format!("You will no longer get {}.", describe(app, &claim));
    app.engine().execute(Mute(claim)).await??;
    Ok(HtmlPage { title: "You are unsubscribed", text, button: None })
}

/// It leaves the person out, since a link may be forwarded.
fn describe(app: &App, Unsubscribe { category, channel, .. }: &Unsubscribe) -> String {
    let categories = app.engine().setup().rules.preferences(&Default::default());
    let listed = categories.into_iter().find(|listed| listed.category == *category);
    let description = listed.and_then(|listed| listed.description).map(|text| format!(" ({text})"));
    format!("“{category}” notifications{} by {channel}", description.unwrap_or_default())
}
