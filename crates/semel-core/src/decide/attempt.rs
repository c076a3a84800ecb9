//! The outbox's own steps: an attempt is recorded, sent, and its result recorded under a fence.

use std::sync::Arc;

use super::save;
use crate::delivery::{Delivery, DeliveryState, Envelope, Verdict};
use crate::id::DeliveryId;
use crate::rules::ChannelRule;
use crate::state::{Command, Draft, Needs};

/// A delivery that was found due.
#[derive(Debug)]
pub struct Candidate {
    /// As it was read. If it has changed since, somebody else has dealt with it.
    pub delivery: Delivery,
    /// To be stored, if this attempt is the one that made it.
    pub new_envelope: Option<Arc<Envelope>>,
}

/// The right to send once, and the fence for all that follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub delivery: DeliveryId,
    pub number: u32,
}

impl Attempt {
    /// The delivery, unless a later attempt has begun.
    fn fenced(self, draft: &mut Draft) -> Option<Delivery> {
        draft.delivery(self.delivery).filter(|delivery| delivery.attempts == self.number)
    }
}

/// Records attempts before they are sent. After a crash, an attempt with no result tells recovery that the
/// message may have arrived; without that record it would look unsent.
#[derive(Debug)]
pub struct BeginAttempts {
    pub channel: Arc<ChannelRule>,
    pub candidates: Vec<Candidate>,
}

impl Command for BeginAttempts {
    /// For each candidate in order, its attempt if it is to be sent.
    type Reply = Vec<Option<Attempt>>;

    fn needs(&self, needs: &mut Needs) {
        needs.deliveries.extend(self.candidates.iter().map(|candidate| candidate.delivery.id));
    }

    fn apply(&self, draft: &mut Draft) -> Self::Reply {
        self.candidates.iter().map(|candidate| self.begin(draft, candidate)).collect()
    }

    fn weight(&self) -> usize {
        self.candidates.len()
    }
}

impl BeginAttempts {
    fn begin(&self, draft: &mut Draft, candidate: &Candidate) -> Option<Attempt> {
        let before = &candidate.delivery;
        let mut delivery = draft.delivery(before.id).filter(|current| current == before)?;
        if delivery.state != DeliveryState::Queued {
            return None;
        }
        if delivery.has_expired(draft.now) {
            delivery.give_up(DeliveryState::Expired);
            save(draft, before, delivery);
            return None;
        }
        delivery.begin_attempt(draft.now + self.channel.lease());
        if let Some(envelope) = &candidate.new_envelope {
            draft.changes.envelopes.insert(delivery.id, Some(Arc::clone(envelope)));
        }
        Some(Attempt { delivery: before.id, number: save(draft, before, delivery).attempts })
    }
}

/// Says that a long attempt is still under way.
#[derive(Debug)]
pub struct RenewLease {
    pub channel: Arc<ChannelRule>,
    pub attempt: Attempt,
}

impl Command for RenewLease {
    type Reply = ();

    fn needs(&self, needs: &mut Needs) {
        needs.deliveries.insert(self.attempt.delivery);
    }

    fn apply(&self, draft: &mut Draft) {
        if let Some(before) =
            self.attempt.fenced(draft).filter(|delivery| delivery.state == DeliveryState::Sending)
        {
            save(
                draft,
                &before,
                Delivery { due_at: Some(draft.now + self.channel.lease()), ..before.clone() },
            );
        }
    }
}

/// Records how an attempt ended. It is safe to repeat.
#[derive(Clone, Debug)]
pub struct EndAttempt {
    pub channel: Arc<ChannelRule>,
    pub attempt: Attempt,
    pub verdict: Verdict,
}

impl Command for EndAttempt {
    type Reply = ();

    fn needs(&self, needs: &mut Needs) {
        needs.deliveries.insert(self.attempt.delivery);
    }

    fn apply(&self, draft: &mut Draft) {
        let Some(before) = self.attempt.fenced(draft) else { return };
        let counts = match before.state {
            DeliveryState::Sending => true,
            // The lease lapsed first. Late word that it arrived settles the doubt and spares a second copy.
            DeliveryState::Queued | DeliveryState::Unknown => self.verdict == Verdict::Delivered,
            _ => false,
        };
        if counts {
            end(draft, &before, &self.verdict, &self.channel);
        }
    }
}

/// Ends attempts whose sender has gone silent.
#[derive(Debug)]
pub struct LapseLeases {
    pub channel: Arc<ChannelRule>,
    pub deliveries: Vec<DeliveryId>,
}

impl Command for LapseLeases {
    type Reply = ();

    fn needs(&self, needs: &mut Needs) {
        needs.deliveries.extend(&self.deliveries);
    }

    fn apply(&self, draft: &mut Draft) {
        let verdict = Verdict::Unanswered { error: "the sender stopped before it recorded a result".into() };
        for &id in &self.deliveries {
            if let Some(before) = draft.delivery(id)
                && before.state == DeliveryState::Sending
                && before.due_at.is_some_and(|lease_end| lease_end <= draft.now)
            {
                end(draft, &before, &verdict, &self.channel);
            }
        }
    }

    fn weight(&self) -> usize {
        self.deliveries.len()
    }
}

fn end(draft: &mut Draft, before: &Delivery, verdict: &Verdict, channel: &ChannelRule) {
    let mut after = before.clone();
    after.end_attempt(verdict, channel, draft.now);
    save(draft, before, after);
}
