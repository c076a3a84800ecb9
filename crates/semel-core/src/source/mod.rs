//! What hooks, pollers, brokers and the outbox relay have in common.
//!
//! A source hands in [`Item`]s. Its [`ItemParser`] says what event each one is, and an [`Offer`] carries both to the
//! commit, where the event is taken or else the item is kept in the rejected list. Running a rejected item again
//! is reading it again, under the configuration of that time.

mod found;
pub(crate) mod ingest;
mod offer;
mod rejected;
mod volatile;

pub(crate) use self::found::UNCOMPARED;
pub use self::found::{Content, Found};
pub use self::ingest::{Discard, Ingest, Rerun, Taken};
pub use self::offer::Offer;
pub use self::rejected::{Rejected, RejectedId, RejectedRef};

use std::collections::BTreeMap;

use crate::value::Node;

/// What came beside an item's body and is needed to read it, such as a header. It is stored and shown with a
/// rejected item, so it holds no secret.
pub type Notes = BTreeMap<String, String>;

/// One event-to-be, as it came.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Item {
    pub notes: Notes,
    /// JSON, or the item is rejected.
    pub body: Vec<u8>,
}

pub trait ItemParser {
    /// The event that an item stands for, or why it stands for none, with the remedy.
    fn read<'a>(&self, notes: &Notes, body: Node<'a>) -> Result<Found<'a>, String>;

    /// The type of all its events, if they have one.
    fn fixed_type(&self) -> Option<&str> {
        None
    }

    /// The type, as far as it is known without the body. It tells whether an unreadable item is sensitive.
    fn type_beside(&self, _notes: &Notes) -> Option<String> {
        self.fixed_type().map(String::from)
    }
}
