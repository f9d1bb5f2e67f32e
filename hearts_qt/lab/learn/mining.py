"""Chooses the positions that are worth testing, so that the puzzles come out varied."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby

import numpy as np

from hearts_qt.bots.coach.hints.explanation import Explanation, Reason
from hearts_qt.bots.learn.making import make_puzzle
from hearts_qt.bots.learn.puzzle import Difficulty, Puzzle, Theme
from hearts_qt.bots.learn.puzzle_file import Mined, PuzzleFile
from hearts_qt.bots.learn.themes import theme_of
from hearts_qt.lab.learn.candidates import Candidate, candidates
from hearts_qt.lab.learn.games import Batch, batches
from hearts_qt.lab.seeds import bot_seed
from hearts_qt.rules import QUEEN_OF_SPADES, Cards, Seat, SeatView, legal_cards

_TABLES = 512
# One theme at one difficulty may fill this many times its even share.
_QUOTA_IN_EVEN_SHARES = 1.7
# A moon that comes off less often than this is a gamble on the others' mistakes.
_LIKELY_MOON = 0.6
_LEAST_MOON_GAP = 0.2


def mine(so_far: PuzzleFile, wanted: int, table_count: int = _TABLES) -> Iterator[Mined]:
    """Goes on after the last puzzle of `so_far`, exactly as a run without a break would."""
    quotas = _Quotas(wanted, (each.puzzle for each in so_far.mined))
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


def _first_puzzle(batch: Batch, turns: Iterable[Candidate], quotas: "_Quotas") -> Puzzle | None:
    """One puzzle from a round is enough: a second would show the same cards again."""
    for turn in turns:
        game = batch.game(turn.table, turn.plays)
        guess = Explanation(reason=turn.reason, card=QUEEN_OF_SPADES)
        has_room = quotas.has_room(theme_of(game.view(Seat.SOUTH), guess), turn.difficulty)
        if has_room and (puzzle := make_puzzle(game, is_wanted=quotas.wants)):
            return puzzle
    return None


class _Quotas:
    def __init__(self, wanted: int, puzzles: Iterable[Puzzle]) -> None:
        self._wanted = wanted
        self._quota = math.ceil(_QUOTA_IN_EVEN_SHARES * wanted / (len(Theme) * len(Difficulty)))
        self._found = Counter((each.theme, each.difficulty) for each in puzzles)

    @property
    def are_met(self) -> bool:
        return self._found.total() >= self._wanted

    def count(self, puzzle: Puzzle) -> None:
        self._found[puzzle.theme, puzzle.difficulty] += 1

    def has_room(self, theme: Theme, difficulty: Difficulty) -> bool:
        return self._found[theme, difficulty] < self._quota

    def wants(
        self, view: SeatView, answers: Cards, difficulty: Difficulty, said: Explanation
    ) -> bool:
        has_room = self.has_room(theme_of(view, said), difficulty)
        return has_room and is_worth_solving(view, answers, said)


def is_worth_solving(view: SeatView, answers: Cards, said: Explanation) -> bool:
    """Turns away the kinds of fair position that still feel like a guess."""
    if 2 * len(answers) > len(legal_cards(view)) + 1:
        return False
    best, other = said.chances
    is_moon_clear = best >= _LIKELY_MOON and best - other >= _LEAST_MOON_GAP
    return said.reason is not Reason.OWN_MOON or is_moon_clear
