//! What a chat service's answer means.

use std::time::Duration;

use reqwest::StatusCode;
use semel_core::delivery::Verdict;
use semel_core::message::tidy;

use crate::channels::http::Answer;

const REASON_BYTES_MAX: usize = 200;
/// For a 429 that names no time. It is what ntfy takes to allow one more message.
const WAIT_DEFAULT: Duration = Duration::from_secs(5);
const WAIT_MIN: Duration = Duration::from_millis(100);
/// A shorter piece of a secret turns up inside ordinary words.
const TELLING_BYTES_MIN: usize = 8;

/// What the body adds to the status.
#[derive(Default)]
pub struct Reply {
    pub reason: Option<String>,
    pub wait: Option<Duration>,
    /// The address does not exist, and the service forbids trying it again.
    pub is_gone: bool,
    /// A refusal that a reload can mend, so the delivery should wait for it.
    pub is_mendable: bool,
}

impl Reply {
    pub fn verdict(self, answer: &Answer, secrets: &[&str]) -> Verdict {
        let status = answer.status;
        if status.is_success() {
            return Verdict::Delivered;
        }
        let error = match self.reason.filter(|reason| !reason.trim().is_empty()) {
            Some(reason) => format!("HTTP {status}: {}", tidy(redact(&reason, secrets), REASON_BYTES_MAX)),
            None => format!("HTTP {status}"),
        };
        let wait = self.wait.or(answer.retry_after);
        if status == StatusCode::TOO_MANY_REQUESTS {
            Verdict::SlowDown { error, wait: wait.unwrap_or(WAIT_DEFAULT).max(WAIT_MIN) }
        } else if status.is_server_error() || status == StatusCode::REQUEST_TIMEOUT || self.is_mendable {
            Verdict::Failed { error, retry_after: wait }
        } else {
            Verdict::Refused { error }
        }
    }
}

/// A proxy's error may quote the request, so every word that looks like a path or a secret is left out.
fn redact(reason: &str, secrets: &[&str]) -> String {
    fn pieces(text: &str) -> impl Iterator<Item = &str> {
        text.split(|c: char| !c.is_alphanumeric() && !"-_".contains(c)).filter(|piece| piece.len() > 3)
    }
    let secrets: Vec<_> = secrets.iter().copied().flat_map(pieces).collect();
    let tells = |word: &str, secret: &str| {
        (secret.len() >= TELLING_BYTES_MIN && word.contains(secret))
            || pieces(word).any(|piece| piece == secret)
    };
    let is_secret = |word: &str| word.contains('/') || secrets.iter().any(|secret| tells(word, secret));
    let words = reason.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
    Vec::from_iter(words.take(REASON_BYTES_MAX).map(|word| if is_secret(word) { "…" } else { word }))
        .join(" ")
}

#[cfg(test)]
mod tests {
    use super::redact;

    #[test]
    fn a_reason_loses_its_secrets_and_keeps_the_rest() {
        let secrets = ["https://chat.test/hook/T0KEN-of-ours?key=k3y5", "Bearer tk_abcdefgh"];
        assert_eq!(redact("Unknown\nWebhook", &secrets), "Unknown Webhook");
        let echo = "no route for /x, %2FT0KEN-of-ours or (k3y5) as tk_abcdefgh";
        assert_eq!(redact(echo, &secrets), "no route for … … or … as …");
    }
}
