//! The delivery scheduler. Each channel has a lane of its own, so a slow one holds up no other.

mod attempt;
mod compose;
mod destinations;
mod monitor;

use std::collections::{BTreeSet, HashMap};
use std::iter;
use std::sync::Arc;
use std::time::Duration;

use semel_core::delivery::{BeginAttempts, LapseLeases, RESERVATION_MAX, SetAside};
use semel_core::model::{DestinationId, Priority};
use semel_core::rules::ChannelRule;
use semel_core::value::{ChannelName, DeliveryId};
use semel_store::{Capacity, Due};
use tokio::sync::{Notify, watch};
use tokio::task::{self, JoinError, JoinSet};
use tokio::time::Instant;

use self::attempt::{Finished, Sender};
use self::compose::Prepared;
use self::destinations::Destinations;
use self::monitor::{HealthNote, JamDetector};
use crate::outage::Outage;
use crate::{Channel, Engine, EngineError, POLL, Setup};

/// How many of the longest due deliveries a paused lane looks through for expired ones.
const SWEEP_ROWS: usize = 64;
/// After so many failures in a row a shared endpoint counts as down, and the lane rests between its attempts. A
/// large backlog would otherwise take the cores from everything else, and hammer whoever is trying to recover.
const FAILURES_BEFORE_RESTING: u32 = 256;
const REST_WHILE_DOWN: Duration = Duration::from_millis(250);
const LOOKAHEAD_MIN: Duration = Duration::from_millis(20);

/// Runs a lane for every channel that is, or comes to be, configured.
pub async fn run_all(engine: Engine) {
    let (mut lanes, mut started) = (JoinSet::new(), BTreeSet::new());
    let mut reloads = engine.reloads();
    loop {
        let setup = Arc::clone(&reloads.borrow_and_update());
        for name in setup.channels.keys().filter(|&name| started.insert(name.clone())) {
            lanes.spawn(Lane::new(engine.clone(), name.clone()).run());
        }
        if !matches!(engine.draining().run_until_cancelled(reloads.changed()).await, Some(Ok(()))) {
            break;
        }
    }
    while lanes.join_next().await.is_some() {}
}

struct Lane {
    engine: Engine,
    name: ChannelName,
    reloads: watch::Receiver<Arc<Setup>>,
    next_sweep_at: Instant,
    sending: JoinSet<Finished>,
    /// Results on their way to the store. They hold no slot, so the next attempts share their commit.
    recording: JoinSet<()>,
    /// What the tasks of both sets work on. Their leases may end, but their results are still to come.
    in_flight: HashMap<task::Id, (DeliveryId, Option<DestinationId>)>,
    destinations: Destinations,
    /// As in [`Capacity`].
    last_served: [String; 2],
    /// For a rate: five times as long as turns have lately taken.
    lookahead: Duration,
    /// Set by the channel's rate, or by its service asking for fewer messages or being down.
    resume_at: Instant,
    failures_in_a_row: u32,
    jams: JamDetector,
}

struct NextTurn {
    pause: Duration,
    is_full: bool,
    /// Whether more is due than it could take, so that any attempt's end is worth another look.
    is_contended: bool,
}

impl Lane {
    fn new(engine: Engine, name: ChannelName) -> Self {
        Self {
            reloads: engine.reloads(),
            engine,
            name,
            next_sweep_at: Instant::now(),
            sending: JoinSet::new(),
            recording: JoinSet::new(),
            in_flight: HashMap::new(),
            destinations: Destinations::default(),
            last_served: Default::default(),
            lookahead: LOOKAHEAD_MIN,
            resume_at: Instant::now(),
            failures_in_a_row: 0,
            jams: JamDetector::new(),
        }
    }

    async fn run(mut self) {
        let wakeup = self.engine.wakeup(&self.name);
        let mut outage = Outage::new("deliveries wait for the store");
        while !self.engine.draining().is_cancelled() {
            let turn = outage.note(self.take_turn().await);
            self.rest(turn.unwrap_or(NextTurn { pause: POLL, is_full: false, is_contended: false }), &wakeup)
                .await;
        }
        while let Some(finished) = self.sending.join_next_with_id().await {
            self.record(finished);
        }
        while self.recording.join_next().await.is_some() {}
    }

