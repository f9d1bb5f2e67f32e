"""The rules of a round as arrays, one row for each table, so that tables may differ in them."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Self

import numpy as np

from hearts_qt.bots.neural.masks import HEARTS, QUEEN_OF_SPADES, Bools, Floats, Ints, pack
from hearts_qt.rules import Rules

_USUAL_PENALTIES = 26
_HEAVY_FROM = 3


@dataclass(frozen=True, slots=True)
class RuleArrays:
    values: Ints
    unit: Floats
    """The points that weigh as much as one heart does in the usual game."""
    penalty_cards: Ints
    heavy_cards: Ints
    """The penalty cards that are dear enough to be hunted, like the queen of spades."""
    bonus_cards: Ints
    moon_value: Ints
    banned_on_first_trick: Ints
    banned_until_broken: Ints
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
        moon_value = values.clip(min=0).sum(axis=1)
        gains = -values.clip(max=0).sum(axis=1) - column("no_trick_bonus")
        unit = np.maximum(moon_value, gains).astype(np.float32) / _USUAL_PENALTIES
        return cls(
            values=values,
            unit=unit,
            penalty_cards=penalty_cards,
            heavy_cards=pack(values >= _HEAVY_FROM * unit[:, None]),
            bonus_cards=pack(values < 0),
            moon_value=moon_value,
            banned_on_first_trick=penalty_cards * (1 - column("first_trick_points")),
            banned_until_broken=HEARTS * column("must_break_hearts"),
            breakers=HEARTS | QUEEN_OF_SPADES * column("queen_breaks_hearts"),
            pass_count=column("pass_count"),
            sun=column("sun") != 0,
            no_trick_bonus=column("no_trick_bonus"),
            teams=column("teams") != 0,
        )

    def take(self, rows: Ints) -> Self:
        return type(self)(*(getattr(self, field.name)[rows] for field in fields(self)))
