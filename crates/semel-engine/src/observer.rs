//! Lets metrics and logs watch the engine.

use std::time::Duration;

use semel_core::delivery::Verdict;
use semel_core::health::Sighting;
use semel_core::name::ChannelName;
use semel_core::state::Changes;

/// Its methods run on the engine's own path, so they must be quick.
pub trait Observer: Send + Sync + 'static {
    fn committed(&self, _changes: &Changes, _took: Duration) {}

    /// Also for a commit of replays alone, which changes nothing.
    fn sighted(&self, _sightings: &[Sighting]) {}

    fn commit_failed(&self) {}

    fn attempted(&self, _channel: &ChannelName, _verdict: &Verdict, _took: Duration) {}
}

/// Observes nothing.
impl Observer for () {}
