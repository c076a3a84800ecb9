//! What becomes of an accepted event for each recipient. `road` shows it on one screen.

mod audience;
mod dedup;
mod digest;
pub(crate) mod fan_out;
mod held;
mod keys;
mod road;
mod routes;
mod send;
mod task;
mod throttle;

pub(crate) use self::audience::{Addressee, Audience};
pub(crate) use self::fan_out::{FanOutBudget, Topics};
pub(crate) use self::keys::{FieldHashes, Target};
pub(crate) use self::road::Dispatch;
pub(crate) use self::routes::Routes;
pub use self::task::RunTask;
