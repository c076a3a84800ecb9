//! Keeps the configured sources running, through reloads.

use std::collections::BTreeMap;
use std::time::Duration;

use semel_core::name::SourceName;
use semel_engine::Engine;
use tokio::sync::watch;
use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;

use super::{Configured, Inlet};

/// How long a source may take to settle what it holds. Whatever it has not acknowledged by then comes again.
const GRACE: Duration = Duration::from_secs(10);

#[derive(Clone, Default)]
pub struct Sources(watch::Sender<BTreeMap<SourceName, Inlet>>);

impl Sources {
    pub fn reload(&self, engine: &Engine, configured: Vec<Configured>) {
        self.0.send_modify(|inlets| {
            let connect = |source: Configured| {
                let name = source.rule.name.clone();
                (name.clone(), Inlet::new(engine.clone(), source, inlets.get(&name)))
            };
            *inlets = configured.into_iter().map(connect).collect();
        });
    }

    pub fn get(&self, name: &str) -> Option<Inlet> {
        self.0.borrow().get(name).cloned()
    }

    pub fn all(&self) -> Vec<Inlet> {
        self.0.borrow().values().cloned().collect()
    }

    /// Runs every source until `closing`, and starts them all afresh at each reload.
    pub async fn run(self, closing: CancellationToken) {
        let mut reloads = self.0.subscribe();
        while !closing.is_cancelled() {
            let (stop, mut running) = (closing.child_token(), JoinSet::new());
            let inlets = reloads.borrow_and_update().clone();
            for inlet in inlets.into_values() {
                let stop = stop.clone();
                running.spawn(async move { inlet.source().run(&inlet, &stop).await });
            }
            closing.run_until_cancelled(reloads.changed()).await;
            stop.cancel();
            let _ = tokio::time::timeout(GRACE, async { while running.join_next().await.is_some() {} }).await;
            running.shutdown().await;
        }
    }
}
