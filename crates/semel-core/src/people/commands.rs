//! Changes to a recipient's record, inbox and topics.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use serde_json::{Value, json};

use super::edit::RecipientError;
use super::owners;
use crate::model::{EntryName, Erasure, Recipient};
use crate::state::{Command, Draft, InboxSelection, Needs, entries};
use crate::value::{Person, RecipientId, Time, Topic, Unsubscribe, address_label, folded};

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
        let after = draft.rules.renames.stamp(match &self.change {
            RecipientChange::Replace(record) => before.replaced(record.clone(), draft.rules)?,
            RecipientChange::Patch(patch) => before.patched(patch, draft.rules)?,
        });
        owners::update(draft, &self.person, &before, &after);
        draft.changes.recipients.insert(self.person.clone(), Arc::clone(&after));
        Ok(after)
    }

    /// A record may be 64 KiB.
    fn weight(&self) -> usize {
        16
    }
}

/// A patch to a record by the bearer of a token or link, who must not bring an erased person back.
#[derive(Debug)]
pub struct Choose {
    pub person: Person,
    pub patch: Value,
    pub granted_at: Time,
}

impl Command for Choose {
    type Reply = Result<Arc<Recipient>, RecipientError>;

    fn needs(&self, needs: &mut Needs) {
        needs.recipients.insert(self.person.clone());
        needs.entries.extend(EntryName::erasures(&self.person));
    }

    fn apply(&self, draft: &mut Draft) -> Self::Reply {
        if last_erasure(draft, &self.person).voids(self.granted_at) {
            return Err(RecipientError::Erased);
        }
        SaveRecipient { person: self.person.clone(), change: RecipientChange::Patch(self.patch.clone()) }
            .apply(draft)
    }

    fn weight(&self) -> usize {
        16
    }
}

/// Follows an unsubscribe link.
#[derive(Debug)]
pub struct Mute(pub Unsubscribe);

impl Mute {
    /// An email address is muted in all its spellings.
    fn choices(&self) -> impl Iterator<Item = Choose> {
        let Unsubscribe { tenant, recipient, category, channel, granted_at } = &self.0;
        let ids = BTreeSet::from([recipient.clone(), RecipientId::trusted(&folded(recipient.as_str()))]);
        ids.into_iter().map(move |id| Choose {
            person: Person { tenant: tenant.clone(), id },
            patch: json!({"preferences": {category: {channel.as_str(): false}}}),
            granted_at: *granted_at,
        })
    }
}

impl Command for Mute {
    type Reply = Result<(), RecipientError>;

    fn needs(&self, needs: &mut Needs) {
        self.choices().for_each(|choice| choice.needs(needs));
    }

    fn apply(&self, draft: &mut Draft) -> Self::Reply {
        if self.choices().any(|choice| last_erasure(draft, &choice.person).voids(choice.granted_at)) {
            return Err(RecipientError::Erased);
        }
        self.choices().try_for_each(|choice| choice.apply(draft).map(drop))
    }

    fn weight(&self) -> usize {
        16
    }
}

fn last_erasure(draft: &mut Draft, person: &Person) -> Erasure {
    let [own, of_tenant] = EntryName::erasures(person).map(|name| Erasure::read(draft.entry(&name).as_ref()));
    own.max(of_tenant)
}

/// Removes somebody whose tenant is being erased, which voids their tokens and takes their other names too.
pub(crate) fn forget(draft: &mut Draft, person: Person) {
    let record = draft.recipient(&person).unwrap_or_default();
    owners::update(draft, &person, &record, &Recipient::default());
    draft.changes.erased.insert(person);
}

#[derive(Debug)]
pub struct MarkRead {
    pub person: Person,
    pub selection: InboxSelection,
}

impl Command for MarkRead {
    type Reply = ();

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

    fn apply(&self, draft: &mut Draft) {
        let memberships =
            self.people.iter().map(|person| ((person.clone(), self.topic.clone()), self.is_member));
        draft.changes.memberships.extend(memberships);
    }

    fn weight(&self) -> usize {
        self.people.len()
    }
}

/// Forgets a person, and what was sent to their addresses under no id. Their windows and throttles stay until they
/// expire, being only hashes.
#[derive(Debug)]
pub struct Erase(pub Person);

impl Command for Erase {
    type Reply = ();

    fn needs(&self, needs: &mut Needs) {
        needs.recipients.insert(self.0.clone());
        needs.entries.extend(EntryName::erasures(&self.0));
    }

    fn apply(&self, draft: &mut Draft) {
        let record = draft.recipient(&self.0).unwrap_or_default();
        owners::update(draft, &self.0, &record, &Recipient::default());
        for person in self.aliases(draft).into_iter().chain([self.0.clone()]) {
            // Later than the last one, which is what the tokens made since then carry.
            let at = draft.now.max(last_erasure(draft, &person).at + Duration::from_millis(1));
            entries::save(draft, EntryName::erasure(&person), &Erasure { at });
            draft.changes.erased.insert(person);
        }
        draft.changes.shreds = true;
    }

    fn weight(&self) -> usize {
        256
    }
}

impl Erase {
    /// Whether erasing `person` may have taken in this id. Once their record is gone, nothing says which were theirs.
    pub fn may_include(person: &Person, id: &RecipientId) -> bool {
        *id == person.id || is_label(id)
    }

    /// The ids that their addresses had in events that named nobody.
    fn aliases(&self, draft: &mut Draft) -> Vec<Person> {
        let person = |id| Person { tenant: self.0.tenant.clone(), id };
        let record = draft.recipient(&self.0).unwrap_or_default();
        let mut ids: BTreeSet<_> = record.addresses.values().map(|address| address_label(address)).collect();
        ids.insert(RecipientId::trusted(&folded(self.0.id.as_str())));
        for id in ids.clone() {
            ids.extend(draft.recipient(&person(id)).iter().flat_map(|record| record.spellings.clone()));
        }
        ids.remove(&self.0.id);
        // A record with a name or an address is somebody's own.
        let is_own = |record: Arc<Recipient>| record.name.is_some() || !record.addresses.is_empty();
        ids.into_iter()
            .filter(is_label)
            .map(person)
            .filter(|alias| !draft.recipient(alias).is_some_and(is_own))
            .collect()
    }
}

/// Whether an id stands for an address. A chat id could be anybody's id.
fn is_label(id: &RecipientId) -> bool {
    id.as_str().contains('@') || id.as_str().starts_with("address-")
}
