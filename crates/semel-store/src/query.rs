//! What the reads take and give.

use std::sync::Arc;

use semel_core::decision::Decision;
use semel_core::delivery::{Delivery, DeliveryState, Envelope};
use semel_core::event::StoredEvent;
use semel_core::id::{DeliveryId, EventId, InboxId};
use semel_core::name::{ChannelName, Person, Tenant};
use semel_core::recipient::Recipient;
use semel_core::task::Task;
use semel_core::time::Time;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Page {
    /// The id of the last item of the page before.
    pub after: Option<i64>,
    pub limit: usize,
}

impl Page {
    pub fn first(limit: usize) -> Self {
        Self { after: None, limit }
    }
}

#[derive(Clone, Debug)]
pub enum DecisionsOf {
    Event(Tenant, EventId),
    Person(Person),
}

/// A decision with enough around it to be read alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    pub decision: Decision,
    /// The event's type.
    pub kind: String,
    /// Cut to [`Explanation::SUBJECT_CHARS_MAX`], since it stands in every one of an event's decisions.
    pub subject: Option<String>,
    /// Its own, or those of the digest that carried its event.
    pub deliveries: Vec<Delivery>,
}

impl Explanation {
    pub const SUBJECT_CHARS_MAX: usize = 256;
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Inbox {
    pub items: Vec<InboxItem>,
    /// In the whole inbox, not only this page.
    pub unread: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InboxItem {
    pub id: InboxId,
    pub event: EventId,
    pub kind: String,
    pub title: String,
    pub body: String,
    pub link: Option<String>,
    pub data: Option<String>,
    pub is_read: bool,
    pub created_at: Time,
}

#[derive(Clone, Debug, Default)]
pub struct DeliveryFilter {
    pub tenant: Tenant,
    pub state: Option<DeliveryState>,
    pub channel: Option<ChannelName>,
}

#[derive(Clone, Debug, Default)]
pub struct Due {
    /// The store's clock.
    pub now: Time,
    /// Queued, and due by now.
    pub ready: Vec<DueDelivery>,
    /// Sending, with a lease that has ended. At most [`Due::LAPSED_MAX`].
    pub lapsed: Vec<DeliveryId>,
    /// The first time after now at which a queued delivery falls due.
    pub next_at: Option<Time>,
}

impl Due {
    pub const LAPSED_MAX: usize = 1000;
}

#[derive(Clone, Debug, Default)]
pub struct DueTasks {
    /// The store's clock.
    pub now: Time,
    pub ready: Vec<Task>,
    /// The first time after now at which a task falls due.
    pub next_at: Option<Time>,
}

/// A delivery with all that it takes to send it.
#[derive(Clone, Debug)]
pub struct DueDelivery {
    pub delivery: Delivery,
    pub event: StoredEvent,
    pub recipient: Option<Arc<Recipient>>,
    /// From an earlier attempt.
    pub envelope: Option<Envelope>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Backlog {
    pub channel: ChannelName,
    pub state: DeliveryState,
    pub count: u64,
}
