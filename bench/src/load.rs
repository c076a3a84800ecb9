//! The load generator. It shares the cores with the server, so it stays on one thread, and all that
//! differs between two sides is a [`Protocol`].

use std::cell::RefCell;
use std::net::SocketAddr;
use std::ops::AddAssign;
use std::rc::Rc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::task::{JoinSet, LocalSet};
use tokio::time::timeout;

use crate::workload::{CONNECTIONS, Workload};

/// How long a server may keep anybody waiting before the run fails.
pub const PATIENCE: Duration = Duration::from_secs(30);

const READ_BUFFER_BYTES: usize = 32 * 1024;

pub trait Protocol {
    fn write_request(&self, workload: &mut Workload, out: &mut Vec<u8>);

    /// Gives `None` until the answer is whole, and an error for any answer but success.
    fn parse_answer(&self, received: &[u8]) -> Result<Option<Tally>>;
}

/// What a server said that it did.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    pub sent: u64,
    pub deduped: u64,
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.sent += other.sent;
        self.deduped += other.deduped;
    }
}

impl Tally {
    fn check_against(self, workload: &Workload) -> Result<()> {
        let Self { sent, deduped } = self;
        let (events, distinct) = (workload.events(), workload.distinct_keys());
        ensure!(sent + deduped == events, "{sent} sent and {deduped} deduped do not make {events} events");
        ensure!(sent == distinct, "{sent} sent for {distinct} distinct keys");
        Ok(())
    }
}

pub struct Outcome {
    pub events_per_second: f64,
    /// As the run left it, for checking what the server stored.
    pub workload: Workload,
}

/// Keeps one request in flight on each connection, spread over `servers`, and checks the answers.
pub async fn drive(
    protocol: impl Protocol + 'static,
    servers: &[SocketAddr],
    duration: Duration,
) -> Result<Outcome> {
    let mut connections = Vec::new();
    for &server in servers.iter().cycle().take(CONNECTIONS) {
        connections.push(Connection::open(server).await?);
    }

    let protocol = Rc::new(protocol);
    let workload = Rc::new(RefCell::new(Workload::new()));
    let (thread, mut clients) = (LocalSet::new(), JoinSet::new());
    let started = Instant::now();
    for connection in connections {
        let client = keep_busy(connection, protocol.clone(), workload.clone(), started + duration);
        clients.spawn_local_on(client, &thread);
    }
    let mut tally = Tally::default();
    let all_answered = thread.run_until(async {
        while let Some(client) = clients.join_next().await {
            tally += client??;
        }
        anyhow::Ok(())
    });
    timeout(duration + PATIENCE, all_answered).await.context("a request was never answered")??;
    // Requests in flight at the deadline count, and so does the time that they took.
    let elapsed = started.elapsed();

    let workload = workload.replace(Workload::new());
    tally.check_against(&workload)?;
    Ok(Outcome { events_per_second: workload.events() as f64 / elapsed.as_secs_f64(), workload })
}

async fn keep_busy(
    mut connection: Connection,
    protocol: Rc<impl Protocol>,
    workload: Rc<RefCell<Workload>>,
    deadline: Instant,
) -> Result<Tally> {
    let mut tally = Tally::default();
    let mut request = Vec::new();
    while Instant::now() < deadline {
        request.clear();
        protocol.write_request(&mut workload.borrow_mut(), &mut request);
        tally += connection.exchange(&request, |received| protocol.parse_answer(received)).await?;
    }
    Ok(tally)
}

pub struct Connection {
    stream: TcpStream,
    received: Vec<u8>,
}

impl Connection {
    pub async fn open(server: SocketAddr) -> Result<Self> {
        let stream = TcpStream::connect(server).await.with_context(|| format!("cannot reach {server}"))?;
        stream.set_nodelay(true)?;
        Ok(Self { stream, received: Vec::with_capacity(READ_BUFFER_BYTES) })
    }

    /// One request outside the timed load, where a timer for each costs nothing.
    pub async fn ask<T>(&mut self, request: &[u8], parse: impl Fn(&[u8]) -> Result<Option<T>>) -> Result<T> {
        timeout(PATIENCE, self.exchange(request, parse)).await.context("a request was never answered")?
    }

    async fn exchange<T>(&mut self, request: &[u8], parse: impl Fn(&[u8]) -> Result<Option<T>>) -> Result<T> {
        self.stream.write_all(request).await?;
        self.received.clear();
        loop {
            ensure!(self.stream.read_buf(&mut self.received).await? > 0, "the server closed the connection");
            if let Some(answer) = parse(&self.received)? {
                return Ok(answer);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lost_a_doubled_or_an_uncounted_event_fails_the_run() {
        let mut workload = Workload::new();
        for _ in 0..100 {
            workload.next_event();
        }
        let sent = workload.distinct_keys();
        let deduped = 100 - sent;
        let passes = |sent, deduped| Tally { sent, deduped }.check_against(&workload).is_ok();

        assert!(passes(sent, deduped));
        assert!(!passes(sent - 1, deduped + 1));
        assert!(!passes(sent + 1, deduped - 1));
        assert!(!passes(sent, deduped - 1));
    }
}
