//! The road of one accepted event, for each audience in turn:
//! preferences, window, digest, throttle, and then out.

use std::sync::Arc;

use super::ways::Ways;
use super::window::{Departure, Judgement};
use super::{digest, held, send, throttle, window};
use crate::decision::{Counters, Decision, Outcome};
use crate::delivery::Window;
use crate::event::{Audience, Event, InboxText, Marks, StoredEvent, Target};
use crate::health::{Novelty, Sighting};
use crate::id::{DecisionId, EventId};
use crate::message::tidy;
use crate::name::RecipientId;
use crate::rules::{EventRule, Overflow};
use crate::state::Draft;
use crate::time::Time;

const REASON_BYTES_MAX: usize = 1024;

pub(super) struct Dispatch<'a> {
    pub id: EventId,
    pub event: &'a Arc<Event>,
    pub rule: &'a EventRule,
    pub marks: Marks,
    pub inbox: Option<&'a InboxText>,
    pub arrived: Time,
    /// The time by which windows judge it. For the later members of a large topic that is still its arrival.
    pub due_at: Time,
    /// Of its deliveries.
    pub expires_at: Option<Time>,
    pub counters: Counters,
    pub in_inbox: bool,
    /// Whether it arrived in an earlier commit, so that later events may have overtaken it.
    pub is_late: bool,
}

/// One audience on its way through.
pub(super) struct Case<'a> {
    pub decision: DecisionId,
    pub target: &'a Target,
    pub ways: Ways<'a>,
    pub window: Option<Window>,
}

/// A decision before it has its recipient.
pub(super) struct Ruling {
    pub outcome: Outcome,
    pub reason: String,
    pub duplicate_of: Option<EventId>,
}

impl Ruling {
    pub fn new(outcome: Outcome, reason: impl Into<String>) -> Self {
        Self { outcome, reason: reason.into(), duplicate_of: None }
    }
}

impl<'a> Dispatch<'a> {
    /// For an event that arrives in this commit.
    pub fn new(draft: &mut Draft, event: &'a Arc<Event>, rule: &'a EventRule) -> Self {
        let id = EventId(draft.ids.next());
        Self { is_late: false, ..Self::resumed(id, event, rule, Marks::default(), draft.now) }
    }

    /// For an event that a task has kept.
    pub fn resumed(
        id: EventId,
        event: &'a Arc<Event>,
        rule: &'a EventRule,
        marks: Marks,
        arrived: Time,
    ) -> Self {
        let (counters, expires_at) = (Counters::default(), rule.expires.map(|span| arrived + span));
        Self {
            id,
            event,
            rule,
            marks,
            inbox: None,
            arrived,
            due_at: arrived,
            expires_at,
            counters,
            in_inbox: false,
            is_late: true,
        }
    }

    pub fn notify(&mut self, draft: &mut Draft, target: &Target) {
        let case = self.open_case(draft, target);
        let ruling = self.rule_on(draft, &case);
        self.close_case(draft, &case, ruling);
    }

    /// For somebody found in a topic.
    pub fn notify_member(&mut self, draft: &mut Draft, id: RecipientId) {
        let target =
            Target::new(Audience::Person(id.into()), self.event, &self.marks, self.rule, draft.rules);
        self.notify(draft, &target);
    }

    fn rule_on(&mut self, draft: &mut Draft, case: &Case) -> Ruling {
        // Somebody who gets nothing must not use up a key.
        let judgement = match case.unreachable() {
            Some(ruling) => Judgement::Duplicate(ruling),
            None => window::check(draft, self, case),
        };
        if !matches!(judgement, Judgement::Outdated(_)) {
            held::replace(draft, self, case);
        }
        match judgement {
            Judgement::Duplicate(ruling) | Judgement::Outdated(ruling) => ruling,
            Judgement::New => self.send_or_wait(draft, case),
            Judgement::Further { winner, channels } => {
                let target = case.target.narrowed(&self.event.tenant, channels);
                let ways = Ways::find(draft, self.event, self.rule, &target);
                let ruling = self.send_or_wait(draft, &Case { target: &target, ways, ..*case });
                let reason =
                    format!("a repeat of {winner}, which did not go to this address; {}", ruling.reason);
                Ruling { reason, ..ruling }
            }
        }
    }

