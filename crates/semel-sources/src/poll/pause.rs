//! Spaces the requests to one host, across all sources and through reloads.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::{Instant, sleep_until};
use url::Url;

/// Past this many, hosts that nobody is waiting for are forgotten.
const HOSTS_KEPT: usize = 1024;

type Gate = Arc<tokio::sync::Mutex<Option<LastRequest>>>;

static GATES: LazyLock<Mutex<HashMap<url::Origin, Gate>>> = LazyLock::new(Mutex::default);

#[derive(Clone, Copy)]
struct LastRequest {
    at: Instant,
    pause: Duration,
}

/// Runs `request` in its turn. Of two neighbours' pauses the longer one lies between them. A request with a pause
/// has the host to itself until it ends, so that a slow answer cannot make requests pile up.
pub async fn in_turn<T>(url: &Url, pause: Duration, request: impl Future<Output = T>) -> T {
    let gate = gate(url);
    let mut last = gate.lock().await;
    if let Some(before) = last.filter(|before| !before.pause.max(pause).is_zero()) {
        sleep_until(before.at + before.pause.max(pause)).await;
    }
    *last = Some(LastRequest { at: Instant::now(), pause });
    if pause.is_zero() {
        drop(last);
        return request.await;
    }
    let answer = request.await;
    *last = Some(LastRequest { at: Instant::now(), pause });
    answer
}

fn gate(url: &Url) -> Gate {
    let mut gates = GATES.lock();
    if gates.len() > HOSTS_KEPT {
        let is_pausing = |last: LastRequest| last.at.elapsed() < last.pause;
        gates.retain(|_, gate| {
            Arc::strong_count(gate) > 1 || gate.try_lock().is_ok_and(|last| last.is_some_and(is_pausing))
        });
    }
    Arc::clone(gates.entry(url.origin()).or_default())
}
