//! What a throttle remembers.

mod log;
mod release;

pub(crate) use self::log::{full_until, use_up};
pub(crate) use self::release::ReleaseThrottle;
