//! Where keys are remembered: for this run, in a store, or by a server.
//!
//! Outside this run, new keys are first held under a lease, and kept only once their records are handed over.

use std::cell::{Cell, RefCell};
use std::convert::Infallible;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use reqwest::Method;
use semel_core::decide::{Hold, LeaseEnd, Recording, See, SettleLease, Timeliness};
use semel_core::key::Key;
use semel_core::name::Tenant;
use semel_core::seen::{LeaseToken, SeenScope};
use semel_core::time::{Time, format_duration};
use semel_store::Progress;
use serde::Deserialize;
use serde_json::json;

use crate::cli::client::Client;
use crate::cli::output::note;
use crate::config::StoreLocation;
use crate::node::Node;

const RENEWALS_PER_LEASE: u32 = 4;
const SETTLING_PAUSES: [Duration; 3] =
    [Duration::from_millis(200), Duration::from_secs(1), Duration::from_secs(3)];
/// What is left by then is for the next run.
const PRUNING_MAX: Duration = Duration::from_secs(2);
const KIB: usize = 1024;

pub struct Terms {
    pub tenant: Tenant,
    pub scope: String,
    pub window: Duration,
    pub renews: bool,
    pub lease: Duration,
}

/// How much is best taken at once.
#[derive(Clone, Copy)]
pub struct Portion {
    pub input_bytes: usize,
    pub keys: usize,
    pub key_bytes: usize,
}

pub enum Keeper {
    Run(RefCell<RunKeys>),
    Store(Node, StoreLocation),
    Server(Client),
}

pub struct Memory {
    keeper: Keeper,
    terms: Terms,
    scope: RefCell<SeenScope>,
    /// Holds all new keys since the last settling.
    lease: Cell<Option<LeaseToken>>,
}

impl Memory {
    pub fn new(keeper: Keeper, terms: Terms) -> anyhow::Result<Self> {
        let scope = SeenScope::new(&terms.tenant, &terms.scope)?.into();
        Ok(Self { keeper, terms, scope, lease: Cell::new(None) })
    }

    pub fn portion(&self) -> Portion {
        let (input_bytes, keys, key_bytes) = match self.keeper {
            // It stays in the processor's cache.
            Keeper::Run(_) => (512 * KIB, 32_768, usize::MAX),
            Keeper::Store(_, StoreLocation::Sqlite(_)) => (4096 * KIB, 32_768, usize::MAX),
            Keeper::Store(_, StoreLocation::Postgres(_)) => (1024 * KIB, 4096, usize::MAX),
            // Within a body's limit of 1 MiB, even if each byte is escaped as six.
            Keeper::Server(_) => (1024 * KIB, 4096, 160 * KIB),
        };
        Portion { input_bytes, keys, key_bytes }
    }

    /// Tells which keys are new, and holds those. A failure is not tried again: the first try may have taken the
    /// keys, and the second would call them duplicates.
    pub async fn claim(&self, texts: &[&str]) -> anyhow::Result<Vec<bool>> {
        let Terms { tenant, scope, window, renews, lease } = &self.terms;
        let keys = || {
            let mut scope = self.scope.borrow_mut();
            texts.iter().map(|text| scope.key(text)).collect::<Vec<_>>()
        };
        match &self.keeper {
            Keeper::Run(known) => Ok(known.borrow_mut().see(&keys(), *window, *renews)),
            Keeper::Store(node, location) => {
                let token = self.lease.get().unwrap_or_else(|| LeaseToken(fastrand::u64(..).to_le_bytes()));
                let hold =
                    Hold { token, is_first: self.lease.replace(Some(token)).is_none(), length: *lease };
                let recording = Some(Recording { window: *window, renews: *renews, hold: Some(hold) });
                let reply =
                    node.engine.execute(See { tenant: tenant.clone(), keys: keys(), recording }).await;
                Ok(reply.with_context(|| format!("cannot use the store {location}"))??)
            }
            Keeper::Server(client) => {
                #[derive(Deserialize)]
                struct Answer {
                    new: Vec<bool>,
                    token: String,
                }
                let token = self.lease.get();
                let body = json!({
                    "scope": scope, "keys": texts, "window": format_duration(*window), "renew": renews,
                    "lease": format_duration(*lease), "token": token.map(|token| token.to_string()),
                });
                let answer = client.call_raw(client.request(Method::POST, &["seen"]).json(&body)).await?;
                let foreign = "the answer does not fit the keys; check that --url names a Semel server";
                let answer: Answer = serde_json::from_str(&answer).context(foreign)?;
                ensure!(answer.new.len() == texts.len(), foreign);
                if token.is_none() {
                    self.lease.set(Some(answer.token.parse().context(foreign)?));
                }
                Ok(answer.new)
            }
        }
    }

