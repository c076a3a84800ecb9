//! Logs a failure that repeats once, and not at every turn.

use std::fmt::Display;

pub struct Outage {
    message: &'static str,
    is_on: bool,
}

impl Outage {
    pub fn new(message: &'static str) -> Self {
        Self { message, is_on: false }
    }

    pub fn note<T>(&mut self, result: Result<T, impl Display>) -> Option<T> {
        let was_on = std::mem::replace(&mut self.is_on, result.is_err());
        if let (Err(error), false) = (&result, was_on) {
            tracing::warn!(%error, "{}", self.message);
        }
        result.ok()
    }
}
