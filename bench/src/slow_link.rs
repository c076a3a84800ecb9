//! Puts distance between Semel and its database.

use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;

use anyhow::Result;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::tcp::{OwnedReadHalf, OwnedWriteHalf};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::mpsc;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until};

pub struct SlowLink {
    pub address: SocketAddr,
    _tasks: JoinSet<Result<()>>,
}

impl SlowLink {
    pub async fn to(server: String, round_trip: Duration) -> Result<Self> {
        let (listener, mut tasks) = (TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?, JoinSet::new());
        let address = listener.local_addr()?;
        tasks.spawn(async move {
            loop {
                let (near, far) = (listener.accept().await?.0, TcpStream::connect(&server).await?);
                near.set_nodelay(true).and(far.set_nodelay(true))?;
                let ((near_in, near_out), (far_in, far_out)) = (near.into_split(), far.into_split());
                tokio::spawn(forward(near_in, far_out, round_trip / 2));
                tokio::spawn(forward(far_in, near_out, round_trip / 2));
            }
        });
        Ok(Self { address, _tasks: tasks })
    }
}

async fn forward(mut from: OwnedReadHalf, mut to: OwnedWriteHalf, delay: Duration) -> Result<()> {
    let (sender, mut under_way) = mpsc::channel::<(Instant, Vec<u8>)>(1024);
    tokio::spawn(async move {
        while let Some((due, bytes)) = under_way.recv().await {
            sleep_until(due).await;
            to.write_all(&bytes).await?;
        }
        anyhow::Ok(())
    });
    loop {
        let mut bytes = Vec::with_capacity(64 * 1024);
        if from.read_buf(&mut bytes).await? == 0 {
            return Ok(());
        }
        sender.send((Instant::now() + delay, bytes)).await?;
    }
}
