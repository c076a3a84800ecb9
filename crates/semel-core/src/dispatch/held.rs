//! The last state is told. Under `on_change`, a state that a throttle or a silence holds back waits as a task, until
//! it may go or a later state takes its place.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::audience::Audience;
use super::keys::{FieldHashes, Target};
use super::road::{Case, Dispatch};
use super::task::{RuleSnapshot, TaskState};
use super::{dedup, throttle};
use crate::model::{Event, Task};
use crate::render::InboxText;
use crate::state::Draft;
use crate::value::{EventId, Key, Node, RecordKey, TaskId, Time, Versioned};
use crate::window::{Episode, Relation};

/// How long the record outlasts its task's due time. Only an erasure ends the task and leaves the record.
const LINGER: Duration = Duration::from_hours(366 * 24);

/// Leads from a key to the state that waits under it.
#[derive(Serialize, Deserialize)]
struct Waiting {
    task: TaskId,
    event: EventId,
    /// For an alert, its outage as it will stand once it is told.
    episode: Option<Episode>,
}

impl Versioned for Waiting {}

fn waiting_key(held: Key) -> RecordKey<Waiting> {
    held.holding()
}

/// Stored format, as a task's state. It holds the event, whose stored form may lack its data.
#[derive(Serialize, Deserialize)]
pub(crate) struct HeldState {
    pub event: Arc<Event>,
    arrived: Time,
    #[serde(rename = "marks")]
    hashes: FieldHashes,
    audience: Audience,
    fallback: RuleSnapshot,
    /// The wait for a silence's end is meant, so `expires` counts from there.
    #[serde(default)]
    is_silenced: bool,
}

/// The waiting event, if this one is a lagging replica's word of an outage before it.
pub(crate) fn overtaker(draft: &mut Draft, dispatch: &Dispatch, case: &Case) -> Option<EventId> {
    let (report, waiting) = (dispatch.hashes.report?, draft.get(waiting_key(case.target.held?))?);
    draft.task(waiting.task)?;
    (waiting.episode?.relation(report, dispatch.arrived) == Relation::Outdated).then_some(waiting.event)
}

/// Ends the wait of an earlier state, whatever becomes of this one.
pub(crate) fn replace(draft: &mut Draft, dispatch: &Dispatch, case: &Case) {
    let Some(key) = case.target.held.map(waiting_key) else { return };
    // A fan-out that lags brings an older state than the one that waits.
    if let Some(waiting) = draft.get(key).filter(|waiting| !dispatch.is_late || waiting.event <= dispatch.id)
    {
        draft.delete(key);
        if draft.task(waiting.task).is_some() {
            draft.end_task(waiting.task);
            draft.changes.shreds |= dispatch.event.is_sensitive;
        }
    }
}

/// Has a state wait for `until`, if it is a change. Gives whether it does.
pub(crate) fn hold(draft: &mut Draft, dispatch: &mut Dispatch, case: &Case, until: Time) -> bool {
    let Some(key) = case.target.held.map(waiting_key) else { return false };
    if draft.get(key).is_some() || dedup::is_last_heard(draft, dispatch, case) {
        return false;
    }
    let audience = case.target.audience.clone();
    let task = Task::new(case.decision.0, &dispatch.event.tenant, until);
    let task = Task { recipient: audience.recipient().cloned(), event: Some(dispatch.id), ..task };
    dispatch.has_waits = true;
    draft.changes.shreds |= dispatch.event.is_sensitive;
    let (event, fallback) = (Arc::clone(dispatch.event), RuleSnapshot::of(dispatch.rule));
    let episode = dedup::episode_after(draft, dispatch, case);
    draft.put(key, &Waiting { task: task.id, event: dispatch.id, episode }, until + LINGER);
    let is_silenced = matches!(dispatch.silence, Some(Some(_)));
    let state = HeldState {
        event,
        arrived: dispatch.arrived,
        hashes: dispatch.hashes,
        audience,
        fallback,
        is_silenced,
    };
    TaskState::State(state).save(draft, task);
    true
}

/// Takes the state down the usual road, as a second decision of its event.
pub(crate) fn resume(draft: &mut Draft, task: Task, state: HeldState) {
    let Some(id) = task.event else { return draft.end_task(task.id) };
    let HeldState { event, arrived, hashes, audience, fallback, is_silenced } = &state;
    if let Some(due_at) = draft.paused_until(&task.tenant, (id, &event.kind), audience.recipient()) {
        return TaskState::State(state).save(draft, Task { due_at, ..task });
    }
    let rule = fallback.unless_configured(draft.rules, &event.kind, |rule| audience.channels(rule));
    let target = Target::new(audience.clone(), event, hashes, &rule, draft.rules);
    if let Some(over) = throttle::check(draft, &rule, &target) {
        return TaskState::State(state).save(draft, Task { due_at: over.until, ..task });
    }
    draft.end_task(task.id);
    target.held.into_iter().for_each(|held| draft.delete(waiting_key(held)));
    draft.changes.shreds |= event.is_sensitive;

    let data = event.data.as_deref().and_then(|data| Node::parse(data).ok());
    let inbox = InboxText::new(&rule, event, data.as_ref(), *arrived, 1, &mut draft.fuel);
    let mut dispatch = Dispatch::resumed(id, event, &rule, *hashes, *arrived);
    (dispatch.inbox, dispatch.due_at) = (inbox.as_ref(), draft.now);
    if *is_silenced {
        dispatch.expires_at = rule.expires.map(|span| task.due_at + span);
    }
    dispatch.course = draft.event(id).and_then(|stored| stored.course);
    dispatch.notify(draft, &target);
    dispatch.finish_continued(draft);
}
