//! Turns the core's records into rows and back. Each `read_*` takes the columns of `SELECT *`.

use std::sync::Arc;

use rusqlite::types::FromSqlError;
use rusqlite::{Connection, Result, Row, params};
use semel_core::model::{
    Decision, Delivery, DeliveryState, Event, Extras, NewInboxItem, OrderLink, Outcome, Priority, Reason,
    Recipient, StoredEvent, Terms, Window, is_aside,
};
use semel_core::value::{
    ChannelName, DecisionId, DeliveryId, EventId, Key, RecipientId, Tenant, Time, from_millis, millis,
};

use crate::counters;

use super::bulk::{BulkTable, RowBinder};

pub const EVENTS: BulkTable = BulkTable { name: "events", columns: 18, on_conflict: "" };
pub const DECISIONS: BulkTable = BulkTable { name: "decisions", columns: 11, on_conflict: "" };
pub const INBOX: BulkTable = BulkTable { name: "inbox", columns: 10, on_conflict: "" };

pub const DELIVERIES: BulkTable = BulkTable { name: "deliveries", columns: 34, on_conflict: "" };

pub fn text<'row>(row: &'row Row, column: usize) -> Result<&'row str> {
    Ok(row.get_ref(column)?.as_str()?)
}

pub fn parsed<T>(row: &Row, column: usize, parse: impl FnOnce(&str) -> Option<T>) -> Result<T> {
    Ok(parse(text(row, column)?).ok_or(FromSqlError::InvalidType)?)
}

pub fn recipient(row: &Row, column: usize) -> Result<Option<RecipientId>> {
    Ok(row.get_ref(column)?.as_str_or_null()?.map(RecipientId::trusted))
}

pub fn read_recipient(row: &Row, column: usize) -> Result<Arc<Recipient>> {
    parsed(row, column, |json| serde_json::from_str(json).ok())
}

pub fn write_event<'a>(values: &mut RowBinder<'_, '_, 'a>, stored: &'a StoredEvent) -> crate::Result<()> {
    let event = &*stored.event;
    values
        .push(stored.id.0)?
        .lend(event.tenant.as_str())?
        .lend(&*event.kind)?
        .lend(&*event.source)?
        .lend(event.id.as_deref())?
        .lend(event.subject.as_deref())?
        .lend(event.time.as_deref())?
        .lend(event.dedup_key.as_deref())?
        .push(stored.received_at.0)?
        .lend(&*stored.rule)?
        .push(counters::format(stored.counters))?
        .push(stored.in_inbox)?
        .push(event.is_digest)?
        .push(event.is_sensitive)?
        .push(stored.is_pending)?
        .lend(event.data.as_deref())?
        .push(stored.course.as_ref().map(|course| course.to_json()))?
        .push(stored.subject_key.map(|key| key.0))?;
    Ok(())
}

pub fn read_event(row: &Row) -> Result<StoredEvent> {
    let event = Event {
        tenant: Tenant::trusted(text(row, 1)?),
        kind: row.get(2)?,
        source: row.get(3)?,
        id: row.get(4)?,
        subject: row.get(5)?,
        time: row.get(6)?,
        dedup_key: row.get(7)?,
        is_digest: row.get(12)?,
        is_sensitive: row.get(13)?,
        data: row.get(15)?,
    };
    Ok(StoredEvent {
        id: EventId(row.get(0)?),
        event: Arc::new(event),
        received_at: Time(row.get(8)?),
        rule: row.get(9)?,
        counters: parsed(row, 10, counters::parse)?,
        in_inbox: row.get(11)?,
        is_pending: row.get(14)?,
        course: (row.get_ref(16)?.as_str_or_null()?.map(serde_json::from_str).transpose())
            .map_err(|_| FromSqlError::InvalidType)?,
        subject_key: row.get::<_, Option<[u8; 16]>>(17)?.map(Key),
    })
}

