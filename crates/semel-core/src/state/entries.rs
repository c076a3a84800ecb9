//! Adds and removes named entries.

use serde::Serialize;

use super::draft::Draft;
use super::{Command, Needs};
use crate::model::{Entry, EntryName};
use crate::value::{EntryId, RecipientId};

/// Leaves an entry that exists as it is, so that nodes which race all get the same one.
#[derive(Debug)]
pub struct AddEntry {
    pub name: EntryName,
    pub recipient: Option<RecipientId>,
    /// JSON.
    pub value: String,
}

impl Command for AddEntry {
    type Reply = Entry;

    fn needs(&self, needs: &mut Needs) {
        needs.entries.insert(self.name.clone());
    }

    fn apply(&self, draft: &mut Draft) -> Entry {
        draft.entry(&self.name).unwrap_or_else(|| {
            let (name, recipient, value) = (self.name.clone(), self.recipient.clone(), self.value.clone());
            let entry =
                Entry { id: EntryId(draft.ids.next()), name, recipient, value, created_at: draft.now };
            draft.changes.entries.insert(self.name.clone(), Some(entry.clone()));
            entry
        })
    }
}

/// Adds an entry, or gives it a new value.
#[derive(Debug)]
pub struct SaveEntry<T>(pub EntryName, pub T);

impl<T: Serialize + Send + 'static> Command for SaveEntry<T> {
    type Reply = ();

    fn needs(&self, needs: &mut Needs) {
        needs.entries.insert(self.0.clone());
    }

    fn apply(&self, draft: &mut Draft) {
        save(draft, self.0.clone(), &self.1);
    }
}

#[derive(Debug)]
pub struct RemoveEntry(pub EntryName);

impl Command for RemoveEntry {
    /// The entry, if there was one.
    type Reply = Option<Entry>;

    fn needs(&self, needs: &mut Needs) {
        needs.entries.insert(self.0.clone());
    }

    fn apply(&self, draft: &mut Draft) -> Option<Entry> {
        remove(draft, &self.0)
    }
}

/// Adds an entry, or gives it a new value and leaves it its place in the list.
pub(crate) fn save(draft: &mut Draft, name: EntryName, value: &impl Serialize) {
    let Ok(value) = serde_json::to_string(value) else { return draft.note_damage(name) };
    let entry = match draft.entry(&name) {
        Some(entry) if entry.value == value => return,
        Some(entry) => Entry { value, ..entry },
        None => {
            let id = EntryId(draft.ids.next());
            Entry { id, name: name.clone(), recipient: None, value, created_at: draft.now }
        }
    };
    draft.changes.entries.insert(name, Some(entry));
}

pub(crate) fn remove(draft: &mut Draft, name: &EntryName) -> Option<Entry> {
    draft.entry(name).inspect(|_| drop(draft.changes.entries.insert(name.clone(), None)))
}
