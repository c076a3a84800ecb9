//! Decides one accepted event for each of its recipients: preferences, then the window, then fan-out.

use std::sync::Arc;

use super::window;
use crate::decision::{Counters, Decision, InboxEntry, Outcome};
use crate::delivery::{Delivery, DeliveryState, Window};
use crate::event::{Addressee, Audience, Event, InboxText, Route, Target};
use crate::id::{DecisionId, EventId, InboxId};
use crate::message::tidy;
use crate::name::{ChannelName, Person, RecipientId};
use crate::recipient::Recipient;
use crate::rules::{EventRule, INBOX};
use crate::state::Draft;

const REASON_BYTES_MAX: usize = 1024;

pub(super) struct Dispatch<'a> {
    id: EventId,
    event: &'a Event,
    rule: &'a EventRule,
    counters: Counters,
}

/// Where one recipient can be reached, and where not.
#[derive(Default)]
struct Ways<'a> {
    inbox: bool,
    outside: Vec<(&'a ChannelName, Option<String>)>,
    muted: Vec<&'a str>,
    unaddressed: Vec<&'a str>,
}

/// A decision before it has its recipient.
struct Ruling {
    outcome: Outcome,
    reason: String,
    duplicate_of: Option<EventId>,
}

impl Ruling {
    fn new(outcome: Outcome, reason: impl Into<String>) -> Self {
        Self { outcome, reason: reason.into(), duplicate_of: None }
    }
}

impl<'a> Dispatch<'a> {
    pub fn new(id: EventId, event: &'a Event, rule: &'a EventRule) -> Self {
        Self { id, event, rule, counters: Counters::default() }
    }

    pub fn run(mut self, draft: &mut Draft, route: &Route) -> Counters {
        match route {
            Route::Filtered { reason, recipients } => self.filter(draft, reason, recipients),
            Route::Notify { targets, inbox } => {
                targets.iter().for_each(|target| self.notify(draft, target, inbox.as_ref()));
            }
        }
        self.counters
    }

    /// Each named recipient gets a decision, so that their history says why they heard nothing.
    fn filter(&mut self, draft: &mut Draft, reason: &str, recipients: &[RecipientId]) {
        self.counters.filtered = 1;
        for recipient in recipients.iter().map(Some).chain(recipients.is_empty().then_some(None)) {
            let id = DecisionId(draft.ids.next());
            self.record(draft, id, recipient, Ruling::new(Outcome::Filtered, reason));
        }
    }

    fn notify(&mut self, draft: &mut Draft, target: &Target, inbox: Option<&InboxText>) {
        let decision = DecisionId(draft.ids.next());
        let addressee = match &target.audience {
            Audience::Person(addressee) => Some(addressee),
            Audience::Shared => None,
        };
        let recipient = addressee.map(|addressee| &addressee.id);
        let person =
            addressee.filter(|addressee| !addressee.is_anonymous).map(|known| self.person(&known.id));
        let record = person.as_ref().and_then(|person| draft.recipient(person));
        let ways = self.ways(addressee, record.as_deref());
        let window = self
            .rule
            .dedup
            .as_ref()
            .zip(target.window)
            .map(|(dedup, key)| Window { key, length: dedup.window });

        // Preferences come before the window: somebody who gets nothing must not use up a key.
        let mut ruling = if !ways.inbox && ways.outside.is_empty() {
            let outcome = if ways.muted.is_empty() { Outcome::NoAddress } else { Outcome::SuppressedByPrefs };
            Ruling::new(outcome, "not sent")
        } else if let Some(holder) = window.and_then(|window| window::holder(draft, window.key)) {
            self.counters.deduped += 1;
            Ruling { duplicate_of: Some(holder.event), ..Ruling::new(Outcome::Deduped, holder.explain()) }
        } else {
            self.counters.sent += 1;
            let mut reason = ways.describe_open();
            if let Some(window) = window {
                window::open(
                    draft,
                    &self.event.tenant,
                    window,
                    (self.id, decision),
                    ways.inbox,
                    ways.outside.len(),
                );
            }
            if let (Some(person), Some(text)) = (person, inbox.filter(|_| ways.inbox)) {
                self.put_in_inbox(draft, person, record.as_ref(), text, &mut reason);
            }
            for (channel, address) in &ways.outside {
                self.queue(draft, decision, window, (recipient, address), channel);
            }
            Ruling::new(Outcome::Sent, reason)
        };
        ways.describe_closed(self.category(), &mut ruling.reason);
        self.counters.suppressed_by_prefs += ways.muted.len() as u32;
        self.counters.no_address += ways.unaddressed.len() as u32;
        self.record(draft, decision, recipient, ruling);
    }

