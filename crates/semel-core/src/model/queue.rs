//! A channel's deliveries wait in many queues, which take turns. So nobody waits for somebody else's backlog.
//!
//! A queue is only a name: `0` for critical work or else `1`, then the tenant, the priority, and for what is set aside
//! its destination. Stored format.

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
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct DestinationId([u8; 8]);

impl DestinationId {
    /// Of its text, with which the name of its queue ends.
    pub const CHARS: usize = 16;
}

impl fmt::Display for DestinationId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", u64::from_be_bytes(self.0))
    }
}

impl Delivery {
    /// `None` on a shared channel.
    pub fn destination(&self) -> Option<DestinationId> {
        let hash = blake3::hash(folded(self.address.as_deref()?).as_bytes());
        hash.as_bytes().first_chunk().copied().map(DestinationId)
    }

    /// `None` unless it is queued.
    pub fn queue_name(&self) -> Option<String> {
        (self.state == DeliveryState::Queued).then(|| {
            let (priority, aside) =
                (self.terms.priority, self.is_set_aside.then(|| self.destination()).flatten());
            let aside = aside.map(|it| it.to_string()).unwrap_or_default();
            format!("{}{}/{priority}/{aside}", u8::from(priority != Priority::Critical), self.tenant)
        })
    }
}

/// Whether the queue of this name holds what one destination had no room for.
pub fn is_aside(queue: &str) -> bool {
    !queue.ends_with('/')
}
