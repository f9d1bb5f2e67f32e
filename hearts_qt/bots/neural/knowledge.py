"""What a seat knows when it decides. The network's inputs are made from this alone."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from hearts_qt.bots.neural.masks import DECK, SEATS, Bools, Floats, Ints, union
from hearts_qt.bots.neural.rule_arrays import RuleArrays
from hearts_qt.bots.neural.simulator import HOLDER_OF_TWO_OF_CLUBS, Tables, Trace


@dataclass(frozen=True, slots=True)
class Knowledge:
    """The last axis runs over decisions. Seats are counted clockwise from the one deciding."""

    rules: RuleArrays
    passing: bool
    plays: int
    pass_offset: Ints
    still_to_pass: Ints
    opener: Ints
    hand: Ints
    out: Ints
    """The cards in the other three hands."""
    given: Ints
    """The cards that the seat passed and has not seen since."""
    received: Ints
    traces: Ints
    """Indexed by `Trace`, then seat."""
    taken: Ints
    points: Floats
    tricks: Ints
    trick: Ints
    trick_points: Floats
    best_card: Ints
    best_seat: Ints
    broken: Bools

    @classmethod
    def of(cls, tables: Tables, rows: Ints, seats: Ints) -> Self:
        rules = tables.rules.take(rows)
        around = (seats + np.arange(SEATS)[:, None]) % SEATS
        hand = tables.hands[rows, seats]
        traces = tables.traces[rows, around].transpose(2, 0, 1)
        out = DECK & ~hand & ~union(traces[Trace.PLAYED].T)
        offset = tables.pass_offset[rows]
        opener = tables.opener[rows]
        return cls(
            rules=rules,
            passing=tables.passing,
            plays=tables.plays,
            pass_offset=offset,
            still_to_pass=tables.still_to_pass()[rows, seats],
            opener=np.where(opener == HOLDER_OF_TWO_OF_CLUBS, opener, (opener - seats) % SEATS),
            hand=hand,
            out=out,
            given=tables.given[rows, seats] & out,
            received=tables.given[rows, (seats - offset) % SEATS] * (not tables.passing),
            traces=traces,
            taken=tables.taken[rows, around],
            points=tables.points[rows, around] / rules.unit,
            tricks=tables.tricks[rows, around],
            trick=tables.trick[rows],
            trick_points=tables.trick_points[rows] / rules.unit,
            best_card=tables.best_card[rows],
            best_seat=(tables.best_seat[rows] - seats) % SEATS,
            broken=tables.broken()[rows],
        )
