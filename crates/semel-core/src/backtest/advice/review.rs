//! One type's key and window under review, and the words for what is wrong with them.

use std::sync::Arc;

use super::broad::Broad;
use super::cadence::OnCadence;
use super::leaves::{Fields, hash};
use super::mend::{Mend, Mender};
use super::narrow::Narrow;
use super::role::Role;
use super::{Advice, Seen};
use crate::backtest::recording::Recording;
use crate::backtest::replay::Played;
use crate::health::{Finding, FindingKind};
use crate::model::{Decision, Outcome};
use crate::rules::Dedup;
use crate::value::{Path, PathStep, format_duration};

pub struct Review {
    pattern: Arc<str>,
    dedup: Dedup,
    fields: Fields,
    narrow: Narrow,
    broad: Broad,
    cadence: OnCadence,
}

fn has_met_window(decision: &&Decision) -> bool {
    matches!(decision.outcome, Outcome::Sent | Outcome::Deduped | Outcome::Digested | Outcome::Throttled)
}

impl Review {
    pub fn new(pattern: &Arc<str>, dedup: &Dedup) -> Self {
        let (fields, narrow, broad, cadence) = Default::default();
        Self { pattern: Arc::clone(pattern), dedup: dedup.clone(), fields, narrow, broad, cadence }
    }

    pub fn observe(&mut self, recording: &Recording, taken: &Played) {
        let decisions = || taken.changes.decisions.iter().filter(has_met_window);
        let first = decisions().min_by_key(|decision| &decision.recipient);
        let Some((first, notice)) = first.zip(taken.submission.notice()) else { return };
        let (event, at) = (&taken.submission.event, first.decided_at);
        let mut leaves = self.fields.leaves(event, &recording.node, &self.dedup, at);
        leaves.retain(|leaf| !self.is_passed_over(&leaf.field.path, taken.volatile));
        let seen = Seen {
            event: taken.receipt.event,
            at,
            window: self.dedup.window,
            audience: hash(&first.recipient),
            has_senders_key: event.dedup_key.is_some(),
            leaves,
        };
        self.cadence.observe(
            hash((seen.audience, notice.hashes.dedup, notice.hashes.on_change)),
            at,
            seen.window,
        );
        if let Some(winner) = decisions().find_map(|decision| decision.duplicate_of) {
            self.broad.observe_dropped(&seen, winner);
        }
        if decisions().any(|decision| decision.duplicate_of.is_none()) {
            self.broad.observe_winner(&seen);
        }
        if first.duplicate_of.is_none() && !seen.has_senders_key {
            self.narrow.observe(&seen);
        }
    }

    /// What is known to differ between a sender's copies is no fault of a key, unless the key names it.
    fn is_passed_over(&self, path: &Path, volatile: &[&str]) -> bool {
        matches!(path.steps(), [_, PathStep::Member(name), ..] if volatile.contains(&&**name))
            && !self.dedup.fields.paths().any(|named| named.steps().len() > 1 && named.contains(path))
    }

    pub fn advice(&self, kind: &str) -> impl Iterator<Item = Advice> + use<> {
        let found = [self.too_narrow(), self.too_broad(), self.on_cadence()];
        let typed = |mut advice: Advice| {
            advice.finding.event_type = Some(kind.into());
            advice
        };
        found.map(|advice| advice.map(typed)).into_iter().flatten()
    }

    fn mender(&self) -> Mender<'_> {
        Mender { pattern: &self.pattern, dedup: &self.dedup }
    }

    fn path(&self, field: usize) -> &Path {
        &self.fields.get(field).path
    }

    fn too_narrow(&self) -> Option<Advice> {
        let (fields, suspect) = self.narrow.verdict()?;
        let paths = |fields: &[usize]| fields.iter().map(|field| self.path(*field)).collect::<Vec<_>>();
        let (fields, rest) = (paths(fields), paths(&suspect.rest_of_key));
        let looks = match (fields.len(), suspect.role) {
            (1, Role::Time) => "looks like a time; leave it",
            (1, _) => "looks like a nonce; leave it",
            _ => "look like times or nonces; leave them",
        };
        let detail = format!(
            "{} events were not dropped though they differ from one just before only in {}, which {looks} out \
             of the key",
            suspect.repeats(),
            fields.iter().map(|field| field.as_str()).collect::<Vec<_>>().join(" and "),
        );
        let mend = self.mender().leave_out(&fields, &rest);
        Some(advice(FindingKind::KeyTooNarrow, fields.first().copied(), detail, Some(mend)))
    }

    fn too_broad(&self) -> Option<Advice> {
        // The subject comes first, and then what lies least deep.
        let (field, count) = self.broad.verdict(|field| self.path(field).steps().len())?;
        let (field, is_senders) = (self.path(field), 2 * self.broad.by_senders_key > self.broad.dropped);
        let detail = format!(
            "{count} of {} dropped events differ from their winner in {field}, which looks like the identity of a \
             thing; if each should be heard of, {}",
            self.broad.dropped,
            if is_senders { "have the sender put it into `dedup_key`" } else { "add it to the key" },
        );
        let mend = (!is_senders).then(|| self.mender().take_in(field));
        Some(advice(FindingKind::KeyTooBroad, Some(field), detail, mend))
    }

    fn on_cadence(&self) -> Option<Advice> {
        let (count, window) = (self.cadence.verdict()?, self.dedup.window);
        let detail = format!(
            "{count} repeats came just as the window of {} closed, so chance decides which are sent; shorten it \
             to send each, or make it {} to send every third",
            format_duration(window),
            format_duration(window * 5 / 2),
        );
        Some(advice(FindingKind::WindowOnCadence, None, detail, Some(self.mender().window(window / 2))))
    }
}

fn advice(kind: FindingKind, field: Option<&Path>, detail: String, mend: Option<Mend>) -> Advice {
    Advice { finding: Finding { field: field.map(Path::to_string), ..Finding::new(kind, detail) }, mend }
}
