//! Times of day in a time zone, across clock changes.

use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::time::Time;

/// Written `HH:MM`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct TimeOfDay(jiff::civil::Time);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ScheduleError {
    #[error("{0:?} is not a time of day; write one from \"00:00\" to \"23:59\"")]
    TimeOfDay(String),
    #[error("{0:?} is not a time zone; use an IANA name such as Europe/Paris")]
    Zone(String),
}

pub fn parse_zone(name: &str) -> Result<TimeZone, ScheduleError> {
    TimeZone::get(name).ok().filter(|zone| !zone.is_unknown()).ok_or_else(|| ScheduleError::Zone(name.into()))
}

impl TimeOfDay {
    pub fn parse(text: &str) -> Result<Self, ScheduleError> {
        let is_plain = text.bytes().all(|byte| byte.is_ascii_digit() || byte == b':');
        let parts =
            text.split_once(':').filter(|(hour, minute)| is_plain && hour.len() <= 2 && minute.len() == 2);
        let time = parts.and_then(|(hour, minute)| {
            jiff::civil::Time::new(hour.parse().ok()?, minute.parse().ok()?, 0, 0).ok()
        });
        time.map(Self).ok_or_else(|| ScheduleError::TimeOfDay(text.into()))
    }

    /// The next time that it comes, once a day. A skipped time comes as much later as the clock jumped, and
    /// a repeated one counts the first time round.
    pub(crate) fn next_daily(self, now: Time, zone: &TimeZone) -> Time {
        self.around(now, zone).map(|[first, _]| first).find(|at| *at > now).unwrap_or(Time::NEVER)
    }

    /// The next time that a clock shows it, which may be its second time today.
    fn next_shown(self, now: Time, zone: &TimeZone) -> Time {
        self.around(now, zone).flatten().find(|at| *at > now).unwrap_or(now)
    }

    /// Its first and last instant on each day from yesterday on, since a jump can carry it past midnight.
    fn around(self, now: Time, zone: &TimeZone) -> impl Iterator<Item = [Time; 2]> {
        let yesterday = zone.to_datetime(now.timestamp()).date().yesterday().ok();
        std::iter::successors(yesterday, |day| day.tomorrow().ok()).take(4).filter_map(move |day| {
            let instants = zone.to_ambiguous_timestamp(day.to_datetime(self.0));
            Some([instants.compatible().ok()?.into(), instants.later().ok()?.into()])
        })
    }
}

impl TryFrom<String> for TimeOfDay {
    type Error = ScheduleError;

    fn try_from(text: String) -> Result<Self, ScheduleError> {
        Self::parse(&text)
    }
}

impl From<TimeOfDay> for String {
    fn from(TimeOfDay(time): TimeOfDay) -> Self {
        format!("{:02}:{:02}", time.hour(), time.minute())
    }
}

/// Hours in which only the inbox is written to. They may run over midnight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct QuietHours {
    #[schema(value_type = String, example = "22:00")]
    pub from: TimeOfDay,
    #[schema(value_type = String, example = "07:00")]
    pub to: TimeOfDay,
}

impl QuietHours {
    /// When they end, if `now` lies within them.
    pub fn end(self, now: Time, zone: &TimeZone) -> Option<Time> {
        let (from, to, local) = (self.from.0, self.to.0, zone.to_datetime(now.timestamp()).time());
        let is_quiet = if from <= to { from <= local && local < to } else { from <= local || local < to };
        is_quiet.then(|| self.to.next_shown(now, zone)).filter(|end| *end > now)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(text: &str) -> Time {
        text.parse::<jiff::Timestamp>().unwrap().into()
    }

    #[test]
    fn quiet_hours_run_over_midnight_and_end_in_a_repeated_hour() {
        let end = |from, to, now| {
            let hours =
                QuietHours { from: TimeOfDay::parse(from).unwrap(), to: TimeOfDay::parse(to).unwrap() };
            hours.end(at(now), &parse_zone("Europe/Paris").unwrap())
        };
        assert_eq!(end("22:00", "07:00", "2027-01-15T22:00:00+01:00"), Some(at("2027-01-16T07:00:00+01:00")));
        assert_eq!(end("22:00", "07:00", "2027-01-16T07:00:00+01:00"), None);
        assert_eq!(end("12:00", "14:00", "2027-01-16T15:00:00+01:00"), None);
        assert_eq!(end("22:00", "02:30", "2027-10-31T02:10:00+01:00"), Some(at("2027-10-31T02:30:00+01:00")));
    }
}
