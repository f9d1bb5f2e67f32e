"""Why one move beats another, as plain values. `sentences.py` puts them into words.

Explanations are stored with reports and puzzles, so the names and values here must stay readable.
"""

from dataclasses import dataclass
from enum import StrEnum, auto

from hearts_qt.rules import Card, Cards, Move, Pass, Play, Seat

_TELLING_CHANCE_GAP = 0.08


class Plan(StrEnum):
    SHOOT = auto()
    STOP = auto()
    """The seat is stopping an opponent's moon."""
    AVOID = auto()
    """Ordinary play."""


class Reason(StrEnum):
    """What mostly makes the other move worse."""

    GAME = auto()
    OWN_MOON = auto()
    THEIR_MOON = auto()
    QUEEN = auto()
    """The queen of spades, or another heavy card."""
    BONUS = auto()
    POINTS = auto()
    NONE = auto()


class Cause(StrEnum):
    """How the other move comes to cost the game. Some speak of `Explanation.opponent`."""

    THEIR_MOON = auto()
    OWN_MOON = auto()
    HEAVY_CARD = auto()
    OPPONENT_ENDS_GAME = auto()
    OWN_POINTS = auto()
    RIVAL_IS_SPARED = auto()


class Remark(StrEnum):
    """Something that the player should know about the position as a whole."""

    ONLY_CARD = auto()
    NOTHING_AT_STAKE = auto()
    SURE_MOON = auto()
    ANY_CARD = auto()
    """All the legal cards act alike, or the round's result is settled."""
    MOON_GIVEN_UP = auto()
    MOON_DECLINED = auto()
    """The other move is a moon try. `moon_chance` and `moon_risk` are then that move's."""
    HEAVY_CARD_ANYWAY = auto()
    """The seat takes `Explanation.card` after either move."""
    THEIR_MOON_ANYWAY = auto()
    THEIR_MOON_ALLOWED = auto()
    """The other move would stop that moon, at too high a price."""


class Aim(StrEnum):
    """What a move does for the seat. Some speak of a further card, which is `Purpose.subject`."""

    WIN_TRICK = auto()
    TAKE_POINTS = auto()
    TAKE_POINTS_EARLY = auto()
    WIN_BONUS = auto()
    CASH_BONUS = auto()
    GET_LEAD = auto()
    KEEP_LEAD = auto()
    LOSE_LEAD = auto()
    DUCK = auto()
    DUCK_HIGH = auto()
    BE_OVERTAKEN = auto()
    STAY_BELOW = auto()
    DRAW_OUT = auto()
    DRAW_OUT_HIGHER = auto()
    UNLOAD = auto()
    SPLIT_POINTS = auto()
    SPARE_PARTNER = auto()
    SHED_FOR_FREE = auto()
    SHED_EARLY = auto()
    SHED_ANYWAY = auto()
    SHED_HIGH = auto()
    SHED_CATCHER = auto()
    SHED_HEAVY = auto()
    SHED_UNGUARDED = auto()
    SHED_LOSER = auto()
    VOID_SUIT = auto()
    SHORTEN_SUIT = auto()
    KEEP_LOW = auto()
    KEEP_WINNER = auto()
    KEEP_STOPPER = auto()
    KEEP_GUARD = auto()
    KEEP_FOR_BONUS = auto()
    KEEP_BACK = auto()
    KEEP_GAME_GOING = auto()
    END_GAME = auto()
    FILL_PASS = auto()


@dataclass(frozen=True, slots=True)
class Purpose:
    cards: Cards
    """The card to play, or those of a pass that share the aim."""
    aim: Aim
    subject: Card | None = None


@dataclass(frozen=True, slots=True)
class Explanation:
    plan: Plan = Plan.AVOID
    reason: Reason = Reason.NONE
    against: Cards = ()
    """The cards of the other move. Empty for a moon choice, and if there is no other move."""
    gap: float = 0.0
    """How many points more the other move costs. A moon counts as it moves the standings."""
    purposes: tuple[Purpose, ...] = ()
    remark: Remark | None = None
    chances: tuple[float, float] = (0.0, 0.0)
    """Of what the reason names, after the best move and after the other. See `is_about_losing`."""
    is_about_losing: bool = False
    """For `Reason.GAME`: the chances are of losing in this round, and not of winning some time."""
    keeps_game_going: bool = False
    """Where the other move loses in this round, the best one mostly leads to another round."""
    cause: Cause | None = None
    """For `Reason.GAME`, if one event accounts for it."""
    opponent: Seat | None = None
    """Whom the cause is about. None if it could be several."""
    is_certain: bool = False
    """What the reason names follows from the other move however the hidden cards lie."""
    card: Card | None = None
    """The heavy card or the bonus card at stake. None for the no-trick bonus."""
    shooter: Seat | None = None
    """Whose moon the plan or the remark is about. None if it could be several opponents'."""
    moon_chance: float = 0.0
    """Of the moon of the seat's side, after the best move."""
    moon_risk: float = 0.0
    """The mean points that the side takes when that moon fails."""
    their_moon_chance: float = 0.0
    """Of an opponent's moon, after the best move."""
    is_confirmation: bool = False
    """The move that was asked about is the best one, so `against` is the most tempting other."""

    @property
    def has_telling_chances(self) -> bool:
        """Whether `chances` are far enough apart to be quoted, or to make a plan of."""
        return abs(self.chances[0] - self.chances[1]) >= _TELLING_CHANCE_GAP


def cards_of(move: Move | None) -> Cards:
    if isinstance(move, Pass):
        return move.cards
    return (move.card,) if isinstance(move, Play) else ()
