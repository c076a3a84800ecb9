//! Recipients: their records, preferences, consent and erasure.

mod commands;
pub(crate) mod consent;
mod edit;
mod owners;
mod preferences;

pub(crate) use self::commands::forget;
pub use self::commands::{Choose, Erase, MarkRead, Mute, RecipientChange, SaveRecipient, SetMembership};
pub use self::consent::Objection;
pub(crate) use self::consent::{Choices, Consent, is_suppressed};
pub use self::edit::RecipientError;
pub use self::preferences::Preference;
