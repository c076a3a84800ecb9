//! The HTTP API. Its OpenAPI document is made from the same declarations as its routes.

mod auth;
mod deliveries;
mod events;
mod extract;
mod inbox;
mod operations;
mod paging;
mod preview;
mod problem;
mod recipients;
mod stream;
mod suppressions;
mod topics;
mod views;

use std::sync::{Arc, PoisonError, RwLock};

use axum::Router;
use axum::http::{StatusCode, header};
use axum::routing::get;
use semel_engine::Engine;
use semel_store::Store;
use tokio::sync::Semaphore;
use utoipa::OpenApi;
use utoipa::openapi::security::{HttpAuthScheme, HttpBuilder, SecurityScheme};
use utoipa_axum::router::OpenApiRouter;

use self::problem::Problem;
use crate::config::{Config, ServerSettings};
use crate::telemetry::{Metrics, Telemetry};

/// The bodies of all requests under way, together.
const BODY_BYTES_MAX: usize = 256 * 1024 * 1024;

/// What every handler can reach.
#[derive(Clone)]
pub struct App(Arc<Shared>);

struct Shared {
    engine: Engine,
    telemetry: Arc<Telemetry>,
    admin_key: blake3::Hash,
    settings: RwLock<Arc<ServerSettings>>,
    body_room: Arc<Semaphore>,
    stream_room: Arc<Semaphore>,
    /// A parsed body is many times the size of its text, so few large ones are parsed at once.
    parser_turns: Semaphore,
}

impl App {
    pub fn new(engine: Engine, telemetry: Arc<Telemetry>, admin_key: &str, settings: ServerSettings) -> Self {
        telemetry.log_dispatches(settings.log.dispatches);
        Self(Arc::new(Shared {
            engine,
            telemetry,
            admin_key: blake3::hash(admin_key.as_bytes()),
            settings: RwLock::new(Arc::new(settings)),
            body_room: Arc::new(Semaphore::new(BODY_BYTES_MAX)),
            stream_room: Arc::new(Semaphore::new(stream::STREAMS_MAX)),
            parser_turns: Semaphore::new(std::thread::available_parallelism().map_or(1, usize::from)),
        }))
    }

    pub fn reload(&self, config: Config) {
        self.0.telemetry.log_dispatches(config.server.log.dispatches);
        self.0.engine.reload(config.setup);
        *self.0.settings.write().unwrap_or_else(PoisonError::into_inner) = Arc::new(config.server);
    }

    pub fn settings(&self) -> Arc<ServerSettings> {
        Arc::clone(&self.0.settings.read().unwrap_or_else(PoisonError::into_inner))
    }

    pub fn metrics(&self) -> &Metrics {
        &self.0.telemetry.metrics
    }

    fn engine(&self) -> &Engine {
        &self.0.engine
    }

    fn store(&self) -> &dyn Store {
        self.0.engine.store()
    }
}

#[derive(OpenApi)]
#[openapi(
    info(title = "Semel", description = "Events go in; each person or service hears once."),
    components(schemas(Problem)),
    security(("key" = []))
)]
struct Document;

pub fn router(app: App) -> Router {
    let (router, mut document) = OpenApiRouter::with_openapi(Document::openapi())
        .merge(events::routes())
        .merge(recipients::routes())
        .merge(inbox::routes())
        .merge(stream::routes())
        .merge(topics::routes())
        .merge(suppressions::routes())
        .merge(deliveries::routes())
        .merge(operations::routes())
        .split_for_parts();
    let bearer = SecurityScheme::Http(HttpBuilder::new().scheme(HttpAuthScheme::Bearer).build());
    document.components.get_or_insert_default().add_security_scheme("key", bearer);
    problem::declare_everywhere(&mut document);
    let document = axum::body::Bytes::from(document.to_json().unwrap_or_default());

    router
        .route("/openapi.json", get(async move || ([(header::CONTENT_TYPE, "application/json")], document)))
        .fallback(async || Problem::not_found("there is no such route; /openapi.json lists them"))
        .method_not_allowed_fallback(async || {
            let detail = "this route does not take that method; the Allow header lists those that it does";
            Problem::new(StatusCode::METHOD_NOT_ALLOWED, "method_not_allowed", detail)
        })
        .with_state(app)
}
