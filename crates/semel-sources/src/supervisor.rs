//! Keeps the configured sources running, through reloads.

use std::collections::BTreeMap;
use std::time::Duration;

use semel_core::value::SourceName;
use semel_engine::Engine;
use tokio::sync::watch;
use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;

use super::{Configured, SourceHandle, poll};

/// How long a source may take to settle what it holds. Whatever it has not acknowledged by then comes again.
const GRACE: Duration = Duration::from_secs(10);

#[derive(Clone, Default)]
pub struct Sources(watch::Sender<RunningSources>);

#[derive(Clone, Default)]
struct RunningSources {
    /// Set once a configuration is loaded.
    engine: Option<Engine>,
    handles: BTreeMap<SourceName, SourceHandle>,
}

impl Sources {
    pub fn reload(&self, engine: &Engine, configured: Vec<Configured>) {
        self.0.send_modify(|current| {
            let connect = |source: Configured| {
                let name = source.rule.name.clone();
                (name.clone(), SourceHandle::new(engine.clone(), source, current.handles.get(&name)))
            };
            let handles = configured.into_iter().map(connect).collect();
            *current = RunningSources { engine: Some(engine.clone()), handles };
        });
    }

    pub fn get(&self, name: &str) -> Option<SourceHandle> {
        self.0.borrow().handles.get(name).cloned()
    }

    pub fn all(&self) -> Vec<SourceHandle> {
        self.0.borrow().handles.values().cloned().collect()
    }

    /// Runs every source until `closing`, and starts them all afresh at each reload.
    pub async fn run(self, closing: CancellationToken) {
        let mut reloads = self.0.subscribe();
        while !closing.is_cancelled() {
            let (stop, mut running) = (closing.child_token(), JoinSet::new());
            let RunningSources { engine, handles } = reloads.borrow_and_update().clone();
            if let Some(engine) = engine {
                let pollers = handles.iter().filter(|(_, handle)| handle.source().poller().is_some());
                let retiring = poll::keep_retiring(engine, pollers.map(|(name, _)| name.clone()).collect());
                let stop = stop.clone();
                running.spawn(async move { stop.run_until_cancelled(retiring).await.unwrap_or_default() });
            }
            for handle in handles.into_values() {
                let stop = stop.clone();
                running.spawn(async move { handle.source().run(&handle, &stop).await });
            }
            closing.run_until_cancelled(reloads.changed()).await;
            stop.cancel();
            let _ = tokio::time::timeout(GRACE, async { while running.join_next().await.is_some() {} }).await;
            running.shutdown().await;
        }
    }
}
