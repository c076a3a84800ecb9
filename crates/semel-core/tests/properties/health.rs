//! Findings from made-up traffic, on a virtual clock.

use std::sync::Arc;
use std::time::Duration;

use semel_core::health::{FindingKind, Tracker, Traffic};
use semel_core::model::{Counters, Event, Novelty, TrafficSample};
use semel_core::rules::HealthLimits;
use semel_core::value::{Key, KeyKind, Tenant, Time};

const SECOND: Duration = Duration::from_secs(1);

fn sighting(name: &str, key: u64, counters: Counters) -> TrafficSample {
    let event = Arc::new(Event { kind: name.into(), source: name.into(), ..Event::default() });
    let key = Some(Key::of(KeyKind::Fields, &Tenant::default()).bytes(&key.to_le_bytes()).finish());
    TrafficSample { event, key, counters, novelty: Novelty::New }
}

/// One source of one type, examined after every event.
struct Sender {
    tracker: Tracker,
    now: Time,
    random: fastrand::Rng,
    events: u64,
    keys: u64,
    /// Each kind that was raised, with the number of events by then.
    raised: Vec<(FindingKind, u64)>,
    cleared: Vec<FindingKind>,
}

impl Sender {
    fn new(limits: HealthLimits) -> Self {
        let (tracker, random) = (Tracker::new(limits), fastrand::Rng::with_seed(1));
        let now = Time(1_900_000_000_000);
        Self { tracker, now, random, events: 0, keys: 0, raised: Vec::new(), cleared: Vec::new() }
    }

    fn without_fanout() -> Self {
        Self::new(HealthLimits { fanout_ratio: f64::INFINITY })
    }

    fn send(&mut self, is_repeat: bool, recipients: u32) {
        (self.events, self.keys) = (self.events + 1, self.keys + u64::from(!is_repeat));
        let (sent, deduped) = if is_repeat { (0, recipients) } else { (recipients, 0) };
        self.tracker
            .note(&sighting("shop", self.keys, Counters { sent, deduped, ..Counters::default() }), self.now);
        self.wait(Duration::ZERO);
    }

    fn wait(&mut self, span: Duration) {
        self.now = self.now + span;
        let turn = self.tracker.examine(self.now);
        self.raised.extend(turn.raised.iter().map(|finding| (finding.kind, self.events)));
        self.cleared.extend(turn.cleared.iter().map(|finding| finding.kind));
    }

    fn repeat_each(&mut self, copies: impl IntoIterator<Item = u32>) {
        for copy in copies.into_iter().flat_map(|copies| 0..copies) {
            self.now = self.now + SECOND;
            self.send(copy > 0, 1);
        }
    }

    /// Events at random times, `gap` apart on average, of which a share are duplicates.
    fn run(&mut self, span: Duration, gap: Duration, duplicates: f64) {
        let end = self.now + span;
        while self.now < end {
            self.now = self.now + gap.mul_f64(-(1.0 - self.random.f64()).ln());
            let is_repeat = self.random.f64() < duplicates;
            self.send(is_repeat, 1);
        }
    }

    fn kinds(&self) -> Vec<FindingKind> {
        self.raised.iter().map(|(kind, _)| *kind).collect()
    }
}

#[test]
fn keys_that_come_3_2_times_each_raise_fanout_early_and_once() {
    let mut sender = Sender::new(HealthLimits::default());

    sender.repeat_each([3, 3, 3, 3, 4].repeat(500));

    assert_eq!((sender.raised, sender.cleared), (vec![(FindingKind::Fanout, 20)], vec![]));
}

#[test]
fn a_week_with_one_duplicate_in_a_hundred_raises_nothing() {
    for gap in [10 * SECOND, 150 * SECOND] {
        let mut sender = Sender::new(HealthLimits::default());

        sender.run(Duration::from_hours(7 * 24), gap, 0.01);

        assert_eq!(sender.raised, []);
    }
}

#[test]
fn a_ratio_at_the_limit_raises_nothing_and_one_about_it_raises_once() {
    let mut sender = Sender::new(HealthLimits::default());

    sender.repeat_each([1, 2].repeat(50));
    assert_eq!(sender.raised, []);

    sender.repeat_each([2, 1, 1, 2].repeat(50));
    assert_eq!((sender.kinds(), sender.cleared), (vec![FindingKind::Fanout], vec![]));
}

#[test]
fn fanout_clears_when_its_events_leave_the_hour_and_can_return() {
    let mut sender = Sender::new(HealthLimits::default());
    sender.repeat_each([3; 10]);

    sender.wait(Duration::from_mins(58));
    assert_eq!(sender.cleared, []);
    sender.wait(Duration::from_mins(2));
    assert_eq!(sender.cleared, [FindingKind::Fanout]);

    sender.repeat_each([3; 10]);
    assert_eq!(sender.kinds(), [FindingKind::Fanout; 2]);
}

#[test]
fn a_jump_in_duplicates_raises_a_spike_once_which_clears_afterwards() {
    let mut sender = Sender::without_fanout();
    sender.run(Duration::from_hours(1), SECOND, 0.02);

    sender.run(Duration::from_mins(3), SECOND, 0.7);
    assert_eq!(sender.kinds(), [FindingKind::DedupSpike]);

    sender.run(Duration::from_mins(10), SECOND, 0.7);
    sender.run(Duration::from_mins(10), SECOND, 0.02);
    assert_eq!(
        (sender.kinds(), sender.cleared),
        (vec![FindingKind::DedupSpike], vec![FindingKind::DedupSpike])
    );
}

#[test]
fn a_type_that_is_seconds_old_can_have_a_spike() {
    let mut sender = Sender::without_fanout();

    (0..130).for_each(|n| sender.send(n >= 100, 1));

    assert_eq!(sender.kinds(), [FindingKind::DedupSpike]);
}

#[test]
fn a_rate_that_is_always_high_is_no_spike() {
    for duplicates in [0.3, 0.5, 0.9] {
        let mut sender = Sender::without_fanout();

        sender.run(Duration::from_hours(24), 5 * SECOND, duplicates);

        assert_eq!(sender.raised, []);
    }
}

#[test]
fn a_few_repeats_to_many_people_are_no_spike() {
    let mut sender = Sender::without_fanout();
    sender.run(Duration::from_mins(30), 10 * SECOND, 0.0);

    (0..4).for_each(|n| sender.send(n > 0, 5000));

    assert_eq!(sender.raised, []);
}

#[test]
fn endless_names_take_bounded_room_and_still_count_toward_the_total() {
    let mut traffic = Traffic::default();

    (0..5000).for_each(|n| traffic.note(&sighting(&format!("name{n}"), n, Counters::default())));

    assert_eq!((traffic.sources.len(), traffic.types.len(), traffic.total.events), (200, 500, 5000));
}
