"""The `master` level: the network, checked by a search over imagined deals."""

import contextlib
import math
from collections.abc import Iterable
from itertools import islice, pairwise

from hearts_qt.bots.bot import Effort, OutOfTimeError
from hearts_qt.bots.card_masks import cards_in, mask_of
from hearts_qt.bots.endgame.search import EndgameLimits
from hearts_qt.bots.neural.critic import as_points, rewards
from hearts_qt.bots.neural.policy import as_move, ranked_options
from hearts_qt.bots.neural.position import table_of
from hearts_qt.bots.neural.styles import shipped_styles
from hearts_qt.bots.search.appraisal import Appraisal, Valuation
from hearts_qt.bots.search.endings import best_ending, play_out_in
from hearts_qt.bots.search.race import Race, standard_error
from hearts_qt.bots.search.shortlist import shortlist
from hearts_qt.bots.search.trials import Budget, Outcomes, Trials
from hearts_qt.bots.standings import Standings
from hearts_qt.rules import (
    ChooseMoon,
    IllegalMoveError,
    Move,
    Pass,
    Phase,
    SeatView,
    check_move,
    legal_cards,
)

_ENDGAME = EndgameLimits(tricks=4, deals=96, errors=3)
_PASSES = 6
_PLAYS = 5
_USUAL_DEALS = 576
_USUAL_WORK = 18_000
_BRIEF_DEALS = 144
_BRIEF_WORK = 10_000
_DEALS_PER_BATCH = 48
_DEALS_FOR_AN_EARLY_RESULT = 12
_ERRORS_FOR_A_SECOND_LOOK = 1
_DEALS_IN_ANY_ORDER = 96
_PLAYS_BEFORE_CRITIC = 20
# Options that the race never entered, or soon dropped, are still valued at least this far.
_DEALS_FOR_EVERY_OPTION = 96


class Master:
    def __init__(self, *, is_brief: bool = False) -> None:
        """A brief master searches about half as long, which leaves a hint time for its reason.

        Raises `BotUnavailableError` if the weights are missing or damaged.
        """
        self._is_brief = is_brief
        self._styles = shipped_styles()

    def choose(self, view: SeatView, effort: Effort) -> Move:
        if view.phase is Phase.MOON:
            return _appraise_moon(view).choice
        return as_move(view, self.search(view, effort)[0])

    def appraise(self, view: SeatView, effort: Effort, also: Iterable[Move] = ()) -> Appraisal:
        """Values every legal card or moon choice; of the passes, the likeliest and those in `also`.

        Raises `IllegalMoveError` for a move in `also` that the seat may not make.
        """
        also = tuple(also)
        for move in also:
            if refusal := check_move(view, move):
                raise IllegalMoveError(refusal)
        if view.phase is Phase.MOON:
            return _appraise_moon(view)

        best, options, trials = self.search(view, effort)
        moves = _options_for_moves(view, options, also)
        with contextlib.suppress(OutOfTimeError):
            for batch in trials.batches(_DEALS_FOR_EVERY_OPTION):
                trials.run(batch, list(dict.fromkeys(moves.values())))

        outcomes, choice = trials.outcomes, as_move(view, best)
        valuations = [
            _valuation(move, outcomes[option], outcomes[best], trials.critic_error)
            for move, option in moves.items()
            if outcomes.get(option) and outcomes.get(best)
        ]
        valuations.sort(key=lambda valuation: (valuation.move != choice, valuation.points))
        return Appraisal(choice, tuple(valuations))

    def trials(self, view: SeatView, effort: Effort) -> Trials:
        """Fresh trials in the deals that `choose` would imagine with this effort."""
        budget = _budget(view, effort, self._is_brief)
        return Trials(view, self._styles.network, effort, budget, self._styles)

    def search(self, view: SeatView, effort: Effort) -> tuple[int, list[int], Trials]:
        """The best option, all the options, and the trials that they have been through."""
        network, trials = self._styles.network, self.trials(view, effort)
        options = ranked_options(view, network, _PASSES)
        listed = shortlist(view, options, network, effort, _ENDGAME)
        runners = listed.options
        # The network knows nothing of the totals, so near the end it may not rule anything out.
        if view.phase is Phase.PLAY and not trials.standings.end_is_in_reach:
            runners = dict(islice(runners.items(), _PLAYS))
        best = Race(view, runners, trials).best(listed.best_of_equals)
        if rivals := listed.better_than(best, _ERRORS_FOR_A_SECOND_LOOK):
            best = _best_in_any_order(view, [best, *rivals], trials, effort)
        return best, list(options), trials


def _best_in_any_order(view: SeatView, options: list[int], trials: Trials, effort: Effort) -> int:
    """Decides between the two searches: in the race, the network may have misplayed later cards."""
    moves = [tuple(cards_in(option)) for option in options]
    try:
        endings = play_out_in(trials, view, moves, _DEALS_IN_ANY_ORDER, effort)
    except OutOfTimeError:
        return options[0]
    return mask_of(best_ending(endings, trials.standings).cards)


def _budget(view: SeatView, effort: Effort, is_brief: bool) -> Budget:
    work: float
    deals, work = (_BRIEF_DEALS, _BRIEF_WORK) if is_brief else (_USUAL_DEALS, _USUAL_WORK)
    if effort.samples is not None:
        deals, work = effort.samples, math.inf
    starts = list(range(0, deals, _DEALS_PER_BATCH))
    if Standings(view).end_is_in_reach:
        # The network alone knows nothing of the totals, so a slow machine needs an early result.
        starts.append(min(_DEALS_FOR_AN_EARLY_RESULT, deals))
    elif view.phase is Phase.PLAY and not is_brief:
        # Few cards outlast the first batch, so later ones are doubled, which costs less per deal.
        del starts[2::2]
    batches = tuple(end - start for start, end in pairwise(sorted({*starts, deals})))
    return Budget(batches, work, _PLAYS_BEFORE_CRITIC)


def _options_for_moves(
    view: SeatView, options: list[int], also: tuple[Move, ...]
) -> dict[Move, int]:
    """The moves to value, each with the option that is tried for it."""
    if view.phase is Phase.PASS:
        extra = [mask_of(move.cards) for move in also if isinstance(move, Pass)]
        return {as_move(view, option): option for option in (*options, *extra)}
    # Of cards that act alike, the options hold only the highest.
    masks = [1 << card for card in legal_cards(view)]
    return {as_move(view, mask): min(o for o in options if o >= mask) for mask in masks}


def _valuation(move: Move, outcomes: Outcomes, best: Outcomes, critic_error: float) -> Valuation:
    shared = min(len(outcomes), len(best))
    losses = outcomes.points[:shared] - best.points[:shared]
    chance_gaps = outcomes.win_chances[:shared] - best.win_chances[:shared]
    return Valuation(
        move=move,
        points=float(best.points.mean() + losses.mean()),
        loss=float(losses.mean()),
        error=0.0 if outcomes is best else math.hypot(standard_error(losses), critic_error),
        win_chance=float((best.win_chances.mean() + chance_gaps.mean()).clip(0, 1)),
        samples=shared,
    )


def _appraise_moon(view: SeatView) -> Appraisal:
    """Both ways move the standings alike; they differ only in how near the game's end comes."""
    table = table_of(view)
    points = as_points(rewards(table.scores(), table.rules), table.rules)[0, view.seat]
    valuations = tuple(
        Valuation(ChooseMoon(view.seat, way), float(points), 0.0, 0.0, chance, samples=1)
        for way, chance in Standings(view).moon_choices().items()
    )
    return Appraisal(valuations[0].move, valuations)
