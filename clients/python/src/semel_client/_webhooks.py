"""Verifying Semel's webhooks, which follow Standard Webhooks."""

from __future__ import annotations

import base64
import hmac
import json
import re
import time
from collections.abc import Iterable
from typing import Any, Protocol, cast

from ._errors import WebhookError
from ._types import Webhook


class _Headers(Protocol):
    """A dictionary, or any web framework's headers."""

    def items(self) -> Iterable[tuple[str, Any]]: ...


def verify_webhook(
    secret: str | Iterable[str], headers: _Headers, body: bytes | str, *, tolerance: float = 300
) -> Webhook:
    """Gives the webhook, or raises `WebhookError`.

    `secret` is the channel's `whsec_…`, or several while one is being replaced. `body` is as it was received,
    not parsed. `tolerance` is how many seconds its timestamp may be from now.
    """
    keys = [_key(one) for one in ([secret] if isinstance(secret, str) else secret)]
    if not isinstance(body, (str, bytes, bytearray)):
        raise TypeError("the webhook's body has been parsed; pass the bytes that were received")
    content = body.encode() if isinstance(body, str) else body
    delivery, timestamp = _header(headers, "webhook-id"), _header(headers, "webhook-timestamp")
    if not re.fullmatch(r"\d{1,15}", timestamp) or abs(time.time() - int(timestamp)) > tolerance:
        raise WebhookError("the webhook's timestamp is too far from now; check both clocks")

    signed = f"{delivery}.{timestamp}.".encode() + content
    expected = [b"v1," + base64.b64encode(hmac.digest(key, signed, "sha256")) for key in keys]
    given = _header(headers, "webhook-signature").encode().split()
    if not any(hmac.compare_digest(ours, theirs) for ours in expected for theirs in given):
        raise WebhookError(
            "no signature matches; check the secret, and pass the body exactly as it was received"
        )
    return cast(Webhook, {**json.loads(content), "id": delivery})


def _key(secret: str) -> bytes:
    encoded = secret.strip().removeprefix("whsec_").rstrip("=")
    if not re.fullmatch(r"[A-Za-z0-9+/]+", encoded) or len(encoded) % 4 == 1:
        raise ValueError("a webhook's secret is whsec_ and then base64; pass the channel's")
    return base64.b64decode(encoded + "=" * (-len(encoded) % 4))


def _header(headers: _Headers, name: str) -> str:
    value = next((str(value) for key, value in headers.items() if key.lower() == name), "")
    if not value or not value.isascii():
        raise WebhookError(f"the header {name} is missing or malformed; give the channel a secret")
    return value
