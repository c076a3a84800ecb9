"""Send events to Semel, and guard your own work against duplicates."""

from ._claims import Grant, Outcome
from ._client import Semel
from ._errors import Malformed, Refused, SemelError, Unanswered, Unavailable, WebhookError
from ._ids import derive_id
from ._types import (
    Addressee,
    Attempt,
    CreatedEndpoint,
    Endpoint,
    EndpointChange,
    Event,
    PortalToken,
    Receipt,
    Recipient,
    RecipientToken,
    Recovered,
    Sightings,
    Stopped,
    Webhook,
)
from ._webhooks import verify_webhook

__all__ = [
    "Addressee",
    "Attempt",
    "CreatedEndpoint",
    "Endpoint",
    "EndpointChange",
    "Event",
    "Grant",
    "Malformed",
    "Outcome",
    "PortalToken",
    "Receipt",
    "Recipient",
    "RecipientToken",
    "Recovered",
    "Refused",
    "Semel",
    "SemelError",
    "Sightings",
    "Stopped",
    "Unanswered",
    "Unavailable",
    "Webhook",
    "WebhookError",
    "derive_id",
    "verify_webhook",
]
