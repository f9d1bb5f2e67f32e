"""The JSON form of `Rules`."""

from dataclasses import fields, replace
from enum import StrEnum
from typing import Any

from hearts_qt.formats.errors import FormatError, UnknownRuleError
from hearts_qt.formats.lenient_json import at, quoted, read, read_option, read_word, read_words
from hearts_qt.rules import DECK, DEFAULT_PRESET, PRESETS, Card, Direction, Moon, Rules, parse_card

RULE_KEYS = tuple(field.name for field in fields(Rules))
# Released programs refuse any other key, so this list never grows.
_FIRST_RULE_KEYS = (
    *("pass_cycle", "pass_count", "opening_lead", "first_trick_points", "must_break_hearts"),
    *("queen_breaks_hearts", "values", "target", "game_ends", "moon", "sun", "no_trick_bonus"),
    *("exact_target_halves", "ties", "teams"),
)
LATER_RULE_KEYS = tuple(key for key in RULE_KEYS if key not in _FIRST_RULE_KEYS)
LATER_CHOICES = {"moon": (Moon.SAFE,)}
"""The values that the first release's rules have gained since."""
_DEFAULTS = Rules()


def later_rules(rules: Rules) -> list[str]:
    """The keys of the later rules that differ from their defaults."""
    return [key for key in LATER_RULE_KEYS if getattr(rules, key) != getattr(_DEFAULTS, key)]


def rules_to_json(rules: Rules) -> dict[str, Any]:
    """Names no preset. A later rule is left out at its default, so older versions can read it."""
    return {key: getattr(rules, key) for key in (*_FIRST_RULE_KEYS, *later_rules(rules))} | {
        "pass_cycle": list(rules.pass_cycle),
        "values": {str(card): rules.values[card] for card in DECK},
    }


def rules_from_json(value: object) -> Rules:
    entries = dict(read(value, dict))
    with at("preset"):
        preset = read_word(entries.pop("preset", DEFAULT_PRESET), PRESETS)
    changes = {}
    for key, entry in entries.items():
        if key not in RULE_KEYS:
            known = ", ".join(RULE_KEYS)
            raise UnknownRuleError(f"{quoted(key)} is not a rule; the rules are {known}")
        with at(key):
            changes[key] = _read_rule(preset, key, entry)
    return replace(preset, **changes)


def _read_rule(preset: Rules, key: str, entry: object) -> Any:
    if key == "pass_cycle":
        return tuple(read_option(word, Direction) for word in read_words(entry))
    if key == "values":
        return preset.with_values(_read_values(entry)).values
    kind: type[Any] = int if key == "sun_value" else type(getattr(preset, key))
    if not issubclass(kind, StrEnum):
        return read(entry, kind)
    try:
        return read_option(entry, kind)
    except FormatError as error:
        # It may be a later release's value, which must not be taken for damage.
        raise UnknownRuleError(str(error)) from None


def _read_values(entry: object) -> dict[Card, int]:
    values: dict[Card, int] = {}
    for name, written in read(entry, dict).items():
        card = parse_card(name)
        with at(str(card)):
            value = read(written, int)
        if values.setdefault(card, value) != value:
            raise FormatError(f"{card} is given twice, with different values")
    return values
