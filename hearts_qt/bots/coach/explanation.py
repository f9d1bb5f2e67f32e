"""Why a move is advised, as a code with arguments. Each code states a fact of the position."""

from dataclasses import dataclass
from enum import Enum, auto

from hearts_qt.rules import Card, Seat


class Why(Enum):
    ONLY_CARD = auto()
    NOTHING_AT_STAKE = auto()
    STOPS_MOON = auto()
    KEEPS_MOON_ALIVE = auto()
    WINS_BONUS = auto()
    RATED_BEST = auto()

    DRAWS_OUT = auto()
    MUST_BE_BEATEN = auto()
    LAST_OF_SUIT = auto()
    MOSTLY_HIGHER_OUT = auto()
    HIGH_WHILE_ALL_FOLLOW = auto()
    KEEPS_LEAD = auto()
    MAY_LOSE_LEAD = auto()

    UNLOADS_UNDER = auto()
    HIGHEST_UNDER = auto()
    STAYS_UNDER = auto()
    FREE_TRICK = auto()
    TAKES_ANYWAY = auto()
    TAKES_LEAD = auto()
    HIGH_ON_CLEAN_TRICK = auto()
    EASIEST_TO_OVERTAKE = auto()
    CAN_BE_OVERTAKEN = auto()

    DISCARDS_POINTS = auto()
    DISCARDS_CATCHER = auto()
    DISCARDS_HIGHEST = auto()
    DISCARDS_NO_POINTS = auto()

    PASSES_UNGUARDED = auto()
    PASSES_CATCHER = auto()
    PASSES_SUIT = auto()
    PASSES_POINTS = auto()
    PASSES_HIGHEST = auto()
    PASSES_LOW = auto()
    PASS_RATED_BEST = auto()

    MOON_WINS_GAME = auto()
    MOON_AVOIDS_LOSS = auto()
    MOON_RATED_BEST = auto()


@dataclass(frozen=True, slots=True)
class Explanation:
    why: Why
    other: Card | None = None
    """A card that the reason speaks of, besides the one to play."""
    seat: Seat | None = None
    count: int = 0
    """Of points or of cards."""
