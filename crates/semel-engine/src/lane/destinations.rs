//! How each personal address is faring, so that one which hangs or is down takes little of a lane.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use semel_core::model::DestinationId;
use semel_core::rules::ChannelRule;
use tokio::time::Instant;

/// After so many failures in a row a destination is probed: one attempt at a time, with a rest between.
const FAILURES_BEFORE_PROBING: u32 = 5;
/// The rest is a tenth of the outage so far, within these bounds.
const REST_MIN: Duration = Duration::from_secs(1);
const REST_MAX: Duration = Duration::from_mins(1);
const FAILING_MAX: usize = 100_000;
/// One that nothing has been sent to for so long starts afresh.
const MEMORY: Duration = Duration::from_hours(1);

/// Those that have an attempt under way, or whose last one failed.
#[derive(Default)]
pub struct Destinations {
    in_flight: BTreeMap<DestinationId, InFlight>,
    failing: BTreeMap<DestinationId, Failures>,
    /// Those that have deliveries set aside, as far as this node has seen.
    backlogged: BTreeSet<DestinationId>,
    swept_at: Option<Instant>,
}

struct InFlight {
    count: usize,
    /// Whether it hung the last time.
    is_suspect: bool,
}

struct Failures {
    count: u32,
    first_at: Instant,
    last_at: Instant,
    was_slow: bool,
}

impl Failures {
    fn is_probed(&self) -> bool {
        self.count >= FAILURES_BEFORE_PROBING
    }

    fn is_resting(&self) -> bool {
        self.is_probed()
            && self.last_at.elapsed() < ((self.last_at - self.first_at) / 10).clamp(REST_MIN, REST_MAX)
    }
}

/// How an attempt ended, for its destination.
#[derive(Clone, Copy)]
pub enum Response {
    Answered,
    Failed,
    /// It failed after half of its timeout or more.
    Hung,
}

impl Destinations {
    fn has_room(&self, id: DestinationId, rule: &ChannelRule) -> bool {
        let in_flight = self.in_flight.get(&id).map_or(0, |it| it.count);
        // Only an attempt takes a delivery to its fallback, so resting would hold it back.
        let is_probed = |it: &Failures| it.is_probed() && rule.fallback.is_none();
        let Some(failures) = self.failing.get(&id).filter(|it| it.was_slow || is_probed(it)) else {
            return in_flight < rule.destination_concurrency();
        };
        in_flight == 0
            && !(is_probed(failures) && failures.is_resting())
            && (!failures.was_slow || self.room_for_suspects(rule) > 0)
    }

    /// However many hang, together they leave three quarters of the slots to the others.
    fn room_for_suspects(&self, rule: &ChannelRule) -> usize {
        rule.concurrency
            .div_ceil(4)
            .saturating_sub(self.in_flight.values().filter(|it| it.is_suspect).count())
    }

    /// Whether an attempt may begin. If so, [`end`](Self::end) must follow.
    pub fn try_begin(&mut self, id: DestinationId, rule: &ChannelRule) -> bool {
        let has_room = self.has_room(id, rule);
        if has_room {
            let is_suspect = self.failing.get(&id).is_some_and(|it| it.was_slow);
            self.in_flight.entry(id).or_insert(InFlight { count: 0, is_suspect }).count += 1;
        } else {
            self.backlogged.insert(id);
        }
        has_room
    }

    /// `None` if nothing was sent after all. Gives whether deliveries may be waiting for the room.
    pub fn end(&mut self, id: DestinationId, response: Option<Response>) -> bool {
        let was_suspect = self.in_flight.get(&id).is_some_and(|it| it.is_suspect);
        if let Some(in_flight) = self.in_flight.get_mut(&id) {
            in_flight.count -= 1;
            if in_flight.count == 0 {
                self.in_flight.remove(&id);
            }
        }
        match response {
            None => {}
            Some(Response::Answered) => _ = self.failing.remove(&id),
            Some(failed) if self.failing.len() < FAILING_MAX || self.failing.contains_key(&id) => {
                let (now, was_slow) = (Instant::now(), matches!(failed, Response::Hung));
                let (count, first_at) = self.failing.get(&id).map_or((0, now), |it| (it.count, it.first_at));
                self.failing.insert(
                    id,
                    Failures { count: count.saturating_add(1), first_at, last_at: now, was_slow },
                );
            }
            Some(_) => {}
        }
        was_suspect || self.backlogged.contains(&id)
    }

    /// Those whose queues need not be read. One that has room again is forgotten, until it is found busy again.
    pub fn busy(&mut self, rule: &ChannelRule) -> Vec<DestinationId> {
        if self.swept_at.is_none_or(|at| at.elapsed() > REST_MAX) {
            self.swept_at = Some(Instant::now());
            self.failing.retain(|_, it| it.last_at.elapsed() < MEMORY);
        }
        let hung_at = |id: &DestinationId| self.failing.get(id).filter(|it| it.was_slow).map(|it| it.last_at);
        let with_room = self.backlogged.iter().filter(|id| self.has_room(**id, rule));
        let mut with_room: Vec<_> = with_room.map(|id| (hung_at(id), *id)).collect();
        // Of those that hung, the ones that have waited longest are next.
        with_room.sort_unstable();
        with_room.truncate(with_room.partition_point(|(at, _)| at.is_none()) + self.room_for_suspects(rule));
        with_room.iter().for_each(|(_, id)| _ = self.backlogged.remove(id));
        self.backlogged.iter().copied().collect()
    }

    /// Those that hung stay suspects, or together they would take every slot again.
    pub fn end_rests(&mut self) {
        self.failing.values_mut().for_each(|it| it.count = 0);
    }
}
