//! Waiting on conditions, and racing.

use std::sync::Barrier;
use std::thread;
use std::time::{Duration, Instant};

/// How long any one wait may last. Only a failing test spends it, so it is generous enough for a loaded machine.
pub const PATIENCE: Duration = Duration::from_secs(45);

const POLL_GAP_MAX: Duration = Duration::from_millis(100);

#[track_caller]
pub fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    eventually_some(what, || holds().then_some(()));
}

#[track_caller]
pub fn eventually_some<T>(what: &str, probe: impl FnMut() -> Option<T>) -> T {
    let Some(found) = wait_up_to(PATIENCE, probe) else { panic!("waited {PATIENCE:?} in vain until {what}") };
    found
}

pub(super) fn wait_up_to<T>(patience: Duration, mut probe: impl FnMut() -> Option<T>) -> Option<T> {
    let started = Instant::now();
    let mut gap = Duration::from_millis(2);
    loop {
        let found = probe();
        if found.is_some() || started.elapsed() >= patience {
            return found;
        }
        thread::sleep(gap);
        gap = POLL_GAP_MAX.min(gap * 2);
    }
}

/// Runs `task(0)` to `task(count - 1)` on threads that start together, and returns their results in that order.
pub fn at_once<T: Send>(count: usize, task: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let start = Barrier::new(count);
    let run = |index| {
        start.wait();
        task(index)
    };
    thread::scope(|scope| {
        let threads: Vec<_> = (0..count).map(|index| scope.spawn(move || run(index))).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}
