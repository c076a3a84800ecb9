//! Moves deliveries that are due from one queue to another.

use crate::model::{Delivery, DeliveryState};
use crate::state::{Command, Draft, Needs};
use crate::value::DeliveryId;

#[derive(Debug, Default)]
pub struct Requeue {
    /// Their time has come, and they join the queues that take turns.
    pub overdue: Vec<DeliveryId>,
    /// Their destination is busy, and they wait where they are in nobody else's way.
    pub set_aside: Vec<DeliveryId>,
}

impl Command for Requeue {
    /// How many have moved.
    type Reply = usize;

    fn needs(&self, needs: &mut Needs) {
        needs.deliveries.extend(self.overdue.iter().chain(&self.set_aside));
    }

    fn apply(&self, draft: &mut Draft) -> usize {
        let mut moved = 0;
        for (ids, is_set_aside) in [(&self.overdue, false), (&self.set_aside, true)] {
            for &id in ids {
                let queued = draft.delivery(id).filter(|it| it.state == DeliveryState::Queued);
                if let Some(before) = queued.filter(|it| it.is_due(draft.now)) {
                    let updated_at = before.updated_at.max(draft.now);
                    draft.changes.deliveries.insert(id, Delivery { is_set_aside, updated_at, ..before });
                    moved += 1;
                }
            }
        }
        moved
    }

    fn weight(&self) -> usize {
        self.overdue.len() + self.set_aside.len()
    }
}
