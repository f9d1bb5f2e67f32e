"""Puts the candidates of each batch of games to the test of fairness, while quotas are open."""

from collections.abc import Iterable, Iterator
from itertools import groupby

import numpy as np

from hearts_qt.bots.coach.hints.explanation import Explanation
from hearts_qt.bots.learn.making import make_puzzle
from hearts_qt.bots.learn.puzzle import Puzzle
from hearts_qt.bots.learn.puzzle_file import Mined, PuzzleFile
from hearts_qt.bots.learn.themes import theme_of
from hearts_qt.lab.learn.candidates import Candidate, candidates
from hearts_qt.lab.learn.games import PlayedRounds, batches
from hearts_qt.lab.learn.quotas import Quotas, has_no_guess
from hearts_qt.lab.seeds import bot_seed
from hearts_qt.rules import QUEEN_OF_SPADES, Seat

_TABLES = 512


def mine(so_far: PuzzleFile, wanted: int, table_count: int = _TABLES) -> Iterator[Mined]:
    """Goes on after the last puzzle of `so_far`, exactly as a run without a break would."""
    quotas = Quotas(wanted)
    for each in so_far.mined:
        quotas.count(each.puzzle)
    last = max((each.source for each in so_far.mined), default=(0, 0))
    if quotas.are_met:
        return
    for batch in batches(so_far.seed, table_count):
        if batch.number < last[0]:
            continue
        random = np.random.default_rng(bot_seed(so_far.seed, batch.number))
        found = sorted(candidates(batch, random), key=lambda each: (each.table, -each.cost))
        for table, turns in groupby(found, key=lambda each: each.table):
            source = batch.number, table
            if source > last and (puzzle := _first_puzzle(batch, turns, quotas)):
                quotas.count(puzzle)
                yield Mined(puzzle, source)
                if quotas.are_met:
                    return


def _first_puzzle(batch: PlayedRounds, turns: Iterable[Candidate], quotas: Quotas) -> Puzzle | None:
    """One puzzle from a round is enough: a second would show the same cards again."""
    for turn in turns:
        game = batch.game(turn.table, turn.plays)
        view = game.view(Seat.SOUTH)
        theme = theme_of(view, Explanation(reason=turn.reason, card=QUEEN_OF_SPADES))
        if quotas.has_room(view, theme, turn.difficulty):
            puzzle = make_puzzle(game, is_wanted=quotas.wants)
            if puzzle and has_no_guess(view, puzzle):
                return puzzle
    return None
