//! Follow lanes: which items are due to be followed, and which of their children count.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::item::{ItemKeys, Parent};
use super::new_items::{Eligibility, ListedItem, NewItemFilter};
use super::{Followed, OVERLAP, PollProgress};
use crate::state::{Command, Draft, Needs};
use crate::value::{Key, RecordKey, Time, Versioned};

/// What is known of one item's children. It lasts as long as the key of the item's latest version. Stored format.
#[derive(Debug, Default, Serialize, Deserialize)]
struct Thread {
    /// The last revision that was followed in full.
    followed: Option<Key>,
    /// The parent's time then, and at least that of the last good run before it was first listed.
    time: Option<Time>,
    /// Whether the children up to `time` are a first run's backlog that has yet to be read in full.
    has_backlog: bool,
    failures: u32,
    children: BTreeSet<Key>,
}

impl Versioned for Thread {}

fn thread_key(parent: &Parent) -> RecordKey<Thread> {
    parent.thread.holding()
}

impl Thread {
    /// A parent that is listed for the first time may be old, and only what it has gained since `good_run` is new.
    fn load(draft: &mut Draft, parent: &Parent, good_run: Option<Time>) -> Self {
        draft.get(thread_key(parent)).unwrap_or(Self { time: good_run, ..Self::default() })
    }

    fn reaches_back_to(&self) -> Option<Time> {
        self.time.map(|time| time - OVERLAP)
    }
}

/// Each parent goes with the last good run of the URL that lists it. Changes nothing.
#[derive(Debug)]
pub struct PlanFollows(pub Vec<(Parent, Option<Time>)>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DueFollow {
    /// No child up to this time counts.
    pub since: Time,
    /// The runs that have tried in vain.
    pub failures: u32,
}

impl Command for PlanFollows {
    /// `None` for an item that has been followed as it is.
    type Reply = Vec<Option<DueFollow>>;

    fn needs(&self, needs: &mut Needs) {
        needs.keys.extend(self.0.iter().map(|(parent, _)| parent.thread));
    }

    fn apply(&self, draft: &mut Draft) -> Self::Reply {
        let plan = |(parent, good_run): &(Parent, _)| {
            let thread = Thread::load(draft, parent, *good_run);
            let since = thread.reaches_back_to().unwrap_or(Time::EPOCH);
            (thread.followed != Some(parent.revision))
                .then_some(DueFollow { since, failures: thread.failures })
        };
        self.0.iter().map(plan).collect()
    }
}

/// How a parent was listed.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct ListedParent {
    pub is_backlog: bool,
    pub floor: Option<Time>,
    pub good_run: Option<Time>,
}

/// Adds the children to the filter, and gives the keys that the thread no longer holds.
pub(crate) fn take_in<'a>(
    draft: &mut Draft,
    followed: &'a Followed,
    listed: ListedParent,
    new_items: &mut NewItemFilter<'a>,
) -> Vec<Key> {
    let Followed { parent, children, progress } = followed;
    let mut thread = Thread::load(draft, parent, listed.good_run);
    if listed.is_backlog {
        (thread.has_backlog, thread.time) = (true, thread.time.max(parent.time));
    }
    new_items.known.extend(&thread.children);

    let lower = listed.floor.max(thread.reaches_back_to());
    let mut within = BTreeSet::new();
    for child in children {
        // One that is later than its parent is left for the parent's next version.
        let is_early = child.time.zip(parent.time).is_some_and(|(time, upper)| upper < time);
        let is_old = child.time.is_some() && child.time <= lower;
        let is_backlog =
            thread.has_backlog && child.time.zip(thread.time).is_none_or(|(own, end)| own <= end);
        within.extend((!is_early && !is_old).then_some(child.keys.version));
        let keys = ItemKeys { state: child.keys.state.filter(|_| !is_early), ..child.keys };
        let eligibility = Eligibility::of(is_backlog || is_early, is_old);
        new_items.add(ListedItem { polled: child, keys, eligibility, list: parent.thread });
    }

    let mut left = Vec::new();
    if *progress == PollProgress::Done {
        left.extend(thread.children.difference(&within));
        let (followed, time) = (Some(parent.revision), thread.time.max(parent.time));
        thread = Thread { followed, time, children: within, ..Thread::default() };
    } else {
        thread.children.extend(within);
        thread.failures = thread.failures.saturating_add((*progress == PollProgress::Failed).into());
    }
    draft.put(thread_key(parent), &thread, Time::NEVER);
    left
}