    /// Waits until there may be something to start: a free slot for a full lane, new work for any other.
    async fn rest(&mut self, NextTurn { pause, is_full, is_contended }: NextTurn, wakeup: &Notify) {
        let (draining, until) = (self.engine.draining().clone(), Instant::now() + pause);
        loop {
            tokio::select! {
                biased;
                Some(finished) = self.sending.join_next_with_id() => {
                    if self.record(finished) || is_full || is_contended {
                        return;
                    }
                }
                Some(recorded) = self.recording.join_next_with_id() => {
                    self.in_flight.remove(&recorded.map_or_else(|error| error.id(), |(id, ())| id));
                }
                () = draining.cancelled() => return,
                () = wakeup.notified(), if !is_full => return,
                () = tokio::time::sleep_until(until) => return,
            }
        }
    }

    /// Gives whether deliveries may have waited for its destination. An attempt that panicked has no result, and its
    /// lease will lapse.
    fn record(&mut self, sent: Result<(task::Id, Finished), JoinError>) -> bool {
        let task = sent.as_ref().map_or_else(JoinError::id, |(id, _)| *id);
        let Some((delivery, destination)) = self.in_flight.remove(&task) else { return false };
        let response = sent.as_ref().ok().map(|(_, finished)| finished.response());
        if let Ok((_, mut finished)) = sent {
            finished.note_speed(&self.jams);
            self.failures_in_a_row =
                if finished.suggests_outage() { self.failures_in_a_row.saturating_add(1) } else { 0 };
            let rest = if self.failures_in_a_row >= FAILURES_BEFORE_RESTING {
                REST_WHILE_DOWN
            } else {
                Duration::ZERO
            };
            self.resume_at = self.resume_at.max(Instant::now() + finished.asked_pause().max(rest));
            self.in_flight
                .insert(self.recording.spawn(finished.record(self.engine.clone())).id(), (delivery, None));
        }
        destination.is_some_and(|it| self.destinations.end(it, response))
    }

    /// A reload ends a pause, as a restart does: the rate or the endpoint that caused it may be gone.
    fn present_setup(&mut self) -> Arc<Setup> {
        let setup = self.reloads.borrow_and_update();
        if setup.has_changed() {
            self.resume_at = Instant::now();
            self.destinations.end_rests();
        }
        Arc::clone(&setup)
    }

    /// A pause may last for days, and an expired delivery holds its window and its ordering group until it is ended.
    fn is_sweep_due(&self, setup: &Setup) -> bool {
        let now = Instant::now();
        now + POLL < self.resume_at
            && self.next_sweep_at <= now
            && setup.rules.events.values().any(|rule| rule.expires.is_some())
    }

    async fn take_turn(&mut self) -> Result<NextTurn, EngineError> {
        while let Some(finished) = self.sending.try_join_next_with_id() {
            self.record(finished);
        }
        let setup = self.present_setup();
        let (Some(channel), Some(rule)) =
            (setup.channels.get(&self.name), setup.rules.channels.get(&self.name))
        else {
            return Ok(NextTurn { pause: POLL, is_full: false, is_contended: false });
        };
        // One at a time is in order only if a result has woken its successor before the next is chosen.
        while rule.concurrency == 1
            && let Some(recorded) = self.recording.join_next_with_id().await
        {
            self.in_flight.remove(&recorded.map_or_else(|error| error.id(), |(id, ())| id));
        }
        let (free_slots, is_sweep) = (self.free_slots(rule), self.is_sweep_due(&setup));
        let capacity = match is_sweep {
            true => SWEEP_ROWS.into(),
            false => Capacity {
                total: free_slots,
                each_destination: rule.destination_concurrency(),
                busy: self.destinations.busy(rule),
                last_served: self.last_served.clone(),
            },
        };
        let started = Instant::now();
        let mut due = self.engine.store().due(&self.name, capacity).await?;
        if is_sweep {
            self.next_sweep_at = Instant::now() + POLL;
            due.ready.retain(|ready| ready.delivery.has_expired(due.now));
        }
        let mut pause = match due.next_at {
            _ if free_slots == 0 || (due.is_contended && !due.ready.is_empty()) => Duration::ZERO,
            Some(next_at) => next_at.since(due.now),
            None => POLL,
        };
        due.lapsed.retain(|id| !self.in_flight.values().any(|(own, _)| own == id));
        if !due.lapsed.is_empty() {
            let deliveries = std::mem::take(&mut due.lapsed);
            // If this fails they are found again, and meanwhile the others must go on.
            let _ = self.engine.execute_own(LapseLeases { channel: Arc::clone(rule), deliveries }).await;
        }
        let is_contended = due.is_contended;
        if !due.ready.is_empty() {
            if self.begin(&setup, channel, rule, due).await? {
                pause = Duration::ZERO;
            }
            self.lookahead =
                (5 * started.elapsed()).max(self.lookahead * 7 / 8).clamp(LOOKAHEAD_MIN, RESERVATION_MAX);
        }
        let is_full = self.sending.len() >= rule.concurrency;
        self.jams.check(&self.engine, &self.name, rule, is_full).await?;
        pause = pause.max(self.resume_at.saturating_duration_since(Instant::now()));
        Ok(NextTurn {
            pause: if is_full { POLL } else { pause.min(POLL) },
            is_full,
            is_contended: is_contended && Instant::now() >= self.resume_at,
        })
    }

