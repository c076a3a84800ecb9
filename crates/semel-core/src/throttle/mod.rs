//! What a throttle remembers.

mod log;
mod outflow;

pub(crate) use self::log::{full_until, use_up};
pub(crate) use self::outflow::Outflow;
