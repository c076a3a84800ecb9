//! Stopping notifications that wait or are queued.

use serde::{Deserialize, Serialize};

use super::request::Repeat;
use super::{Client, Error};

/// What to stop.
///
/// ```
/// let reminder = semel_client::Cancel::subject("task.due", "task_7").recipient("ada");
/// ```
#[derive(Clone, Debug, Default, Serialize)]
#[must_use]
pub struct Cancel {
    event: Option<String>,
    r#type: Option<String>,
    subject: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    recipients: Vec<String>,
    retract: bool,
}

impl Cancel {
    /// One event, as its [`Receipt`](super::Receipt) names it.
    pub fn event(event: impl Into<String>) -> Self {
        Self { event: Some(event.into()), ..Self::default() }
    }

    /// All events so far of one type and subject.
    pub fn subject(event_type: impl Into<String>, subject: impl Into<String>) -> Self {
        Self { r#type: Some(event_type.into()), subject: Some(subject.into()), ..Self::default() }
    }

    /// Only for this recipient, and for others that are added so.
    pub fn recipient(mut self, id: impl Into<String>) -> Self {
        self.recipients.push(id.into());
        self
    }

    /// Also removes the inbox items.
    pub fn retract(self) -> Self {
        Self { retract: true, ..self }
    }
}

/// What a cancel has found. The shared channels count as one recipient.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[non_exhaustive]
pub struct Stopped {
    /// Recipients for whom something was stopped or retracted.
    pub stopped: u64,
    /// Recipients who had heard already, or may have.
    pub sent: u64,
    /// The ids of the first 1,000 who were stopped.
    pub stopped_recipients: Vec<String>,
    /// The ids of the first 1,000 who had heard.
    pub sent_recipients: Vec<String>,
}

impl Client {
    /// Stops waits, steps, digest entries, queued deliveries and a fan-out.
    ///
    /// # Errors
    ///
    /// [`Error::Unanswered`] if it may have taken effect. It is not repeated then, since a cancel by subject would stop
    /// what has been sent meanwhile.
    pub async fn cancel(&self, cancel: &Cancel) -> Result<Stopped, Error> {
        Ok(self.post("/v1/cancel", cancel, Repeat::IfWithoutEffect).await?.value)
    }
}
