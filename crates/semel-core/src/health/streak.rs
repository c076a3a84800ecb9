//! Failure streaks of channels, sources and templates.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::finding::{Finding, FindingKind, Measurement};
use crate::model::AttemptResult;
use crate::rules::Rules;
use crate::value::{ChannelName, SourceName, Time, Versioned};

const CHANNEL_FAILURES_MIN: u64 = 5;
/// Once a delivery has died of them, fewer are enough.
const FATAL_FAILURES_MIN: u64 = 3;
const DEATHS_MIN: u64 = 3;
const SOURCE_FAILURES_MIN: u64 = 3;
/// A streak is over once a success is the last word and nothing has failed for this long.
const CALM: Duration = Duration::from_secs(10);
/// A busy channel is never so long without a failure, so this many successes in a row end a streak too.
const SUCCESSES_TO_END: u64 = 20;
/// A streak of which nothing more is heard is forgotten.
const MEMORY: Duration = Duration::from_hours(7 * 24);

/// Attempts in their order. Stored format.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct FailureStreak {
    successes: u64,
    failures: u64,
    deaths: u64,
    /// How many of the last attempts ended alike.
    run_length: u64,
    is_failing: bool,
    failed_at: Time,
    pub last_error: Option<String>,
}

impl FailureStreak {
    pub fn note(&mut self, result: AttemptResult) {
        let is_failing = result != AttemptResult::Succeeded;
        self.append(&Self {
            successes: (!is_failing).into(),
            failures: is_failing.into(),
            deaths: (result == AttemptResult::Died).into(),
            run_length: 1,
            is_failing,
            ..Self::default()
        });
    }

    fn append(&mut self, later: &Self) {
        let goes_on =
            later.is_failing == self.is_failing && later.run_length == later.successes + later.failures;
        self.run_length = later.run_length + if goes_on { self.run_length } else { 0 };
        self.is_failing = later.is_failing;
        self.successes += later.successes;
        self.failures += later.failures;
        self.deaths += later.deaths;
        self.last_error = later.last_error.clone().or(self.last_error.take());
    }

    fn failures_in_a_row(&self) -> u64 {
        if self.is_failing { self.run_length } else { 0 }
    }

    fn is_over(&self, now: Time) -> bool {
        let quiet = now.since(self.failed_at);
        quiet >= MEMORY || (!self.is_failing && (quiet >= CALM || self.run_length >= SUCCESSES_TO_END))
    }
}

/// One tenant's streaks. Stored format.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct FailureStreaks {
    pub(crate) channels: BTreeMap<ChannelName, FailureStreak>,
    pub(crate) sources: BTreeMap<SourceName, FailureStreak>,
    /// By type and channel.
    pub(crate) templates: BTreeMap<(Box<str>, ChannelName), FailureStreak>,
}

impl Versioned for FailureStreaks {
    const VERSION: u8 = 2;

    fn from_version(version: u8, postcard: &[u8]) -> Option<Self> {
        let (channels, sources) = postcard::from_bytes(postcard).ok().filter(|_| version == 1)?;
        Some(Self { channels, sources, templates: BTreeMap::new() })
    }
}

impl FailureStreaks {
    /// Takes in attempts that have just ended, and drops the streaks that are over or whose subject is gone.
    pub fn append(&mut self, later: &Self, rules: &Rules, now: Time) {
        append_each(&mut self.channels, &later.channels, now);
        append_each(&mut self.sources, &later.sources, now);
        append_each(&mut self.templates, &later.templates, now);
        self.templates.retain(|(kind, _), _| rules.rule_for(kind).is_some_and(|rule| rule.is_templated()));
        self.channels.retain(|name, _| rules.channels.contains_key(name));
        self.sources.retain(|name, _| rules.sources.contains_key(name));
    }

    pub fn forgotten_at(&self) -> Time {
        let all = self.channels.values().chain(self.sources.values()).chain(self.templates.values());
        all.map(|streak| streak.failed_at + MEMORY).max().unwrap_or(Time::EPOCH)
    }

    pub fn measurements(&self) -> impl Iterator<Item = Measurement> {
        let channels = self.channels.iter().map(|(name, streak)| of_channel(name, streak));
        let sources = self.sources.iter().map(|(name, streak)| of_source(name, streak));
        // A type has one finding, however many of its channels fail.
        let types: BTreeMap<_, _> =
            self.templates.iter().map(|((kind, on), streak)| (kind, (on, streak))).collect();
        channels
            .chain(sources)
            .chain(types.into_iter().map(|(kind, (on, streak))| of_template(kind, on, streak)))
    }
}

fn append_each<N: Ord + Clone>(
    streaks: &mut BTreeMap<N, FailureStreak>,
    later: &BTreeMap<N, FailureStreak>,
    now: Time,
) {
    streaks.retain(|_, streak| !streak.is_over(now));
    for (name, attempts) in later {
        let streak = streaks.entry(name.clone()).or_default();
        streak.append(attempts);
        if attempts.failures > 0 {
            streak.failed_at = now;
        }
    }
    streaks.retain(|_, streak| streak.failures > 0 && !streak.is_over(now));
}

/// It quotes no error, since a receiver's answer can name a person.
fn of_channel(name: &ChannelName, streak: &FailureStreak) -> Measurement {
    let FailureStreak { successes, failures, deaths, .. } = *streak;
    let detail = format!(
        "on the channel {:?}, {failures} of the last {} attempts failed or came far too late, and {deaths} \
         deliveries were given up; `semel deliveries` shows why",
        name.as_str(),
        successes + failures,
    );
    let is_dying = deaths >= DEATHS_MIN && deaths >= successes;
    let failures_min = if deaths > 0 { FATAL_FAILURES_MIN } else { CHANNEL_FAILURES_MIN };
    Measurement {
        finding: Finding {
            channel: Some(name.to_string()),
            ..Finding::new(FindingKind::ChannelFailing, detail)
        },
        is_over_limit: is_dying || streak.failures_in_a_row() >= failures_min,
    }
}

fn of_source(name: &SourceName, streak: &FailureStreak) -> Measurement {
    let (failures, error) = (streak.failures_in_a_row(), streak.last_error.as_deref().unwrap_or_default());
    let detail = format!("the source {:?} has failed {failures} times in a row: {error}", name.as_str());
    Measurement {
        finding: Finding {
            source: Some(name.to_string()),
            ..Finding::new(FindingKind::SourceFailing, detail)
        },
        is_over_limit: failures >= SOURCE_FAILURES_MIN,
    }
}

fn of_template(kind: &str, channel: &ChannelName, streak: &FailureStreak) -> Measurement {
    let detail = format!(
        "for the type {kind:?} on {:?}, {}; `semel explain` shows the error. Mend it, reload, and retry what is dead",
        channel.as_str(),
        streak.last_error.as_deref().unwrap_or_default(),
    );
    let finding =
        Finding { event_type: Some(kind.into()), ..Finding::new(FindingKind::TemplateFailing, detail) };
    Measurement { finding, is_over_limit: true }
}
