//! Reads what is due on a channel, and hands it out in the order of its turns.

use std::collections::{BTreeSet, VecDeque};
use std::time::Duration;

use semel_core::model::{Delivery, Priority, QueueName};
use semel_core::rules::ChannelRule;
use semel_core::value::{ChannelName, DeliveryId, Time};
use semel_store::{Capacity, Due, DueDelivery, Result, Store};
use tokio::time::Instant;

use super::destinations::Destinations;
use crate::POLL;

/// What was read ahead is read again after so long.
const AGE_MAX: Duration = Duration::from_millis(50);

pub struct Feed {
    pub ready: VecDeque<DueDelivery>,
    /// The store's clock at the last read.
    pub now: Time,
    /// Whether the last read may have left some behind.
    pub has_more: bool,
    /// When a delivery next falls due, or else when to look for what other processes have left.
    pub next_at: Instant,
    read_at: Instant,
    /// As in [`Capacity`].
    last_served: [QueueName; 2],
    /// Whether the last attempt was of a delivery that had been set aside.
    has_resumed_last: bool,
    /// How far the search for set-aside queues has come, and when it goes on. It finds those of other nodes.
    searched_through: QueueName,
    next_search_at: Instant,
    has_searched_all: bool,
}

/// What a read has found beside deliveries to attempt.
pub struct Chores {
    pub lapsed: Vec<DeliveryId>,
    pub overdue: Vec<DeliveryId>,
}

impl Feed {
    pub fn new() -> Self {
        let now = Instant::now();
        Self {
            ready: VecDeque::new(),
            now: Time::EPOCH,
            has_more: false,
            next_at: now,
            read_at: now,
            last_served: Default::default(),
            has_resumed_last: false,
            searched_through: QueueName::default(),
            next_search_at: now,
            has_searched_all: false,
        }
    }

    /// Whether what was read ahead can still go next.
    pub fn is_stocked(&self, has_urgent_news: bool) -> bool {
        let gives_way =
            |next: &DueDelivery| has_urgent_news && next.delivery.terms.priority == Priority::Many;
        self.ready.front().is_some_and(|next| !gives_way(next)) && self.read_at.elapsed() < AGE_MAX
    }

    /// A lane that starts goes through all set-aside queues without a pause.
    pub fn is_searching(&self) -> bool {
        !self.has_searched_all
    }

    pub async fn read(
        &mut self,
        store: &dyn Store,
        (name, rule): (&ChannelName, &ChannelRule),
        Capacity { total, is_look, .. }: Capacity,
        destinations: &mut Destinations,
    ) -> Result<Chores> {
        self.ready.clear();
        let is_search = self.is_searching() || self.next_search_at <= Instant::now();
        let resumed = destinations.resumable(total, rule);
        let capacity = Capacity {
            total,
            last_served: self.last_served.clone(),
            resumed: resumed.clone(),
            aside_after: is_search.then(|| self.searched_through.clone()),
            is_look,
        };
        let Due { now, ready, lapsed, next_at, is_contended, overdue, mut aside } =
            store.due(name, capacity).await?;

        if is_search {
            aside.iter().for_each(|queue| destinations.note_aside(queue, rule));
            destinations.tidy();
            let is_at_end = aside.len() < Due::ASIDE_MAX;
            self.searched_through = aside.pop().filter(|_| !is_at_end).unwrap_or_default();
            self.has_searched_all |= is_at_end;
            self.next_search_at = Instant::now() + POLL;
        }
        let (set_aside, others): (Vec<_>, Vec<_>) =
            ready.into_iter().partition(|it| it.delivery.is_set_aside);
        let given: BTreeSet<_> = set_aside.iter().filter_map(|it| it.delivery.queue_name()).collect();
        let empty = resumed.iter().filter(|(queue, _)| !given.contains(queue));
        empty.for_each(|(queue, _)| destinations.note_empty(queue, rule));

        (self.now, self.read_at) = (now, Instant::now());
        self.has_more = is_contended && !(others.is_empty() && overdue.is_empty());
        self.next_at = self.read_at + next_at.map_or(POLL, |at| at.since(now).min(POLL));
        self.ready = match self.has_resumed_last {
            true => alternate(others, set_aside),
            false => alternate(set_aside, others),
        };
        Ok(Chores { lapsed, overdue })
    }

    /// Passes the turn on from an attempt that has begun.
    pub fn note_served(&mut self, Served { turn, was_set_aside }: Served) {
        self.has_resumed_last = was_set_aside;
        if !was_set_aside {
            let rank = usize::from(!turn.is_critical());
            self.last_served[rank] = turn;
        }
    }
}

/// Whose turn an attempt has used.
pub struct Served {
    turn: QueueName,
    was_set_aside: bool,
}

impl Served {
    pub fn of(delivery: &Delivery) -> Self {
        Self { turn: delivery.turn(), was_set_aside: delivery.is_set_aside }
    }
}

/// The critical ones of both lists, and then one of each in turn.
fn alternate(first: Vec<DueDelivery>, second: Vec<DueDelivery>) -> VecDeque<DueDelivery> {
    let mut all: Vec<_> = first.into_iter().enumerate().chain(second.into_iter().enumerate()).collect();
    all.sort_by_cached_key(|(position, it)| (it.delivery.terms.priority != Priority::Critical, *position));
    all.into_iter().map(|(_, it)| it).collect()
}
