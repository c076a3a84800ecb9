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
        // However many hang, together they leave three quarters of the slots to the others.
        let suspects = || self.in_flight.values().filter(|it| it.is_suspect).count();
        in_flight == 0
            && !failures.is_resting()
            && (!failures.was_slow || suspects() < rule.concurrency.div_ceil(4))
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
        !self.backlogged.is_empty()
    }

    /// Those whose queues need not be read. One that has room again is forgotten, until it is found busy again.
    pub fn busy(&mut self, rule: &ChannelRule) -> Vec<DestinationId> {
        if self.swept_at.is_none_or(|at| at.elapsed() > REST_MAX) {
            self.swept_at = Some(Instant::now());
            self.failing.retain(|_, it| it.last_at.elapsed() < MEMORY);
        }
        let mut backlogged = std::mem::take(&mut self.backlogged);
        backlogged.retain(|id| !self.has_room(*id, rule));
        self.backlogged = backlogged;
        self.backlogged.iter().copied().collect()
    }

    pub fn forget_failures(&mut self) {
        self.failing.clear();
    }
}
