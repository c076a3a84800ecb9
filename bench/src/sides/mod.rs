//! The systems that are measured. Each starts on an empty store, takes the load, checks what it stored and
//! gives its events a second.

pub mod filter;
pub mod pgbench;
pub mod redis;
pub mod semel;

use std::path::Path;
use std::time::Duration;

/// One measurement of one side.
#[derive(Clone, Copy)]
pub struct Run<'a> {
    /// Empty, on a real disk, and removed afterwards.
    pub directory: &'a Path,
    pub duration: Duration,
    pub semel_binary: &'a Path,
}
