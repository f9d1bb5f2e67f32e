"""The version of a stored JSON object, which is read before the rest: that may have changed."""

import msgspec

UNREADABLE = (msgspec.MsgspecError, UnicodeError, RecursionError)
"""What decoding a damaged file raises."""


class Versioned(msgspec.Struct):
    format: int


def format_of(text: str) -> int:
    """Raises one of `UNREADABLE`."""
    return msgspec.json.decode(text, type=Versioned).format
