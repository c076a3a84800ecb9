//! What a person can do to deliveries: retry and cancel.

use super::{save, window};
use crate::delivery::{Delivery, DeliveryState};

use crate::id::{DeliveryId, EventId};
use crate::name::{Person, Tenant};
use crate::state::{Command, Draft, Needs};
use crate::time::Time;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Retry {
        /// Send it even if it is superseded or past its expiry.
        force: bool,
        /// Make the message and find the address anew, from the present configuration and record.
        refresh: bool,
    },
    Cancel,
}

impl Action {
    pub fn applies_to(self, state: DeliveryState) -> Result<(), Declined> {
        use DeliveryState::{Cancelled, Dead, Expired, Queued, Unknown};
        match (self, state) {
            (Self::Retry { .. }, Queued | Dead | Unknown | Expired | Cancelled)
            | (Self::Cancel, Queued | Dead | Unknown) => Ok(()),
            (Self::Retry { .. }, _) => Err(Declined::NotRetryable(state)),
            (Self::Cancel, _) => Err(Declined::NotCancellable(state)),
        }
    }
}

/// Why a delivery was left as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Declined {
    #[error("there is no such delivery; it may have been pruned")]
    NotFound,
    #[error(
        "a delivery that is {0} cannot be retried; only one that is queued, dead, unknown, expired or cancelled can"
    )]
    NotRetryable(DeliveryState),
    #[error("a delivery that is {0} cannot be cancelled; only one that is queued, dead or unknown can")]
    NotCancellable(DeliveryState),
    #[error("{0} has since taken the place of this notification; retry with force to send this one as well")]
    Superseded(EventId),
    #[error("the delivery is past its type's `expires`; retry with force to send it late")]
    Expired,
    #[error("the event is sensitive, so its data is not kept for this; send the event again")]
    Erased,
}

#[derive(Debug)]
pub struct Intervene {
    pub tenant: Tenant,
    pub deliveries: Vec<DeliveryId>,
    /// The state that they were chosen by. One that has left it since, say from dead to unknown, is not found.
    pub only_if: Option<DeliveryState>,
    pub action: Action,
}

impl Command for Intervene {
    /// For each delivery in order, what it has become.
    type Reply = Vec<Result<Delivery, Declined>>;

    fn needs(&self, needs: &mut Needs) {
        needs.deliveries.extend(&self.deliveries);
    }

    fn apply(&self, draft: &mut Draft) -> Self::Reply {
        let is_chosen = |found: &Delivery| {
            found.tenant == self.tenant && self.only_if.is_none_or(|state| found.state == state)
        };
        let act = |&id: &DeliveryId| {
            let before = draft.delivery(id).filter(is_chosen).ok_or(Declined::NotFound)?;
            self.action.applies_to(before.state)?;
            let after = match self.action {
                Action::Retry { force, refresh } => retry(draft, before.clone(), force, refresh)?,
                Action::Cancel => {
                    Delivery { state: DeliveryState::Cancelled, due_at: None, ..before.clone() }
                }
            };
            Ok(save(draft, &before, after))
        };
        self.deliveries.iter().map(act).collect()
    }

    fn weight(&self) -> usize {
        self.deliveries.len()
    }
}

fn retry(
    draft: &mut Draft,
    mut delivery: Delivery,
    force: bool,
    refresh: bool,
) -> Result<Delivery, Declined> {
    if delivery.is_sensitive && (delivery.has_ended() || refresh) {
        return Err(Declined::Erased);
    }
    if !force
        && delivery.has_ended()
        && let Some(event) = window::successor(draft, &delivery)
    {
        return Err(Declined::Superseded(event));
    }
    if delivery.has_expired(draft.now) {
        if !force {
            return Err(Declined::Expired);
        }
        delivery.expires_at = None;
    }
    if refresh {
        draft.changes.envelopes.insert(delivery.id, None);
        delivery.address = present_address(draft, &delivery).or(delivery.address);
    }
    // One that is still queued only skips its wait. It keeps its schedule, and its place in a line.
    if delivery.has_ended() {
        (delivery.round_attempts, delivery.round_unanswered) = (0, 0);
    }
    delivery.queue(if delivery.is_waiting_in_line() { Time::NEVER } else { draft.now });
    Ok(delivery)
}

fn present_address(draft: &mut Draft, delivery: &Delivery) -> Option<String> {
    let person = Person {
        tenant: delivery.tenant.clone(),
        id: delivery.recipient.clone().filter(|_| !delivery.has_inline_address)?,
    };
    draft.recipient(&person)?.addresses.get(&delivery.channel).cloned()
}
