//! One appearance of an item in a run, with all the work on it that needs no stored state.

use super::{Origin, PollRule};
use crate::json::Node;
use crate::key::{Key, Kind};
use crate::name::Tenant;
use crate::rules::Rules;
use crate::source::{Item, Offer};
use crate::time::Time;

#[derive(Debug)]
pub struct Sighting {
    pub(crate) offer: Offer,
    /// Its ledger key, or something as steady as can be had for an item that cannot become an event.
    pub(crate) key: Key,
    /// A second ledger key, under which it is recorded but not looked up.
    pub(crate) alias: Option<Key>,
    pub(crate) time: Option<Time>,
    /// Set if there are follow lanes to ask about it.
    pub parent: Option<Parent>,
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

impl Sighting {
    /// The item's JSON.
    pub fn body(&self) -> &[u8] {
        &self.offer.item.body
    }

    /// The records that must last while it is listed.
    pub(crate) fn keys(&self) -> impl Iterator<Item = (Key, Option<Time>)> {
        let others = self.alias.into_iter().chain(self.parent.map(|parent| parent.thread));
        others.map(|key| (key, None)).chain([(self.key, self.time)])
    }
}

impl PollRule {
    /// `now` is for templates alone.
    pub fn sight(&self, origin: Origin, json: &str, rules: &Rules, now: Time) -> Sighting {
        self.sight_variant(origin, None, json, rules, now)
    }

    /// For an entry of a feed, whose id may be another entry's too, now or later. It goes by its id while that
    /// is its own, and else by its id and `content`. The other name is recorded as well, so that the entry stays
    /// known when a namesake comes or goes.
    pub fn sight_entry(&self, origin: Origin, entry: &FeedEntry, rules: &Rules, now: Time) -> Sighting {
        let sight = |by_content: bool| {
            self.sight_variant(origin, by_content.then_some(entry.content.as_str()), &entry.json, rules, now)
        };
        Sighting { alias: Some(sight(!entry.shares_id).key), ..sight(entry.shares_id) }
    }

    fn sight_variant(
        &self,
        origin: Origin,
        variant: Option<&str>,
        json: &str,
        rules: &Rules,
        now: Time,
    ) -> Sighting {
        let notes = self.notes(origin, variant);
        let read = self.lane(&notes).ok().zip(Node::parse(json).ok());
        let time = read.as_ref().and_then(|(lane, item)| lane.time_of(item));
        let names = read.as_ref().and_then(|(lane, item)| {
            let mut thread = Key::of(Kind::Thread, &Tenant::none());
            self.hash_naming(thread.text(self.source.name.as_str())).text(&lane.id_of(item).ok()?);
            notes.values().for_each(|note| _ = thread.text(note));
            Some((thread.clone().finish(), thread.bytes(&lane.version_of(item).0).finish()))
        });
        // Even an unreadable item is withheld if its own lane's type is sensitive.
        let kind = self.lane(&notes).ok().map(|lane| lane.event.as_str().into());
        let offer =
            Offer { kind, ..Offer::new(&self.source, self, Item { notes, body: json.into() }, rules, now) };
        let identity = offer.submission.as_ref().ok().and_then(|submission| submission.identity);
        let key = (identity.map(|identity| identity.key))
            .or(names.map(|(_, versioned)| versioned))
            .unwrap_or(offer.rejected_id.0);
        let is_followed = matches!(origin, Origin::Url(_)) && !self.follow.is_empty();
        let parent = names.filter(|_| is_followed).map(|(thread, versioned)| {
            let mut revision = Key::of(Kind::Thread, &Tenant::none());
            revision.bytes(&versioned.0).bytes(&time.unwrap_or_default().0.to_le_bytes());
            Parent { thread, time, revision: revision.finish() }
        });
        Sighting { offer, key, alias: None, time, parent }
    }
}

/// One entry of a feed.
#[derive(Clone, Debug)]
pub struct FeedEntry {
    pub json: String,
    /// A hash of what it says.
    pub content: String,
    /// Whether a different entry of the same document has its id.
    pub shares_id: bool,
}
