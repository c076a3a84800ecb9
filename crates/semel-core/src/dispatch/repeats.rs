//! Counts the duplicates that a window drops, for a type whose templates read `repeats`.

use serde::{Deserialize, Serialize};

use super::road::{Case, Dispatch};
use crate::state::Draft;
use crate::value::{Key, KeyKind, RecordKey, Versioned};

/// Stored format.
#[derive(Serialize, Deserialize)]
struct Repeats(u32);

impl Versioned for Repeats {}

fn repeats_key(dispatch: &Dispatch, case: &Case) -> Option<RecordKey<Repeats>> {
    let window = case.window.filter(|_| dispatch.rule.reads("repeats"))?;
    Some(Key::of(KeyKind::Repeats, &dispatch.event.tenant).bytes(&window.key.0).finish().holding())
}

pub(super) fn count(draft: &mut Draft, dispatch: &Dispatch, case: &Case) {
    let Some((key, window)) = repeats_key(dispatch, case).zip(case.window) else { return };
    let before = draft.get(key).map_or(0, |Repeats(count)| count);
    let until = dispatch.waits_until.unwrap_or(draft.now) + window.length + draft.rules.retention.history;
    draft.put(key, &Repeats(before.saturating_add(1)), until);
}

/// For a message that is being sent. The count starts anew with each notification, and not with each of its steps.
pub(super) fn take(draft: &mut Draft, dispatch: &Dispatch, case: &Case) -> u32 {
    let Some(key) = repeats_key(dispatch, case) else { return 0 };
    let count = draft.get(key).map_or(0, |Repeats(count)| count);
    if count > 0 && dispatch.step == 0 && case.target.only.is_none() {
        draft.delete(key);
    }
    count
}
