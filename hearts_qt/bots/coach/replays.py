"""Lets bots play a game's deals again."""

import math
from collections.abc import Iterator
from random import Random
from threading import Event

import numpy as np

from hearts_qt.bots.bot import Effort
from hearts_qt.bots.coach.comparison import RUNS, RoundComparison
from hearts_qt.bots.coach.timeline import as_dealt
from hearts_qt.bots.levels import create_bot
from hearts_qt.bots.moon_choice import choose_moon
from hearts_qt.bots.neural.choices import Choices
from hearts_qt.bots.neural.features import encode
from hearts_qt.bots.neural.instinct import as_move, ranked_options
from hearts_qt.bots.neural.masks import Ints, mask_of
from hearts_qt.bots.neural.playout import steps
from hearts_qt.bots.neural.position import table_of
from hearts_qt.bots.neural.simulator import Tables
from hearts_qt.bots.neural.weights import shipped_network
from hearts_qt.formats.record import GameRecord
from hearts_qt.rules import SEATS, Game, Move, Phase, Seat, SeatView

_LEVELS_THAT_PLAY_THEMSELVES = ("random", "beginner", "intermediate")
_PASSES = 8
_TABLES_OF_EQUALS = 96


class _VariedExpert:
    """The expert's network, drawing each move by its own odds. The expert itself never varies."""

    def __init__(self) -> None:
        self._network = shipped_network()

    def choose(self, view: SeatView, effort: Effort) -> Move:
        if view.phase is Phase.MOON:
            return choose_moon(view)
        options = ranked_options(view, self._network, _PASSES)
        odds = [math.exp(log_chance) for log_chance in options.values()]
        return as_move(view, Random(effort.seed).choices(list(options), odds)[0])


def replay(record: GameRecord, stop: Event, runs: int = RUNS) -> Iterator[RoundComparison]:
    """Each finished round, from the totals that it really began with.

    The expert stands in for the player, for other people and for the master, who is too slow.
    """
    seat, expert = record.seat, _VariedExpert()
    bots = [
        create_bot(level) if each is not seat and level in _LEVELS_THAT_PLAY_THEMSELVES else expert
        for each, level in zip(SEATS, record.players, strict=True)
    ]
    for row in record.game.sheet:
        dealt, dice = as_dealt(record.game, row.round_number), Random(row.round_number)
        scores = []
        for _ in range(runs):
            game = dealt
            while game.waiting_for and not stop.is_set():
                turn = game.waiting_for[0]
                game = game.after(bots[turn].choose(game.view(turn), Effort(dice.getrandbits(31))))
            if stop.is_set():
                return
            scores.append(game.sheet[-1].scores[seat])
        if (burden := _burden(dealt, seat, stop)) is not None:
            yield RoundComparison(row.round_number, row.scores[seat], tuple(scores), burden)


def _burden(dealt: Game, seat: Seat, stop: Event) -> float | None:
    """With the same network in every seat, only the cards tell the seats apart."""
    network, random = shipped_network(), np.random.default_rng(len(dealt.rounds))

    def varied(tables: Tables, choices: Choices) -> Ints:
        preferences = network.preferences(encode(tables, choices))
        return choices.best(preferences + random.gumbel(size=len(preferences)))

    table, current = table_of(dealt.view(seat)), dealt.rounds[-1]
    hands = np.array([[mask_of(hand) for hand in current.hands]])
    table = Tables.deal(table.rules, hands, np.array([current.direction.steps]), table.opener)
    tables = table.take(np.zeros(_TABLES_OF_EQUALS, np.int64))
    if any(stop.is_set() for _ in steps(tables, varied)):
        return None
    scores = tables.scores()
    return float(scores[:, seat].mean() - scores.mean())
