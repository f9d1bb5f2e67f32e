"""Tells the player, in one message, which lines of the settings file could not be used."""

from collections.abc import Iterable, Iterator
from types import ModuleType
from typing import Any

from PySide6.QtWidgets import QWidget

from hearts_qt.controllers.settings import kept_rules, preferences, window_preferences
from hearts_qt.controllers.settings.check import faulty_lines
from hearts_qt.controllers.settings.kinds import Setting
from hearts_qt.controllers.settings.store import Settings
from hearts_qt.translation import tr
from hearts_qt.views.widgets.messages import warn
from hearts_qt.views.window.key_bindings import parse_keys

_MOST_NAMED = 8
_LONGEST_LINE = 60


def tell_of_faults(window: QWidget, settings: Settings, commands: Iterable[str]) -> None:
    """Also takes those lines out of the file, so that the message does not come at every start."""
    if settings.is_from_newer_version:
        return
    faults = dict(faulty_lines(settings, _declared(settings, commands)))
    if not faults:
        return
    parts = [tr("Some lines of the settings file could not be used. All others apply.")]
    place = tr("Line {number}: {line}")
    for line, cause in list(faults.items())[:_MOST_NAMED]:
        shown = "".join(filter(str.isprintable, line.text.strip()[:_LONGEST_LINE]))
        parts.append(f"{place.format(number=line.number, line=shown)}\n{cause}")
    if len(faults) > _MOST_NAMED:
        parts.append("…")
    kept = tr("Those lines have been taken out. The original file is kept as {path}.")
    copy = settings.remove_lines(faults)
    parts.append(kept.format(path=copy) if copy else str(settings.path))
    warn(window, "\n\n".join(parts))


def _declared(settings: Settings, commands: Iterable[str]) -> list[Setting[Any]]:
    declared = [*_settings_in(preferences), *_settings_in(window_preferences)]
    declared += kept_rules.declared_settings(settings)
    declared += [Setting(f"keys/{name}", "", _checked_keys) for name in commands]
    if {line.key for line in settings.file_lines()} - {"format", *(each.key for each in declared)}:
        # This import is slow, and most players never need it.
        from hearts_qt.controllers.network import preferences as network_preferences

        declared += _settings_in(network_preferences)
    return declared


def _settings_in(module: ModuleType) -> Iterator[Setting[Any]]:
    for value in vars(module).values():
        group = tuple(value.values()) if isinstance(value, dict) else value
        for each in group if isinstance(group, tuple) else (group,):
            if isinstance(each, Setting):
                yield each


def _checked_keys(text: str) -> str:
    if parse_keys(text) is None:
        raise ValueError(text)
    return text
