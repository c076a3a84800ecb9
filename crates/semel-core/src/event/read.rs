//! Checks the shape of an event as a sender writes it.

use std::borrow::Cow;
use std::collections::hash_map::Entry;

use foldhash::{HashMap, HashSet};

use super::{Event, Refusal};
use crate::json::{Json, Node};
use crate::name::{ChannelName, NAME_CHARS_MAX, RecipientId, Tenant, check_name};
use crate::recipient::Addresses;
use crate::spelling::suggest;

pub const EVENT_BYTES_MAX: usize = 1024 * 1024;
const ADDRESSEES_MAX: usize = 10_000;
const FIELDS: [&str; 9] = ["type", "id", "source", "subject", "time", "to", "except", "dedup_key", "data"];
const DEFAULT_SOURCE: &str = "api";

/// One entry of `to`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Addressee {
    /// For an entry with no id, its first address.
    pub id: RecipientId,
    /// An entry with no id has no record and no inbox, and is keyed by its addresses.
    pub is_anonymous: bool,
    /// Good for this event only.
    pub addresses: Addresses,
}

pub(super) fn event(node: &Node, tenant: &Tenant, outer_id: Option<&str>) -> Result<Event, Refusal> {
    if node.text.len() > EVENT_BYTES_MAX {
        return Err(Refusal::EVENT_TOO_LARGE);
    }
    check_fields(node, "an event", &FIELDS)?;
    let kind = name(node, "type", "`type`")?.ok_or_else(|| {
        Refusal::Invalid("`type` is missing; every event needs one, such as \"order.paid\"".into())
    })?;
    Ok(Event {
        tenant: tenant.clone(),
        kind,
        source: name(node, "source", "`source`")?.unwrap_or_else(|| DEFAULT_SOURCE.into()),
        id: id(node, outer_id)?,
        subject: text(node, "subject")?.map(Box::from),
        time: text(node, "time")?.map(|time| utc(&time)).transpose()?,
        dedup_key: dedup_key(node)?,
        data: node.present("data").map(|data| data.text.into()),
    })
}

pub(super) fn check_fields(node: &Node, what: &str, known: &[&str]) -> Result<(), Refusal> {
    let Json::Object(members) = &node.value else {
        return Err(Refusal::Invalid(format!("{what} must be a JSON object, not {}", node.kind())));
    };
    match members.iter().find(|(name, _)| !known.contains(&name.as_ref())) {
        None => Ok(()),
        Some((name, _)) => {
            let suggestion = suggest(name, known.iter().copied());
            Err(Refusal::Invalid(format!("{what} has no field `{name:.64}`; {suggestion}")))
        }
    }
}

fn scalar<'n>(node: &'n Node, what: &str) -> Result<Cow<'n, str>, Refusal> {
    match node.as_text() {
        Some(text) if text.contains('\0') => {
            Err(Refusal::Invalid(format!("`{what}` holds a NUL; remove it")))
        }
        Some(text) => Ok(text),
        None => Err(Refusal::Invalid(format!("`{what}` must be text, not {}", node.kind()))),
    }
}

fn text<'n>(node: &'n Node, field: &str) -> Result<Option<Cow<'n, str>>, Refusal> {
    node.present(field).map(|value| scalar(value, field)).transpose()
}

fn name(node: &Node, field: &str, what: &'static str) -> Result<Option<Box<str>>, Refusal> {
    let Some(text) = text(node, field)? else { return Ok(None) };
    check_name(what, &text)?;
    Ok(Some(text.into()))
}

fn id(node: &Node, outer_id: Option<&str>) -> Result<Option<Box<str>>, Refusal> {
    match (name(node, "id", "`id`")?, outer_id) {
        (Some(own), Some(outer)) if *own != *outer => Err(Refusal::Invalid(format!(
            "`id` is {own:?} but Idempotency-Key is {outer:?}; send one of them, or the same in both"
        ))),
        (None, Some(outer)) => {
            check_name("the id in Idempotency-Key", outer)?;
            Ok(Some(outer.into()))
        }
        (own, _) => Ok(own),
    }
}

