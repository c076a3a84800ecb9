//! Within its window a key admits one notification that can arrive, and every duplicate has such a winner.
//!
//! The order of the commands within a commit is not known, and a clock that steps back leaves open whether a
//! window has closed. So the model tells a window that must be shut from one that may be.

use std::collections::BTreeMap;
use std::time::Duration;

use semel_core::delivery::{DeliveryAction, Retry};
use semel_core::model::{Decision, Delivery, Outcome};
use semel_core::value::{DeliveryId, Time};

use super::people::{People, decided_on};
use super::repeats::{Reach, Repeat, claimed_winner, routes};
use super::{Findings, Harm, is_retry, is_written_off};
use crate::simulation::config::{KeyBy, Settings};
use crate::simulation::history::{History, Post};
use crate::simulation::marks::Mark;
use crate::simulation::traffic::Content;

#[derive(Debug)]
struct Notification<'a> {
    key: String,
    /// The one that opened the window, and then the repeats that went further.
    decisions: Vec<&'a Decision>,
    /// The outside channels that it surely had, and those that it may have had.
    channels: [Vec<&'a str>; 2],
    kind: &'static str,
    sent_in: usize,
    length: Duration,
    /// The amount, under `on_change`.
    state: Option<u64>,
    /// An inbox item or a place in a digest.
    has_arrived: bool,
    deliveries: Vec<DeliveryId>,
    /// It surely holds the window from this commit until this time, while it can arrive.
    held: Option<(usize, Time)>,
    /// It surely holds none from this time on.
    held_at_most_until: Time,
    was_retried: bool,
    was_forced: bool,
}

struct Model<'a> {
    settings: &'a Settings,
    history: &'a History,
    people: &'a People<'a>,
    notifications: Vec<Notification<'a>>,
    /// The commit being judged, and the deliveries as they stood before it.
    at: usize,
    before: BTreeMap<DeliveryId, &'a Delivery>,
}

pub fn check(settings: &Settings, history: &History, people: &People, findings: &mut Findings) {
    let mut model =
        Model { settings, history, people, notifications: Vec::new(), at: 0, before: BTreeMap::new() };
    for (at, commit) in history.commits.iter().enumerate() {
        model.at = at;
        for after in commit.changes.deliveries.values() {
            if model.before.get(&after.id).is_some_and(|before| is_retry(before, after)) {
                model.retry(after, findings);
            }
        }
        for (decision, post) in history.decided_in(at) {
            match decision.outcome {
                Outcome::Deduped => model.repeat(post, decision, findings),
                _ if claimed_winner(decision).is_some() => model.repeat(post, decision, findings),
                Outcome::Sent | Outcome::Digested => model.send(post, decision, findings),
                _ => {}
            }
        }
        model.before.extend(commit.changes.deliveries.iter().map(|(&id, delivery)| (id, delivery)));
    }
}

pub fn key(post: &Post, decision: &Decision) -> Option<String> {
    let window = post.rule.window.as_ref()?;
    let Content { kind, subject, role, amount, dedup_key, .. } = post.sample.content;
    let fields = match (dedup_key, window.key_by) {
        (Some(chosen), _) => format!("key {chosen}"),
        (_, KeyBy::Everything) => format!("subject {subject}, role {role:?}, amount {amount}"),
        (_, KeyBy::SubjectAndRole) => format!("subject {subject}, role {role:?}"),
        (_, KeyBy::Subject) => format!("subject {subject}"),
    };
    Some(format!(
        "{} {} {:?}: {fields}",
        post.sample.tenant,
        window.group.unwrap_or(kind),
        decision.recipient
    ))
}

fn state(post: &Post) -> Option<u64> {
    post.rule.is_on_change().then_some(post.sample.content.amount)
}

impl<'a> Model<'a> {
    fn now(&self) -> Time {
        self.history.commits[self.at].now
    }

