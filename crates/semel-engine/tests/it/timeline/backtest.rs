//! A backtest says what the live engine does with the same events.

use std::sync::Arc;
use std::time::Duration;

use fastrand::Rng;
use jiff::tz::TimeZone;
use semel_core::backtest::{Directory, Recording, Replay, ReplayError, recorded_time};
use semel_core::model::{Outcome, Status};
use semel_core::people::SetMembership;
use semel_core::rules::{Dedup, Digest, EventRule, Overflow, Rules, Schedule, Throttle};
use semel_core::state::{Needs, Snapshot};
use semel_core::value::{Node, Tenant, Time, TimeOfDay, Topic};
use semel_store::{Contention, DecisionsOf, EventFilter, Order, Page};
use serde_json::{Value, json};

use super::five_minutes;
use super::world::{World, person, rules};
use crate::support::{channel_names, fields, seconds};

const PEOPLE: [&str; 3] = ["ada", "bob", "eve"];
const EVERYTHING: Page = Page { after: None, limit: 5000 };

/// When, of which type, to whom, and of how many events.
type Sent = (Time, Box<str>, Option<String>, usize);

fn all_rules() -> Rules {
    let entry = |name| EventRule { personal: channel_names(&["inbox", "email"]), ..EventRule::new(name) };
    let by_subject = Dedup { fields: fields(&["subject"]), window: seconds(600), ..Dedup::default() };
    let throttle = |overflow| Some(Throttle { overflow, ..Throttle::new(2, Duration::from_mins(10)) });
    let daily = Schedule::Daily { at: TimeOfDay::parse("01:00").unwrap(), zone: TimeZone::UTC };
    rules([
        EventRule { shared: channel_names(&["bus"]), ..entry("window") },
        EventRule {
            dedup: Some(Dedup { on_change: Some(fields(&["data.n"])), ..by_subject.clone() }),
            ..entry("change")
        },
        // Quiet hours outlast these deliveries, and so reopen their windows.
        EventRule {
            personal: channel_names(&["email"]),
            expires: Some(seconds(90)),
            dedup: Some(by_subject),
            ..entry("expiry")
        },
        EventRule { digest: Some(Digest { max: 3, ..five_minutes() }), ..entry("digest") },
        EventRule {
            digest: Some(Digest { leading: true, ..five_minutes() }),
            throttle: throttle(Overflow::Drop),
            ..entry("leading")
        },
        EventRule { digest: Some(Digest::new(daily)), ..entry("daily") },
        EventRule { throttle: throttle(Overflow::Drop), ..entry("throttle") },
        EventRule { throttle: throttle(Overflow::Digest), ..entry("overflow") },
    ])
}

/// Each with its time of day. Some repeat an id, with the same content or another.
fn traffic(rng: &mut Rng, types: &[&String]) -> Vec<(String, Value)> {
    let (mut second, mut events) = (0, Vec::<(String, Value)>::new());
    for id in 0..250 {
        second += rng.choice([0, 1, 10, 30, 60]).unwrap();
        let clock = format!("{:02}:{:02}:{:02}", second / 3600, second / 60 % 60, second % 60);
        let to = rng.choose_multiple(PEOPLE.into_iter().chain(["topic:team"]), 2);
        let mut event = match (rng.u8(..5), events.last()) {
            (0, Some((_, last))) => last.clone(),
            _ => {
                json!({"type": rng.choice(types), "subject": rng.u8(..2), "to": to, "data": {"n": rng.u8(..2)}})
            }
        };
        event["id"] = json!(if rng.u8(..5) == 0 { id - 1 } else { id });
        event["time"] = json!(format!("2026-01-05T{clock}Z"));
        events.push((clock, event));
    }
    events
}

struct People<'a>(&'a World);

impl Directory for People<'_> {
    fn load(&mut self, needs: &Needs, snapshot: &mut Snapshot) -> Result<(), ReplayError> {
        let needs = Needs {
            recipients: needs.recipients.clone(),
            members: needs.members.clone(),
            ..Needs::default()
        };
        let found = self.0.read(async |store| Ok(store.begin(&needs, Contention::Hope).await?.1));
        snapshot.recipients.extend(found.recipients);
        snapshot.members.extend(found.members);
        Ok(())
    }
}

fn join(world: &mut World, ids: impl IntoIterator<Item = String>) {
    let people = ids.into_iter().map(|id| person(&id)).collect();
    world.execute(SetMembership { topic: Topic::trusted("team"), people, is_member: true });
}

