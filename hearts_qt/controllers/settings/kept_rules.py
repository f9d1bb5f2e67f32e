"""The player's own mixes of rules. Each is a `[kept_rules_N]` section of the settings file."""

import re
from collections.abc import Mapping
from copy import copy
from typing import Any

from hearts_qt.controllers.settings.kinds import Setting, Text
from hearts_qt.controllers.settings.preferences import RULES
from hearts_qt.controllers.settings.store import Settings
from hearts_qt.formats.record import MAX_NAME_LENGTH
from hearts_qt.rules import Rules, preset_name

SECTION = re.compile(r"kept_rules_\d+")


def kept_rules(settings: Settings) -> dict[Rules, str]:
    """Each mix with its name, which is empty if the player has given it none."""
    kept = dict(_read(settings, section) for section in _sections(settings))
    return {rules: name for rules, name in kept.items() if preset_name(rules) is None}


def store_kept_rules(settings: Settings, wanted: Mapping[Rules, str]) -> None:
    """Adds, renames and deletes mixes, until those that are kept are the wanted ones."""
    before, sections = kept_rules(settings), _sections(settings)
    changes: dict[Setting[Any], Any] = {}
    for section in sections:
        rules, _ = _read(settings, section)
        if rules in before and rules not in wanted:
            settings.remove_section(section)
        elif rules in before and wanted[rules] != before[rules]:
            changes[_name(section)] = wanted[rules]
    added = [rules for rules in wanted if rules not in before]
    names = (f"kept_rules_{number}" for number in range(1, len(sections) + len(added) + 1))
    for rules, section in zip(added, (n for n in names if n not in sections), strict=False):
        changes |= {setting: getattr(rules, key) for key, setting in _rules(section).items()}
        changes[_name(section)] = wanted[rules]
    settings.set_all(changes)


def keep(settings: Settings, rules: Rules) -> None:
    """Keeps the rules without a name, unless they are a preset or kept already."""
    kept = kept_rules(settings)
    if preset_name(rules) is None and rules not in kept:
        store_kept_rules(settings, kept | {rules: ""})


def declared_settings(settings: Settings) -> list[Setting[Any]]:
    """Every key that the file's sections of kept rules may have."""
    return [each for s in _sections(settings) for each in (_name(s), *_rules(s).values())]


def _sections(settings: Settings) -> list[str]:
    return list(filter(SECTION.fullmatch, settings.sections()))


def _read(settings: Settings, section: str) -> tuple[Rules, str]:
    values = {key: settings.get(setting) for key, setting in _rules(section).items()}
    return Rules(**values), " ".join(settings.get(_name(section)).split())


def _name(section: str) -> Text:
    return Text(f"{section}/name", "", MAX_NAME_LENGTH)


def _rules(section: str) -> dict[str, Setting[Any]]:
    """The settings of `[rules]`, moved to this section."""
    moved = {key: copy(setting) for key, setting in RULES.items()}
    for key, setting in moved.items():
        setting.key = f"{section}/{key}"
    return moved
