//! Decides where input is parsed, so that a large piece neither holds up other work nor uses up the memory.

use std::sync::LazyLock;

use tokio::sync::Semaphore;
use tokio::task::{JoinError, spawn_blocking};

/// Reading more would keep the thread from its other connections for too long.
const INLINE_BYTES_MAX: usize = 128 * 1024;
/// Of all that is parsed at once. JSON can then take forty times the size of its text.
const BYTES_MAX: usize = 32 * 1024 * 1024;

static BUDGET: Semaphore = Semaphore::const_new(BYTES_MAX);
/// No more is parsed at once than there are cores.
static SHARE_MIN: LazyLock<usize> =
    LazyLock::new(|| BYTES_MAX / std::thread::available_parallelism().map_or(1, usize::from));

/// Runs `parse`, which reads so many `bytes`: here if they are few, and else on another thread, in its turn.
pub async fn run<T: Send + 'static>(
    bytes: usize,
    parse: impl FnOnce() -> T + Send + 'static,
) -> Result<T, JoinError> {
    if bytes <= INLINE_BYTES_MAX {
        return Ok(parse());
    }
    let turn = BUDGET.acquire_many(bytes.clamp(*SHARE_MIN, BYTES_MAX) as u32).await;
    // The turn goes with the work, which cannot be stopped if the caller hangs up.
    spawn_blocking(move || {
        let _turn = turn;
        parse()
    })
    .await
}
