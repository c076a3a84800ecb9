//! Spells of failure, of channels, sources and templates.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Finding, FindingKind, Reading};
use crate::delivery::{Delivery, Verdict};
use crate::name::{ChannelName, SourceName};
use crate::record::Stored;
use crate::rules::Rules;
use crate::time::Time;

const CHANNEL_FAILURES_MIN: u64 = 5;
/// Once a delivery has died of them, fewer are enough.
const FATAL_FAILURES_MIN: u64 = 3;
const DEATHS_MIN: u64 = 3;
/// How often a service may put one delivery off before that counts as failing.
const SLOWDOWNS_USUAL: u32 = 3;
const SOURCE_FAILURES_MIN: u64 = 3;
/// A spell is over once a success is the last word and nothing has failed for this long.
const CALM: Duration = Duration::from_secs(10);
/// A busy channel is never so long without a failure, so this many successes in a row end a spell too.
const SUCCESSES_TO_END: u64 = 20;
/// A spell of which nothing more is heard is forgotten.
const MEMORY: Duration = Duration::from_hours(7 * 24);

/// How one attempt to deliver, poll, connect or verify went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Passage {
    Succeeded,
    Failed,
    /// It failed, and its delivery is given up.
    Died,
}

impl Passage {
    /// `delivery` is as the verdict left it. A bounce speaks of an address, and not of the channel.
    pub(crate) fn of(verdict: &Verdict, delivery: &Delivery) -> Option<Self> {
        match verdict {
            Verdict::Delivered => Some(Self::Succeeded),
            Verdict::Bounced { .. } => None,
            Verdict::SlowDown { .. } if delivery.attempts <= SLOWDOWNS_USUAL => None,
            _ if delivery.has_ended() => Some(Self::Died),
            _ => Some(Self::Failed),
        }
    }
}

/// Attempts in their order. Stored format.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Spell {
    successes: u64,
    failures: u64,
    deaths: u64,
    /// How many of the last attempts ended alike.
    streak: u64,
    is_failing: bool,
    failed_at: Time,
    pub last_error: Option<String>,
}

impl Spell {
    pub fn note(&mut self, passage: Passage) {
        let is_failing = passage != Passage::Succeeded;
        self.append(&Self {
            successes: (!is_failing).into(),
            failures: is_failing.into(),
            deaths: (passage == Passage::Died).into(),
            streak: 1,
            is_failing,
            ..Self::default()
        });
    }

    fn append(&mut self, later: &Self) {
        let goes_on = later.is_failing == self.is_failing && later.streak == later.successes + later.failures;
        self.streak = later.streak + if goes_on { self.streak } else { 0 };
        self.is_failing = later.is_failing;
        self.successes += later.successes;
        self.failures += later.failures;
        self.deaths += later.deaths;
        self.last_error = later.last_error.clone().or(self.last_error.take());
    }

    fn failures_in_a_row(&self) -> u64 {
        if self.is_failing { self.streak } else { 0 }
    }

    fn is_over(&self, now: Time) -> bool {
        let quiet = now.since(self.failed_at);
        quiet >= MEMORY || (!self.is_failing && (quiet >= CALM || self.streak >= SUCCESSES_TO_END))
    }
}

/// One tenant's spells. Stored format.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Spells {
    pub(super) channels: BTreeMap<ChannelName, Spell>,
    pub(super) sources: BTreeMap<SourceName, Spell>,
    /// By type and channel.
    pub(super) templates: BTreeMap<(Box<str>, ChannelName), Spell>,
}

impl Stored for Spells {
    const VERSION: u8 = 2;

    fn from_version(version: u8, postcard: &[u8]) -> Option<Self> {
        let (channels, sources) = postcard::from_bytes(postcard).ok().filter(|_| version == 1)?;
        Some(Self { channels, sources, templates: BTreeMap::new() })
    }
}

impl Spells {
    /// Takes in attempts that have just ended, and drops the spells that are over or whose subject is gone.
    pub fn append(&mut self, later: &Self, rules: &Rules, now: Time) {
        append_each(&mut self.channels, &later.channels, now);
        append_each(&mut self.sources, &later.sources, now);
        append_each(&mut self.templates, &later.templates, now);
        self.templates.retain(|(kind, _), _| rules.entry(kind).is_some_and(|rule| rule.is_templated()));
        self.channels.retain(|name, _| rules.channels.contains_key(name));
        self.sources.retain(|name, _| rules.sources.contains_key(name));
    }

    pub fn forgotten_at(&self) -> Time {
        let all = self.channels.values().chain(self.sources.values()).chain(self.templates.values());
        all.map(|spell| spell.failed_at + MEMORY).max().unwrap_or(Time::EPOCH)
    }

    pub fn readings(&self) -> impl Iterator<Item = Reading> {
        let channels = self.channels.iter().map(|(name, spell)| of_channel(name, spell));
        let sources = self.sources.iter().map(|(name, spell)| of_source(name, spell));
        // A type has one finding, however many of its channels fail.
        let types: BTreeMap<_, _> =
            self.templates.iter().map(|((kind, on), spell)| (kind, (on, spell))).collect();
        channels
            .chain(sources)
            .chain(types.into_iter().map(|(kind, (on, spell))| of_template(kind, on, spell)))
    }
}

fn append_each<N: Ord + Clone>(spells: &mut BTreeMap<N, Spell>, later: &BTreeMap<N, Spell>, now: Time) {
    spells.retain(|_, spell| !spell.is_over(now));
    for (name, attempts) in later {
        let spell = spells.entry(name.clone()).or_default();
        spell.append(attempts);
        if attempts.failures > 0 {
            spell.failed_at = now;
        }
    }
    spells.retain(|_, spell| spell.failures > 0 && !spell.is_over(now));
}

/// It quotes no error, since a receiver's answer can name a person.
fn of_channel(name: &ChannelName, spell: &Spell) -> Reading {
    let Spell { successes, failures, deaths, .. } = *spell;
    let detail = format!(
        "on the channel {:?}, {failures} of the last {} attempts failed or came far too late, and {deaths} \
         deliveries were given up; `semel deliveries` shows why",
        name.as_str(),
        successes + failures,
    );
    let is_dying = deaths >= DEATHS_MIN && deaths >= successes;
    let failures_min = if deaths > 0 { FATAL_FAILURES_MIN } else { CHANNEL_FAILURES_MIN };
    Reading {
        finding: Finding {
            channel: Some(name.to_string()),
            ..Finding::new(FindingKind::ChannelFailing, detail)
        },
        is_over_limit: is_dying || spell.failures_in_a_row() >= failures_min,
    }
}

fn of_source(name: &SourceName, spell: &Spell) -> Reading {
    let (failures, error) = (spell.failures_in_a_row(), spell.last_error.as_deref().unwrap_or_default());
    let detail = format!("the source {:?} has failed {failures} times in a row: {error}", name.as_str());
    Reading {
        finding: Finding {
            source: Some(name.to_string()),
            ..Finding::new(FindingKind::SourceFailing, detail)
        },
        is_over_limit: failures >= SOURCE_FAILURES_MIN,
    }
}

fn of_template(kind: &str, channel: &ChannelName, spell: &Spell) -> Reading {
    let detail = format!(
        "for the type {kind:?} on {:?}, {}; `semel explain` shows the error. Mend it, reload, and retry what is dead",
        channel.as_str(),
        spell.last_error.as_deref().unwrap_or_default(),
    );
    let finding =
        Finding { event_type: Some(kind.into()), ..Finding::new(FindingKind::TemplateFailing, detail) };
    Reading { finding, is_over_limit: true }
}
