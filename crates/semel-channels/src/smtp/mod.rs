//! Email over SMTP.

mod connection;
mod refusal;
mod relay;
mod subject;
mod unsubscribe;

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use async_trait::async_trait;
use lettre::Address;
use lettre::message::{Mailbox, MultiPart, SinglePart};
use semel_connect::settings::{Result, Table};
use semel_core::model::{Envelope, Verdict};
use semel_core::render::Form;
use semel_core::rules::{AddressFormat, OnUnknown, Reach};
use semel_core::value::{DeliveryId, Time};
use semel_engine::{Channel, Outgoing, SendResult};
use url::Host;

use self::relay::{Mail, Relay};
use super::{Common, Kind, holds_link};

pub const KIND: Kind = Kind {
    name: "smtp",
    settings: &["url", "from", "tls", "helo"],
    // RFC 5321's wait for the reply to the final dot. A shorter one makes duplicates out of slow servers.
    timeout: Duration::from_mins(10),
    on_unknown: OnUnknown::RetryOnce,
    uses_templates: true,
    reach: Reach::Personal(AddressFormat::EMAIL),
    own_address: None,
    concurrency: |_| 8,
    build,
};

struct Smtp {
    relay: Relay,
    from: Mailbox,
}

fn build(table: &Table, common: &Common) -> Result<Arc<dyn Channel>> {
    let from: Mailbox = (table.require("from")?)
        .parse(|text| text.parse().map_err(|_| "not a sender; write one like \"Acme <hello@acme.test>\""))?;
    Ok(Arc::new(Smtp { relay: Relay::configure(table, &from.email, common.timeout)?, from }))
}

/// The domain in punycode, which every server takes.
fn ascii_domain(address: &Address) -> String {
    match Host::parse(address.domain()) {
        Ok(Host::Domain(domain)) if !address.domain().is_ascii() => domain,
        _ => address.domain().into(),
    }
}

/// Some servers take a lone CR for the end of a line, and could be shown a false final dot.
fn with_line_feeds(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

#[async_trait]
impl Channel for Smtp {
    fn kind(&self) -> &'static str {
        KIND.name
    }

    fn compose(&self, outgoing: &Outgoing) -> std::result::Result<Envelope, String> {
        let delivery = outgoing.delivery;
        let address = delivery.address.as_deref().ok_or("the delivery has no address")?;
        let to: Address = address.parse().map_err(|error| format!("the address is not valid: {error}"))?;
        let message = outgoing.message(Form::TextAndHtml);

        let body = if message.body.is_empty() { &message.title } else { &message.body };
        let text = match message.link.as_ref().filter(|link| !holds_link(body, link)) {
            Some(link) => with_line_feeds(&format!("{body}\n\n{link}")),
            None => with_line_feeds(body),
        };
        let headers = subject::with_subject(lettre::Message::builder(), &message.title)
            .from(self.from.clone())
            .to(Mailbox::new(None, to))
            .date(SystemTime::UNIX_EPOCH + delivery.created_at.since(Time::EPOCH))
            .message_id(Some(format!("<{}@{}>", delivery.id, ascii_domain(&self.from.email))));
        let headers = unsubscribe::with_headers(headers, outgoing.unsubscribe_url());
        let email = match &message.html {
            Some(html) => headers.multipart(MultiPart::alternative_plain_html(text, with_line_feeds(html))),
            None => headers.singlepart(SinglePart::plain(text)),
        };
        let content = email.map_err(|error| format!("cannot make the email: {error}"))?.formatted();
        let content = String::from_utf8(content).map_err(|error| error.to_string())?;
        Ok(Envelope { kind: KIND.name.into(), address: address.into(), content })
    }

    async fn send(&self, _: DeliveryId, envelope: &Envelope) -> SendResult {
        let to: Address = match envelope.address.parse() {
            Ok(to) => to,
            Err(error) => {
                return Verdict::Refused { error: format!("the address is not valid: {error}") }.into();
            }
        };
        // All else in a message is encoded as ASCII, so this changes only `From` and `To`.
        let mut message = envelope.content.clone();
        let [from, to] = [&self.from.email, &to].map(|address| {
            let spelled = format!("{}@{}", address.user(), ascii_domain(address));
            message = message.replacen::<&str>(address.as_ref(), &spelled, 1);
            spelled
        });
        self.relay.send(&Mail { from, to, message }).await
    }
}
