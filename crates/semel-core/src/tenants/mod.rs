//! Erasing a tenant.
//!
//! The first commit marks the tenant's restraints, which stops its intake, tasks and attempts, and lists the erasure
//! as an entry. The store then sweeps the tenant's rows away, and the last commit lifts the mark.

use std::time::Duration;

use serde::Deserialize;
use serde_json::json;

use crate::health;
use crate::model::{Entry, EntryName, Erasure, Restraints};
use crate::people::forget;
use crate::state::{Command, Draft, Needs, entries};
use crate::value::{EntryId, Person, RecipientId, Tenant};

/// An erasure lasts at least this long. By then no node trusts a key that it revoked, or has traffic of the tenant
/// to report, and either would bring the tenant back.
const ERASURE_MIN: Duration = Duration::from_secs(2);

/// Whether the entry of an API key, which the installation owns, is bound to that tenant.
pub fn is_key_of(tenant: &Tenant, entry: &Entry) -> bool {
    #[derive(Deserialize)]
    struct Binding {
        tenant: Tenant,
    }
    serde_json::from_str::<Binding>(&entry.value).is_ok_and(|key| key.tenant == *tenant)
}

/// Begins an erasure, unless one is under way.
#[derive(Debug)]
pub struct BeginErasure {
    pub tenant: Tenant,
    pub keys: Vec<EntryName>,
}

impl Command for BeginErasure {
    /// The id of the erasure's entry.
    type Reply = Option<EntryId>;

    fn needs(&self, needs: &mut Needs) {
        name_needs(&self.tenant, &self.keys, needs);
    }

    fn apply(&self, draft: &mut Draft) -> Option<EntryId> {
        let name = EntryName::unfinished_erasure(&self.tenant);
        if draft.entry(&name).is_none() {
            entries::save(draft, name.clone(), &json!({}));
            draft.change_restraints(&self.tenant, |restraints| restraints.is_erasing = true);
            void_tokens(draft, &self.tenant);
        }
        self.keys.iter().for_each(|key| drop(entries::remove(draft, key)));
        draft.entry(&name).map(|entry| entry.id)
    }

    fn weight(&self) -> usize {
        1 + self.keys.len()
    }
}

/// Follows the store's sweep. It removes these recipients and keys, and with none left, ends the erasure.
#[derive(Debug)]
pub struct FinishErasure {
    pub tenant: Tenant,
    /// If another node has ended this one, what is there now belongs to a new tenant of that name.
    pub erasure: EntryId,
    pub recipients: Vec<RecipientId>,
    pub keys: Vec<EntryName>,
}

impl Command for FinishErasure {
    /// Whether it has changed anything.
    type Reply = bool;

    fn needs(&self, needs: &mut Needs) {
        name_needs(&self.tenant, &self.keys, needs);
        needs.recipients.extend(self.people());
    }

    fn apply(&self, draft: &mut Draft) -> bool {
        let name = EntryName::unfinished_erasure(&self.tenant);
        let Some(erasure) = draft.entry(&name).filter(|entry| entry.id == self.erasure) else { return false };
        if self.recipients.is_empty() && self.keys.is_empty() {
            if draft.now < erasure.created_at + ERASURE_MIN {
                return false;
            }
            entries::remove(draft, &name);
            draft.change_restraints(&self.tenant, |restraints| *restraints = Restraints::default());
            health::forget(draft, &self.tenant);
            // Those too that were made meanwhile.
            void_tokens(draft, &self.tenant);
            draft.changes.shreds = true;
        }
        self.people().for_each(|person| forget(draft, person));
        self.keys.iter().for_each(|key| drop(entries::remove(draft, key)));
        true
    }

    fn weight(&self) -> usize {
        16 * (1 + self.recipients.len()) + self.keys.len()
    }
}

impl FinishErasure {
    fn people(&self) -> impl Iterator<Item = Person> {
        self.recipients.iter().map(|id| Person { tenant: self.tenant.clone(), id: id.clone() })
    }
}

fn name_needs(tenant: &Tenant, keys: &[EntryName], needs: &mut Needs) {
    let own = [EntryName::unfinished_erasure, EntryName::tenant_erasure, EntryName::restraints];
    needs.entries.extend(own.map(|name| name(tenant)));
    needs.entries.extend(keys.iter().cloned());
}

fn void_tokens(draft: &mut Draft, tenant: &Tenant) {
    let name = EntryName::tenant_erasure(tenant);
    let at = draft.now.max(Erasure::read(draft.entry(&name).as_ref()).at + Duration::from_millis(1));
    entries::save(draft, name, &Erasure { at });
}
