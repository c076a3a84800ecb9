//! Which event a polled item is.

use super::date::read_time;
use super::{Emit, PollRule};
use crate::intake::{EVENT_BYTES_MAX, Refusal, ledger};
use crate::rules::{Dedup, Rules};
use crate::source::{Content, Found, Item, ItemParser, Notes};
use crate::value::{DEPTH_MAX, Json, Key, KeyKind, Node, Path, Sameness, Tenant, Time, check_name};

// The names of notes. Stored format.
const FOLLOW: &str = "follow";
const FEED: &str = "feed";
const VARIANT: &str = "variant";
const CHANGE: &str = "change";
const DEDUP_KEY: &str = "dedup_key";
const BATCH: &str = "batch";
const EVENT: &str = "event";
const TENANT: &str = "tenant";

/// The member that holds the text of a feed's item which could not be read. Stored format.
pub const UNREADABLE_XML: &str = "unreadable_xml";

/// The levels that a batch puts around an item.
const BATCH_DEPTH: usize = 2;

/// How the items of a list, or of one entry of `follow`, are read.
#[derive(Clone, Debug)]
pub struct ItemMapping {
    pub event: String,
    pub id: Path,
    pub version: Option<Path>,
    pub time: Option<Path>,
}

/// Where an item was found.
#[derive(Clone, Copy, Debug)]
pub enum Origin {
    /// A position in [`PollRule::urls`].
    Url(usize),
    /// A position in [`PollRule::follow`].
    Follow(usize),
}

impl PollRule {
    /// `variant` tells an item from others that have its id.
    pub(super) fn notes(&self, origin: Origin, variant: Option<&str>) -> Notes {
        let origin = match origin {
            Origin::Follow(lane) => Some((FOLLOW, lane.to_string())),
            Origin::Url(url) => self.urls.get(url).filter(|_| self.is_feed).map(|url| (FEED, hash_text(url))),
        };
        let notes = origin.into_iter().chain(variant.map(|variant| (VARIANT, variant.into())));
        notes.map(|(name, note)| (name.into(), note)).collect()
    }

    /// The ledger key of an item of a list, without making an event of it.
    pub(super) fn ledger_key(&self, tenant: &Tenant, id: &str, version: Key, notes: &Notes) -> Key {
        ledger::key(tenant, self.source.scope.as_str(), &event_id(id), &self.list.qualifiers(version, notes))
    }

    /// Whether this JSON has what names an item.
    pub fn has_id(&self, origin: Origin, json: &str) -> bool {
        let read = self.lane(&self.notes(origin, None)).ok().zip(Node::parse(json).ok());
        read.is_some_and(|(lane, item)| lane.id_of(&item).is_ok())
    }

    pub(super) fn lane(&self, notes: &Notes) -> Result<&ItemMapping, String> {
        let Some(position) = notes.get(FOLLOW) else { return Ok(&self.list) };
        let lane = position.parse().ok().and_then(|position: usize| self.follow.get(position));
        lane.ok_or_else(|| "the entry of `follow` that found this item is gone; put it back".into())
    }
}

impl ItemParser for PollRule {
    fn fixed_type(&self) -> Option<&str> {
        Some(&self.list.event)
    }

    fn read<'a>(&self, notes: &Notes, body: Node<'a>) -> Result<Found<'a>, String> {
        if notes.contains_key(BATCH) {
            return BatchParser.read(notes, body);
        }
        if self.is_feed && body.member(UNREADABLE_XML).is_some() {
            return Err("the item's XML cannot be read, for the `cause` beside it; tell its publisher".into());
        }
        let lane = self.lane(notes)?;
        let id = lane.id_of(&body)?;
        if body.text.len() > EVENT_BYTES_MAX {
            return Err(Refusal::EVENT_TOO_LARGE.to_string());
        }
        if self.emit != Emit::Each && depth(&body) + BATCH_DEPTH > DEPTH_MAX {
            return Err(format!("in a batch it would nest over {DEPTH_MAX} levels; use emit = \"each\""));
        }
        let qualifiers = lane.qualifiers(lane.version_of(&body), notes);
        let time = lane.time_of(&body).map(|time| time.to_string());
        let found = Found::payload(&lane.event, Some(body))
            .with("id", Some(&event_id(&id)))
            .with("subject", Some(&id))
            .with("time", time.as_deref())
            .with("dedup_key", notes.get(DEDUP_KEY).map(String::as_str));
        Ok(Found { qualifiers, content: Content::Uncompared, ..found })
    }
}

