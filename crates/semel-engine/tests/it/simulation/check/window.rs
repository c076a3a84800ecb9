//! Within its window a key admits one notification that can arrive, and every duplicate has such a winner.
//!
//! The order of the commands within a commit is not known, and a clock that steps back leaves open whether a
//! window has closed. So the model tells a window that must be shut from one that may be.

use std::collections::BTreeMap;
use std::time::Duration;

use semel_core::decide::{Action, Retry};
use semel_core::decision::{Decision, Outcome};
use semel_core::delivery::Delivery;
use semel_core::id::{DecisionId, DeliveryId, EventId};
use semel_core::time::Time;

use super::{Findings, Harm, is_retry, is_written_off};
use crate::simulation::config::{KeyBy, Settings};
use crate::simulation::history::{History, Post};
use crate::simulation::marks::Mark;
use crate::simulation::traffic::Content;

#[derive(Debug)]
struct Notification {
    key: String,
    event: EventId,
    decision: DecisionId,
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
    notifications: Vec<Notification>,
    /// The commit being judged, and the deliveries as they stood before it.
    at: usize,
    before: BTreeMap<DeliveryId, &'a Delivery>,
}

pub fn check(settings: &Settings, history: &History, findings: &mut Findings) {
    let mut model = Model { settings, history, notifications: Vec::new(), at: 0, before: BTreeMap::new() };
    for (at, commit) in history.commits.iter().enumerate() {
        model.at = at;
        for after in commit.changes.deliveries.values() {
            if model.before.get(&after.id).is_some_and(|before| is_retry(before, after)) {
                model.retry(after, findings);
            }
        }
        for decision in &commit.changes.decisions {
            let stored = commit.changes.events.iter().find(|stored| stored.id == decision.event);
            match (stored.and_then(|stored| history.post_of(stored)), decision.outcome) {
                (Some(post), Outcome::Sent | Outcome::Digested) => model.send(post, decision, findings),
                (Some(post), Outcome::Deduped) => model.drop_duplicate(post, decision, findings),
                _ => {}
            }
        }
        model.before.extend(commit.changes.deliveries.iter().map(|(&id, delivery)| (id, delivery)));
    }
}

pub fn key(post: &Post, decision: &Decision) -> Option<String> {
    let window = post.rule().window.as_ref()?;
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
    post.rule().is_on_change().then_some(post.sample.content.amount)
}

impl Model<'_> {
    fn now(&self) -> Time {
        self.history.commits[self.at].now
    }

    fn under<'m>(&'m self, key: &'m str) -> impl Iterator<Item = &'m Notification> {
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

    fn send(&mut self, post: &Post, decision: &Decision, findings: &mut Findings) {
        let (Some(key), Some(window)) = (key(post, decision), &post.rule().window) else { return };
        let state = state(post);
        // A retry may take a window again without knowing which state it sends.
        let is_repeat =
            |earlier: &Notification| state.is_none() || (earlier.state == state && !earlier.was_retried);
        if let Some(holder) = self.under(&key).find(|earlier| self.must_block(earlier) && is_repeat(earlier))
        {
            findings.report(Harm::Doubled, "one window admitted two notifications", (holder, decision));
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
        let deliveries = changes.deliveries.values().filter(|delivery| delivery.decision == decision.id);
        self.notifications.push(Notification {
            key,
            event: decision.event,
            decision: decision.id,
            kind: post.sample.content.kind,
            sent_in: self.at,
            length: window.length,
            state,
            has_arrived: decision.outcome == Outcome::Digested
                || items.any(|item| Some(&item.person.id) == decision.recipient.as_ref()),
            deliveries: deliveries.map(|delivery| delivery.id).collect(),
            held: Some((self.at, closes_at)),
            held_at_most_until: closes_at,
            was_retried: false,
            was_forced: false,
        });
    }

    fn drop_duplicate(&self, post: &Post, decision: &Decision, findings: &mut Findings) {
        let key = key(post, decision).unwrap_or_default();
        let named = self.under(&key).find(|earlier| Some(earlier.event) == decision.duplicate_of);
        let is_same_state = |winner: &Notification| state(post).is_none() || winner.state == state(post);
        match named.filter(|winner| self.may_block(winner) && is_same_state(winner)) {
            Some(winner) if winner.kind == post.sample.content.kind => findings.marks.note(Mark::Deduped),
            Some(_) => findings.marks.note(Mark::DedupedAcrossTypes),
            None => {
                findings.report(Harm::Lost, "a duplicate has no winner that can arrive", (decision, named))
            }
        }
    }

    fn retry(&mut self, delivery: &Delivery, findings: &mut Findings) {
        let Some(index) = self.notifications.iter().position(|found| found.decision == delivery.decision)
        else {
            return;
        };
        let is_forced = matches!(
            self.history.order(delivery.id, self.at),
            Some(Action::Retry(Retry { force: true, .. }))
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
    fn successor(&self, index: usize) -> Option<&Notification> {
        let own = &self.notifications[index];
        let remembered_until = self.history.commits[own.sent_in].now + self.settings.retention.history;
        // A forced retry may have taken the window back from all that came between.
        let is_remembered = !own.was_forced && self.history.peak(own.sent_in, self.at) < remembered_until;
        let mut others = self.under(&own.key).filter(|other| other.decision != own.decision);
        others.find(|other| self.must_block(other) || (is_remembered && other.sent_in > own.sent_in))
    }
}
