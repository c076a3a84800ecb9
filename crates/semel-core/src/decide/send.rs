//! Turns a decision to send into an inbox item and deliveries.

use std::sync::Arc;

use super::dispatch::{Case, Dispatch};
use super::line;
use crate::decision::InboxEntry;
use crate::delivery::{Delivery, DeliveryState, Envelope};
use crate::event::InboxText;
use crate::id::InboxId;
use crate::message::Rendered;
use crate::name::{ChannelName, Person};
use crate::rules::Reader;
use crate::state::Draft;
use crate::time::Time;

/// Gives the decision's reason.
pub(super) fn fan_out(draft: &mut Draft, dispatch: &Dispatch, case: &Case) -> String {
    let mut reason = case.ways.describe_open();
    if let (Some(channel), Some(id), Some(text)) =
        (case.ways.inbox, case.target.audience.recipient(), dispatch.inbox)
    {
        let lists_data = matches!(text, InboxText::Listing(_));
        let text = word(draft, dispatch, text, Reader { id, record: case.ways.record.as_ref() }, channel);
        if let Some(failure) = &text.failure {
            reason.push_str(&format!("; the inbox shows plain text, because a template failed ({failure})"));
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

    let sleeper =
        case.ways.record.as_ref().filter(|_| !dispatch.rule.critical && !case.ways.outside.is_empty());
    let quiet_until = sleeper.and_then(|record| record.quiet_until(draft.now));
    if let Some(end) = quiet_until {
        reason.push_str(&format!("; quiet hours hold all but the inbox until {end}"));
    }
    for (channel, address) in &case.ways.outside {
        queue(draft, dispatch, case, (channel, address.clone()), quiet_until.unwrap_or(draft.now));
    }
    reason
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
            let context = draft.rules.personalize(context, dispatch.event, reader, channel);
            let templates = dispatch.rule.templates_for(dispatch.event, channel.as_str());
            Arc::new(templates.complete((**common).clone(), &context, plain).cut_for(*readers))
        }
    }
}

fn queue(
    draft: &mut Draft,
    dispatch: &Dispatch,
    case: &Case,
    (channel, address): (&ChannelName, Option<String>),
    at: Time,
) {
    let event = dispatch.event;
    let mut delivery = Delivery {
        id: draft.ids.next_delivery(),
        tenant: event.tenant.clone(),
        event: dispatch.id,
        decision: case.decision,
        channel: channel.clone(),
        recipient: case.target.audience.recipient().cloned(),
        address,
        state: DeliveryState::Queued,
        attempts: 0,
        round_attempts: 0,
        round_unanswered: 0,
        may_have_arrived: false,
        due_at: None,
        expires_at: dispatch.rule.expires.map(|span| dispatch.arrived + span),
        window: case.window,
        place: None,
        is_sensitive: event.is_sensitive,
        has_inline_address: case
            .target
            .audience
            .addressee()
            .is_some_and(|to| to.addresses.contains_key(channel)),
        last_error: None,
        created_at: draft.now,
        updated_at: draft.now,
    };
    delivery.queue(at);
    if let Some(window) = case.window.filter(|_| dispatch.marks.on_change.is_some()) {
        let line = line::key(&delivery, window.key);
        line::join(draft, &mut delivery, line);
    }
    if event.is_sensitive {
        draft.changes.envelopes.insert(delivery.id, Some(Arc::new(Envelope::of_data(event.data.as_deref()))));
        draft.changes.shreds = true;
    }
    draft.changes.deliveries.insert(delivery.id, delivery);
}
