//! Finds what an attempt is to send: the envelope of the earlier attempts, or a first one.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use semel_core::decide::Candidate;
use semel_core::delivery::Envelope;
use semel_core::event::{Event, StoredEvent};
use semel_core::rules::{Reach, Rules};
use semel_core::time::Time;
use semel_store::DueDelivery;

use crate::{Channel, Outgoing};

/// An error says why the delivery can never be sent.
pub type Composed = Result<Arc<Envelope>, String>;

pub fn prepare(
    rules: &Rules,
    channel: &dyn Channel,
    mut due: DueDelivery,
    now: Time,
) -> (Candidate, Composed) {
    let earlier = due.envelope.take_if(|envelope| envelope.kind == channel.kind()).map(Arc::new);
    let is_new = earlier.is_none();
    let composed = earlier.map_or_else(|| compose(rules, channel, &due), Ok);
    let is_critical = rules.entry(&due.event.event.kind).is_some_and(|rule| rule.critical);
    let candidate = Candidate {
        delivery: due.delivery.id,
        attempts: due.delivery.attempts,
        new_envelope: composed.clone().ok().filter(|_| is_new),
        quiet_until: due.recipient.filter(|_| !is_critical).and_then(|record| record.quiet_until(now)),
    };
    (candidate, composed)
}

fn compose(rules: &Rules, channel: &dyn Channel, due: &DueDelivery) -> Composed {
    let DueDelivery { delivery, event, recipient, envelope } = due;
    // Otherwise one person's message could go to an address that many read.
    if rules
        .channels
        .get(&delivery.channel)
        .is_some_and(|rule| (rule.reach == Reach::Shared) != delivery.recipient.is_none())
    {
        return Err("the channel has changed between shared and personal since this was queued".into());
    }
    let event = match envelope.as_ref().and_then(Envelope::as_data) {
        Some(data) => &StoredEvent {
            event: Arc::new(Event { data: Some(data.into()), ..event.event.without_data() }),
            ..event.clone()
        },
        None if delivery.is_sensitive => {
            return Err("the channel's kind has changed, and the data is not kept".into());
        }
        None => event,
    };
    // Libraries work on senders' data here. A panic in one must cost this delivery, and not the whole lane.
    let outgoing = Outgoing { delivery, event, recipient: recipient.as_ref(), rules, cut: 0.into() };
    let composed = catch_unwind(AssertUnwindSafe(|| channel.compose(&outgoing)));
    composed
        .unwrap_or_else(|_| Err("composing the message failed, which is a bug in Semel".into()))
        .map(Arc::new)
}
