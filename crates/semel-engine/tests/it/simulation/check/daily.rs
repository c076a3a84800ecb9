//! A daily digest is due when its hour next comes in its recipient's zone, and goes no earlier unless it is full.

use semel_core::value::Time;

use super::people::{People, decided_on};
use super::{Findings, Harm};
use crate::simulation::config::{Daily, PERSONAL_ZONE, Zone};
use crate::simulation::history::{History, Summary};
use crate::simulation::marks::Mark;

const MINUTE_MS: i64 = 60_000;
const DAY_MS: i64 = 24 * 60 * MINUTE_MS;

pub fn check(history: &History, people: &People, summaries: &[Summary], findings: &mut Findings) {
    for summary in summaries.iter().filter(|summary| !summary.is_full()) {
        check_summary(history, people, summary, findings);
    }
}

fn check_summary(history: &History, people: &People, summary: &Summary, findings: &mut Findings) {
    let Some(&(first, post)) = summary.collected.first() else { return };
    let Some(daily) = post.rule.daily() else { return };
    let Some((at, due_at)) = history.first_due(first) else {
        return findings.report(Harm::Lost, "a digest had no task", first);
    };
    // After a leading event, an erasure or a step back of the clock, it may take over the time of an earlier window.
    let (before, now) = (&history.commits[..at], history.commits[at].now);
    let rules = history.rules_of(post.sample.content.kind);
    if rules.iter().filter_map(|rule| rule.digest.as_ref()).any(|digest| digest.is_leading)
        || people.is_erased_between(decided_on(first), 0, at)
        || before.iter().any(|commit| now < commit.now)
    {
        return;
    }

    let has_zone =
        people.during(decided_on(first), at).map(|record| record.is_some_and(|it| it.timezone.is_some()));
    let is_due = |&is_own: &bool| due_at == next(daily, if is_own { PERSONAL_ZONE } else { daily.zone }, now);
    match has_zone.into_iter().find(is_due) {
        Some(true) => findings.marks.note(Mark::DailyInOwnZone),
        Some(false) => findings.marks.note(Mark::DailyInTypesZone),
        None => findings.report(Harm::Unexpected, "a daily digest is due at another time", (first, due_at)),
    }
    if history.commits[summary.at].now < due_at {
        findings.report(Harm::Unexpected, "a daily digest went early", (summary.stored, due_at));
    }
}

fn next(daily: Daily, zone: Zone, now: Time) -> Time {
    let in_utc = (daily.hour * 60 + daily.minute - zone.minutes_ahead) * MINUTE_MS;
    Time(now.0 + DAY_MS - (now.0 - in_utc).rem_euclid(DAY_MS))
}
