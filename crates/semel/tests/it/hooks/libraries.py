"""Posts each hook twice, made by its sender's own library. Arguments: Semel's address, and the secret."""

import json
import sys
from datetime import UTC, datetime
from http.client import HTTPConnection

import stripe
from cloudevents.core.bindings import http
from cloudevents.core.v1.event import CloudEvent
from standardwebhooks import Webhook

ADDRESS, SECRET = sys.argv[1:]


def post(source, headers, body, expected):
    connection = HTTPConnection(ADDRESS, timeout=45)
    connection.request("POST", f"/v1/hooks/{source}", body, headers)
    answer = json.load(connection.getresponse())
    assert answer.get(expected) == 1, (source, headers, body, answer)


now = datetime.now(UTC)
seconds = int(now.timestamp())

body = json.dumps({"id": "evt_1", "type": "invoice.paid", "note": "süß"}, ensure_ascii=False, indent=2)
for signed_at, expected in [(seconds - 60, "accepted"), (seconds, "duplicates")]:
    signature = stripe.WebhookSignature.generate_signature_header(body, SECRET, signed_at)
    post("stripe", {"Stripe-Signature": signature}, body.encode(), expected)

body = json.dumps({"type": "user.created", "data": {"name": "Zoë"}})
for prefix, expected in [("webhook", "accepted"), ("svix", "duplicates")]:
    values = {"id": "msg_1", "timestamp": str(seconds), "signature": Webhook(SECRET).sign("msg_1", now, body)}
    headers = {f"{prefix}-{name}": value for name, value in values.items()}
    post("standard_webhooks", headers, body.encode(), expected)

for name, content_type, data in [
    ("json", "application/json", {"level": 3}),
    ("text", "application/xml", '<a b="ü"/>'),
    ("bytes", "application/octet-stream", b"\x00\xff\x10"),
    ("empty", "application/json", None),
]:
    attributes = {"type": f"sample.{name}", "source": "/lab", "id": f'{name} "ü" 100%25', "subject": "café"}
    event = CloudEvent({**attributes, "datacontenttype": content_type, "time": now}, data)
    for write, expected in [(http.to_binary_event, "accepted"), (http.to_structured_event, "duplicates")]:
        message = write(event)
        post("cloudevents", {**message.headers, "Authorization": f"Bearer {SECRET}"}, message.body, expected)
