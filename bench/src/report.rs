//! The results as a Markdown table.

use std::fmt;

use crate::bench::Measured;
use crate::samples::Samples;

pub const TABLE_HEAD: &str = "| Work | Semel | Beside | Peer | Ratio | Target |\n|---|--:|---|--:|--:|---|";

const NOT_MEASURED: &str = "-";

/// How samples are shown. They are always taken in events a second, seconds or bytes.
#[derive(Clone, Copy)]
pub enum Unit {
    Rate,
    Milliseconds,
    Bytes,
    Mebibytes,
}

impl Unit {
    fn show(self, samples: &Samples) -> String {
        let (Some(median), Some(least), Some(most)) = (samples.median(), samples.least(), samples.most())
        else {
            return NOT_MEASURED.to_owned();
        };
        let (size, digits, symbol): (f64, usize, _) = match self {
            Self::Rate => (1e3, 1, "k/s"),
            Self::Milliseconds => (1e-3, if median < 0.01 { 2 } else { 0 }, " ms"),
            Self::Bytes => (1.0, 0, " B"),
            Self::Mebibytes => (f64::from(1 << 20), 0, " MiB"),
        };
        let [median, least, most] = [median, least, most].map(|value| format!("{:.digits$}", value / size));
        if least == most { median + symbol } else { format!("{median}{symbol} ({least} to {most})") }
    }
}

#[derive(Clone, Copy)]
pub enum Target {
    Report,
    RatioAtLeast(f64),
    RatioAtMost(f64),
    /// A bound on every sample of Semel's.
    Never {
        over: f64,
    },
}

/// Something measured, and what it is called.
#[derive(Clone, Default)]
pub struct Figure {
    pub label: String,
    samples: Samples,
}

impl Figure {
    pub fn new(label: impl Into<String>, samples: impl IntoIterator<Item = f64>) -> Self {
        Self { label: label.into(), samples: samples.into_iter().collect() }
    }

    pub fn beside(self, peer: Self, unit: Unit, target: Target) -> Line {
        Line { semel: self, peer, unit, target }
    }

    pub fn alone(self, unit: Unit, target: Target) -> Line {
        self.beside(Self::default(), unit, target)
    }
}

impl Measured<f64> {
    pub fn figure(&self) -> Figure {
        Figure::new(&self.label, self.rounds.iter().copied())
    }

    pub fn rate_beside(&self, peer: &Self, target: Target) -> Line {
        self.figure().beside(peer.figure(), Unit::Rate, target)
    }
}

pub struct Line {
    pub semel: Figure,
    pub peer: Figure,
    unit: Unit,
    pub target: Target,
}

impl Line {
    pub fn ratio(&self) -> Option<f64> {
        Some(self.semel.samples.median()? / self.peer.samples.median()?)
    }

    fn verdict(&self) -> String {
        let (target, is_met) = match self.target {
            Target::Report => return String::new(),
            Target::RatioAtLeast(least) => (format!("≥ {least}"), self.ratio().map(|ratio| ratio >= least)),
            Target::RatioAtMost(most) => (format!("≤ {most}"), self.ratio().map(|ratio| ratio <= most)),
            Target::Never { over } => (
                format!("≤ {}", self.unit.show(&Samples::from_iter([over]))),
                self.semel.samples.most().map(|most| most <= over),
            ),
        };
        match is_met {
            Some(true) => target + ", met",
            Some(false) => target + ", **missed**",
            None => target,
        }
    }
}

impl fmt::Display for Line {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [ours, theirs] = [&self.semel, &self.peer]
            .map(|figure| format!("{} | {}", figure.label, self.unit.show(&figure.samples)));
        let ratio = self.ratio().map_or_else(|| NOT_MEASURED.to_owned(), |ratio| format!("{ratio:.2}"));
        write!(out, "| {ours} | {theirs} | {ratio} | {} |", self.verdict())
    }
}

pub fn failure(row: &str) -> String {
    format!("| `{row}` | **failed** | | | | |")
}

/// A count as a label gives it: `10M`, `100k`, `1500`.
pub fn count(number: u64) -> String {
    match number {
        _ if number.is_multiple_of(1_000_000) => format!("{}M", number / 1_000_000),
        _ if number.is_multiple_of(1_000) => format!("{}k", number / 1_000),
        _ => number.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ratio_is_semels_median_over_the_peers() {
        let (semel, redis) = (Figure::new("Events", [9e3, 1e3, 2e3]), Figure::new("Redis", [5e3, 3e3]));
        assert_eq!(
            semel.beside(redis, Unit::Rate, Target::RatioAtLeast(0.8)).to_string(),
            "| Events | 2.0k/s (1.0 to 9.0) | Redis | 4.0k/s (3.0 to 5.0) | 0.50 | ≥ 0.8, **missed** |"
        );
    }

    #[test]
    fn one_bad_round_misses_a_bound() {
        let verdict = |worst| {
            Figure::new("Stall", [0.1, 0.1, worst])
                .alone(Unit::Milliseconds, Target::Never { over: 0.25 })
                .verdict()
        };
        assert_eq!([verdict(0.2), verdict(0.3)], ["≤ 250 ms, met", "≤ 250 ms, **missed**"]);
    }
}
