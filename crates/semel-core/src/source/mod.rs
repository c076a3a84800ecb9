//! What hooks, pollers, brokers and the outbox relay have in common.
//!
//! A source hands in [`Item`]s. Its [`Reader`] says what event each one is, and an [`Offer`] carries both to the
//! commit, where the event is taken or else the item is kept in the rejected list. Running a rejected item again
//! is reading it again, under the configuration of that time.

mod copies;
mod found;
mod offer;
mod rejected;

use std::collections::BTreeMap;

pub(crate) use found::UNCOMPARED;
pub use found::{Content, Found};
pub use offer::Offer;
pub use rejected::{Listed, Rejected, RejectedId};

use crate::json::Node;
use crate::name::SourceName;
use crate::template::{Condition, Template};

/// The settings that every kind of source has.
#[derive(Clone, Debug)]
pub struct SourceRule {
    pub name: SourceName,
    pub kind: &'static str,
    /// The `source` of its events. Sources with one scope share a ledger.
    pub scope: SourceName,
    pub when: Option<Condition>,
    pub subject: Option<Template>,
    pub tenant: Option<Template>,
}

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

pub trait Reader {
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
