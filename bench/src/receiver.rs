//! Where webhooks go. It has a thread of its own, and does the same work for Semel as for wrk.

use std::collections::HashSet;
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use memchr::memmem;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::runtime::{Builder, Runtime};

use crate::http;
use crate::load::PATIENCE;
use crate::workload::{Order, Workload};

const ANSWER: &[u8] = b"HTTP/1.1 200 OK\r\ncontent-length: 0\r\n\r\n";
const BEFORE_ORDER: &[u8] = br#""order_"#;
const POLL_INTERVAL: Duration = Duration::from_millis(5);

pub struct Receiver {
    pub address: SocketAddr,
    arrivals: Arc<Mutex<Arrivals>>,
    runtime: Option<Runtime>,
}

#[derive(Default)]
struct Arrivals {
    requests: u64,
    orders: HashSet<Order>,
    latest: Option<Instant>,
    first_body: Option<Vec<u8>>,
}

impl Receiver {
    pub async fn start() -> Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?.into_std()?;
        let (address, arrivals) = (listener.local_addr()?, Arc::<Mutex<Arrivals>>::default());
        let runtime = Builder::new_multi_thread().worker_threads(1).enable_io().build()?;
        runtime.spawn(accept(listener, arrivals.clone()));
        Ok(Self { address, arrivals, runtime: Some(runtime) })
    }

    pub fn requests(&self) -> u64 {
        lock(&self.arrivals).requests
    }

    pub fn first_body(&self) -> Result<Vec<u8>> {
        lock(&self.arrivals).first_body.clone().context("no webhook has come")
    }

    /// Waits until so many requests have come in all, and gives the time at which the last one did.
    pub async fn wait_for(&self, requests: u64) -> Result<Instant> {
        let started = Instant::now();
        loop {
            tokio::time::sleep(POLL_INTERVAL).await;
            let arrivals = lock(&self.arrivals);
            let latest = arrivals.latest.unwrap_or(started);
            if arrivals.requests >= requests {
                return Ok(latest);
            }
            ensure!(latest.elapsed() < PATIENCE, "only {} of {requests} webhooks came", arrivals.requests);
        }
    }

    pub fn check_each_came_once(&self, workload: &Workload) -> Result<()> {
        let (arrivals, distinct) = (lock(&self.arrivals), workload.distinct_keys());
        let missing = workload.orders().filter(|order| !arrivals.orders.contains(order)).count();
        ensure!(missing == 0, "{missing} of {distinct} webhooks never came");
        ensure!(arrivals.requests == distinct, "{} webhooks came for {distinct} keys", arrivals.requests);
        Ok(())
    }
}

impl Drop for Receiver {
    fn drop(&mut self) {
        // A plain drop would block, which one runtime does not allow within another.
        if let Some(runtime) = self.runtime.take() {
            runtime.shutdown_background();
        }
    }
}

async fn accept(listener: std::net::TcpListener, arrivals: Arc<Mutex<Arrivals>>) -> Result<()> {
    let listener = TcpListener::from_std(listener)?;
    loop {
        tokio::spawn(answer(listener.accept().await?.0, arrivals.clone()));
    }
}

/// A request that is not understood ends its connection, and shows as a webhook that never came.
async fn answer(mut stream: TcpStream, arrivals: Arc<Mutex<Arrivals>>) -> Result<()> {
    stream.set_nodelay(true)?;
    let mut received = Vec::with_capacity(4096);
    while stream.read_buf(&mut received).await? > 0 {
        let Some((_, body)) = http::message(&received)? else { continue };
        lock(&arrivals).record(body)?;
        received.clear();
        stream.write_all(ANSWER).await?;
    }
    Ok(())
}

impl Arrivals {
    fn record(&mut self, body: &[u8]) -> Result<()> {
        self.latest = Some(Instant::now());
        let start = memmem::find(body, BEFORE_ORDER).context("no subject")? + BEFORE_ORDER.len();
        self.orders.insert(*body[start..].first_chunk().context("a short subject")?);
        self.first_body.get_or_insert_with(|| body.to_vec());
        self.requests += 1;
        Ok(())
    }
}

fn lock(arrivals: &Mutex<Arrivals>) -> MutexGuard<'_, Arrivals> {
    arrivals.lock().unwrap_or_else(PoisonError::into_inner)
}