    fn send_or_wait(&mut self, draft: &mut Draft, case: &Case) -> Ruling {
        let over = throttle::check(draft, self.rule, case.target);
        if let Some((key, digest)) = case.target.digest.zip(self.rule.digest.as_ref()) {
            let due_at = digest.schedule.due(draft.now, case.ways.record());
            let leads = digest.leading && over.is_none() && digest::try_to_lead(draft, key, due_at);
            if !leads {
                return digest::collect(draft, self, case, key, due_at);
            }
        }
        match (over, case.target.overflow) {
            (Some(over), Some(key)) if over.overflow == Overflow::Digest => {
                let ruling = digest::collect(draft, self, case, key, over.until);
                Ruling { reason: format!("{}; {}", over.reason, ruling.reason), ..ruling }
            }
            (Some(over), _) if held::hold(draft, self, case, over.until) => Ruling::new(
                Outcome::Throttled,
                over.reason + "; it is told then, unless a later state has come",
            ),
            (Some(over), _) => Ruling::new(Outcome::Throttled, over.reason),
            // The room belongs to what has waited for it, or a steady stream would starve that for good.
            (None, Some(key)) if digest::is_waiting(draft, key) => {
                digest::collect(draft, self, case, key, draft.now)
            }
            (None, _) => self.send(draft, case),
        }
    }

    pub fn send(&mut self, draft: &mut Draft, case: &Case) -> Ruling {
        throttle::count(draft, self.rule, case.target);
        self.in_inbox |= case.ways.inbox.is_some();
        let (reason, legs) = send::fan_out(draft, self, case);
        window::open(draft, self, case, Departure::Sent(legs));
        Ruling::new(Outcome::Sent, reason)
    }

    pub fn open_case<'c>(&self, draft: &mut Draft, target: &'c Target) -> Case<'c>
    where
        'a: 'c,
    {
        let window = target
            .window
            .zip(self.rule.dedup.as_ref())
            .map(|(key, dedup)| Window { key, length: dedup.window });
        let ways = Ways::find(draft, self.event, self.rule, target);
        Case { decision: DecisionId(draft.ids.next()), target, ways, window }
    }

    pub fn close_case(&mut self, draft: &mut Draft, case: &Case, mut ruling: Ruling) {
        let (ways, counters) = (&case.ways, &mut self.counters);
        counters.suppressed_by_prefs += ways.muted.len() as u32;
        counters.no_address += (ways.unaddressed.len() + ways.bounced.len()) as u32;
        match ruling.outcome {
            Outcome::Sent => counters.sent += 1,
            Outcome::Deduped => counters.deduped += 1,
            Outcome::Throttled => counters.throttled += 1,
            Outcome::Digested => counters.digested += 1,
            Outcome::SuppressedByPrefs | Outcome::NoAddress | Outcome::Filtered => {}
        }
        ways.describe_closed(self.rule.category_of(self.event), &mut ruling.reason);
        self.record(draft, case.decision, case.target.audience.recipient(), ruling);
    }

    /// Each named recipient gets a decision, so that their history says why they heard nothing.
    pub fn filter(&mut self, draft: &mut Draft, reason: &str, recipients: &[RecipientId]) {
        self.counters.filtered = 1;
        for recipient in recipients.iter().map(Some).chain(recipients.is_empty().then_some(None)) {
            self.remark(draft, recipient, Ruling::new(Outcome::Filtered, reason));
        }
    }

    /// Stores a decision that changes no counter.
    pub fn remark(&self, draft: &mut Draft, recipient: Option<&RecipientId>, ruling: Ruling) {
        let id = DecisionId(draft.ids.next());
        self.record(draft, id, recipient, ruling);
    }

    fn record(&self, draft: &mut Draft, id: DecisionId, recipient: Option<&RecipientId>, ruling: Ruling) {
        draft.changes.decisions.push(Decision {
            id,
            event: self.id,
            tenant: self.event.tenant.clone(),
            recipient: recipient.cloned(),
            outcome: ruling.outcome,
            reason: tidy(ruling.reason, REASON_BYTES_MAX),
            duplicate_of: ruling.duplicate_of,
            digest: None,
            decided_at: draft.now,
        });
    }

    /// Tells health what a task has decided since the event arrived.
    pub fn sight_continued(&self, draft: &mut Draft, counters: Counters) {
        let sighting =
            Sighting { event: Arc::clone(self.event), key: None, counters, novelty: Novelty::Continued };
        draft.changes.sightings.extend((!self.event.is_alert()).then_some(sighting));
    }

    /// Stores the event itself. A sensitive one's data lives only with its deliveries.
    pub fn store(&self, draft: &mut Draft, is_pending: bool) {
        draft.changes.events.push(StoredEvent {
            id: self.id,
            event: if self.event.is_sensitive {
                Arc::new(self.event.without_data())
            } else {
                Arc::clone(self.event)
            },
            received_at: self.arrived,
            rule: Arc::clone(&self.rule.pattern),
            counters: self.counters,
            in_inbox: self.in_inbox,
            is_pending,
        });
    }
}

impl Case<'_> {
    pub fn unreachable(&self) -> Option<Ruling> {
        let outcome =
            if self.ways.muted.is_empty() { Outcome::NoAddress } else { Outcome::SuppressedByPrefs };
        self.ways.is_empty().then(|| Ruling::new(outcome, "not sent"))
    }
}
