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

/// The events or keys in a request that has more than one.
pub const BATCH: usize = 100;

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
    pub fn check_against(self, workload: &Workload) -> Result<()> {
        let Self { sent, deduped } = self;
        let (events, distinct) = (workload.events(), workload.distinct_keys());
        ensure!(sent + deduped == events, "{sent} sent and {deduped} deduped do not make {events} events");
        ensure!(sent == distinct, "{sent} sent for {distinct} distinct keys");
        Ok(())
    }
}

pub struct Outcome {
    pub events_per_second: f64,
    /// No commit can have stalled for longer.
    pub slowest_answer: Duration,
    /// As the run left it, for checking what the server stored.
    pub workload: Workload,
}

#[derive(Clone, Copy)]
pub enum Until {
    Elapsed(Duration),
    Events(u64),
}

pub struct Client<P> {
    pub connection: Connection,
    pub protocol: P,
}

impl<P: Protocol> Client<P> {
    /// One request outside the timed load.
    pub async fn send_next(&mut self, workload: &mut Workload) -> Result<Tally> {
        let mut request = Vec::new();
        self.protocol.write_request(workload, &mut request);
        self.connection.ask(&request, |received| self.protocol.parse_answer(received)).await
    }
}

/// The load's clients, spread over `servers`.
pub async fn connect<P: Clone>(protocol: P, servers: &[SocketAddr]) -> Result<Vec<Client<P>>> {
    let mut clients = Vec::new();
    for &server in servers.iter().cycle().take(CONNECTIONS) {
        clients.push(Client { connection: Connection::open(server).await?, protocol: protocol.clone() });
    }
    Ok(clients)
}

/// What the clients of one load share.
struct Progress {
    workload: Workload,
    tally: Tally,
    slowest_answer: Duration,
}

/// Keeps one request in flight for each client, and checks the answers.
pub async fn drive<P: Protocol + 'static>(
    clients: Vec<Client<P>>,
    workload: Workload,
    until: Until,
) -> Result<Outcome> {
    let progress = Progress { workload, tally: Tally::default(), slowest_answer: Duration::ZERO };
    let progress = Rc::new(RefCell::new(progress));
    let (thread, mut tasks) = (LocalSet::new(), JoinSet::new());
    let started = Instant::now();
    for client in clients {
        tasks.spawn_local_on(keep_busy(client, progress.clone(), started, until), &thread);
    }
    let all_answered = thread.run_until(async {
        loop {
            let before = progress.borrow().tally;
            match timeout(PATIENCE, tasks.join_next()).await {
                Ok(Some(client)) => client??,
                Ok(None) => return anyhow::Ok(()),
                Err(_) => ensure!(progress.borrow().tally != before, "a request was never answered"),
            }
        }
    });
    all_answered.await?;
    // Requests in flight at the deadline count, and so does the time that they took.
    let elapsed = started.elapsed();

    let progress = Rc::into_inner(progress).context("a client outlived the load")?;
    let Progress { workload, tally, slowest_answer } = progress.into_inner();
    tally.check_against(&workload)?;
    Ok(Outcome {
        events_per_second: workload.events() as f64 / elapsed.as_secs_f64(),
        slowest_answer,
        workload,
    })
}

async fn keep_busy(
    client: Client<impl Protocol>,
    progress: Rc<RefCell<Progress>>,
    started: Instant,
    until: Until,
) -> Result<()> {
    let Client { mut connection, protocol } = client;
    let mut request = Vec::new();
    loop {
        let asked = Instant::now();
        let is_over = match until {
            Until::Elapsed(duration) => asked >= started + duration,
            Until::Events(events) => progress.borrow().workload.events() >= events,
        };
        if is_over {
            return Ok(());
        }
        request.clear();
        protocol.write_request(&mut progress.borrow_mut().workload, &mut request);
        let tally = connection.exchange(&request, |received| protocol.parse_answer(received)).await?;

        let mut progress = progress.borrow_mut();
        progress.tally += tally;
        progress.slowest_answer = progress.slowest_answer.max(asked.elapsed());
    }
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
