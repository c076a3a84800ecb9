//! What the core should decide, written plainly: lists that are searched, with no keys, hashes or drafts.

use std::collections::BTreeMap;

use semel_core::model::{Counters, Outcome, Status};

pub const LEDGER_MS: i64 = 30_000;

pub type Name = &'static str;
/// Events are numbered in the order of their acceptance.
pub type Receipts = Vec<(usize, Status, Counters)>;
/// An error's code, and the position in its batch of the event at fault.
pub type Fault = (&'static str, usize);

#[derive(Clone, Debug)]
pub struct Rule {
    /// Among `inbox`, `email` and the shared `hook` and `chat`.
    pub channels: Vec<Name>,
    pub category: Option<Name>,
    pub is_critical: bool,
    pub only_when_urgent: bool,
    pub window_ms: Option<i64>,
    /// Otherwise by the subject and the data.
    pub is_keyed_by_subject: bool,
    pub group: Option<Name>,
}

impl Rule {
    pub fn shared_and_personal(&self) -> (Vec<Name>, Vec<Name>) {
        self.channels.iter().partition(|channel| ["hook", "chat"].contains(channel))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Event {
    pub kind: Name,
    pub id: Option<u8>,
    pub subject: Option<Name>,
    /// The whole of its data.
    pub is_urgent: bool,
    /// Each with whether an address is given inline.
    pub to: Vec<(Name, bool)>,
    pub except: Option<Name>,
}

#[derive(Clone, Debug, Default)]
pub struct Profile {
    pub has_email: bool,
    /// By category and channel, either of which may be `*`.
    pub preferences: BTreeMap<(Name, Name), bool>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fate {
    Delivered,
    Dead,
    Unknown,
}

/// All that can be seen afterwards. Each row begins with its event's number.
#[derive(Debug, Default, PartialEq)]
pub struct Outputs {
    /// The recipient, the outcome and the winning event.
    pub decisions: Vec<(usize, Option<String>, Outcome, Option<usize>)>,
    /// The tenant and the recipient.
    pub inbox: Vec<(usize, String, String)>,
    /// The channel and the address.
    pub deliveries: Vec<(usize, String, Option<String>)>,
}

#[derive(Clone, PartialEq)]
struct Sameness {
    tenant: Name,
    kind: Name,
    subject: Option<Name>,
    is_urgent: Option<bool>,
    recipient: Option<Name>,
}

struct Notification {
    event: usize,
    sameness: Sameness,
    closes_at: i64,
    is_in_inbox: bool,
    deliveries: Vec<usize>,
    /// Whether its type had email, and its recipient wanted that.
    is_for_email: bool,
}

#[derive(Default)]
pub struct Model {
    pub rules: BTreeMap<Name, Rule>,
    pub profiles: BTreeMap<(Name, Name), Profile>,
    pub now: i64,
    pub outputs: Outputs,
    /// For each delivery, how it ended.
    pub fates: Vec<Option<Fate>>,
    /// For each delivery, what it keeps its order with.
    groups: Vec<Option<String>>,
    pub windows_reopened: usize,
    accepted: Vec<(Name, Event, i64, Counters)>,
    notifications: Vec<Notification>,
}

pub fn address(person: Name, is_inline: bool) -> String {
    format!("{person}@{}.test", if is_inline { "inline" } else { "stored" })
}

impl Model {
    /// A refusal lists every fault, since the answer may name any one of them.
    pub fn send(&mut self, tenant: Name, batch: &[Event]) -> Result<Receipts, Vec<Fault>> {
        let fault = |(index, event): (usize, &Event)| {
            let in_batch = batch[..index].iter().find(|earlier| event.id.is_some() && earlier.id == event.id);
            let code =
                match self.remembered(tenant, event).map(|number| &self.accepted[number].1).or(in_batch) {
                    Some(earlier) => (earlier != event).then_some("id_reused"),
                    None => self.refusal(event),
                };
            Some((code?, index))
        };
        let faults: Vec<_> = batch.iter().enumerate().filter_map(fault).collect();
        if !faults.is_empty() {
            return Err(faults);
        }
        let take = |event| match self.remembered(tenant, event) {
            Some(number) => (number, Status::Replayed, self.accepted[number].3),
            None => {
                let counters = self.dispatch(tenant, event);
                self.accepted.push((tenant, event.clone(), self.now, counters));
                (self.accepted.len() - 1, Status::Accepted, counters)
            }
        };
        Ok(batch.iter().map(take).collect())
    }

    /// Whether an earlier delivery of its subject has yet to be tried.
    pub fn must_wait(&self, delivery: usize) -> bool {
        let group = &self.groups[delivery];
        group.is_some() && (0..delivery).any(|at| self.groups[at] == *group && self.fates[at].is_none())
    }

    /// An attempt that is no longer wanted, or whose stored address is gone, is not made.
    pub fn allows(&self, delivery: usize) -> bool {
        let (number, channel, address) = &self.outputs.deliveries[delivery];
        let Some((person, place)) = address.as_ref().and_then(|address| address.split_once('@')) else {
            return true;
        };
        let (tenant, event, ..) = &self.accepted[*number];
        let (rule, profile) =
            (&self.rules[event.kind], self.profiles.iter().find(|(who, _)| **who == (*tenant, person)));
        let profile = profile.map(|(_, profile)| profile.clone()).unwrap_or_default();
        (rule.is_critical || wants(&profile, rule.category.unwrap_or(event.kind), channel))
            && (place == "inline.test" || profile.has_email)
    }

    fn remembered(&self, tenant: Name, event: &Event) -> Option<usize> {
        self.accepted.iter().position(|(owner, earlier, at, _)| {
            event.id.is_some() && (*owner, earlier.id) == (tenant, event.id) && self.now < at + LEDGER_MS
        })
    }

    fn refusal(&self, event: &Event) -> Option<&'static str> {
        match self.rules.get(event.kind) {
            None => Some("unknown_type"),
            Some(rule) if rule.only_when_urgent && !event.is_urgent => None,
            Some(rule) if rule.window_ms.is_some() && rule.is_keyed_by_subject && event.subject.is_none() => {
                Some("missing_key_field")
            }
            Some(rule) if event.to.is_empty() && rule.shared_and_personal().0.is_empty() => {
                Some("no_recipients")
            }
            Some(_) => None,
        }
    }

    fn dispatch(&mut self, tenant: Name, event: &Event) -> Counters {
        let rule = self.rules[event.kind].clone();
        let (shared, personal) = rule.shared_and_personal();
        let mut counters = Counters::default();
        let mut people = Vec::new();
        for &(person, _) in &event.to {
            if !people.contains(&person) && event.except != Some(person) {
                people.push(person);
            }
        }
        if rule.only_when_urgent && !event.is_urgent {
            people.iter().for_each(|person| self.decide(Some(person), Outcome::Filtered, None));
            if people.is_empty() {
                self.decide(None, Outcome::Filtered, None);
            }
            return Counters { filtered: 1, ..counters };
        }
        for person in people.into_iter().filter(|_| !personal.is_empty()) {
            let profile = self.profiles.get(&(tenant, person)).cloned().unwrap_or_default();
            let is_inline = event.to.contains(&(person, true));
            let (wanted, muted): (Vec<Name>, Vec<Name>) = personal.iter().partition(|channel| {
                rule.is_critical || wants(&profile, rule.category.unwrap_or(event.kind), channel)
            });
            let (open, unaddressed): (Vec<Name>, Vec<Name>) =
                wanted.iter().partition(|channel| **channel == "inbox" || is_inline || profile.has_email);
            counters.suppressed_by_prefs += muted.len() as u32;
            counters.no_address += unaddressed.len() as u32;
            match (open.is_empty(), muted.is_empty()) {
                (true, true) => self.decide(Some(person), Outcome::NoAddress, None),
                (true, false) => self.decide(Some(person), Outcome::SuppressedByPrefs, None),
                (false, _) => self.notify(
                    tenant,
                    event,
                    Some(person),
                    (&open, wanted.contains(&"email")),
                    &mut counters,
                ),
            }
        }
        if !shared.is_empty() {
            self.notify(tenant, event, None, (&shared, false), &mut counters);
        }
        counters
    }

    fn notify(
        &mut self,
        tenant: Name,
        event: &Event,
        recipient: Option<Name>,
        (channels, is_for_email): (&[Name], bool),
        counters: &mut Counters,
    ) {
        let (rule, number) = (self.rules[event.kind].clone(), self.accepted.len());
        let sameness = Sameness {
            tenant,
            kind: rule.group.unwrap_or(event.kind),
            subject: event.subject,
            is_urgent: (!rule.is_keyed_by_subject).then_some(event.is_urgent),
            recipient,
        };
        let group = |channel| {
            event.subject.map(|it| format!("{tenant} {it} {channel} {recipient:?} {}", rule.is_critical))
        };
        let address = recipient.map(|person| address(person, event.to.contains(&(person, true))));
        let open = self.notifications.iter_mut().rfind(|earlier| earlier.sameness == sameness);
        if let Some(earlier) = open.filter(|earlier| rule.window_ms.is_some() && self.now < earlier.closes_at)
        {
            if earlier.is_in_inbox || earlier.deliveries.iter().any(|&at| self.fates[at] != Some(Fate::Dead))
            {
                let has_gone_there =
                    earlier.deliveries.iter().any(|&at| self.outputs.deliveries[at].2 == address);
                if earlier.is_for_email && channels.contains(&"email") && !has_gone_there {
                    earlier.deliveries.push(self.fates.len());
                    self.outputs.deliveries.push((number, "email".into(), address));
                    self.groups.push(group("email"));
                    self.fates.push(None);
                    counters.sent += 1;
                    return self.decide(recipient, Outcome::Sent, None);
                }
                let winner = earlier.event;
                counters.deduped += 1;
                return self.decide(recipient, Outcome::Deduped, Some(winner));
            }
            self.windows_reopened += 1;
        }
        counters.sent += 1;
        self.decide(recipient, Outcome::Sent, None);
        let first_delivery = self.fates.len();
        for &channel in channels {
            if channel == "inbox" {
                self.outputs.inbox.push((number, tenant.into(), recipient.unwrap().into()));
            } else {
                self.outputs.deliveries.push((number, channel.into(), address.clone()));
                self.groups.push(group(channel));
                self.fates.push(None);
            }
        }
        self.notifications.extend(rule.window_ms.map(|length| Notification {
            event: number,
            sameness,
            closes_at: self.now + length,
            is_in_inbox: channels.contains(&"inbox"),
            deliveries: (first_delivery..self.fates.len()).collect(),
            is_for_email,
        }));
    }

    fn decide(&mut self, recipient: Option<Name>, outcome: Outcome, winner: Option<usize>) {
        self.outputs.decisions.push((self.accepted.len(), recipient.map(String::from), outcome, winner));
    }
}

/// The most specific preference that applies, where naming the category weighs more than naming the channel.
fn wants(profile: &Profile, category: Name, channel: &str) -> bool {
    (profile.preferences.iter())
        .filter(|((of, on), _)| ["*", category].contains(of) && ["*", channel].contains(on))
        .max_by_key(|((of, on), _)| (*of != "*", *on != "*"))
        .is_none_or(|(_, is_wanted)| *is_wanted)
}
