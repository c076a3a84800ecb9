//! All the work on an event that needs no stored state: checks, hashes and shared text.

use std::cell::LazyCell;
use std::sync::Arc;

use super::producer::Produced;
use super::read::EVENT_BYTES_MAX;
use super::refusal::Refusal;
use super::to::Named;
use super::{copies, ledger, read};
use crate::dispatch::{Audience, FieldHashes, Target, Topics};
use crate::model::{Cause, Counters, Event, FAN_OUT_STEP, Novelty, Receipt, Status, TrafficSample};
use crate::render::InboxText;
use crate::rules::{EventRule, Rules};
use crate::template::{Condition, Context};
use crate::value::{Key, KeyKind, Node, Path, RecipientId, Sameness, Tenant, Time, Topic};
use crate::window::ALERTMANAGER_TYPE;

/// What counts as an event's content when its id comes again.
const CONTENT_FIELDS: [&str; 6] = ["type", "subject", "to", "except", "dedup_key", "data"];

/// The circumstances in which events come in.
#[derive(Clone, Copy, Debug)]
pub struct Arrival<'a> {
    pub rules: &'a Rules,
    pub tenant: &'a Tenant,
    /// For templates alone. Windows run on the store's clock.
    pub time: Time,
}

/// An event that is ready for the commit loop.
#[derive(Debug)]
pub struct Submission {
    pub(crate) event: Arc<Event>,
    pub(crate) identity: Option<Identity>,
    /// Never together with an identity.
    pub(crate) produced: Option<Box<Produced>>,
    /// A refusal by the rules waits for the ledger's word, because a replay holds whatever the rules have become.
    pub(crate) plan: Result<Plan, Refusal>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Identity {
    pub key: Key,
    pub content: Key,
}

#[derive(Debug)]
pub(crate) struct Plan {
    pub rule: Arc<EventRule>,
    pub disposition: Disposition,
}

#[derive(Debug)]
pub(crate) enum Disposition {
    Filtered { cause: Cause, recipients: Vec<RecipientId> },
    Notify(Box<Notice>),
}

#[derive(Debug)]
pub(crate) struct Notice {
    pub hashes: FieldHashes,
    pub inbox: Option<InboxText>,
    pub targets: Vec<Target>,
    pub topics: Topics,
}

impl Submission {
    /// `outer_id` is an id that came beside the event, such as an `Idempotency-Key`.
    pub fn prepare(node: &Node, outer_id: Option<&str>, arrival: &Arrival) -> Result<Self, Refusal> {
        if node.text.len() > EVENT_BYTES_MAX {
            return Err(Refusal::EVENT_TOO_LARGE);
        }
        let event = read::event(node, arrival.tenant, outer_id)?;
        let content = || content_key(&event.tenant, node, &[]);
        let identify =
            |id| Identity { key: ledger::key(&event.tenant, &event.source, id, &[]), content: content() };
        let identity = event.id.as_deref().map(identify);
        let produced =
            node.present("producer").map(|it| Produced::read(it, &event, &[], content())).transpose()?;
        match Self::plan(event, node, identity, &[], arrival)? {
            // Nothing can make it a replay.
            Self { plan: Err(refusal), .. } if identity.is_none() && produced.is_none() => Err(refusal),
            submission => Ok(Self { produced, ..submission }),
        }
    }

    /// An event that its source has filtered, and that needs no rule.
    pub(crate) fn filtered(event: Event, identity: Option<Identity>, cause: Cause, rules: &Rules) -> Self {
        let rule = rules.rule_for(&event.kind).cloned().unwrap_or_else(|| Arc::new(EventRule::new("")));
        let disposition = Disposition::Filtered { cause, recipients: Vec::new() };
        Self { event: Arc::new(event), identity, produced: None, plan: Ok(Plan { rule, disposition }) }
    }

    /// An event of Semel's own, whose type is reserved for it.
    pub(crate) fn alert(node: &Node, arrival: &Arrival) -> Result<Self, Refusal> {
        Self::plan_any(read::event(node, arrival.tenant, None)?, node, None, &[], arrival)
    }

    /// `volatile` are the members of its data that differ between copies of it.
    pub(crate) fn plan(
        event: Event,
        node: &Node,
        identity: Option<Identity>,
        volatile: &[&str],
        arrival: &Arrival,
    ) -> Result<Self, Refusal> {
        if event.kind.starts_with("semel.") {
            return Err(Refusal::ReservedType(event.kind));
        }
        Self::plan_any(event, node, identity, volatile, arrival)
    }

    fn plan_any(
        mut event: Event,
        node: &Node,
        identity: Option<Identity>,
        volatile: &[&str],
        arrival: &Arrival,
    ) -> Result<Self, Refusal> {
        let plan = rule_of(&event, arrival.rules).and_then(|rule| {
            event.is_sensitive = rule.sensitive;
            let disposition = dispose(&event, node, &rule, volatile, arrival)?;
            copies::check(disposition.copied_bytes(&event))?;
            Ok(Plan { disposition, rule })
        });
        Ok(Self { event: Arc::new(event), identity, produced: None, plan })
    }

