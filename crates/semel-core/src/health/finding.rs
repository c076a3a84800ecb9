//! What is wrong, and since when.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::model::{Entry, EntryKind, EntryName};
use crate::value::{ChannelName, Tenant, Time, named_enum};

named_enum! {
    FindingKind {
        /// A source brings the same keys again and again.
        Fanout = "fanout",
        /// A type's share of duplicates has jumped.
        DedupSpike = "dedup_spike",
        ChannelFailing = "channel_failing",
        SourceFailing = "source_failing",
        TemplateFailing = "template_failing",
        /// Deliveries wait for a channel that is no longer configured.
        ChannelMissing = "channel_missing",
        /// From a backtest: repeats pass, because a key field differs each time.
        KeyTooNarrow = "key_too_narrow",
        /// From a backtest: events about different things are dropped as one.
        KeyTooBroad = "key_too_broad",
        /// From a backtest: repeats cluster at the window's edge.
        WindowOnCadence = "window_on_cadence",
    }
}

impl FindingKind {
    /// Those that a server raises.
    pub const LIVE: [Self; 6] = [
        Self::Fanout,
        Self::DedupSpike,
        Self::ChannelFailing,
        Self::SourceFailing,
        Self::TemplateFailing,
        Self::ChannelMissing,
    ];
}

/// Stored format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(description = "Something that is wrong")]
pub struct Finding {
    pub kind: FindingKind,
    #[serde(rename = "type")]
    #[schema(required)]
    pub event_type: Option<String>,
    #[schema(required)]
    pub source: Option<String>,
    /// The key field that it is about.
    #[schema(required)]
    pub field: Option<String>,
    /// Only with `channel_failing` and `channel_missing`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub channel: Option<String>,
    /// What was seen when it was raised, and what to do.
    pub detail: String,
}

impl Finding {
    /// One that names nothing yet.
    pub fn new(kind: FindingKind, detail: String) -> Self {
        Self { kind, event_type: None, source: None, field: None, channel: None, detail }
    }

    pub(crate) fn of_stranded(channel: &ChannelName, count: u64) -> Self {
        let detail = format!(
            "{count} deliveries wait for the channel {:?}, which is not configured; put it back, or move them with \
             `semel deliveries retry --channel {channel} --to-channel NEW`, or cancel them",
            channel.as_str()
        );
        Self { channel: Some(channel.to_string()), ..Self::new(FindingKind::ChannelMissing, detail) }
    }

    /// The source, channel or type that it is about.
    pub fn subject(&self) -> &str {
        self.source.as_deref().or(self.channel.as_deref()).or(self.event_type.as_deref()).unwrap_or_default()
    }

    pub fn is_same_matter(&self, other: &Self) -> bool {
        self.kind == other.kind && self.subject() == other.subject()
    }
}

/// A measure that is not sound. One that hovers about its limit would otherwise raise a finding at each crossing.
#[derive(Debug)]
pub(crate) struct Measurement {
    pub finding: Finding,
    /// If not, it keeps a finding open but raises none.
    pub is_over_limit: bool,
}

/// Stored format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OpenFinding {
    pub finding: Finding,
    pub since: Time,
}

/// One tenant's open findings, the oldest first. Stored format.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct OpenFindings(pub Vec<OpenFinding>);

/// How the open findings have changed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FindingChanges {
    pub raised: Vec<Finding>,
    pub cleared: Vec<Finding>,
}

impl OpenFindings {
    /// The installation owns these entries, so that one listing finds all tenants that have findings.
    pub(crate) fn entry_name(tenant: &Tenant) -> EntryName {
        EntryName { tenant: Tenant::none(), kind: EntryKind::Findings, name: tenant.to_string() }
    }

    /// Those in an entry of the kind [`EntryKind::Findings`], and whose they are.
    pub fn read(entry: &Entry) -> (Tenant, Self) {
        (Tenant::trusted(&entry.name.name), serde_json::from_str(&entry.value).unwrap_or_default())
    }

    pub(crate) fn update(&mut self, measurements: Vec<Measurement>, now: Time) -> FindingChanges {
        let is_sound =
            |open: &mut OpenFinding| !measurements.iter().any(|it| it.finding.is_same_matter(&open.finding));
        let cleared = self.0.extract_if(.., is_sound).map(|open| open.finding).collect();
        let over =
            measurements.into_iter().filter(|measurement| measurement.is_over_limit).map(|it| it.finding);
        let raised: Vec<_> =
            over.filter(|finding| !self.0.iter().any(|open| open.finding.is_same_matter(finding))).collect();
        self.0.extend(raised.iter().map(|finding| OpenFinding { finding: finding.clone(), since: now }));
        FindingChanges { raised, cleared }
    }
}
