//! Alertmanager's episodes. Its `status` alone is too little: a silence can hide the end of one outage, and a
//! replica that lags tells of one that is over. `startsAt` says which outage a report is about.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::value::{Node, Time};

pub const ALERTMANAGER_TYPE: &str = "alertmanager.alert";
/// Replicas notice one outage at slightly different times.
const START_SPREAD: Duration = Duration::from_mins(5);
/// Alertmanager also resolves an alert that it has not heard of for a while, and then fires it again unchanged.
const LAG_MAX: Duration = Duration::from_mins(5);

/// What one alert says of its outage. Stored format, within a task.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct AlertReport {
    starts_at: Time,
    ends_at: Option<Time>,
    is_resolved: bool,
}

impl AlertReport {
    pub fn read(alert: &Node) -> Option<Self> {
        let text = |name| alert.present(name).and_then(Node::as_text);
        let time = |name| text(name)?.parse::<jiff::Timestamp>().ok().map(Time::from);
        Some(Self {
            starts_at: time("startsAt")?,
            ends_at: time("endsAt"),
            is_resolved: text("status")? == "resolved",
        })
    }

    /// Whether it tells of an outage that began well after `time`.
    pub fn is_firing_since(self, time: Time) -> bool {
        !self.is_resolved && self.starts_at > time + START_SPREAD
    }
}

/// The outage that was last told of. Stored format, within a window.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Episode {
    /// The start that was told, and the latest that a replica has given for the same outage.
    first_start: Time,
    last_start: Time,
    /// When its end arrived.
    resolved_at: Option<Time>,
    /// The `last_start` of the outage before it.
    previous_start: Option<Time>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Relation {
    /// Another outage, whatever its status says.
    NewOutage,
    /// About an outage that is over.
    Outdated,
    /// About this one, so its values decide.
    Current,
}

impl Episode {
    pub fn relation(self, report: AlertReport, now: Time) -> Relation {
        let AlertReport { starts_at, ends_at, is_resolved } = report;
        let is_earlier =
            self.previous_start.is_some_and(|start| starts_at <= start && start < self.first_start)
                || (starts_at + START_SPREAD < self.first_start
                    && ends_at.is_none_or(|end| end <= self.first_start));
        match self.resolved_at {
            Some(_) if is_resolved => Relation::Current,
            Some(at) if starts_at <= self.last_start && now < at + LAG_MAX => Relation::Outdated,
            Some(_) => Relation::NewOutage,
            None if is_earlier => Relation::Outdated,
            None if report.is_firing_since(self.first_start) => Relation::NewOutage,
            None => Relation::Current,
        }
    }

    /// What is known once `report` has been told, or dropped as a copy.
    pub fn after(before: Option<Self>, report: AlertReport, now: Time) -> Self {
        let AlertReport { starts_at, is_resolved, .. } = report;
        let resolved_at = is_resolved.then_some(now);
        match before.filter(|before| before.relation(report, now) == Relation::Current) {
            Some(ended @ Self { resolved_at: Some(_), .. }) => ended,
            Some(open) => Self { last_start: open.last_start.max(starts_at), resolved_at, ..open },
            None => {
                let previous_start = before.map(|before| before.last_start);
                Self { first_start: starts_at, last_start: starts_at, resolved_at, previous_start }
            }
        }
    }
}
