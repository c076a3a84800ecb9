//! Taking a claim, keeping it alive and ending it.

use std::time::Duration;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Value, json};
use tokio::sync::watch;
use tokio::task::JoinHandle;
use tokio::time::{sleep, timeout};

use super::request::Repeat;
use super::{Claim, Client, Error, duration_text};

/// The right to do the work, as [`Client::once`] hands it over.
#[derive(Clone, Debug)]
pub struct Grant {
    fence: u64,
    /// Closed when the claim is lost.
    renewing: watch::Receiver<()>,
}

impl Grant {
    /// Higher for each holder of the key. A system that remembers the highest it saw can refuse an earlier holder.
    #[must_use]
    pub fn fence(&self) -> u64 {
        self.fence
    }

    /// Returns once the claim can no longer be relied on: Semel refused to renew it, or a lease went by without an
    /// answer, or `once` has ended.
    pub async fn lost(&self) {
        let _ = self.renewing.clone().changed().await;
    }
}

pub(crate) enum ClaimState {
    Granted(Lease),
    InProgress,
    Done(Value),
    Unknown,
}

#[derive(Deserialize)]
#[serde(tag = "state", rename_all = "snake_case")]
enum State {
    Granted {
        token: String,
        fence: u64,
    },
    InProgress,
    Done {
        #[serde(default)]
        result: Value,
    },
    Unknown,
}

impl Client {
    /// `retries_for_max` bounds this call alone, not those of the lease.
    pub(crate) async fn claim(&self, claim: &Claim, retries_for_max: Duration) -> Result<ClaimState, Error> {
        let request = json!({
            "scope": claim.scope, "key": claim.key, "fingerprint": claim.fingerprint,
            "lease": duration_text(claim.lease), "window": duration_text(claim.window),
            "on_expiry": if claim.is_held_on_expiry { "hold" } else { "retry" },
        });
        let asking = self.clone().with_retries_for(self.retries_for.min(retries_for_max));
        let answer = asking.post("/v1/claims", &request, Repeat::Always).await?;
        Ok(match answer.value {
            State::Granted { token, fence } => {
                let (scope, key) = (claim.scope.clone(), claim.key.clone());
                ClaimState::Granted(Lease::keep(
                    Holder { client: self.clone(), scope, key, token },
                    fence,
                    claim.lease,
                ))
            }
            // The holder may be this very call, and then nobody is doing the work.
            State::InProgress if answer.follows_doubt => {
                let detail = "an answer was lost, and may have been the grant of this claim".into();
                return Err(Error::Unavailable { detail });
            }
            State::InProgress => ClaimState::InProgress,
            State::Done { result } => ClaimState::Done(result),
            State::Unknown => ClaimState::Unknown,
        })
    }
}

/// A granted claim, which is renewed until this is dropped.
pub(crate) struct Lease {
    holder: Holder,
    grant: Grant,
    renewals: JoinHandle<()>,
}

impl Lease {
    fn keep(holder: Holder, fence: u64, length: Duration) -> Self {
        let (alive, renewing) = watch::channel(());
        // On a task of its own, so that work which seldom yields does not starve it.
        let renewals = tokio::spawn(holder.clone().renew(length, alive));
        Self { holder, grant: Grant { fence, renewing }, renewals }
    }

    pub(super) fn grant(&self) -> Grant {
        self.grant.clone()
    }

    pub(crate) async fn complete(&self, result: Value) -> Result<(), Error> {
        self.holder.ask("/v1/claims/complete", json!({"result": result})).await
    }

    pub(super) async fn release(&self) -> Result<(), Error> {
        self.holder.ask("/v1/claims/release", json!({})).await
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        self.renewals.abort();
    }
}

#[derive(Clone)]
struct Holder {
    client: Client,
    scope: String,
    key: String,
    token: String,
}

impl Holder {
    async fn ask(&self, path: &str, mut request: Value) -> Result<(), Error> {
        for (name, value) in [("scope", &self.scope), ("key", &self.key), ("token", &self.token)] {
            request[name] = value.as_str().into();
        }
        self.client.post::<IgnoredAny>(path, &request, Repeat::Always).await.map(drop)
    }

    async fn renew(mut self, length: Duration, alive: watch::Sender<()>) {
        let (gap, mut alive) = (length / 3, Some(alive));
        // One silent connection must not use up the lease.
        self.client.timeout = self.client.timeout.min(gap);
        self.client.retries_for = length;
        loop {
            sleep(gap).await;
            match timeout(length - gap, self.ask("/v1/claims/extend", json!({}))).await {
                Ok(Ok(())) => {}
                Ok(Err(Error::Refused { .. })) => return,
                // A lapsed lease can be taken up again for as long as nobody else has the claim.
                _ => drop(alive.take()),
            }
        }
    }
}