impl ItemMapping {
    /// Whether its items can return to an earlier version. Where the version is the time, that is a stale copy.
    pub(super) fn has_states(&self) -> bool {
        self.version.is_some() && self.version != self.time
    }

    fn qualifiers(&self, version: Key, notes: &Notes) -> Vec<String> {
        let noted = [FEED, VARIANT, CHANGE].into_iter().filter_map(|name| notes.get(name).cloned());
        [self.event.clone(), version.hex()].into_iter().chain(noted).collect()
    }

    pub(super) fn id_of(&self, item: &Node) -> Result<String, String> {
        let problem = match self.id.find(item).map(|id| (id.as_text(), id.kind())) {
            Some((Some(id), _)) if !id.is_empty() => return Ok(id.into_owned()),
            Some((Some(_), _)) => "empty",
            Some((None, kind)) => kind,
            None => "absent or null",
        };
        Err(format!(
            "the item's id, `{}`, is {problem}; let `items` select the items, and `id` name text or a number in each",
            self.id
        ))
    }

    pub(super) fn version_of(&self, item: &Node) -> Key {
        let version = self.version.as_ref().and_then(|path| path.find(item));
        Key::of(KeyKind::Content, &Tenant::none()).value(version, Sameness::Field, &[]).finish()
    }

    pub(super) fn time_of(&self, item: &Node) -> Option<Time> {
        read_time(&self.time.as_ref()?.find(item)?.as_text()?)
    }
}

/// Makes an item, or a batch, stand for one change of state. It may equal an earlier one, for which neither the
/// ledger nor the default window must take it. A `dedup` that the type sets holds as written.
pub(crate) fn as_change(mut item: Item, change: Key, event: &str, rules: &Rules) -> Item {
    let is_default = |dedup: &Dedup| {
        let default = Dedup::default();
        dedup.window == default.window
            && dedup.fields.fields() == default.fields.fields()
            && dedup.fields.ignored().is_empty()
            && dedup.group.is_none()
            && dedup.on_change.is_none()
    };
    item.notes.insert(CHANGE.into(), change.hex());
    if rules.rule_for(event).and_then(|rule| rule.dedup.as_ref()).is_some_and(is_default) {
        item.notes.insert(DEDUP_KEY.into(), change.hex());
    }
    item
}

/// New items of one type and tenant, as the item that becomes their one event.
pub(crate) fn batch_item(tenant: &Tenant, event: &str, items: Vec<(Key, &[u8])>) -> Item {
    let mut id = Key::of(KeyKind::Content, tenant);
    items.iter().for_each(|(key, _)| _ = id.bytes(&key.0));
    let notes = [(BATCH, id.finish().hex()), (EVENT, event.into()), (TENANT, tenant.to_string())];
    let opening = format!(r#"{{"count":{},"items":["#, items.len());
    let bodies = items.iter().map(|(_, body)| *body).collect::<Vec<_>>().join(&b',');
    Item {
        notes: notes.map(|(name, note)| (name.into(), note)).into(),
        body: [opening.as_bytes(), &bodies, b"]}"].concat(),
    }
}

/// Reads what [`batch_item`] makes.
pub(crate) struct BatchParser;

impl ItemParser for BatchParser {
    fn read<'a>(&self, notes: &Notes, body: Node<'a>) -> Result<Found<'a>, String> {
        let note = |name| notes.get(name).map_or("", String::as_str);
        let found = Found::payload(note(EVENT), Some(body)).with("id", Some(note(BATCH)));
        let found = found.with("dedup_key", notes.get(DEDUP_KEY).map(String::as_str));
        let vetted_for = Some(Tenant::parse(note(TENANT)).map_err(|error| error.to_string())?);
        Ok(Found { content: Content::Uncompared, vetted_for, ..found })
    }
}

fn depth(node: &Node) -> usize {
    match &node.value {
        Json::Array(elements) => 1 + elements.iter().map(depth).max().unwrap_or(0),
        Json::Object(members) => 1 + members.iter().map(|(_, member)| depth(member)).max().unwrap_or(0),
        _ => 0,
    }
}

/// An event's id is short and printable, and an item's need not be.
fn event_id(id: &str) -> String {
    if check_name("", id).is_ok() { id.into() } else { hash_text(id) }
}

fn hash_text(text: &str) -> String {
    Key::of(KeyKind::Content, &Tenant::none()).text(text).finish().hex()
}
