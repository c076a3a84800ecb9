//! Searching the history of events.

use axum::Json;
use axum::extract::State;
use semel_store::{EventFilter, Order, Page, Scanned};
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::App;
use super::auth::Caller;
use super::extract::Params;
use super::paging::{self, List, Paging};
use super::problem::{Problem, Result};
use super::views::EventSummary;

/// How many stretches of the history one request looks through.
const SCANS_MAX: usize = 20;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(list_events))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Filter {
    r#type: Option<String>,
    source: Option<String>,
    subject: Option<String>,
    /// The sender's own id.
    id: Option<String>,
}

/// Events, newest first. A page may be short or empty, and still have a `next`
#[utoipa::path(get, path = "/v1/events", tag = "events", params(Filter, Paging),
    responses((status = 200, description = "One page", body = List<EventSummary>)))]
async fn list_events(
    State(app): State<App>,
    Caller { tenant, .. }: Caller,
    Params(filter): Params<Filter>,
    Params(paging): Params<Paging>,
) -> Result<Json<List<EventSummary>>> {
    let wanted = [filter.r#type, filter.source, filter.subject, filter.id];
    if wanted.iter().flatten().any(|text| text.contains('\0')) {
        return Err(Problem::bad_request("a filter holds a NUL; remove it"));
    }
    // A form sends a field that was left blank as `type=`.
    let [kind, source, subject, sender_id] = wanted.map(|value| value.filter(|text| !text.is_empty()));
    let (filter, page) = (EventFilter { tenant, kind, source, subject, sender_id }, paging.page()?);

    let mut found = Scanned { events: Vec::new(), next: page.after };
    for _ in 0..SCANS_MAX {
        let rest = Page { after: found.next, limit: page.limit - found.events.len() };
        let more = app.store().events(&filter, Order::NewestFirst, rest).await?;
        found.events.extend(more.events);
        found.next = more.next;
        if found.next.is_none() || found.events.len() >= page.limit || found.bytes() >= Scanned::BYTES_MAX {
            break;
        }
    }
    let List { items, next } = List::new(found.events, page, |stored| stored.id.0);
    Ok(Json(List { items, next: next.or(found.next.map(paging::cursor)) }))
}
