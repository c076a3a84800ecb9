//! What the store says of each delivery is true to what its receiver saw, and no more copies arrive than
//! `on_unknown` allows.

use std::collections::BTreeMap;

use semel_core::delivery::{DeliveryAction, Retry};
use semel_core::model::DeliveryState::{Cancelled, Dead, Delivered, Expired, Queued, Sending, Unknown};
use semel_core::model::{Decision, Delivery, Outcome, Verdict};
use semel_core::rules::OnUnknown;
use semel_core::value::DeliveryId;

use super::people::{People, address, addressee, decided_on, mutes, way_of};
use super::{Findings, Harm, is_retry, is_written_off, window};
use crate::simulation::config::{ChannelPolicy, Settings};
use crate::simulation::history::{History, Transmission};
use crate::simulation::marks::Mark;

/// One delivery's life.
struct Course<'a> {
    history: &'a History,
    people: &'a People<'a>,
    policy: ChannelPolicy,
    /// Each as one commit left it, with the position of that commit.
    versions: Vec<(usize, &'a Delivery)>,
    sends: Vec<&'a Transmission>,
}

pub fn check(settings: &Settings, history: &History, people: &People, findings: &mut Findings) {
    let mut courses: BTreeMap<DeliveryId, Course> = BTreeMap::new();
    for (at, commit) in history.commits.iter().enumerate() {
        for delivery in commit.changes.deliveries.values() {
            let policy = settings.channels[delivery.channel.as_str()];
            let unseen = Course { history, people, policy, versions: Vec::new(), sends: Vec::new() };
            courses.entry(delivery.id).or_insert(unseen).versions.push((at, delivery));
        }
    }
    for send in &history.sends {
        match courses.get_mut(&send.delivery) {
            Some(course) => course.sends.push(send),
            None => findings.report(Harm::Unexpected, "something was sent that nobody queued", send),
        }
    }
    for course in courses.values() {
        course.check_sends(findings);
        course.check_copies(findings);
        for (&(_, before), &(at, after)) in course.steps() {
            course.check_step(at, before, after, findings);
        }
    }
}

type Version<'a> = (usize, &'a Delivery);

impl<'a> Course<'a> {
    fn steps(&self) -> impl Iterator<Item = (&Version<'a>, &Version<'a>)> {
        self.versions.iter().zip(&self.versions[1..])
    }

    fn retries(&self) -> impl Iterator<Item = usize> {
        self.steps().filter(|((_, before), (_, after))| is_retry(before, after)).map(|(_, (at, _))| *at)
    }

