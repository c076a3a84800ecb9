//! Why a call failed.

use std::iter;

/// Why a call failed. [`is_retryable`](Self::is_retryable) tells trying again from giving up.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The client was given something that it cannot use.
    #[error("{detail}")]
    #[non_exhaustive]
    Setting {
        /// The cause and the remedy.
        detail: String,
    },
    /// Semel could not be reached, or could not serve, for as long as the client tried. The call may have taken
    /// effect, and making it again is safe.
    #[error("Semel is unavailable ({detail}); make the same call again later")]
    #[non_exhaustive]
    Unavailable {
        /// What the last attempt met.
        detail: String,
    },
    /// The call may have taken effect, and making it again would mislead. Only
    /// [`Client::seen`](crate::Client::seen) fails so.
    #[error("Semel may have recorded the keys, but gave no answer ({detail}); any of them may be new")]
    #[non_exhaustive]
    Unanswered {
        /// What the attempt met.
        detail: String,
    },
    /// Semel said no, and would again.
    #[error("Semel refused with {status} {code}: {detail}")]
    #[non_exhaustive]
    Refused {
        /// The HTTP status.
        status: u16,
        /// Stable, such as `id_reused` or `fenced`.
        code: String,
        /// The cause and the remedy.
        detail: String,
        /// In a batch, the position of the event at fault, from 0.
        index: Option<usize>,
    },
    /// An answer is not Semel's, or a claim's result does not fit its type.
    #[error("{detail}")]
    #[non_exhaustive]
    Malformed {
        /// What does not fit.
        detail: String,
    },
}

impl Error {
    /// Whether the same call is safe to make again, and may then succeed.
    #[must_use]
    pub fn is_retryable(&self) -> bool {
        matches!(self, Self::Unavailable { .. })
    }

    /// The stable code of a refusal, such as `id_reused`.
    #[must_use]
    pub fn code(&self) -> Option<&str> {
        match self {
            Self::Refused { code, .. } => Some(code),
            _ => None,
        }
    }

    pub(super) fn setting(detail: impl Into<String>) -> Self {
        Self::Setting { detail: detail.into() }
    }
}

pub(super) fn with_causes(error: &dyn std::error::Error) -> String {
    let chain = iter::successors(Some(error), |error| error.source());
    chain.map(ToString::to_string).collect::<Vec<_>>().join(": ")
}
