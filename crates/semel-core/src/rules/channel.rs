//! What the core knows of a channel: whom it reaches and when it gives up.

use std::time::Duration;

use crate::address::{is_masked, web_url};
use crate::name::ChannelName;

const ADDRESS_BYTES_MAX: usize = 2048;
const EMAIL_BYTES_MAX: usize = 254;
const EMAIL_USER_BYTES_MAX: usize = 64;

/// A longer attempt renews its lease, so that a crash is noticed soon even on a patient channel.
const LEASE_SPAN_MAX: Duration = Duration::from_secs(15);
const LEASE_MARGIN: Duration = Duration::from_secs(10);

/// Ten attempts over about three days.
pub const DEFAULT_RETRY: [Duration; 9] = [
    Duration::from_secs(5),
    Duration::from_mins(5),
    Duration::from_mins(30),
    Duration::from_hours(2),
    Duration::from_hours(5),
    Duration::from_hours(10),
    Duration::from_hours(14),
    Duration::from_hours(20),
    Duration::from_hours(24),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChannelRule {
    pub reach: Reach,
    pub timeout: Duration,
    /// The gaps between attempts, before jitter.
    pub retry: Vec<Duration>,
    pub on_unknown: OnUnknown,
    /// Attempts under way at once, on each node.
    pub concurrency: usize,
    /// The least time between two attempts, over all nodes.
    pub pace: Option<Duration>,
}

impl ChannelRule {
    /// For a channel that is no longer configured. Nothing is tried on it, and no second copy is risked.
    pub fn missing() -> Self {
        let (reach, on_unknown) = (Reach::Shared, OnUnknown::Hold);
        Self { reach, timeout: Duration::ZERO, retry: Vec::new(), on_unknown, concurrency: 0, pace: None }
    }

    /// How long an attempt may stay silent before it counts as unanswered.
    pub fn lease(&self) -> Duration {
        self.timeout.min(LEASE_SPAN_MAX) + LEASE_MARGIN
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Shared,
    Personal(AddressKind),
}

/// What to do when a message may have arrived.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnUnknown {
    /// The receiver drops repeats by their id, so resend as for any failure.
    Retry,
    /// Risk one more copy.
    RetryOnce,
    /// Risk none, and wait for a person.
    Hold,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AddressKind {
    Text,
    Email,
    Url,
    /// An ntfy server's URL, and then a topic.
    TopicUrl,
    /// Telegram's.
    ChatId,
}

/// Leaves the address out, since some are secrets.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the address for channel {channel} is not valid; give {expected}")]
pub struct AddressError {
    channel: ChannelName,
    expected: &'static str,
}

impl AddressKind {
    pub fn check(self, channel: &ChannelName, address: &str) -> Result<(), AddressError> {
        self.expect(address).map_err(|expected| AddressError { channel: channel.clone(), expected })
    }

    /// The error says what is expected instead.
    pub fn expect(self, address: &str) -> Result<(), &'static str> {
        let is_text = (1..=ADDRESS_BYTES_MAX).contains(&address.len()) && !address.contains(char::is_control);
        let (is_valid, expected) = match self {
            _ if is_masked(address) => (false, "the whole URL, not its masked form"),
            Self::Text => (true, "one line of at most 2,048 bytes"),
            Self::Email => (is_email(address), "one bare email address, such as ada@acme.test"),
            Self::Url => (
                web_url(address).is_some(),
                "a URL of at most 2,048 bytes that starts with https:// or http://",
            ),
            Self::TopicUrl => (is_topic_url(address), "a topic's URL, such as https://ntfy.sh/alerts"),
            Self::ChatId => (is_chat_id(address), "a chat id, such as -1001234567890, or a channel's @name"),
        };
        if is_text && is_valid { Ok(()) } else { Err(expected) }
    }
}

fn is_word(text: &str) -> bool {
    (1..=64).contains(&text.len()) && text.chars().all(|c| c.is_ascii_alphanumeric() || "_-".contains(c))
}

fn is_topic_url(address: &str) -> bool {
    web_url(address)
        .is_some_and(|url| url.path().trim_end_matches('/').rsplit('/').next().is_some_and(is_word))
}

fn is_chat_id(address: &str) -> bool {
    address.parse::<i64>().is_ok() || address.strip_prefix('@').is_some_and(is_word)
}

/// An address that no email can be made for is refused here, where its sender hears of it.
fn is_email(address: &str) -> bool {
    let Some((user, domain)) = address.split_once('@') else { return false };
    let is_label = |label: &str| is_atom(label) && !label.starts_with('-') && !label.ends_with('-');
    let is_user = match user.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(quoted) => is_atom(&quoted.replace('.', "")),
        None => user.split('.').all(is_atom),
    };
    address.len() <= EMAIL_BYTES_MAX
        && user.len() <= EMAIL_USER_BYTES_MAX
        && is_user
        && domain.split('.').all(is_label)
}

/// RFC 5322's atom, with the letters outside ASCII that RFC 6532 adds.
fn is_atom(text: &str) -> bool {
    !text.is_empty() && !text.contains(|c: char| c.is_whitespace() || "()<>[]:;@\\,.\"".contains(c))
}

#[cfg(test)]
mod tests {
    use super::is_email;

    #[test]
    fn an_email_address_is_one_that_mail_can_go_to() {
        for address in ["o'neil+x@acme.test", "a.b@localhost", "zoë@bücher.test", "\"a..b\"@a-b.test"] {
            assert!(is_email(address), "{address}");
        }
        for user in ["", "a..b", "a.", "a(b)", "mailto:a", "a b", "\"", "a@b", "x".repeat(65).as_str()] {
            assert!(!is_email(&format!("{user}@acme.test")), "{user}");
        }
        for domain in ["", "acme.test.", "acme..test", "-a.test", "acme,test", "[127.0.0.1]"] {
            assert!(!is_email(&format!("ada@{domain}")), "{domain}");
        }
    }
}
