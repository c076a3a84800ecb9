//! The memory that bodies may take together. Past it, a request is answered with 503.

use std::sync::Arc;

use axum::body::{Body, Bytes, HttpBody, to_bytes};
use axum::response::Response;
use semel_engine::EngineError;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::problem::{Problem, Result};

const BYTES_MAX: usize = 256 * 1024 * 1024;
/// The number of connections bounds smaller answers well enough.
const UNCOUNTED_ANSWER_BYTES_MAX: u64 = 64 * 1024;

pub struct MemoryBudget(Arc<Semaphore>);

/// Given back when it is dropped.
pub type Reservation = OwnedSemaphorePermit;

impl Default for MemoryBudget {
    fn default() -> Self {
        Self(Arc::new(Semaphore::new(BYTES_MAX)))
    }
}

impl MemoryBudget {
    pub fn reserve(&self, bytes: usize) -> Result<Reservation> {
        let reservation =
            u32::try_from(bytes).ok().and_then(|bytes| self.0.clone().try_acquire_many_owned(bytes).ok());
        reservation.ok_or_else(|| EngineError::Overloaded.into())
    }

    /// Makes a large answer keep its reservation until its client has read it.
    pub async fn hold(&self, answer: Response) -> Result<Response> {
        if answer.body().size_hint().exact().is_none_or(|bytes| bytes <= UNCOUNTED_ANSWER_BYTES_MAX) {
            return Ok(answer);
        }
        let (parts, body) = answer.into_parts();
        let bytes = to_bytes(body, usize::MAX).await.map_err(Problem::internal)?;
        let held = ReservedBytes { _reservation: self.reserve(bytes.len().min(BYTES_MAX))?, bytes };
        Ok(Response::from_parts(parts, Body::from(Bytes::from_owner(held))))
    }
}

struct ReservedBytes {
    bytes: Bytes,
    _reservation: Reservation,
}

impl AsRef<[u8]> for ReservedBytes {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn an_answer_keeps_its_reservation_until_its_last_byte_is_gone() {
        let (budget, answer) =
            (MemoryBudget::default(), |bytes: usize| Response::new(Body::from(vec![0_u8; bytes])));
        let _others = budget.reserve(BYTES_MAX - 150_000).unwrap();

        let first = budget.hold(answer(100_000)).await.unwrap();
        let unsent = to_bytes(first.into_body(), usize::MAX).await.unwrap();

        assert!(budget.hold(answer(100_000)).await.is_err());
        assert!(budget.hold(answer(60_000)).await.is_ok());
        drop(unsent);
        assert!(budget.hold(answer(100_000)).await.is_ok());
    }
}
