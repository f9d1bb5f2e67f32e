"""Plays moves out to the end of the round in the same imagined deals, and records who gets what."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import permutations

import numpy as np

from hearts_qt.bots.bot import Effort
from hearts_qt.bots.card_masks import mask_of
from hearts_qt.bots.neural.choices import Choices
from hearts_qt.bots.neural.critic import as_points, rewards
from hearts_qt.bots.neural.masks import BIT, CARDS, Bools, Floats, Ints
from hearts_qt.bots.neural.playout import Policy, in_styles, steps
from hearts_qt.bots.neural.simulator import Tables
from hearts_qt.bots.neural.styles import Style, shipped_styles
from hearts_qt.bots.search.trials import Budget, Trials, final_win_chances
from hearts_qt.bots.standings import Standings
from hearts_qt.rules import SEATS, Card, Cards, SeatView

_DEALS_FOR_A_MOON_CHANCE = 48
_CARDS_IN_EVERY_ORDER = 3
# More are no faster, and the process would keep the memory that they take.
_TABLES_AT_ONCE = 600


@dataclass(frozen=True, slots=True)
class Endings:
    """How one move turned out. Each array has a row for each deal. A side is a seat or a team."""

    cards: Cards
    points: Floats
    """The side's, with a moon counted by how far it moves the standings."""
    win_chances: Floats
    totals: Floats
    """After the round. This and `moons` have a column for each seat."""
    moons: Bools
    own_moon: Bools
    their_moon: Bools
    taken: Ints
    """A mask of the cards that the side took."""
    trickless: Ints
    """How many of the side's seats took no trick."""
    wins_trick: Bools
    """Whether the seat won the trick that the move belongs to."""

    def takes(self, card: Card) -> Bools:
        flags: Bools = self.taken & BIT[card] != 0
        return flags


def play_out(
    view: SeatView, moves: Sequence[Cards], deals: int, effort: Effort, *, reads_styles: bool = True
) -> list[Endings]:
    """In new deals, which depend on the effort's seed and not on the moves.

    Without `reads_styles`, the network plays every seat.
    """
    styles, budget = shipped_styles(), Budget((deals,), math.inf, CARDS)
    trials = Trials(view, styles.network, effort, budget, styles if reads_styles else None)
    return play_out_in(trials, view, moves, deals, effort)


def play_out_in(
    trials: Trials, view: SeatView, moves: Sequence[Cards], deals: int, effort: Effort
) -> list[Endings]:
    """In the first deals of the trials. Raises `OutOfTimeError` once the effort is stopped."""
    imagined, seated = trials.first_deals(deals, mask_of(moves[0]))

    def play(lines: list[tuple[Cards, Floats]]) -> Iterator[Endings]:
        rows = np.tile(np.arange(len(imagined)), len(lines))
        tables = imagined.take(rows)
        trials.make_move(tables, np.repeat([mask_of(cards) for cards, _ in lines], len(imagined)))
        orders = np.repeat([order for _, order in lines], len(imagined), axis=0)
        policy = _in_own_order(view, orders, in_styles(shipped_styles(), seated[rows]))
        playing = steps(tables, policy)
        while tables.plays % len(SEATS):
            next(playing)
        wins_trick = tables.tricks[:, view.seat] > len(view.taken(view.seat)) // len(SEATS)
        for _ in playing:
            effort.check()
        parts = np.arange(len(tables)).reshape(len(lines), -1)
        for (cards, _), part in zip(lines, parts, strict=True):
            yield _endings(view, cards, tables.take(part), wins_trick[part], trials.standings)

    lines = [(cards, order) for cards in moves for order in _own_orders(view, cards)]
    at_once = max(1, _TABLES_AT_ONCE // len(imagined))
    played = [each for n in range(0, len(lines), at_once) for each in play(lines[n : n + at_once])]
    return [
        best_ending([each for each in played if each.cards == cards], trials.standings)
        for cards in moves
    ]


def best_ending(endings: Sequence[Endings], standings: Standings) -> Endings:
    """The first of those that are worth the most to the seat."""

    def worth(each: Endings) -> float:
        return sum(map(standings.worth, each.win_chances.tolist(), each.points.tolist()))

    return max(endings, key=worth)


def moon_chances(
    trials: Trials, view: SeatView, moves: Sequence[Cards], effort: Effort, *, in_style: bool = True
) -> list[float]:
    """How often the seat's side shoots after each move. It is rougher and quicker than `play_out`.

    Without `in_style`, the network plays every seat.
    """
    options = [mask_of(cards) for cards in moves]
    imagined, seated = trials.first_deals(_DEALS_FOR_A_MOON_CHANCE, options[0])
    rows = np.tile(np.arange(len(imagined)), len(moves))
    tables, seated = imagined.take(rows), np.where(in_style, seated[rows], Style.NETWORK)
    trials.make_move(tables, np.repeat(options, len(imagined)))
    move_of_table = np.repeat(np.arange(len(moves)), len(imagined))
    allied, penalty_cards = _allies(view), mask_of(view.rules.penalty_cards)
    while len(tables) and not tables.finished:
        effort.check()
        next(steps(tables, in_styles(shipped_styles(), seated)))
        if tables.plays % len(SEATS) == 0:
            takers = tables.taken & penalty_cards != 0
            alive = np.flatnonzero((takers.sum(axis=1) < 2) & ~takers[:, ~allied].any(axis=1))
            tables, seated, move_of_table = tables.take(alive), seated[alive], move_of_table[alive]
    return [int(moons) / len(imagined) for moons in np.bincount(move_of_table, None, len(moves))]


def _allies(view: SeatView) -> Bools:
    return np.array([view.are_allies(seat, view.seat) for seat in SEATS])


def _own_orders(view: SeatView, cards: Cards) -> Floats:
    """Ways for the seat to play on, each as a preference for every card. Zeros leave it open.

    The network misplays some endings and knows nothing of the totals. So with few cards left,
    every order of them is tried too. One order serves for all deals, and so cannot peek.
    """
    left = [card for card in view.hand if card not in cards]
    orders = list(permutations(left)) if len(left) <= _CARDS_IN_EVERY_ORDER else []
    preferences = np.zeros((1 + len(orders), CARDS))
    for row, order in zip(preferences[1:], orders, strict=True):
        row[list(order)] = np.arange(len(order)) + 1
    return preferences


def _in_own_order(view: SeatView, orders: Floats, otherwise: Policy) -> Policy:
    has_order = orders.sum(axis=1) > 0

    def policy(tables: Tables, choices: Choices) -> Ints:
        ordered = choices.best(orders[choices.rows[choices.owners], choices.cards])
        follows_order = (choices.seats == view.seat) & has_order[choices.rows]
        return np.where(follows_order, ordered, otherwise(tables, choices))

    return policy


def _endings(
    view: SeatView, cards: Cards, tables: Tables, wins_trick: Bools, standings: Standings
) -> Endings:
    allied, penalty_cards = _allies(view), mask_of(view.rules.penalty_cards)
    moons = tables.taken & penalty_cards == penalty_cards
    scores = tables.scores()
    return Endings(
        cards=cards,
        points=as_points(rewards(scores, tables.rules), tables.rules)[:, view.seat],
        win_chances=np.array(final_win_chances(tables, standings)),
        totals=np.add(scores, view.totals),
        moons=moons,
        own_moon=moons[:, allied].sum(axis=1) > 0,
        their_moon=moons[:, ~allied].sum(axis=1) > 0,
        taken=tables.taken[:, allied].sum(axis=1),
        trickless=(tables.tricks[:, allied] == 0).sum(axis=1),
        wins_trick=wins_trick,
    )
