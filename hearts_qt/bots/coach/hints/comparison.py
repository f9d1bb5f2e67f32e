"""Chooses the moves to compare a move with, and plays them all out in the same deals."""

from dataclasses import dataclass, replace

from hearts_qt.bots.bot import Effort
from hearts_qt.bots.coach.hints.previous_decision import previous_decision
from hearts_qt.bots.coach.hints.rivals import act_alike, tempting_moves
from hearts_qt.bots.master import Master
from hearts_qt.bots.search.endings import Endings, moon_chances, play_out_in
from hearts_qt.bots.search.trials import Trials
from hearts_qt.rules import DECK, Cards, Phase, SeatView

# The chances at which a moon is a plan, is worth keeping open, and is given up. They lie apart so
# that the noise of the estimates does not change the plan from trick to trick.
MOON_TRY = 0.25
MOON_HOPE = 0.15
MOON_GONE = 0.07
_CLEAR_MOON_GAP = 0.1
_DEALS = 96
_DEALS_FOR_THE_PREVIOUS_PLAN = 24
# How many cards are played out in each deal, over all the moves that are tried.
_CARDS_PER_DEAL = 96


@dataclass(frozen=True, slots=True)
class Comparison:
    """Nothing here depends on a move that the player asks about, so one serves every question."""

    view: SeatView
    trials: Trials
    best: Endings
    rivals: tuple[Endings, ...]
    """The most tempting moves."""
    moon_try: Endings | None
    """A move that goes for a moon, where `best` does not."""
    earlier_moon_chance: float
    """The `previous_moon_chance`, or 0 where that does not bear on the plan."""

    def endings_of(self, cards: Cards, effort: Effort) -> Endings | None:
        """None for a move that acts like `best`."""
        if act_alike(self.view, self.best.cards, cards):
            return None
        known = (each for each in (*self.rivals, self.moon_try) if each and each.cards == cards)
        return next(known, None) or play_out_in(self.trials, self.view, [cards], _DEALS, effort)[0]

    def tries_for_a_moon(self, other: Endings) -> bool:
        least = max(MOON_HOPE, self.best.own_moon.mean() + _CLEAR_MOON_GAP)
        return other is self.moon_try or bool(other.own_moon.mean() >= least)


def compare(view: SeatView, cards: Cards, trials: Trials, effort: Effort) -> Comparison:
    """Raises `OutOfTimeError` once the effort is stopped."""
    tempting = tempting_moves(view, cards)
    tried = tempting[: max(1, _CARDS_PER_DEAL // (len(DECK) - len(view.plays)) - 1)]
    best, *rivals = play_out_in(trials, view, [cards, *tried], _DEALS, effort)
    comparison = Comparison(view, trials, best, tuple(rivals), None, 0.0)
    chance = best.own_moon.mean()
    if view.phase is Phase.PASS or chance >= MOON_TRY:
        return comparison
    # A hand that shoots now and then without trying may hold a card that really goes for it.
    has_a_hope = chance >= MOON_GONE or any(each.own_moon.mean() >= MOON_HOPE for each in rivals)
    moon_try = _moon_try(comparison, tempting, effort) if has_a_hope else None
    earlier = previous_moon_chance(view, effort)
    return replace(comparison, moon_try=moon_try, earlier_moon_chance=earlier)


def _moon_try(comparison: Comparison, others: list[Cards], effort: Effort) -> Endings | None:
    """The other move that is most of a moon try, if any is one.

    It is sought against the network, which also finds a try that looks good but that these
    opponents would stop.
    """
    view, best, trials = comparison.view, comparison.best, comparison.trials
    own, *chances = moon_chances(trials, view, [best.cards, *others], effort, in_style=False)
    if not others or max(chances) < max(MOON_TRY, own + _CLEAR_MOON_GAP):
        return None
    bold = comparison.endings_of(others[chances.index(max(chances))], effort)
    return bold if bold and bold.own_moon.mean() > max(MOON_HOPE, best.own_moon.mean()) else None


def previous_moon_chance(view: SeatView, effort: Effort) -> float:
    """A rough figure for the chance that the seat's last real choice in this round left it."""
    if (previous := previous_decision(view)) is None:
        return 0
    then, cards = previous
    if not all(then.are_allies(seat, then.seat) for seat in then.penalty_takers):
        return 0
    brief = replace(effort, samples=min(effort.samples or _DEALS, _DEALS_FOR_THE_PREVIOUS_PLAN))
    return moon_chances(Master().trials(then, brief), then, [cards], effort)[0]
