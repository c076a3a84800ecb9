//! Finds what an attempt is to send: the envelope of the earlier attempts, or a first one.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use semel_core::delivery::Candidate;
use semel_core::model::{Envelope, Event, Payload, StoredEvent, TemplateSample};
use semel_core::rules::{Reach, Rules};
use semel_store::DueDelivery;

use crate::channel::TextReport;
use crate::{Channel, Outgoing};

/// An error says why the delivery can never be sent.
pub type Composed = Result<Arc<Envelope>, String>;

pub struct Prepared {
    pub candidate: Candidate,
    pub envelope: Composed,
    /// If templates were used just now.
    pub sample: Option<TemplateSample>,
}

pub fn prepare(rules: &Rules, channel: &dyn Channel, due: DueDelivery) -> Prepared {
    let mut candidate = Candidate::new(&due.delivery, rules);
    if let Some(Payload::Envelope(earlier)) = &due.payload
        && earlier.kind == channel.kind()
    {
        return Prepared { candidate, envelope: Ok(Arc::clone(earlier)), sample: None };
    }
    let (mut envelope, TextReport { is_used, failure, cut }) = match compose(rules, channel, &due) {
        Ok((envelope, report)) => (Ok(Arc::new(envelope)), report),
        Err(error) => (Err(error), TextReport::default()),
    };
    let (delivery, event) = (&due.delivery, &due.event.event);
    let then = if delivery.is_sensitive { "send the event again" } else { "retry" };
    let flaw = failure.as_ref().map(|failure| failure.describe(event));
    if is_used && has_lost_its_templates(rules, &due) {
        envelope = Err(format!(
            "the templates for {:?} on this channel have gone since this was queued; put them back, reload and {then}",
            event.kind
        ));
    } else if let Some(flaw) = flaw.as_ref().filter(|_| delivery.recipient.is_some()) {
        // A person is better served by nothing than by half a message. An alert to a team is not.
        envelope = Err(format!("{flaw}; mend it, reload and {then}"));
    }
    candidate.new_envelope = envelope.clone().ok();
    candidate.cut = cut.try_into().unwrap_or(u32::MAX);
    candidate.flaw = flaw.map(|flaw| format!("sent without a part, since {flaw}"));
    let sample = (is_used && delivery.terms.is_templated).then(|| TemplateSample {
        event: Arc::clone(event),
        channel: delivery.channel.clone(),
        failure,
    });
    Prepared { candidate, envelope, sample }
}

/// Whether a reload has taken away the words that the delivery was queued for.
fn has_lost_its_templates(rules: &Rules, DueDelivery { delivery, event, .. }: &DueDelivery) -> bool {
    let rule = rules.rule_since(&event.event.kind, &event.rule);
    delivery.terms.is_templated && !rule.is_some_and(|rule| rule.can_word(&event.event, &delivery.channel))
}

fn compose(
    rules: &Rules,
    channel: &dyn Channel,
    due: &DueDelivery,
) -> Result<(Envelope, TextReport), String> {
    let DueDelivery { delivery, event, recipient, payload } = due;
    // Otherwise one person's message could go to an address that many read.
    if rules
        .channels
        .get(&delivery.channel)
        .is_some_and(|rule| (rule.reach == Reach::Shared) != delivery.recipient.is_none())
    {
        return Err("the channel has changed between shared and personal since this was queued".into());
    }
    let event = match payload {
        Some(Payload::SensitiveData(data)) => &StoredEvent {
            event: Arc::new(Event { data: Some((**data).into()), ..event.event.without_data() }),
            ..event.clone()
        },
        _ if delivery.is_sensitive => {
            return Err("the channel's kind has changed, and the data is not kept".into());
        }
        _ => event,
    };
    // Libraries work on senders' data here. A panic in one must cost this delivery, and not the whole lane.
    let outgoing =
        Outgoing { delivery, event, recipient: recipient.as_ref(), rules, report: Default::default() };
    let composed = catch_unwind(AssertUnwindSafe(|| channel.compose(&outgoing)));
    let envelope =
        composed.unwrap_or_else(|_| Err("composing the message failed, which is a bug in Semel".into()))?;
    Ok((envelope, outgoing.report.take()))
}
