//! A TCP relay on loopback that stands for the network between Semel and its database.

use std::io;
use std::net::Ipv4Addr;
use std::sync::{Arc, Mutex};

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::runtime::{Builder, Runtime};
use tokio::sync::watch;

#[derive(Clone, Copy, PartialEq)]
pub enum Trap {
    /// The request gets through, and the connection is cut in place of its answer.
    LoseAnswer,
    /// The client is cut off, and its request waits for [`Link::deliver_delayed`].
    DelayRequest,
}

#[derive(Default)]
struct Shared {
    /// What one connection must send, in order, to spring the trap.
    trap: Mutex<Option<(Vec<&'static str>, Trap)>>,
    delayed: Mutex<Option<(TcpStream, Vec<u8>)>>,
    is_black_hole: watch::Sender<bool>,
    cuts: watch::Sender<()>,
}

pub struct Link {
    pub address: String,
    shared: Arc<Shared>,
    runtime: Runtime,
}

impl Link {
    pub fn to(server: &str) -> Self {
        let runtime = Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
        let listener = runtime.block_on(TcpListener::bind((Ipv4Addr::LOCALHOST, 0))).unwrap();
        let link =
            Self { address: listener.local_addr().unwrap().to_string(), shared: Arc::default(), runtime };
        let (shared, server) = (Arc::clone(&link.shared), server.to_owned());
        link.runtime.spawn(async move {
            while let Ok((client, _)) = listener.accept().await {
                tokio::spawn(relay(client, server.clone(), Arc::clone(&shared)));
            }
        });
        link
    }

    /// Springs once, on the request that holds the last of `texts`, after the others have passed.
    pub fn set_trap(&self, texts: &[&'static str], trap: Trap) {
        *self.shared.trap.lock().unwrap() = Some((texts.to_vec(), trap));
    }

    pub fn has_sprung(&self) -> bool {
        self.shared.trap.lock().unwrap().is_none()
    }

    /// Hands the server the delayed request, and waits until it has dealt with it.
    pub fn deliver_delayed(&self) {
        let (mut server, request) = self.shared.delayed.lock().unwrap().take().unwrap();
        let exchange = async {
            server.write_all(&request).await?;
            server.read_u8().await
        };
        self.runtime.block_on(exchange).unwrap();
    }

    pub fn cut_connections(&self) {
        self.shared.cuts.send_replace(());
    }

    /// While it is one, connections stay open and nothing gets through.
    pub fn set_black_hole(&self, is_black_hole: bool) {
        self.shared.is_black_hole.send_replace(is_black_hole);
    }
}

impl Shared {
    fn spring(&self, request: &[u8], texts_seen: &mut usize) -> Option<Trap> {
        let mut armed = self.trap.lock().unwrap();
        let (texts, _) = armed.as_ref()?;
        let text = texts.get(*texts_seen)?.as_bytes();
        *texts_seen += usize::from(request.windows(text.len()).any(|window| window == text));
        armed.take_if(|(texts, _)| *texts_seen == texts.len()).map(|(_, trap)| trap)
    }
}

async fn relay(mut client: TcpStream, server: String, shared: Arc<Shared>) -> io::Result<()> {
    let (mut cuts, mut black_hole) = (shared.cuts.subscribe(), shared.is_black_hole.subscribe());
    let mut server = TcpStream::connect(server).await?;
    client.set_nodelay(true).and(server.set_nodelay(true))?;
    let (mut request, mut answer) = (Vec::with_capacity(1 << 16), Vec::with_capacity(1 << 16));
    let (mut texts_seen, mut sprung) = (0, None);
    loop {
        let count = tokio::select! {
            count = client.read_buf(&mut request) => count?,
            count = server.read_buf(&mut answer) => count?,
            _ = cuts.changed() => 0,
        };
        if count == 0 || (sprung.is_some() && !answer.is_empty()) {
            return Ok(());
        }
        drop(black_hole.wait_for(|is_black_hole| !is_black_hole).await);
        sprung = sprung.or_else(|| shared.spring(&request, &mut texts_seen));
        if sprung == Some(Trap::DelayRequest) {
            *shared.delayed.lock().unwrap() = Some((server, request));
            return Ok(());
        }
        server.write_all(&request).await?;
        client.write_all(&answer).await?;
        request.clear();
        answer.clear();
    }
}
