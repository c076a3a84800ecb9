//! A claim has one holder at a time, fences grow, and a superseded holder changes nothing.
//!
//! It goes by what callers were told. A request without an answer may have taken effect in any commit that
//! was made while it was under way.

use std::collections::BTreeMap;

use semel_core::claim::{ClaimError, ClaimLease, ClaimTerms, Ending, OnExpiry};
use semel_core::value::Time;

use super::{Findings, Harm};
use crate::simulation::history::History;
use crate::simulation::marks::Mark;
use crate::simulation::traffic::{Asked, ClaimCall, Told};

/// A worker who was told that the claim is theirs.
#[derive(Debug)]
struct Tenure<'a> {
    grant: &'a ClaimCall,
    terms: ClaimTerms,
    lease: ClaimLease,
    /// From the grant on.
    calls: Vec<&'a ClaimCall>,
}

pub fn check(history: &History, findings: &mut Findings) {
    let mut by_work: BTreeMap<_, Vec<_>> = BTreeMap::new();
    history.claim_calls.iter().for_each(|call| by_work.entry(call.work).or_default().push(call));
    for calls in by_work.into_values() {
        let mut tenures: Vec<_> = calls.iter().filter_map(|grant| Tenure::of(grant, &calls)).collect();
        tenures.sort_by_key(|tenure| tenure.lease.fence);
        for pair in tenures.windows(2) {
            check_succession(history, &calls, (&pair[0], &pair[1]), findings);
        }
        calls.iter().for_each(|call| check_answer(&calls, &tenures, call, findings));
    }
}

impl<'a> Tenure<'a> {
    fn of(grant: &'a ClaimCall, calls: &[&'a ClaimCall]) -> Option<Self> {
        let (&Asked::Claim(terms), &Some(Ok(Told::Holds(lease)))) = (&grant.asked, &grant.told) else {
            return None;
        };
        let calls = calls.iter().copied().filter(|call| call.worker == grant.worker).collect();
        Some(Self { grant, terms, lease, calls })
    }

    /// The earliest time from which this request, if it was the last to take effect, leaves the claim free.
    fn frees_at(&self, history: &History, call: &ClaimCall) -> Option<Time> {
        let earliest = || history.commits[call.commits.clone()].iter().map(|commit| commit.now).min();
        match (&call.asked, &call.told) {
            (_, Some(Err(_))) => None,
            (Asked::End(Ending::Released), _) => earliest().map(|_| Time::EPOCH),
            (Asked::End(Ending::Done { .. }), _) => Some(earliest()? + self.terms.window),
            _ if self.terms.on_expiry == OnExpiry::Hold => None,
            (_, Some(Ok(Told::Holds(lease)))) => Some(lease.ends_at),
            _ => Some(earliest()? + self.terms.lease),
        }
    }
}

fn check_succession(
    history: &History,
    calls: &[&ClaimCall],
    (earlier, later): (&Tenure, &Tenure),
    findings: &mut Findings,
) {
    if earlier.lease.fence == later.lease.fence || later.grant.commits.end <= earlier.grant.commits.start {
        return findings.report(Harm::Doubled, "a fence did not grow", (earlier, later));
    }
    let has_ended = earlier.calls.iter().any(|call| call.told == Some(Ok(Told::Ended)));
    let last_lease = earlier.calls.iter().rposition(|call| matches!(call.told, Some(Ok(Told::Holds(_)))));
    let own = earlier.calls[last_lease.unwrap_or(0)..].iter();
    let own = own.filter(|call| !has_ended || matches!(call.asked, Asked::End(_)));
    let is_between = |call: &ClaimCall| {
        earlier.grant.commits.start < call.commits.end && call.commits.start < later.grant.commits.end
    };
    let settlements = calls.iter().filter(|call| !has_ended && call.worker.is_none() && is_between(call));
    let free_at = own.chain(settlements).filter_map(|call| earlier.frees_at(history, call)).min();

    // A worker who never heard of their grant may have come between, when the clock stood higher.
    let is_unheard = |call: &&ClaimCall| matches!(call.asked, Asked::Claim(_)) && call.told.is_none();
    let unheard = calls.iter().copied().filter(is_unheard).filter(|call| is_between(call));
    let times = unheard.flat_map(|call| &history.commits[call.commits.clone()]).map(|commit| commit.now);
    let taken_at = times.fold(later.lease.ends_at - later.terms.lease, Time::max);
    if free_at.is_none_or(|free_at| taken_at < free_at) {
        findings.report(Harm::Doubled, "a claim was granted while it was held or done", (earlier, later));
    }
    findings.marks.note(if has_ended { Mark::ClaimGrantedAfterEnd } else { Mark::ClaimTakenOver });
}

fn check_answer(calls: &[&ClaimCall], tenures: &[Tenure], call: &ClaimCall, findings: &mut Findings) {
    // Grants that were committed before this request was made.
    let latest = tenures.iter().rfind(|tenure| tenure.grant.commits.end <= call.commits.start);
    let is_outdated = |worker| {
        let own = tenures.iter().find(|tenure| tenure.grant.worker == worker);
        own.zip(latest).is_some_and(|(own, latest)| own.lease.fence < latest.lease.fence)
    };
    let mut earlier = calls.iter().filter(|other| other.commits.start < call.commits.end);
    let took_effect = |other: &ClaimCall| matches!(other.told, None | Some(Ok(Told::Holds(_) | Told::Ended)));
    let Some(told) = &call.told else { return };
    let (mark, is_justified) = match told {
        Ok(Told::Holds(_) | Told::Ended) if is_outdated(call.worker) => {
            return findings.report(Harm::Doubled, "a superseded holder was obeyed", call);
        }
        Ok(Told::Ended) if call.worker.is_none() => (Mark::ClaimSettled, true),
        Ok(Told::Holds(_) | Told::Ended) => return,
        Ok(Told::Done(result)) => {
            let gave_it = |other: &&ClaimCall| {
                matches!(&other.asked, Asked::End(Ending::Done { result: given }) if given == result)
                    && took_effect(other)
                    && !is_outdated(other.worker)
            };
            (Mark::ClaimDone, earlier.any(gave_it))
        }
        Ok(state @ (Told::InProgress | Told::Unknown)) => {
            let is_unknown = *state == Told::Unknown;
            let may_hold = |other: &&ClaimCall| {
                matches!(other.asked, Asked::Claim(terms) if !is_unknown || terms.on_expiry == OnExpiry::Hold)
                    && took_effect(other)
                    && !is_outdated(other.worker)
            };
            (if is_unknown { Mark::ClaimUnknown } else { Mark::ClaimInProgress }, earlier.any(may_hold))
        }
        Err(ClaimError::Superseded) => {
            let granted = tenures.iter().find(|own| own.grant.worker == call.worker).map(|own| own.grant);
            let came_after = |other: &&ClaimCall| {
                let is_later = granted.is_some_and(|granted| granted.commits.start < other.commits.end);
                other.worker != call.worker && took_effect(other) && is_later
            };
            (Mark::ClaimFenced, earlier.any(came_after))
        }
        // The claim has moved on since the operator read the list.
        Err(ClaimError::StillRunning { .. } | ClaimError::NotUnknown(_)) if call.worker.is_none() => return,
        Err(_) => return findings.report(Harm::Lost, "a claim's holder was refused", call),
    };
    findings.marks.note(mark);
    if !is_justified {
        findings.report(Harm::Unexpected, "an answer about a claim has no cause", call);
    }
}
