//! Turns a decision to send into an inbox item and deliveries.

use std::sync::Arc;

use super::dispatch::{Case, Dispatch};
use super::holder::Leg;
use super::{line, throttle};
use crate::decision::InboxEntry;
use crate::delivery::{Delivery, DeliveryState, Envelope, Terms};
use crate::event::InboxText;
use crate::health::Rendering;
use crate::id::InboxId;
use crate::message::Rendered;
use crate::name::{ChannelName, Person};
use crate::recipient::Recipient;
use crate::rules::Reader;
use crate::state::Draft;

/// Gives the decision's reason, and its deliveries.
pub(super) fn fan_out(draft: &mut Draft, dispatch: &Dispatch, case: &Case) -> (String, Vec<Leg>) {
    let mut reason = case.ways.describe_open();
    if let (Some(channel), Some(id), Some(text)) =
        (case.ways.inbox, case.target.audience.recipient(), dispatch.inbox)
    {
        let lists_data = matches!(text, InboxText::Listing(_));
        let text =
            word(draft, dispatch, text, Reader { id, record: case.ways.choices.record.as_ref() }, channel);
        if let Some(failure) = &text.failure {
            reason += &format!("; the inbox lacks a part, since {}", failure.describe(dispatch.event));
        }
        if text.cut > 0 {
            reason += &format!("; the inbox lacks the last {} characters", text.cut);
        }
        if !lists_data {
            note_rendering(draft, dispatch, channel, &text);
        }
        let person = Person { tenant: dispatch.event.tenant.clone(), id: id.clone() };
        let id = InboxId(draft.ids.next());
        draft.changes.inbox.push(InboxEntry {
            id,
            event: dispatch.id,
            person,
            text,
            lists_data,
            created_at: draft.now,
        });
    }

    let quiet_until = sleeper(dispatch, case).and_then(|record| record.quiet_until(draft.now));
    if let Some(end) = quiet_until {
        reason.push_str(&format!("; quiet hours hold all but the inbox until {end}"));
    }
    let mut legs = Vec::with_capacity(case.ways.outside.len());
    for mut delivery in deliveries(draft, dispatch, case) {
        delivery.queue(quiet_until.unwrap_or(draft.now));
        legs.push(Leg::of(&delivery));
        add(draft, dispatch, delivery);
    }
    (reason, legs)
}

/// Records deliveries that are too late to be tried, so that they show as expired and can be forced.
pub(super) fn expire(draft: &mut Draft, dispatch: &Dispatch, case: &Case) {
    for mut delivery in deliveries(draft, dispatch, case) {
        delivery.give_up(DeliveryState::Expired);
        draft.changes.deliveries.insert(delivery.id, delivery);
    }
}

/// The record whose quiet hours can hold these deliveries.
fn sleeper<'a>(dispatch: &Dispatch, case: &'a Case) -> Option<&'a Recipient> {
    let can_wait = !dispatch.rule.critical && !case.ways.outside.is_empty();
    case.ways.record().filter(|record| can_wait && record.quiet_hours.is_some())
}

/// Health needs one word of each event, and its first failure.
fn note_rendering(draft: &mut Draft, dispatch: &Dispatch, channel: &ChannelName, text: &Rendered) {
    let last = draft.changes.renderings.last().filter(|last| Arc::ptr_eq(&last.event, dispatch.event));
    if last.is_none_or(|last| last.failure.is_none() && text.failure.is_some()) {
        let (event, channel) = (Arc::clone(dispatch.event), channel.clone());
        draft.changes.renderings.push(Rendering { event, channel, failure: text.failure.clone() });
    }
}

fn word(
    draft: &Draft,
    dispatch: &Dispatch,
    text: &InboxText,
    reader: Reader,
    channel: &ChannelName,
) -> Arc<Rendered> {
    match text {
        InboxText::Listing(text) | InboxText::ForAll(text) => Arc::clone(text),
        InboxText::ForEach { context, common, readers, plain } => {
            let context = draft.rules.personalize(context, dispatch.event, dispatch.arrived, reader, channel);
            let templates = dispatch.rule.templates_for(dispatch.event, channel.as_str());
            Arc::new(templates.complete((**common).clone(), &context, plain).cut_for(*readers))
        }
    }
}

/// One for each outside channel, not yet due.
fn deliveries(draft: &mut Draft, dispatch: &Dispatch, case: &Case) -> Vec<Delivery> {
    let Dispatch { event, rule, .. } = *dispatch;
    let (audience, rules) = (&case.target.audience, draft.rules);
    let terms = || Terms {
        kind: event.kind.clone(),
        category: audience.addressee().filter(|_| !rule.critical).map(|_| rule.category_of(event).into()),
        is_templated: rule.is_templated(),
        throttles: sleeper(dispatch, case)
            .map(|_| throttle::limits(rules, rule, case.target))
            .unwrap_or_default(),
    };
    let delivery = |(channel, address): &(&ChannelName, Option<String>)| Delivery {
        id: draft.ids.next_delivery(),
        tenant: event.tenant.clone(),
        event: dispatch.id,
        decision: case.decision,
        channel: (*channel).clone(),
        recipient: audience.recipient().cloned(),
        address: address.clone(),
        state: DeliveryState::Queued,
        attempts: 0,
        round_attempts: 0,
        round_unanswered: 0,
        may_have_arrived: false,
        due_at: None,
        expires_at: dispatch.expires_at,
        window: case.window,
        place: None,
        is_sensitive: event.is_sensitive,
        has_inline_address: audience.addressee().is_some_and(|to| to.addresses.contains_key(*channel)),
        overrides_suppression: false,
        terms: terms(),
        cut: 0,
        last_error: None,
        created_at: draft.now,
        updated_at: draft.now,
    };
    case.ways.outside.iter().map(delivery).collect()
}

fn add(draft: &mut Draft, dispatch: &Dispatch, mut delivery: Delivery) {
    let event = dispatch.event;
    if let Some(window) = delivery.window.filter(|_| dispatch.marks.on_change.is_some()) {
        let line = line::key(&delivery, window.key);
        line::join(draft, &mut delivery, line);
    }
    if event.is_sensitive {
        draft.changes.envelopes.insert(delivery.id, Some(Arc::new(Envelope::of_data(event.data.as_deref()))));
        draft.changes.shreds = true;
    }
    draft.changes.deliveries.insert(delivery.id, delivery);
}
