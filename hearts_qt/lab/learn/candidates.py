"""Spots the turns of a batch at which a natural card looks costly, in a few deals only.

This looks at the real deal, so it is no part of the test of fairness. It only picks what to test.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from hearts_qt.bots.coach.hints.explanation import Reason
from hearts_qt.bots.learn.puzzle import Difficulty
from hearts_qt.bots.neural.choices import play_choices
from hearts_qt.bots.neural.critic import as_points, rewards
from hearts_qt.bots.neural.features import encode
from hearts_qt.bots.neural.masks import BIT, CARDS, Floats, Ints, unpack
from hearts_qt.bots.neural.playout import in_styles, play_out
from hearts_qt.bots.neural.simulator import Tables, Trace
from hearts_qt.bots.neural.styles import Style, shipped_styles
from hearts_qt.lab.learn.games import PlayedRounds
from hearts_qt.rules import SEATS, Seat

# Tricks 3 to 9, and 11. In trick 10 a search tries every order of the hand, at triple the cost.
_PLAYS = (*range(8, 36), *range(40, 44))
# The cards to play out in each imagined deal, over all the choices. More would take too long.
_MOST_CARDS_PER_DEAL = 104
_LEAST_COST = 2.5
_POINTS_FOR_THE_GAME = 10
_OTHER_DEALS = 7
# So many of the deals, the real one among them, must show the cost.
_COSTLY_DEALS = 3
_SWAPS = 9
_FAILS_AT = {
    Style.NOVICE: Difficulty.EASY,
    Style.CAREFUL: Difficulty.MEDIUM,
    Style.NETWORK: Difficulty.HARD,
}
_REASONS = (Reason.GAME, Reason.OWN_MOON, Reason.THEIR_MOON, Reason.QUEEN, Reason.POINTS)


@dataclass(frozen=True, slots=True)
class Candidate:
    table: int
    plays: int
    cost: float
    difficulty: Difficulty
    reason: Reason
    """Like the cost and the difficulty, it is a first guess."""


def candidates(batch: PlayedRounds, random: np.random.Generator) -> Iterator[Candidate]:
    for plays in _PLAYS:
        moment = batch.moments[plays]
        _, choices = play_choices(moment)
        is_affordable = np.bincount(choices.owners) * (CARDS - plays) <= _MOST_CARDS_PER_DEAL
        is_worth_a_look = (choices.seats == Seat.SOUTH) & is_affordable
        if is_worth_a_look.any():
            yield from _candidates_at(batch, plays, choices.rows[is_worth_a_look], random)


def _candidates_at(
    batch: PlayedRounds, plays: int, rows: Ints, random: np.random.Generator
) -> Iterator[Candidate]:
    moment = batch.moments[plays]
    _, choices = play_choices(tables := moment.take(rows))
    owners = rows[choices.owners]
    real = _costs(batch, owners, moment.take(owners), choices.cards)
    preferences = shipped_styles().preferences(encode(tables, choices))
    # Of cards that fare alike, the network's favourite.
    best = choices.best(preferences[Style.NETWORK] / 1000 - real.sum(axis=0))

    natural, difficulties = best.copy(), np.zeros(len(rows), int)
    for style, difficulty in _FAILS_AT.items():
        chosen = choices.best(preferences[style])
        fails = (real[:, chosen] - real[:, best]).sum(axis=0) >= _LEAST_COST
        natural[fails], difficulties[fails] = chosen[fails], difficulty
    if not (failing := difficulties > 0).any():
        return

    rows, best, natural = rows[failing], best[failing], natural[failing]
    owners = np.repeat(rows, _OTHER_DEALS)
    redealt = _redealt(moment.take(owners), random)
    twice = np.tile(np.arange(len(owners)), 2)
    cards = np.repeat(choices.cards[np.append(best, natural)], _OTHER_DEALS)
    costs = _costs(batch, owners[twice], redealt.take(twice), cards)
    costs = costs.reshape(len(_REASONS), 2, len(rows), _OTHER_DEALS)
    gaps = np.dstack([real[:, natural] - real[:, best], costs[:, 1] - costs[:, 0]])
    for index, difficulty in enumerate(difficulties[failing]):
        by_deal, by_reason = gaps[:, index].sum(axis=0), gaps[:, index].mean(axis=1)
        cost = float(by_deal[1:].mean())
        if cost >= _LEAST_COST and (by_deal >= _LEAST_COST).sum() >= _COSTLY_DEALS:
            reason = _REASONS[by_reason.argmax()]
            yield Candidate(int(rows[index]), plays, cost, Difficulty(difficulty), reason)


def _costs(batch: PlayedRounds, owners: Ints, tables: Tables, cards: Ints) -> Floats:
    """What South pays after each card, split into a row for each of `_REASONS`."""
    tables.play(cards)
    play_out(tables, in_styles(shipped_styles(), batch.styles[owners]))
    rules, scores = tables.rules, tables.scores()
    points = as_points(rewards(scores, rules), rules)[:, Seat.SOUTH]
    starts = [batch.starts[table] for table in owners]
    totals = scores + [game.totals for game in starts]
    is_over = totals.max(axis=1) >= [game.rules.ending_total for game in starts]
    loses = np.where(totals[:, Seat.SOUTH] > totals.min(axis=1), 1, -1)
    moons = tables.taken & rules.penalty_cards[:, None] == rules.penalty_cards[:, None]
    own_moon, their_moon = moons[:, Seat.SOUTH], moons[:, 1:].any(axis=1)
    is_plain = ~own_moon & ~their_moon
    heavy = (unpack(tables.taken[:, Seat.SOUTH] & rules.heavy_cards) * rules.values).sum(axis=1)
    game = is_over * loses * _POINTS_FOR_THE_GAME
    plain = is_plain * heavy, is_plain * (points - heavy)
    return np.array([game, own_moon * points, their_moon * points, *plain])


def _redealt(tables: Tables, random: np.random.Generator) -> Tables:
    """Swaps some hidden cards, but none into a void and none that South passed."""

    def any_card(giver: Seat, taker: Seat) -> Ints:
        barred = tables.traces[:, taker, Trace.VOID] | tables.given[:, Seat.SOUTH]
        movable = tables.hands[:, giver] & ~barred
        drawn = (unpack(movable) * random.random((len(tables), CARDS))).argmax(axis=1)
        card: Ints = BIT[drawn] & movable
        return card

    others = SEATS[1:]
    for swap in range(_SWAPS):
        one, two = others[swap % len(others)], others[(swap + 1) % len(others)]
        first, second = any_card(one, two), any_card(two, one)
        swapped = (first | second) * ((first != 0) & (second != 0))
        tables.hands[:, [one, two]] ^= swapped[:, None]
    return tables
