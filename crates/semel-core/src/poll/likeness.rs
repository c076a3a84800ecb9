//! Whether two entries of a feed, seen at different times, are one post.
//!
//! Feeds repeat guids, move links, correct titles and restamp dates, so none of these decides by itself against
//! the others. A value that two posts of the feed have had tells nothing of either.

use serde::{Deserialize, Serialize};
use url::Position;

use crate::value::{Key, KeyKind, Node, Tenant, web_url};

pub(crate) type Hash = [u8; 8];

/// Their order is part of the stored format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum PostField {
    Guid,
    Link,
    Title,
    Date,
    Text,
    /// The guid without its subdomain.
    LooseGuid,
    LooseLink,
    /// Title, date and text together.
    Wording,
}

use PostField::*;

const FIELDS: [PostField; 8] = [Guid, Link, Title, Date, Text, LooseGuid, LooseLink, Wording];

/// The hashes of what an entry says. Stored format, recipes included.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PostFingerprint {
    hashes: [Option<Hash>; 8],
    /// A bit for each field whose value another post has had.
    shared: u8,
}

impl PostFingerprint {
    /// `data` is the entry as its event has it.
    pub fn of(guid: Option<&str>, data: &Node) -> Self {
        let text = |name| data.member(name).and_then(Node::as_text);
        let (link, title, date) = (text("link"), text("title"), text("published").or(text("updated")));
        let [guid, link] = [guid, link.as_deref()].map(|address| address.map(spellings).unzip());
        let body = ["summary", "content", "enclosure", "author"].map(text);
        let has_body = body[..3].iter().any(Option::is_some);
        let body = body.map(|part| hash(part.unwrap_or_default().replace("https://", "http://").as_bytes()));
        let [title, date] = [title, date].map(|text| text.map(|text| hash(text.as_bytes())));
        let wording =
            hash([[title, date].map(Option::unwrap_or_default).concat(), body.concat()].concat().as_ref());
        let body = has_body.then(|| hash(body.as_flattened()));
        let wording = title.or(date).or(body).map(|_| wording);
        Self { hashes: [guid.0, link.0, title, date, body, guid.1, link.1, wording], shared: 0 }
    }

    pub fn values(&self) -> impl Iterator<Item = (PostField, Hash)> + use<> {
        FIELDS.into_iter().zip(self.hashes).filter_map(|(field, hash)| Some((field, hash?)))
    }

    /// The value that its id is made of.
    pub fn name(&self) -> Option<(PostField, Hash)> {
        self.values().next().filter(|(field, _)| matches!(field, Guid | Link))
    }

    pub fn is_shared(&self, field: PostField) -> bool {
        self.shared & 1 << field as u8 != 0
    }

    pub fn note_shared(&mut self, field: PostField) {
        self.shared |= 1 << field as u8;
    }

    /// How many fields agree, if this is the `earlier` post. `has_peers` says that the feed has shown several
    /// posts, so that a guid or link which is not shared is known to tell them apart.
    pub fn likeness(&self, earlier: &Self, has_peers: bool) -> Option<usize> {
        let equal = |field: PostField| Some(self.hashes[field as usize]? == earlier.hashes[field as usize]?);
        // Subdomains can also be different sites, so they are passed over only if title and date allow it.
        let heading = [equal(Title), equal(Date)];
        let may_have_moved = heading.contains(&Some(true)) && !heading.contains(&Some(false));
        let compared = |field| match field {
            Guid if may_have_moved && equal(Guid) == Some(false) => LooseGuid,
            Link if may_have_moved && equal(Link) == Some(false) => LooseLink,
            _ => field,
        };
        let agrees = |field| equal(compared(field)) == Some(true);
        let differs = |field| equal(compared(field)) == Some(false);
        let singles_out =
            |field| agrees(field) && !self.is_shared(compared(field)) && !earlier.is_shared(compared(field));
        let count =
            |holds: &dyn Fn(PostField) -> bool| FIELDS[..5].iter().filter(|field| holds(**field)).count();
        let (agreeing, differing) = (count(&agrees), count(&differs));

        // It has moved, or its guid follows a corrected headline.
        let has_moved = has_peers && (singles_out(Text) || singles_out(Link))
            || singles_out(Title) && (singles_out(Text) || differing == 1);
        let is_same = if differing == 0 {
            FIELDS.into_iter().any(singles_out)
        } else if singles_out(Date) && has_moved {
            true
        } else if singles_out(Guid) || singles_out(Link) && !differs(Guid) {
            // It was edited, unless its id has gone to another post.
            let is_named_twice =
                agrees(Guid) && agrees(Link) && self.hashes[Guid as usize] != self.hashes[Link as usize];
            let is_rewritten = differs(Date) && (differs(Title) || differs(Text) && !agrees(Title));
            [Title, Date, Text].into_iter().any(singles_out)
                || agreeing > differing
                || has_peers && !differs(Link) && (is_named_twice || !is_rewritten)
        } else if singles_out(Link) {
            // Its guid is volatile, unless this is the next post about one page.
            !differs(Date) && agreeing >= differing.max(2)
        } else {
            // Nothing names it, and only its text is corrected.
            differing == 1 && differs(Text) && agreeing >= 2 && (singles_out(Title) || singles_out(Date))
        };
        is_same.then_some(agreeing)
    }
}

pub(crate) fn hash(bytes: &[u8]) -> Hash {
    let key = Key::of(KeyKind::Content, &Tenant::none()).bytes(bytes).finish();
    std::array::from_fn(|index| key.0[index])
}

/// An address without what sites change and still mean the same page, and that without its subdomain.
fn spellings(address: &str) -> (Hash, Hash) {
    let Some(url) = web_url(address) else {
        return (hash(address.as_bytes()), hash(address.as_bytes()));
    };
    let query = url.query().unwrap_or_default().split('&').filter(|pair| !pair.starts_with("utm_"));
    let (path, query) = (url.path().trim_end_matches('/'), query.collect::<Vec<_>>().join("&"));
    let at =
        |host: &str| hash(format!("{host}{path}?{query}#{}", url.fragment().unwrap_or_default()).as_bytes());
    let host = url[Position::BeforeHost..Position::AfterPort].trim_start_matches("www.");
    let subdomain_end = url.domain().and(host.rmatch_indices('.').nth(1));
    (at(host), at(subdomain_end.map_or(host, |(dot, _)| &host[dot + 1..])))
}
