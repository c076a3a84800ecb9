//! Erases a person, and waits until the store has removed all of them.

use std::time::Duration;

use semel_core::people::Erase;
use semel_core::value::Person;

use crate::{Engine, EngineError};

const LOOK_EVERY: Duration = Duration::from_millis(50);

impl Engine {
    /// `Ok` means that nothing of the person is left. After its first commit, the erasure is finished even if this
    /// future is dropped or the process dies.
    pub async fn erase(&self, person: &Person) -> Result<(), EngineError> {
        self.execute(Erase(person.clone())).await?;
        let mut awaited = self.store().unfinished_erasures(&person.tenant).await?;
        awaited.retain(|id| Erase::may_include(person, id));
        while !awaited.is_empty() {
            self.upkeep_wakeup().notify_one();
            self.draining()
                .run_until_cancelled(tokio::time::sleep(LOOK_EVERY))
                .await
                .ok_or(EngineError::Stopped)?;
            let unfinished = self.store().unfinished_erasures(&person.tenant).await?;
            awaited.retain(|id| unfinished.contains(id));
            // Without this, the caller would wait for as long as the disk is full.
            if let Some(error) = self.upkeep_failure().lock().clone().filter(|_| !awaited.is_empty()) {
                return Err(error.into());
            }
        }
        Ok(())
    }
}