pub fn write_decision<'a>(
    values: &mut RowBinder<'_, '_, 'a>,
    decision: &'a Decision,
    previous: Option<i64>,
) -> crate::Result<()> {
    values
        .push(decision.id.0)?
        .push(decision.event.0)?
        .lend(decision.tenant.as_str())?
        .lend(decision.recipient.as_ref().map(RecipientId::as_str))?
        .lend(decision.outcome.as_str())?
        .lend("")?
        .push(decision.duplicate_of.map(|event| event.0))?
        .push(decision.decided_at.0)?
        .push(previous)?
        .push(decision.digest.map(|event| event.0))?
        .push(decision.reason.to_bytes())?;
    Ok(())
}

pub fn read_decision(row: &Row) -> Result<Decision> {
    Ok(Decision {
        id: DecisionId(row.get(0)?),
        event: EventId(row.get(1)?),
        tenant: Tenant::trusted(text(row, 2)?),
        recipient: recipient(row, 3)?,
        outcome: parsed(row, 4, Outcome::parse)?,
        reason: Reason::from_columns(row.get(5)?, row.get_ref(10)?.as_bytes_or_null()?)
            .ok_or(FromSqlError::InvalidType)?,
        duplicate_of: row.get::<_, Option<i64>>(6)?.map(EventId),
        decided_at: Time(row.get(7)?),
        digest: row.get::<_, Option<i64>>(9)?.map(EventId),
    })
}

pub fn write_inbox<'a>(
    values: &mut RowBinder<'_, '_, 'a>,
    item: &'a NewInboxItem,
    previous: Option<i64>,
) -> crate::Result<()> {
    let message = &item.message;
    values
        .push(item.id.0)?
        .push(item.event.0)?
        .lend(item.person.tenant.as_str())?
        .lend(item.person.id.as_str())?
        .push(false)?
        .push(item.created_at.0)?
        .push(previous)?
        .lend(message.title.as_str())?
        .lend(message.link.as_deref())?
        .lend(item.own_body())?;
    Ok(())
}

pub fn write_delivery<'a>(values: &mut RowBinder<'_, '_, 'a>, delivery: &'a Delivery) -> crate::Result<()> {
    values
        .push(delivery.id.row)?
        .push(delivery.id.nonce)?
        .lend(delivery.tenant.as_str())?
        .push(delivery.event.0)?
        .push(delivery.decision.0)?
        .lend(delivery.channel.as_str())?
        .lend(delivery.recipient.as_ref().map(RecipientId::as_str))?
        .lend(delivery.address.as_deref())?
        .lend(delivery.state.as_str())?
        .push(delivery.attempts)?
        .push(delivery.round_attempts)?
        .push(delivery.round_unanswered)?
        .push(delivery.may_have_arrived)?
        .push(delivery.due_at.map(|time| time.0))?
        .push(delivery.expires_at.map(|time| time.0))?
        .push(delivery.window.map(|window| window.key.0))?
        .push(delivery.window.map(|window| millis(window.length)))?
        .lend(delivery.last_error.as_deref())?
        .push(delivery.created_at.0)?
        .push(delivery.updated_at.0)?
        .push(delivery.state.is_finished().then_some(delivery.updated_at.0))?
        .push(delivery.order.map(OrderLink::to_bytes))?
        .push(delivery.is_sensitive)?
        .push(delivery.has_inline_address)?
        .lend(&*delivery.terms.kind)?
        .lend(delivery.terms.category.as_deref())?
        .push(delivery.terms.is_templated)?
        .push(delivery.terms.throttles_to_bytes())?
        .push(delivery.overrides_suppression)?
        .push(delivery.cut)?
        .lend(delivery.terms.priority.as_str())?
        .push(delivery.queue_name().map(|name| name.0))?
        .lend(delivery.fallback_from.as_ref().map(ChannelName::as_str))?
        .push(delivery.extras.to_column())?;
    Ok(())
}

