"""A stand-in for the web game, on this machine."""

import json
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.boards import POND

DAY = "2026-03-01"
DAILY = {
    "id": "daily1",
    "name": "Pond",
    "creatorName": "[/] Maker",
    "budget": 4,
    "map": "\n".join(POND.split()),
}
DAYS = [
    {"id": "daily1", "date": DAY, "bonusId": "bonus1", "bonusType": "costlywalls"},
]


def page(level, days=()):
    script = f"window.__LEVEL__ = {json.dumps(level)};window.__DAILY_LEVELS__={json.dumps(days)};"
    return f"<!doctype html>\n<html><script>{script}</script></html>"


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append((self.path, self.headers))
        self.server.may_answer.wait()
        status, body = self.server.pages.get(self.path, (404, ""))
        with suppress(ConnectionError):
            self.send_response(status)
            self.send_header("Location", "/api/elsewhere")
            self.end_headers()
            self.wfile.write(body.encode())

    def log_message(self, *_):
        pass


@contextmanager
def serving():
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests = []
        server.may_answer = threading.Event()
        server.may_answer.set()
        server.pages = {
            f"/play/{DAY}": (200, page(DAILY | {"optimalScore": 99}, DAYS)),
            "/play/bonus1": (200, page(DAILY | {"id": "bonus1"})),
            "/play/Ab_c-1": (200, page(DAILY | {"id": "Ab_c-1", "optimalScore": 3})),
        }
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.may_answer.set()
        server.shutdown()
