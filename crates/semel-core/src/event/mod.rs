//! Events: as senders write them, as they are prepared for a commit, and as they are stored.

mod batch;
mod read;
mod refusal;
mod submission;

use std::sync::Arc;

pub use batch::{BATCH_BYTES_MAX, BATCH_EVENTS_MAX, Body};
pub use read::{Addressee, EVENT_BYTES_MAX};
pub use refusal::{Refusal, Rejection};
pub use submission::{Arrival, Submission};
pub(crate) use submission::{Audience, InboxText, Plan, Route, Target};

use crate::decision::Counters;
use crate::id::EventId;
use crate::json::Node;
use crate::message::{Message, Rendered};
use crate::name::{ChannelName, RecipientId, Tenant};
use crate::recipient::Recipient;
use crate::rules::Rules;
use crate::template::Context;
use crate::time::Time;

/// What happened. Whom it was for is kept in its decisions, so that an event holds no addresses.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Event {
    pub tenant: Tenant,
    /// Its `type`.
    pub kind: Box<str>,
    pub source: Box<str>,
    /// The sender's name for it. Every retry repeats it.
    pub id: Option<Box<str>>,
    pub subject: Option<Box<str>>,
    /// The sender's own time, in RFC 3339 and UTC.
    pub time: Option<Box<str>>,
    pub dedup_key: Option<Box<str>>,
    /// JSON, byte for byte as it came.
    pub data: Option<Box<str>>,
}

impl Event {
    pub fn time_or(&self, arrived: Time) -> String {
        self.time.as_deref().map_or_else(|| arrived.to_string(), str::to_owned)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredEvent {
    pub id: EventId,
    pub event: Arc<Event>,
    pub received_at: Time,
    /// The pattern of the entry that it matched.
    pub rule: Arc<str>,
    pub counters: Counters,
    /// Whether inbox items show its data, which must then outlast the history.
    pub in_inbox: bool,
}

impl StoredEvent {
    /// The message for one outside channel, by the present rules.
    pub fn render(
        &self,
        rules: &Rules,
        channel: &ChannelName,
        recipient: Option<(&RecipientId, Option<&Arc<Recipient>>)>,
    ) -> Rendered {
        let data = self.event.data.as_deref().and_then(|data| Node::parse(data).ok());
        let rule = rules.entry(&self.event.kind);
        let plain =
            Message::plain(&self.event, data.as_ref(), rule.and_then(|rule| rule.description.as_deref()));
        let Some(rule) = rule else { return Rendered { message: plain, failure: None } };
        let mut context = Context::new(&self.event, data.as_ref(), self.received_at);
        if let Some((id, record)) = recipient {
            context = context.for_recipient(id, record);
        }
        rule.templates_for(channel.as_str()).render(&context, &plain)
    }
}
