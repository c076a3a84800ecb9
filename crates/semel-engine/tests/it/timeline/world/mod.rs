//! One node, its store and its receivers, driven step by step.
//!
//! A world has the channels `email` (personal, `retry_once`) and `bus` (shared, `retry`) unless its rules name
//! others. When it is dropped it runs until idle, and fails the test on any message that was not expected.

mod answer;
mod calendar;
mod later;
mod outside;
mod people;
mod store;

use std::sync::Arc;
use std::time::Duration;

pub use answer::Answer;
use futures_util::future::lazy;
pub use later::cancel_of;
pub use outside::{Heard, Reply};
pub use people::person;
use semel_core::delivery::{Declined, DeliveryAction, Intervene, Retry};
use semel_core::intake::{Arrival, Intake, Rejection};
use semel_core::model::{Delivery, DeliveryState, LoggedAttempt};
use semel_core::rules::{AddressFormat, ChannelRule, EventRule, OnUnknown, Reach, Rules};
use semel_core::state::Command;
use semel_core::value::{ChannelName, Tenant, Time};
use semel_engine::{EngineError, Setup};
use semel_store::{DeliveryFilter, Page, Store};
use serde_json::Value;
use tokio::runtime::Runtime;
use tokio::task::JoinHandle;

use self::calendar::Calendar;
use self::outside::Outside;
use self::store::ScriptedStore;
use crate::support::{Clock, Process, channel_rule, intake, paused_runtime, seconds, wrap};

const IDLE_WITHIN: Duration = Duration::from_hours(30 * 24);
/// More turns of the scheduler than any task takes between two uses of the store.
const QUIET_TURNS: usize = 32;

pub type Pending<T> = JoinHandle<Result<T, EngineError>>;

pub struct World {
    pub outside: Arc<Outside>,
    pub faults: Arc<ScriptedStore>,
    rules: Rules,
    process: Option<Process>,
    starts: u64,
    store: Arc<dyn Store>,
    clock: Arc<Clock>,
    calendar: Calendar,
    runtime: Runtime,
}

/// Rules with these entries and the two usual channels.
pub fn rules(entries: impl IntoIterator<Item = EventRule>) -> Rules {
    let email = channel_rule(Reach::Personal(AddressFormat::EMAIL), OnUnknown::RetryOnce);
    let channels = [("email", email), ("bus", channel_rule(Reach::Shared, OnUnknown::Retry))];
    Rules {
        channels: channels.map(|(name, rule)| (ChannelName::trusted(name), Arc::new(rule))).into(),
        events: entries.into_iter().map(|entry| (entry.pattern.to_string(), Arc::new(entry))).collect(),
        ..Rules::default()
    }
}

impl World {
    pub fn with_rule(entry: EventRule) -> Self {
        Self::with_rules(rules([entry]))
    }

    pub fn with_rules(rules: Rules) -> Self {
        Self::starting_on("2026-01-05", rules)
    }

    /// The clock starts at midnight UTC, and times such as `09:00` or `+3d 09:00:05` count from there.
    pub fn starting_on(date: &str, rules: Rules) -> Self {
        let runtime = paused_runtime();
        let _context = runtime.enter();
        let clock = Clock::starting_at(&format!("{date}T00:00:00Z"));
        let (store, calendar) = (clock.new_store(), Calendar { start: clock.now() });
        let outside = Outside::new(Arc::clone(&clock));
        let faults = ScriptedStore::new(Arc::clone(&outside));
        let mut world =
            Self { outside, faults, rules, process: None, starts: 0, store, clock, calendar, runtime };
        world.restart();
        world
    }

