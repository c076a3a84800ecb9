//! The conversation with a mail server.
//!
//! It is driven step by step, because the verdict depends on the step. Any failure before the message is safe
//! to repeat. Once the final dot may have gone out, only a reply says whether the server kept the message.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use lettre::Address;
use lettre::transport::smtp::Error;
use lettre::transport::smtp::authentication::{Credentials, DEFAULT_MECHANISMS};
use lettre::transport::smtp::client::{AsyncSmtpConnection as Connection, TlsParameters};
use lettre::transport::smtp::commands::{Data, Mail, Rcpt, Rset};
use lettre::transport::smtp::extension::{ClientId, Extension, MailBodyParameter, MailParameter};
use percent_encoding::percent_decode_str;
use semel_core::delivery::Verdict;
use semel_core::time::format_duration;
use tokio::net::TcpStream;
use tokio::time::{Instant, timeout};
use url::Url;

use crate::channels::is_loopback;
use crate::config::{self, Table};

/// For all the steps before the message together.
const PRELUDE_MAX: Duration = Duration::from_secs(60);
const IDLE_MAX: Duration = Duration::from_secs(30);
/// For a kept connection to show that it still works.
const PROBE_MAX: Duration = Duration::from_secs(5);

enum Security {
    Implicit(TlsParameters),
    StartTls(TlsParameters),
    /// For this machine: STARTTLS if the server offers it and it works, else plain.
    Loopback(TlsParameters),
    Plain,
}

pub struct Relay {
    host: String,
    port: u16,
    security: Security,
    credentials: Option<Credentials>,
    timeout: Duration,
    /// Never more than the channel's concurrency.
    idle: Mutex<Vec<(Connection, Instant)>>,
}

fn failed(error: String) -> Verdict {
    Verdict::Failed { error, retry_after: None }
}

impl Relay {
    pub fn configure(table: &Table, timeout: Duration) -> config::Result<Self> {
        let setting = table.require("url")?;
        let url = (Url::parse(setting.text()?.trim()).ok())
            .filter(|url| matches!(url.scheme(), "smtp" | "smtps") && url.has_host())
            .filter(|url| url.path().len() <= 1 && url.query().is_none() && url.fragment().is_none())
            .ok_or_else(|| {
                setting.error(
                    "write smtp://user:password@host:port or smtps://…, and percent-encode the password",
                )
            })?;
        let host = url.host_str().unwrap_or_default().trim_matches(['[', ']']).to_owned();
        let tls = || TlsParameters::new(host.clone()).map_err(|error| setting.error(error));
        let wants_tls = table.optional("tls", |tls| tls.choice(&[("starttls", true), ("none", false)]))?;
        let (security, default_port) = match (url.scheme(), wants_tls) {
            ("smtps", None) => (Security::Implicit(tls()?), 465),
            ("smtps", Some(_)) => {
                return Err(table.require("tls")?.error("smtps:// always uses TLS; remove this"));
            }
            (_, Some(false)) => (Security::Plain, 25),
            (_, None) if is_loopback(&url) => (Security::Loopback(tls()?), 25),
            _ => (Security::StartTls(tls()?), 587),
        };
        let decoded = |text| percent_decode_str(text).decode_utf8_lossy().into_owned();
        let credentials = (!url.username().is_empty())
            .then(|| Credentials::new(decoded(url.username()), decoded(url.password().unwrap_or_default())));
        Ok(Self {
            port: url.port().unwrap_or(default_port),
            host,
            security,
            credentials,
            timeout,
            idle: Mutex::default(),
        })
    }

    pub async fn send(&self, from: &Address, to: &Address, message: &str) -> Verdict {
        let prelude = self.timeout.min(PRELUDE_MAX);
        let mut connection = match timeout(prelude, self.prelude(from, to, message)).await {
            Ok(Ok(connection)) => connection,
            Ok(Err(verdict)) => return verdict,
            Err(_) => {
                return failed(format!(
                    "the server was not ready for the message within {}",
                    format_duration(prelude)
                ));
            }
        };
        // The final dot brings its own line break.
        let message = message.strip_suffix("\r\n").unwrap_or(message);
        match timeout(self.timeout, connection.message(message.as_bytes())).await {
            Ok(Ok(_)) => {
                self.keep(connection);
                Verdict::Delivered
            }
            Ok(Err(error)) if error.status().is_some() => judge("the message", &error),
            Ok(Err(error)) => {
                Verdict::Unanswered { error: format!("the connection broke after the message: {error}") }
            }
            Err(_) => Verdict::Unanswered {
                error: format!("no reply to the message within {}", format_duration(self.timeout)),
            },
        }
    }

    /// Brings a connection to the point where the server waits for the message.
    async fn prelude(&self, from: &Address, to: &Address, message: &str) -> Result<Connection, Verdict> {
        let mut connection = match self.reuse().await {
            Some(connection) => connection,
            // Whatever the code, this is a fault of the channel and not of the recipient, and can be mended.
            None => self.connect().await.map_err(failed)?,
        };
        let mut parameters = Vec::new();
        if !message.is_ascii() {
            if !connection.server_info().supports_feature(Extension::SmtpUtfEight) {
                return Err(Verdict::Refused {
                    error: "the server cannot take addresses outside ASCII".into(),
                });
            }
            parameters =
                vec![MailParameter::SmtpUtfEight, MailParameter::Body(MailBodyParameter::EightBitMime)];
        }
        let steps = [
            ("the sender", Mail::new(Some(from.clone()), parameters).to_string()),
            ("the recipient", Rcpt::new(to.clone(), Vec::new()).to_string()),
            ("DATA", Data.to_string()),
        ];
        for (step, command) in steps {
            if let Err(error) = connection.command(command).await {
                if error.status().is_some() {
                    self.keep(connection);
                }
                return Err(judge(step, &error));
            }
        }
        Ok(connection)
    }

