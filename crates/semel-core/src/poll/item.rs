//! One appearance of an item in a run, with all the work on it that needs no stored state.

use super::PollRule;
use super::lane::{ItemMapping, Origin};
use super::likeness::{Hash, PostFingerprint, hash};
use crate::rules::Rules;
use crate::source::{Item, Notes, Offer};
use crate::value::{Key, KeyKind, Node, Tenant, Time};

#[derive(Debug)]
pub struct PolledItem {
    pub(crate) offer: Offer,
    pub(crate) keys: ItemKeys,
    pub(crate) time: Option<Time>,
    /// Set for an entry of a feed, which may be a known post under other keys.
    pub(crate) entry: Option<Box<PolledEntry>>,
    /// Set if there are follow lanes to ask about it.
    pub parent: Option<Parent>,
}

/// Stored format, within a feed's posts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) struct ItemKeys {
    /// Its ledger key, or something as steady as can be had for an item that cannot become an event.
    pub version: Key,
    /// The same for all its versions. Set if it can return to an earlier one.
    pub state: Option<Key>,
}

/// An item as its follow lanes see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Parent {
    /// The same for all versions of the item.
    pub thread: Key,
    pub time: Option<Time>,
    /// It is followed again whenever this changes.
    pub(crate) revision: Key,
}

/// One entry of a feed.
#[derive(Clone, Debug, Default)]
pub struct FeedEntry {
    pub json: String,
    pub guid: Option<String>,
    /// A hash of what it says.
    pub content: String,
    /// Whether a different entry of the same document has its id.
    pub shares_id: bool,
    /// The ids and content hashes by which release 0.1.0, which kept no fingerprints, may have known it.
    pub former_names: Vec<(String, String)>,
    /// Its JSON as that release read it, if that differs.
    pub former_json: Option<String>,
}

#[derive(Debug)]
pub(crate) struct PolledEntry {
    pub fingerprint: PostFingerprint,
    /// Of its id and content.
    pub exact: Hash,
    pub version: Hash,
    /// The ledger keys of [`FeedEntry::former_names`].
    pub former_by_content: Vec<Key>,
    pub former_by_id: Vec<Key>,
}

impl PolledItem {
    /// The item's JSON.
    pub fn body(&self) -> &[u8] {
        &self.offer.item.body
    }
}

impl PollRule {
    /// `now` is for templates alone.
    pub fn read_item(&self, origin: Origin, json: &str, rules: &Rules, now: Time) -> PolledItem {
        self.read_variant(origin, None, json, rules, now)
    }

    /// An entry's id may be another entry's too, now or later, so its own key is of its content as well.
    pub fn read_entry(&self, origin: Origin, entry: &FeedEntry, rules: &Rules, now: Time) -> PolledItem {
        let mut polled = self.read_variant(origin, Some(&entry.content), &entry.json, rules, now);
        let Ok(data) = Node::parse(&entry.json) else { return polled };
        let (id, version) = (self.list.id_of(&data).unwrap_or_default(), self.list.version_of(&data));
        let former_data = entry.former_json.as_deref().and_then(|json| Node::parse(json).ok());
        let former_version = former_data.map_or(version, |data| self.list.version_of(&data));
        let former = |by_content: bool| {
            let key = |(id, content): &(String, String)| {
                let notes = self.notes(origin, by_content.then_some(content));
                self.ledger_key(&polled.offer.tenant, id, former_version, &notes)
            };
            entry.former_names.iter().map(key).collect()
        };
        polled.entry = Some(Box::new(PolledEntry {
            fingerprint: PostFingerprint::of(entry.guid.as_deref(), &data),
            exact: hash(format!("{}{id}", entry.content).as_bytes()),
            version: hash(&version.0),
            former_by_content: former(true),
            former_by_id: former(false),
        }));
        // Its thread outlasts an edit.
        if polled.parent.is_some() && !entry.shares_id {
            let names = self.thread_names(&self.list, &data, &self.notes(origin, None));
            polled.parent = names.map(|names| parent(names, polled.time));
        }
        polled
    }

    fn read_variant(
        &self,
        origin: Origin,
        variant: Option<&str>,
        json: &str,
        rules: &Rules,
        now: Time,
    ) -> PolledItem {
        let notes = self.notes(origin, variant);
        let lane = self.lane(&notes).ok();
        // Even an unreadable item is withheld if its own lane's type is sensitive.
        let kind = lane.map(|lane| lane.event.as_str().into());
        let offer =
            Offer { kind, ..Offer::new(&self.source, self, Item { notes, body: json.into() }, rules, now) };
        let Item { notes, body } = &offer.item;
        let read = lane.zip(str::from_utf8(body).ok().and_then(|json| Node::parse(json).ok()));
        let time = read.as_ref().and_then(|(lane, item)| lane.time_of(item));
        let names = read.as_ref().and_then(|(lane, item)| self.thread_names(lane, item, notes));
        let identity = offer.submission.as_ref().ok().and_then(|submission| submission.identity);
        let version = (identity.map(|identity| identity.key))
            .or(names.map(|(_, versioned)| versioned))
            .unwrap_or(offer.rejected_id.0);
        let state =
            read.filter(|(lane, _)| lane.has_states() && identity.is_some()).and_then(|(lane, item)| {
                let mut key = Key::of(KeyKind::Thread, &offer.tenant);
                key.tag(b'v')
                    .text(self.source.scope.as_str())
                    .text(&lane.event)
                    .text(lane.version.as_ref()?.as_str());
                key.text(&lane.id_of(&item).ok()?);
                Some(if self.is_feed { key.texts(notes.values()).finish() } else { key.finish() })
            });
        let is_followed = matches!(origin, Origin::Url(_)) && !self.follow.is_empty();
        let parent = names.filter(|_| is_followed).map(|names| parent(names, time));
        PolledItem { offer, keys: ItemKeys { version, state }, time, entry: None, parent }
    }

    /// The item's name within this source, and that with its version.
    fn thread_names(&self, lane: &ItemMapping, item: &Node, notes: &Notes) -> Option<(Key, Key)> {
        let mut thread = Key::of(KeyKind::Thread, &Tenant::none());
        self.hash_naming(thread.text(self.source.name.as_str())).text(&lane.id_of(item).ok()?);
        thread.texts(notes.values());
        Some((thread.clone().finish(), thread.bytes(&lane.version_of(item).0).finish()))
    }
}

fn parent((thread, versioned): (Key, Key), time: Option<Time>) -> Parent {
    let mut revision = Key::of(KeyKind::Thread, &Tenant::none());
    revision.bytes(&versioned.0).bytes(&time.unwrap_or_default().0.to_le_bytes());
    Parent { thread, time, revision: revision.finish() }
}
