"""The player's settings, kept in an INI file on every system."""

import codecs
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from PySide6.QtCore import QIODevice, QObject, QSaveFile, QSettings, Signal

from hearts_qt.controllers.setting import Setting

if TYPE_CHECKING:
    from hearts_qt.rules import Rules

T = TypeVar("T")

FORMAT = 1


class Settings(QObject):
    changed = Signal(object)
    """Carries the `Setting` that has a new value."""

    def __init__(self, path: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        _recode_utf16(path)
        self._file = QSettings(str(path), QSettings.Format.IniFormat, self)
        version = str(self._file.value("format"))
        self.is_from_newer_version = version.isdecimal() and float(version) > FORMAT
        """If so, the file stays as it is, and changes last until the app closes."""
        self._typed_keys = {key.lower(): key for key in self._file.allKeys()}
        self._unwritten: dict[str, str] = {}

    def get(self, setting: Setting[T]) -> T:
        raw = self._unwritten.get(setting.key, self._file.value(self._as_typed(setting.key)))
        if isinstance(raw, list):
            # QSettings splits a typed value at its commas.
            raw = ", ".join(map(str, raw))
        try:
            return setting.parse(raw) if isinstance(raw, str) else setting.default
        except (ValueError, KeyError):
            return setting.default

    def set(self, setting: Setting[T], value: T) -> None:
        if value == self.get(setting):
            return
        if self.is_from_newer_version:
            self._unwritten[setting.key] = setting.write(value)
        else:
            if not self._file.contains("format"):
                self._file.setValue("format", FORMAT)
            self._file.setValue(self._as_typed(setting.key), setting.write(value))
        self.changed.emit(setting)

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
        from hearts_qt.controllers.preferences import RULES
        from hearts_qt.rules import Rules

        return Rules(**{name: self.get(setting) for name, setting in RULES.items()})

    def set_rules(self, rules: "Rules") -> None:
        from hearts_qt.controllers.preferences import RULES

        for name, setting in RULES.items():
            self.set(setting, getattr(rules, name))

    def sync(self) -> bool:
        """Writes the file now, and says whether that worked."""
        self._file.sync()
        return self._file.status() != QSettings.Status.AccessError

    def _as_typed(self, key: str) -> str:
        """On Linux, QSettings would not find a key that was typed in another letter case."""
        return self._typed_keys.get(key.lower(), key)


def _recode_utf16(path: Path) -> None:
    """Notepad and PowerShell can save a file as UTF-16, which QSettings would read as empty."""
    with suppress(OSError, UnicodeError):
        content = path.read_bytes()
        if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            recoded = content.decode("utf-16").encode()
            file = QSaveFile(str(path))
            if file.open(QIODevice.OpenModeFlag.WriteOnly):
                file.write(recoded)
                file.commit()
