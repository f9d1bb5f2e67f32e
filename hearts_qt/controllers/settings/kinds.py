"""The kinds of setting. Each turns the text in the file into a value, and back."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

T = TypeVar("T")
Word = TypeVar("Word", bound=str)

_STATES = dict.fromkeys(("true", "yes", "on", "1"), True)
_STATES |= dict.fromkeys(("false", "no", "off", "0"), False)


class Setting(Generic[T]):
    """`parse` raises `ValueError` or `KeyError` for text that is damaged or out of range."""

    def __init__(
        self, key: str, default: T, parse: Callable[[str], T], write: Callable[[T], str] = str
    ) -> None:
        self.key = key
        self.default = default
        self.parse = parse
        self.write = write


class Switch(Setting[bool]):
    def __init__(self, key: str, default: bool) -> None:
        super().__init__(key, default, lambda raw: _STATES[_word(raw)], lambda on: str(on).lower())


class Number(Setting[int]):
    def __init__(self, key: str, default: int, limits: range) -> None:
        super().__init__(key, default, lambda raw: limits[limits.index(int(bare(raw)))])
        self.limits = limits


class OptionalNumber(Setting[int | None]):
    """A number that is None by default, which is written as an empty value."""

    def __init__(self, key: str, limits: range) -> None:
        super().__init__(key, None, Number(key, 0, limits).parse, lambda n: str(n or ""))
        self.limits = limits


class Choice(Setting[Word]):
    def __init__(self, key: str, default: Word, options: Iterable[Word]) -> None:
        self.options = {str(option): option for option in options}
        by_word = {_word(name): option for name, option in self.options.items()}
        super().__init__(key, default, lambda raw: by_word[_word(raw)])


class StyleSetting(Choice[str]):
    """One of the built-in styles, or the path of the player's own file."""

    def __init__(self, key: str, default: str, options: Iterable[str]) -> None:
        super().__init__(key, default, options)
        built_in = self.parse
        self.parse = lambda raw: raw if names_a_file(bare(raw)) else built_in(raw)


class Text(Setting[str]):
    def __init__(self, key: str, default: str = "", max_length: int = 4096) -> None:
        super().__init__(key, default, lambda raw: raw[:max_length])
        self.max_length = max_length


def names_a_file(style: str) -> bool:
    return any(mark in style for mark in "/\\.")


def bare(raw: str) -> str:
    """Strips a trailing comment and single quotes from a value that is not free text."""
    return re.split("[;#]", unicodedata.normalize("NFKC", raw))[0].strip().strip("'")


def _word(raw: str) -> str:
    return re.sub(r"[\s-]+", "_", bare(raw).lower())
