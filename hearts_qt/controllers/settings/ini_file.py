"""The text of an INI file, read as people type it and changed one line at a time.

QSettings runs a stray quote on into the next lines and drops a path's backslashes. Both it and
configparser lose the comments when they write, and cannot say on which line a value stands.
"""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

_GENERAL = "general"
_SECTION = re.compile(r"\[([^]]*)]?\s*(?:[;#].*)?")
_ENTRY = re.compile(r"([\w\s/\\.-]+)[=:](.*)")

# Values are spelt as QSettings spells them.
_ESCAPES = dict(zip('abfnrtv0"\\', '\a\b\f\n\r\t\v\0"\\', strict=True))
_ESCAPE = re.compile(r'\\(?:([abfnrtv0"\\])|x([0-9a-f]{1,2}))')
_ESCAPED = {ord(meaning): f"\\{letter}" for letter, meaning in _ESCAPES.items()}
_QUOTED = re.compile(r'"((?:[^"\\]|\\.)*+)"\s*(?:[;#].*)?')
# A path typed with single backslashes. The app itself writes double ones.
_WINDOWS_PATH = re.compile(r'(?!/)(?:\\\\)?[^\\]*(?:\\[^\\"]+)+\.\w{3,4}')


class Line(NamedTuple):
    """A line that is not blank, a comment or a heading."""

    number: int
    text: str
    key: str | None
    """`section/name` in lower case, or None if the line is not an entry."""
    value: str


class IniFile:
    def __init__(self, text: str) -> None:
        self._lines = re.split("\r\n?|\n", text.rstrip("\r\n")) if text.strip() else []

    def __str__(self) -> str:
        return "".join(f"{line}\n" for line in self._lines)

    def lines(self) -> Iterator[Line]:
        section = _GENERAL
        for number, text in enumerate(self._lines, 1):
            if heading := _SECTION.fullmatch(text.strip()):
                section = _plain(heading[1])
            elif entry := _ENTRY.fullmatch(text):
                name = _plain(entry[1])
                key = name if section == _GENERAL else f"{section}/{name}"
                yield Line(number, text, key, _read_value(entry[2].strip(" \t")))
            elif text.strip() and not text.lstrip().startswith((";", "#")):
                yield Line(number, text, None, "")

    def set(self, key: str, value: str) -> None:
        section, _, name = key.rpartition("/")
        if same := [line for line in self.lines() if line.key == key]:
            typed_name = re.split("[=:]", same[-1].text)[0]
            self._lines[same[-1].number - 1] = f"{typed_name}={_write_value(value)}"
            return
        entry = f"{name}={_write_value(value)}"
        for index, text in enumerate(self._lines):
            if _is_heading_of(text, section or _GENERAL):
                self._lines.insert(index + 1, entry)
                return
        gap = [""] if self._lines else []
        self._lines += [*gap, f"[{section or _GENERAL.title()}]", entry]

    def remove(self, lines: Iterable[Line]) -> None:
        """Removes lines by key and text, as they may have moved since they were read."""
        unwanted = {(line.key, line.text) for line in lines}
        numbers = {line.number for line in self.lines() if (line.key, line.text) in unwanted}
        self._lines = [text for number, text in enumerate(self._lines, 1) if number not in numbers]

    def remove_section(self, section: str) -> None:
        """Removes the heading and its entries. Comments stay, as they may be about what follows."""
        self.remove([line for line in self.lines() if (line.key or "").startswith(f"{section}/")])
        text = "\n".join(line for line in self._lines if not _is_heading_of(line, section))
        self._lines = re.sub(r"\n{3,}", "\n\n", text).rstrip("\n").split("\n")


def _is_heading_of(text: str, section: str) -> bool:
    heading = _SECTION.fullmatch(text.strip())
    return heading is not None and _plain(heading[1]) == section


def _plain(name: str) -> str:
    return re.sub(r"[\s-]+", "_", name.strip().lower()).replace("\\", "/")


def _read_value(written: str) -> str:
    quoted = _QUOTED.fullmatch(written)
    text = quoted[1] if quoted else re.split(r"(?:^|\s);", written)[0].rstrip(" \t")
    # If one backslash starts no escape, a person typed the value, and all are literal.
    if "\\" in _ESCAPE.sub("", text) or _WINDOWS_PATH.fullmatch(text):
        return text
    text = _ESCAPE.sub(lambda m: _ESCAPES[m[1]] if m[1] else chr(int(m[2], 16)), text)
    if text.startswith("@String(") and "\0" in text:
        return text.removeprefix("@String(").removesuffix(")")
    return text[1:] if text.startswith("@@") else text


def _write_value(value: str) -> str:
    text = ("@" if value.startswith("@") else "") + value.translate(_ESCAPED)
    return f'"{text}"' if re.search(r"[;,=]|^ | $", text) else text
