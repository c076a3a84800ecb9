//! Publishes to a JetStream stream, which drops a repeated `Nats-Msg-Id` by itself.

use std::error::Error;
use std::sync::Arc;
use std::time::Duration;

use super::{Broker, NATS, Publisher, answered, confirmed, failed, refused, unanswered};
use crate::Common;
use async_nats::jetstream::context::{PublishError, PublishErrorKind};
use async_nats::jetstream::message::PublishMessage;
use async_nats::jetstream::{self, ErrorCode};
use async_trait::async_trait;
use semel_connect::brokers::nats::{Connection, Server, is_token};
use semel_connect::settings::{Result, Table};
use semel_core::model::Envelope;
use semel_engine::{Channel, SendResult};

pub(super) fn build(table: &Table, common: &Common) -> Result<Arc<dyn Channel>> {
    let server = Server::configure(table)?;
    let subject = table.require("subject")?.parse(|text| {
        (text.split('.').all(is_token).then(|| text.to_owned()))
            .ok_or("not a subject to publish to; write one like orders.clean, without spaces, * or >")
    })?;
    Ok(Broker::<Connection>::channel(&NATS, common, server, Box::new(move |_| subject.clone())))
}

#[async_trait]
impl Publisher for Connection {
    type Server = Server;

    async fn connect(server: &Server, timeout: Duration) -> anyhow::Result<Self> {
        server.connect(timeout).await
    }

    async fn is_open(&self) -> bool {
        !self.is_lost()
    }

    async fn publish(&self, id: &str, Envelope { address, content, .. }: &Envelope) -> SendResult {
        let message = PublishMessage::build().message_id(id).payload(content.clone().into());
        let publish = async { self.jetstream.send_publish(address.clone(), message).await?.await };
        match self.unless_lost(publish).await {
            Ok(Ok(ack)) => {
                let repeat = if ack.duplicate { ", duplicate" } else { "" };
                confirmed(format_args!("stream {}, sequence {}{repeat}", ack.stream, ack.sequence))
            }
            Ok(Err(error)) => judge(&error, address),
            Err(lost) => unanswered(lost),
        }
    }
}

fn judge(error: &PublishError, subject: &str) -> SendResult {
    let answer = error.source().and_then(|source| source.downcast_ref::<jetstream::Error>());
    match (error.kind(), answer) {
        (PublishErrorKind::StreamNotFound, _) => {
            failed(format_args!("no stream takes the subject {subject}; create one in JetStream"))
        }
        (PublishErrorKind::MaxPayloadExceeded, _) => refused(error),
        (_, Some(answer)) if answer.error_code() == ErrorCode::STREAM_MESSAGE_EXCEEDS_MAXIMUM => {
            answered(refused(answer), answer.code().try_into().ok(), answer)
        }
        (_, Some(answer)) => answered(failed(answer), answer.code().try_into().ok(), answer),
        (_, None) => unanswered(error),
    }
}
