//! The loop of every broker's source: fetch a batch, commit it, and only then acknowledge it.
//!
//! One batch is under way at a time, so a slow store leaves the backlog with the broker.

use std::convert::Infallible;
use std::time::Duration;

use anyhow::anyhow;
use semel_core::intake::BATCH_BYTES_MAX;
use semel_core::seen::{AcknowledgeUnnamed, NameDeliveries, Unnamed};
use semel_core::source::Item;
use semel_core::value::format_duration;
use semel_engine::EngineError;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;

use super::{Broker, Feed, Message, Position};
use crate::SourceHandle;

const PAUSE_MIN: Duration = Duration::from_millis(100);
const PAUSE_MAX: Duration = Duration::from_secs(3);
const ANSWER_WAIT_MAX: Duration = Duration::from_secs(15);
const HOLD_EVERY: Duration = Duration::from_secs(1);
/// How long a stop waits for the batch under way, and then again for the connection to close.
const STOP_WAIT_MAX: Duration = Duration::from_secs(2);

pub(super) async fn run(broker: &Broker, handle: &SourceHandle, stop: &CancellationToken) {
    let mut backoff = Backoff::default();
    while let Some(opened) = stop.run_until_cancelled(answered(broker.subscription.open())).await {
        match opened {
            Ok(mut feed) => {
                let overdue = async {
                    stop.cancelled().await;
                    sleep(STOP_WAIT_MAX).await;
                };
                tokio::select! {
                    ended = drain(&mut *feed, broker, handle, stop, &mut backoff) => {
                        ended.unwrap_or_else(|error| handle.failed(error));
                    }
                    () = overdue => {}
                }
                let _ = timeout(STOP_WAIT_MAX, feed.close()).await;
            }
            Err(error) => handle.failed(format_args!("cannot read from the broker: {error}")),
        }
        stop.run_until_cancelled(backoff.pause()).await;
    }
}

async fn drain(
    feed: &mut dyn Feed,
    broker: &Broker,
    handle: &SourceHandle,
    stop: &CancellationToken,
    backoff: &mut Backoff,
) -> anyhow::Result<()> {
    while !stop.is_cancelled() {
        let mut messages = answered(feed.fetch()).await?;
        let unnamed = name_deliveries(&mut messages, broker, handle).await;
        let items = Vec::from_iter(messages.into_iter().map(Item::from));
        if !items.is_empty() {
            tokio::select! {
                () = commit(&items, handle) => {}
                never = keep_holding(feed) => match never {},
            }
            answered(feed.acknowledge()).await?;
        }
        if !unnamed.is_empty() {
            answered(feed.confirm()).await?;
            until_stored(handle, || handle.engine().execute(AcknowledgeUnnamed(unnamed.clone()))).await;
        }
        handle.succeeded();
        *backoff = Backoff::default();
    }
    Ok(())
}

/// Gives a position to each message that has nothing else by which its redelivery could be known.
async fn name_deliveries(messages: &mut [Message], broker: &Broker, handle: &SourceHandle) -> Vec<Unnamed> {
    let (mut unnamed, mut positions) = (Vec::new(), Vec::new());
    for message in messages {
        if let Position::Unknown { is_redelivered } = message.position
            && broker.lacks_id(message)
        {
            let Message { stream, body, position, .. } = message;
            unnamed.push(Unnamed::new(
                &handle.rule().scope,
                stream,
                body,
                is_redelivered,
                fastrand::u128(..),
            ));
            positions.push(position);
        }
    }
    if !unnamed.is_empty() {
        let ids = until_stored(handle, || handle.engine().execute(NameDeliveries(unnamed.clone()))).await;
        for (position, id) in positions.into_iter().zip(ids) {
            *position = Position::At(format!("{id:032x}"));
        }
    }
    unnamed
}

/// Returns only once every item is synced.
async fn commit(mut items: &[Item], handle: &SourceHandle) {
    while !items.is_empty() {
        let (part, rest) = items.split_at(fitting_one_commit(items));
        until_stored(handle, || handle.take(part.to_vec())).await;
        items = rest;
    }
}

/// Waits out the store's failures. Handing a batch back instead would use up its deliveries at the broker.
async fn until_stored<T, F: Future<Output = Result<T, EngineError>>>(
    handle: &SourceHandle,
    write: impl Fn() -> F,
) -> T {
    let mut backoff = Backoff::default();
    loop {
        match write().await {
            Ok(reply) => return reply,
            Err(error) => handle.failed(error),
        }
        backoff.pause().await;
    }
}

fn fitting_one_commit(items: &[Item]) -> usize {
    let mut bytes = 0;
    let fitting = items.iter().take_while(|item| {
        bytes += item.body.len();
        bytes <= BATCH_BYTES_MAX
    });
    fitting.count().max(1)
}

async fn keep_holding(feed: &mut dyn Feed) -> Infallible {
    loop {
        sleep(HOLD_EVERY).await;
        // If this fails, so will the acknowledgement, and the ledger knows the batch when it comes again.
        let _ = answered(feed.hold()).await;
    }
}

async fn answered<T>(request: impl Future<Output = anyhow::Result<T>>) -> anyhow::Result<T> {
    let silence = |_| anyhow!("the broker gave no answer within {}", format_duration(ANSWER_WAIT_MAX));
    timeout(ANSWER_WAIT_MAX, request).await.map_err(silence)?
}

#[derive(Default)]
struct Backoff(Duration);

impl Backoff {
    /// With jitter, so that nodes do not all return to a broker at once.
    async fn pause(&mut self) {
        self.0 = (self.0 * 2).clamp(PAUSE_MIN, PAUSE_MAX);
        sleep(self.0.mul_f64(0.5 + fastrand::f64() / 2.0)).await;
    }
}
