//! Turns the core's records into rows and back, column by column in the order of their tables.

use std::sync::Arc;

use semel_core::decision::{Decision, InboxEntry, Outcome};
use semel_core::delivery::{Delivery, DeliveryState, Envelope, Window};
use semel_core::event::{Event, StoredEvent};
use semel_core::id::{DecisionId, DeliveryId, EventId};
use semel_core::name::{ChannelName, Person, RecipientId, Tenant};
use semel_core::recipient::Recipient;
use semel_core::state::InboxSelection;
use semel_core::time::{Time, from_millis, millis};

use super::wire::{Columns, Rows, values};
use crate::{Result, StoreError, counters};

pub fn write_recipients<'a>(
    recipients: impl IntoIterator<Item = (&'a Person, &'a Arc<Recipient>)>,
) -> Result<Rows> {
    let mut rows = Rows::default();
    for (person, recipient) in recipients {
        let record =
            serde_json::to_string(recipient).map_err(|error| StoreError::Refused(error.to_string()))?;
        rows.push(&values![person.tenant.as_str(), person.id.as_str(), record.as_str()]);
    }
    Ok(rows)
}

pub fn read_recipient(row: &mut Columns) -> Result<(Person, Arc<Recipient>)> {
    let person =
        Person { tenant: Tenant::trusted(row.required()?), id: RecipientId::trusted(row.required()?) };
    Ok((person, row.parsed(|json| serde_json::from_str(json).ok())?))
}

pub fn write_events(events: &[StoredEvent]) -> Rows {
    let mut rows = Rows::default();
    for stored in events {
        let (event, counters) = (&*stored.event, counters::spell(stored.counters));
        rows.push(&values![
            stored.id.0,
            event.tenant.as_str(),
            &*event.kind,
            &*event.source,
            event.id.as_deref(),
            event.subject.as_deref(),
            event.time.as_deref(),
            event.dedup_key.as_deref(),
            stored.received_at,
            &*stored.rule,
            counters.as_str(),
            stored.in_inbox,
            event.data.as_deref(),
        ]);
    }
    rows
}

pub fn read_event(row: &mut Columns) -> Result<StoredEvent> {
    let id = EventId(row.required()?);
    let mut event = Event {
        tenant: Tenant::trusted(row.required()?),
        kind: row.required()?,
        source: row.required()?,
        id: row.optional()?,
        subject: row.optional()?,
        time: row.optional()?,
        dedup_key: row.optional()?,
        data: None,
        is_digest: false,
        is_sensitive: false,
    };
    let (received_at, rule) = (row.required()?, row.required::<&str>()?.into());
    let (counters, in_inbox) = (row.parsed(counters::parse)?, row.required()?);
    event.data = row.optional()?;
    Ok(StoredEvent { id, event: Arc::new(event), received_at, rule, counters, in_inbox, is_pending: false })
}

pub fn write_decisions(decisions: &[Decision]) -> Rows {
    let rows = decisions.iter().map(|decision| {
        values![
            decision.id.0,
            decision.event.0,
            decision.tenant.as_str(),
            decision.recipient.as_ref().map(RecipientId::as_str),
            decision.outcome.as_str(),
            decision.reason.as_str(),
            decision.duplicate_of.map(|event| event.0),
            decision.decided_at,
        ]
    });
    rows.collect()
}

pub fn read_decision(row: &mut Columns) -> Result<Decision> {
    Ok(Decision {
        id: DecisionId(row.required()?),
        event: EventId(row.required()?),
        tenant: Tenant::trusted(row.required()?),
        recipient: row.optional()?.map(RecipientId::trusted),
        outcome: row.parsed(Outcome::parse)?,
        reason: row.required()?,
        duplicate_of: row.optional()?.map(EventId),
        digest: None,
        decided_at: row.required()?,
    })
}

