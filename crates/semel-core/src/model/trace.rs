//! How the core finds what earlier commits have left open.

use std::sync::Arc;

use super::decision::Decision;
use super::message::Message;
use crate::value::{DecisionId, DeliveryId, EventId, InboxId, Key, KeyKind, Person, TaskId, Tenant};

/// Some of an event's decisions, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TraceRange {
    pub event: EventId,
    pub from: DecisionId,
    pub limit: usize,
}

/// A decision with what it has led to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trace {
    pub decision: Decision,
    pub deliveries: Vec<DeliveryId>,
    /// Whether its [inbox item](Self::item) is read, if it has one.
    pub is_read: Option<bool>,
    /// The open digest that holds its event, with the item's notes.
    pub collected: Option<(TaskId, Option<String>)>,
    /// Whether a task has its id.
    pub has_task: bool,
}

impl Trace {
    /// An item has the id after its decision's.
    pub fn item(&self) -> Option<InboxId> {
        self.is_read.map(|_| InboxId(self.decision.id.0 + 1))
    }
}

/// The two lists that a subject has. An event that is in neither has nothing left to stop, retract or resolve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SubjectList {
    Open,
    /// Cancelled, though somebody may have heard.
    Stopped,
}

impl SubjectList {
    pub fn key(self, tenant: &Tenant, subject: &str) -> Key {
        Key::of(KeyKind::Subject, tenant).tag(self as u8).text(subject).finish()
    }
}

/// Some events of a [`SubjectList`], in the order of their ids.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SubjectRange {
    pub key: Key,
    /// A type's name, `prefix.*` or `*`.
    pub pattern: Arc<str>,
    pub from: EventId,
    pub limit: usize,
}

impl SubjectRange {
    /// The first and the last type that the pattern matches, in the order of their bytes.
    pub fn types(&self) -> [String; 2] {
        match self.pattern.strip_suffix('*') {
            Some(prefix) => [prefix.into(), format!("{prefix}{}", char::MAX)],
            None => [self.pattern.to_string(), self.pattern.to_string()],
        }
    }
}

/// A change to an inbox item that exists.
#[derive(Clone, Debug)]
pub struct InboxEdit {
    pub person: Person,
    pub item: InboxId,
    /// `None` retracts it.
    pub message: Option<Message>,
}
