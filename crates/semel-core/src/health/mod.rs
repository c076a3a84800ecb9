//! Live health: what traffic and failures say about the rules, the channels and the sources.
//!
//! Commits note a [`Sighting`] for each event. Those add up to the [`Traffic`] of a minute, and sixty minutes to an
//! [`Hour`], whose readings open and clear [`Finding`]s. A server keeps all that in its store, through
//! [`Examine`](crate::decide::Examine). A [`Tracker`] does the same in memory.

mod distinct;
mod finding;
mod hour;
mod news;
mod spell;
mod spike;
mod tracker;
mod traffic;

pub(crate) use finding::Reading;
pub use finding::{Board, Finding, FindingKind, OpenFinding, Turn};
pub(crate) use hour::Hour;
pub use hour::Minute;
pub use news::{News, Rendering};
pub use spell::Passage;
pub(crate) use spell::Spells;
pub use tracker::Tracker;
pub use traffic::{Flow, Novelty, Sighting, Tally, Traffic};

/// The settings under `[health]`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limits {
    /// Events per unique key that a source may bring.
    pub fanout_ratio: f64,
}

impl Default for Limits {
    fn default() -> Self {
        Self { fanout_ratio: 1.5 }
    }
}
