//! A lane's attempts under way, and their results on the way to the store.

use std::collections::HashMap;
use std::sync::Arc;

use semel_core::model::DestinationId;
use semel_core::value::DeliveryId;
use tokio::task::{self, JoinError, JoinSet};

use super::attempt::Finished;
use crate::Engine;

#[derive(Default)]
pub struct Flights {
    sending: JoinSet<Finished>,
    /// They hold no slot, so the next attempts share their commit.
    recording: JoinSet<()>,
    /// What the tasks of both sets work on. Their leases may end, but their results are still to come.
    deliveries: HashMap<task::Id, (DeliveryId, Option<DestinationId>)>,
    /// Each result that the store has failed to take holds a clone.
    failing: Arc<()>,
}

/// An attempt that has ended. One that panicked has no result, and its lease will lapse.
pub struct Landed {
    pub delivery: DeliveryId,
    pub destination: Option<DestinationId>,
    pub result: Option<Finished>,
}

fn id_of<T>(joined: &Result<(task::Id, T), JoinError>) -> task::Id {
    joined.as_ref().map_or_else(JoinError::id, |(id, _)| *id)
}

impl Flights {
    /// How many a crash would leave in doubt, once the commands that are queued have been committed.
    pub fn slots_taken(&self) -> usize {
        self.sending.len() + Arc::strong_count(&self.failing) - 1
    }

    pub fn includes(&self, delivery: DeliveryId) -> bool {
        self.deliveries.values().any(|(own, _)| *own == delivery)
    }

    pub fn launch(
        &mut self,
        delivery: DeliveryId,
        destination: Option<DestinationId>,
        attempt: impl Future<Output = Finished> + Send + 'static,
    ) {
        self.deliveries.insert(self.sending.spawn(attempt).id(), (delivery, destination));
    }

    pub fn record(&mut self, engine: &Engine, delivery: DeliveryId, result: Finished) {
        let task = self.recording.spawn(result.record(engine.clone(), Arc::downgrade(&self.failing)));
        self.deliveries.insert(task.id(), (delivery, None));
    }

    pub fn try_next(&mut self) -> Option<Landed> {
        while let Some(recorded) = self.recording.try_join_next_with_id() {
            self.deliveries.remove(&id_of(&recorded));
        }
        let sent = self.sending.try_join_next_with_id()?;
        self.land(sent)
    }

    /// `None` at once if no attempt is under way.
    pub async fn next(&mut self) -> Option<Landed> {
        let sent = self.sending.join_next_with_id().await?;
        self.land(sent)
    }

    fn land(&mut self, sent: Result<(task::Id, Finished), JoinError>) -> Option<Landed> {
        let (delivery, destination) = self.deliveries.remove(&id_of(&sent))?;
        Some(Landed { delivery, destination, result: sent.ok().map(|(_, finished)| finished) })
    }

    pub async fn wait_for_results(&mut self) {
        while let Some(recorded) = self.recording.join_next_with_id().await {
            self.deliveries.remove(&id_of(&recorded));
        }
    }
}
