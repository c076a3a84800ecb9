//! Silences. Each has a task with its id, which removes it as it ends and wakes what has waited for that.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::held;
use super::road::{Case, Dispatch, Ruling};
use super::stop::TRACES_PER_STEP;
use super::task::TaskState;
use crate::model::{Cause, Event, Outcome, Silence, Task, WAIT_MAX};
use crate::state::{Command, Draft};
use crate::value::{
    Json, Key, KeyKind, Node, Path, RecordKey, Sameness, SilenceId, TaskId, Tenant, Time, Versioned,
    is_pattern, matches_pattern, normalized,
};

/// For each tenant. Every commit reads them all.
pub const SILENCES_MAX: usize = 500;
const TEXT_BYTES_MAX: usize = 2048;
const PLAIN_FIELDS: [&str; 4] = ["subject", "type", "source", "id"];

/// The nth task that waits for a silence. Stored format.
#[derive(Serialize, Deserialize)]
struct Parked(TaskId);

impl Versioned for Parked {}

fn parked_key(silence: &Task, number: u32) -> RecordKey<Parked> {
    let mut key = Key::of(KeyKind::Parked, &silence.tenant);
    key.bytes(&silence.id.0.to_le_bytes()).bytes(&number.to_le_bytes()).finish().holding()
}

/// Of the silences that the event is under, the one that lasts longest.
pub(super) fn find(draft: &mut Draft, dispatch: &mut Dispatch) -> Option<Silence> {
    let event = dispatch.event;
    let look = || {
        let restraints = draft.restraints(&event.tenant);
        let is_on = |it: &&Silence| {
            (it.from..it.until).contains(&draft.now) && matches_pattern(&it.pattern, &event.kind)
        };
        let mut silences = restraints.silences.iter().filter(is_on).peekable();
        silences.peek()?;
        let data = event.data.as_deref().and_then(|data| Node::parse(data).ok());
        let node =
            Node { value: Json::Object(Vec::from_iter(data.map(|data| ("data".into(), data)))), text: "" };
        let matching =
            silences.filter(|it| it.values.iter().all(|(path, text)| has_value(event, &node, path, text)));
        matching.max_by_key(|silence| silence.until).cloned()
    };
    dispatch.silence.get_or_insert_with(look).clone()
}

/// As in a key, a number is its decimal text.
fn has_value(event: &Event, node: &Node, path: &str, wanted: &str) -> bool {
    let found = match path {
        "subject" => event.subject.as_deref().map(Into::into),
        "type" => Some((*event.kind).into()),
        "source" => Some((*event.source).into()),
        "id" => event.id.as_deref().map(Into::into),
        _ => Path::parse(path).ok().and_then(|path| path.find(node)).and_then(|value| match value.value {
            Json::Bool(_) => Some(value.text.into()),
            _ => value.as_text(),
        }),
    };
    found.is_some_and(|found| normalized(&found, Sameness::Field) == normalized(wanted, Sameness::Field))
}

/// No window opens. A state waits for the silence to end.
pub(super) fn rule(draft: &mut Draft, dispatch: &mut Dispatch, case: &Case, silence: &Silence) -> Ruling {
    let mut ruling =
        Ruling::new(Outcome::Silenced, Cause::Silenced { silence: silence.id, until: silence.until });
    if held::hold(draft, dispatch, case, silence.until) {
        park(draft, silence, TaskId(case.decision.0));
        ruling.reason.0.push(Cause::Held);
    }
    ruling
}

/// Has a task woken if the silence ends early. Gives when it is due otherwise.
pub(super) fn park(draft: &mut Draft, silence: &Silence, waiting: TaskId) -> Time {
    let Some((task, TaskState::Silence { parked })) = TaskState::load(draft, TaskId(silence.id.0)) else {
        // Another node has just lifted it.
        wake(draft, waiting);
        return draft.now;
    };
    draft.put(parked_key(&task, parked), &Parked(waiting), silence.until);
    TaskState::Silence { parked: parked + 1 }.save(draft, task);
    silence.until
}

fn wake(draft: &mut Draft, id: TaskId) {
    if let Some(task) = draft.task(id).filter(|task| task.due_at > draft.now) {
        draft.changes.tasks.insert(id, Some(Task { due_at: draft.now, ..task }));
    }
}

