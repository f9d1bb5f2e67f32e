"""The master's word on a decision, for the hint and for the review. It reads only the seat's view.

Both search with the same seed and the same brief budget, and neither has a deadline. So they
find the same move however busy the machine is; a slow one only takes longer.

Everything here raises `BotUnavailableError` without the weights, and `IllegalMoveError` for a move
that the seat may not make. Once stopped, its answer is worthless.
"""

from dataclasses import dataclass, field, replace
from threading import Event

from hearts_qt.bots.bot import Effort, OutOfTimeError
from hearts_qt.bots.coach.fresh_deals import makes_no_difference
from hearts_qt.bots.coach.hints.comparison import Comparison, compare
from hearts_qt.bots.coach.hints.explanation import Explanation, Remark, cards_of
from hearts_qt.bots.coach.hints.reasons import explain_comparison, explain_moon_choice
from hearts_qt.bots.coach.hints.rivals import completed_pass
from hearts_qt.bots.master import Master
from hearts_qt.bots.neural.policy import as_move
from hearts_qt.bots.search.appraisal import Appraisal
from hearts_qt.bots.search.trials import Trials
from hearts_qt.rules import (
    ChooseMoon,
    IllegalMoveError,
    Move,
    Pass,
    Phase,
    Play,
    SeatView,
    check_move,
    legal_cards,
)

_SEED = 1
# Where the choice makes no difference, deals are imagined only to estimate the score.
_DEALS_WITHOUT_A_SEARCH = 32


@dataclass(frozen=True, slots=True)
class Hint:
    move: Move
    explanation: Explanation
    comparison: Comparison | None = field(default=None, compare=False, repr=False)
    """What the explanation rests on, kept for further questions about the same decision."""


def hint(
    view: SeatView,
    stop: Event | None = None,
    against: Move | None = None,
    earlier: Hint | None = None,
) -> Hint:
    """The master's move, and why it beats `against`, or else the most tempting other move.

    `against` may be a pass of too few cards, such as the one card that the player points at.
    An `earlier` hint for the same view saves the search.
    """
    effort = _effort(view, stop)
    if view.phase is Phase.MOON:
        move = best_move(view, stop)
        return Hint(move, explain(view, move, against, stop))
    grounds: Comparison | Trials
    if earlier and earlier.comparison and earlier.comparison.view == view:
        move, grounds = earlier.move, earlier.comparison
    else:
        option, _, grounds = Master(is_brief=True).search(view, effort)
        move = as_move(view, option)
    if isinstance(move, Pass) and isinstance(against, Pass):
        against = completed_pass(view, against.cards, move.cards)
    return _explained(view, move, against, grounds, effort)


def explain(
    view: SeatView, best: Move, other: Move | None = None, stop: Event | None = None
) -> Explanation:
    """Why `best` beats `other`, or else the most tempting other move, in the hint's deals."""
    effort = _effort(view, stop)
    if isinstance(best, ChooseMoon):
        _check(view, best, other)
        return explain_moon_choice(view, best)
    return _explained(
        view, best, other, Master(is_brief=True).trials(view, effort), effort
    ).explanation


def best_move(view: SeatView, stop: Event | None = None) -> Move:
    return Master(is_brief=True).choose(view, _effort(view, stop))


def appraise(view: SeatView, made: Move, stop: Event | None = None) -> Appraisal:
    """Its choice is that of `best_move`."""
    return Master(is_brief=True).appraise(view, _effort(view, stop), also=(made,))


def _effort(view: SeatView, stop: Event | None) -> Effort:
    effort = Effort(_SEED, stop=stop)
    return replace(effort, samples=_DEALS_WITHOUT_A_SEARCH) if makes_no_difference(view) else effort


def _explained(
    view: SeatView, best: Move, other: Move | None, grounds: Comparison | Trials, effort: Effort
) -> Hint:
    _check(view, best, other)
    if isinstance(best, Play) and len(legal_cards(view)) == 1:
        return Hint(best, Explanation(remark=Remark.ONLY_CARD))
    cards, against = tuple(sorted(cards_of(best))), tuple(sorted(cards_of(other)))
    try:
        comparison = (
            compare(view, cards, grounds, effort) if isinstance(grounds, Trials) else grounds
        )
        said = explain_comparison(comparison, () if against == cards else against, effort)
    except OutOfTimeError:
        return Hint(best, Explanation())
    return Hint(best, replace(said, is_confirmation=against == cards), comparison)


def _check(view: SeatView, best: Move, other: Move | None) -> None:
    if refusal := check_move(view, best) or check_move(view, other or best):
        raise IllegalMoveError(refusal)
