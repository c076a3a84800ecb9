//! Lets metrics and logs watch the engine.

use std::time::Duration;

use semel_core::model::{TrafficSample, Verdict};
use semel_core::state::Changes;
use semel_core::value::ChannelName;

/// Its methods run on the engine's own path, so they must be quick.
pub trait Observer: Send + Sync + 'static {
    fn committed(&self, _changes: &Changes, _took: Duration) {}

    /// Also for a commit of replays alone, which changes nothing.
    fn sampled(&self, _samples: &[TrafficSample]) {}

    fn commit_failed(&self) {}

    fn attempted(&self, _channel: &ChannelName, _verdict: &Verdict, _took: Duration) {}
}

/// Observes nothing.
impl Observer for () {}
