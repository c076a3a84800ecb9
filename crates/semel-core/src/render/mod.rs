//! The one stage in which an event becomes a message, be it for the inbox, a channel or a preview.

mod inbox;
mod inbox_data;
mod renderer;
mod wording;

pub(crate) use self::inbox::{InboxMessage, InboxText};
pub use self::renderer::{Form, Rendered};
pub use crate::template::RecipientRef;
