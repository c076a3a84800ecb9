//! Accepts connections, and bounds how many there are and how long a client may dawdle.

use std::io::{self, IoSlice};
use std::pin::{Pin, pin};
use std::sync::Arc;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use axum::Router;
use futures_util::TryFutureExt;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::io::AsyncWrite;
use tokio::net::tcp::WriteHalf;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::{Sleep, sleep, timeout};
use tokio_util::sync::CancellationToken;
use tower::Service;

use crate::api::{self, App};

/// Further clients wait in the kernel's queue.
const CONNECTIONS_MAX: u32 = 16 * 1024;
/// The request line and the headers together. Anybody can fill this on every connection.
const HEAD_BYTES_MAX: usize = 32 * 1024;
const LINGER_MAX: Duration = Duration::from_secs(2);
const ACCEPT_PAUSE: Duration = Duration::from_millis(250);

/// Serves until `closing`, and then until the requests under way are answered.
pub async fn accept_all(listener: TcpListener, app: App, closing: CancellationToken) {
    let router = api::router(app.clone());
    let permits = Arc::new(Semaphore::new(CONNECTIONS_MAX as usize));
    let accept = || async { (Arc::clone(&permits).acquire_owned().await, listener.accept().await) };
    while let Some((permit, accepted)) = closing.run_until_cancelled(accept()).await {
        match accepted {
            Ok((stream, _)) => {
                // A token of its own, so that connections do not contend for one list of waiters.
                let serving = serve(stream, router.clone(), app.clone(), closing.child_token());
                tokio::spawn(async move { (serving.await, permit) });
            }
            Err(error) => {
                tracing::warn!(%error, "cannot accept a connection; the limit on open files may be too low");
                sleep(ACCEPT_PAUSE).await;
            }
        }
    }
    drop(listener);
    let _ = permits.acquire_many(CONNECTIONS_MAX).await;
}

async fn serve(mut stream: TcpStream, router: Router, app: App, closing: CancellationToken) {
    let _ = stream.set_nodelay(true);
    let patience = app.settings().client_timeout;
    let metrics = app.metrics();
    let service = hyper::service::service_fn(|request| {
        router.clone().call(request).inspect_ok(|response| metrics.count_response(response.status().as_u16()))
    });
    {
        let (reader, writer) = stream.split();
        let io =
            TokioIo::new(tokio::io::join(reader, WriteTimeout { stream: writer, patience, stall: None }));
        let mut builder = http1::Builder::new();
        builder.timer(TokioTimer::new()).header_read_timeout(patience).max_header_size(HEAD_BYTES_MAX);
        let mut connection = pin!(builder.serve_connection(io, service));
        // A failed connection is its client's affair.
        if closing.run_until_cancelled(connection.as_mut()).await.is_none() {
            connection.as_mut().graceful_shutdown();
            let _ = connection.await;
        }
    }
    // Closing with unread input resets the connection, and a client that is still sending would miss its 413.
    let mut sink = tokio::io::sink();
    closing.run_until_cancelled(timeout(LINGER_MAX, tokio::io::copy(&mut stream, &mut sink))).await;
}

/// Fails a write that the client leaves unread for too long.
struct WriteTimeout<'a> {
    stream: WriteHalf<'a>,
    patience: Duration,
    stall: Option<Pin<Box<Sleep>>>,
}

impl AsyncWrite for WriteTimeout<'_> {
    fn poll_write(self: Pin<&mut Self>, cx: &mut Context, bytes: &[u8]) -> Poll<io::Result<usize>> {
        self.poll_write_vectored(cx, &[IoSlice::new(bytes)])
    }

    // Otherwise hyper copies each answer into a buffer, which keeps its size for as long as the connection lasts.
    fn is_write_vectored(&self) -> bool {
        true
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        cx: &mut Context,
        parts: &[IoSlice],
    ) -> Poll<io::Result<usize>> {
        if let Poll::Ready(written) = Pin::new(&mut self.stream).poll_write_vectored(cx, parts) {
            self.stall = None;
            return Poll::Ready(written);
        }
        let patience = self.patience;
        ready!(self.stall.get_or_insert_with(|| Box::pin(sleep(patience))).as_mut().poll(cx));
        Poll::Ready(Err(io::ErrorKind::TimedOut.into()))
    }

    fn poll_flush(mut self: Pin<&mut Self>, cx: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(cx)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, cx: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(cx)
    }
}
