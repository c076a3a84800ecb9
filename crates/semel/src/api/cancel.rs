//! Stopping what waits or is queued.

use axum::Json;
use semel_core::dispatch::stop::{Cancel, Stopped};
use semel_core::model::{Selection, TOPIC_PREFIX};
use semel_core::value::{RecipientId, check_name};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::App;
use super::caller::Caller;
use super::extract::JsonBody;
use super::problem::{Problem, Result};

const RECIPIENTS_MAX: usize = 1000;

/// Either `event`, or `type` and `subject`.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Cancellation {
    /// Semel's id for the event, `evt_…`.
    event: Option<String>,
    r#type: Option<String>,
    #[schema(value_type = Option<String>)]
    subject: Option<serde_json::Value>,
    /// Only for these, and not on the shared channels.
    #[schema(value_type = Option<Vec<String>>, min_items = 1, max_items = 1000)]
    recipients: Option<Vec<RecipientId>>,
    /// Also remove the inbox items.
    #[serde(default)]
    retract: bool,
}

/// The shared channels count as one recipient. Somebody can be in both counts.
#[derive(Serialize, ToSchema)]
#[schema(as = Stopped)]
pub struct StoppedView {
    /// Recipients for whom something was stopped or retracted.
    stopped: u32,
    /// Recipients who had heard already, or may have.
    sent: u32,
    /// The ids of the first 1,000.
    #[schema(value_type = Vec<String>)]
    stopped_recipients: Vec<RecipientId>,
    /// Likewise.
    #[schema(value_type = Vec<String>)]
    sent_recipients: Vec<RecipientId>,
}

fn selection(
    event: Option<String>,
    kind: Option<String>,
    subject: Option<serde_json::Value>,
) -> Result<Selection> {
    // An event may give its subject as a number.
    let subject =
        subject.and_then(|it| it.as_str().map(String::from).or(it.as_number().map(ToString::to_string)));
    match (event, kind, subject) {
        (Some(event), None, None) => Ok(Selection::Event(event.parse().map_err(Problem::invalid)?)),
        (None, Some(kind), Some(subject)) if !subject.contains('\0') => {
            check_name("`type`", &kind).map_err(Problem::invalid)?;
            match kind.ends_with('*') {
                true => Err(Problem::invalid("`type` is a pattern; cancel each type by its name")),
                false => Ok(Selection::Subject { kind: kind.into(), subject: subject.into() }),
            }
        }
        _ => Err(Problem::invalid(r#"send either {"event": "evt_…"}, or {"type": …, "subject": …}"#)),
    }
}

/// Stop a notification's waits, steps, digest entries, queued deliveries and fan-out
///
/// It takes effect in order with events, and never touches a later one. The answer comes once it has reached everybody.
#[utoipa::path(post, path = "/v1/cancel", tag = "events", request_body = Cancellation,
    responses((status = 200, description = "Synced to disk", body = StoppedView),
        (status = 404, description = "There is no such event")))]
pub async fn cancel(
    app: App,
    caller: Caller,
    JsonBody(request): JsonBody<Cancellation>,
) -> Result<Json<StoppedView>> {
    let Cancellation { event, r#type, subject, recipients, retract } = request;
    if recipients.as_ref().is_some_and(|all| !(1..=RECIPIENTS_MAX).contains(&all.len())) {
        return Err(Problem::invalid(
            "`recipients` takes 1 to 1,000 ids; leave it out to cancel for everybody",
        ));
    }
    if recipients.iter().flatten().any(|id| id.as_str().starts_with(TOPIC_PREFIX)) {
        return Err(Problem::invalid("`recipients` names a topic; name its members, or leave it out"));
    }
    let (selection, recipients) =
        (selection(event, r#type, subject)?, recipients.map(FromIterator::from_iter));
    let cancel =
        Cancel { tenant: caller.tenant, selection, unlisted: Default::default(), recipients, retract };
    let Stopped { stopped, sent, stopped_recipients, sent_recipients } =
        app.engine().cancel(cancel).await?.map_err(Problem::not_found)?;
    Ok(Json(StoppedView { stopped, sent, stopped_recipients, sent_recipients }))
}
