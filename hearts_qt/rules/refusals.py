"""Why a move is not allowed, as a code that each interface words in its own way."""

from dataclasses import dataclass
from enum import StrEnum, auto

from hearts_qt.rules.cards import Card, Suit


class RefusalReason(StrEnum):
    GAME_OVER = auto()
    ROUND_UNFINISHED = auto()
    CARD_DOUBLED = auto()
    CARD_MISSING = auto()
    UNEVEN_HANDS = auto()
    NO_PASS_OWED = auto()
    WRONG_PASS_COUNT = auto()
    NOT_YOUR_TURN = auto()
    CARD_NOT_HELD = auto()
    MUST_LEAD_TWO_OF_CLUBS = auto()
    MUST_FOLLOW_SUIT = auto()
    NO_POINTS_ON_FIRST_TRICK = auto()
    HEARTS_NOT_BROKEN = auto()
    NO_MOON_CHOICE_OWED = auto()
    UNKNOWN_MOON_CHOICE = auto()


@dataclass(frozen=True, slots=True)
class Refusal:
    reason: RefusalReason
    card: Card | None = None
    suit: Suit | None = None
    count: int | None = None


class IllegalMoveError(Exception):
    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal
