"""Finds what happens in the round when a move loses the game, or gives up a win."""

from collections.abc import Iterator
from dataclasses import replace

from hearts_qt.bots.coach.hints.explanation import Cause, Explanation
from hearts_qt.bots.neural.masks import Bools
from hearts_qt.bots.search.endings import Endings
from hearts_qt.rules import SEATS, SeatView

# An event is the cause if the deals in which it differs hold this share of the lost chance.
_LEAST_SHARE = 0.5


def with_game_cause(
    view: SeatView, said: Explanation, best: Endings, other: Endings
) -> Explanation:
    """It names no cause if no single event accounts for the lost chance of winning."""
    lost = best.win_chances - other.win_chances
    if said.is_about_losing:
        lost = (other.win_chances == 0).astype(float) - (best.win_chances == 0)
        won = (best.win_chances[lost > 0] == 1).sum()
        said = replace(said, keeps_game_going=bool(won < _LEAST_SHARE * (lost > 0).sum()))
    for named, after_best, after_other in _bad_events(view, said, best, other):
        is_likelier = after_other.sum() > after_best.sum()
        if is_likelier and lost[after_other != after_best].sum() >= _LEAST_SHARE * lost.sum() > 0:
            return named
    return said


def _bad_events(
    view: SeatView, said: Explanation, best: Endings, other: Endings
) -> Iterator[tuple[Explanation, Bools, Bools]]:
    """Each with the deals in which it follows either move. The most specific come first."""
    opponents = [seat for seat in SEATS if not view.are_allies(seat, view.seat)]
    for seat in opponents:
        named = replace(said, cause=Cause.THEIR_MOON, opponent=seat)
        yield named, best.moons[:, seat], other.moons[:, seat]
    yield replace(said, cause=Cause.THEIR_MOON), best.their_moon, other.their_moon
    yield replace(said, cause=Cause.OWN_MOON), ~best.own_moon, ~other.own_moon
    for card in sorted(view.rules.heavy_cards):
        named = replace(said, cause=Cause.HEAVY_CARD, card=card)
        yield named, best.takes(card) & ~best.own_moon, other.takes(card) & ~other.own_moon
    if view.rules.teams:
        return
    ends_after_best, ends_after_other = (
        each.totals >= view.rules.ending_total for each in (best, other)
    )
    if said.is_about_losing and not view.is_last_round:
        goes_on = ~ends_after_best.any(axis=1), ~ends_after_other.any(axis=1)
        for seat in opponents:
            named = replace(said, cause=Cause.OPPONENT_ENDS_GAME, opponent=seat)
            yield (
                named,
                ends_after_best[:, seat] & goes_on[1],
                ends_after_other[:, seat] & goes_on[0],
            )
    more = other.totals - best.totals
    own = more[:, view.seat]
    if own.mean() > 0:
        yield replace(said, cause=Cause.OWN_POINTS), own < 0, own > 0
    rival = min(opponents, key=lambda seat: other.totals[:, seat].mean())
    named = replace(said, cause=Cause.RIVAL_IS_SPARED, opponent=rival)
    yield named, more[:, rival] > 0, more[:, rival] < 0