pub(super) fn end(draft: &mut Draft, task: Task, parked: u32) {
    draft.change_restraints(&task.tenant, |restraints| restraints.silences.retain(|it| it.id.0 != task.id.0));
    let left = parked.saturating_sub(TRACES_PER_STEP as u32);
    for key in (left..parked).map(|number| parked_key(&task, number)) {
        if let Some(Parked(waiting)) = draft.get(key) {
            draft.delete(key);
            wake(draft, waiting);
        }
    }
    match left {
        0 => draft.end_task(task.id),
        _ => TaskState::Silence { parked: left }.save(draft, Task { due_at: draft.now, ..task }),
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum SilenceError {
    #[error("`type` is a type's name, `prefix.*` or `*`, as in \"alertmanager.*\"")]
    Pattern,
    #[error(
        "`match` names {0:.64}, which is no path into an event; write one like data.labels.instance, or subject"
    )]
    Path(String),
    #[error("a silence lasts longer than zero, and ends within 366 days; choose another `for` or `from`")]
    Length,
    #[error("this silence would have ended already; choose a later `from` or a longer `for`")]
    Past,
    #[error("the silence is over the limit of 2 KiB; shorten its `comment` or `match`")]
    TooLarge,
    #[error(
        "this tenant has {SILENCES_MAX} silences, which is the limit; delete some, or cover several with one"
    )]
    TooMany,
}

#[derive(Debug)]
pub struct AddSilence {
    pub tenant: Tenant,
    pub pattern: String,
    pub values: BTreeMap<String, String>,
    /// `None` is now.
    pub from: Option<Time>,
    pub length: Duration,
    pub comment: Option<String>,
}

impl AddSilence {
    fn check(&self) -> Result<(), SilenceError> {
        let is_in_data = |path: &str| Path::parse(path).is_ok_and(|path| path.root() == Some("data"));
        let texts = self.values.iter().flat_map(|(path, value)| [path, value]).chain(&self.comment);
        if let Some(path) =
            self.values.keys().find(|path| !PLAIN_FIELDS.contains(&path.as_str()) && !is_in_data(path))
        {
            Err(SilenceError::Path(path.clone()))
        } else if self.pattern.is_empty() || !is_pattern(&self.pattern) {
            Err(SilenceError::Pattern)
        } else if texts.chain([&self.pattern]).map(String::len).sum::<usize>() > TEXT_BYTES_MAX {
            Err(SilenceError::TooLarge)
        } else {
            Ok(())
        }
    }
}

impl Command for AddSilence {
    type Reply = Result<Silence, SilenceError>;

    fn apply(&self, draft: &mut Draft) -> Self::Reply {
        self.check()?;
        let from = self.from.unwrap_or(draft.now);
        let until = from + self.length;
        if self.length.is_zero() || until > draft.now + WAIT_MAX {
            return Err(SilenceError::Length);
        }
        if until <= draft.now {
            return Err(SilenceError::Past);
        }
        let (pattern, values, comment) = (self.pattern.clone(), self.values.clone(), self.comment.clone());
        let silence = Silence { id: SilenceId(draft.ids.next()), pattern, values, from, until, comment };
        draft.change_restraints(&self.tenant, |restraints| match restraints.silences.len() {
            SILENCES_MAX.. => Err(SilenceError::TooMany),
            _ => {
                restraints.silences.push(silence.clone());
                Ok(())
            }
        })?;
        TaskState::Silence { parked: 0 }.save(draft, Task::new(silence.id.0, &self.tenant, until));
        Ok(silence)
    }
}

/// Ends a silence now.
#[derive(Debug)]
pub struct LiftSilence(pub Tenant, pub SilenceId);

impl Command for LiftSilence {
    /// Whether the tenant had it.
    type Reply = bool;

    fn apply(&self, draft: &mut Draft) -> bool {
        let Self(tenant, id) = self;
        let lifted =
            draft.change_restraints(tenant, |all| all.silences.extract_if(.., |it| it.id == *id).count());
        if lifted > 0 {
            wake(draft, TaskId(id.0));
        }
        lifted > 0
    }
}
