//! Running work once, under a claim.

use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::lease::ClaimState;
use super::{Client, Error, Grant};

/// Names a piece of work for [`Client::once`].
#[derive(Clone, Debug)]
#[must_use]
pub struct Claim {
    pub(super) scope: String,
    pub(super) key: String,
    pub(super) fingerprint: Option<String>,
    pub(super) lease: Duration,
    pub(super) window: Duration,
    pub(super) is_held_on_expiry: bool,
}

impl Claim {
    /// Keys are compared within one scope.
    pub fn new(scope: impl Into<String>, key: impl Into<String>) -> Self {
        Self {
            scope: scope.into(),
            key: key.into(),
            fingerprint: None,
            lease: Duration::from_secs(30),
            window: Duration::from_hours(7 * 24),
            is_held_on_expiry: false,
        }
    }

    /// Stands for the work's input. The same key with another fingerprint is refused with `id_reused`.
    pub fn fingerprint(self, fingerprint: impl Into<String>) -> Self {
        Self { fingerprint: Some(fingerprint.into()), ..self }
    }

    /// How long the claim outlives a holder that has died: 30 s by default. The work may take longer.
    pub fn lease(self, lease: Duration) -> Self {
        Self { lease, ..self }
    }

    /// How long the result is remembered: 7 days by default, and forever for [`Duration::MAX`].
    pub fn window(self, window: Duration) -> Self {
        Self { window, ..self }
    }

    /// If the holder dies, nobody runs the work until a person has settled the claim. By default the next caller does.
    pub fn hold_on_expiry(self) -> Self {
        Self { is_held_on_expiry: true, ..self }
    }
}

/// How [`Client::once`] ended.
#[derive(Debug)]
#[must_use]
#[non_exhaustive]
pub enum Outcome<T> {
    /// The work ran here, and its result is stored.
    Ran(T),
    /// The work had been done, with this result. There is none if it could not be stored, or a person settled the claim.
    Done(Option<T>),
    /// Somebody else is at it. They may yet fail, so ask again later.
    InProgress,
    /// An earlier holder vanished under [`Claim::hold_on_expiry`], and the claim waits for a person.
    Unknown,
    /// The work ran here, but its result is not known to be stored, so it may run again elsewhere. The error's code
    /// is `fenced` if the claim was lost. A result that is too large or not JSON leaves the work done, without one.
    Unrecorded(T, Error),
}

impl Client {
    /// Runs `work` unless it is done or under way, and stores its result.
    ///
    /// The claim is renewed while the work runs. If it is lost all the same, the work is not cancelled, which could
    /// leave it half done: it can watch [`Grant::lost`], and it ends as [`Outcome::Unrecorded`]. A panic, or dropping
    /// this future, counts as the holder's death, and the lease runs out.
    ///
    /// ```no_run
    /// # use semel_client::{Claim, Client, Error, Outcome};
    /// # async fn ship(order: &str, fence: u64) -> Result<String, Error> { Ok(String::new()) }
    /// # async fn example(semel: Client) -> Result<(), Error> {
    /// let claim = Claim::new("shipping", "order_7");
    /// match semel.once(&claim, |grant| ship("order_7", grant.fence())).await? {
    ///     Outcome::Ran(parcel) | Outcome::Done(Some(parcel)) => println!("shipped as {parcel}"),
    ///     other => println!("{other:?}"),
    /// }
    /// # Ok(()) }
    /// ```
    ///
    /// # Errors
    ///
    /// The work's own error, after releasing the claim so that the next caller runs it. Return one only if running
    /// the work again is safe.
    ///
    /// An [`Error`] means that the work did not run here. If a grant was lost on its way, the claim has no holder
    /// and stays taken for its lease; that is [`Error::Unavailable`], never [`Outcome::InProgress`].
    pub async fn once<T, E, Work>(
        &self,
        claim: &Claim,
        work: impl FnOnce(Grant) -> Work,
    ) -> Result<Outcome<T>, E>
    where
        T: Serialize + DeserializeOwned,
        E: From<Error>,
        Work: Future<Output = Result<T, E>>,
    {
        let lease = match self.claim(claim, Duration::MAX).await? {
            ClaimState::Granted(lease) => lease,
            ClaimState::Done(result) => return Ok(Outcome::Done(from_stored(result)?)),
            ClaimState::InProgress => return Ok(Outcome::InProgress),
            ClaimState::Unknown => return Ok(Outcome::Unknown),
        };
        let value = match work(lease.grant()).await {
            Ok(value) => value,
            Err(error) => {
                // The work's error matters more. A claim that cannot be released lapses.
                let _ = lease.release().await;
                return Err(error);
            }
        };
        let recorded = match serde_json::to_value(&value) {
            Ok(result) => lease.complete(result).await,
            Err(error) => Err(Error::Malformed { detail: format!("the result is not JSON: {error}") }),
        };
        if recorded.as_ref().is_err_and(|error| !error.is_retryable()) {
            // If only the result is at fault, the work must still count as done.
            let _ = lease.complete(Value::Null).await;
        }
        Ok(match recorded {
            Ok(()) => Outcome::Ran(value),
            Err(error) => Outcome::Unrecorded(value, error),
        })
    }
}

fn from_stored<T: DeserializeOwned>(result: Value) -> Result<Option<T>, Error> {
    match T::deserialize(&result) {
        Ok(value) => Ok(Some(value)),
        Err(_) if result.is_null() => Ok(None),
        Err(error) => Err(Error::Malformed {
            detail: format!("the work is done, but its result has another type: {error}"),
        }),
    }
}
