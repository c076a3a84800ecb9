//! A tenant's restraints. They are parsed once in a commit, and written once.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use super::draft::loaded;
use super::{Draft, entries};
use crate::model::{Entry, EntryName, Restraints, Selection, Stop, StoredEvent};
use crate::rules::Rules;
use crate::value::{EventId, RecipientId, Sameness, Tenant, Time, normalized};

/// How long work is put off that a cancel has yet to reach.
const PAUSE: Duration = Duration::from_secs(1);

pub(super) type RestraintsByTenant = BTreeMap<Tenant, Parsed>;

pub(super) struct Parsed {
    restraints: Arc<Restraints>,
    is_changed: bool,
}

impl Stop {
    pub(crate) fn selects(&self, stored: &StoredEvent, rules: &Rules) -> bool {
        let as_key = |text| normalized(text, Sameness::Field);
        let is_about = |subject| stored.event.subject.as_deref().map(as_key) == Some(as_key(subject));
        self.may_select(&stored.event.kind, rules)
            && match &self.selection {
                Selection::Event(id) => *id == stored.id,
                Selection::Subject { subject, .. } | Selection::StoppedBy { subject, .. } => {
                    stored.id <= self.through && is_about(subject)
                }
            }
    }

    fn may_select(&self, own_kind: &str, rules: &Rules) -> bool {
        match &self.selection {
            Selection::Event(_) => true,
            Selection::Subject { kind, .. } => **kind == *own_kind,
            Selection::StoppedBy { kind, .. } => {
                rules.rule_for(own_kind).is_some_and(|rule| rule.is_stopped_by(kind))
            }
        }
    }
}

impl Draft<'_> {
    fn parse_restraints(&mut self, entry: Option<&Entry>) -> Arc<Restraints> {
        let parse = |entry: &Entry| {
            serde_json::from_str(&entry.value).map_err(|_| self.note_damage(&entry.name)).ok()
        };
        entry.and_then(parse).unwrap_or_default()
    }

    pub(crate) fn restraints(&mut self, tenant: &Tenant) -> Arc<Restraints> {
        if let Some(parsed) = self.restraints.get(tenant) {
            return Arc::clone(&parsed.restraints);
        }
        let entry = loaded!(self.restraints, tenant).and_then(Option::as_ref);
        let restraints = self.parse_restraints(entry);
        self.restraints
            .insert(tenant.clone(), Parsed { restraints: Arc::clone(&restraints), is_changed: false });
        restraints
    }

    /// From here on, the commit is conditional on them.
    pub(crate) fn change_restraints<T>(
        &mut self,
        tenant: &Tenant,
        change: impl FnOnce(&mut Restraints) -> T,
    ) -> T {
        let mut restraints = match self.restraints.remove(tenant) {
            Some(parsed) if parsed.is_changed => parsed.restraints,
            _ => {
                let entry = self.entry(&EntryName::restraints(tenant));
                self.parse_restraints(entry.as_ref())
            }
        };
        let result = change(Arc::make_mut(&mut restraints));
        self.restraints.insert(tenant.clone(), Parsed { restraints, is_changed: true });
        result
    }

    pub(super) fn save_restraints(&mut self) {
        for (tenant, parsed) in
            std::mem::take(&mut self.restraints).into_iter().filter(|(_, it)| it.is_changed)
        {
            match *parsed.restraints == Restraints::default() {
                true => drop(entries::remove(self, &EntryName::restraints(&tenant))),
                false => entries::save(self, EntryName::restraints(&tenant), &parsed.restraints),
            }
        }
    }

    /// When to look again, if a cancel of this notification has been committed and has yet to reach it.
    pub(crate) fn paused_until(
        &mut self,
        tenant: &Tenant,
        (event, kind): (EventId, &str),
        recipient: Option<&RecipientId>,
    ) -> Option<Time> {
        let (restraints, rules) = (self.restraints(tenant), self.rules);
        let names =
            |stop: &&Stop| stop.recipients.as_ref().zip(recipient).is_none_or(|(all, id)| all.contains(id));
        let mut stops = restraints.stops.iter().filter(|stop| stop.may_select(kind, rules)).filter(names);
        let is_paused = stops.any(|stop| match stop.selection {
            Selection::Event(id) => id == event,
            _ => self.event(event).is_some_and(|stored| stop.selects(&stored, rules)),
        });
        is_paused.then(|| self.now + PAUSE)
    }
}
