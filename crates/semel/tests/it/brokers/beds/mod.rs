//! For each broker, one empty stream that a test has to itself, seen through that broker's own client.

mod amqp;
#[cfg(feature = "kafka")]
mod kafka;
mod nats;
mod redis;

use std::path::PathBuf;

pub use self::amqp::Amqp;
#[cfg(feature = "kafka")]
pub use self::kafka::Kafka;
pub use self::nats::Nats;
pub use self::redis::Redis;
use crate::support::{Certificates, Link};

const PASSWORD: &str = "s3cret@/x";
const PASSWORD_IN_URL: &str = "s3cret%40%2Fx";

#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    /// The broker's own kind of message id.
    pub id: Option<String>,
    pub body: Vec<u8>,
}

impl Message {
    pub fn new(body: impl ToString) -> Self {
        Self { id: None, body: body.to_string().into() }
    }

    pub fn with_id(id: &str, body: impl ToString) -> Self {
        Self { id: Some(id.into()), ..Self::new(body) }
    }
}

pub trait Bed {
    fn start() -> Self;

    /// The table `[sources.bus]`, to which further settings may be added.
    fn source(&self) -> String;

    /// The table `[channels.bus]`, likewise.
    fn channel(&self) -> String;

    /// Returns once the broker has them.
    fn publish(&self, messages: &[Message]);

    /// Everything that was published. It may be asked only once.
    fn contents(&self) -> Vec<Message>;

    /// How many messages the source has yet to acknowledge.
    fn backlog(&self) -> usize;

    fn cut_connections(&self);
}

/// A broker whose client library refuses to write or read metadata that is not UTF-8.
pub trait Garbling: Bed {
    /// With a header and an id that each hold a byte which is no text.
    fn publish_garbled(&self, id: u8, body: &str);
}

/// A broker that Semel reaches through a [`Link`]. Kafka's clients go around one, to the address that it advertises.
pub trait Linked: Bed + Sized {
    fn link(&self) -> &Link;

    /// One whose URL asks for TLS, and the certificate of the authority to trust.
    fn with_tls(certificates: &Certificates) -> (Self, PathBuf);
}