    /// Runs beside all else, since a slow reader or command may take longer than the lease.
    pub async fn renew_leases(&self) -> Infallible {
        loop {
            tokio::time::sleep(self.terms.lease / RENEWALS_PER_LEASE).await;
            let Some(token) = self.lease.get() else { continue };
            if let Err(error) = self.claim(&[]).await
                && self.lease.get() == Some(token)
            {
                note(format_args!("warning: cannot renew the claim on the new records: {error:#}"));
            }
        }
    }

    /// Keeps or releases all that is held.
    pub async fn settle(&self, end: LeaseEnd) -> anyhow::Result<()> {
        let Some(token) = self.lease.take() else { return Ok(()) };
        let mut settled = self.try_to_settle(token, end).await;
        // A release that fails only takes longer, since the lease lapses.
        for pause in SETTLING_PAUSES.into_iter().filter(|_| end == LeaseEnd::Done) {
            if settled.is_err() {
                tokio::time::sleep(pause).await;
                settled = self.try_to_settle(token, end).await;
            }
        }
        let timeliness =
            settled.context("the last records were handed over but not recorded, and may come again")?;
        if (timeliness, end) == (Timeliness::AfterLapse, LeaseEnd::Done) {
            note(
                "warning: the claim lapsed meanwhile, so another run may have had the same records; raise --lease",
            );
        }
        Ok(())
    }

    async fn try_to_settle(&self, token: LeaseToken, end: LeaseEnd) -> anyhow::Result<Timeliness> {
        match &self.keeper {
            Keeper::Run(_) => Ok(Timeliness::InTime),
            Keeper::Store(node, _) => Ok(node
                .engine
                .execute(SettleLease { tenant: self.terms.tenant.clone(), token, end })
                .await??),
            Keeper::Server(client) => {
                let body = json!({"token": token.to_string(), "as": end});
                let answer =
                    client.call(client.request(Method::POST, &["seen", "settle"]).json(&body)).await?;
                Ok(if answer["lapsed"] == true { Timeliness::AfterLapse } else { Timeliness::InTime })
            }
        }
    }

    /// A store that only short runs use has no other time for pruning.
    pub async fn close(self) {
        let Keeper::Store(node, _) = self.keeper else { return };
        let engine = node.engine.clone();
        node.stop().await;
        let (setup, began) = (engine.setup(), Instant::now());
        while engine.store().prune(&setup.rules.retention).await == Ok(Progress::MoreToDo)
            && began.elapsed() < PRUNING_MAX
        {}
    }
}

/// The keys of this run, each with the end of its window.
pub struct RunKeys {
    began: Instant,
    ends: foldhash::HashMap<Key, Time>,
    /// The number of keys at which the expired ones are next dropped, so that a stream can run for ever.
    sweep_at: usize,
}

impl RunKeys {
    pub fn new() -> Self {
        Self { began: Instant::now(), ends: Default::default(), sweep_at: 0 }
    }

    fn see(&mut self, keys: &[Key], window: Duration, renews: bool) -> Vec<bool> {
        let now = Time::EPOCH + self.began.elapsed();
        let until = now + window;
        if self.ends.len() >= self.sweep_at && now >= Time::EPOCH + window {
            self.ends.retain(|_, end| now < *end);
            self.sweep_at = 2 * self.ends.len();
        }
        let see = |key: &Key| {
            let end = self.ends.entry(*key).or_insert(Time::EPOCH);
            let is_new = *end <= now;
            if is_new || renews {
                *end = until;
            }
            is_new
        };
        keys.iter().map(see).collect()
    }
}
