//! What the store says of each delivery is true to what its receiver saw, and no more copies arrive than
//! `on_unknown` allows.

use std::collections::BTreeMap;

use semel_core::decide::{Action, Retry};
use semel_core::delivery::DeliveryState::{Cancelled, Dead, Delivered, Expired, Queued, Sending, Unknown};
use semel_core::delivery::{Delivery, Verdict};
use semel_core::id::DeliveryId;
use semel_core::rules::OnUnknown;

use super::{Findings, Harm, is_retry, is_written_off};
use crate::simulation::config::{ChannelPolicy, Settings};
use crate::simulation::history::{History, Transmission};
use crate::simulation::marks::Mark;

/// One delivery's life.
struct Course<'a> {
    history: &'a History,
    policy: ChannelPolicy,
    /// Each as one commit left it, with the position of that commit.
    versions: Vec<(usize, &'a Delivery)>,
    sends: Vec<&'a Transmission>,
}

pub fn check(settings: &Settings, history: &History, findings: &mut Findings) {
    let mut courses: BTreeMap<DeliveryId, Course> = BTreeMap::new();
    for (at, commit) in history.commits.iter().enumerate() {
        for delivery in commit.changes.deliveries.values() {
            let policy = settings.channels[delivery.channel.as_str()];
            let unseen = Course { history, policy, versions: Vec::new(), sends: Vec::new() };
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
        let is_refresh =
            |at| matches!(self.history.order(first.id, at), Some(Action::Retry(Retry { refresh: true, .. })));
        let refreshed_in = self.retries().find(|&at| is_refresh(at)).unwrap_or(usize::MAX);
        for (earlier, send) in self.sends.iter().enumerate() {
            let recorded = self.versions.iter().filter(|(at, _)| *at < send.commits_before);
            if recorded.map(|(_, version)| version.attempts as usize).max() <= Some(earlier) {
                findings.report(Harm::Doubled, "an attempt was made that was not recorded first", send);
            }
            let is_as_first = send.envelope == self.sends[0].envelope
                && send.envelope.address == first.address.as_deref().unwrap_or_default();
            let is_its_own = send.channel == first.channel.as_str()
                && send.envelope.content.starts_with(&first.event.to_string());
            if !is_its_own || (!is_as_first && send.commits_before <= refreshed_in) {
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

    fn check_step(&self, at: usize, before: &Delivery, after: &Delivery, findings: &mut Findings) {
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
                Some(Action::Retry(Retry { force: true, .. })) => findings.marks.note(Mark::RetryForced),
                Some(Action::Retry(_)) => findings.marks.note(Mark::Retried),
                _ => findings.report(Harm::Doubled, "a delivery began anew without an order", after),
            }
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
            Dead => (is_spent && !after.may_have_arrived, Mark::Dead),
            Unknown => (after.may_have_arrived, Mark::Unknown),
            Expired => (has_expired && !after.may_have_arrived, Mark::Expired),
            Cancelled => (order == Some(Action::Cancel), Mark::Cancelled),
        };
        findings.marks.note(mark);
        if !has_cause {
            findings.report(Harm::Lost, "a delivery ended without cause", (before, after));
        }
    }
}
