//! The store's clock: tokio's paused one, counted from a chosen date.

use std::sync::Arc;
use std::sync::atomic::AtomicI64;
use std::sync::atomic::Ordering::Relaxed;

use semel_core::value::{Time, millis};
use semel_store::Store;
use semel_store::sqlite::SqliteStore;
use tokio::time::Instant;

pub struct Clock {
    started: Instant,
    origin_ms: AtomicI64,
    peak_ms: AtomicI64,
}

impl Clock {
    /// `date` is in RFC 3339.
    pub fn starting_at(date: &str) -> Arc<Self> {
        let origin_ms = date.parse::<jiff::Timestamp>().unwrap().as_millisecond();
        Arc::new(Self { started: Instant::now(), origin_ms: origin_ms.into(), peak_ms: origin_ms.into() })
    }

    pub fn now(&self) -> Time {
        let now_ms = self.origin_ms.load(Relaxed) + millis(self.started.elapsed());
        self.peak_ms.fetch_max(now_ms, Relaxed);
        Time(now_ms)
    }

    /// Sets the date forward or back. Timers take no notice, as on a real machine.
    pub fn step(&self, by_ms: i64) {
        self.origin_ms.fetch_add(by_ms, Relaxed);
    }

    /// The highest reading since the last call.
    pub fn take_peak(&self) -> Time {
        Time(self.peak_ms.swap(self.now().0, Relaxed))
    }

    pub fn new_store(self: &Arc<Self>) -> Arc<dyn Store> {
        let clock = Arc::clone(self);
        Arc::new(SqliteStore::in_memory(Arc::new(move || clock.now())).unwrap())
    }
}
