//! The trait that a way of sending implements.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::sync::Arc;

use async_trait::async_trait;
use semel_core::delivery::{Delivery, Envelope, Verdict};
use semel_core::event::StoredEvent;
use semel_core::id::DeliveryId;
use semel_core::letters::Spelled;
use semel_core::message::Message;
use semel_core::name::ChannelName;
use semel_core::recipient::Recipient;
use semel_core::rules::{Reader, Rules};
use semel_core::template::TemplateError;

/// The rules, and a sender for each channel that they name. A reload replaces both at once.
#[derive(Clone, Default)]
pub struct Setup {
    pub rules: Rules,
    pub channels: BTreeMap<ChannelName, Arc<dyn Channel>>,
}

#[async_trait]
pub trait Channel: Send + Sync + 'static {
    /// The `kind` of the configuration. An envelope is only ever sent by the kind that composed it.
    fn kind(&self) -> &'static str;

    /// Makes what every attempt of one delivery will send. An error says why it can never be sent.
    fn compose(&self, outgoing: &Outgoing) -> Result<Envelope, String>;

    /// Makes one attempt, within the channel's timeouts. Its errors are shown to users, so they hold no secret.
    ///
    /// Only [`Verdict::Unanswered`] may be given when the message can have been handed over without an answer.
    async fn send(&self, id: DeliveryId, envelope: &Envelope) -> Verdict;
}

/// A delivery about to be composed.
pub struct Outgoing<'a> {
    pub delivery: &'a Delivery,
    pub event: &'a StoredEvent,
    pub recipient: Option<&'a Arc<Recipient>>,
    pub rules: &'a Rules,
    pub(crate) cut: Cell<usize>,
}

impl Outgoing<'_> {
    /// The text for a person to read, from this channel's templates.
    pub fn message(&self) -> Message {
        let rendered = self.rules.render(
            &self.event.event,
            self.event.received_at,
            &self.delivery.channel,
            self.reader(),
        );
        self.report(rendered.failure);
        rendered.message
    }

    /// The same text, for a channel that must tell a template's markup from the values within it.
    pub fn spelled(&self) -> Spelled {
        let (spelled, failure) = self.rules.spell(
            &self.event.event,
            self.event.received_at,
            &self.delivery.channel,
            self.reader(),
        );
        self.report(failure);
        spelled
    }

    /// Records on the delivery that so many characters of the text did not fit.
    pub fn note_cut(&self, characters: usize) {
        self.cut.set(self.cut.get() + characters);
    }

    fn reader(&self) -> Option<Reader<'_>> {
        self.delivery.recipient.as_ref().map(|id| Reader { id, record: self.recipient })
    }

    fn report(&self, failure: Option<TemplateError>) {
        if let Some(failure) = failure {
            let error = if self.delivery.is_sensitive {
                format!("on line {}", failure.line)
            } else {
                failure.problem
            };
            tracing::warn!(delivery = %self.delivery.id, error, "a template failed, so plain text is sent");
        }
    }

    /// The link by which the recipient mutes such messages, if they can be muted and `public_url` is set.
    pub fn unsubscribe_url(&self) -> Option<String> {
        self.rules.unsubscribe_url(
            &self.event.event,
            self.delivery.recipient.as_ref()?,
            &self.delivery.channel,
        )
    }
}
