//! The HTTP API. Its OpenAPI document is made from the same declarations as its routes.

mod access;
mod caller;
mod claims;
mod codes;
mod deliveries;
mod document;
mod event_history;
mod events;
mod extract;
mod health;
mod hooks;
mod inbox;
mod inputs;
mod keys;
mod memory_budget;
mod operations;
mod paging;
mod preferences;
mod preview;
mod problem;
mod recipients;
mod rejected;
mod rules;
mod seen;
mod sources;
mod stream;
mod suppressions;
mod tokens;
mod topics;
mod unsubscribe;
mod views;

use std::sync::{Arc, PoisonError, RwLock};

use axum::Router;
use axum::extract::{Request, State};
use axum::http::{StatusCode, header};
use axum::middleware::from_fn_with_state;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use semel_core::value::Signer;
use semel_engine::Engine;
use semel_sources::Sources;
use semel_store::Store;
use tokio::sync::Semaphore;
use utoipa::OpenApi;
use utoipa_axum::router::OpenApiRouter;

use self::access::Keyring;
pub use self::claims::UnknownClaim;
use self::memory_budget::MemoryBudget;
use self::problem::Problem;
use crate::config::{Config, ServerSettings};
use crate::console;
use crate::telemetry::{Metrics, Telemetry};

/// What every handler can reach.
#[derive(Clone)]
pub struct App(Arc<AppState>);

struct AppState {
    engine: Engine,
    telemetry: Arc<Telemetry>,
    admin_key: blake3::Hash,
    keyring: Keyring,
    sources: Sources,
    signer: Signer,
    settings: RwLock<Arc<ServerSettings>>,
    body_budget: MemoryBudget,
    /// For hooks whose signature is still to be checked, so that strangers cannot use up the budget of others.
    unverified_body_budget: MemoryBudget,
    /// For large answers that their clients have yet to read.
    answer_budget: MemoryBudget,
    stream_permits: Arc<Semaphore>,
}

impl App {
    pub fn new(
        engine: Engine,
        telemetry: Arc<Telemetry>,
        admin_key: &str,
        signer: Signer,
        config: Config,
    ) -> Self {
        let app = Self(Arc::new(AppState {
            engine,
            telemetry,
            admin_key: blake3::hash(admin_key.as_bytes()),
            keyring: Keyring::default(),
            sources: Sources::default(),
            signer,
            settings: RwLock::default(),
            body_budget: MemoryBudget::default(),
            unverified_body_budget: MemoryBudget::default(),
            answer_budget: MemoryBudget::default(),
            stream_permits: Arc::new(Semaphore::new(stream::STREAMS_MAX)),
        }));
        app.reload(config);
        app
    }

    pub fn reload(&self, mut config: Config) {
        config.setup.rules.signer = Some(self.0.signer.clone());
        self.0.telemetry.log_dispatches(config.server.log.dispatches);
        self.0.engine.reload(config.setup);
        self.0.sources.reload(&self.0.engine, config.sources);
        *self.0.settings.write().unwrap_or_else(PoisonError::into_inner) = Arc::new(config.server);
    }

    pub fn settings(&self) -> Arc<ServerSettings> {
        Arc::clone(&self.0.settings.read().unwrap_or_else(PoisonError::into_inner))
    }

    pub fn sources(&self) -> &Sources {
        &self.0.sources
    }

    pub fn metrics(&self) -> &Metrics {
        &self.0.telemetry.metrics
    }

    pub fn engine(&self) -> &Engine {
        &self.0.engine
    }

    fn store(&self) -> &dyn Store {
        self.0.engine.store()
    }
}

pub fn router(app: App) -> Router {
    let (router, declared) = OpenApiRouter::with_openapi(document::ApiOutline::openapi())
        .merge(events::routes())
        .merge(event_history::routes())
        .merge(hooks::routes())
        .merge(rejected::routes())
        .merge(recipients::routes())
        .merge(inbox::routes())
        .merge(stream::routes())
        .merge(topics::routes())
        .merge(seen::routes())
        .merge(suppressions::routes())
        .merge(deliveries::routes())
        .merge(claims::routes())
        .merge(preferences::routes())
        .merge(tokens::routes())
        .merge(unsubscribe::routes())
        .merge(keys::routes())
        .merge(health::routes())
        .merge(sources::routes())
        .merge(rules::routes())
        .merge(operations::routes())
        .split_for_parts();
    let document = document::complete(&declared);
    let inputs = inputs::Inputs::of(&document);
    let document = axum::body::Bytes::from(document.to_string());

    router
        .route("/openapi.json", get(async move || ([(header::CONTENT_TYPE, "application/json")], document)))
        .route_layer(from_fn_with_state((app.clone(), inputs), inputs::check))
        .route_layer(from_fn_with_state(app.clone(), access::gate))
        .merge(console::routes())
        .fallback(async || Problem::not_found("there is no such route; /openapi.json lists them"))
        .method_not_allowed_fallback(other_method)
        .with_state(app)
}

async fn other_method(State(app): State<App>, request: Request) -> Response {
    access::preflight(&app, &request).or_else(|| hooks::handshake(&app, &request)).unwrap_or_else(|| {
        let detail = "this route does not take that method; the Allow header lists those that it does";
        Problem::new(StatusCode::METHOD_NOT_ALLOWED, "method_not_allowed", detail).into_response()
    })
}
