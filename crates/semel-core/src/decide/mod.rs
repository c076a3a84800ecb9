//! The commands: every way in which stored state changes. `dispatch` shows an event's whole road on one screen.

mod attempt;
mod claim;
mod consent;
mod digest;
mod dispatch;
mod entries;
mod health;
mod held;
mod holder;
mod ingest;
mod intake;
mod ledger;
mod line;
mod operator;
mod pace;
mod people;
mod poll;
mod producer;
mod seen;
mod send;
mod throttle;
mod topics;
mod ways;
mod window;
mod work;

pub use attempt::{Attempt, BeginAttempts, Begun, Candidate, EndAttempt, LapseLeases, RenewLease};
pub use claim::{Claim, EndClaim, ExtendClaim, ReadClock, SettleClaim};
pub use consent::Objection;
pub use entries::{AddEntry, RemoveEntry};
pub use health::{Examine, Examined, HealthReport, ReadHealth};
pub use ingest::{Discard, Ingest, Rerun, Taken};
pub use intake::{Intake, Preview};
pub use operator::{Action, Declined, Intervene, Retry};
pub use people::{Choose, Erase, MarkRead, Mute, RecipientChange, SaveRecipient, SetMembership};
pub use poll::{
    BeginPoll, DueFollow, FinishPoll, HoldPoll, Occasion, POLL_LEASE, PlanFollows, PollLease, Polled,
    RetirePoller, Turn,
};
pub use seen::{
    AcknowledgeUnnamed, Hold, KeyNames, LeaseEnd, LeaseEnded, NameDeliveries, OtherKeyNames, Recording, See,
    SeeNamed, SettleLease, Timeliness, Unnamed,
};
pub use work::RunTask;

use crate::delivery::{Delivery, DeliveryState};
use crate::state::Draft;

/// Writes a changed delivery. Every change of state passes through here, so that its window and its line
/// always hear of it.
fn save(draft: &mut Draft, before: &Delivery, mut after: Delivery) -> Delivery {
    after.updated_at = draft.now;
    window::follow(draft, before, &after);
    line::follow(draft, before, &mut after);
    if after.state == DeliveryState::Delivered || (after.is_sensitive && after.has_ended()) {
        draft.changes.envelopes.insert(after.id, None);
    }
    draft.changes.shreds |= after.is_sensitive;
    draft.changes.deliveries.insert(after.id, after.clone());
    after
}
