"""A puzzle, as plain values that can be stored. Solving one needs no search and no weights."""

import json
from dataclasses import dataclass, replace
from enum import IntEnum, StrEnum
from hashlib import sha256
from typing import Any

import msgspec

from hearts_qt.bots.coach.hints.explanation import Explanation
from hearts_qt.formats.game_reader import parse_game
from hearts_qt.formats.game_writer import serialize_game
from hearts_qt.formats.record import GameRecord
from hearts_qt.rules import Card, Cards, Deal, Game, Seat, parse_card, preset_name


class PuzzleTheme(StrEnum):
    DODGE_THE_QUEEN = "dodge-the-queen"
    HOLD_THE_QUEEN = "hold-the-queen"
    LEAD_AROUND_THE_QUEEN = "lead-around-the-queen"
    GET_OFF_LEAD = "get-off-lead"
    WIN_OR_DUCK = "win-or-duck"
    CHOOSE_A_DISCARD = "choose-a-discard"
    STOP_THE_MOON = "stop-the-moon"
    SHOOT_THE_MOON = "shoot-the-moon"
    PLAY_TO_THE_SCORE = "play-to-the-score"


class Difficulty(IntEnum):
    """Named by the strongest level that fails: Beginner, Intermediate or Expert."""

    EASY = 1
    MEDIUM = 2
    HARD = 3


@dataclass(frozen=True, slots=True)
class Puzzle:
    id: str
    theme: PuzzleTheme
    difficulty: Difficulty
    game: dict[str, Any]
    """A game file of one round, which stops where its seat must play."""
    answers: Cards
    """Every right card, the best first."""
    explanations: tuple[Explanation, ...]
    """Why the best card beats each wrong one, the most natural first."""

    def record(self) -> GameRecord:
        return record_of(self.game)

    def explanation_against(self, card: Card) -> Explanation:
        """For a right card, the one against the most natural wrong card."""
        matches = (each for each in self.explanations if each.against == (card,))
        return next(matches, self.explanations[0])


def record_of(game_file: dict[str, Any]) -> GameRecord:
    """Raises `FormatError`."""
    return parse_game(json.dumps(game_file).encode())


def game_file_of_last_round(game: Game, seat: Seat) -> dict[str, Any]:
    """The round in progress as a game of its own, which starts at the totals before it."""
    dealt_at = max(index for index, move in enumerate(game.moves) if isinstance(move, Deal))
    start = Game.starting_at(game.rules, game.rounds[-1].number, game.totals)
    written = json.loads(
        serialize_game(GameRecord(start.after_all(game.moves[dealt_at:]), seat=seat))
    )
    if preset := preset_name(game.rules):
        written["rules"] = {"preset": preset}
    return {key: value for key, value in written.items() if value}


def id_of(game_file: dict[str, Any]) -> str:
    """The same position always has the same id, so progress outlives a change in the set."""
    position = [game_file["start"], game_file["rounds"]]
    return sha256(json.dumps(position, sort_keys=True).encode()).hexdigest()[:10]


def puzzle_to_json(puzzle: Puzzle) -> dict[str, Any]:
    """Leaves out each part of an explanation that has its default."""
    defaults = _plain(Explanation())
    explanations = [
        {key: value for key, value in _plain(each).items() if value != defaults[key]}
        for each in puzzle.explanations
    ]
    return _plain(replace(puzzle, explanations=())) | {"explanations": explanations}


def puzzle_from_json(entries: object) -> Puzzle:
    """Raises `msgspec.ValidationError`."""
    return msgspec.convert(entries, Puzzle, dec_hook=lambda _type, name: parse_card(str(name)))


def _plain(value: object) -> dict[str, Any]:
    """`Card` is the only type that msgspec needs help with."""
    entries: dict[str, Any] = msgspec.to_builtins(value, enc_hook=str)
    return entries
