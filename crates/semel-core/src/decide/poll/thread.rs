//! Follow lanes: which items are due to be followed, and which of their children count.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::sift::Sieve;
use crate::key::Key;
use crate::poll::{Followed, OVERLAP, Parent};
use crate::record::{RecordKey, Stored};
use crate::state::{Command, Draft, Needs};
use crate::time::Time;

/// What is known of one item's children. It lasts as long as the key of the item's latest version. Stored format.
#[derive(Debug, Default, Serialize, Deserialize)]
struct Thread {
    /// The last revision that was followed in full.
    followed: Option<Key>,
    /// The parent's time then.
    time: Option<Time>,
    /// Whether the children up to `time` are a first run's backlog that has yet to be read in full.
    has_backlog: bool,
    failures: u32,
    children: BTreeSet<Key>,
}

impl Stored for Thread {}

fn thread_key(parent: &Parent) -> RecordKey<Thread> {
    parent.thread.holding()
}

impl Thread {
    fn reaches_back_to(&self) -> Option<Time> {
        self.time.map(|time| time - OVERLAP)
    }
}

/// Changes nothing.
#[derive(Debug)]
pub struct PlanFollows(pub Vec<Parent>);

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
        needs.keys.extend(self.0.iter().map(|parent| parent.thread));
    }

    fn apply(&self, draft: &mut Draft) -> Self::Reply {
        let plan = |parent: &Parent| {
            let thread: Thread = draft.get(thread_key(parent)).unwrap_or_default();
            let since = thread.reaches_back_to().unwrap_or(Time::EPOCH);
            (thread.followed != Some(parent.revision))
                .then_some(DueFollow { since, failures: thread.failures })
        };
        self.0.iter().map(plan).collect()
    }
}

/// How a parent was listed.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Standing {
    pub is_backlog: bool,
    pub floor: Option<Time>,
}

/// Adds the children to the sieve, and gives the keys that the thread no longer holds.
pub(super) fn take_in<'a>(
    draft: &mut Draft,
    followed: &'a Followed,
    standing: Standing,
    sieve: &mut Sieve<'a>,
) -> Vec<Key> {
    let Followed { parent, children, is_whole } = followed;
    let mut thread: Thread = draft.get(thread_key(parent)).unwrap_or_default();
    if standing.is_backlog {
        (thread.has_backlog, thread.time) = (true, thread.time.max(parent.time));
    }
    sieve.known.extend(&thread.children);

    let lower = standing.floor.max(thread.reaches_back_to());
    let mut within = BTreeSet::new();
    for child in children {
        // One that is later than its parent is left for the parent's next version.
        let is_within = (child.time)
            .is_none_or(|time| Some(time) > lower && parent.time.is_none_or(|upper| time <= upper));
        let is_backlog =
            thread.has_backlog && child.time.zip(thread.time).is_none_or(|(own, end)| own <= end);
        within.extend(is_within.then_some(child.key));
        sieve.add(child, is_within && !is_backlog);
    }

    let mut left = Vec::new();
    if *is_whole {
        left.extend(thread.children.difference(&within));
        let (followed, time) = (Some(parent.revision), thread.time.max(parent.time));
        thread = Thread { followed, time, children: within, ..Thread::default() };
    } else {
        thread.children.extend(within);
        thread.failures = thread.failures.saturating_add(1);
    }
    draft.put(thread_key(parent), &thread, Time::NEVER);
    left
}
