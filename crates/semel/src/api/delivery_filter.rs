//! The filters that listing, bulk retry and bulk cancel share.

use std::fmt::Display;

use jiff::Timestamp;
use semel_core::value::{ChannelName, EventId, RecipientId, Tenant, Time};
use semel_store::DeliveryFilter;

/// As the request has them. The state is left to each route, since they differ in what they allow.
pub struct FilterTexts {
    pub channel: Option<String>,
    pub event: Option<String>,
    pub recipient: Option<String>,
    pub endpoint: Option<String>,
    pub since: Option<String>,
    pub until: Option<String>,
}

impl FilterTexts {
    pub fn parse(self, tenant: Tenant) -> Result<DeliveryFilter, String> {
        let (since, until) = (field("since", self.since, time)?, field("until", self.until, time)?);
        if since.zip(until).is_some_and(|(since, until)| until < since) {
            return Err("`until` lies before `since`, so nothing can match; swap them".into());
        }
        Ok(DeliveryFilter {
            tenant,
            state: None,
            channel: field("channel", self.channel, ChannelName::parse)?,
            event: field("event", self.event, str::parse::<EventId>)?,
            recipient: field("recipient", self.recipient, RecipientId::parse)?,
            endpoint: field("endpoint", self.endpoint, str::parse)?,
            is_to_endpoints: false,
            since,
            until,
        })
    }
}

fn field<T, E: Display>(
    name: &str,
    text: Option<String>,
    parse: impl FnOnce(&str) -> Result<T, E>,
) -> Result<Option<T>, String> {
    text.as_deref().map(parse).transpose().map_err(|error| format!("`{name}` is not valid: {error}"))
}

fn time(text: &str) -> Result<Time, &'static str> {
    let remedy = "write a time such as 2030-01-31T09:00:00Z, and in a URL a `+` as %2B";
    text.parse::<Timestamp>().map(Time::from).map_err(|_| remedy)
}
