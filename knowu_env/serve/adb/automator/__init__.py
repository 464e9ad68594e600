"""uiautomator2's server: JSON-RPC over HTTP, one request to a stream."""

import http.client
import io
import json
from typing import Any

from pydantic import BaseModel, ValidationError

from knowu_env.serve.adb.automator import objects  # noqa: F401  It registers its methods.
from knowu_env.serve.adb.automator.methods import METHODS
from knowu_env.serve.adb.automator.selectors import NotFound
from knowu_env.serve.adb.episode import Forbidden
from knowu_env.serve.adb.handset import Handset
from knowu_env.serve.adb.patterns import BadPattern
from knowu_env.serve.adb.transport import MAX_PAYLOAD, Stream, read_exactly

_PARSE_ERROR, _NO_METHOD, _BAD_PARAMETERS, _FAILED = -32700, -32601, -32602, -32001


def serve_automator(handset: Handset, stream: Stream) -> None:
    source = io.BufferedReader(stream)
    target = source.readline(1024).split()[:2]
    try:
        length = int(http.client.parse_headers(source).get("Content-Length", 0))
    except (http.client.HTTPException, ValueError):
        length = -1
    status, body = "200 OK", b"pong"
    if not 0 <= length <= MAX_PAYLOAD:
        status, body = "400 Bad Request", b""
    elif target == [b"POST", b"/jsonrpc/0"]:
        body = json.dumps(answer(handset, read_exactly(source, length))).encode()
    elif target != [b"GET", b"/ping"]:
        status, body = "404 Not Found", b""
    head = f"HTTP/1.1 {status}\r\nContent-Length: {len(body)}\r\nConnection: close\r\n\r\n"
    stream.sendall(head.encode() + body)


def answer(handset: Handset, body: bytes) -> dict[str, Any]:
    """A failure is never an HTTP error, after which the client would send the action again."""
    try:
        request = _Request.model_validate_json(body)
    except ValidationError:
        return {"jsonrpc": "2.0", "id": None, **_error(_PARSE_ERROR, "parse error")}
    return {"jsonrpc": "2.0", "id": request.id, **_outcome(handset, request)}


class _Request(BaseModel):
    id: int | str | None = None
    method: str
    params: list[Any] | dict[str, Any] | None = None


def _outcome(handset: Handset, request: _Request) -> dict[str, Any]:
    if request.method not in METHODS:
        return _error(_NO_METHOD, f"method not found: {request.method}")
    if isinstance(request.params, dict) and request.params:  # The client sends {} for none.
        return _error(_BAD_PARAMETERS, "method parameters invalid: they have no names")
    try:
        with handset.lock:
            return {"result": METHODS[request.method](handset, *request.params or ())}
    except ValidationError as error:
        return _error(_BAD_PARAMETERS, f"method parameters invalid: {error.errors()[0]['msg']}")
    except NotFound:
        return _error(_FAILED, "androidx.test.uiautomator.UiObjectNotFoundException")
    except BadPattern as error:
        return _error(_FAILED, f"java.util.regex.PatternSyntaxException: {error}")
    except Forbidden as error:
        return _error(_FAILED, f"java.lang.SecurityException: {error}")


def _error(code: int, message: str) -> dict[str, Any]:
    return {"error": {"code": code, "message": message, "data": message}}
