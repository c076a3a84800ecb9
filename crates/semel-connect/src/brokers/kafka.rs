//! Kafka, through librdkafka.

use std::time::Duration;

use anyhow::{anyhow, bail};
use rdkafka::client::Client;
use rdkafka::error::{KafkaError, RDKafkaErrorCode};
use rdkafka::{ClientConfig, ClientContext};

use crate::settings::{Result, Setting, Table};

/// The header that stands for a message id, since Kafka has none of its own.
pub const ID_HEADER: &str = "message_id";

const TOPIC_CHARS_MAX: usize = 249;
const METADATA_WAIT_MAX: Duration = Duration::from_secs(5);

/// The user's `properties` beat `defaults`, but may not touch `fixed`, on which Semel's promises rest.
pub fn configure(table: &Table, defaults: &[(&str, &str)], fixed: &[(&str, &str)]) -> Result<ClientConfig> {
    let brokers = table.require("brokers")?;
    let addresses = brokers.list(Setting::text)?.join(",");
    if addresses.trim().is_empty() || addresses.contains('@') {
        return Err(brokers.error("write addresses like \"host:9092\"; credentials go in `properties`"));
    }
    let fixed = [fixed, &[("bootstrap.servers", addresses.as_str())]].concat();
    let mut config = ClientConfig::new();
    for (name, value) in [&[("client.id", "semel")], defaults, &fixed].concat() {
        config.set(name, value);
    }
    for property in table.optional("properties", Setting::table)?.iter().flat_map(Table::settings) {
        if fixed.iter().any(|(name, _)| *name == property.key) {
            return Err(property.error("Semel sets this property itself; remove it"));
        }
        if property.is_table() {
            return Err(property.error("put a property's name in quotes, like \"sasl.username\""));
        }
        let value = property.flag().map(|flag| flag.to_string()).or_else(|_| property.text_or_integer())?;
        config.set(property.key, value).create_native_config().map_err(|error| match error {
            // The whole error quotes the value, which may be a password under a misspelt name.
            KafkaError::ClientConfig(_, problem, ..) => property.error(problem),
            _ => property.error("holds a NUL; remove it"),
        })?;
    }
    Ok(config)
}

pub fn topic(table: &Table) -> Result<String> {
    table.require("topic")?.parse(|text| {
        let is_legal = text.chars().all(|c| c.is_ascii_alphanumeric() || "._-".contains(c));
        (is_legal && (1..=TOPIC_CHARS_MAX).contains(&text.len()))
            .then(|| text.to_owned())
            .ok_or("a topic's name is up to 249 letters, digits, dots, dashes and underscores; correct it")
    })
}

/// Blocks until a broker has confirmed the topic. A client that was merely created has not connected yet.
pub fn find_topic(client: &Client<impl ClientContext>, topic: &str) -> anyhow::Result<()> {
    let metadata = (client.fetch_metadata(Some(topic), METADATA_WAIT_MAX))
        .map_err(|error| anyhow!("no broker answers ({error}); check `brokers` and `properties`"))?;
    match metadata.topics().iter().find_map(|topic| topic.error()).map(RDKafkaErrorCode::from) {
        // It has just been created.
        None | Some(RDKafkaErrorCode::LeaderNotAvailable) => Ok(()),
        Some(error) => bail!("the topic {topic} cannot be used ({error}); create it, or allow access to it"),
    }
}
