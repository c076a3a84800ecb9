//! A channel's deliveries wait in many queues, which take turns. So nobody waits for somebody else's backlog.
//!
//! A queue is only a name. Stored format.
//!
//! | Name | Holds |
//! |---|---|
//! | `0TENANT/critical`, `1TENANT/PRIORITY` | What is due. Only these take turns, so all else costs a turn nothing |
//! | `a`, such a name, `/DESTINATION` | What is due, and set aside since its destination had no room |
//! | `later` | What waits for a time, or for the delivery ahead of it |
//! | `sending` | Attempts under way |

use std::fmt;

use super::delivery::{Delivery, DeliveryState};
use crate::value::{folded, named_enum};

/// An event to more, or a request of more events, is bulk.
pub(crate) const FEW_MAX: usize = 16;

named_enum! {
    #[derive(Default)]
    Priority {
        /// Goes before all else.
        Critical = "critical",
        #[default]
        Few = "few",
        Many = "many",
    }
}

/// A personal address, as a hash.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct DestinationId(u64);

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct QueueName(pub String);

impl QueueName {
    pub fn is_critical(&self) -> bool {
        self.0.starts_with('0')
    }

    /// For what one destination has no room for.
    pub fn aside(&self, destination: DestinationId) -> Self {
        Self(format!("a{self}/{:016x}", destination.0))
    }

    /// What [`aside`](Self::aside) made this name of, if it did.
    pub fn split_aside(&self) -> Option<(Self, DestinationId)> {
        let (turn, destination) = self.0.strip_prefix('a')?.rsplit_once('/')?;
        Some((Self(turn.into()), DestinationId(u64::from_str_radix(destination, 16).ok()?)))
    }
}

impl fmt::Display for QueueName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Delivery {
    /// `None` on a shared channel.
    pub fn destination(&self) -> Option<DestinationId> {
        let address = folded(self.address.as_deref()?);
        // URLs that differ only in their query lead to one receiver.
        let receiver =
            address.split_once('?').filter(|(url, _)| url.contains("://")).map_or(&*address, |(url, _)| url);
        let hash = blake3::hash(receiver.as_bytes());
        hash.as_bytes().first_chunk().copied().map(u64::from_be_bytes).map(DestinationId)
    }

    /// The queue in which it takes its turn.
    pub fn turn(&self) -> QueueName {
        let priority = self.terms.priority;
        let rank = if priority == Priority::Critical { "0" } else { "1" };
        QueueName([rank, self.tenant.as_str(), "/", priority.as_str()].concat())
    }

    /// `None` once it has ended. One that was due when it was written stays due, though the clock steps back.
    pub fn queue_name(&self) -> Option<QueueName> {
        Some(match self.state {
            DeliveryState::Sending => QueueName("sending".into()),
            DeliveryState::Queued if !self.is_due(self.updated_at) => QueueName("later".into()),
            DeliveryState::Queued => match self.is_set_aside.then(|| self.destination()).flatten() {
                Some(destination) => self.turn().aside(destination),
                None => self.turn(),
            },
            _ => return None,
        })
    }
}

/// Whether the queue of this name holds what one destination had no room for.
pub fn is_aside(queue: &str) -> bool {
    queue.starts_with('a')
}
