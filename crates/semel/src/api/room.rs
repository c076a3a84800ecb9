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

pub struct Room(Arc<Semaphore>);

/// Given back when it is dropped.
pub type Share = OwnedSemaphorePermit;

impl Default for Room {
    fn default() -> Self {
        Self(Arc::new(Semaphore::new(BYTES_MAX)))
    }
}

impl Room {
    pub fn take(&self, bytes: usize) -> Result<Share> {
        let share =
            u32::try_from(bytes).ok().and_then(|bytes| self.0.clone().try_acquire_many_owned(bytes).ok());
        share.ok_or_else(|| EngineError::Overloaded.into())
    }

    /// Makes a large answer hold its share until its client has read it.
    pub async fn hold(&self, answer: Response) -> Result<Response> {
        if answer.body().size_hint().exact().is_none_or(|bytes| bytes <= UNCOUNTED_ANSWER_BYTES_MAX) {
            return Ok(answer);
        }
        let (parts, body) = answer.into_parts();
        let bytes = to_bytes(body, usize::MAX).await.map_err(Problem::internal)?;
        let held = Held { _share: self.take(bytes.len().min(BYTES_MAX))?, bytes };
        Ok(Response::from_parts(parts, Body::from(Bytes::from_owner(held))))
    }
}

struct Held {
    bytes: Bytes,
    _share: Share,
}

impl AsRef<[u8]> for Held {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn an_answer_keeps_its_share_until_its_last_byte_is_gone() {
        let (room, answer) = (Room::default(), |bytes: usize| Response::new(Body::from(vec![0_u8; bytes])));
        let _others = room.take(BYTES_MAX - 150_000).unwrap();

        let first = room.hold(answer(100_000)).await.unwrap();
        let unsent = to_bytes(first.into_body(), usize::MAX).await.unwrap();

        assert!(room.hold(answer(100_000)).await.is_err());
        assert!(room.hold(answer(60_000)).await.is_ok());
        drop(unsent);
        assert!(room.hold(answer(100_000)).await.is_ok());
    }
}
