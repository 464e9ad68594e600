"""A model behind litellm: requests, retries and keeping its key out of sight."""

import logging
import os
import textwrap
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import KW_ONLY, dataclass, field, fields, replace
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from functools import cache
from typing import Any, Self
from urllib.parse import parse_qsl, urlsplit

from pydantic import BaseModel

from knowu_env.errors import InvalidInput, KnowUError, unknown
from knowu_env.llm.cache import Entry
from knowu_env.llm.messages import Message
from knowu_env.llm.usage import Role, count, current_sample

GREETING = "Reply with the word OK."

_LITELLM_DEFAULTS = {
    "LITELLM_LOCAL_MODEL_COST_MAP": "True",  # Or it fetches a price table from the internet.
    "LITELLM_MODE": "PRODUCTION",  # Or it loads any .env file that it finds.
}
_TIMED_OUT, _RATE_LIMITED, _SERVER_FAULT = 408, 429, 500
_MAX_REASON = 500
_LONGEST_WAIT = 120  # Seconds, whatever a server asks for.


class ModelError(KnowUError):
    """The model gave no reply. That is a fault of its endpoint or settings, and never a score."""

    status: int | None = None
    """The HTTP status of the last attempt."""


def key_variable(role: Role) -> str:
    return "KNOWU_API_KEY" if role == "agent" else f"KNOWU_{role.upper()}_API_KEY"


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
    """Seconds before the first retry. Later ones wait twice as long, or as the server asks."""
    max_tokens: int | None = None
    cache: str | None = None
    """A folder in which replies are kept and looked up."""

    @classmethod
    def of(cls, given: object, role: Role) -> Self:
        """From a name or a dict of fields. A key that isn't given is the role's variable's."""
        if isinstance(given, str):
            given = {"model": given}
        if isinstance(given, Mapping):
            valid = [each.name for each in fields(cls)]
            for name in given:
                if name not in valid:
                    raise unknown(f"setting of the {role} model", name, valid)
            given = cls(**{"model": "", **given})
        if not (isinstance(given, cls) and isinstance(given.model, str) and given.model):
            raise InvalidInput(
                f"The {role} model is a litellm name, or a dict with one as 'model'."
            )
        return replace(given, api_key=given.api_key or os.environ.get(key_variable(role)) or None)

    def described(self) -> dict[str, str | None]:
        """What may be written down about it."""
        return {"model": self.model, "api_base": self.api_base and without_secrets(self.api_base)}

    def check(self, role: Role) -> None:
        """One small request, so that a wrong name, address or key shows before a run starts."""
        self._persist([{"role": "user", "content": GREETING}], role, {"max_tokens": 16})

    def complete(
        self,
        messages: Sequence[Message],
        role: Role = "agent",
        shape: type[BaseModel] | None = None,
        keep_if: Callable[[str], object] = str.strip,
    ) -> str:
        """The reply's text, which may be empty. Raises ``ModelError`` if there is no reply.

        Only a reply that passes ``keep_if`` is cached, so that a bad one can be tried again.
        """
        options = {} if self.max_tokens is None else {"max_tokens": self.max_tokens}
        request = self.described(), messages, options, shape and shape.__name__, current_sample()
        entry = Entry(self.cache, request) if self.cache else None
        if entry and (reply := entry.read()) is not None:
            count(role, cached=1)
            return reply
        reply = self._persist(messages, role, {"response_format": shape, **options})
        with suppress(ValueError):
            if entry and keep_if(reply):
                entry.write(reply)
        return reply

    def _persist(self, messages: Sequence[Message], role: Role, options: Mapping[str, Any]) -> str:
        attempts = 0
        while True:
            try:
                return self._request(messages, role, options)
            except Exception as error:  # Providers' errors share no base class.
                reason, status, asked = str(error), _status(error), _wait_asked_for(error)
            attempts += 1
            may_pass = status in (_TIMED_OUT, _RATE_LIMITED) or status >= _SERVER_FAULT
            if not may_pass or attempts > self.retries:
                # Raised outside the handler, since the provider's error may quote the key.
                failure = ModelError(self._failure(reason, attempts))
                failure.status = status
                raise failure
            time.sleep(max(self.backoff * 2 ** (attempts - 1), min(asked, _LONGEST_WAIT)))

    def _request(self, messages: Sequence[Message], role: Role, options: Mapping[str, Any]) -> str:
        response = _litellm().completion(
            model=self.model,
            messages=list(messages),
            api_base=self.api_base,
            api_key=self._key(),
            timeout=self.timeout,
            max_retries=0,
            drop_params=True,
            **options,
        )
        reply: str = response.choices[0].message.content or ""
        price = response._hidden_params.get("response_cost")
        count(
            role,
            calls=1,
            input_tokens=response.usage.prompt_tokens or 0,
            output_tokens=response.usage.completion_tokens or 0,
            **{"dollars": price} if price else {"unpriced": 1},
        )
        return reply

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


def _status(error: Exception) -> int:
    """A lost connection and a response that can't be read count as the server's faults."""
    return getattr(error, "status_code", None) or _SERVER_FAULT


def _wait_asked_for(error: Exception) -> float:
    """``Retry-After`` is a number of seconds or a date."""
    after = (getattr(error, "litellm_response_headers", None) or {}).get("retry-after", "0")
    with suppress(ValueError):
        return max(0.0, float(after))
    with suppress(ValueError, TypeError):
        return (parsedate_to_datetime(after) - datetime.now(UTC)).total_seconds()
    return 0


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
