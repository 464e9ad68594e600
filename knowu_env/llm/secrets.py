"""Keeps keys out of messages and manifests."""

import os
import re
from collections.abc import Mapping
from typing import Any
from urllib.parse import parse_qsl, urlsplit

_SECRET_NAME = re.compile(r"(key|token|secret|password|authorization)$", re.IGNORECASE)
_SHORTEST_KEY = 6
"""Under another name. Masking the 1 of ``?v=1`` would garble a message."""


def without_secrets(address: str) -> str:
    """A server's address without the password or key that it may carry."""
    parts = urlsplit(address)
    return parts._replace(netloc=parts.netloc.rpartition("@")[2], query="").geturl()


def without_keys(text: str, api_key: str | None = None, api_base: str | None = None) -> str:
    keys = [value for name, value in os.environ.items() if name.endswith("_API_KEY")]
    address = urlsplit(api_base or "")
    query = parse_qsl(address.query)
    keys += [x for name, x in query if _SECRET_NAME.search(name) or len(x) >= _SHORTEST_KEY]
    keys += [address.password or ""]
    for key in sorted(filter(None, [api_key, *keys]), key=len, reverse=True):
        text = text.replace(key.strip() or key, "[key]")
    return text


def publishable(value: Any, name: str = "") -> Any:
    """Users' own settings, less whatever is named like a secret or stands in an address."""
    if isinstance(value, Mapping):
        return {key: publishable(each, str(key)) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [publishable(each, name) for each in value]
    if not isinstance(value, str):
        return value
    if _SECRET_NAME.search(name):
        return "[key]"
    return without_secrets(value) if re.match(r"[\w+]+://[^\s\[\]]+$", value) else value
