//! Finds a channel's due deliveries, and lets its queues take turns.

use rusqlite::Connection;
use semel_core::model::{Delivery, Payload, QueueName};
use semel_core::value::{ChannelName, DeliveryId, Person, Time};

use super::read::{all, delivery, event, one, recipient};
use super::rows;
use crate::{Capacity, Due, DueDelivery, Result, StoreError};

struct Queues<'a> {
    connection: &'a Connection,
    channel: &'a str,
}

pub fn due(connection: &Connection, channel: &ChannelName, capacity: &Capacity, now: Time) -> Result<Due> {
    const NEXT: &str = "
        SELECT due_at FROM deliveries INDEXED BY deliveries_by_queue
        WHERE channel = ? AND queue = 'later' AND due_at > ? ORDER BY due_at LIMIT 1";
    let queues = Queues { connection, channel: channel.as_str() };
    let (mut ids, is_contended) = queues.in_turns(capacity)?;

    let room = if is_contended { 0 } else { capacity.total - ids.len() };
    let mut overdue = queues.head("later", now, room + Due::OVERDUE_MAX)?;
    ids.extend(overdue.drain(..room.min(overdue.len())));
    for (queue, most) in &capacity.resumed {
        ids.extend(queues.head(&queue.0, Time::NEVER, *most)?);
    }

    let mut ready = Vec::with_capacity(ids.len());
    for id in ids {
        ready.extend(delivery(connection, id)?.map(|delivery| equip(connection, delivery)).transpose()?);
    }
    Ok(Due {
        now,
        ready,
        lapsed: queues.head("sending", now, Due::LAPSED_MAX)?,
        next_at: one(connection, NEXT, (channel.as_str(), now.0), |row| row.get(0).map(Time))?,
        is_contended: is_contended || !overdue.is_empty(),
        overdue,
        aside: match &capacity.aside_after {
            Some(after) => queues.names(after.0.as_str().max("a"), "b", Due::ASIDE_MAX)?,
            None => Vec::new(),
        },
    })
}

impl Queues<'_> {
    /// One from each queue, then a second from each, and so on. Also gives whether any may be left.
    fn in_turns(&self, capacity: &Capacity) -> Result<(Vec<DeliveryId>, bool)> {
        let (mut ids, mut has_more) = (Vec::new(), false);
        for ([start, end], last_served) in [["0", "1"], ["1", "2"]].into_iter().zip(&capacity.last_served) {
            let (room, last_served) = (capacity.total - ids.len(), last_served.0.as_str().max(start));
            let mut names = self.names(last_served, end, room + 1)?;
            names.extend(self.names(start, last_served, room + 1 - names.len())?);

            let (most, mut turns) = ((2 * room / names.len().max(1)).clamp(1, room + 1), Vec::new());
            for (position, name) in names.iter().enumerate() {
                let head = self.head(&name.0, Time::NEVER, most)?;
                has_more |= head.len() == most;
                turns.extend(head.into_iter().enumerate().map(|(turn, id)| (turn, position, id)));
            }
            has_more |= turns.len() > room;
            turns.sort_unstable();
            ids.extend(turns.into_iter().take(room).map(|(_, _, id)| id));
            if has_more {
                break;
            }
        }
        Ok((ids, has_more))
    }

    /// It steps through the index from one name to the next, so a queue's length costs nothing.
    fn names(&self, after: &str, through: &str, most: usize) -> Result<Vec<QueueName>> {
        const NEXT: &str = "
            SELECT queue FROM deliveries INDEXED BY deliveries_by_queue
            WHERE channel = ? AND queue > ? AND queue <= ? ORDER BY queue LIMIT 1";
        let mut names: Vec<QueueName> = Vec::new();
        while names.len() < most {
            let parameters = (self.channel, names.last().map_or(after, |last| &last.0), through);
            let Some(name) = one(self.connection, NEXT, parameters, |row| row.get(0))? else { break };
            names.push(QueueName(name));
        }
        Ok(names)
    }

    fn head(&self, queue: &str, due_by: Time, most: usize) -> Result<Vec<DeliveryId>> {
        const HEAD: &str = "
            SELECT id, nonce FROM deliveries INDEXED BY deliveries_by_queue
            WHERE channel = ? AND queue = ? AND due_at <= ? ORDER BY due_at, id LIMIT ?";
        all(self.connection, HEAD, (self.channel, queue, due_by.0, most as i64), rows::read_delivery_id)
    }
}

fn equip(connection: &Connection, delivery: Delivery) -> Result<DueDelivery> {
    const PAYLOAD: &str = "SELECT kind, address, content FROM envelopes WHERE delivery = ?";
    let person = delivery.recipient.clone().map(|id| Person { tenant: delivery.tenant.clone(), id });
    Ok(DueDelivery {
        event: event(connection, delivery.event)?
            .ok_or_else(|| StoreError::Damaged(format!("the event of {} is missing", delivery.id)))?,
        recipient: person.map(|person| recipient(connection, &person)).transpose()?.flatten(),
        payload: one(connection, PAYLOAD, [delivery.id.row], |row| {
            Ok(Payload::from_columns(row.get(0)?, row.get(1)?, row.get(2)?))
        })?,
        delivery,
    })
}
