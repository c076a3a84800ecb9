//! How long things may take. These bounds depend on each other, so they stand together.

use std::time::Duration;

/// For one host to accept a connection and say what it is.
pub const CONNECT_MAX: Duration = Duration::from_secs(3);
/// For one lock. After that the waiter lets go of its own and tries again.
pub const LOCK_WAIT_MAX: Duration = Duration::from_secs(2);
/// For a node to say its next word while it holds locks. Others wait this long for one that stands still.
pub const SILENCE_MAX: Duration = Duration::from_secs(3);
/// For the answer to a statement, and for the age of a snapshot at its commit.
pub const STATEMENT_MAX: Duration = Duration::from_secs(5);
/// For learning how a commit ended whose answer was lost.
pub const INQUIRY_MAX: Duration = Duration::from_secs(4);
/// For a read or a step of pruning, whose size is not known beforehand.
pub const QUERY_MAX: Duration = Duration::from_secs(15);
/// For a migration, or for the wait while another node runs one.
pub const MIGRATION_MAX: Duration = Duration::from_mins(10);
/// For how long a node is not ready after a commit met a full disk. Only a further commit can show that there is room.
pub const FULL_DISK_MEMORY: Duration = Duration::from_secs(30);

const ALLOWANCE_PER_ROW: Duration = Duration::from_micros(500);
const ALLOWANCE_MAX: Duration = Duration::from_mins(2);

/// After this long, no commit that began before can still land, nor any that loaded before one of those landed.
/// Versions and commit ids are kept for so long, or a row could change and vanish unnoticed.
pub const SETTLING: Duration = Duration::from_mins(10);
const _: () = assert!(SETTLING.as_secs() > 4 * (STATEMENT_MAX.as_secs() + ALLOWANCE_MAX.as_secs()));

/// The time that so many rows add to a bound.
pub fn allowance(rows: usize) -> Duration {
    ALLOWANCE_PER_ROW.saturating_mul(rows.try_into().unwrap_or(u32::MAX)).min(ALLOWANCE_MAX)
}
