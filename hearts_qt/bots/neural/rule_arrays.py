"""The rules of a round as arrays, one row for each table, so that tables may differ in them."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Self

import numpy as np

from hearts_qt.bots.card_masks import mask_of
from hearts_qt.bots.neural.masks import HEARTS, QUEEN_OF_SPADES, Bools, Floats, Ints, pack
from hearts_qt.rules import Rules


@dataclass(frozen=True, slots=True)
class RuleArrays:
    values: Ints
    unit: Floats
    """See `Rules.point_unit`."""
    penalty_cards: Ints
    heavy_cards: Ints
    bonus_cards: Ints
    moon_value: Ints
    sun_value: Ints
    """What a moon with all 13 tricks counts."""
    banned_on_first_trick: Ints
    banned_until_broken: Ints
    heart_lead_blockers: Ints
    breakers: Ints
    pass_count: Ints
    sun: Bools
    no_trick_bonus: Ints
    teams: Bools

    @classmethod
    def of(cls, all_rules: Sequence[Rules]) -> Self:
        def column(key: str) -> Ints:
            return np.array([getattr(rules, key) for rules in all_rules], np.int64)

        values = column("values")
        penalty_cards = pack(values > 0)
        return cls(
            values=values,
            unit=np.array([rules.point_unit for rules in all_rules], np.float32),
            penalty_cards=penalty_cards,
            heavy_cards=np.array([mask_of(rules.heavy_cards) for rules in all_rules]),
            bonus_cards=pack(values < 0),
            moon_value=column("moon_value"),
            sun_value=np.array([rules.moon_points(is_sun=rules.sun) for rules in all_rules]),
            banned_on_first_trick=penalty_cards * (1 - column("first_trick_points")),
            banned_until_broken=HEARTS * column("must_break_hearts"),
            heart_lead_blockers=~(penalty_cards * (1 - column("forced_queen_lead"))),
            breakers=HEARTS | QUEEN_OF_SPADES * column("queen_breaks_hearts"),
            pass_count=column("pass_count"),
            sun=column("sun") != 0,
            no_trick_bonus=column("no_trick_bonus"),
            teams=column("teams") != 0,
        )

    def take(self, rows: Ints) -> Self:
        return type(self)(*(getattr(self, field.name)[rows] for field in fields(self)))
