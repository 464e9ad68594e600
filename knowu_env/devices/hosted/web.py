"""A small web server for pages on this machine, which no other site can use."""

import json
import re
import socket
from collections.abc import Callable, Generator, Mapping
from contextlib import closing, suppress
from dataclasses import dataclass
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from selectors import EVENT_READ, DefaultSelector
from socketserver import ThreadingTCPServer
from threading import Thread
from typing import Any

from pydantic import ValidationError

from knowu_env.errors import InvalidInput

_LOOPBACK = re.compile(r"(127\.0\.0\.1|localhost)(:\d+)?")
_LARGEST_BODY = 1 << 20
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
_POLICY = "default-src 'self'; img-src data:; base-uri 'none'; frame-ancestors 'none'"


@dataclass(frozen=True)
class Request:
    body: bytes
    connection: socket.socket

    @property
    def abandoned(self) -> bool:
        """Whether the sender has hung up. It has nothing more to say, so any news is that."""
        with DefaultSelector() as selector:
            selector.register(self.connection, EVENT_READ)
            return bool(selector.select(0))


Route = Callable[[Request], object]
"""Gives what to answer: JSON data, or a generator of it to send line by line as it comes.

``InvalidInput`` and ``ValidationError`` become a 400.
"""


class WebServer(ThreadingTCPServer):
    """Serves the listed files and routes, and nothing else, from a thread of its own."""

    allow_reuse_address = daemon_threads = True
    request_queue_size = 64

    def __init__(
        self,
        files: Mapping[str, Path],
        routes: Mapping[str, Route],
        on_fault: Callable[[Exception], None],
        port: int = 0,
    ) -> None:
        self.files, self.routes, self.on_fault = files, routes, on_fault
        try:
            super().__init__(("127.0.0.1", port), _Handler)
        except (OSError, OverflowError) as error:
            raise InvalidInput(f"Can't listen on port {port}: {error}") from error
        self.port: int = self.server_address[1]
        Thread(target=self.serve_forever, args=(0.05,), name="knowu-web", daemon=True).start()

    def close(self) -> None:
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    server: WebServer
    timeout = 30
    disable_nagle_algorithm = True

    def handle(self) -> None:
        with suppress(ConnectionError):  # A page may close at any moment.
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        pass

    def do_GET(self) -> None:
        file = self.server.files.get(self.path.partition("?")[0])
        if self._admit(file) and file:
            self._send(HTTPStatus.OK, _TYPES[file.suffix], file.read_bytes())

    def do_POST(self) -> None:
        length = self.headers.get("Content-Length", "")
        if not re.fullmatch("[0-9]{1,9}", length) or int(length) > _LARGEST_BODY:
            return self._refuse(HTTPStatus.BAD_REQUEST, "The body is too long, or unmeasured.")
        request = Request(self.rfile.read(int(length)), self.connection)
        route = self.server.routes.get(self.path)
        if not self._admit(route) or not route:
            return None
        # A form on another site can send any other type without the browser asking first.
        if self.headers.get_content_type() != "application/json":
            return self._refuse(HTTPStatus.UNSUPPORTED_MEDIA_TYPE, "Send application/json.")
        try:
            answer = route(request)
            body = b"" if isinstance(answer, Generator) else json.dumps(answer).encode()
        except (InvalidInput, ValidationError) as error:
            return self._refuse(HTTPStatus.BAD_REQUEST, str(error))
        except Exception as fault:
            self.server.on_fault(fault)
            return self._refuse(HTTPStatus.INTERNAL_SERVER_ERROR, "The host has failed.")
        if isinstance(answer, Generator):
            return self._stream(answer)
        return self._send(HTTPStatus.OK, "application/json", body)

    def _admit(self, target: object) -> bool:
        """Any port will do in ``Host``, since a tunnel's near end has a port of its own."""
        host = self.headers.get("Host", "")
        own = f"http://{host}"
        if not _LOOPBACK.fullmatch(host) or self.headers.get("Origin", own) != own:
            self._refuse(HTTPStatus.FORBIDDEN, "Only this server's own pages may use it.")
            return False
        if target is None:
            self._refuse(HTTPStatus.NOT_FOUND, "There is no such page.")
        return target is not None

    def _refuse(self, status: HTTPStatus, reason: str) -> None:
        self._send(status, "text/plain", reason.encode(errors="replace"))

    def _send(self, status: HTTPStatus, kind: str, body: bytes) -> None:
        self._begin(status, kind, len(body))
        self.wfile.write(body)

    def _stream(self, lines: Generator[object, None, None]) -> None:
        with closing(lines):
            self._begin(HTTPStatus.OK, "application/x-ndjson", None)
            for line in lines:
                self.wfile.write(f"{json.dumps(line)}\n".encode())

    def _begin(self, status: HTTPStatus, kind: str, length: int | None) -> None:
        self.send_response(status)
        self.send_header("Content-Type", f"{kind}; charset=utf-8")
        if length is not None:
            self.send_header("Content-Length", str(length))
        self.send_header("Cache-Control", "no-store")
        self.send_header("Content-Security-Policy", _POLICY)
        self.send_header("X-Content-Type-Options", "nosniff")
        self.end_headers()