/// What the store holds, in order: the notifications, and the sum of the events' counters.
fn happened(world: &World) -> (Vec<Sent>, Vec<u64>) {
    let events = world
        .read(async |store| store.events(&EventFilter::default(), Order::OldestFirst, EVERYTHING).await)
        .events;
    let (mut sent, mut totals) = (Vec::new(), vec![0; Outcome::ALL.len()]);
    for stored in events {
        let (event, of) = (Arc::clone(&stored.event), DecisionsOf::Event(Tenant::default(), stored.id));
        let mut count = 1;
        if event.is_digest {
            count = serde_json::from_str::<Value>(event.data.as_deref().unwrap()).unwrap()["events"]
                .as_array()
                .unwrap()
                .len();
        } else {
            totals.iter_mut().zip(stored.counters.to_array()).for_each(|(sum, more)| *sum += u64::from(more));
        }
        let decisions = world.read(async |store| store.decisions(&of, EVERYTHING).await);
        let decisions = decisions.into_iter().map(|it| it.decision).filter(|it| it.outcome == Outcome::Sent);
        sent.extend(
            decisions
                .map(|it| (it.decided_at, event.kind.clone(), it.recipient.map(|id| id.to_string()), count)),
        );
    }
    sent.sort();
    (sent, totals)
}

/// Runs the events both ways, compares, and gives the backtest.
fn agree(mut world: World, events: &[(String, Value)]) -> Replay {
    let mut replay = Replay::new(world.rules().clone(), Tenant::default());
    let (mut replayed, mut refused) = (0, 0);
    for (clock, event) in events {
        match world.at(clock).submit(event.clone()).0.unwrap() {
            Ok(receipts) => replayed += u64::from(receipts[0].status == Status::Replayed),
            Err(_) => refused += 1,
        }
    }
    world.run_until_idle().outside.take_heard();
    for text in events.iter().map(|(_, event)| event.to_string()) {
        let node = Node::parse(&text).unwrap();
        let recording = Recording { at: recorded_time(&node).unwrap(), node, stored: None };
        drop(replay.play(&recording, &mut People(&world)).unwrap());
    }
    replay.finish(&mut People(&world)).unwrap();

    let sent = replay.take_notifications().into_iter();
    let mut sent: Vec<_> =
        sent.map(|it| (it.at, it.kind, it.recipient.map(|id| id.to_string()), it.count)).collect();
    assert!(sent.is_sorted_by_key(|(at, ..)| *at));
    sent.sort();
    let totals = replay.totals();
    assert_eq!((sent, Outcome::ALL.iter().map(|outcome| totals.of(*outcome)).collect()), happened(&world));
    assert_eq!((totals.replayed, totals.refused), (replayed, refused));
    replay
}

#[test]
fn a_backtest_agrees_with_the_engine_on_random_traffic() {
    for seed in 0..3 {
        let mut world = World::with_rules(all_rules());
        let quiet_hours = json!({"from": "00:10", "to": "01:10"});
        world.save("ada", json!({"addresses": {"email": "ada@acme.test"}, "quiet_hours": quiet_hours}));
        world.save(
            "bob",
            json!({"addresses": {"email": "bob@acme.test"}, "preferences": {"window": {"*": false}}}),
        );
        join(&mut world, ["ada", "eve"].map(String::from));
        let events = traffic(&mut Rng::with_seed(seed), &world.rules().events.keys().collect::<Vec<_>>());

        let totals = agree(world, &events).totals();

        let mut outcomes = [
            Outcome::Sent,
            Outcome::Deduped,
            Outcome::SuppressedByPrefs,
            Outcome::Throttled,
            Outcome::Digested,
            Outcome::NoAddress,
        ]
        .iter();
        assert!(
            outcomes.all(|outcome| totals.of(*outcome) > 0) && totals.refused > 0,
            "too tame: {totals:?}"
        );
    }
}

#[test]
fn a_backtest_follows_a_large_topic_to_its_end() {
    let mut world = World::with_rule(EventRule::new("*"));
    join(&mut world, (0..2100).map(|n| format!("member-{n}")));
    let event = |clock: &str| {
        (
            clock.to_owned(),
            json!({"type": "news", "to": "topic:team", "time": format!("2026-01-05T{clock}Z")}),
        )
    };

    let totals = agree(world, &[event("09:00:00"), event("09:00:30")]).totals();

    assert_eq!((totals.of(Outcome::Sent), totals.of(Outcome::Deduped)), (2100, 2100));
}
