//! Changes to a recipient's record, inbox and topics.

use std::sync::Arc;

use serde_json::Value;

use crate::name::{Person, Topic};
use crate::recipient::{Recipient, RecipientError};
use crate::state::{Command, Draft, InboxSelection, Needs};

#[derive(Debug)]
pub enum RecipientChange {
    Replace(Value),
    /// A JSON merge patch. Without a record, it applies to an empty one.
    Patch(Value),
}

#[derive(Debug)]
pub struct SaveRecipient {
    pub person: Person,
    pub change: RecipientChange,
}

impl Command for SaveRecipient {
    type Reply = Result<Arc<Recipient>, RecipientError>;

    fn needs(&self, needs: &mut Needs) {
        needs.recipients.insert(self.person.clone());
    }

    fn apply(&self, draft: &mut Draft) -> Self::Reply {
        let before = draft.recipient(&self.person).unwrap_or_default();
        let after = Arc::new(match &self.change {
            RecipientChange::Replace(record) => before.replaced(record.clone(), draft.rules)?,
            RecipientChange::Patch(patch) => before.patched(patch, draft.rules)?,
        });
        draft.changes.recipients.insert(self.person.clone(), Arc::clone(&after));
        Ok(after)
    }

    /// A record may be 64 KiB.
    fn weight(&self) -> usize {
        16
    }
}

#[derive(Debug)]
pub struct MarkRead {
    pub person: Person,
    pub selection: InboxSelection,
}

impl Command for MarkRead {
    type Reply = ();

    fn needs(&self, _: &mut Needs) {}

    fn apply(&self, draft: &mut Draft) {
        draft.changes.inbox_read.push((self.person.clone(), self.selection.clone()));
    }

    fn weight(&self) -> usize {
        match &self.selection {
            InboxSelection::All => 1,
            InboxSelection::Only(ids) => ids.len(),
        }
    }
}

#[derive(Debug)]
pub struct SetMembership {
    pub topic: Topic,
    pub people: Vec<Person>,
    pub is_member: bool,
}

impl Command for SetMembership {
    type Reply = ();

    fn needs(&self, _: &mut Needs) {}

    fn apply(&self, draft: &mut Draft) {
        let memberships =
            self.people.iter().map(|person| ((person.clone(), self.topic.clone()), self.is_member));
        draft.changes.memberships.extend(memberships);
    }

    fn weight(&self) -> usize {
        self.people.len()
    }
}

/// Forgets a person. Their windows and throttles stay until they expire, being only hashes.
#[derive(Debug)]
pub struct Erase(pub Person);

impl Command for Erase {
    type Reply = ();

    fn needs(&self, needs: &mut Needs) {
        needs.recipients.insert(self.0.clone());
    }

    fn apply(&self, draft: &mut Draft) {
        draft.changes.erased.insert(self.0.clone());
        draft.changes.shreds = true;
    }

    fn weight(&self) -> usize {
        256
    }
}