    fn person(&self, id: &RecipientId) -> Person {
        Person { tenant: self.event.tenant.clone(), id: id.clone() }
    }

    fn category(&self) -> &'a str {
        self.rule.category.as_deref().unwrap_or(&self.event.kind)
    }

    fn ways(&self, addressee: Option<&Addressee>, record: Option<&Recipient>) -> Ways<'a> {
        let Some(addressee) = addressee else {
            return Ways {
                outside: self.rule.shared.iter().map(|channel| (channel, None)).collect(),
                ..Ways::default()
            };
        };
        let mut ways = Ways::default();
        for channel in &self.rule.personal {
            let address = addressee.addresses.get(channel).or_else(|| record?.addresses.get(channel));
            if !self.rule.critical && record.is_some_and(|record| !record.wants(self.category(), channel)) {
                ways.muted.push(channel.as_str());
            } else if channel.as_str() == INBOX && !addressee.is_anonymous {
                ways.inbox = true;
            } else if channel.as_str() != INBOX && address.is_some() {
                ways.outside.push((channel, address.cloned()));
            } else {
                ways.unaddressed.push(channel.as_str());
            }
        }
        ways
    }

    fn put_in_inbox(
        &self,
        draft: &mut Draft,
        person: Person,
        record: Option<&Arc<Recipient>>,
        text: &InboxText,
        reason: &mut String,
    ) {
        let text = match text {
            InboxText::ForAll(text) => Arc::clone(text),
            InboxText::ForEach { context, plain } => Arc::new(
                self.rule.templates_for(INBOX).render(&context.for_recipient(&person.id, record), plain),
            ),
        };
        if let Some(failure) = &text.failure {
            reason.push_str(&format!("; the inbox shows plain text, because a template failed ({failure})"));
        }
        let id = InboxId(draft.ids.next());
        draft.changes.inbox.push(InboxEntry { id, event: self.id, person, text, created_at: draft.now });
    }

    fn queue(
        &self,
        draft: &mut Draft,
        decision: DecisionId,
        window: Option<Window>,
        (recipient, address): (Option<&RecipientId>, &Option<String>),
        channel: &ChannelName,
    ) {
        let delivery = Delivery {
            id: draft.ids.next_delivery(),
            tenant: self.event.tenant.clone(),
            event: self.id,
            decision,
            channel: channel.clone(),
            recipient: recipient.cloned(),
            address: address.clone(),
            state: DeliveryState::Queued,
            attempts: 0,
            round_attempts: 0,
            round_unanswered: 0,
            may_have_arrived: false,
            due_at: Some(draft.now),
            expires_at: self.rule.expires.map(|span| draft.now + span),
            window,
            last_error: None,
            created_at: draft.now,
            updated_at: draft.now,
        };
        draft.changes.deliveries.insert(delivery.id, delivery);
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
            decided_at: draft.now,
        });
    }
}

impl Ways<'_> {
    fn describe_open(&self) -> String {
        let outside = self.outside.iter().map(|(channel, _)| channel.as_str());
        let channels: Vec<&str> = self.inbox.then_some(INBOX).into_iter().chain(outside).collect();
        ["sent to ", &channels.join(", ")].concat()
    }

    fn describe_closed(&self, category: &str, reason: &mut String) {
        if !self.muted.is_empty() {
            reason.push_str(&format!("; preferences mute {category} on {}", self.muted.join(", ")));
        }
        if !self.unaddressed.is_empty() {
            reason.push_str(&format!("; no address for {}", self.unaddressed.join(", ")));
        }
    }
}
