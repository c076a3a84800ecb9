//! The commands: every way in which stored state changes.

mod attempt;
mod intake;
mod ledger;
mod notify;
mod operator;
mod people;
mod window;

pub use attempt::{Attempt, BeginAttempts, Candidate, EndAttempt, LapseLeases, RenewLease};
pub use intake::Intake;
pub use operator::{Action, Declined, Intervene};
pub use people::{MarkRead, RecipientChange, SaveRecipient};

use crate::delivery::{Delivery, DeliveryState};
use crate::state::Draft;

/// Writes a changed delivery. All changes pass through here, so that its window always hears of them.
fn save(draft: &mut Draft, before: &Delivery, mut after: Delivery) -> Delivery {
    after.updated_at = draft.now;
    window::follow(draft, before, &after);
    if after.state == DeliveryState::Delivered {
        draft.changes.envelopes.insert(after.id, None);
    }
    draft.changes.deliveries.insert(after.id, after.clone());
    after
}
