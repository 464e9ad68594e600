"""The errors that users see."""

from collections.abc import Collection
from difflib import get_close_matches


class KnowUError(Exception):
    """An error whose message is meant for the user, so the command prints it without a trace."""


class InvalidInput(KnowUError, ValueError):
    """A name, argument or file that can't be used."""


class DeviceError(KnowUError):
    """The device failed. The episode ends with an ``error`` instead of a score."""


def unknown(what: str, name: object, valid: Collection[str]) -> InvalidInput:
    close = get_close_matches(str(name), list(valid), n=1)
    hint = f" Did you mean {close[0]!r}?" if close else ""
    return InvalidInput(f"Unknown {what} {name!r}.{hint} Valid: {', '.join(valid)}.")