/// Writes all that can change in a delivery's life.
pub fn update_delivery(connection: &Connection, delivery: &Delivery) -> Result<usize> {
    const UPDATE: &str = "
        UPDATE deliveries SET
            channel = ?, address = ?, state = ?, attempts = ?, round_attempts = ?, round_unanswered = ?,
            may_have_arrived = ?, due_at = ?, expires_at = ?, last_error = ?, updated_at = ?, finished_at = ?,
            place = ?, inline_address = ?, throttles = ?, overrides_suppression = ?, cut = ?, queue = ?,
            fallback_from = ?, extras = ?
        WHERE id = ?";
    connection.prepare_cached(UPDATE)?.execute(params![
        delivery.channel.as_str(),
        delivery.address,
        delivery.state.as_str(),
        delivery.attempts,
        delivery.round_attempts,
        delivery.round_unanswered,
        delivery.may_have_arrived,
        delivery.due_at.map(|time| time.0),
        delivery.expires_at.map(|time| time.0),
        delivery.last_error,
        delivery.updated_at.0,
        delivery.state.is_finished().then_some(delivery.updated_at.0),
        delivery.order.map(OrderLink::to_bytes),
        delivery.has_inline_address,
        delivery.terms.throttles_to_bytes(),
        delivery.overrides_suppression,
        delivery.cut,
        delivery.queue_name().map(|name| name.0),
        delivery.fallback_from.as_ref().map(ChannelName::as_str),
        delivery.extras.to_column(),
        delivery.id.row,
    ])
}

pub fn read_delivery_id(row: &Row) -> Result<DeliveryId> {
    Ok(DeliveryId { row: row.get(0)?, nonce: row.get(1)? })
}

pub fn read_delivery(row: &Row) -> Result<Delivery> {
    let time = |column| row.get::<_, Option<i64>>(column).map(|ms| ms.map(Time));
    let window = row.get::<_, Option<[u8; 16]>>(15)?.zip(row.get(16)?);
    let order = row
        .get_ref(21)?
        .as_blob_or_null()?
        .map(|bytes| OrderLink::from_bytes(bytes).ok_or(FromSqlError::InvalidType));
    Ok(Delivery {
        id: read_delivery_id(row)?,
        tenant: Tenant::trusted(text(row, 2)?),
        event: EventId(row.get(3)?),
        decision: DecisionId(row.get(4)?),
        channel: ChannelName::trusted(text(row, 5)?),
        recipient: recipient(row, 6)?,
        address: row.get(7)?,
        state: parsed(row, 8, DeliveryState::parse)?,
        attempts: row.get(9)?,
        round_attempts: row.get(10)?,
        round_unanswered: row.get(11)?,
        may_have_arrived: row.get(12)?,
        due_at: time(13)?,
        expires_at: time(14)?,
        window: window.map(|(key, ms)| Window { key: Key(key), length: from_millis(ms) }),
        order: order.transpose()?,
        is_sensitive: row.get(22)?,
        has_inline_address: row.get(23)?,
        is_set_aside: row.get_ref(31)?.as_str_or_null()?.is_some_and(is_aside),
        terms: Terms {
            priority: parsed(row, 30, Priority::parse)?,
            kind: row.get(24)?,
            category: row.get(25)?,
            is_templated: row.get(26)?,
            throttles: Terms::throttles_from_bytes(row.get_ref(27)?.as_blob_or_null()?)
                .ok_or(FromSqlError::InvalidType)?,
        },
        extras: Extras::from_column(row.get_ref(33)?.as_str_or_null()?).ok_or(FromSqlError::InvalidType)?,
        overrides_suppression: row.get(28)?,
        cut: row.get(29)?,
        fallback_from: row.get_ref(32)?.as_str_or_null()?.map(ChannelName::trusted),
        last_error: row.get(17)?,
        created_at: Time(row.get(18)?),
        updated_at: Time(row.get(19)?),
    })
}
