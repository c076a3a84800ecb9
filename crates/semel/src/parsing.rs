//! Decides where input is parsed, so that a large piece neither holds up other work nor uses up the memory.

use std::sync::LazyLock;

use tokio::sync::Semaphore;
use tokio::task::{JoinError, spawn_blocking};

/// Reading more would keep the thread from its other connections for too long.
const INLINE_BYTES_MAX: usize = 128 * 1024;
/// Parsed JSON can be thirty times the size of its text, and the one commit loop could not keep up with more.
const AT_ONCE_MAX: usize = 4;

static TURNS: LazyLock<Semaphore> = LazyLock::new(|| {
    Semaphore::new(std::thread::available_parallelism().map_or(1, usize::from).min(AT_ONCE_MAX))
});

/// Runs `parse`, which reads so many `bytes`: here if they are few, and else on another thread, in its turn.
pub async fn run<T: Send + 'static>(
    bytes: usize,
    parse: impl FnOnce() -> T + Send + 'static,
) -> Result<T, JoinError> {
    if bytes <= INLINE_BYTES_MAX {
        return Ok(parse());
    }
    let turn = TURNS.acquire().await;
    // The turn goes with the work, which cannot be stopped if the caller hangs up.
    spawn_blocking(move || {
        let _turn = turn;
        parse()
    })
    .await
}
