//! A connection whose incoming frames pass through [`frames::mend`], above TLS.
//!
//! The library takes its socket's type from its runtime, so the runtime is wrapped too.

use std::io::{self, Read, Write};
use std::net::SocketAddr;
use std::os::fd::{AsFd, AsRawFd};
use std::pin::Pin;
use std::task::{Context, Poll, ready};
use std::time::{Duration, Instant};

use async_rs::traits::Reactor;
use async_rs::util::RuntimeParts;
use async_rs::{Runtime, Tokio};
use futures_util::{AsyncRead, AsyncWrite, Stream};
use lapin::tcp::AMQPUriTcpExt;
use lapin::uri::AMQPUri;
use lapin::{AsyncTcpStream, Connection};
use semel_connect::brokers::amqp::Server;

use super::frames;

const READ_BYTES: usize = 16 * 1024;

type Wire = AsyncTcpStream<<Tokio as Reactor>::TcpStream>;

pub async fn connect(server: &Server) -> lapin::Result<Connection> {
    let runtime = Runtime::new(RuntimeParts::new(Tokio::current(), Mending(Tokio::current())));
    let open = async |uri: AMQPUri, _| {
        let patience = uri.query.connection_timeout().unwrap_or(Duration::MAX);
        let wire = tokio::time::timeout(patience, uri.connect_async(&Runtime::tokio_current())).await;
        Ok(AsyncTcpStream::Plain(Socket::over(wire.map_err(io::Error::from)??)))
    };
    Connection::connector(server.uri(), runtime, open, Server::properties()).await
}

struct Socket {
    wire: Wire,
    /// The beginning of a frame.
    received: Vec<u8>,
    mended: io::Cursor<Vec<u8>>,
}

impl Socket {
    fn over(wire: Wire) -> Self {
        Self { wire, received: Vec::new(), mended: io::Cursor::default() }
    }
}

impl AsyncRead for Socket {
    fn poll_read(self: Pin<&mut Self>, context: &mut Context, buffer: &mut [u8]) -> Poll<io::Result<usize>> {
        let Self { wire, received, mended } = self.get_mut();
        while mended.position() == mended.get_ref().len() as u64 {
            let mut chunk = [0; READ_BYTES];
            let count = ready!(Pin::new(&mut *wire).poll_read(context, &mut chunk))?;
            if count == 0 {
                break;
            }
            received.extend(&chunk[..count]);
            *mended = io::Cursor::default();
            let used = frames::mend(received, mended.get_mut());
            received.drain(..used);
        }
        Poll::Ready(mended.read(buffer))
    }
}

impl AsyncWrite for Socket {
    fn poll_write(mut self: Pin<&mut Self>, context: &mut Context, bytes: &[u8]) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.wire).poll_write(context, bytes)
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.wire).poll_flush(context)
    }

    fn poll_close(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.wire).poll_close(context)
    }
}

#[derive(Clone, Debug)]
struct Mending(Tokio);

impl Reactor for Mending {
    type TcpStream = Socket;
    type Sleep = <Tokio as Reactor>::Sleep;

    fn register<H: Read + Write + AsFd + AsRawFd + Send + 'static>(
        &self,
        socket: H,
    ) -> io::Result<impl AsyncRead + AsyncWrite + Send + Unpin + 'static> {
        self.0.register(socket)
    }

    fn sleep(&self, span: Duration) -> Self::Sleep {
        self.0.sleep(span)
    }

    fn interval(&self, span: Duration) -> impl Stream<Item = Instant> + Send + 'static {
        self.0.interval(span)
    }

    fn tcp_connect_addr(
        &self,
        address: SocketAddr,
    ) -> impl Future<Output = io::Result<Socket>> + Send + 'static {
        let tokio = self.0.clone();
        async move { Ok(Socket::over(AsyncTcpStream::Plain(tokio.tcp_connect_addr(address).await?))) }
    }
}
