//! The harness: a [`Bed`] is an empty store of either engine, and [`Rows`] makes things to put in it.

mod bed;
mod rows;

use std::time::{Duration, Instant};

pub use bed::{Bed, Engine, Handle};
pub use rows::*;

/// Turns each named `async fn(Bed)` into a test for every engine. A function left off the list is reported as unused.
macro_rules! on_both_engines {
    ($($test:ident),+ $(,)?) => {$(
        mod $test {
            use $crate::support::{Bed, Engine};

            #[tokio::test]
            async fn sqlite() {
                super::$test(Bed::new(Engine::Sqlite).await).await;
            }

            #[tokio::test]
            #[ignore = "needs scripts/test"]
            async fn postgres() {
                super::$test(Bed::new(Engine::Postgres).await).await;
            }
        }
    )+};
}

/// Only a failing test spends it, so it is generous enough for a loaded machine.
const PATIENCE: Duration = Duration::from_secs(45);

pub async fn eventually(what: &str, mut holds: impl AsyncFnMut() -> bool) {
    let started = Instant::now();
    while !holds().await {
        assert!(started.elapsed() < PATIENCE, "waited {PATIENCE:?} in vain until {what}");
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
}
