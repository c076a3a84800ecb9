//! Changes to a recipient's record and inbox.

use std::sync::Arc;

use serde_json::Value;

use crate::name::Person;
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
            RecipientChange::Replace(record) => Recipient::from_json(record.clone(), draft.rules)?,
            RecipientChange::Patch(patch) => before.patched(patch, draft.rules)?,
        });
        draft.changes.recipients.insert(self.person.clone(), Arc::clone(&after));
        Ok(after)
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
