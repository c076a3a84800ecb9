//! A recipient's inbox.

use axum::Json;
use axum::response::Response;
use semel_core::people::MarkRead;
use semel_core::state::InboxSelection;
use semel_core::value::Person;
use semel_store::{InboxItem, Page};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use utoipa::ToSchema;

use super::App;
use super::caller::Caller;
use super::extract::JsonBody;
use super::paging::{self, List, Paging};
use super::problem::{Problem, Result};
use super::views::raw;

#[derive(Serialize, ToSchema)]
#[schema(as = InboxItem)]
pub struct ItemView {
    id: String,
    /// The event that it tells of.
    event: String,
    r#type: String,
    title: String,
    body: String,
    #[schema(required)]
    link: Option<String>,
    /// The event's, or `null` for a sensitive type. A digest's is `{"count", "events"}`. A recipient's
    /// token gets only the paths in the type's `inbox_data`.
    #[schema(required, value_type = serde_json::Value)]
    data: Option<Box<RawValue>>,
    read: bool,
    #[schema(format = DateTime)]
    created_at: String,
}

impl ItemView {
    pub fn new(item: InboxItem, app: &App, caller: &Caller) -> Self {
        let data = match caller.granted_at() {
            Some(_) => item.data.and_then(|data| app.engine().setup().rules.inbox_data(&item.kind, &data)),
            None => item.data,
        };
        Self {
            id: item.id.to_string(),
            event: item.event.to_string(),
            r#type: item.kind,
            title: item.title,
            body: item.body,
            link: item.link,
            data: raw(data),
            read: item.is_read,
            created_at: item.created_at.to_string(),
        }
    }
}

#[derive(Serialize, ToSchema)]
#[schema(as = Inbox)]
pub struct InboxView {
    items: Vec<ItemView>,
    /// Pass it as `after` for the next page. It is `null` on the last.
    #[schema(required)]
    next: Option<String>,
    /// In the whole inbox.
    unread: u64,
}

/// A recipient's inbox, newest first
///
/// A page ends early once it holds 16 MiB.
#[utoipa::path(get, path = "/v1/recipients/{id}/inbox", tag = "inbox",
    params(("id" = String, Path, description = "The recipient's id"), Paging),
    responses((status = 200, description = "One page", body = InboxView)))]
pub async fn get_inbox(app: App, caller: Caller, person: Person, page: Page) -> Result<Response> {
    let inbox = app.store().inbox(&person, page).await?;
    let (bytes, cut_at) = (inbox.bytes(), inbox.cut_at().map(paging::cursor));
    let List::<InboxItem> { items, next } = List::new(inbox.items, page, |item| item.id.0);
    paging::answer(bytes, move || {
        let items = items.into_iter().map(|item| ItemView::new(item, &app, &caller)).collect();
        InboxView { items, next: next.or(cut_at), unread: inbox.unread }
    })
    .await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ReadMarks {
    /// Ids that are not in this inbox are passed over.
    ids: Option<Vec<String>>,
    /// In place of `ids`.
    #[serde(default)]
    all: bool,
}

#[derive(Serialize, ToSchema)]
pub struct Unread {
    unread: u64,
}

/// Mark some or all items as read
#[utoipa::path(post, path = "/v1/recipients/{id}/inbox/read", tag = "inbox",
    params(("id" = String, Path, description = "The recipient's id")),
    request_body = ReadMarks, responses((status = 200, description = "What is left", body = Unread)))]
pub async fn mark_read(
    app: App,
    person: Person,
    JsonBody(marks): JsonBody<ReadMarks>,
) -> Result<Json<Unread>> {
    let selection = match marks {
        ReadMarks { ids: None, all: true } => InboxSelection::All,
        ReadMarks { ids: Some(ids), all: false } => {
            InboxSelection::Only(ids.iter().flat_map(|id| id.parse()).collect())
        }
        _ => return Err(Problem::invalid("send either {\"ids\": […]} or {\"all\": true}")),
    };
    app.engine().execute(MarkRead { person: person.clone(), selection }).await?;
    Ok(Json(Unread { unread: app.store().inbox(&person, Page::first(0)).await?.unread }))
}
