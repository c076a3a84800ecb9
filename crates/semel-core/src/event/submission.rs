//! All the work on an event that needs no stored state: checks, hashes and shared text.

use std::cell::LazyCell;
use std::sync::Arc;

use super::{Addressee, Event, Refusal, read};
use crate::json::Node;
use crate::key::{Key, Kind, Sameness};
use crate::message::{Message, Rendered};
use crate::name::{RecipientId, Tenant};
use crate::rules::{Dedup, EventRule, INBOX, Rules};
use crate::spelling::suggest;
use crate::template::{Condition, Context};
use crate::time::Time;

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
    pub route: Route,
}

#[derive(Debug)]
pub(crate) enum Route {
    Filtered { reason: String, recipients: Vec<RecipientId> },
    Notify { targets: Vec<Target>, inbox: Option<InboxText> },
}

#[derive(Debug)]
pub(crate) struct Target {
    pub audience: Audience,
    pub window: Option<Key>,
}

#[derive(Debug)]
pub(crate) enum Audience {
    Person(Addressee),
    /// The type's shared channels, which together count as one recipient.
    Shared,
}

#[derive(Debug)]
pub(crate) enum InboxText {
    ForAll(Arc<Rendered>),
    /// The templates name the recipient, whose record is known only in the commit.
    ForEach {
        context: Context,
        plain: Message,
    },
}

impl Submission {
    /// `outer_id` is an id that came beside the event, such as an `Idempotency-Key`.
    pub fn prepare(node: &Node, outer_id: Option<&str>, arrival: &Arrival) -> Result<Self, Refusal> {
        let event = read::event(node, arrival.tenant, outer_id)?;
        if event.kind.starts_with("semel.") {
            return Err(Refusal::ReservedType(event.kind));
        }
        let identity = event.id.as_deref().map(|id| identify(&event, id, node));
        let plan = plan(&event, node, arrival);
        if identity.is_none()
            && let Err(refusal) = plan
        {
            return Err(refusal);
        }
        Ok(Self { event: Arc::new(event), identity, plan })
    }
}

fn identify(event: &Event, id: &str, node: &Node) -> Identity {
    let mut content = Key::of(Kind::Content, &event.tenant);
    for field in CONTENT_FIELDS {
        content.value(node.member(field), Sameness::Json, &[]);
    }
    let key = Key::of(Kind::Ledger, &event.tenant).text(&event.source).text(id).finish();
    Identity { key, content: content.finish() }
}

fn plan(event: &Event, node: &Node, arrival: &Arrival) -> Result<Plan, Refusal> {
    let rules = arrival.rules;
    let mut addressees = read::addressees(node)?;
    let names_nobody = addressees.is_empty();
    let exceptions = read::exceptions(node)?;
    addressees.retain(|addressee| !exceptions.contains(&addressee.id));
    for (channel, address) in addressees.iter().flat_map(|addressee| &addressee.addresses) {
        rules.check_address(channel, address)?;
    }
    let rule = rules.entry(&event.kind).cloned().ok_or_else(|| Refusal::UnknownType {
        kind: event.kind.clone(),
        suggestion: suggest(&event.kind, rules.events.keys().map(String::as_str)),
    })?;

    let data = node.present("data");
    let context = LazyCell::new(|| Context::new(event, data, arrival.time));
    if let Some(reason) = rule.when.as_ref().and_then(|when| unmet(when, &context)) {
        let recipients = addressees.into_iter().map(|addressee| addressee.id).collect();
        return Ok(Plan { rule, route: Route::Filtered { reason, recipients } });
    }

    let fields = rule.dedup.as_ref().map(|dedup| fields_key(dedup, event, node)).transpose()?;
    if names_nobody && rule.shared.is_empty() {
        return Err(Refusal::NoRecipients);
    }
    let people = addressees.into_iter().filter(|_| !rule.personal.is_empty()).map(Audience::Person);
    let audiences = people.chain((!rule.shared.is_empty()).then_some(Audience::Shared));
    let target =
        |audience| Target { window: fields.map(|key| window_key(&event.tenant, key, &audience)), audience };
    let targets = audiences.map(target).collect();

    let inbox = rule.personal.iter().any(|channel| channel.as_str() == INBOX).then(|| {
        let plain = Message::plain(event, data, rule.description.as_deref());
        match rule.templates_for(INBOX) {
            none if none.is_empty() => {
                InboxText::ForAll(Arc::new(Rendered { message: plain, failure: None }))
            }
            personal if personal.is_personal() => InboxText::ForEach { context: context.clone(), plain },
            common => InboxText::ForAll(Arc::new(common.render(&context, &plain))),
        }
    });
    Ok(Plan { rule, route: Route::Notify { targets, inbox } })
}

/// Why the event is filtered, if it is.
fn unmet(when: &Condition, context: &Context) -> Option<String> {
    match when.holds(context) {
        Ok(true) => None,
        Ok(false) => Some(format!("the condition `{when}` does not hold")),
        Err(error) => Some(format!("the condition `{when}` does not apply to this event: {error}")),
    }
}

fn fields_key(dedup: &Dedup, event: &Event, node: &Node) -> Result<Key, Refusal> {
    let mut key = Key::of(Kind::Fields, &event.tenant);
    key.text(dedup.group.as_deref().unwrap_or(&event.kind));
    match &event.dedup_key {
        Some(chosen) => Ok(key.tag(b'k').text(chosen).finish()),
        None => dedup.fields.hash(node, key.tag(b'f')).map(|()| key.finish()),
    }
}

fn window_key(tenant: &Tenant, fields: Key, audience: &Audience) -> Key {
    let mut key = Key::of(Kind::Window, tenant);
    key.bytes(&fields.0);
    match audience {
        Audience::Shared => key.tag(b's'),
        Audience::Person(person) if person.is_anonymous => {
            let addresses = person.addresses.iter();
            addresses.fold(key.tag(b'a'), |key, (channel, address)| key.text(channel.as_str()).text(address))
        }
        Audience::Person(person) => key.tag(b'r').bytes(person.id.as_str().as_bytes()),
    }
    .finish()
}
