"""The kinds of setting. Each checks the raw text, as QSettings' own conversions hide damage."""

from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

T = TypeVar("T")
Word = TypeVar("Word", bound=str)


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
        states = {"true": True, "false": False}
        super().__init__(
            key, default, lambda raw: states[raw.strip().lower()], lambda on: str(on).lower()
        )


class Number(Setting[int]):
    def __init__(self, key: str, default: int, limits: range) -> None:
        super().__init__(key, default, lambda raw: limits[limits.index(int(raw))])
        self.limits = limits


class Choice(Setting[Word]):
    def __init__(self, key: str, default: Word, options: Iterable[Word]) -> None:
        self.options = {str(option): option for option in options}
        super().__init__(key, default, lambda raw: self.options[raw.strip().lower()])


class Text(Setting[str]):
    def __init__(self, key: str, default: str = "", max_length: int = 4096) -> None:
        super().__init__(key, default, lambda raw: raw[:max_length])
        self.max_length = max_length