/// An empty key is a sender's unset variable more often than not, and would merge all such events.
fn dedup_key(node: &Node) -> Result<Option<Box<str>>, Refusal> {
    match text(node, "dedup_key")? {
        Some(key) if key.is_empty() => {
            Err(Refusal::Invalid("`dedup_key` is empty; give it a value or leave it out".into()))
        }
        key => Ok(key.map(Box::from)),
    }
}

fn utc(time: &str) -> Result<Box<str>, Refusal> {
    match time.parse::<jiff::Timestamp>() {
        Ok(timestamp) => Ok(timestamp.to_string().into()),
        Err(_) => Err(Refusal::Invalid(format!(
            "`time` is {time:.64}, which is not RFC 3339; write it like 2030-01-31T09:00:00Z"
        ))),
    }
}

/// A list's elements. A lone value is a list of one.
fn entries<'n, 'a>(node: &'n Node<'a>, field: &str) -> Result<&'n [Node<'a>], Refusal> {
    match node.present(field) {
        None => Ok(&[]),
        Some(Node { value: Json::Array(entries), .. }) if entries.len() > ADDRESSEES_MAX => {
            let count = entries.len();
            Err(Refusal::Invalid(format!(
                "`{field}` has {count} entries, over the limit of 10,000; split the event"
            )))
        }
        Some(Node { value: Json::Array(entries), .. }) => Ok(entries),
        Some(lone) => Ok(std::slice::from_ref(lone)),
    }
}

/// Everybody in `to`, once each and in order.
pub(super) fn addressees(node: &Node) -> Result<Vec<Addressee>, Refusal> {
    let entries = entries(node, "to")?;
    if let [only] = entries {
        return Ok(vec![addressee(only)?]);
    }
    let mut addressees: Vec<Addressee> = Vec::with_capacity(entries.len());
    let mut places = HashMap::default();
    for entry in entries {
        let next = addressee(entry)?;
        match places.entry((next.id.clone(), next.is_anonymous)) {
            Entry::Vacant(vacant) => {
                vacant.insert(addressees.len());
                addressees.push(next);
            }
            Entry::Occupied(place) => merge(&mut addressees[*place.get()], next)?,
        }
    }
    Ok(addressees)
}

pub(super) fn exceptions(node: &Node) -> Result<HashSet<RecipientId>, Refusal> {
    entries(node, "except")?.iter().map(|entry| Ok(RecipientId::parse(&scalar(entry, "except")?)?)).collect()
}

fn merge(first: &mut Addressee, again: Addressee) -> Result<(), Refusal> {
    for (channel, address) in again.addresses {
        if *first.addresses.entry(channel.clone()).or_insert_with(|| address.clone()) != address {
            return Err(Refusal::Invalid(format!(
                "`to` gives one recipient two addresses for {channel}; keep one"
            )));
        }
    }
    Ok(())
}

fn addressee(entry: &Node) -> Result<Addressee, Refusal> {
    if !matches!(entry.value, Json::Object(_)) {
        let id = RecipientId::parse(&scalar(entry, "to")?)?;
        return Ok(Addressee { id, is_anonymous: false, addresses: Addresses::new() });
    }
    check_fields(entry, "an entry of `to`", &["id", "addresses"])?;
    let addresses = entry.present("addresses").map(addresses).transpose()?.unwrap_or_default();
    let (id, is_anonymous) = match (text(entry, "id")?, addresses.values().next()) {
        (Some(id), _) => (RecipientId::parse(&id)?, false),
        (None, Some(address)) => (RecipientId::parse(&format!("{address:.NAME_CHARS_MAX$}"))?, true),
        (None, None) => return Err(Refusal::Invalid("an entry of `to` needs an `id` or `addresses`".into())),
    };
    Ok(Addressee { id, is_anonymous, addresses })
}

fn addresses(node: &Node) -> Result<Addresses, Refusal> {
    let Json::Object(members) = &node.value else {
        return Err(Refusal::Invalid(
            "`addresses` must be an object such as {\"email\": \"ada@acme.test\"}".into(),
        ));
    };
    let given = members.iter().filter(|(_, address)| !address.is_null());
    given
        .map(|(channel, address)| Ok((ChannelName::parse(channel)?, scalar(address, channel)?.into())))
        .collect()
}