pub fn write_inbox(entries: &[InboxEntry]) -> Rows {
    let rows = entries.iter().map(|entry| {
        let (message, is_read) = (&entry.text.message, false);
        values![
            entry.id.0,
            entry.event.0,
            entry.person.tenant.as_str(),
            entry.person.id.as_str(),
            is_read,
            entry.created_at,
            message.title.as_str(),
            message.link.as_deref(),
            message.body.as_str(),
        ]
    });
    rows.collect()
}

/// In order, as their rows will be locked.
pub fn write_selections(selections: &[(Person, InboxSelection)]) -> Rows {
    let mut items = Vec::new();
    for (person, selection) in selections {
        match selection {
            InboxSelection::All => items.push((person, None)),
            InboxSelection::Only(ids) => items.extend(ids.iter().map(|id| (person, Some(id.0)))),
        }
    }
    items.sort_unstable();
    items
        .into_iter()
        .map(|(person, item)| values![person.tenant.as_str(), person.id.as_str(), item])
        .collect()
}

pub fn write_deliveries(deliveries: Vec<&Delivery>, version: i64) -> Rows {
    let (offered_to, offered_until) = (0_i64, Time::EPOCH);
    let rows = deliveries.into_iter().map(|delivery| {
        values![
            delivery.id.row,
            delivery.id.nonce,
            delivery.tenant.as_str(),
            delivery.event.0,
            delivery.decision.0,
            delivery.channel.as_str(),
            delivery.recipient.as_ref().map(RecipientId::as_str),
            delivery.address.as_deref(),
            delivery.state.as_str(),
            delivery.attempts,
            delivery.round_attempts,
            delivery.round_unanswered,
            delivery.may_have_arrived,
            delivery.due_at,
            delivery.expires_at,
            delivery.window.map(|window| window.key),
            delivery.window.map(|window| millis(window.length)),
            delivery.last_error.as_deref(),
            delivery.created_at,
            delivery.updated_at,
            delivery.state.is_finished().then_some(delivery.updated_at),
            version,
            offered_to,
            offered_until,
        ]
    });
    rows.collect()
}

pub fn read_delivery_id(row: &mut Columns) -> Result<DeliveryId> {
    Ok(DeliveryId { row: row.required()?, nonce: row.required()? })
}

pub fn read_delivery(row: &mut Columns) -> Result<Delivery> {
    Ok(Delivery {
        id: read_delivery_id(row)?,
        tenant: Tenant::trusted(row.required()?),
        event: EventId(row.required()?),
        decision: DecisionId(row.required()?),
        channel: ChannelName::trusted(row.required()?),
        recipient: row.optional()?.map(RecipientId::trusted),
        address: row.optional()?,
        state: row.parsed(DeliveryState::parse)?,
        attempts: row.required()?,
        round_attempts: row.required()?,
        round_unanswered: row.required()?,
        may_have_arrived: row.required()?,
        due_at: row.optional()?,
        expires_at: row.optional()?,
        window: (row.optional()?.zip(row.optional()?))
            .map(|(key, ms)| Window { key, length: from_millis(ms) }),
        place: None,
        is_sensitive: false,
        last_error: row.optional()?,
        created_at: row.required()?,
        updated_at: row.required()?,
    })
}

pub fn read_delivery_and_version(row: &mut Columns) -> Result<(Delivery, i64)> {
    let (delivery, _finished_at) = (read_delivery(row)?, row.optional::<Time>()?);
    Ok((delivery, row.required()?))
}

pub fn write_envelopes<'a>(envelopes: impl Iterator<Item = (DeliveryId, &'a Envelope)>) -> Rows {
    let rows = envelopes.map(|(id, envelope)| {
        values![id.row, envelope.kind.as_str(), envelope.address.as_str(), envelope.content.as_bytes()]
    });
    rows.collect()
}

pub fn read_envelope(row: &mut Columns) -> Result<Envelope> {
    let _delivery: i64 = row.required()?;
    Ok(Envelope { kind: row.required()?, address: row.required()?, content: row.required()? })
}
