//! The posts that a feed has shown lately, by which an entry is known again when its id or its text has changed.

use std::cmp::Reverse;

use foldhash::{HashMap, HashSet};
use serde::{Deserialize, Serialize};

use super::item::{ItemKeys, PolledEntry};
use super::likeness::{Hash, PostField, PostFingerprint};
use super::new_items::NewItemFilter;
use super::{Extent, Listing};
use crate::state::Draft;
use crate::value::{Key, KeyKind, RecordKey, Tenant, Time, Versioned};

/// Beyond so many posts that have left the feed, the earliest are known only as they first were, to the letter.
const DEPARTED_MAX: usize = 10_000;

/// Stored format.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Posts(Vec<Post>);

impl Versioned for Posts {}

/// As it was listed last. Stored format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Post {
    keys: ItemKeys,
    exact: Hash,
    version: Hash,
    fingerprint: PostFingerprint,
    left_at: Option<Time>,
}

/// The sources of one scope share it, as they share the keys of its entries.
pub(crate) fn posts_key(url: Key) -> RecordKey<Posts> {
    Key::of(KeyKind::Cursor, &Tenant::none()).tag(b'p').bytes(&url.0).finish().holding()
}

/// The positions of the posts that have each value.
type Index = HashMap<(PostField, Hash), Vec<usize>>;

/// Gives the keys under which each item counts. `listed_before` is the number of keys in the URL's cursor.
pub(crate) fn identify(
    draft: &mut Draft,
    new_items: &NewItemFilter,
    url: Key,
    replaced: &[Key],
    listing: &Listing,
    listed_before: Option<usize>,
) -> Vec<ItemKeys> {
    let (now, retention, stored) = (draft.now, draft.rules.retention.ids, draft.get(posts_key(url)));
    // A feed that has moved still has its posts.
    let inherited = || replaced.iter().find_map(|url| draft.get(posts_key(*url)));
    let Posts(mut known) = stored.clone().or_else(inherited).unwrap_or_default();
    known.retain(|post| post.left_at.is_none_or(|left_at| now < left_at + retention));

    // Within one listing, entries that differ at all are different posts.
    let (mut listed, mut entries, mut positions) = (Vec::new(), Vec::new(), HashMap::default());
    for (keys, entry) in listing.items.iter().filter_map(|it| Some((it.keys, it.entry.as_deref()?))) {
        positions.entry(entry.exact).or_insert_with(|| {
            let PolledEntry { exact, version, ref fingerprint, .. } = *entry;
            listed.push(Post { keys, exact, version, fingerprint: fingerprint.clone(), left_at: None });
            entries.push(entry);
            listed.len() - 1
        });
    }
    let (known_index, listed_index) = (index(&known), index(&listed));
    for post in &mut listed {
        for value @ (field, _) in post.fingerprint.values() {
            let was_shared = |at: &Vec<usize>| at.len() > 1 || known[at[0]].fingerprint.is_shared(field);
            if listed_index[&value].len() > 1 || known_index.get(&value).is_some_and(was_shared) {
                post.fingerprint.note_shared(field);
            }
        }
    }

    let matches = pair(&listed, &known, &known_index);
    // Release 0.1.0 listed two keys for an entry. So a lone entry after more than two may well have a shared id.
    let may_share_id = stored.is_none() && listed.len() == 1 && listed_before.is_some_and(|keys| keys > 2);
    let mut held: HashSet<Key> = known.iter().map(|post| post.keys.version).collect();
    for ((post, entry), earlier) in listed.iter_mut().zip(entries).zip(&matches) {
        if let Some(earlier) = earlier.map(|at| &known[at]) {
            let version = if earlier.version == post.version { earlier.keys } else { post.keys }.version;
            post.keys =
                ItemKeys { version, state: post.keys.state.and(earlier.keys.state).or(post.keys.state) };
        } else if listed_before.is_some() && !new_items.has_seen(draft, post.keys.version) {
            let is_own = |name| !known_index.contains_key(&name) && listed_index[&name].len() == 1;
            let trusts_id = !may_share_id && post.fingerprint.name().is_some_and(is_own);
            let mut former =
                entry.former_by_content.iter().chain(entry.former_by_id.iter().filter(|_| trusts_id));
            let former = former.find(|key| new_items.has_seen(draft, **key) && held.insert(**key));
            post.keys.version = former.copied().unwrap_or(post.keys.version);
        }
    }
    let keys = listing.items.iter().map(|item| {
        let post = item.entry.as_ref().map(|entry| (entry, &listed[positions[&entry.exact]]));
        post.filter(|(entry, post)| entry.version == post.version).map_or(item.keys, |(_, post)| post.keys)
    });
    let keys = keys.collect();

    let matched: HashSet<usize> = matches.into_iter().flatten().collect();
    let left_at = matches!(listing.extent, Extent::Whole { .. }).then_some(now);
    let absent = known.into_iter().enumerate().filter(|(at, _)| !matched.contains(at));
    let limit = listed.len() + DEPARTED_MAX;
    listed.extend(absent.map(|(_, post)| Post { left_at: post.left_at.or(left_at), ..post }));
    // In a steady order, so that an idle poll writes nothing.
    listed.sort_by_key(|post| (post.left_at.map(Reverse), post.exact));
    listed.truncate(limit.max(listed.partition_point(|post| post.left_at.is_none())));
    let posts = Posts(listed);
    if stored.as_ref() != Some(&posts) {
        draft.put(posts_key(url), &posts, Time::NEVER);
    }
    keys
}

fn index(posts: &[Post]) -> Index {
    let mut index = Index::default();
    for (at, post) in posts.iter().enumerate() {
        post.fingerprint.values().for_each(|value| index.entry(value).or_default().push(at));
    }
    index
}

/// For each listed post, the known one that it is. The closest pairs come first, and no post is in two.
fn pair(listed: &[Post], known: &[Post], known_index: &Index) -> Vec<Option<usize>> {
    let exact: HashMap<Hash, usize> = known.iter().enumerate().map(|(at, post)| (post.exact, at)).collect();
    let has_peers = listed.len().max(known.len()) > 1;
    let mut pairs = Vec::new();
    for (at, post) in listed.iter().enumerate() {
        pairs.extend(exact.get(&post.exact).map(|&earlier| (Reverse(usize::MAX), at, earlier)));
        for value in post.fingerprint.values() {
            let Some(&[earlier]) = known_index.get(&value).map(Vec::as_slice) else { continue };
            let likeness = post.fingerprint.likeness(&known[earlier].fingerprint, has_peers);
            pairs.extend(likeness.map(|likeness| (Reverse(likeness), at, earlier)));
        }
    }
    pairs.sort_unstable();
    let (mut matches, mut taken) = (vec![None; listed.len()], HashSet::default());
    for (_, at, earlier) in pairs {
        if matches[at].is_none() && taken.insert(earlier) {
            matches[at] = Some(earlier);
        }
    }
    matches
}
