//! The loop of every broker's source: fetch a batch, commit it, and only then acknowledge it.
//!
//! One batch is under way at a time, so a slow store leaves the backlog with the broker.

use std::convert::Infallible;
use std::time::Duration;

use anyhow::anyhow;
use semel_core::event::BATCH_BYTES_MAX;
use semel_core::source::Item;
use semel_core::time::format_duration;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;

use super::{Feed, Subscription};
use crate::sources::Inlet;

const PAUSE_MIN: Duration = Duration::from_millis(100);
const PAUSE_MAX: Duration = Duration::from_secs(3);
const ANSWER_WAIT_MAX: Duration = Duration::from_secs(15);
const HOLD_EVERY: Duration = Duration::from_secs(1);
/// How long a stop waits for the batch under way, and then again for the connection to close.
const STOP_WAIT_MAX: Duration = Duration::from_secs(2);

pub(super) async fn run(subscription: &dyn Subscription, inlet: &Inlet, stop: &CancellationToken) {
    let mut backoff = Backoff::default();
    while let Some(opened) = stop.run_until_cancelled(answered(subscription.open())).await {
        match opened {
            Ok(mut feed) => {
                let overdue = async {
                    stop.cancelled().await;
                    sleep(STOP_WAIT_MAX).await;
                };
                tokio::select! {
                    ended = drain(&mut *feed, inlet, stop, &mut backoff) => {
                        ended.unwrap_or_else(|error| inlet.failed(error));
                    }
                    () = overdue => {}
                }
                let _ = timeout(STOP_WAIT_MAX, feed.close()).await;
            }
            Err(error) => inlet.failed(format_args!("cannot read from the broker: {error}")),
        }
        stop.run_until_cancelled(backoff.pause()).await;
    }
}

async fn drain(
    feed: &mut dyn Feed,
    inlet: &Inlet,
    stop: &CancellationToken,
    backoff: &mut Backoff,
) -> anyhow::Result<()> {
    while !stop.is_cancelled() {
        let items: Vec<_> = answered(feed.fetch()).await?.into_iter().map(Item::from).collect();
        if !items.is_empty() {
            tokio::select! {
                () = commit(&items, inlet) => {}
                never = keep_holding(feed) => match never {},
            }
            answered(feed.acknowledge()).await?;
        }
        inlet.succeeded();
        *backoff = Backoff::default();
    }
    Ok(())
}

/// Returns only once every item is synced. Handing a batch back instead would use up its deliveries at the broker.
async fn commit(mut items: &[Item], inlet: &Inlet) {
    let mut backoff = Backoff::default();
    while !items.is_empty() {
        let (part, rest) = items.split_at(fitting_one_commit(items));
        match inlet.take(part.to_vec()).await {
            Ok(_) => items = rest,
            Err(error) => {
                inlet.failed(error);
                backoff.pause().await;
            }
        }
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
