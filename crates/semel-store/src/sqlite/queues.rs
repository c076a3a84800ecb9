//! Finds a channel's due deliveries, and lets its queues take turns.

use rusqlite::Connection;
use semel_core::model::{Delivery, Payload, is_aside};
use semel_core::value::{ChannelName, Person, Time, time_of};

use super::read::{all, event, one, recipient};
use super::rows;
use super::schema::Meta;
use crate::{Capacity, Due, DueDelivery, Result, StoreError};

struct Queues<'a> {
    connection: &'a Connection,
    channel: &'a str,
    now: Time,
    /// How far the clock had come, if it has stepped back since.
    latest: Time,
    busy: Vec<String>,
}

pub fn due(connection: &Connection, channel: &ChannelName, capacity: &Capacity, now: Time) -> Result<Due> {
    const FIRST: &str = "
        SELECT id, queue FROM deliveries INDEXED BY deliveries_undelivered
        WHERE state != 'delivered' AND state = 'queued' AND channel = ?1 AND due_at <= ?2
            AND (due_at <= ?3 OR due_at <= updated_at)
        ORDER BY due_at, id LIMIT ?4";
    const UNLESS_ERASED: &str = "
        SELECT * FROM deliveries d WHERE id = ? AND NOT EXISTS (
            SELECT 1 FROM erasures WHERE tenant = d.tenant AND recipient = d.recipient AND through >= d.id
        )";
    const LAPSED: &str = "
        SELECT id, nonce FROM deliveries INDEXED BY deliveries_undelivered
        WHERE state != 'delivered' AND state = 'sending' AND channel = ? AND due_at <= ? ORDER BY due_at, id LIMIT ?";
    const NEXT: &str = "
        SELECT due_at FROM deliveries INDEXED BY deliveries_undelivered
        WHERE state != 'delivered' AND state = 'queued' AND channel = ? AND due_at > ? ORDER BY due_at LIMIT 1";
    let (channel, latest) = (channel.as_str(), time_of(Meta::read(connection)?.last_id).max(now));
    let mut busy: Vec<_> = capacity.busy.iter().map(ToString::to_string).collect();
    busy.sort_unstable();
    let queues = Queues { connection, channel, now, latest, busy };

    let first: Vec<(i64, String)> =
        all(connection, FIRST, (channel, latest.0, now.0, capacity.total as i64 + 1), |row| row.try_into())?;
    let is_contended = first.len() > capacity.total;
    let ids = match is_contended {
        true => queues.in_turns(capacity)?,
        false => first.into_iter().filter(|(_, queue)| !queues.is_busy(queue)).map(|(id, _)| id).collect(),
    };
    let mut ready = Vec::with_capacity(ids.len());
    for id in ids {
        let delivery = one(connection, UNLESS_ERASED, [id], rows::read_delivery)?;
        ready.extend(delivery.map(|delivery| equip(connection, delivery)).transpose()?);
    }
    Ok(Due {
        now,
        ready,
        lapsed: all(connection, LAPSED, (channel, now.0, Due::LAPSED_MAX as i64), rows::read_delivery_id)?,
        next_at: one(connection, NEXT, (channel, now.0), |row| row.get(0).map(Time))?,
        is_contended,
    })
}

impl Queues<'_> {
    fn is_busy(&self, queue: &str) -> bool {
        let destination = queue.rsplit('/').next().unwrap_or_default();
        self.busy.binary_search_by(|busy| busy.as_str().cmp(destination)).is_ok()
    }

    /// One from each queue, then a second from each, and so on.
    fn in_turns(&self, capacity: &Capacity) -> Result<Vec<i64>> {
        const HEAD: &str = "
            SELECT id FROM deliveries INDEXED BY deliveries_by_queue
            WHERE channel = ?1 AND queue = ?2 AND due_at <= ?3 AND (due_at <= ?4 OR due_at <= updated_at)
            ORDER BY due_at, id LIMIT ?5";
        let mut ids = Vec::new();
        for (rank, last_served) in capacity.last_served.iter().enumerate() {
            let room = capacity.total - ids.len();
            let (names, mut turns) = (self.next_due(rank, last_served, room)?, Vec::new());
            for (position, name) in names.iter().enumerate() {
                let most = if is_aside(name) { capacity.each_destination } else { room };
                let most = most.min(2 * room / names.len()) as i64;
                let parameters = (self.channel, name, self.latest.0, self.now.0, most);
                let head = all(self.connection, HEAD, parameters, |row| row.get::<_, i64>(0))?;
                turns.extend(head.into_iter().enumerate().map(|(turn, id)| (turn, position, id)));
            }
            turns.sort_unstable();
            ids.extend(turns.into_iter().take(room).map(|(_, _, id)| id));
        }
        Ok(ids)
    }

    /// The queues of one rank that have something due, from after `last_served` round to itself.
    fn next_due(&self, rank: usize, last_served: &str, most: usize) -> Result<Vec<String>> {
        const NEXT: &str = "
            SELECT queue, due_at <= ?4 OR due_at <= updated_at FROM deliveries INDEXED BY deliveries_by_queue
            WHERE channel = ?1 AND queue > ?2 AND queue <= ?3 ORDER BY queue, due_at LIMIT 1";
        let (start, end, mut names) = (rank.to_string(), (rank + 1).to_string(), Vec::new());
        let last_served = last_served.max(&start);
        for (after, through) in [(last_served, end.as_str()), (&start, last_served)] {
            let mut name = after.to_owned();
            while names.len() < most
                && let Some((next, is_due)) =
                    one(self.connection, NEXT, (self.channel, &name, through, self.now.0), |row| {
                        row.try_into()
                    })?
            {
                name = next;
                if is_due && !self.is_busy(&name) {
                    names.push(name.clone());
                }
            }
        }
        Ok(names)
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
