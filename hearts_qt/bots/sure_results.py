"""Cards that win or lose the game for certain, at any trick.

The proof is by bounds: it lets the points still in play fall to any seat. So it misses some
certain results, and never claims a false one.
"""

from collections.abc import Iterator
from enum import IntEnum

from hearts_qt.bots.deduction import ruled_out
from hearts_qt.bots.standings import Standings, moon_ways
from hearts_qt.rules import (
    MOON_CHOICES,
    SEATS,
    Card,
    Cards,
    Moon,
    Play,
    Seat,
    SeatView,
    Ties,
    legal_cards,
)
from hearts_qt.rules.scoring import scores_of_takings


class Result(IntEnum):
    LOST = 0
    OPEN = 1
    WON = 2


def sound_cards(view: SeatView) -> Cards:
    """The legal cards that surely win the game; failing those, all that do not surely lose it."""
    cards = legal_cards(view)
    if len(cards) == 1 or not Standings(view).end_is_in_reach:
        return cards
    results = {card: result_after(view, card) for card in cards}
    return tuple(card for card in cards if results[card] is max(results.values()))


def result_after(view: SeatView, card: Card) -> Result:
    """`OPEN` unless the game ends this round with one result, whatever is played next."""
    trick = view.trick.with_play(Play(view.seat, card))
    top = trick.winning.card
    takers = [trick.winning.seat]
    if higher := {other for other in view.cards_out if other.suit is top.suit and other > top}:
        lacked = ruled_out(view)
        later = (view.seat.after(1 + steps) for steps in range(len(SEATS) - len(trick.plays)))
        takers += [seat for seat in later if higher - lacked[seat]]
    results = {result for taker in takers for result in _results(view, trick.cards, taker)}
    return results.pop() if len(results) == 1 else Result.OPEN


def _results(view: SeatView, trick: Cards, taker: Seat) -> Iterator[Result]:
    """If `taker` gets these cards: the result without a moon, and with each possible moon."""
    rules = view.rules
    taken = [view.taken(seat) + (trick if seat is taker else ()) for seat in SEATS]
    left = [card for card in view.untaken if card not in trick]
    penalties = rules.points(card for card in left if card in rules.penalty_cards)
    bonuses = rules.points(left) - penalties
    points = [rules.points(cards) for cards in taken]
    trick_takers = [seat for seat in SEATS if taken[seat]]
    penalty_takers = [seat for seat in SEATS if rules.penalty_cards.intersection(taken[seat])]

    if penalties or len(penalty_takers) > 1:
        scores = scores_of_takings(rules, points, SEATS, None, rules.moon)
        no_trick_bonuses = rules.no_trick_bonus * (len(SEATS) - len(trick_takers))
        yield _bounded_result(view, scores, penalties, bonuses + no_trick_bonuses)
    if len(penalty_takers) < 2:
        for shooter in penalty_takers or SEATS:
            with_all = [points[seat] + penalties * (seat is shooter) for seat in SEATS]
            # The shooter may or may not end with every trick, which decides a sun.
            for winners in (SEATS, {shooter, *trick_takers}):
                ways = moon_ways(view, with_all, winners, shooter)
                # Bonus cards that are still out can tip a safe moon either way.
                for way in MOON_CHOICES if bonuses and rules.moon is Moon.SAFE else ways:
                    scores = scores_of_takings(rules, with_all, winners, shooter, way)
                    yield _bounded_result(view, scores, 0, bonuses)


def _bounded_result(view: SeatView, scores: tuple[int, ...], rise: int, fall: int) -> Result:
    """The result if the sides' scores can still rise by `rise` and fall by `-fall`, in all."""
    rules = view.rules
    steps = range(2 if rules.teams else len(SEATS))
    totals = [view.totals[seat] + scores[seat] for seat in map(view.seat.after, steps)]
    if not view.is_last_round and max(totals) + fall < rules.ending_total:
        return Result.OPEN
    if rules.exact_target_halves and any(t + fall <= rules.target <= t + rise for t in totals):
        return Result.OPEN
    own, *rivals = totals
    swing = rise - fall
    lowest, second, *_ = sorted(totals)
    if rules.ties is Ties.PLAY_ON and not view.is_last_round and second - lowest <= swing:
        return Result.OPEN
    if min(rivals) - own >= swing:
        return Result.WON
    # To draw level with the seat, every rival ahead of it must take enough of the points left.
    needed = sum(max(0, own + fall - rival) for rival in rivals)
    return Result.LOST if needed > rise else Result.OPEN
