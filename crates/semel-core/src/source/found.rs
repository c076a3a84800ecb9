//! An event as a source reads it out of an item.

use std::borrow::Cow;

use crate::value::{Json, Key, Node, Tenant};

/// What must be equal for a repeated id to be a duplicate rather than a reused one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Whole,
    /// All but these members of `data`, which a redelivery changes. Stored format: with another list, the
    /// redelivery of a stored id would be rejected.
    Without(&'static [&'static str]),
    /// Nothing: the id alone decides.
    Uncompared,
}

/// What the ledger holds in place of [`Content::Uncompared`].
pub(crate) const UNCOMPARED: Key = Key([0; 16]);

#[derive(Clone, Debug)]
pub struct Found<'a> {
    pub(crate) event: Node<'a>,
    /// Further parts of its identity, beside the scope and the id.
    pub qualifiers: Vec<String>,
    pub content: Content,
    /// Set for a sum of items that have each passed the source's `when`, and that belong to this tenant.
    pub(crate) vetted_for: Option<Tenant>,
    /// The id that its source gave to an event which has a `producer`.
    pub(crate) carrier_id: Option<String>,
}

impl<'a> Found<'a> {
    /// An event of this type with a payload as its `data`. A payload can set nothing else.
    pub fn payload(kind: &str, data: Option<Node<'a>>) -> Self {
        let members = Vec::from_iter(data.map(|data| ("data".into(), data)));
        Self::event(Node { value: Json::Object(members), text: "" }).with("type", Some(kind))
    }

    /// An event in the API's form. A `source` of its own stays part of its identity.
    pub fn event(event: Node<'a>) -> Self {
        Self { event, qualifiers: Vec::new(), content: Content::Whole, vetted_for: None, carrier_id: None }
    }

    /// Sets `id`, `subject` or `time`. `None` leaves the field as it is. An id gives way to a `producer`.
    #[must_use]
    pub fn with(mut self, field: &'static str, text: Option<&str>) -> Self {
        if field == "id" && self.event.present("producer").is_some() {
            self.carrier_id = text.map(String::from).or(self.carrier_id);
        } else if let (Json::Object(members), Some(text)) = (&mut self.event.value, text) {
            let node = Node { value: Json::Text(Cow::Owned(text.into())), text: "" };
            match members.binary_search_by(|(name, _)| name.as_ref().cmp(field)) {
                Ok(index) => members[index].1 = node,
                Err(index) => members.insert(index, (field.into(), node)),
            }
        }
        self
    }
}
