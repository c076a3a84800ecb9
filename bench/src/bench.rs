//! What all rows share, and the turns that their sides take.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::pin::Pin;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::ValueEnum;
use tempfile::TempDir;

use crate::load::{BATCH, Until};
use crate::machine;
use crate::stores::Stores;

pub type Pending<'a, T> = Pin<Box<dyn Future<Output = Result<T>> + 'a>>;

pub struct Bench {
    pub binary: PathBuf,
    pub directory: PathBuf,
    /// Of one timed load.
    pub duration: Duration,
    pub soak: Duration,
    pub rounds: u32,
    pub scale: f64,
    pub only: Option<Only>,
    pub stores: Stores,
    pub peer_versions: RefCell<BTreeSet<String>>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Only {
    Semel,
    Peer,
}

/// One measurement of one side.
#[derive(Clone, Copy)]
pub struct Run<'a> {
    pub bench: &'a Bench,
    /// Empty, on a real disk, and removed afterwards.
    pub directory: &'a Path,
}

impl Run<'_> {
    pub fn until(self) -> Until {
        Until::Elapsed(self.bench.duration)
    }
}

pub struct Side<T> {
    label: String,
    /// Fails if the results are wrong.
    measure: fn(Run<'_>) -> Pending<'_, T>,
}

impl<T> Side<T> {
    pub fn new(label: impl Into<String>, measure: fn(Run<'_>) -> Pending<'_, T>) -> Self {
        Self { label: label.into(), measure }
    }
}

/// A side's result in each round. There are none if `--only` left it out.
pub struct Measured<T> {
    pub label: String,
    pub rounds: Vec<T>,
}

impl Bench {
    /// A size at this run's scale, in whole batches.
    pub fn scaled(&self, size: u64) -> u64 {
        ((size as f64 * self.scale).round() as u64).next_multiple_of(BATCH as u64)
    }

    pub async fn scratch(&self) -> Result<TempDir> {
        let directory = tempfile::Builder::new().prefix("run-").tempdir_in(&self.directory)?;
        machine::settle_disk(&self.directory).await?;
        Ok(directory)
    }

    pub fn runs(&self, side: Only) -> bool {
        self.only.is_none_or(|only| only == side)
    }

    pub fn name_peer(&self, version: String) {
        self.peer_versions.borrow_mut().insert(version);
    }

    /// Runs the sides in turn, so that a slow spell of the machine falls on all of them.
    pub async fn alternate<T, const SEMEL: usize, const PEERS: usize>(
        &self,
        semel: [Side<T>; SEMEL],
        peers: [Side<T>; PEERS],
    ) -> Result<([Measured<T>; SEMEL], [Measured<T>; PEERS])> {
        let unmeasured = |side: &Side<T>| Measured { label: side.label.clone(), rounds: Vec::new() };
        let (mut ours, mut theirs) = (semel.each_ref().map(unmeasured), peers.each_ref().map(unmeasured));
        let mut turns = Vec::new();
        if self.runs(Only::Semel) {
            turns.extend(semel.iter().zip(&mut ours));
        }
        if self.runs(Only::Peer) {
            turns.extend(peers.iter().zip(&mut theirs));
        }

        for round in 1..=self.rounds {
            for (side, measured) in &mut turns {
                let title = format!("round {round}: {}", side.label);
                eprintln!("{title}");
                let directory = self.scratch().await?;
                let run = Run { bench: self, directory: directory.path() };
                measured.rounds.push((side.measure)(run).await.context(title)?);
            }
            // No side is always the first.
            turns.reverse();
        }
        Ok((ours, theirs))
    }
}