    fn keep(&self, connection: Connection) {
        let mut idle = self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        idle.retain(|(_, since)| since.elapsed() < IDLE_MAX);
        idle.push((connection, Instant::now()));
    }

    async fn reuse(&self) -> Option<Connection> {
        let (mut connection, since) = self.idle.lock().unwrap_or_else(PoisonError::into_inner).pop()?;
        let patience = PROBE_MAX.min(self.timeout / 3);
        let works = since.elapsed() < IDLE_MAX
            && matches!(timeout(patience, connection.command(Rset)).await, Ok(Ok(_)));
        works.then_some(connection)
    }

    async fn connect(&self) -> Result<Connection, String> {
        let hello = ClientId::default();
        let mut connection = match &self.security {
            Security::Implicit(tls) => {
                let connecting = Connection::connect_tokio1(
                    (&*self.host, self.port),
                    None,
                    &hello,
                    Some(tls.clone()),
                    None,
                );
                connecting.await.map_err(|error| format!("cannot connect: {error}"))?
            }
            _ => self.connect_plain(&hello).await?,
        };
        let mut why_plain = String::new();
        match &self.security {
            Security::StartTls(tls) => connection.starttls(tls.clone(), &hello).await.map_err(|error| {
                format!(
                    "STARTTLS failed: {error}; use smtps://, or tls = \"none\" on a network that you trust"
                )
            })?,
            Security::Loopback(tls) if connection.can_starttls() => {
                // A local relay's certificate is seldom made out to localhost.
                let upgrade = connection.starttls(tls.clone(), &hello).await;
                if let Err(error) = upgrade {
                    why_plain = format!(", without TLS since STARTTLS failed: {error}");
                    connection = self.connect_plain(&hello).await?;
                }
            }
            _ => {}
        }
        if let Some(credentials) = &self.credentials {
            connection
                .auth(DEFAULT_MECHANISMS, credentials)
                .await
                .map_err(|error| format!("the login failed: {error}{why_plain}"))?;
        }
        Ok(connection)
    }

    async fn connect_plain(&self, hello: &ClientId) -> Result<Connection, String> {
        let stream = TcpStream::connect((&*self.host, self.port))
            .await
            .map_err(|error| format!("cannot connect: {error}"))?;
        // The final dot is a write of its own, which would otherwise wait for the server's delayed acknowledgement.
        let _ = stream.set_nodelay(true);
        Connection::connect_with_transport(Box::new(stream), hello)
            .await
            .map_err(|error| format!("no greeting: {error}"))
    }
}

/// The verdict on a step that is known not to have handed the message over.
fn judge(step: &str, error: &Error) -> Verdict {
    let code = error.status().map(u16::from);
    // 530 asks for a login, and RFC 5321 has 552 to a recipient read as 452.
    let is_final = error.is_permanent() && code != Some(530) && (step, code) != ("the recipient", Some(552));
    let is_bounce =
        step == "the recipient" && code.is_some_and(|code| says_no_such_mailbox(code, &error.to_string()));
    let error = format!("the server did not take {step}: {error}");
    match (is_final, is_bounce) {
        (true, true) => Verdict::Bounced { error },
        (true, false) => Verdict::Refused { error },
        (false, _) => failed(error),
    }
}

/// Servers answer 550 to a sender they dislike as well, and that must not suppress every address in turn.
fn says_no_such_mailbox(code: u16, reply: &str) -> bool {
    let reply = reply.to_ascii_lowercase();
    let is_status = |word: &&str| word.starts_with("5.") && word.split('.').count() == 3 && word.len() <= 9;
    match reply.split_whitespace().find(is_status) {
        // RFC 3463: 5.1.7 and 5.1.8 are about the sender's address.
        Some(status) => {
            matches!(status, "5.1.0" | "5.1.1" | "5.1.2" | "5.1.3" | "5.1.6" | "5.1.10" | "5.2.1")
                && !reply.contains("sender")
        }
        None => {
            let is_policy = ["relay", "spam", "block", "policy", "auth", "sender", "denied", "full", "quota"]
                .iter()
                .any(|word| reply.contains(word));
            matches!(code, 550 | 551 | 553) && !is_policy
        }
    }
}

#[cfg(test)]
mod tests {
    use super::says_no_such_mailbox;

    #[test]
    fn only_a_missing_mailbox_is_a_bounce() {
        for reply in
            ["5.1.1 User unknown in relay recipient table", "No such user here", "5.2.1 Account disabled"]
        {
            assert!(says_no_such_mailbox(550, reply), "{reply}");
        }
        for reply in [
            "5.7.1 Rejected",
            "Relaying not permitted",
            "5.1.8 Bad domain",
            "5.1.0 Sender rejected",
            "5.2.2 Full",
            "Mailbox is over quota",
        ] {
            assert!(!says_no_such_mailbox(550, reply), "{reply}");
        }
        assert!(!says_no_such_mailbox(554, "Transaction failed"));
    }
}
