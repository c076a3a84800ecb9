//! Items whose version is a state, such as "up" or "down", so that a return to an earlier one is a change.
//!
//! Lists lag behind each other. So a return counts only when a list changes to it, and then only if no list has the
//! version that was told last, or this list has just left that version for one which no other was still showing.

use std::collections::{BTreeMap, BTreeSet};

use foldhash::HashMap;
use serde::{Deserialize, Serialize};

use super::cursor::Cursor;
use super::new_items::{Eligibility, ListedItem};
use crate::state::Draft;
use crate::value::{Key, KeyKind, RecordKey, SourceName, Tenant, Time, Versioned};

/// One item, across the sources of its scope. Versions go by their ledger keys. Stored format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct State {
    told: Key,
    changes: u64,
    /// Each list that has the item, with its version there.
    listed: BTreeSet<(Key, Key)>,
}

impl Versioned for State {
    const HASH_BYTES: usize = 16;
}

fn state_key(state: Key) -> RecordKey<State> {
    state.holding()
}

/// Names one URL of one source.
pub(crate) fn list_name(source: &SourceName, url: Key) -> Key {
    Key::of(KeyKind::Cursor, &Tenant::none()).tag(b'l').text(source.as_str()).bytes(&url.0).finish()
}

/// A list that has dropped an item has no more say in its state.
pub(crate) fn withdraw(draft: &mut Draft, source: &SourceName, before: &Cursor, after: &Cursor) {
    for (url, key) in before.states_dropped_by(after) {
        let Some((mut state, expires_at)) = draft.get_with_expiry(state_key(key)) else { continue };
        let withdrawn = list_name(source, url);
        state.listed.retain(|(list, _)| *list != withdrawn);
        draft.put(state_key(key), &state, expires_at);
    }
}

/// Gives the versions that are new although their keys or their times say otherwise, each with a name for this
/// change. `is_new` says whether a version becomes an event in any case.
pub(crate) fn changes(
    draft: &mut Draft,
    candidates: &[ListedItem],
    is_new: impl Fn(Key) -> bool,
) -> HashMap<Key, Key> {
    let mut items: BTreeMap<Key, Vec<&ListedItem>> = BTreeMap::new();
    for candidate in candidates {
        candidate.keys.state.into_iter().for_each(|key| items.entry(key).or_default().push(candidate));
    }
    let mut changes = HashMap::default();
    for (key, sampled) in items {
        let (before, expires_at) = draft.get_with_expiry(state_key(key)).unzip();
        let first = State { told: sampled[0].keys.version, changes: 0, listed: BTreeSet::new() };
        let mut state = before.clone().unwrap_or(first);
        let lists: BTreeSet<Key> = sampled.iter().map(|it| it.list).collect();
        state.listed.retain(|(list, _)| !lists.contains(list));
        state.listed.extend(sampled.iter().map(|it| (it.list, it.keys.version)));

        if let Some(new) = sampled.iter().rfind(|it| is_new(it.keys.version)) {
            state.told = new.keys.version;
        } else if let Some(changed) = before.as_ref().and_then(|before| before.change_to(&state, &sampled)) {
            (state.told, state.changes) = (changed.keys.version, state.changes + 1);
            if changed.eligibility != Eligibility::Skipped {
                let mut name = Key::of(KeyKind::Content, &Tenant::none());
                changes.insert(state.told, name.bytes(&key.0).bytes(&state.changes.to_le_bytes()).finish());
            }
        }
        if before.as_ref() != Some(&state) || expires_at != Some(Time::NEVER) {
            draft.put(state_key(key), &state, draft.now + draft.rules.retention.ids);
        }
    }
    changes
}

impl State {
    fn change_to<'c, 'a>(&self, after: &Self, sampled: &[&'c ListedItem<'a>]) -> Option<&'c ListedItem<'a>> {
        let is_told_listed = after.listed.iter().any(|(_, version)| *version == self.told);
        let were_listed: BTreeSet<Key> = self.listed.iter().map(|(_, version)| *version).collect();
        let is_change = |candidate: &&ListedItem| {
            let (list, version) = (candidate.list, candidate.keys.version);
            let has_left_told =
                self.listed.contains(&(list, self.told)) && !after.listed.contains(&(list, self.told));
            !self.listed.contains(&(list, version))
                && (!is_told_listed || has_left_told && !were_listed.contains(&version))
        };
        sampled.iter().copied().filter(is_change).min_by_key(|it| it.eligibility == Eligibility::Skipped)
    }
}
