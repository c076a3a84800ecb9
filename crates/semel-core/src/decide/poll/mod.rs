//! Ends a poller's run: events, keys, cursor and validators in one commit, under the run's lease.
//!
//! A listed item's key does not expire. Its retention starts at the first successful poll that lacks the item,
//! so a poll that finds nothing new writes no key.

mod lease;
mod retire;
mod sift;
mod thread;

use std::time::Duration;

use foldhash::{HashMap, HashSet};
pub use lease::{BeginPoll, HoldPoll, Occasion, POLL_LEASE, PollLease, Turn};
pub use retire::RetirePoller;
pub use thread::{DueFollow, PlanFollows};

use self::sift::Sieve;
use self::thread::Standing;
use super::Taken;
use crate::key::Key;
use crate::message::tidy;
use crate::poll::{
    Cursor, FirstRun, Followed, LastRun, Listing, Passed, PollRule, PollState, Sighting, Tally,
};
use crate::state::{Command, Draft, Needs};
use crate::time::Time;

/// A service that asks for a longer wait is asked again after this one.
const HOLD_MAX: Duration = Duration::from_hours(24);
const FAILURES_KEPT: usize = 10;
const FAILURE_BYTES_MAX: usize = 512;

#[derive(Debug)]
pub struct FinishPoll {
    pub lease: PollLease,
    pub listings: Vec<Listing>,
    /// One for each parent that [`PlanFollows`] found due.
    pub follows: Vec<Followed>,
    /// One for each request that failed. They are stored and shown, so they hold no secret.
    pub failures: Vec<String>,
}

#[derive(Debug, Default)]
pub struct Polled {
    pub tally: Tally,
    pub rejected: Vec<Taken>,
}

impl Command for FinishPoll {
    /// `None` if the lease was lost, and then nothing is written.
    type Reply = Option<Polled>;

    fn needs(&self, needs: &mut Needs) {
        let rule = &self.lease.rule;
        self.lease.name_needs(needs);
        needs.keys.insert(rule.cursor_key().raw());
        for sighting in self.sightings() {
            needs.keys.extend(sighting.keys().map(|(key, _)| key).chain([rule.mark_key(sighting.key).raw()]));
        }
    }

    fn apply(&self, draft: &mut Draft) -> Option<Polled> {
        let state = self.lease.check(draft)?;
        let (rule, now, retention) = (&*self.lease.rule, draft.now, draft.rules.retention.ids);
        let before: Cursor = draft.get(rule.cursor_key()).unwrap_or_default();
        let mut cursor = before.clone();
        cursor.advance_bounds(now);

        let mut sieve = Sieve::new(cursor.listed());
        let standings = self.add_listings(&cursor, &mut sieve);
        let mut left = Vec::new();
        for followed in &self.follows {
            let standing = standings.get(&followed.parent.thread).copied().unwrap_or_default();
            left.extend(thread::take_in(draft, followed, standing, &mut sieve));
        }
        let mut polled = sieve.emit(draft, rule);
        polled.tally.errors = self.failures.len();

        self.move_cursor(&mut cursor);
        cursor.retire_others(rule, now, retention);
        left.extend(cursor.note_changes(&before, rule, now, retention));
        left.into_iter().for_each(|key| release(draft, rule, key));
        // Also those that were listed before, since another source of the scope may have released them.
        cursor.listed().into_iter().for_each(|key| _ = draft.set_expiry(key, Time::NEVER));
        if cursor != before {
            draft.put(rule.cursor_key(), &cursor, Time::NEVER);
        }
        lease::save(draft, rule, &self.conclude(state, polled.tally, now));
        Some(polled)
    }

    fn weight(&self) -> usize {
        1 + self.sightings().map(|sighting| 1 + sighting.body().len() / 1024).sum::<usize>()
    }
}

impl FinishPoll {
    fn sightings(&self) -> impl Iterator<Item = &Sighting> {
        let listed = self.listings.iter().flat_map(|listing| &listing.sightings);
        listed.chain(self.follows.iter().flat_map(|followed| &followed.children))
    }

    /// Also gives the standing of each thread.
    fn add_listings<'a>(&'a self, cursor: &Cursor, sieve: &mut Sieve<'a>) -> HashMap<Key, Standing> {
        let (rule, mut standings) = (&self.lease.rule, HashMap::default());
        for listing in &self.listings {
            let url = rule.url_key(listing.url);
            let is_backlog = rule.first_run == FirstRun::Skip && !cursor.is_established(url);
            let floor = cursor.floor(rule, url);
            for sighting in &listing.sightings {
                let counts = !is_backlog && sighting.time.is_none_or(|time| Some(time) > floor);
                // An unreadable item is shown even in a first run, when it most likely means a wrong setting.
                sieve.add(sighting, counts || sighting.offer.submission.is_err());
                if let Some(parent) = sighting.parent {
                    standings.entry(parent.thread).or_insert(Standing { is_backlog, floor }).is_backlog &=
                        is_backlog;
                }
            }
        }
        standings
    }

    fn move_cursor(&self, cursor: &mut Cursor) {
        let PollLease { rule, started_at, .. } = &self.lease;
        let unfinished = self.follows.iter().filter(|followed| !followed.is_whole);
        let unfinished: HashSet<Key> = unfinished.map(|followed| followed.parent.thread).collect();
        for listing in &self.listings {
            let url = rule.url_key(listing.url);
            cursor.take_in(url, listing);
            let mut parents = listing.sightings.iter().filter_map(|sighting| sighting.parent);
            if !parents.any(|parent| unfinished.contains(&parent.thread)) {
                cursor.move_bookmark(rule, url, listing, *started_at);
            }
        }
    }

    fn conclude(&self, mut state: PollState, tally: Tally, now: Time) -> PollState {
        for listing in &self.listings {
            let url = self.lease.rule.url_key(listing.url);
            state.holds.retain(|(held, until)| *held != url && now < *until);
            state.holds.extend(listing.wait.map(|wait| (url, now + wait.min(HOLD_MAX))));
        }
        let failures = self.failures.iter().take(FAILURES_KEPT);
        let failures = failures.map(|failure| tidy(failure.clone(), FAILURE_BYTES_MAX)).collect();
        PollState {
            leased_until: None,
            last_run: Some(LastRun { finished_at: now, tally, failures }),
            ..state
        }
    }
}

/// Starts the retention of an item that is no longer listed.
fn release(draft: &mut Draft, rule: &PollRule, key: Key) {
    let expires_at = draft.now + draft.rules.retention.ids;
    if !draft.set_expiry(key, expires_at) {
        draft.put(rule.mark_key(key), &Passed(true), expires_at);
    }
}
