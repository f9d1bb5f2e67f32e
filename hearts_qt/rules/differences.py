"""How a mix of rules differs from the preset that is most like it."""

from dataclasses import fields

from hearts_qt.rules.cards import DECK, Cards
from hearts_qt.rules.options import Rules
from hearts_qt.rules.presets import PRESETS

# More changed cards than this are one idea, such as "each heart counts its rank".
FEW_CARDS = 3


def nearest_preset(rules: Rules) -> str:
    """The preset with the fewest differences. A tie goes to the one that is listed first."""

    def distance(name: str) -> tuple[int, int]:
        cards = len(changed_cards(rules, PRESETS[name]))
        options = set(changed_options(rules, PRESETS[name])) - {"values"}
        return len(options) + min(cards, FEW_CARDS), cards

    return min(PRESETS, key=distance)


def changed_options(rules: Rules, base: Rules) -> list[str]:
    keys = (field.name for field in fields(Rules))
    return [key for key in keys if getattr(rules, key) != getattr(base, key)]


def changed_cards(rules: Rules, base: Rules) -> Cards:
    return tuple(card for card in DECK if rules.values[card] != base.values[card])
