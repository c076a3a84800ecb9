//! A delivery falls back at once when it is known not to have arrived, never when it may have, and only one way. So
//! nothing arrives by both a channel and its backup.

use std::collections::BTreeMap;

use semel_core::model::{Delivery, DeliveryState, Verdict};
use semel_core::value::DeliveryId;

use super::people::{addressee, way_of};
use super::{Findings, Harm};
use crate::simulation::config::{BACKUPS, primary_of};
use crate::simulation::history::{History, Transmission};
use crate::simulation::marks::Mark;

pub fn check(history: &History, findings: &mut Findings) {
    let mut sends: BTreeMap<DeliveryId, Vec<&Transmission>> = BTreeMap::new();
    history.sends.iter().for_each(|send| sends.entry(send.delivery).or_default().push(send));
    let mut latest: BTreeMap<DeliveryId, &Delivery> = BTreeMap::new();
    for (at, commit) in history.commits.iter().enumerate() {
        for after in commit.changes.deliveries.values() {
            let Some(before) = latest.insert(after.id, after) else { continue };
            let sends = sends.get(&after.id).map_or(&[][..], Vec::as_slice);
            let step = Step { history, at, before, after, sends };
            if before.channel == after.channel {
                step.check_stay(&latest, findings);
            } else if way_of(before).0 == way_of(after).0 && has_backup(way_of(before).0) {
                step.check_move(findings);
            }
        }
    }
    for own in sends.values() {
        let arrives_by = |is_backup| {
            own.iter().any(|send| send.has_arrived && is_backup == (primary_of(send.channel) != send.channel))
        };
        findings.marks.note_if(arrives_by(true), Mark::ArrivedByFallback);
        if arrives_by(true) && arrives_by(false) {
            findings.report(Harm::Doubled, "a message arrived by a channel and by its fallback", own);
        }
    }
}

fn has_backup(channel: &str) -> bool {
    BACKUPS.iter().any(|[primary, _]| *primary == channel)
}

/// What one commit did to one delivery.
struct Step<'a> {
    history: &'a History,
    at: usize,
    before: &'a Delivery,
    after: &'a Delivery,
    sends: &'a [&'a Transmission],
}

impl Step<'_> {
    fn check_move(&self, findings: &mut Findings) {
        let Self { history, at, before, after, sends } = *self;
        findings.marks.note(if after.is_sensitive { Mark::SensitiveFellBack } else { Mark::FellBack });
        let may_have_arrived = |send: &&Transmission| {
            send.channel == before.channel.as_str()
                && (send.has_arrived || matches!(send.verdict, Verdict::Unanswered { .. }))
        };
        if sends.iter().any(may_have_arrived) {
            findings.report(Harm::Doubled, "a delivery that may have arrived fell back", (after, sends));
        }
        let is_called_for = before.state == DeliveryState::Sending && history.config_at(at).has_fallbacks;
        if !is_called_for
            || !has_backup(before.channel.as_str())
            || after.fallback_from.as_ref() != Some(&before.channel)
        {
            findings.report(Harm::Unexpected, "a delivery fell back without cause", (before, after));
        }
    }

    fn check_stay(&self, latest: &BTreeMap<DeliveryId, &Delivery>, findings: &mut Findings) {
        let Self { history, at, before, after, sends } = *self;
        let is_recorded = |send: &&Transmission| matches!(&send.verdict, Verdict::Failed { error, .. } if after.last_error.as_ref() == Some(error));
        let has_failed = before.last_error != after.last_error && sends.iter().any(is_recorded);
        if !has_failed || !history.config_at(at).has_fallbacks || !has_backup(after.channel.as_str()) {
            return;
        }
        // A retry by hand may have brought two deliveries to one address, and only one of them goes on.
        let is_retried = |other: &&Delivery| {
            other.recipient.is_some()
                && addressee(other) == addressee(after)
                && history.was_retried(other.id, at)
        };
        // Its data is gone if its first attempt came under an edition without fallbacks.
        let may_lack_data = after.is_sensitive && history.editions.values().any(|it| !it.has_fallbacks);
        if after.may_have_arrived {
            findings.marks.note(Mark::StayedInDoubt);
        } else if !may_lack_data && !latest.values().any(is_retried) {
            findings.report(Harm::Lost, "a delivery that failed did not fall back", after);
        }
    }
}
