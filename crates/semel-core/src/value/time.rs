//! Instants and durations, with their written forms.

use std::fmt;
use std::ops::{Add, Sub};
use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

/// The duration written `forever`. Adding it to any time gives [`Time::NEVER`].
pub const FOREVER: Duration = Duration::MAX;

/// Milliseconds since the Unix epoch. Arithmetic saturates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Time(pub i64);

impl Time {
    pub const EPOCH: Self = Self(0);
    pub const NEVER: Self = Self(i64::MAX);

    /// How long after `earlier` this is; zero if it is not after it.
    pub fn since(self, earlier: Self) -> Duration {
        Duration::from_millis(self.0.saturating_sub(earlier.0).try_into().unwrap_or(0))
    }

    pub fn timestamp(self) -> Timestamp {
        Timestamp::from_millisecond(self.0).unwrap_or(Timestamp::MAX)
    }
}

impl From<Timestamp> for Time {
    fn from(timestamp: Timestamp) -> Self {
        Self(timestamp.as_millisecond())
    }
}

impl Add<Duration> for Time {
    type Output = Self;

    fn add(self, duration: Duration) -> Self {
        Self(self.0.saturating_add(millis(duration)))
    }
}

impl Sub<Duration> for Time {
    type Output = Self;

    fn sub(self, duration: Duration) -> Self {
        Self(self.0.saturating_sub(millis(duration)).max(0))
    }
}

impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.3}", self.timestamp())
    }
}

/// A duration in milliseconds, as stores keep it. [`FOREVER`] becomes `i64::MAX`.
pub fn millis(duration: Duration) -> i64 {
    duration.as_millis().try_into().unwrap_or(i64::MAX)
}

/// The inverse of [`millis`].
pub fn from_millis(millis: i64) -> Duration {
    match millis {
        i64::MAX => FOREVER,
        _ => Duration::from_millis(millis.try_into().unwrap_or(0)),
    }
}

const UNITS: [(&str, u64); 5] = [("d", 86_400_000), ("h", 3_600_000), ("m", 60_000), ("s", 1_000), ("ms", 1)];
const DURATION_MAX_MS: u64 = 100 * 365 * 86_400_000;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum DurationError {
    #[error("{0:?} is not a duration; write whole numbers with the units ms, s, m, h or d, as in \"1h 30m\"")]
    Malformed(String),
    #[error("{0:?} is over 100 years; shorten it")]
    TooLong(String),
}

/// Reads `500ms`, `7d` or `1h 30m`.
pub fn parse_duration(text: &str) -> Result<Duration, DurationError> {
    let malformed = || DurationError::Malformed(text.into());
    let mut rest = text.trim();
    let mut total_ms: u64 = 0;
    loop {
        let (digits, after) = split_while(rest, |c| c.is_ascii_digit());
        let (unit, after) = split_while(after.trim_start(), |c| c.is_ascii_alphabetic());
        let (_, unit_ms) = UNITS.iter().find(|(name, _)| *name == unit).ok_or_else(malformed)?;
        if digits.is_empty() {
            return Err(malformed());
        }
        let count = digits.parse().unwrap_or(u64::MAX);
        total_ms = total_ms.saturating_add(unit_ms.saturating_mul(count));
        rest = after.trim_start();
        if total_ms > DURATION_MAX_MS {
            return Err(DurationError::TooLong(text.into()));
        }
        if rest.is_empty() {
            return Ok(Duration::from_millis(total_ms));
        }
    }
}

/// Reads a duration, or `forever`.
pub fn parse_window(text: &str) -> Result<Duration, DurationError> {
    if text == "forever" { Ok(FOREVER) } else { parse_duration(text) }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a rate; write one like \"1/s\", \"20/m\" or \"3/10s\"")]
pub struct RateError(String);

/// Reads `20/m` or `3/10s` as the time between two of them.
pub fn parse_rate(text: &str) -> Result<Duration, RateError> {
    let gap = text.split_once('/').and_then(|(count, span)| {
        let span = parse_duration(span).or_else(|_| parse_duration(&format!("1{span}"))).ok()?;
        span.checked_div(count.trim().parse().ok()?).filter(|gap| !gap.is_zero())
    });
    gap.ok_or_else(|| RateError(text.into()))
}

fn split_while(text: &str, keep: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|c| !keep(c)).unwrap_or(text.len()))
}

/// Writes a duration as it would stand in the configuration.
pub fn format_duration(duration: Duration) -> String {
    if duration == FOREVER {
        return "forever".into();
    }
    let mut left_ms = millis(duration).unsigned_abs();
    let mut parts = Vec::new();
    for (name, unit_ms) in UNITS {
        if left_ms >= unit_ms {
            parts.push(format!("{}{name}", left_ms / unit_ms));
            left_ms %= unit_ms;
        }
    }
    if parts.is_empty() { "0s".into() } else { parts.join(" ") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn durations_read_and_write() {
        for (text, ms) in [("500ms", 500), ("1h 30m", 5_400_000), ("7d", 604_800_000), ("0s", 0)] {
            assert_eq!(parse_duration(text), Ok(Duration::from_millis(ms)));
            assert_eq!(format_duration(Duration::from_millis(ms)), text);
        }
        assert_eq!(parse_duration(" 1m30 s "), Ok(Duration::from_secs(90)));
    }

    #[test]
    fn other_text_is_refused() {
        for text in ["", "60", "s", "-5s", "1.5h", "5 weeks", "5M", "1h and", "é"] {
            assert_eq!(parse_duration(text), Err(DurationError::Malformed(text.into())));
        }
        assert!(matches!(parse_duration("99999999999999999999999d"), Err(DurationError::TooLong(_))));
    }

    #[test]
    fn a_rate_is_the_gap_between_two() {
        for (text, ms) in [("1/s", 1000), ("20/m", 3000), ("4 / 10s", 2500)] {
            assert_eq!(parse_rate(text), Ok(Duration::from_millis(ms)));
        }
        for text in ["5", "0/s", "1/0s", "1/week", "-1/s"] {
            assert_eq!(parse_rate(text), Err(RateError(text.into())));
        }
    }

    #[test]
    fn forever_survives_arithmetic_and_storage() {
        assert_eq!(Time(5) + FOREVER, Time::NEVER);
        assert_eq!(Time(5) - FOREVER, Time::EPOCH);
        assert_eq!(from_millis(millis(FOREVER)), FOREVER);
        assert_eq!(Time(1_500).to_string(), "1970-01-01T00:00:01.500Z");
    }
}
