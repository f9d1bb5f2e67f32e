"""Finds the lines of a typed settings file that do not have the effect that was meant."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from hearts_qt.controllers.settings import kept_rules
from hearts_qt.controllers.settings.ini_file import Line
from hearts_qt.controllers.settings.kinds import Choice, Number, OptionalNumber, Setting, Switch
from hearts_qt.controllers.settings.store import Settings
from hearts_qt.formats.near_miss import likely_meaning
from hearts_qt.translation import tr


def faulty_lines(
    settings: Settings, declared: Iterable[Setting[Any]]
) -> Iterator[tuple[Line, str]]:
    """Yields each faulty line with its cause. A key unlike all of `declared` is ignored."""
    known = {setting.key: setting for setting in declared}
    lines = settings.file_lines()
    causes = {line: _fault(settings, line, known) for line in lines}
    last_valid = {line.key: line for line in lines if not causes[line]}
    for line, cause in causes.items():
        if cause:
            yield line, cause
        elif line.key in known and line.value != (last := last_valid[line.key]).value:
            yield line, tr("Line {number} sets this again.").format(number=last.number)


def _fault(settings: Settings, line: Line, known: Mapping[str, Setting[Any]]) -> str:
    if settings.is_undecodable(line):
        return tr("This line was not saved as UTF-8. Type it again, and save the file as UTF-8.")
    if line.key is None:
        return tr("This is neither a [section] nor key=value.")
    if line.key in known:
        return _value_fault(known[line.key], line.value)
    return _key_fault(line.key, known)


def _key_fault(key: str, known: Mapping[str, Setting[Any]]) -> str:
    section, _, name = key.rpartition("/")
    places = [each.rpartition("/")[::2] for each in known]
    neighbours = [n for s, n in places if s == section]
    if similar := likely_meaning(name, neighbours):
        name = similar
    elif longer := [each for each in neighbours if each.endswith(f"_{name}")]:
        name = " / ".join(longer)
    elif homes := [s for s, n in places if n == name]:
        section = likely_meaning(section, homes) or homes[0]
    elif section == "rules" or kept_rules.SECTION.fullmatch(section):
        # As in a game file: ignoring an unknown rule would change the game unnoticed.
        return tr("This is not one of the rules: {rules}.").format(rules=", ".join(neighbours))
    else:
        return ""
    text = tr("This probably means {key} under [{section}].")
    return text.format(key=name, section=section)


def _value_fault(setting: Setting[Any], value: str) -> str:
    try:
        # An empty value asks for the default.
        if value:
            setting.parse(value)
    except (ValueError, KeyError):
        return _allowed_values(setting)
    return ""


def _allowed_values(setting: Setting[Any]) -> str:
    if isinstance(setting, Number | OptionalNumber):
        text = tr("The value must be a whole number from {low} to {high}.")
        return text.format(low=setting.limits[0], high=setting.limits[-1])
    if isinstance(setting, Choice | Switch):
        values = ("true", "false") if isinstance(setting, Switch) else setting.options
        text = tr("The value must be one of: {values}.")
        return text.format(values=", ".join(values))
    return tr("This setting cannot have that value.")
