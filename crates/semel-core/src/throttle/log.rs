//! A throttle keeps the times of its last notifications, so its limit holds over any span, not per bucket.
//!
//! The newest are in one record, and older ones in numbered pages that never change. Only one time decides whether
//! there is room, the limit's count back from the newest, so an event reads two records at most.

use serde::{Deserialize, Serialize};

use crate::model::ThrottleLimit;
use crate::state::Draft;
use crate::value::{Key, KeyKind, RecordKey, Tenant, Time, Versioned};

/// Stored format, since a time is found by its number.
const PAGE_TIMES: usize = 32;

#[derive(Default, Serialize, Deserialize)]
struct Recent {
    /// Oldest first.
    times: Vec<Time>,
    /// How many pages came before them. Each expires with its newest time.
    pages: usize,
}

impl Versioned for Recent {
    const VERSION: u8 = 2;

    fn from_version(version: u8, postcard: &[u8]) -> Option<Self> {
        Some(Self { times: postcard::from_bytes(postcard).ok().filter(|_| version == 1)?, pages: 0 })
    }
}

/// Oldest first.
#[derive(Serialize, Deserialize)]
struct Page([Time; PAGE_TIMES]);

impl Versioned for Page {}

fn recent_key(throttle: Key) -> RecordKey<Recent> {
    throttle.holding()
}

/// The throttle's key has the tenant in it.
fn page_key(throttle: Key, number: usize) -> RecordKey<Page> {
    let number = (number as u64).to_le_bytes();
    Key::of(KeyKind::ThrottlePage, &Tenant::none()).bytes(&throttle.0).bytes(&number).finish().holding()
}

pub(crate) fn full_until(
    draft: &mut Draft,
    ThrottleLimit { key, count, per }: ThrottleLimit,
) -> Option<Time> {
    let Recent { times, pages } = draft.get(recent_key(key))?;
    let paged = pages * PAGE_TIMES;
    let number = (paged + times.len()).checked_sub(count)?;
    let time = match number.checked_sub(paged) {
        Some(index) => *times.get(index)?,
        None => draft.get(page_key(key, number / PAGE_TIMES))?.0[number % PAGE_TIMES],
    };
    Some(time + per).filter(|until| draft.now < *until)
}

pub(crate) fn use_up(draft: &mut Draft, ThrottleLimit { key, per, .. }: ThrottleLimit) {
    let Recent { mut times, mut pages } = draft.get(recent_key(key)).unwrap_or_default();
    times.retain(|time| draft.now < *time + per);
    times.push(draft.now);
    // The clock may have stepped back.
    times.sort_unstable();
    let newest = times.last().copied().unwrap_or(draft.now);
    // A page's worth stays, so a small limit needs no page.
    let surplus = times.len().saturating_sub(PAGE_TIMES) / PAGE_TIMES * PAGE_TIMES;
    for &page in times[..surplus].as_chunks::<PAGE_TIMES>().0 {
        draft.put(page_key(key, pages), &Page(page), page[PAGE_TIMES - 1] + per);
        pages += 1;
    }
    times.drain(..surplus);
    draft.put(recent_key(key), &Recent { times, pages }, newest + per);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Rules;
    use crate::state::{Record, Snapshot};

    #[test]
    fn a_record_of_the_first_version_counts_in_full_and_is_put_into_pages() {
        let (key, per) = (Key([1; 16]), std::time::Duration::from_secs(1));
        let value = postcard::to_allocvec(&Vec::from_iter((1..=100).map(Time))).unwrap();
        let (rules, mut snapshot) = (Rules::default(), Snapshot { now: Time(100), ..Snapshot::default() });
        snapshot.keys.insert(key, Some(Record { expires_at: Time(1100), value }));
        let (mut draft, limit) =
            (Draft::new(&rules, &snapshot, 0), |count| ThrottleLimit { key, count, per });

        assert_eq!([100, 101].map(|count| full_until(&mut draft, limit(count))), [Some(Time(1001)), None]);
        use_up(&mut draft, limit(101));
        assert_eq!(draft.changes.keys.len(), 3);
        for count in 2..=101 {
            assert_eq!(full_until(&mut draft, limit(count)), Some(Time(1102 - count as i64)));
        }
    }
}
