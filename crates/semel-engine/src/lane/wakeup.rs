//! How a commit tells a lane that it has left it work.

use std::sync::atomic::{AtomicBool, Ordering};

use tokio::sync::Notify;

#[derive(Default)]
pub struct Wakeup {
    notify: Notify,
    is_urgent: AtomicBool,
}

impl Wakeup {
    /// Work `is_urgent` if it should not wait behind bulk work that the lane has read already.
    pub fn wake(&self, is_urgent: bool) {
        self.is_urgent.fetch_or(is_urgent, Ordering::Relaxed);
        self.notify.notify_one();
    }

    pub async fn notified(&self) {
        self.notify.notified().await;
    }

    pub fn take_urgent(&self) -> bool {
        self.is_urgent.swap(false, Ordering::Relaxed)
    }
}
