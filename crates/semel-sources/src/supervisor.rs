//! Keeps the configured sources running, through reloads.

use std::collections::BTreeMap;
use std::time::Duration;

use semel_core::name::SourceName;
use semel_engine::Engine;
use tokio::sync::watch;
use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;

use super::{Configured, Inlet, poll};

/// How long a source may take to settle what it holds. Whatever it has not acknowledged by then comes again.
const GRACE: Duration = Duration::from_secs(10);

#[derive(Clone, Default)]
pub struct Sources(watch::Sender<Roster>);

#[derive(Clone, Default)]
struct Roster {
    /// Set once a configuration is loaded.
    engine: Option<Engine>,
    inlets: BTreeMap<SourceName, Inlet>,
}

impl Sources {
    pub fn reload(&self, engine: &Engine, configured: Vec<Configured>) {
        self.0.send_modify(|roster| {
            let connect = |source: Configured| {
                let name = source.rule.name.clone();
                (name.clone(), Inlet::new(engine.clone(), source, roster.inlets.get(&name)))
            };
            let inlets = configured.into_iter().map(connect).collect();
            *roster = Roster { engine: Some(engine.clone()), inlets };
        });
    }

    pub fn get(&self, name: &str) -> Option<Inlet> {
        self.0.borrow().inlets.get(name).cloned()
    }

    pub fn all(&self) -> Vec<Inlet> {
        self.0.borrow().inlets.values().cloned().collect()
    }

    /// Runs every source until `closing`, and starts them all afresh at each reload.
    pub async fn run(self, closing: CancellationToken) {
        let mut reloads = self.0.subscribe();
        while !closing.is_cancelled() {
            let (stop, mut running) = (closing.child_token(), JoinSet::new());
            let Roster { engine, inlets } = reloads.borrow_and_update().clone();
            if let Some(engine) = engine {
                let pollers = inlets.iter().filter(|(_, inlet)| inlet.source().poller().is_some());
                let retiring = poll::keep_retiring(engine, pollers.map(|(name, _)| name.clone()).collect());
                let stop = stop.clone();
                running.spawn(async move { stop.run_until_cancelled(retiring).await.unwrap_or_default() });
            }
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
