//! A durable pull consumer on a JetStream stream.

mod rescue;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::{anyhow, ensure};
use async_nats::header::NATS_MESSAGE_ID;
use async_nats::jetstream::consumer::{AckPolicy, DeliverPolicy, PullConsumer, pull};
use async_nats::jetstream::{self, AckKind};
use async_trait::async_trait;
use futures_util::TryStreamExt;
use semel_connect::brokers::nats::{Connection, Server, is_token};
use semel_connect::settings::{Result, Table};

use self::rescue::{Rescue, Rescued};
use super::{BATCH_MESSAGES_MAX, FETCH_WAIT, Feed, Message, Position, Subscription};
use crate::{Common, Source};

/// How soon a dead node's batch comes again. A living node keeps renewing it.
const ACK_WAIT: Duration = Duration::from_secs(5);
const REQUEST_WAIT_MAX: Duration = Duration::from_secs(10);

struct Durable {
    server: Server,
    stream: String,
    consumer: String,
    /// Whether the last pull failed, as it does over a message that the library cannot read.
    needs_rescue: Arc<AtomicBool>,
}

struct Puller {
    connection: Connection,
    consumer: PullConsumer,
    batch: Vec<jetstream::Message>,
    needs_rescue: Arc<AtomicBool>,
    rescue: Option<Rescue>,
    /// The subjects that acknowledge the batch, if it is a rescued one.
    rescued: Vec<String>,
}

pub(super) fn build(table: &Table, _: &Common) -> Result<Arc<dyn Source>> {
    let name = |key| {
        table.require(key)?.parse(|text| {
            is_token(text)
                .then(|| text.to_owned())
                .ok_or("not a name in NATS; leave out spaces, dots, * and >")
        })
    };
    let server = Server::configure(table)?;
    let (stream, consumer) = (name("stream")?, name("consumer")?);
    super::source(table, Durable { server, stream, consumer, needs_rescue: Arc::default() })
}

#[async_trait]
impl Subscription for Durable {
    async fn open(&self) -> anyhow::Result<Box<dyn Feed>> {
        let Self { server, stream, consumer: name, needs_rescue } = self;
        let connection = server.connect(REQUEST_WAIT_MAX).await?;
        let stream =
            (connection.unless_lost(connection.jetstream.get_stream(stream)).await?).map_err(|error| {
                anyhow!("the stream {stream} was not found ({error}); create it in JetStream")
            })?;
        // Its limits are left to the server, which refuses any above those of the account.
        let if_missing = pull::Config {
            durable_name: Some(name.clone()),
            deliver_policy: DeliverPolicy::All,
            ack_policy: AckPolicy::Explicit,
            ack_wait: ACK_WAIT,
            ..pull::Config::default()
        };
        let consumer = connection.unless_lost(stream.get_or_create_consumer(name, if_missing)).await??;
        let config = &consumer.cached_info().config;
        ensure!(
            config.ack_policy == AckPolicy::Explicit && !config.headers_only,
            "the consumer {name} would lose messages; name a new one, or one with explicit acks and whole messages"
        );
        let (needs_rescue, batch, rescued) = (Arc::clone(needs_rescue), Vec::new(), Vec::new());
        Ok(Box::new(Puller { connection, consumer, batch, needs_rescue, rescue: None, rescued }))
    }
}

impl Puller {
    /// A request that may wait lasts until its batch is full. So take what is there, or else wait for just one.
    async fn pull(&self) -> std::result::Result<Vec<jetstream::Message>, async_nats::Error> {
        let limits = &self.consumer.cached_info().config;
        let count = usize::try_from(limits.max_batch).ok().filter(|limit| *limit > 0).unwrap_or(usize::MAX);
        let request = self.consumer.fetch().max_messages(count.min(BATCH_MESSAGES_MAX));
        let ready: Vec<_> = request.messages().await?.try_collect().await?;
        if !ready.is_empty() {
            return Ok(ready);
        }
        let wait = if limits.max_expires.is_zero() { FETCH_WAIT } else { FETCH_WAIT.min(limits.max_expires) };
        self.consumer.batch().max_messages(1).expires(wait).messages().await?.try_collect().await
    }

    /// `None` unless a rescue is due or under way. One that fails is given up, so that pulls go on.
    async fn rescue(&mut self) -> anyhow::Result<Option<Vec<Rescued>>> {
        let (connection, info) = (&self.connection, self.consumer.cached_info());
        if self.needs_rescue.swap(false, Ordering::Relaxed) && info.num_ack_pending > 0 {
            let begin = Rescue::begin(&connection.jetstream, &info.stream_name, &info.name);
            self.rescue = Some(connection.unless_lost(begin).await??);
        }
        let Some(rescue) = self.rescue.as_mut().filter(|rescue| !rescue.is_over()) else { return Ok(None) };
        connection.unless_lost(rescue.step(&connection.jetstream)).await?.map(Some)
    }

    async fn answer(&self, kind: AckKind) -> anyhow::Result<()> {
        let Some((last, others)) = self.batch.split_last() else { return Ok(()) };
        let answer = async {
            for message in others {
                message.ack_with(kind).await?;
            }
            // The server reads in order, so its reply to the last stands for all.
            last.double_ack_with(kind).await
        };
        self.connection.unless_lost(answer).await?.map_err(anyhow::Error::from_boxed)
    }
}

#[async_trait]
impl Feed for Puller {
    async fn fetch(&mut self) -> anyhow::Result<Vec<Message>> {
        self.batch.clear();
        self.rescued.clear();
        let rescued =
            self.rescue().await.map_err(|error| anyhow!("cannot look for unreadable messages: {error}"));
        if let Some(rescued) = rescued? {
            let messages;
            (messages, self.rescued) = rescued.into_iter().map(|it| (it.message, it.ack_subject)).unzip();
            return Ok(messages);
        }
        let pulled = self.connection.unless_lost(self.pull()).await;
        let pulled = pulled.and_then(|batch| batch.map_err(anyhow::Error::from_boxed));
        self.batch = pulled.inspect_err(|_| self.needs_rescue.store(true, Ordering::Relaxed))?;
        self.batch.iter().map(read).collect()
    }

    async fn hold(&mut self) -> anyhow::Result<()> {
        self.answer(AckKind::Progress).await
    }

    async fn acknowledge(&mut self) -> anyhow::Result<()> {
        let client = self.connection.jetstream.client();
        for subject in self.rescued.clone() {
            self.connection.unless_lost(client.request(subject, AckKind::Ack.into())).await??;
        }
        self.answer(AckKind::Ack).await
    }
}

fn read(message: &jetstream::Message) -> anyhow::Result<Message> {
    let info = message.info().map_err(anyhow::Error::from_boxed)?;
    Ok(Message {
        body: message.payload.to_vec(),
        id: message.headers.as_ref().and_then(|it| it.get(NATS_MESSAGE_ID)).map(ToString::to_string),
        stream: info.stream.into(),
        position: position(info.stream_sequence, info.published.unix_timestamp_nanos()),
    })
}

/// Sequences start again when a stream is made anew.
fn position(sequence: u64, published_nanos: i128) -> Position {
    Position::At(format!("{sequence}@{published_nanos}"))
}
