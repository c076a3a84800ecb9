//! Fetches the messages that the client library cannot read.
//!
//! It drops the connection over a malformed header, and with it the whole batch, at every redelivery. The stream's
//! own API gives the same message in base64.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use async_nats::jetstream::response::Response;
use async_nats::jetstream::{Context, ErrorCode};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;
use serde_json::json;

use super::{BATCH_MESSAGES_MAX, Message, position};

/// A search of what a consumer has handed out and not yet seen acknowledged.
pub struct Rescue {
    stream: String,
    consumer: String,
    /// For each of the consumer's filters, the sequences that are left.
    unsearched: VecDeque<(String, RangeInclusive<u64>)>,
}

pub struct Rescued {
    pub message: Message,
    /// A request to this subject acknowledges it.
    pub ack_subject: String,
}

#[derive(Deserialize)]
struct ConsumerInfo {
    config: Filters,
    ack_floor: Reached,
    delivered: Reached,
}

#[derive(Deserialize)]
struct Filters {
    filter_subject: Option<String>,
    filter_subjects: Option<Vec<String>>,
}

#[derive(Deserialize)]
struct Reached {
    stream_seq: u64,
}

#[derive(Deserialize)]
struct Reply {
    message: Stored,
}

#[derive(Deserialize)]
struct Stored {
    subject: String,
    seq: u64,
    time: String,
    #[serde(default)]
    hdrs: String,
    #[serde(default)]
    data: String,
}

impl Rescue {
    pub async fn begin(jetstream: &Context, stream: &str, consumer: &str) -> anyhow::Result<Self> {
        let ConsumerInfo { config, ack_floor, delivered } =
            jetstream.request(format!("CONSUMER.INFO.{stream}.{consumer}"), &json!({})).await?;
        let filters = (config.filter_subjects)
            .unwrap_or_else(|| vec![config.filter_subject.unwrap_or_else(|| ">".into())]);
        let pending = ack_floor.stream_seq + 1..=delivered.stream_seq;
        let unsearched = filters.into_iter().map(|filter| (filter, pending.clone())).collect();
        Ok(Self { stream: stream.into(), consumer: consumer.into(), unsearched })
    }

    pub fn is_over(&self) -> bool {
        self.unsearched.is_empty()
    }

    /// Looks at a batch's worth of messages, and gives the unreadable ones.
    pub async fn step(&mut self, jetstream: &Context) -> anyhow::Result<Vec<Rescued>> {
        let mut rescued = Vec::new();
        for _ in 0..BATCH_MESSAGES_MAX {
            let Some((filter, left)) = self.unsearched.pop_front() else { break };
            let query = json!({"seq": left.start(), "next_by_subj": filter});
            let stored = match jetstream.request(format!("STREAM.MSG.GET.{}", self.stream), &query).await? {
                Response::Ok(Reply { message }) if left.contains(&message.seq) => message,
                Response::Err { error } if error.error_code() != ErrorCode::NO_MESSAGE_FOUND => {
                    return Err(error.into());
                }
                _ => continue,
            };
            self.unsearched.push_front((filter, stored.seq + 1..=*left.end()));
            rescued.extend(self.read_if_malformed(stored)?);
        }
        Ok(rescued)
    }

    fn read_if_malformed(&self, stored: Stored) -> anyhow::Result<Option<Rescued>> {
        let (Self { stream, consumer, .. }, Stored { subject, seq, time, hdrs, data }) = (self, stored);
        let headers = BASE64_STANDARD.decode(hdrs)?;
        // The server puts this in place of a subject's bytes that are no text.
        if is_well_formed(&headers) && !subject.contains(char::REPLACEMENT_CHARACTER) {
            return Ok(None);
        }
        let id = headers.split(|byte| *byte == b'\n').find_map(|line| line.strip_prefix(b"Nats-Msg-Id:"));
        let message = Message {
            body: BASE64_STANDARD.decode(data)?,
            id: id.map(|id| Message::id_from(id.trim_ascii())),
            stream: stream.clone(),
            position: position(seq, time.parse::<jiff::Timestamp>()?.as_nanosecond()),
        };
        // Of these numbers the server goes by the stream's sequence alone.
        Ok(Some(Rescued { message, ack_subject: format!("$JS.ACK.{stream}.{consumer}.1.{seq}.0.0.0") }))
    }
}

/// It may err toward no: a message that is taken both ways has the same id in each.
fn is_well_formed(headers: &[u8]) -> bool {
    let is_name = |name: &str| name.bytes().all(|byte| byte.is_ascii_graphic());
    let is_header =
        |line: &str| line.is_empty() || line.split_once(':').is_some_and(|(name, _)| is_name(name));
    let lines = str::from_utf8(headers).ok().and_then(|text| text.strip_prefix("NATS/1.0\r\n"));
    headers.is_empty() || lines.is_some_and(|lines| lines.lines().all(is_header))
}