    fn under<'m>(&'m self, key: &'m str) -> impl Iterator<Item = &'m Notification<'a>> {
        self.notifications.iter().filter(move |notification| notification.key == key)
    }

    /// Before this commit, and after it.
    fn can_arrive(&self, notification: &Notification) -> [bool; 2] {
        let changed = &self.history.commits[self.at].changes.deliveries;
        let versions =
            notification.deliveries.iter().map(|id| [self.before.get(id).copied(), changed.get(id)]);
        versions.fold([notification.has_arrived; 2], |[could, can], [before, after]| {
            let is_alive = |version: Option<&Delivery>| version.is_some_and(|found| !is_written_off(found));
            [could || is_alive(before.or(after)), can || is_alive(after.or(before))]
        })
    }

    fn is_within_window(&self, notification: &Notification) -> bool {
        notification.held.is_some_and(|(from, until)| self.history.peak(from, self.at) < until)
    }

    fn must_block(&self, notification: &Notification) -> bool {
        let [could, can] = self.can_arrive(notification);
        let is_taken_now = notification.held.is_some_and(|(from, _)| from == self.at);
        self.is_within_window(notification) && can && (could || is_taken_now)
    }

    fn may_block(&self, notification: &Notification) -> bool {
        self.now() < notification.held_at_most_until && self.can_arrive(notification).contains(&true)
    }

    fn send(&mut self, post: &'a Post, decision: &'a Decision, findings: &mut Findings) {
        let (Some(key), Some(window)) = (key(post, decision), &post.rule.window) else { return };
        let state = state(post);
        // A retry may take a window again without knowing which state it sends.
        let is_repeat =
            |earlier: &Notification| state.is_none() || (earlier.state == state && !earlier.was_retried);
        if let Some(winner) = self.under(&key).find(|earlier| self.must_block(earlier) && is_repeat(earlier))
        {
            findings.report(Harm::Doubled, "one window admitted two notifications", (winner, decision));
        } else if self.under(&key).any(|earlier| self.must_block(earlier)) {
            findings.marks.note(Mark::SentOnChange);
        } else if let Some(earlier) = self.under(&key).last() {
            let is_early = self.is_within_window(earlier);
            findings.marks.note(if is_early {
                Mark::SentAfterWindowReopened
            } else {
                Mark::SentAfterWindowClosed
            });
        }
        if state.is_some() {
            for replaced in self.notifications.iter_mut().filter(|earlier| earlier.key == key) {
                (replaced.held, replaced.held_at_most_until) = (None, Time::EPOCH);
            }
        }
        let (changes, closes_at) = (&self.history.commits[self.at].changes, self.now() + window.length);
        let mut items = changes.inbox.iter().filter(|item| item.event == decision.event);
        let records = self.people.during(decided_on(decision), self.at);
        let [old, new] = records
            .map(|record| routes(post, record).into_iter().map(|(channel, _)| channel).collect::<Vec<_>>());
        self.notifications.push(Notification {
            key,
            decisions: vec![decision],
            channels: [
                old.iter().copied().filter(|channel| new.contains(channel)).collect(),
                [old, new].concat(),
            ],
            kind: post.sample.content.kind,
            sent_in: self.at,
            length: window.length,
            state,
            has_arrived: decision.outcome == Outcome::Digested
                || items.any(|item| Some(&item.person.id) == decision.recipient.as_ref()),
            deliveries: self.deliveries_of(decision),
            held: Some((self.at, closes_at)),
            held_at_most_until: closes_at,
            was_retried: false,
            was_forced: false,
        });
    }

    fn deliveries_of(&self, decision: &Decision) -> Vec<DeliveryId> {
        let all = self.history.commits[self.at].changes.deliveries.values();
        all.filter(|delivery| delivery.decision == decision.id).map(|delivery| delivery.id).collect()
    }

    /// A duplicate, or one that says that it is but for some addresses.
    fn repeat(&mut self, post: &'a Post, decision: &'a Decision, findings: &mut Findings) {
        let key = key(post, decision).unwrap_or_default();
        let claimed = decision.duplicate_of.or(claimed_winner(decision)).map(|id| id.to_string());
        let is_winner = |earlier: &Notification| {
            earlier.key == key
                && earlier.decisions.iter().any(|made| Some(made.event.to_string()) == claimed)
                && self.may_block(earlier)
                && (state(post).is_none() || earlier.state == state(post))
        };
        let Some(index) = self.notifications.iter().position(is_winner) else {
            let earlier: Vec<_> = self.under(&key).collect();
            return findings.report(
                Harm::Lost,
                "a duplicate has no winner that can arrive",
                (decision, earlier),
            );
        };
        let (history, at, winner) = (self.history, self.at, self.reach(&self.notifications[index]));
        let records = self.people.during(decided_on(decision), at);
        Repeat { history, at, decision, routes: records.map(|record| routes(post, record)), winner }
            .check(findings);

        let deliveries = self.deliveries_of(decision);
        let winner = &mut self.notifications[index];
        match decision.outcome {
            Outcome::Deduped if winner.kind == post.sample.content.kind => findings.marks.note(Mark::Deduped),
            Outcome::Deduped => findings.marks.note(Mark::DedupedAcrossTypes),
            Outcome::Sent | Outcome::Digested => {
                winner.decisions.push(decision);
                winner.deliveries.extend(deliveries);
                winner.has_arrived |= decision.outcome == Outcome::Digested;
            }
            _ => {}
        }
    }

    fn reach(&self, notification: &Notification<'a>) -> Reach<'a> {
        let changed = &self.history.commits[self.at].changes.deliveries;
        let versions = |id| {
            let (before, after) = (self.before.get(id).copied(), changed.get(id));
            Some([before.or(after)?, after.or(before)?])
        };
        let is_digested = |made: &&Decision| made.outcome == Outcome::Digested;
        Reach {
            channels: notification.channels.clone(),
            deliveries: notification.deliveries.iter().filter_map(versions).collect(),
            is_digested: is_digested(&notification.decisions[0]),
            is_vague: notification.was_retried || notification.decisions.iter().any(is_digested),
        }
    }

    fn retry(&mut self, delivery: &Delivery, findings: &mut Findings) {
        let Some(index) = self.notifications.iter().position(|found| found.deliveries.contains(&delivery.id))
        else {
            return;
        };
        let is_forced = matches!(
            self.history.order(delivery.id, self.at),
            Some(DeliveryAction::Retry(Retry { force: true, .. }))
        );
        if !is_forced && let Some(successor) = self.successor(index) {
            findings.report(Harm::Doubled, "a retry sent what was superseded", (delivery, successor));
        }
        let (at, now, [could_arrive, _]) = (self.at, self.now(), self.can_arrive(&self.notifications[index]));
        let own = &mut self.notifications[index];
        let closes_at = now + own.length;
        own.held_at_most_until = own.held_at_most_until.max(closes_at);
        own.was_retried = true;
        own.was_forced |= is_forced;
        own.held = match own.held {
            _ if own.was_forced => None,
            _ if !could_arrive => Some((at, closes_at)),
            held => held.map(|(from, until)| (from, until.min(closes_at))),
        };
    }

    /// A notification that forbids retrying this one: it holds the window, or came later within the history.
    fn successor(&self, index: usize) -> Option<&Notification<'a>> {
        let own = &self.notifications[index];
        let remembered_until = self.history.commits[own.sent_in].now + self.settings.retention.history;
        // A forced retry may have taken the window back from all that came between.
        let is_remembered = !own.was_forced && self.history.peak(own.sent_in, self.at) < remembered_until;
        let mut others = self.under(&own.key).filter(|other| other.decisions[0].id != own.decisions[0].id);
        others.find(|other| self.must_block(other) || (is_remembered && other.sent_in > own.sent_in))
    }
}
