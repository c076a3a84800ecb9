//! The least of a store that commands can run on.

use std::collections::BTreeMap;
use std::sync::Arc;

use semel_core::intake::{Arrival, BodyFormat, Intake, Rejection};
use semel_core::model::{
    Decision, Delivery, Entry, EntryName, NewInboxItem, Receipt, Recipient, StoredEvent,
};
use semel_core::rules::{Dedup, EventRule, KeyField, KeyFields, Rules};
use semel_core::state::{Command, Draft, Needs, Record, Round, Snapshot};
use semel_core::value::{DeliveryId, EventId, Key, Person, Tenant, Time};

const LOADS_MAX: usize = 16;

#[derive(Default)]
pub struct World {
    pub rules: Rules,
    pub tenant: Tenant,
    pub now: Time,
    pub keys: BTreeMap<Key, Record>,
    pub events: Vec<EventId>,
    pub accepted: Vec<StoredEvent>,
    pub decisions: Vec<Decision>,
    pub inbox: Vec<NewInboxItem>,
    pub deliveries: BTreeMap<DeliveryId, Delivery>,
    recipients: BTreeMap<Person, Arc<Recipient>>,
    entries: BTreeMap<EntryName, Option<Entry>>,
    last_id: i64,
}

pub fn key_by(paths: &[&str]) -> Dedup {
    let fields = paths.iter().map(|path| KeyField::parse(path).unwrap()).collect();
    Dedup { fields: KeyFields::only(fields), ..Dedup::default() }
}

impl World {
    pub fn with(dedup: Dedup) -> Self {
        let mut world = Self::default();
        world.set_dedup("*", dedup);
        world
    }

    pub fn set_dedup(&mut self, pattern: &str, dedup: Dedup) {
        self.set_rule(EventRule { dedup: Some(dedup), ..EventRule::new(pattern) });
    }

    pub fn set_rule(&mut self, rule: EventRule) {
        self.rules.events.insert(rule.pattern.to_string(), Arc::new(rule));
    }

    pub fn read(&self, form: BodyFormat, body: &str) -> Result<Intake, Rejection> {
        let arrival = Arrival { rules: &self.rules, tenant: &self.tenant, time: self.now };
        form.read(body.as_bytes(), None, &arrival).map(Intake)
    }

    pub fn send(&mut self, event: &str) -> Result<Receipt, Rejection> {
        let intake = self.read(BodyFormat::Event, event)?;
        Ok(self.execute(&intake)?[0])
    }

    pub fn execute<C: Command>(&mut self, command: &C) -> C::Reply {
        let mut needs = Needs::default();
        command.needs(&mut needs);
        self.commit(needs, |draft| command.apply(draft))
    }

    /// Loads and decides until nothing is missing, then keeps the changes.
    pub fn commit<R>(&mut self, mut needs: Needs, apply: impl Fn(&mut Draft) -> R) -> R {
        let mut snapshot = Snapshot { now: self.now, last_id: self.last_id, ..Snapshot::default() };
        for _ in 0..LOADS_MAX {
            self.load(&needs, &mut snapshot);
            let mut draft = Draft::new(&self.rules, &snapshot, 0);
            let reply = apply(&mut draft);
            match draft.finish() {
                Round::Missing(more) => needs = more,
                Round::Damaged(key) => panic!("cannot read {key:?}"),
                Round::Ready(changes) => {
                    for (key, record) in changes.keys {
                        match record {
                            Some(record) => self.keys.insert(key, record),
                            None => self.keys.remove(&key),
                        };
                    }
                    self.last_id = changes.last_id;
                    self.recipients.extend(changes.recipients);
                    self.events.extend(changes.events.iter().map(|event| event.id));
                    self.accepted.extend(changes.events);
                    self.entries.extend(changes.entries);
                    self.decisions.extend(changes.decisions);
                    self.inbox.extend(changes.inbox);
                    self.deliveries.extend(changes.deliveries);
                    return reply;
                }
            }
        }
        panic!("the commands keep asking for more: {needs:?}");
    }

    fn load(&self, needs: &Needs, snapshot: &mut Snapshot) {
        for key in &needs.keys {
            let live = self.keys.get(key).filter(|record| self.now < record.expires_at);
            snapshot.keys.insert(*key, live.cloned());
        }
        for person in &needs.recipients {
            snapshot.recipients.insert(person.clone(), self.recipients.get(person).cloned());
        }
        for id in &needs.deliveries {
            snapshot.deliveries.insert(*id, self.deliveries.get(id).cloned());
        }
        for name in &needs.entries {
            snapshot.entries.insert(name.clone(), self.entries.get(name).cloned().flatten());
        }
        // Digests and topics are tested on a real store, in the engine.
        snapshot.tasks.extend(needs.tasks.iter().map(|&id| (id, None)));
        snapshot.task_items.extend(needs.task_items.iter().map(|&id| (id, Vec::new())));
        snapshot.members.extend(needs.members.iter().map(|range| (range.clone(), Vec::new())));
        snapshot.restraints.extend(needs.restraints.iter().map(|tenant| (tenant.clone(), None)));
    }

    /// How many events were accepted before this one.
    pub fn number_of(&self, event: EventId) -> usize {
        self.events.iter().position(|id| *id == event).expect("the event is stored")
    }
}
