//! Generated configurations, in plain terms that the checker can read without the core's help.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use semel_core::name::ChannelName;
use semel_core::rules::{
    AddressKind, Dedup, EventRule, KeyField, KeyFields, OnUnknown, Reach, Retention, Rules,
};
use semel_core::template::Condition;
use semel_core::time::FOREVER;

use super::stage::Dice;
use crate::support::{channel_names, channel_rule, seconds};

pub const KINDS: [&str; 3] = ["org.invited", "invoice.paid", "stripe.paid"];
pub const PERSONAL_CHANNELS: [&str; 3] = ["inbox", "email", "push"];
pub const OUTSIDE_CHANNELS: [&str; 3] = ["email", "push", SHARED_CHANNEL];
pub const SHARED_CHANNEL: &str = "bus";

const MONTH: Duration = Duration::from_hours(30 * 24);

/// What holds for a whole run.
#[derive(Debug)]
pub struct Settings {
    pub nodes: usize,
    /// Whether commits race as on PostgreSQL, or queue for one lock as on SQLite.
    pub is_optimistic: bool,
    /// From 0, for no faults in stores, nodes or receivers, to 4.
    pub hostility: u32,
    pub latency_max_ms: u64,
    pub retention: Retention,
    pub channels: BTreeMap<&'static str, ChannelPolicy>,
}

#[derive(Clone, Copy, Debug)]
pub struct ChannelPolicy {
    pub on_unknown: OnUnknown,
    /// Between two retries by a person.
    pub attempts_max: usize,
}

impl Settings {
    pub fn generate(dice: &Dice) -> Self {
        let policy = || ChannelPolicy {
            on_unknown: dice.pick(&[OnUnknown::Retry, OnUnknown::RetryOnce, OnUnknown::Hold]),
            attempts_max: dice.pick(&[1, 2, 3, 5]),
        };
        Self {
            nodes: dice.pick(&[1, 2, 2, 3]),
            is_optimistic: dice.percent(60),
            hostility: dice.pick(&[0, 1, 2, 2, 4]),
            latency_max_ms: dice.pick(&[2, 20, 100]),
            retention: Retention {
                ids: dice.pick(&[seconds(10), MONTH]),
                history: dice.pick(&[seconds(8), seconds(20), MONTH]),
                inbox: dice.pick(&[seconds(15), MONTH]),
            },
            channels: OUTSIDE_CHANNELS.map(|name| (name, policy())).into(),
        }
    }
}

/// What a reload may change.
#[derive(Clone, Debug)]
pub struct Config {
    /// Outside messages name it, so that one that was composed twice shows.
    pub edition: u32,
    pub types: BTreeMap<&'static str, TypeConfig>,
    timeout: Duration,
    retry_gap: Duration,
    concurrency: usize,
}

#[derive(Clone, Debug)]
pub struct TypeConfig {
    pub personal: Vec<&'static str>,
    pub is_shared: bool,
    pub filters_guests: bool,
    pub is_critical: bool,
    pub expires: Option<Duration>,
    pub window: Option<WindowConfig>,
}

#[derive(Clone, Debug)]
pub struct WindowConfig {
    pub length: Duration,
    pub key_by: KeyBy,
    pub group: Option<&'static str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyBy {
    Everything,
    Subject,
    SubjectAndRole,
}

impl Config {
    pub fn generate(dice: &Dice) -> Self {
        Self {
            edition: 0,
            types: KINDS.map(|kind| (kind, TypeConfig::generate(dice))).into(),
            timeout: seconds(dice.pick(&[1, 3, 8])),
            retry_gap: dice.span(200..=3000),
            concurrency: dice.pick(&[2, 4, 16]),
        }
    }

    /// Most types stay as they are, so that their windows live through the reload.
    pub fn revised(&self, dice: &Dice) -> Self {
        let (mut types, kind) = (self.types.clone(), dice.pick(&KINDS));
        types.insert(kind, TypeConfig::generate(dice));
        Self { edition: self.edition + 1, types, ..Self::generate(dice) }
    }

    pub fn rules(&self, settings: &Settings) -> Rules {
        let channel = |(&name, policy): (&&str, &ChannelPolicy)| {
            let reach =
                if name == SHARED_CHANNEL { Reach::Shared } else { Reach::Personal(AddressKind::Text) };
            let mut rule = channel_rule(reach, policy.on_unknown);
            rule.retry = vec![self.retry_gap; policy.attempts_max - 1];
            (rule.timeout, rule.concurrency) = (self.timeout, self.concurrency);
            (ChannelName::trusted(name), Arc::new(rule))
        };
        let mut rules = Rules { retention: settings.retention, ..Rules::default() };
        rules.channels = settings.channels.iter().map(channel).collect();
        rules.events =
            self.types.iter().map(|(&kind, config)| (kind.into(), config.rule(kind).into())).collect();
        rules
    }
}

impl TypeConfig {
    fn generate(dice: &Dice) -> Self {
        let personal = dice.some_of(&PERSONAL_CHANNELS, 50);
        let window = || WindowConfig {
            length: dice.pick(&[seconds(1), seconds(4), seconds(4), seconds(15), FOREVER]),
            key_by: dice.pick(&[KeyBy::Everything, KeyBy::Subject, KeyBy::SubjectAndRole]),
            group: dice.percent(40).then_some("paid"),
        };
        Self {
            is_shared: personal.is_empty() || dice.percent(30),
            personal,
            filters_guests: dice.percent(20),
            is_critical: dice.percent(10),
            expires: dice.percent(25).then(|| dice.span(1000..=10_000)),
            window: dice.percent(90).then(window),
        }
    }

    fn rule(&self, kind: &str) -> EventRule {
        EventRule {
            personal: channel_names(&self.personal),
            shared: channel_names(self.is_shared.then_some(SHARED_CHANNEL).as_slice()),
            when: self.filters_guests.then(|| Condition::compile("data.role != 'guest'").unwrap()),
            critical: self.is_critical,
            expires: self.expires,
            dedup: self.window.as_ref().map(WindowConfig::dedup),
            ..EventRule::new(kind)
        }
    }
}

impl WindowConfig {
    fn dedup(&self) -> Dedup {
        let only = |paths: &[&str]| {
            KeyFields::only(paths.iter().map(|path| KeyField::parse(path).unwrap()).collect())
        };
        let mut dedup = Dedup { window: self.length, group: self.group.map(Into::into), ..Dedup::default() };
        match self.key_by {
            KeyBy::Everything => {}
            KeyBy::Subject => dedup.fields = only(&["subject"]),
            KeyBy::SubjectAndRole => dedup.fields = only(&["subject", "data.role"]),
        }
        dedup
    }
}