    pub fn with_channel(mut self, name: &str, change: impl FnOnce(&mut ChannelRule)) -> Self {
        let mut rules = self.rules.clone();
        change(Arc::make_mut(rules.channels.get_mut(name).unwrap()));
        self.reload(rules);
        self
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn reload(&mut self, rules: Rules) {
        self.rules = rules;
        self.process().engine.reload(self.setup());
    }

    /// Timers take no notice, as on a real machine.
    pub fn step_clock_back(&mut self, span: Duration) -> &mut Self {
        self.clock.step(-semel_core::value::millis(span));
        self
    }

    /// The kinds and subjects of the default tenant's findings.
    pub fn findings(&mut self) -> Vec<String> {
        let report = self.run(self.process().engine.health().report(&Tenant::default())).unwrap();
        report
            .open_findings
            .0
            .iter()
            .map(|open| format!("{} {}", open.finding.kind, open.finding.subject()))
            .collect()
    }

    pub fn crash(&mut self) {
        self.process = None;
        self.run(self.settle());
    }

    /// Crashes first if the node is running.
    pub fn restart(&mut self) -> &mut Self {
        self.crash();
        self.starts += 1;
        let store = wrap(Arc::clone(&self.store), self.faults.clone());
        self.process = Some(self.run(async { Process::start(store, self.setup(), self.starts) }));
        self.run(self.settle());
        self
    }

    /// Until the next crash. Health takes one turn whenever the clock has moved by a second or more.
    pub fn watch_health(&mut self) {
        let _context = self.runtime.enter();
        self.process.as_mut().expect("the node is down").watch_health();
    }

    fn setup(&self) -> Setup {
        let channels = self.rules.channels.keys().map(|name| (name.clone(), self.outside.channel(name)));
        Setup { rules: self.rules.clone(), channels: channels.collect() }
    }

    fn process(&self) -> &Process {
        self.process.as_ref().expect("the node is down")
    }

    /// Lets all that is due happen, up to and including this time.
    pub fn at(&mut self, time: &str) -> &mut Self {
        let time = self.calendar.parse(time);
        self.run(async {
            assert!(self.clock.now() <= time, "a timeline runs forward");
            self.settle().await;
            while self.clock.now() < time {
                self.stride(time).await;
            }
        });
        self
    }

    pub fn run_until_idle(&mut self) -> &mut Self {
        self.run(async {
            let limit = self.clock.now() + IDLE_WITHIN;
            self.settle().await;
            while self.next_work().await.is_some() {
                assert!(self.clock.now() < limit, "the work never ends");
                self.stride(limit).await;
            }
        });
        self
    }

    /// An idle engine only polls, so such stretches are jumped over, and days cost no more than seconds.
    async fn stride(&self, limit: Time) {
        let now = self.clock.now();
        match self.next_work().await.unwrap_or(limit).min(limit) {
            next if next > now => tokio::time::advance(next.since(now)).await,
            _ => tokio::time::sleep(limit.since(now).min(seconds(1))).await,
        }
        self.settle().await;
    }

    /// When the engine next has something to do. Every kind of timed work must be asked about here.
    async fn next_work(&self) -> Option<Time> {
        self.process.as_ref()?;
        if self.outside.is_busy() || self.faults.is_stalled() {
            return Some(self.clock.now());
        }
        let next_step = |delivery: Delivery| match delivery.state {
            DeliveryState::Sending => Some(self.clock.now()),
            _ if !self.rules.channels.contains_key(&delivery.channel) => None,
            _ => {
                delivery.due_at.map(|due_at| if due_at <= delivery.updated_at { Time::EPOCH } else { due_at })
            }
        };
        let tasks = self.store.due_tasks(1).await.unwrap();
        let next_task = tasks.ready.first().map(|task| task.due_at).or(tasks.next_at);
        self.all_deliveries().await.into_iter().filter_map(next_step).chain(next_task).min()
    }

    /// Runs every task until it waits, without moving the clock.
    async fn settle(&self) {
        let mut uses = None;
        while uses.replace(self.faults.uses()) != Some(self.faults.uses()) {
            for _ in 0..QUIET_TURNS {
                tokio::task::yield_now().await;
            }
        }
    }

    fn run<T>(&self, future: impl Future<Output = T>) -> T {
        self.runtime.block_on(future)
    }

    /// Sends one event for the default tenant, and waits for the answer.
    pub fn submit(&mut self, event: Value) -> Answer {
        let pending = self.begin_submit(event);
        Answer(self.finish(pending))
    }

    pub fn prepare(&self, events: &[Value]) -> Result<Intake, Rejection> {
        self.prepare_for(&Tenant::default(), events)
    }

    pub fn prepare_for(&self, tenant: &Tenant, events: &[Value]) -> Result<Intake, Rejection> {
        let time = self.run(async { self.clock.now() });
        intake(events, &Arrival { rules: &self.rules, tenant, time })
    }

    pub fn begin_submit(&mut self, event: Value) -> Pending<answer::Intaken> {
        match self.prepare(&[event]) {
            Ok(command) => self.begin(command),
            Err(rejection) => self.runtime.spawn(async { Ok(Err(rejection)) }),
        }
    }

    pub fn execute<C: Command>(&mut self, command: C) -> C::Reply {
        let pending = self.begin(command);
        self.finish(pending).unwrap()
    }

    /// Commands that are begun with no other step between them share a commit.
    pub fn begin<C: Command>(&mut self, command: C) -> Pending<C::Reply> {
        let engine = self.process().engine.clone();
        // Tasks spawned from outside the runtime would wait behind the commit loop, one at a time.
        self.run(lazy(|_| tokio::spawn(async move { engine.execute(command).await })))
    }

    pub fn finish<T>(&mut self, pending: Pending<T>) -> Result<T, EngineError> {
        let reply = self.run(pending).unwrap();
        self.run(self.settle());
        reply
    }

    /// As one client who sends each event the moment that the one before is answered.
    pub fn submit_in_turn(&mut self, events: &[Value]) {
        let requests: Vec<_> = events.chunks(1).map(|event| self.prepare(event).unwrap()).collect();
        let engine = self.process().engine.clone();
        let client = self.runtime.spawn(async move {
            for request in requests {
                engine.execute(request).await?.unwrap();
            }
            Ok(())
        });
        self.finish(client).unwrap();
    }

    /// Acts on one delivery, counted from the oldest.
    pub fn intervene(&mut self, index: usize, action: DeliveryAction) -> Result<Delivery, Declined> {
        let deliveries = vec![self.deliveries()[index].id];
        self.execute(Intervene { tenant: Tenant::default(), deliveries, only_if: None, action }).remove(0)
    }

    /// Retries every delivery in this state, and says for each, oldest first, whether it was declined.
    pub fn retry_all(&mut self, state: DeliveryState, force: bool) -> Vec<Result<(), Declined>> {
        let chosen = self.deliveries().into_iter().filter(|delivery| delivery.state == state);
        let command = Intervene {
            tenant: Tenant::default(),
            deliveries: chosen.map(|delivery| delivery.id).collect(),
            only_if: Some(state),
            action: DeliveryAction::Retry(Retry { force, ..Retry::default() }),
        };
        self.execute(command).into_iter().map(|outcome| outcome.map(drop)).collect()
    }

    /// Reads the store, past any faults.
    pub fn read<T>(&self, query: impl AsyncFnOnce(&dyn Store) -> semel_store::Result<T>) -> T {
        self.run(query(&*self.store)).unwrap()
    }

    /// Oldest first.
    pub fn deliveries(&self) -> Vec<Delivery> {
        self.run(self.all_deliveries())
    }

    async fn all_deliveries(&self) -> Vec<Delivery> {
        let found = self.store.deliveries(&DeliveryFilter::default(), Page::first(10_000)).await;
        found.unwrap().into_iter().rev().collect()
    }

    /// Of one delivery, counted from the oldest. Oldest first.
    pub fn attempt_log(&self, index: usize) -> Vec<LoggedAttempt> {
        let id = self.deliveries()[index].id;
        self.read(async |store| store.attempts(id, Page::first(1000)).await).into_iter().rev().collect()
    }

    pub fn states(&self) -> Vec<DeliveryState> {
        self.deliveries().iter().map(|delivery| delivery.state).collect()
    }

    /// Exactly these messages have arrived since the last call, in this order. Each is written as
    /// `09:00 email ada` or `09:00 bus`, or without its time where jitter decides that.
    #[track_caller]
    pub fn expect_heard<const N: usize>(&mut self, expected: [&str; N]) -> [Heard; N] {
        let heard = self.outside.take_heard();
        let describe = |(index, heard): (usize, &Heard)| match expected.get(index) {
            Some(&timeless) if timeless == heard.destination => timeless.to_owned(),
            _ => format!("{} {}", self.calendar.format(heard.at), heard.destination),
        };
        assert_eq!(heard.iter().enumerate().map(describe).collect::<Vec<_>>(), expected, "what was heard");
        heard.try_into().unwrap()
    }
}

impl Drop for World {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            self.run_until_idle().expect_heard([]);
        }
    }
}

#[test]
#[should_panic(expected = "what was heard")]
fn a_world_rejects_a_surplus_message() {
    World::with_rule(super::by_email()).at("09:00").submit(super::invitation("ada")).expect_sent();
}
