//! The envelope of a sensitive delivery that may yet fall back.

use serde::{Deserialize, Serialize};

use super::delivery::Envelope;
use crate::value::ChannelName;

/// No kind of channel has this name. Stored format.
const KIND: &str = "movable";

/// A fallback makes the message anew, and a sensitive event's data is not in the history. So it stays with the
/// envelope, and is erased with it. Stored format.
#[derive(Debug, Serialize, Deserialize)]
pub struct MovableEnvelope {
    /// The one that the envelope was made for.
    pub channel: ChannelName,
    pub envelope: Envelope,
    pub data: String,
}

impl MovableEnvelope {
    pub fn pack(&self) -> Envelope {
        Envelope { kind: KIND.into(), address: String::new(), content: serde_json::json!(self).to_string() }
    }

    pub fn unpack(stored: &Envelope) -> Option<Self> {
        (stored.kind == KIND).then(|| serde_json::from_str(&stored.content).ok())?
    }
}
