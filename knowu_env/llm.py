"""The one door to litellm."""

import logging
import os
import textwrap
import time
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, field
from functools import cache
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from knowu_env.errors import KnowUError

Message = dict[str, Any]
"""A chat message in OpenAI's format."""

_LITELLM_DEFAULTS = {
    "LITELLM_LOCAL_MODEL_COST_MAP": "True",  # Or it fetches a price table from the internet.
    "LITELLM_MODE": "PRODUCTION",  # Or it loads any .env file that it finds.
}
_TIMED_OUT, _RATE_LIMITED, _SERVER_FAULT = 408, 429, 500
_MAX_REASON = 500


class ModelError(KnowUError):
    """The model gave no reply. That is a fault of its endpoint or settings, and never a score."""


@dataclass(frozen=True)
class Model:
    """A litellm model name and where to reach it.

    Any OpenAI-compatible server is ``openai/NAME`` with ``api_base``. Without ``api_key``, the key
    comes from the provider's usual environment variable.
    """

    model: str
    api_base: str | None = None
    api_key: str | None = field(default=None, repr=False)
    _: KW_ONLY
    timeout: float = 120.0
    """Seconds for each attempt."""
    retries: int = 3
    backoff: float = 1.0
    """Seconds before the first retry. Each later one waits twice as long."""

    def complete(self, messages: Sequence[Message]) -> str:
        """The reply's text, which may be empty. Raises ``ModelError`` if there is no reply."""
        attempts = 0
        while True:
            try:
                return self._request(messages)
            except Exception as error:  # Providers' errors share no base class.
                reason, may_pass = str(error), _may_pass(error)
            attempts += 1
            if not may_pass or attempts > self.retries:
                # Raised outside the handler, since the provider's error may quote the key.
                raise ModelError(self._failure(reason, attempts))
            time.sleep(self.backoff * 2 ** (attempts - 1))

    def _request(self, messages: Sequence[Message]) -> str:
        response = _litellm().completion(
            model=self.model,
            messages=list(messages),
            api_base=self.api_base,
            api_key=self._key(),
            timeout=self.timeout,
            max_retries=0,
        )
        return response.choices[0].message.content or ""

    def _key(self) -> str | None:
        if self.api_base and self.model.startswith("openai/"):
            # A local server needs no key, but the client won't start without one.
            return self.api_key or os.environ.get("OPENAI_API_KEY") or "none"
        return self.api_key

    def _failure(self, reason: str, attempts: int) -> str:
        where = f" at {without_secrets(self.api_base)}" if self.api_base else ""
        tries = f" {attempts} times" if attempts > 1 else ""
        reason = textwrap.shorten(self._without_keys(reason), _MAX_REASON)
        return (
            f"The model {self.model!r}{self._without_keys(where)} failed{tries}. "
            f"Check its name, address and key. The cause: {reason}"
        )

    def _without_keys(self, text: str) -> str:
        keys = [value for name, value in os.environ.items() if name.endswith("_API_KEY")]
        address = urlsplit(self.api_base or "")
        keys += [address.password or "", *(value for _, value in parse_qsl(address.query))]
        for key in sorted(filter(None, [self.api_key, *keys]), key=len, reverse=True):
            text = text.replace(key.strip() or key, "[key]")
        return text


def without_secrets(address: str) -> str:
    """A server's address without the password or key that it may carry."""
    parts = urlsplit(address)
    return parts._replace(netloc=parts.netloc.rpartition("@")[2], query="").geturl()


def _may_pass(error: Exception) -> bool:
    """A lost connection and a response that can't be read count as the server's faults."""
    status = getattr(error, "status_code", None) or _SERVER_FAULT
    return status in (_TIMED_OUT, _RATE_LIMITED) or status >= _SERVER_FAULT


@cache
def _litellm() -> Any:
    """Imported on first use, because that takes seconds and a quarter of a gigabyte."""
    for name, value in _LITELLM_DEFAULTS.items():
        os.environ.setdefault(name, value)
    import litellm

    litellm.suppress_debug_info = True
    # It logs to the terminal, and at debug level it logs keys.
    logging.getLogger("LiteLLM").disabled = True
    return litellm
