"""A customer's receiver. It verifies each request by Standard Webhooks, and prints each event once.

It keeps its URL in the file `receiver.url`, reads its secret from `secret`, and fails while `down` exists.
"""

import json
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

from standardwebhooks import Webhook, WebhookVerificationError

# A real receiver keeps these in its database, in the transaction that acts on the event.
handled: set[str] = set()


def receive(body: bytes, headers: dict[str, str]) -> HTTPStatus:
    try:
        Webhook(Path("secret").read_text().strip()).verify(body, headers)
    except WebhookVerificationError as error:
        print(f"refused: {error}", flush=True)
        return HTTPStatus.UNAUTHORIZED
    if Path("down").exists():
        return HTTPStatus.SERVICE_UNAVAILABLE
    # Every retry and recovery repeats the id.
    if headers["webhook-id"] not in handled:
        handled.add(headers["webhook-id"])
        event = json.loads(body)
        print(event["type"], event["subject"] or "-", flush=True)
    return HTTPStatus.NO_CONTENT


class Handler(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        body = self.rfile.read(int(self.headers.get("content-length", 0)))
        self.send_response(receive(body, {name.lower(): value for name, value in self.headers.items()}))
        self.end_headers()


if __name__ == "__main__":
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        Path("receiver.url").write_text(f"http://127.0.0.1:{server.server_port}/hooks\n")
        server.serve_forever()
