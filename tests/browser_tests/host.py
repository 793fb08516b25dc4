"""A static web host that can lose files, go offline and take a new build."""

import functools
import http.server
import threading
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

FRAME = b'<!doctype html><link rel="icon" href="data:,"><iframe sandbox="allow-scripts" src="game/"></iframe>'


class Host:
    """Serves a folder under /game/, as hosts seldom give a game their root. Each has a port, and so storage, of its own."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.online = True
        self.missing: set[str] = set()
        # What is served in place of a file.
        self.replaced: dict[str, bytes] = {}
        # A file that is held back until its event is set.
        self.held: dict[str, threading.Event] = {}
        self.asked: list[str] = []
        self.server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(Handler, self))
        self.root = f"http://127.0.0.1:{self.server.server_port}/"
        self.address = self.root + "game/"
        threading.Thread(target=self.server.serve_forever, daemon=True).start()


class Handler(http.server.SimpleHTTPRequestHandler):
    def __init__(self, host: Host, *args: Any) -> None:
        self.host = host
        super().__init__(*args, directory=str(host.folder))

    def do_GET(self) -> None:
        if not self.host.online:
            return
        if self.path == "/frame.html":
            self.answer("frame.html", FRAME)
            return
        name = urlsplit(self.path).path.removeprefix("/game/") or "index.html"
        self.host.asked.append(name)
        if name in self.host.held:
            self.host.held[name].wait()
        if name in self.host.missing:
            self.send_error(404)
        elif name in self.host.replaced:
            self.answer(name, self.host.replaced[name])
        else:
            self.path = "/" + name
            super().do_GET()

    def answer(self, name: str, body: bytes) -> None:
        self.send_response(200)
        self.send_header("Content-Type", "text/html" if body.startswith(b"<!doctype") else self.guess_type(name))
        self.end_headers()
        self.wfile.write(body)

    def end_headers(self) -> None:
        # A sandboxed frame has no origin, so all that it fetches is foreign.
        self.send_header("Access-Control-Allow-Origin", "*")
        # The browser's own cache must not pass for the service worker.
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        pass
