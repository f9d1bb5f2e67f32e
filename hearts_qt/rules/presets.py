"""Named sets of rules."""

from dataclasses import replace

from hearts_qt.rules.cards import DECK, QUEEN_OF_SPADES, Suit, parse_card
from hearts_qt.rules.options import GameEnds, OpeningLead, Rules
from hearts_qt.rules.seats import Direction

DEFAULT_PRESET = "black-lady"

_CLASSIC = Rules(
    pass_cycle=(Direction.LEFT, Direction.RIGHT, Direction.ACROSS, Direction.HOLD),
    opening_lead=OpeningLead.TWO_OF_CLUBS,
    first_trick_points=False,
    game_ends=GameEnds.REACHES,
)
_SPOT_VALUES = {card: card.rank for card in DECK if card.suit is Suit.HEARTS}

PRESETS: dict[str, Rules] = {
    DEFAULT_PRESET: Rules(),
    "classic": _CLASSIC,
    "omnibus": _CLASSIC.with_values({parse_card("JD"): -10}),
    "spot": replace(_CLASSIC, target=500).with_values(_SPOT_VALUES | {QUEEN_OF_SPADES: 25}),
    "black-maria": replace(_CLASSIC, pass_cycle=(Direction.RIGHT,)).with_values(
        {parse_card("KS"): 10, parse_card("AS"): 7}
    ),
    "hooligan": _CLASSIC.with_values({parse_card("7C"): 7, parse_card("TD"): -10}),
    "partners": replace(_CLASSIC, teams=True),
}


def preset_name(rules: Rules) -> str | None:
    """The preset that has exactly these rules, if there is one."""
    return next((name for name, preset in PRESETS.items() if preset == rules), None)
