"""Reads JSON as people type it and as their editors save it."""

import json
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from enum import StrEnum
from typing import Any, TypeVar

from hearts_qt.formats.errors import FormatError, UnknownRuleError
from hearts_qt.rules import (
    SEATS,
    BySeat,
    Cards,
    InvalidRulesError,
    InvalidStartError,
    Seat,
    UnknownCardError,
    parse_cards,
    per_seat,
)

T = TypeVar("T")
Option = TypeVar("Option", bound=StrEnum)

_SEATS = {seat.key: seat for seat in SEATS}
_KINDS: dict[object, str] = {
    int: "a whole number",
    bool: "true or false",
    str: "text",
    list: "a list in [ ]",
    dict: "an object in { }",
}


def decode(data: bytes) -> Any:
    """Parses JSON in UTF-8, UTF-16 or UTF-32, with every key made a `plain_word`."""
    try:
        # Unlike msgspec's, this parser gives line numbers and shows doubled keys.
        return json.loads(data, cls=_Decoder, object_pairs_hook=_object, strict=False)
    except UnicodeDecodeError as error:
        line = len(error.object[: error.start + 1].splitlines())
        raise FormatError(f"Line {line}: the file is not Unicode text; save it as UTF-8.") from None
    except json.JSONDecodeError as error:
        if not error.doc.strip():
            raise FormatError("The file is empty.") from None
        place = f"Line {error.lineno}, column {error.colno}"
        raise FormatError(f"{place}: this is not valid JSON ({_cause(error)}).") from None
    except (RecursionError, ValueError):
        raise FormatError("The JSON is nested too deeply, or holds a huge number.") from None


class _Decoder(json.JSONDecoder):
    def decode(self, s: str, *_: Any) -> Any:
        text = re.sub("\r\n?", "\n", s)
        if "\xa0" in text:
            # Text pasted from a web page is indented with no-break spaces. Strings keep theirs.
            text = re.sub(r'("(?:[^"\\]|\\.)*+"?)|\xa0', lambda found: found[1] or " ", text)
        return super().decode(text)


def _cause(error: json.JSONDecodeError) -> str:
    """Names the common typing mistakes that the parser's own message does not."""
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :].strip()
    if not after:
        return "it ends too soon"
    if (before.endswith(",") and after[0] in "]}") or "trailing comma" in error.msg:
        return "remove the comma before the closing bracket"
    if after.startswith(("//", "/*", "#")):
        return "remove the comment"
    if after.startswith("```"):
        return "remove the lines with ``` around it"
    if after[0] in "'\u2018\u2019\u201c\u201d\u201e":
        return 'put text in straight double quotes, like "this"'
    # Some of the parser's messages end in "starting at", before a position.
    return error.msg.removesuffix(" at").removesuffix(" starting")


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    result: dict[str, Any] = {}
    for written, value in pairs:
        key = plain_word(written)
        result[key] = _Doubled(written) if key in result and result[key] != value else value
    # A null is as good as leaving the key out.
    return {key: value for key, value in result.items() if value is not None}


class _Doubled:
    """Stands for a key with two values: an error only if something reads it."""

    def __init__(self, key: str) -> None:
        self.key = key


def plain_word(text: str) -> str:
    """`Two of Clubs` and `two-of-clubs` are both `two_of_clubs`."""
    return re.sub(r"[\s_-]+", "_", unicodedata.normalize("NFKC", text).strip().lower())


def quoted(value: object) -> str:
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "an object"
    written = json.dumps(value, ensure_ascii=False, default=str)
    text = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in written[:41])
    return text if len(text) <= 40 else text[:37] + "..."


@contextmanager
def at(place: str) -> Iterator[None]:
    """Puts the place before the message of an error inside."""
    try:
        yield
    except (FormatError, UnknownCardError, InvalidRulesError, InvalidStartError) as error:
        kind = UnknownRuleError if isinstance(error, UnknownRuleError) else FormatError
        raise kind(f"{place}: {str(error).rstrip('.')}.") from None


def read(value: object, kind: type[T]) -> T:
    """Converts the value to that kind. A whole number may also be `"50"` or `50.0`."""
    if isinstance(value, _Doubled):
        raise FormatError(f"{quoted(value.key)} is given twice, with different values")
    if value is None:
        raise FormatError("this is missing")
    if type(value) is kind:
        return value
    # A file that the app wrote never gets here, so resuming it is spared this import.
    import msgspec

    if isinstance(value, str) and kind is not str:
        value = value.strip()
    try:
        return msgspec.convert(value, kind, strict=False)
    except (msgspec.ValidationError, UnicodeError):
        raise FormatError(f"expected {_KINDS[kind]}, not {quoted(value)}") from None


def read_text(value: object) -> str:
    # JSON can spell half of a surrogate pair, which nothing could write out again.
    return unicodedata.normalize("NFC", read(value, str).encode(errors="replace").decode())


def read_word(value: object, meanings: Mapping[str, T]) -> T:
    word = plain_word(read(value, str))
    for name, meaning in meanings.items():
        if plain_word(name) == word:
            return meaning
    raise FormatError(f"{quoted(value)} is not one of {', '.join(meanings)}")


def read_option(value: object, options: Iterable[Option]) -> Option:
    return read_word(value, {option.value: option for option in options})


def read_seat(value: object) -> Seat:
    return read_word(value, _SEATS)


def read_words(value: object) -> list[str]:
    """Reads a list of words, or one string with spaces or commas between them."""
    items = [value] if isinstance(value, str) else read(value, list)
    return [word for item in items for word in read(item, str).replace(",", " ").split()]


def read_cards(value: object) -> Cards:
    return parse_cards(unicodedata.normalize("NFKC", " ".join(read_words(value))))


def read_by_seat(value: object, read_one: Callable[[object], T]) -> dict[Seat, T]:
    """The entries for the seats that are named."""
    entries, result = read(value, dict), {}
    for seat in SEATS:
        if seat.key in entries:
            with at(seat.key):
                result[seat] = read_one(entries[seat.key])
    return result


def read_all_seats(value: object, read_one: Callable[[object], T]) -> BySeat[T]:
    entries = read_by_seat(value, read_one)
    for seat in SEATS:
        if seat not in entries:
            raise FormatError(f"{seat.key} is missing")
    return per_seat(entries.values())


def by_seat(values: Iterable[T]) -> dict[str, T]:
    return dict(zip(_SEATS, values, strict=True))
