//! Holds a run's history against the promise. Each module has a plain model of its own, and none calls the
//! core's code for keys or decisions.

mod audience;
mod claims;
mod consent;
mod daily;
mod digests;
mod fallback;
mod ledger;
mod outbox;
mod people;
mod producers;
mod recipients;
mod repeats;
mod sensitive;
mod starvation;
mod states;
mod stored;
mod throttles;
mod turns;
mod window;

use std::fmt;

use semel_core::model::{Delivery, DeliveryState};
use semel_store::Store;

use self::people::People;
use super::config::Settings;
use super::history::History;
use super::marks::Marks;
use super::stage::Stage;

pub async fn all(stage: &Stage, history: &History, store: &dyn Store) -> Findings {
    let mut findings = of_history(&stage.settings, history);
    stored::check(stage, history, store, &mut findings).await;
    findings
}

/// The checks that need no store.
pub fn of_history(settings: &Settings, history: &History) -> Findings {
    let mut findings = Findings::default();
    let (summaries, people) = (history.summaries(), People::of(history));
    ledger::check(settings, history, &mut findings);
    producers::check(settings, history, &mut findings);
    claims::check(history, &mut findings);
    recipients::check(history, &mut findings);
    audience::check(history, &people, &summaries, &mut findings);
    window::check(settings, history, &people, &mut findings);
    digests::check(history, &people, &summaries, &mut findings);
    daily::check(history, &people, &summaries, &mut findings);
    sensitive::check(history, &summaries, &mut findings);
    throttles::check(settings, history, &people, &summaries, &mut findings);
    turns::check(settings, history, &people, &mut findings);
    starvation::check(settings, history, &mut findings);
    outbox::check(settings, history, &people, &mut findings);
    fallback::check(history, &mut findings);
    consent::check(history, &people, &summaries, &mut findings);
    states::check(history, &people, &mut findings);
    findings
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Harm {
    /// Something that was owed is missing.
    Lost,
    /// Something happened more often than is allowed.
    Doubled,
    /// Something happened without a cause, or was reported untruly.
    Unexpected,
}

pub struct Violation {
    pub harm: Harm,
    pub what: &'static str,
    evidence: String,
}

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}: {}: {}", self.harm, self.what, self.evidence)
    }
}

#[derive(Default)]
pub struct Findings {
    pub violations: Vec<Violation>,
    pub marks: Marks,
}

impl Findings {
    pub fn report(&mut self, harm: Harm, what: &'static str, evidence: impl fmt::Debug) {
        self.violations.push(Violation { harm, what, evidence: format!("{evidence:?}") });
    }

    pub fn count(&self, harm: Harm) -> usize {
        self.violations.iter().filter(|violation| violation.harm == harm).count()
    }

    pub fn add(&mut self, other: Self) {
        self.violations.extend(other.violations);
        self.marks.add(other.marks);
    }

    /// Both lists must hold the same items, each as often.
    pub fn compare<T: PartialEq + fmt::Debug>(
        &mut self,
        what: &'static str,
        (owed, found): (&[T], &[T]),
        context: impl fmt::Debug,
    ) {
        let count = |list: &[T], item: &T| list.iter().filter(|other| *other == item).count();
        let Some(item) = owed.iter().chain(found).find(|item| count(owed, item) != count(found, item)) else {
            return;
        };
        let harm = match count(owed, item) {
            0 => Harm::Unexpected,
            times if times < count(found, item) => Harm::Doubled,
            _ => Harm::Lost,
        };
        self.report(harm, what, (item, context));
    }
}

/// Whether the store says that it has not arrived and will not.
fn is_written_off(delivery: &Delivery) -> bool {
    use DeliveryState::{Cancelled, Dead, Expired};
    matches!(delivery.state, Dead | Expired | Cancelled) && !delivery.may_have_arrived
}

/// Whether a commit began the delivery's schedule anew. A late success may share that commit.
fn is_retry(before: &Delivery, after: &Delivery) -> bool {
    let is_anew = after.state == DeliveryState::Queued || before.round_attempts > 0;
    has_ended(before) && after.round_attempts == 0 && is_anew
}

fn has_ended(delivery: &Delivery) -> bool {
    !matches!(delivery.state, DeliveryState::Queued | DeliveryState::Sending)
}
