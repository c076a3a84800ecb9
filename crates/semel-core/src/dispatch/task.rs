//! What a task holds, and running one that has fallen due.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::digest::Collection;
use super::fan_out::FanOut;
use super::held::HeldState;
use super::{digest, fan_out, held};
use crate::model::{FAN_OUT_STEP, Task};
use crate::rules::{EventRule, Rules};
use crate::state::{Command, Draft, Needs};
use crate::value::{ChannelName, TaskId};

/// Stored format, as a task's state.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum TaskState {
    Digest(Collection),
    FanOut(FanOut),
    State(HeldState),
}

impl TaskState {
    pub fn load(draft: &mut Draft, id: TaskId) -> Option<(Task, Self)> {
        let task = draft.task(id)?;
        let state = serde_json::from_str(&task.state).map_err(|_| draft.note_damage(id)).ok()?;
        Some((task, state))
    }

    pub fn save(&self, draft: &mut Draft, task: Task) {
        match serde_json::to_string(self) {
            Ok(state) => {
                drop(draft.changes.tasks.insert(task.id, Some(Task { state: state.into(), ..task })))
            }
            Err(_) => draft.note_damage(task.id),
        }
    }
}

/// Enough of a type's rule to finish accepted work if a reload takes the rule away. Stored format.
#[derive(Serialize, Deserialize)]
pub(crate) struct RuleSnapshot {
    personal: Vec<ChannelName>,
    shared: Vec<ChannelName>,
    category: Option<String>,
    critical: bool,
    #[serde(default)]
    pattern: Option<Arc<str>>,
    /// Format 1 does not say, and then the data is not listed.
    #[serde(default)]
    lists_data: bool,
    #[serde(default)]
    expires: Option<Duration>,
}

impl RuleSnapshot {
    pub fn of(rule: &EventRule) -> Self {
        let EventRule { personal, shared, category, critical, expires, .. } = rule;
        Self {
            personal: personal.clone(),
            shared: shared.clone(),
            category: category.clone(),
            critical: *critical,
            pattern: Some(Arc::clone(&rule.pattern)),
            lists_data: !rule.is_templated(),
            expires: *expires,
        }
    }

    /// The type's present rule if it still has any of the `channels` in question, else this.
    pub fn unless_configured(
        &self,
        rules: &Rules,
        kind: &str,
        channels: impl Fn(&EventRule) -> &[ChannelName],
    ) -> Arc<EventRule> {
        let pattern = self.pattern.as_deref().unwrap_or("*");
        rules.rule_since(kind, pattern).filter(|rule| !channels(rule).is_empty()).cloned().unwrap_or_else(
            || {
                Arc::new(EventRule {
                    personal: self.personal.clone(),
                    shared: self.shared.clone(),
                    category: self.category.clone(),
                    critical: self.critical,
                    expires: self.expires,
                    has_lost_templates: !self.lists_data,
                    ..EventRule::new(pattern)
                })
            },
        )
    }
}

/// Does the next step of a task. It reads the task anew, so running it twice or on two nodes does no step twice.
#[derive(Debug)]
pub struct RunTask {
    id: TaskId,
    weight: usize,
    has_items: bool,
}

impl RunTask {
    pub fn new(task: &Task) -> Self {
        match serde_json::from_str(&task.state) {
            Ok(TaskState::Digest(collection)) => {
                Self { id: task.id, weight: collection.weight(), has_items: true }
            }
            Ok(TaskState::State(_)) => {
                Self { id: task.id, weight: 1 + task.state.len() / 1024, has_items: false }
            }
            Ok(TaskState::FanOut(_)) | Err(_) => Self { id: task.id, weight: FAN_OUT_STEP, has_items: false },
        }
    }
}

impl Command for RunTask {
    type Reply = ();

    fn needs(&self, needs: &mut Needs) {
        needs.tasks.insert(self.id);
        needs.task_items.extend(self.has_items.then_some(self.id));
    }

    fn apply(&self, draft: &mut Draft) {
        // It stays due, and the next commit has fuel again.
        if draft.is_out_of_fuel() {
            return;
        }
        match TaskState::load(draft, self.id).filter(|(task, _)| task.due_at <= draft.now) {
            Some((task, TaskState::Digest(collection))) => digest::flush(draft, task, collection),
            Some((task, TaskState::FanOut(fan_out))) => fan_out::resume(draft, task, fan_out),
            Some((task, TaskState::State(state))) => held::resume(draft, task, state),
            None => {}
        }
    }

    fn weight(&self) -> usize {
        self.weight
    }
}
