"""The bots' games that puzzles are mined from. Many tables play in step, which is far quicker."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

import numpy as np

from hearts_qt.bots.card_masks import cards_in, mask_of
from hearts_qt.bots.neural.choices import play_choices
from hearts_qt.bots.neural.masks import Ints
from hearts_qt.bots.neural.playout import greedy, in_styles, pick_passes
from hearts_qt.bots.neural.rule_arrays import RuleArrays
from hearts_qt.bots.neural.simulator import Tables, opener_of
from hearts_qt.bots.neural.styles import Style, shipped_styles
from hearts_qt.lab.seeds import bot_seed, match_deal
from hearts_qt.rules import DECK, PRESETS, SEATS, Deal, Game, Pass, Play, Seat, per_seat

_PRESETS = ("black-lady", "classic")
_OPPONENTS = (Style.NETWORK, Style.NETWORK, Style.CAREFUL, Style.CAREFUL, Style.NOVICE)


@dataclass(frozen=True, slots=True)
class PlayedRounds:
    """One finished round at each table."""

    number: int
    starts: list[Game]
    """Each table's game before the deal."""
    deals: list[Deal]
    styles: Ints
    """For each table and seat. The network plays South."""
    moments: list[Tables]
    """The tables before each card."""
    cards: Ints
    """For each play and table."""

    def game(self, table: int, plays: int) -> Game:
        """A table's game as it stood after so many cards."""
        game = self.starts[table].after(self.deals[table])
        passes = zip(SEATS, self.moments[0].given[table].tolist(), strict=True)
        game = game.after_all(Pass(seat, cards_in(mask)) for seat, mask in passes if mask)
        for card in self.cards[:plays, table]:
            game = game.after(Play(game.waiting_for[0], DECK[card]))
        return game


def batches(seed: int, table_count: int) -> Iterator[PlayedRounds]:
    """Goes on for ever: a table whose game is over starts another."""
    styles = np.random.default_rng(bot_seed(seed)).choice(_OPPONENTS, (table_count, len(SEATS)))
    styles[:, Seat.SOUTH] = Style.NETWORK
    starts = [Game(PRESETS[_PRESETS[table % len(_PRESETS)]]) for table in range(table_count)]
    for number in count(1):
        deals = [match_deal(seed, table, number) for table in range(table_count)]
        tables, moments, played = _after_the_pass(starts, deals), [], []
        policy = in_styles(shipped_styles(), styles)
        while not tables.finished:
            moments.append(tables.take(np.arange(table_count)))
            cards, choices = play_choices(tables)
            if choices:
                cards[choices.rows] = choices.cards[policy(tables, choices)]
            tables.play(cards)
            played.append(cards)
        yield PlayedRounds(number, starts, deals, styles, moments, np.array(played))
        starts = list(map(_next_start, starts, tables.scores().tolist()))


def _after_the_pass(starts: list[Game], deals: list[Deal]) -> Tables:
    tables = Tables.deal(
        RuleArrays.of([game.rules for game in starts]),
        np.array([[mask_of(hand) for hand in deal.hands] for deal in deals]),
        np.array([game.rules.direction(game.first_round).steps for game in starts]),
        np.array([opener_of(game.rules, game.first_round) for game in starts]),
    )
    for _ in pick_passes(tables, greedy(shipped_styles().network)):
        pass
    tables.exchange()
    return tables


def _next_start(start: Game, scores: list[int]) -> Game:
    totals = per_seat(start.totals[seat] + scores[seat] for seat in SEATS)
    if max(totals) >= start.rules.ending_total:
        return Game(start.rules)
    return Game.starting_at(start.rules, start.first_round + 1, totals)
