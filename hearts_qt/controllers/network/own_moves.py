"""Which moves of a network game the player made, and where they had a hint.

The server's record does not tell a person's move from that of a bot in their seat.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Literal

import msgspec

from hearts_qt.controllers.network.json_files import load, store
from hearts_qt.controllers.workers.job_queue import JobQueue
from hearts_qt.formats.record import Aid, GameRecord, decision_in
from hearts_qt.rules import ChooseMoon, Deal, Game, Move, Pass, SeatView, format_cards

_MAX_GAMES = 20

_Made = tuple[int, int, str]
"""A round, a trick, and the move as text."""


class _Notes(msgspec.Struct, frozen=True):
    sent: frozenset[_Made] = frozenset()
    hinted: frozenset[tuple[int, int]] = frozenset()


class _Games(msgspec.Struct):
    format: Literal[1]
    games: dict[str, _Notes]
    """By the game's id, the latest last."""


class OwnMoves:
    """The notes are kept in a file, so a game can go on after a restart of the app."""

    def __init__(self, path: Path, disk: JobQueue) -> None:
        self._path = path
        self._disk = disk
        self._games = (load(path, _Games) or _Games(1, {})).games

    def note_sent(self, game_id: str, view: SeatView, move: Move) -> None:
        self._add(game_id, _Notes(sent=frozenset({_made(view, move)})))

    def note_hint(self, game_id: str, view: SeatView) -> None:
        self._add(game_id, _Notes(hinted=frozenset({decision_in(view)})))

    def has_moved(self, game_id: str) -> bool:
        return bool(self._games.get(game_id, _Notes()).sent)

    def with_aids(self, game_id: str, record: GameRecord) -> GameRecord:
        """Marks the hinted decisions, and those for which this app did not send the move."""
        notes = self._games.get(game_id, _Notes())
        unsent = {(number, trick) for number, trick, _ in set(_moves_of_seat(record)) - notes.sent}
        used = {Aid.HINT: notes.hinted, Aid.PARTLY_PLAYED: unsent}
        aids = frozenset(aid for aid, decisions in used.items() if decisions)
        return replace(record, aids=aids, aided_decisions=notes.hinted | unsent)

    def _add(self, game_id: str, new: _Notes) -> None:
        old = self._games.pop(game_id, _Notes())
        self._games[game_id] = _Notes(old.sent | new.sent, old.hinted | new.hinted)
        latest = dict(list(self._games.items())[-_MAX_GAMES:])
        self._disk.run(partial(store, self._path, _Games(1, latest)))


def _moves_of_seat(record: GameRecord) -> Iterator[_Made]:
    game = Game(record.game.rules)
    for move in record.game.moves:
        if not isinstance(move, Deal) and move.seat is record.seat:
            yield _made(game.view(move.seat), move)
        game = game.after(move)


def _made(view: SeatView, move: Move) -> _Made:
    if isinstance(move, Pass):
        return *decision_in(view), format_cards(sorted(move.cards))
    return *decision_in(view), str(move.choice if isinstance(move, ChooseMoon) else move.card)
