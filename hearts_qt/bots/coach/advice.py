"""The master's word on a decision, for the hint and for the review.

Both search with the same seed and the same number of deals, and neither has a deadline. So they
name the same move however busy the machine is; a slow one only takes longer.
"""

from dataclasses import dataclass, replace
from threading import Event

from hearts_qt.bots.bot import Effort
from hearts_qt.bots.coach.explanation import Explanation
from hearts_qt.bots.coach.reasons import explain
from hearts_qt.bots.neural.appraisal import Appraisal
from hearts_qt.bots.neural.master import Master
from hearts_qt.bots.neural.standings import Standings
from hearts_qt.rules import SEATS, Move, Phase, SeatView

_SEED = 1
_DEALS = 192
# Near the game's end each deal is played to its last card, which is dear while many are left.
_DEALS_NEAR_THE_END_BY_TRICK = (48,) * 4 + (96,) * 3 + (_DEALS,) * 7


@dataclass(frozen=True, slots=True)
class Hint:
    move: Move
    explanation: Explanation


def hint(view: SeatView, stop: Event | None = None) -> Hint:
    """Raises `BotUnavailableError` without the weights. Once stopped, its answer is worthless."""
    move = Master().choose(_timeless(view), _effort(view, stop))
    return Hint(move, explain(view, move))


def appraise(view: SeatView, made: Move, stop: Event | None = None) -> Appraisal:
    """Its choice is the move of `hint`."""
    return Master().appraise(_timeless(view), _effort(view, stop), also=(made,))


def _timeless(view: SeatView) -> SeatView:
    """Who happens to have passed already must not sway the search."""
    return replace(view, waiting_for=SEATS) if view.phase is Phase.PASS else view


def _effort(view: SeatView, stop: Event | None) -> Effort:
    is_dear = Standings(view).end_is_in_reach
    deals = _DEALS_NEAR_THE_END_BY_TRICK[len(view.tricks)] if is_dear else _DEALS
    return Effort(_SEED, samples=deals, stop=stop)
