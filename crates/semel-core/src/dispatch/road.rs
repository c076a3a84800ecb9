//! The road of one accepted event, for each audience in turn:
//! preferences, window, digest, throttle, and then out.

use std::sync::Arc;

use super::audience::{Addressee, Audience};
use super::dedup::{Departure, Judgement};
use super::keys::{FieldHashes, Target};
use super::routes::Routes;
use super::{dedup, digest, held, send, throttle};
use crate::model::{
    Cause, Counters, Decision, Event, Novelty, Outcome, Reason, StoredEvent, TrafficSample, Window,
};
use crate::render::{InboxText, RecipientRef};
use crate::rules::{EventRule, INBOX, Overflow};
use crate::state::Draft;
use crate::value::{ChannelName, DecisionId, EventId, Person, RecipientId, Time};

pub(crate) struct Dispatch<'a> {
    pub id: EventId,
    pub event: &'a Arc<Event>,
    pub rule: &'a EventRule,
    pub hashes: FieldHashes,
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
    /// Whether it goes to many, or came with many others.
    pub is_bulk: bool,
}

/// One audience on its way through.
pub(crate) struct Case<'a> {
    pub decision: DecisionId,
    pub target: &'a Target,
    pub routes: Routes<'a>,
    pub window: Option<Window>,
}

/// A decision before it has its recipient.
pub(crate) struct Ruling {
    pub outcome: Outcome,
    pub reason: Reason,
}

impl Ruling {
    pub fn new(outcome: Outcome, reason: impl Into<Reason>) -> Self {
        Self { outcome, reason: reason.into() }
    }

    /// With a cause that came before its own.
    pub fn after(mut self, cause: Cause) -> Self {
        self.reason.0.insert(0, cause);
        self
    }
}

impl<'a> Dispatch<'a> {
    /// For an event that arrives in this commit.
    pub fn new(draft: &mut Draft, event: &'a Arc<Event>, rule: &'a EventRule) -> Self {
        let id = EventId(draft.ids.next());
        Self { is_late: false, ..Self::resumed(id, event, rule, FieldHashes::default(), draft.now) }
    }

    /// For an event that a task has kept.
    pub fn resumed(
        id: EventId,
        event: &'a Arc<Event>,
        rule: &'a EventRule,
        hashes: FieldHashes,
        arrived: Time,
    ) -> Self {
        let (counters, expires_at) = (Counters::default(), rule.expires.map(|span| arrived + span));
        Self {
            id,
            event,
            rule,
            hashes,
            inbox: None,
            arrived,
            due_at: arrived,
            expires_at,
            counters,
            in_inbox: false,
            is_late: true,
            is_bulk: false,
        }
    }

    pub fn notify(&mut self, draft: &mut Draft, target: &Target) {
        let case = self.open_case(draft, target);
        let ruling = self.rule_on(draft, &case);
        self.close_case(draft, &case, ruling);
    }

    /// Whether somebody must be left to a later commit, since this one has no fuel left for their inbox item.
    pub fn must_wait(&self, draft: &mut Draft, id: &RecipientId) -> bool {
        let Some(text) = self.inbox.filter(|_| draft.is_out_of_fuel()) else { return false };
        let record = draft.recipient(&Person { tenant: self.event.tenant.clone(), id: id.clone() });
        let link = || draft.rules.unsubscribe_url(self.event, self.arrived, id, &ChannelName::trusted(INBOX));
        !text.is_cheap_for(RecipientRef { id, record: record.as_ref() }, link)
    }

    /// For somebody whose keys were not made on the event's arrival.
    pub fn notify_later(&mut self, draft: &mut Draft, person: Addressee) {
        let target = Target::new(Audience::Person(person), self.event, &self.hashes, self.rule, draft.rules);
        self.notify(draft, &target);
    }

    fn rule_on(&mut self, draft: &mut Draft, case: &Case) -> Ruling {
        if let Some(by) = held::overtaker(draft, self, case) {
            return Ruling::new(Outcome::Deduped, Cause::Overtaken { by });
        }
        // Somebody who gets nothing must not use up a key.
        let judgement = match case.unreachable() {
            Some(ruling) => Judgement::Suppressed(ruling),
            None => dedup::check(draft, self, case),
        };
        if !matches!(judgement, Judgement::Outdated(_)) {
            held::replace(draft, self, case);
        }
        match judgement {
            Judgement::Suppressed(ruling) | Judgement::Outdated(ruling) => ruling,
            Judgement::New => self.send_or_wait(draft, case),
            Judgement::Further { winner, channels } => {
                let target = case.target.narrowed(&self.event.tenant, channels);
                let routes = Routes::find(draft, self.event, self.rule, &target);
                self.send_or_wait(draft, &Case { target: &target, routes, ..*case })
                    .after(Cause::NewAddress { repeat_of: winner })
            }
        }
    }

