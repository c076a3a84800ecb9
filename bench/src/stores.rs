//! Large SQLite stores. Each is filled once, when it is first needed, and copied for every run.

use std::cell::RefCell;
use std::collections::HashMap;
use std::fs;
use std::net::Ipv4Addr;
use std::rc::Rc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;
use tokio::net::TcpSocket;

use crate::bench::{Bench, Run};
use crate::load::{BATCH, Until};
use crate::machine::settle_disk;
use crate::node::{self, Node, STORE_FILES};
use crate::workload::{RECIPIENTS, Workload};

const DEAD_CHANNEL: &str = "dead";

/// What a store is filled with. The sizes are those before `--scale`.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub enum Contents {
    /// Taken through `/v1/seen`.
    Keys(u64),
    /// Each has one event in their inbox and history, and no record.
    Recipients(u64),
    /// To the inboxes of the usual recipients, without repeats.
    Events(u64),
    /// Deliveries to an endpoint that refuses connections.
    Backlog(u64),
}

pub struct Stores {
    filled: RefCell<HashMap<Contents, Rc<Filled>>>,
    /// Bound, so that nothing else takes the port, and never listening.
    dead_endpoint: TcpSocket,
}

pub struct Filled {
    directory: TempDir,
    /// The bytes that the server had resident when it was empty, and when it had taken everything.
    pub resident_before: f64,
    pub resident_after: f64,
    pub slowest_answer: Duration,
}

impl Stores {
    pub fn new() -> Result<Self> {
        let dead_endpoint = TcpSocket::new_v4()?;
        dead_endpoint.bind((Ipv4Addr::LOCALHOST, 0).into())?;
        Ok(Self { filled: RefCell::default(), dead_endpoint })
    }

    /// The configuration of the channel that a backlog waits for.
    pub fn dead_channel(&self) -> Result<String> {
        Ok(node::webhook_channel(DEAD_CHANNEL, self.dead_endpoint.local_addr()?))
    }
}

impl Filled {
    pub fn disk_bytes(&self) -> f64 {
        node::store_bytes(self.directory.path())
    }
}

impl Contents {
    pub fn size(self, bench: &Bench) -> u64 {
        let (Self::Keys(size) | Self::Recipients(size) | Self::Events(size) | Self::Backlog(size)) = self;
        bench.scaled(size)
    }

    pub async fn filled(self, bench: &Bench) -> Result<Rc<Filled>> {
        if let Some(filled) = bench.stores.filled.borrow().get(&self) {
            return Ok(filled.clone());
        }
        let filled = Rc::new(self.fill(bench).await.with_context(|| format!("cannot fill {self:?}"))?);
        bench.stores.filled.borrow_mut().insert(self, filled.clone());
        Ok(filled)
    }

    /// Makes this the store of the run.
    pub async fn copy_into(self, run: Run<'_>) -> Result<()> {
        let filled = self.filled(run.bench).await?;
        for file in STORE_FILES {
            let original = filled.directory.path().join(file);
            if original.exists() {
                fs::copy(original, run.directory.join(file))?;
            }
        }
        settle_disk(run.directory).await
    }

    async fn fill(self, bench: &Bench) -> Result<Filled> {
        let size = self.size(bench);
        eprintln!("filling a store: {self:?} × {}", bench.scale);
        let configuration = match self {
            Self::Backlog(_) => bench.stores.dead_channel()? + &node::route_to(DEAD_CHANNEL),
            _ => String::new(),
        };
        let directory = bench.scratch().await?;
        let node = Node::start(Run { bench, directory: directory.path() }, &configuration).await?;

        let resident_before = node.server.resident_bytes()?;
        let (usual, until) = (Workload::fill(RECIPIENTS), Until::Events(size));
        let outcome = match self {
            Self::Keys(_) => node.take_keys(usual, until).await?,
            Self::Recipients(_) => node.take_events(BATCH, Workload::fill(size), until).await?,
            Self::Events(_) | Self::Backlog(_) => node.take_events(BATCH, usual, until).await?,
        };
        let resident_after = node.server.resident_bytes()?;

        if let Self::Backlog(_) = self {
            let waiting = node.undelivered(DEAD_CHANNEL).await?;
            ensure!(waiting == size, "{waiting} of {size} deliveries are waiting");
        }
        node.server.stop().await?;
        Ok(Filled { directory, resident_before, resident_after, slowest_answer: outcome.slowest_answer })
    }
}
