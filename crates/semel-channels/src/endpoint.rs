//! Where a channel posts to: its own `url`, or with none, each recipient's.

use reqwest::header::HeaderMap;
use reqwest::{Client, RequestBuilder};
use semel_connect::guard::Guard;
use semel_connect::http;
use semel_connect::settings::{self, Table};
use semel_core::model::{Delivery, Envelope, Verdict};
use url::Url;

use super::Common;
use super::exchange::{Answer, Http};
use super::response::secrets_of_url;

/// Begins an envelope's address that a recipient chose, so that it stays guarded whatever is reloaded.
/// Stored format.
const FROM_RECIPIENT: &str = "recipient:";

pub const NO_ADDRESS: &str =
    "the channel has lost its own address since this was queued; give it one again, then retry";

pub struct Endpoint {
    http: Http,
    guard: Guard,
    url: Option<Url>,
    headers: HeaderMap,
}

impl Endpoint {
    /// `reserved` are the headers that the channel sets itself.
    pub fn configure(table: &Table, common: &Common, reserved: &[&str]) -> settings::Result<Self> {
        let url = table.optional("url", http::url)?;
        if let (None, Some(headers)) = (&url, table.get("headers")) {
            return Err(headers.error("headers never go to a recipient's URL; add a `url`, or remove them"));
        }
        Ok(Self {
            http: Http::new(table, url.as_ref(), common.timeout)?,
            guard: Guard::new(table, &common.allow_hosts, common.timeout)?,
            headers: table
                .optional("headers", |headers| http::headers(headers, reserved))?
                .unwrap_or_default(),
            url,
        })
    }

    pub fn url_for(&self, delivery: &Delivery) -> Result<Url, String> {
        match &delivery.address {
            Some(address) => (http::parse_url(address))
                .ok_or_else(|| "the recipient's address is not a URL; correct it".into()),
            None => self.url.clone().ok_or_else(|| NO_ADDRESS.into()),
        }
    }

    /// The envelope's address, for a URL made from [`Self::url_for`].
    pub fn address(delivery: &Delivery, url: &Url) -> String {
        [if delivery.address.is_some() { FROM_RECIPIENT } else { "" }, url.as_str()].concat()
    }

    /// Posts the envelope. An answer of any status, or the verdict on a request that got none.
    pub async fn post(
        &self,
        envelope: &Envelope,
        finish: impl FnOnce(RequestBuilder) -> RequestBuilder,
    ) -> Result<Answer, Verdict> {
        self.exchange(envelope, |client, url| client.post(url), finish).await
    }

    /// The same with a request of the caller's, which must stay at the origin of the URL that it is given.
    pub async fn exchange(
        &self,
        envelope: &Envelope,
        begin: impl FnOnce(&Client, Url) -> RequestBuilder,
        finish: impl FnOnce(RequestBuilder) -> RequestBuilder,
    ) -> Result<Answer, Verdict> {
        let chosen = envelope.address.strip_prefix(FROM_RECIPIENT);
        let url = http::parse_url(chosen.unwrap_or(&envelope.address))
            .ok_or_else(|| Verdict::Refused { error: "the stored address is not a URL".into() })?;
        let request = if chosen.is_some() {
            let client = self.guard.client_for(&url);
            begin(&client.map_err(|blocked| Verdict::Refused { error: blocked.to_string() })?.clone(), url)
        } else if self.url.as_ref().is_some_and(|own| own.origin() == url.origin()) {
            begin(&self.http.client, url).headers(self.headers.clone())
        } else {
            // The address was fixed at the first attempt. Headers configured since are for another origin.
            begin(&self.http.client, url)
        };
        self.http.exchange(finish(request), envelope.content.clone()).await
    }

    /// Whether the envelope is addressed to something other than a recipient's URL or the present `url`.
    pub fn has_moved_from(&self, envelope: &Envelope) -> bool {
        !envelope.address.starts_with(FROM_RECIPIENT)
            && self.url.as_ref().is_none_or(|url| url.as_str() != envelope.address)
    }

    /// What an error must not repeat.
    pub fn secrets<'a>(&'a self, envelope: &'a Envelope) -> Vec<&'a str> {
        let headers = self.headers.values().filter_map(|value| value.to_str().ok());
        headers.chain([envelope.address.as_str()]).collect()
    }

    /// What a logged response must not repeat. It may name the host.
    pub fn response_secrets(&self, envelope: &Envelope) -> Vec<String> {
        let url = http::parse_url(envelope.address.strip_prefix(FROM_RECIPIENT).unwrap_or(&envelope.address));
        let headers =
            self.headers.values().map(|value| String::from_utf8_lossy(value.as_bytes()).into_owned());
        headers.chain(url.iter().flat_map(secrets_of_url)).collect()
    }
}