    pub fn source(&self) -> &str {
        &self.event.source
    }

    pub(crate) fn notice(&self) -> Option<&Notice> {
        match &self.plan {
            Ok(Plan { disposition: Disposition::Notify(notice), .. }) => Some(notice),
            _ => None,
        }
    }

    /// What health counts of it. `carrier_identity` names it in the ledger, if more than its id does.
    pub(crate) fn sample(&self, receipt: &Receipt, carrier_identity: Option<Identity>) -> TrafficSample {
        let hashes = self.notice().map(|notice| notice.hashes).unwrap_or_default();
        // Whoever reports a state does so again and again by design. Only a repeated id is a fault of theirs.
        let is_routine = hashes.on_change.is_some() || &*self.event.kind == ALERTMANAGER_TYPE;
        let window = hashes.dedup.filter(|_| !is_routine);
        let id = || carrier_identity.or(self.identity).map(|identity| identity.key);
        let key = window.or_else(|| self.produced.as_deref().map(Produced::event_key)).or_else(id);
        let (novelty, counters) = match receipt.status {
            Status::Accepted if is_routine => (Novelty::Routine, receipt.counters),
            Status::Accepted => (Novelty::New, receipt.counters),
            Status::Replayed => (Novelty::Replay, Counters::default()),
        };
        TrafficSample { event: Arc::clone(&self.event), key, counters, novelty }
    }

    /// The decisions that it is known to lead to, without its topics' members.
    pub(crate) fn decisions(&self) -> usize {
        match &self.plan {
            Ok(Plan { disposition: Disposition::Notify(notice), .. }) => notice.targets.len(),
            Ok(Plan { disposition: Disposition::Filtered { recipients, .. }, .. }) => recipients.len(),
            Err(_) => 0,
        }
    }
}

/// The hash of an event's content, without the `volatile` members of its data.
pub(crate) fn content_key(tenant: &Tenant, node: &Node, volatile: &[&str]) -> Key {
    let paths: Vec<_> = volatile.iter().map(|name| Path::member(name)).collect();
    let volatile: Vec<_> = paths.iter().map(Path::steps).collect();
    let mut content = Key::of(KeyKind::Content, tenant);
    for field in CONTENT_FIELDS {
        content.value(node.member(field), Sameness::Json, if field == "data" { &volatile } else { &[] });
    }
    content.finish()
}

fn rule_of(event: &Event, rules: &Rules) -> Result<Arc<EventRule>, Refusal> {
    rules.rule_for(&event.kind).cloned().ok_or_else(|| Refusal::unknown_type(&event.kind, rules))
}

fn dispose(
    event: &Event,
    node: &Node,
    rule: &EventRule,
    volatile: &[&str],
    arrival: &Arrival,
) -> Result<Disposition, Refusal> {
    let mut named = Named::read(node, rule, arrival.rules)?;
    let data = node.present("data");
    let context = LazyCell::new(|| Context::new(event, data, arrival.time));
    let filtered = rule.when.as_ref().and_then(|when| unmet(when, &context, event));
    if !rule.to.is_empty() {
        // An event that is filtered need not have what the templates read.
        named
            .add_from_rule(rule, arrival.rules, &context)
            .or_else(|refusal| filtered.as_ref().map(drop).ok_or(refusal))?;
    }
    let names_nobody = named.is_empty();
    named.settle()?;
    let Named { mut people, topics, except } = named;
    if let Some(cause) = filtered {
        let recipients =
            people.into_iter().map(|person| person.id).chain(topics.iter().map(Topic::label)).collect();
        return Ok(Disposition::Filtered { cause, recipients });
    }

    let hashes = FieldHashes::of(event, node, volatile, rule, arrival.rules)?;
    if names_nobody && rule.shared.is_empty() {
        return Err(Refusal::NoRecipients);
    }
    people.retain(|_| !rule.personal.is_empty());
    let topics = (!topics.is_empty() && !rule.personal.is_empty()).then(|| {
        let named_too = people.iter().filter(|person| !person.is_anonymous).map(|person| person.id.clone());
        Topics { names: topics, leave_out: named_too.chain(except).collect() }
    });
    let readers = people.len() + if topics.is_some() { FAN_OUT_STEP } else { 0 };
    let audiences =
        people.into_iter().map(Audience::Person).chain((!rule.shared.is_empty()).then_some(Audience::Shared));
    let targets =
        audiences.map(|audience| Target::new(audience, event, &hashes, rule, arrival.rules)).collect();
    Ok(Disposition::Notify(Box::new(Notice {
        hashes,
        inbox: InboxText::new(rule, event, data, arrival.time, readers, &mut 0),
        targets,
        topics: topics.unwrap_or_default(),
    })))
}

/// Why the event is filtered, if it is.
pub(crate) fn unmet(when: &Condition, context: &Context, event: &Event) -> Option<Cause> {
    match when.holds(context) {
        Ok(true) => None,
        Err(error) if !event.is_sensitive => {
            Some(Cause::ConditionFailed { condition: Cause::text(when), error: Cause::text(error) })
        }
        _ => Some(Cause::ConditionFalse { condition: Cause::text(when) }),
    }
}