    fn sends_before(&self, at: usize) -> impl Iterator<Item = &&'a Transmission> {
        self.sends.iter().filter(move |send| send.commits_before <= at)
    }

    fn check_sends(&self, findings: &mut Findings) {
        let (_, first) = self.versions[0];
        let is_remade = |&(&(_, before), &(at, after)): &(&Version, &Version)| {
            let is_refresh = matches!(
                self.history.order(first.id, at),
                Some(DeliveryAction::Retry(Retry { refresh: true, .. }))
            );
            is_refresh || (&before.channel, &before.address) != (&after.channel, &after.address)
        };
        let remade_in: Vec<_> = self.steps().filter(is_remade).map(|(_, &(at, _))| at).collect();
        let mut envelopes = Vec::new();
        for (earlier, send) in self.sends.iter().enumerate() {
            let recorded = self.versions.iter().filter(|(at, _)| *at < send.commits_before);
            if recorded.clone().map(|(_, version)| version.attempts as usize).max() <= Some(earlier) {
                findings.report(Harm::Doubled, "an attempt was made that was not recorded first", send);
            }
            if !envelopes.contains(&&send.envelope) {
                envelopes.push(&send.envelope);
            }
            let remakes = remade_in.iter().filter(|&&at| at < send.commits_before).count();
            let goes_there = |&(_, version): &Version| {
                let (channel, address) = (version.channel.as_str(), version.address.as_deref());
                version.state == Sending
                    && (channel, address.unwrap_or_default()) == (send.channel, &send.envelope.address)
            };
            let is_its_own = recorded.clone().any(goes_there)
                && send.envelope.content.starts_with(&first.event.to_string());
            if !is_its_own || envelopes.len() > 1 + remakes {
                findings.report(
                    Harm::Unexpected,
                    "an attempt sent another message",
                    (send, self.sends[0], first),
                );
            }
        }
    }

    fn check_copies(&self, findings: &mut Findings) {
        let copies = self.sends.iter().filter(|send| send.has_arrived).count();
        let each_round = match self.policy.on_unknown {
            OnUnknown::Hold => 1,
            OnUnknown::RetryOnce => self.policy.attempts_max.min(2),
            OnUnknown::Retry => self.policy.attempts_max,
        };
        let (_, last) = self.versions[self.versions.len() - 1];
        findings.marks.note_if(copies > 1, Mark::SecondCopy);
        if copies > each_round * (1 + self.retries().count()) {
            findings.report(Harm::Doubled, "more copies arrived than on_unknown allows", (copies, last));
        }
        if copies > 0 && is_written_off(last) {
            findings.report(Harm::Unexpected, "something arrived that is said not to have", last);
        }
    }

    /// Whether this step records the error of a send that was made before its attempt began.
    fn takes_stale_error(&self, before: &Delivery, after: &Delivery) -> bool {
        let began = self.versions.iter().find(|(_, version)| version.attempts == after.attempts);
        let is_recorded = |send: &&Transmission| match &send.verdict {
            Verdict::Delivered => false,
            Verdict::Failed { error, .. }
            | Verdict::SlowDown { error, .. }
            | Verdict::Bounced { error }
            | Verdict::Refused { error }
            | Verdict::Unanswered { error } => after.last_error.as_ref() == Some(error),
        };
        before.last_error != after.last_error
            && began.is_some_and(|&(at, _)| self.sends_before(at).any(is_recorded))
    }

    /// Only a retry by hand sends it elsewhere, and then to its recipient's present address.
    fn check_way(&self, at: usize, before: &Delivery, after: &'a Delivery, findings: &mut Findings) {
        let asked = match self.history.order(after.id, at) {
            Some(DeliveryAction::Retry(retry)) => {
                Some(retry.to_channel.map_or_else(|| way_of(before).0.to_owned(), |name| name.to_string()))
            }
            _ => None,
        };
        let (channel, own) = way_of(after);
        let is_present =
            self.people.during(addressee(after), at).iter().any(|&record| address(record, channel) == own);
        if asked.as_deref() != Some(channel) || !is_present {
            findings.report(
                Harm::Unexpected,
                "a delivery was sent another way than was asked",
                (before, after),
            );
        }
        findings.marks.note_if(before.address != after.address, Mark::RetryReaddressed);
        findings.marks.note_if(way_of(before).0 != channel, Mark::StrandedMoved);
    }

    fn may_be_muted(&self, at: usize, delivery: &'a Delivery) -> bool {
        let (kind, records) = (self.history.kind_of(delivery), self.people.during(addressee(delivery), at));
        !self.history.config_at(at).types[kind].is_critical
            && records.iter().any(|&record| mutes(record, kind, way_of(delivery).0))
    }

    fn may_have_lost_address(&self, at: usize, delivery: &'a Delivery) -> bool {
        let (channel, own) = way_of(delivery);
        self.people.during(addressee(delivery), at).iter().any(|&record| address(record, channel) != own)
    }

    /// Whether it waits for a channel that is gone, while a later notification under its key takes its place.
    fn is_replaced(&self, at: usize, delivery: &Delivery) -> bool {
        let is_told = |made: &Decision| {
            decided_on(made) == addressee(delivery)
                && matches!(made.outcome, Outcome::Sent | Outcome::Digested)
        };
        let key = |id| {
            self.history
                .decided()
                .find(|(_, made, _)| made.id == id)
                .and_then(|(_, made, post)| window::key(post, made))
        };
        let mut told = self
            .history
            .decided()
            .filter(|&(from, made, _)| from <= at && delivery.decision < made.id && is_told(made));
        // A move that finds it superseded ends it too.
        let is_moved = matches!(
            self.history.order(delivery.id, at),
            Some(DeliveryAction::Retry(Retry { to_channel: Some(_), .. }))
        );
        let is_stranded = !self.history.config_at(at).has(&delivery.channel);
        key(delivery.decision).is_some_and(|own| {
            told.any(|(from, made, post)| {
                (is_moved || (is_stranded && from == at)) && window::key(post, made).as_ref() == Some(&own)
            })
        })
    }

    fn check_step(&self, at: usize, before: &Delivery, after: &'a Delivery, findings: &mut Findings) {
        let order = self.history.order(after.id, at);
        let has_arrived = self.sends_before(at).any(|send| send.has_arrived);
        if after.attempts < before.attempts || self.takes_stale_error(before, after) {
            findings.report(Harm::Doubled, "a late result overwrote a later attempt", (before, after));
        } else if before.state == Delivered {
            findings.report(Harm::Doubled, "a delivered message was taken up again", (before, after));
        } else if has_arrived && after.state != Sending && after.state != Delivered && !after.may_have_arrived
        {
            findings.report(Harm::Unexpected, "something arrived that is said not to have", after);
        }
        if is_retry(before, after) {
            match order {
                Some(DeliveryAction::Retry(Retry { force: true, .. })) => {
                    findings.marks.note(Mark::RetryForced)
                }
                Some(DeliveryAction::Retry(_)) => findings.marks.note(Mark::Retried),
                _ => findings.report(Harm::Doubled, "a delivery began anew without an order", after),
            }
        }
        if is_retry(before, after) || way_of(before) != way_of(after) {
            self.check_way(at, before, after, findings);
        }

        let now = self.history.commits[at].now;
        let has_expired = after.expires_at.is_some_and(|deadline| deadline <= now);
        let is_spent = after.round_attempts as usize >= self.policy.attempts_max
            || self.sends_before(at).any(|send| matches!(send.verdict, Verdict::Refused { .. }));
        let has_lapsed = before.state == Sending && before.due_at <= Some(now) && after.may_have_arrived;
        findings.marks.note_if(has_lapsed && matches!(after.state, Queued | Unknown), Mark::LeaseLapsed);
        let (has_cause, mark) = match after.state {
            Queued => return,
            Sending if after.attempts == before.attempts => (true, Mark::LeaseRenewed),
            Sending if has_expired => {
                return findings.report(Harm::Unexpected, "an attempt began too late", after);
            }
            Sending => return,
            Delivered if before.state == Sending => (has_arrived, Mark::Delivered),
            Delivered => (has_arrived, Mark::LateSuccess),
            Dead if before.state == Queued && self.may_have_lost_address(at, after) => {
                (!after.may_have_arrived, Mark::DeadOfNewAddress)
            }
            Dead => (is_spent && !after.may_have_arrived, Mark::Dead),
            Unknown => (after.may_have_arrived, Mark::Unknown),
            Expired => (has_expired && !after.may_have_arrived, Mark::Expired),
            Cancelled if order == Some(DeliveryAction::Cancel) => (true, Mark::Cancelled),
            Cancelled if self.may_be_muted(at, after) => (!after.may_have_arrived, Mark::CancelledByMute),
            Cancelled => (!after.may_have_arrived && self.is_replaced(at, after), Mark::StrandedReplaced),
        };
        findings.marks.note(mark);
        if !has_cause {
            findings.report(Harm::Lost, "a delivery ended without cause", (before, after));
        }
    }
}
