//! Semel's moving parts: the commit loop, the delivery scheduler and pruning. Internal to Semel: nothing here
//! is a stable interface.
//!
//! The engine takes its time from the store and from tokio, and its random bits from one seed. So with a
//! paused clock and a store in memory, a run repeats exactly.

mod channel;
mod commit;
mod engine;
mod lane;
mod observer;
mod queue;
mod upkeep;

pub use channel::{Channel, Outgoing, Setup};
pub use engine::{Engine, EngineError, Workers};
pub use observer::Observer;
