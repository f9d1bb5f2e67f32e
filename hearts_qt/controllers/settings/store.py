"""The player's settings, kept in an INI file on every system."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from PySide6.QtCore import QByteArray, QObject, QTextStream, Signal

from hearts_qt.controllers.settings.ini_file import IniFile, Line
from hearts_qt.controllers.settings.kinds import Setting

if TYPE_CHECKING:
    from hearts_qt.rules import Rules

T = TypeVar("T")

FORMAT = 1

_UNDECODABLE = "\N{REPLACEMENT CHARACTER}"


class Settings(QObject):
    changed = Signal(object)
    """The `Setting` that has a new value."""
    section_removed = Signal(str)

    def __init__(self, path: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.path = path
        self._content = b""
        with suppress(OSError):
            self._content = path.read_bytes()
        self._lines = list(IniFile(_decoded(self._content)).lines())
        # A typed file can give a key several values. The last that is valid counts.
        self._values: dict[str, list[str]] = {}
        for line in self._lines:
            if line.key and not self.is_undecodable(line):
                self._values.setdefault(line.key, []).append(line.value)
        self._unwritten: dict[str, str] = {}
        self._unwritten_removals: list[str] = []
        version = self._values.get("format", [""])[-1]
        self.is_from_newer_version = version.isdecimal() and float(version) > FORMAT
        """A newer version's file is never written, so changes last until the app closes."""

    def get(self, setting: Setting[T]) -> T:
        for text in reversed(self._values.get(setting.key, ())):
            with suppress(ValueError, KeyError):
                return setting.parse(text)
            if not text:
                break
        return setting.default

    def set(self, setting: Setting[T], value: T) -> None:
        self.set_all({setting: value})

    def set_all(self, values: dict[Setting[Any], Any]) -> None:
        changed = [setting for setting, value in values.items() if value != self.get(setting)]
        for setting in changed:
            self._unwritten[setting.key] = text = setting.write(values[setting])
            self._values[setting.key] = [text]
        if changed:
            self.sync()
        for setting in changed:
            self.changed.emit(setting)

    def sections(self) -> list[str]:
        """Those that have a key, in the file's order."""
        return list(dict.fromkeys(key.rpartition("/")[0] for key in self._values))

    def remove_section(self, section: str) -> None:
        for key in [key for key in self._values if key.startswith(f"{section}/")]:
            del self._values[key]
            self._unwritten.pop(key, None)
        self._unwritten_removals.append(section)
        self.sync()
        self.section_removed.emit(section)

    def watch(self, apply: Callable[..., object], *watched: Setting[Any]) -> None:
        """Calls `apply` with the values of these settings, now and whenever one changes."""

        def on_changed(setting: Setting[Any]) -> None:
            if setting in watched:
                apply(*map(self.get, watched))

        self.changed.connect(on_changed)
        apply(*map(self.get, watched))

    def rules(self) -> "Rules":
        """The rules for the next game."""
        # The window opens before the rules are loaded.
        from hearts_qt.controllers.settings.preferences import RULES
        from hearts_qt.rules import Rules

        return Rules(**{name: self.get(setting) for name, setting in RULES.items()})

    def set_rules(self, rules: "Rules") -> None:
        from hearts_qt.controllers.settings.preferences import RULES

        self.set_all({setting: getattr(rules, name) for name, setting in RULES.items()})

    def sync(self) -> bool:
        """Writes the changes that could not be written yet, and says whether that worked."""
        if (self._unwritten or self._unwritten_removals) and not self.is_from_newer_version:
            try:
                self._write_changes()
            except OSError:
                return False
        return True

    def file_lines(self) -> list[Line]:
        """The lines of the file as it was opened."""
        return self._lines

    def is_undecodable(self, line: Line) -> bool:
        return _has_lost_letters(line.text, self._content)

    def remove_lines(self, lines: Iterable[Line]) -> Path | None:
        """Removes some of `file_lines`. Returns the path of a backup, or None on failure."""
        try:
            copy = self._keep_copy(self._content)
            file = IniFile(_decoded(self.path.read_bytes()))
            file.remove(lines)
            _write(self.path, str(file).encode())
        except OSError:
            return None
        return copy

    def _write_changes(self) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        # Read again, to keep what has been typed into the file while the app runs.
        content = self.path.read_bytes() if self.path.exists() else b""
        text = _decoded(content)
        if _has_lost_letters(text, content):
            self._keep_copy(content)
        file = IniFile(text)
        if all(line.key != "format" for line in file.lines()):
            file.set("format", str(FORMAT))
        for section in self._unwritten_removals:
            file.remove_section(section)
        for key, value in self._unwritten.items():
            file.set(key, value)
        _write(self.path, str(file).encode(errors="replace"))
        self._unwritten.clear()
        self._unwritten_removals.clear()

    def _keep_copy(self, content: bytes) -> Path:
        from hearts_qt.store.files import labelled_copies, unused_name

        same = (
            each for each in labelled_copies(self.path, "typed") if each.read_bytes() == content
        )
        copy = next(same, None) or unused_name(self.path, "typed")
        _write(copy, content)
        return copy


def _decoded(content: bytes) -> str:
    """Decodes as UTF-8, or as the UTF-16 or UTF-32 that a byte-order mark declares."""
    # Without a newline after it, a last letter that cannot be decoded is dropped unnoticed.
    # The name keeps the array alive for as long as the stream reads it.
    array = QByteArray(content + b"\n")
    return QTextStream(array).readAll()


def _has_lost_letters(text: str, content: bytes) -> bool:
    """Whether decoding `content` put replacement characters into `text`."""
    return _UNDECODABLE in text and _UNDECODABLE.encode() not in content


def _write(path: Path, content: bytes) -> None:
    # A launch that changes no setting is spared this import.
    from hearts_qt.atomic_write import replacing

    with replacing(path) as file:
        file.write(content)
