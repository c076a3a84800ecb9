"""What the tests share. `scripts/test-clients` starts the server, and names it in the environment."""

import contextlib
import json
import os
import threading
import time
import unittest
import uuid
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from semel_client import Semel

PATIENCE = 45


def eventually(probe):
    deadline = time.monotonic() + PATIENCE
    while not (found := probe()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)
    return found


def ask_semel(method, path, headers, body=None):
    address = os.environ["SEMEL_URL"].removeprefix("http://")
    with contextlib.closing(HTTPConnection(address, timeout=PATIENCE)) as connection:
        connection.request(method, path, body, headers)
        response = connection.getresponse()
        return response.status, {}, response.read()


class Case(unittest.TestCase):
    """Each test has a tenant of its own."""

    def setUp(self):
        self.tenant = str(uuid.uuid4())
        self.semel = Semel(tenant=self.tenant)

    def inbox(self, recipient, key=None):
        headers = {
            "Authorization": f"Bearer {key or os.environ['SEMEL_API_KEY']}",
            "Semel-Tenant": self.tenant,
        }
        return json.loads(ask_semel("GET", f"/v1/recipients/{recipient}/inbox", headers)[2])["items"]

    def serve(self, answer):
        """Gives the URL of a server. `answer(request, body)` is a status, headers and a body, or None to hang up."""

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                if reply := answer(self, self.rfile.read(int(self.headers["Content-Length"]))):
                    status, headers, content = reply
                    self.send_response_only(status)
                    for name, value in {"Content-Length": len(content), **headers}.items():
                        self.send_header(name, value)
                    self.end_headers()
                    self.wfile.write(content)

        server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        self.addCleanup(server.server_close)
        self.addCleanup(server.shutdown)
        return f"http://127.0.0.1:{server.server_port}"

    def through(self, proxy):
        """A client whose requests pass `proxy(path, forward)`, which answers as in `serve`."""

        def answer(request, body):
            return proxy(request.path, lambda: ask_semel("POST", request.path, dict(request.headers), body))

        return Semel(self.serve(answer), tenant=self.tenant)

    def losing_first_answer(self, to_path):
        lost = []

        def proxy(path, forward):
            answer = forward()
            return answer if lost or path != to_path else lost.append(answer)

        return self.through(proxy)
