//! Work that falls due later, such as a notification that waits, a digest to flush or an audience to go on through.
//!
//! A task that waits for one audience has the id of the decision that began it, and a fan-out that of its event.

use std::sync::Arc;

use crate::value::{DecisionId, EventId, RecipientId, TaskId, Tenant, Time};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Task {
    pub id: TaskId,
    pub tenant: Tenant,
    /// Whose erasure takes the task with it.
    pub recipient: Option<RecipientId>,
    /// An event that may not be pruned while the task lasts.
    pub event: Option<EventId>,
    pub due_at: Time,
    /// While the task lasts, the store keeps and loads every keyed record that had not expired by this time.
    pub keeps_keys_from: Option<Time>,
    /// JSON that only the core reads. It changes whenever an item is added.
    pub state: Arc<str>,
}

impl Task {
    /// One that keeps nothing from erasure or pruning, and has no state yet.
    pub(crate) fn new(id: i64, tenant: &Tenant, due_at: Time) -> Self {
        let (id, tenant, state) = (TaskId(id), tenant.clone(), Arc::default());
        Self { id, tenant, recipient: None, event: None, due_at, keeps_keys_from: None, state }
    }
}

/// One event's part in a digest. It is a copy, so a digest does not depend on the history's retention.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TaskItem {
    pub task: TaskId,
    pub decision: DecisionId,
    /// JSON.
    pub content: String,
    /// JSON that only the core reads.
    pub notes: Option<String>,
}