    fn send_or_wait(&mut self, draft: &mut Draft, case: &Case) -> Ruling {
        let over = throttle::check(draft, self.rule, case.target);
        if let Some((key, digest)) = case.target.digest.zip(self.rule.digest.as_ref()) {
            let due_at = digest.schedule.due(draft.now, case.routes.record());
            let leads = digest.leading && over.is_none() && digest::try_to_lead(draft, key, due_at);
            if !leads {
                return digest::collect(draft, self, case, key, due_at);
            }
        }
        match (over, case.target.overflow) {
            (Some(over), Some(key)) if over.overflow == Overflow::Digest => {
                digest::collect(draft, self, case, key, over.until).after(over.cause)
            }
            (Some(over), _) if held::hold(draft, self, case, over.until) => {
                Ruling::new(Outcome::Throttled, Cause::Held).after(over.cause)
            }
            (Some(over), _) => Ruling::new(Outcome::Throttled, over.cause),
            // The room belongs to what has waited for it, or a steady stream would starve that for good.
            (None, Some(key)) if digest::is_waiting(draft, key) => {
                digest::collect(draft, self, case, key, draft.now)
            }
            (None, _) => self.send(draft, case),
        }
    }

    pub fn send(&mut self, draft: &mut Draft, case: &Case) -> Ruling {
        // What has expired while it waited takes no room from its own repeat.
        if case.routes.inbox.is_some() || self.expires_at.is_none_or(|at| draft.now < at) {
            throttle::count(draft, self.rule, case.target);
        }
        self.in_inbox |= case.routes.inbox.is_some();
        let (reason, taken) = send::send(draft, self, case);
        dedup::open(draft, self, case, Departure::Sent(taken));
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
        let routes = Routes::find(draft, self.event, self.rule, target);
        Case { decision: DecisionId(draft.ids.next()), target, routes, window }
    }

    pub fn close_case(&mut self, draft: &mut Draft, case: &Case, mut ruling: Ruling) {
        let (routes, counters) = (&case.routes, &mut self.counters);
        counters.suppressed_by_prefs += routes.muted.len() as u32;
        counters.no_address += (routes.unaddressed.len() + routes.bounced.len()) as u32;
        match ruling.outcome {
            Outcome::Sent => counters.sent += 1,
            Outcome::Deduped => counters.deduped += 1,
            Outcome::Throttled => counters.throttled += 1,
            Outcome::Digested => counters.digested += 1,
            Outcome::SuppressedByPrefs | Outcome::NoAddress | Outcome::Filtered => {}
        }
        ruling.reason.0.extend(routes.closed(self.rule.category_of(self.event)));
        self.record(draft, case.decision, case.target.audience.recipient(), ruling);
    }

    /// Each named recipient gets a decision, so that their history says why they heard nothing.
    pub fn filter(&mut self, draft: &mut Draft, cause: &Cause, recipients: &[RecipientId]) {
        self.counters.filtered = 1;
        for recipient in recipients.iter().map(Some).chain(recipients.is_empty().then_some(None)) {
            self.remark(draft, recipient, Ruling::new(Outcome::Filtered, cause.clone()));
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
            duplicate_of: match ruling.reason.0.first() {
                Some(&(Cause::Duplicate { of: winner, .. } | Cause::Overtaken { by: winner })) => {
                    Some(winner)
                }
                _ => None,
            },
            reason: ruling.reason,
            digest: None,
            decided_at: draft.now,
        });
    }

    /// Tells health what a task has decided since the event arrived.
    pub fn sample_continued(&self, draft: &mut Draft, counters: Counters) {
        let sample =
            TrafficSample { event: Arc::clone(self.event), key: None, counters, novelty: Novelty::Continued };
        draft.changes.traffic_samples.extend((!self.event.is_alert()).then_some(sample));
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
            if self.routes.muted.is_empty() { Outcome::NoAddress } else { Outcome::SuppressedByPrefs };
        self.routes.is_empty().then(|| Ruling::new(outcome, Cause::NotSent))
    }
}