    /// How many attempts may begin now.
    fn free_slots(&self, rule: &ChannelRule) -> usize {
        let reservable = |gap: Duration| 1 + (self.lookahead.as_micros() / gap.as_micros().max(1)) as usize;
        match Instant::now() < self.resume_at {
            true => 0,
            false => rule
                .concurrency
                .saturating_sub(self.sending.len())
                .min(rule.attempt_gap.map_or(usize::MAX, reservable)),
        }
    }

    /// Gives whether to look again as soon as the rate allows: some may have got no turn, or room that was kept for a
    /// destination was not needed.
    async fn begin(
        &mut self,
        setup: &Setup,
        channel: &Arc<dyn Channel>,
        rule: &Arc<ChannelRule>,
        due: Due,
    ) -> Result<bool, EngineError> {
        let (mut candidates, mut loads, mut aside) = (Vec::new(), Vec::new(), Vec::new());
        for ready in due.ready {
            let delivery = &ready.delivery;
            // One that has expired is only ended, and needs no room.
            let destination = delivery.destination().filter(|_| !delivery.has_expired(due.now));
            if destination.is_some_and(|it| !self.destinations.try_begin(it, rule)) {
                aside.extend((!delivery.is_set_aside).then_some(delivery.id));
                continue;
            }
            let queue = (usize::from(delivery.terms.priority != Priority::Critical), delivery.queue_name());
            let note = HealthNote::of(&ready, rule, due.now);
            let Prepared { candidate, envelope, sample } = compose::prepare(&setup.rules, &**channel, ready);
            candidates.push(candidate);
            loads.push((envelope, sample, note, destination, queue));
        }
        let leased_at = Instant::now();
        self.jams.note_begin();
        let command = BeginAttempts {
            name: self.name.clone(),
            channel: Arc::clone(rule),
            candidates,
            lookahead: self.lookahead,
        };
        let set_aside =
            async { if aside.is_empty() { Ok(()) } else { self.engine.execute_own(SetAside(aside)).await } };
        let (begun, set_aside) = tokio::join!(self.engine.execute_own(command), set_aside);
        let mut has_freed_room = false;
        let attempts = begun.iter().flat_map(|begun| &begun.attempts).copied().chain(iter::repeat(None));
        for (attempt, (envelope, sample, mut note, destination, (rank, queue))) in attempts.zip(loads) {
            let Some(attempt) = attempt else {
                has_freed_room |= destination.is_some_and(|it| self.destinations.end(it, None));
                continue;
            };
            self.last_served[rank] = queue.unwrap_or_default();
            if let Some(sample) = sample {
                // A template that fails is no fault of the channel's.
                note.take_if(|_| envelope.is_err() && sample.failure.is_some());
                self.engine.unreported().note_templates(&[sample]);
            }
            let (engine, name) = (self.engine.clone(), self.name.clone());
            let sender =
                Sender { engine, name, channel: Arc::clone(channel), rule: Arc::clone(rule), attempt, note };
            self.in_flight.insert(
                self.sending.spawn(sender.send(envelope, leased_at)).id(),
                (attempt.delivery, destination),
            );
        }
        let pause = begun?.pause;
        self.resume_at = self.resume_at.max(Instant::now() + pause);
        set_aside.map(|()| has_freed_room || !pause.is_zero())
    }
}
