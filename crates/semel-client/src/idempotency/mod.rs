//! A tower layer that gives a service the `Idempotency-Key` header of the IETF draft.
//!
//! ```
//! use axum::{Router, routing::post};
//! use semel_client::{Client, idempotency::IdempotencyLayer};
//!
//! let semel = Client::new("http://127.0.0.1:7365", "sk_example")?;
//! let app: Router = Router::new()
//!     .route("/charges", post(async || "charged"))
//!     .layer(IdempotencyLayer::new(semel, "payments-api").required());
//! # Ok::<(), semel_client::Error>(())
//! ```
//!
//! `GET`, `HEAD`, `OPTIONS` and `TRACE` pass through. Any other request with a key runs the handler once:
//!
//! | Case | Answer |
//! |---|---|
//! | The first request has finished | Its status, headers and body, success or not, with `Idempotent-Replayed: true` |
//! | No key where one is required; a malformed key | 400 `missing_idempotency_key`; `invalid_idempotency_key` |
//! | The first request still runs | 409 `in_progress` |
//! | It crashed, panicked or returned `Err` | 409 `outcome_unknown`, until a person settles the claim |
//! | Its response was over 512 KiB, broke off or streamed for over 30 s | 410 `response_not_stored` |
//! | A request body over the limit | 413 `too_large` |
//! | The same key with another method, path, query or body | 422 `idempotency_key_reused` |
//! | Semel is away | 503 `unavailable`, and the handler does not run |
//!
//! The handler runs on a task of its own, so it ends and is recorded even if the client hangs up.
//!
//! Every response is recorded, so put authentication and rate limits outside this layer. Since a nested axum router
//! does not see its prefix, add the layer to the outermost one, or give each its own scope.

mod body;
mod guard;
mod key;
mod problem;
mod record;

use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll};
use std::time::Duration;
use std::{fmt, mem};

pub use body::Body;
use body::BoxError;
use bytes::Bytes;
use http::request::Parts;
use http::{Request, Response};
use key::Key;
use problem::Problem;
use tower_layer::Layer;
use tower_service::Service;

use crate::Client;

type Caller = dyn Fn(&Parts) -> String + Send + Sync;

/// Wraps services in [`Idempotency`]. See the [module](self) for what that does.
#[derive(Clone)]
#[must_use]
pub struct IdempotencyLayer {
    client: Client,
    scope: String,
    is_required: bool,
    caller: Arc<Caller>,
    lease: Duration,
    window: Duration,
    request_bytes_max: usize,
}

impl IdempotencyLayer {
    /// `scope` names the service, and is the same in all its instances.
    pub fn new(client: Client, scope: impl Into<String>) -> Self {
        Self {
            client,
            scope: scope.into(),
            is_required: false,
            caller: Arc::new(key::credentials),
            lease: Duration::from_secs(30),
            window: Duration::from_hours(7 * 24),
            request_bytes_max: 2 << 20,
        }
    }

    /// Refuses a request without a key. By default it passes through.
    pub fn required(self) -> Self {
        Self { is_required: true, ..self }
    }

    /// Tells who is calling. Each caller has keys of their own, and never sees another's response.
    ///
    /// By default a caller is their `Authorization`, `Cookie` and `X-Api-Key` headers together. A retry with a
    /// refreshed token or a changed cookie then runs the handler again, so prefer a user's id where you have one.
    ///
    /// Semel gets only a hash of the caller, and responses are stored encrypted under another.
    ///
    /// ```
    /// # use semel_client::idempotency::IdempotencyLayer;
    /// #[derive(Clone)]
    /// struct UserId(String);
    ///
    /// # fn example(layer: IdempotencyLayer) -> IdempotencyLayer {
    /// layer.caller(|request| request.extensions.get::<UserId>().map(|user| user.0.clone()).unwrap_or_default())
    /// # }
    /// ```
    pub fn caller(self, caller: impl Fn(&Parts) -> String + Send + Sync + 'static) -> Self {
        Self { caller: Arc::new(caller), ..self }
    }

    /// How soon after a crash a request turns from running to unknown: 30 s by default. A handler may take longer.
    pub fn lease(self, lease: Duration) -> Self {
        Self { lease, ..self }
    }

    /// How long a response is replayed: 7 days by default.
    pub fn window(self, window: Duration) -> Self {
        Self { window, ..self }
    }

    /// The largest body of a request with a key, which is read whole before the handler runs: 2 MiB by default.
    pub fn request_limit(self, bytes: usize) -> Self {
        Self { request_bytes_max: bytes, ..self }
    }

    /// `None` lets the request pass through.
    fn key_of(&self, request: &Parts) -> Result<Option<Key>, Problem> {
        if request.method.is_safe() {
            return Ok(None);
        }
        match key::from_headers(&request.headers)? {
            Some(text) => Ok(Some(Key::new(&self.scope, &(self.caller)(request), &text))),
            None if self.is_required => Err(Problem::MissingKey),
            None => Ok(None),
        }
    }
}

impl fmt::Debug for IdempotencyLayer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("IdempotencyLayer").field("scope", &self.scope).finish_non_exhaustive()
    }
}

impl<S> Layer<S> for IdempotencyLayer {
    type Service = Idempotency<S>;

    fn layer(&self, inner: S) -> Idempotency<S> {
        Idempotency { inner, settings: Arc::new(self.clone()) }
    }
}

/// A service under an [`IdempotencyLayer`]. The inner one takes requests with a [`Body`].
#[derive(Clone, Debug)]
pub struct Idempotency<S> {
    inner: S,
    settings: Arc<IdempotencyLayer>,
}

impl<S, In, Out> Service<Request<In>> for Idempotency<S>
where
    S: Service<Request<Body>, Response = Response<Out>, Future: Send, Error: Send> + Clone + Send + 'static,
    In: http_body::Body<Data = Bytes, Error: Into<BoxError>> + Send + 'static,
    Out: http_body::Body<Data = Bytes, Error: Into<BoxError>> + Send + 'static,
{
    type Response = Response<Body>;
    type Error = S::Error;
    type Future = Pin<Box<dyn Future<Output = Result<Response<Body>, S::Error>> + Send>>;

    fn poll_ready(&mut self, context: &mut Context<'_>) -> Poll<Result<(), S::Error>> {
        self.inner.poll_ready(context)
    }

    fn call(&mut self, request: Request<In>) -> Self::Future {
        // It is the original that was polled ready, not its clone.
        let spare = self.inner.clone();
        let mut inner = mem::replace(&mut self.inner, spare);
        let handler = move |request| async move {
            inner.call(request).await.map(|response| response.map(Body::streaming))
        };
        let (head, body) = request.into_parts();
        let key = self.settings.key_of(&head);
        let request = Request::from_parts(head, Body::streaming(body));
        match key {
            Ok(Some(key)) => Box::pin(guard::serve(Arc::clone(&self.settings), key, request, handler)),
            Ok(None) => Box::pin(handler(request)),
            Err(problem) => Box::pin(std::future::ready(Ok(problem.into_response()))),
        }
    }
}
