//! How each message broker is named in the configuration and connected to, for its source and its channel alike.
//!
//! No client library is left to reconnect by itself, since only the caller knows what a lost connection means for
//! the messages under way. Errors never quote a URL, which can hold a password.

#[cfg(feature = "amqp")]
pub mod amqp;
#[cfg(feature = "kafka")]
pub mod kafka;
#[cfg(feature = "nats")]
pub mod nats;
#[cfg(feature = "redis")]
pub mod redis;

use crate::settings::{Result, Table};

/// Stands in for the builder of a kind whose Cargo feature, of the same name, is off.
pub fn left_out<Built>(table: &Table) -> Result<Built> {
    let kind = table.require("kind")?;
    let name = kind.text()?;
    Err(kind.error(format!(
        "this program was built without the feature `{name}`; build it with `--features {name}`"
    )))
}
