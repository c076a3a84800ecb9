//! Tells under which edition of the configuration a node decides each commit.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32};

use async_trait::async_trait;
use semel_core::state::{Changes, Needs, Snapshot};
use semel_store::{Committed, Contention, Result, Store, Transaction};

use crate::support::{Begun, Layer};

/// Lies directly under the engine, which reads its rules as it begins a commit and keeps them through lost races.
#[derive(Default)]
pub struct Edition {
    loaded: AtomicU32,
    deciding: AtomicU32,
    has_lost_race: AtomicBool,
}

impl Edition {
    pub fn load(&self, edition: u32) {
        self.loaded.store(edition, Relaxed);
    }

    pub fn deciding(&self) -> u32 {
        self.deciding.load(Relaxed)
    }
}

#[async_trait]
impl Layer for Edition {
    async fn begin(&self, below: &Arc<dyn Store>, needs: &Needs, contention: Contention) -> Result<Begun> {
        if !self.has_lost_race.swap(false, Relaxed) {
            self.deciding.store(self.loaded.load(Relaxed), Relaxed);
        }
        below.begin(needs, contention).await
    }

    async fn commit(
        &self,
        below: Box<dyn Transaction>,
        snapshot: &Snapshot,
        changes: &Changes,
    ) -> Result<Committed> {
        let committed = below.commit(snapshot, changes).await?;
        self.has_lost_race.store(committed == Committed::LostRace, Relaxed);
        Ok(committed)
    }
}
