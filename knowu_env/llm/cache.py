"""Replies on disk, named by a hash of the request. Neither the request nor a key is stored."""

import hashlib
import json
from contextlib import suppress
from pathlib import Path
from uuid import uuid4


class Entry:
    """A cache that can't be read or written is only a miss."""

    def __init__(self, folder: str, request: object) -> None:
        digest = hashlib.sha256(json.dumps(request, sort_keys=True).encode()).hexdigest()
        self._path = Path(folder, digest[:2], f"{digest}.json")

    def read(self) -> str | None:
        with suppress(OSError, ValueError):
            reply = json.loads(self._path.read_bytes())
            return reply if isinstance(reply, str) else None
        return None

    def write(self, reply: str) -> None:
        partial = self._path.with_name(f"{uuid4().hex}.partial")
        with suppress(OSError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            partial.write_text(json.dumps(reply), encoding="ascii")
            partial.replace(self._path)
