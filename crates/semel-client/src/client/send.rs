//! Sending events.

use serde::{Deserialize, Serialize};

use super::request::Repeat;
use super::{Client, Error};
use crate::Event;

/// What became of an event.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[non_exhaustive]
pub struct Receipt {
    /// Semel's own id for it, which `semel explain` takes.
    pub event: String,
    status: String,
    /// Recipients for whom a notification is queued for good.
    pub sent: u64,
    /// Recipients who had the same notification within the window.
    pub deduped: u64,
    /// Channels that recipients have muted.
    pub suppressed_by_prefs: u64,
    /// Recipients who are over a throttle's limit.
    pub throttled: u64,
    /// Recipients who will hear of it in a digest.
    pub digested: u64,
    /// 1 if the type's `when` dropped the event.
    pub filtered: u64,
    /// Channels on which recipients have no address.
    pub no_address: u64,
    /// Recipients whose notification waits for its time.
    #[serde(default)]
    pub scheduled: u64,
    /// Recipients from whom a silence keeps it.
    #[serde(default)]
    pub silenced: u64,
    /// Whether some recipients are still to be decided, and so are not counted.
    #[serde(default)]
    pub pending: bool,
}

impl Receipt {
    /// Whether Semel had the event already, perhaps from this call's own first attempt. The counters are then the
    /// first receipt's, and nothing was sent again.
    #[must_use]
    pub fn is_replay(&self) -> bool {
        self.status == "replayed"
    }
}

#[derive(Serialize)]
struct Batch<'a> {
    events: &'a [Event],
}

#[derive(Deserialize)]
struct Receipts {
    receipts: Vec<Receipt>,
}

impl Client {
    /// Sends an event. Once this returns `Ok`, the event is on Semel's disk.
    ///
    /// # Errors
    ///
    /// After [`Error::Unavailable`], send the same [`Event`] again: its id makes that safe. [`Error::Refused`] has
    /// codes such as `unknown_type` and `id_reused`.
    pub async fn send(&self, event: &Event) -> Result<Receipt, Error> {
        Ok(self.post("/v1/events", event, Repeat::Always).await?.value)
    }

    /// Sends up to 1,000 events, all or none, and gives their receipts in order.
    ///
    /// # Errors
    ///
    /// As for [`send`](Self::send). A refusal carries the `index` of the event at fault.
    pub async fn send_batch(&self, events: &[Event]) -> Result<Vec<Receipt>, Error> {
        let answer = self.post::<Receipts>("/v1/events/batch", &Batch { events }, Repeat::Always).await?;
        Ok(answer.value.receipts)
    }
}
