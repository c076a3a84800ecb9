//! One request with a key: claim, run, record.

use std::sync::Arc;
use std::time::Duration;

use http::{HeaderValue, Request, Response};
use serde_json::Value;
use tokio::time::timeout;
use tracing::Instrument;

use super::key::Key;
use super::problem::Problem;
use super::{Body, IdempotencyLayer, record};
use crate::client::{ClaimState, Lease};
use crate::{Claim, derive_id};

/// Past this, a 503 serves the waiting client better than another attempt.
const CLAIM_RETRIES_FOR: Duration = Duration::from_secs(2);
/// A response that streams for longer is passed on as it comes, and not stored.
const RESPONSE_WAIT_MAX: Duration = Duration::from_secs(30);

pub(super) async fn serve<E, Handling>(
    layer: Arc<IdempotencyLayer>,
    key: Key,
    mut request: Request<Body>,
    handler: impl FnOnce(Request<Body>) -> Handling + Send + 'static,
) -> Result<Response<Body>, E>
where
    E: Send + 'static,
    Handling: Future<Output = Result<Response<Body>, E>> + Send,
{
    if let Err(problem) = request.body_mut().buffer(layer.request_bytes_max).await {
        return Ok(problem.into_response());
    }
    let claim = Claim::new(&layer.scope, &key.claim)
        .fingerprint(fingerprint(&request))
        .lease(layer.lease)
        .window(layer.window)
        .hold_on_expiry();
    // A server drops this future when its client hangs up. From the claim on, nothing may be left half done.
    let guarded = async move {
        let lease = match admit(&layer, &claim, &key).await {
            Ok(lease) => lease,
            Err(response) => return Ok(response),
        };
        // An error, like a panic, does not say how far the handler got, so the claim is left to be held.
        let mut response = handler(request).await?;
        complete(&lease, &key, &mut response).await;
        Ok(response)
    };
    tokio::spawn(guarded.in_current_span()).await.unwrap_or_else(|_| Ok(Problem::Interrupted.into_response()))
}

fn fingerprint(request: &Request<Body>) -> String {
    let (method, uri) = (request.method().as_str(), request.uri());
    let line = [method, uri.path(), uri.query().unwrap_or_default()].map(str::as_bytes);
    derive_id(line.into_iter().chain([request.body().buffered()]))
}

/// The error is the answer to give in place of running the handler.
async fn admit(layer: &IdempotencyLayer, claim: &Claim, key: &Key) -> Result<Lease, Response<Body>> {
    let problem = match layer.client.claim(claim, CLAIM_RETRIES_FOR).await {
        Ok(ClaimState::Granted(lease)) => return Ok(lease),
        Ok(ClaimState::Done(result)) => match record::open(&result, key) {
            Some(mut response) => {
                response.headers_mut().insert("idempotent-replayed", HeaderValue::from_static("true"));
                return Err(response);
            }
            None => Problem::ResponseNotStored,
        },
        Ok(ClaimState::InProgress) => Problem::InProgress,
        Ok(ClaimState::Unknown) => Problem::OutcomeUnknown,
        Err(error) if error.code() == Some("id_reused") => Problem::KeyReused,
        Err(error) => {
            tracing::error!(scope = layer.scope, %error, "cannot claim an Idempotency-Key");
            Problem::Unavailable
        }
    };
    Err(problem.into_response())
}

/// Comes before the answer, so that a client which has it and asks again gets a replay.
async fn complete(lease: &Lease, key: &Key, response: &mut Response<Body>) {
    let result = match timeout(RESPONSE_WAIT_MAX, response.body_mut().buffer(record::BODY_BYTES_MAX)).await {
        Ok(Ok(())) => record::seal(response, key),
        _ => None,
    };
    // The work is done, so its caller gets the response whatever happens here.
    if let Err(error) = lease.complete(result.unwrap_or(Value::Null)).await {
        tracing::error!(key = key.claim, %error, "cannot record a response; its claim will be held");
    }
}
