"""The server's SQLite file: each table's state, and the moves of its game."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

import msgspec

from hearts_qt.protocol.codec import encode, from_plain
from hearts_qt.rules import (
    HAND_SIZE,
    ChooseMoon,
    Deal,
    Game,
    IllegalMoveError,
    Moon,
    Move,
    Pass,
    Phase,
    Play,
    Seat,
    format_cards,
    parse_card,
    parse_cards,
)
from hearts_qt.server.errors import Failure, ServerError
from hearts_qt.server.saved import LoadedTable, SavedTable

FILE_NAME = "server.sqlite"
FORMAT = 1

_SCHEMA = f"""
BEGIN;
CREATE TABLE tables (id TEXT PRIMARY KEY, state TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE moves (
    game TEXT, number INTEGER, move TEXT NOT NULL, PRIMARY KEY (game, number)
) WITHOUT ROWID;
CREATE TABLE facts (name TEXT PRIMARY KEY, value) WITHOUT ROWID;
PRAGMA user_version = {FORMAT};
COMMIT;
"""
# One statement for a whole batch: with one for each move, the writing thread would queue for the
# interpreter lock behind a busy event loop that many times.
_INSERT_MOVES = """
INSERT INTO moves
SELECT json_extract(value, '$[0]'), json_extract(value, '$[1]'), json_extract(value, '$[2]')
FROM json_each(?)
"""
_FAILURES = {
    sqlite3.SQLITE_BUSY: Failure.DATA_IN_USE,
    sqlite3.SQLITE_LOCKED: Failure.DATA_IN_USE,
    sqlite3.SQLITE_ERROR: Failure.DATA_DAMAGED,
    sqlite3.SQLITE_CORRUPT: Failure.DATA_DAMAGED,
    sqlite3.SQLITE_NOTADB: Failure.DATA_DAMAGED,
}

_log = logging.getLogger(__name__)


@dataclass
class Batch:
    """Changes that reach the disk together or not at all."""

    tables: dict[str, SavedTable | None] = field(default_factory=dict)
    moves: list[tuple[str, int, Deal | Move]] = field(default_factory=list)
    dropped_games: list[str] = field(default_factory=list)


class Storage:
    """Locks its file for as long as it is open. Every method raises `ServerError`."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / FILE_NAME
        with self._errors():
            folder.mkdir(parents=True, exist_ok=True)
            if not self._path.exists():
                self._path.touch(mode=0o600)
            self._db = sqlite3.connect(
                self._path, timeout=0.5, isolation_level=None, check_same_thread=False
            )
            try:
                self._prepare()
            except BaseException:
                self._db.close()
                raise

    def close(self) -> None:
        self._db.close()

    def load(self) -> Iterator[LoadedTable]:
        """Replays one game at a time. A table that cannot be read stays in the file, unused."""
        with self._errors():
            for table_id, state in self._db.execute("SELECT id, state FROM tables").fetchall():
                try:
                    saved = from_plain(msgspec.json.decode(state), SavedTable)
                    game = self._game_of(saved)
                except (ValueError, msgspec.DecodeError, IllegalMoveError):
                    _log.error("table=%s is damaged and was not restored", table_id)
                else:
                    yield saved, game

    def commit(self, batch: Batch) -> None:
        moves = encode([(game, number, _spelt(move)) for game, number, move in batch.moves])
        with self._errors(), self._db:
            if batch.tables or batch.dropped_games:
                self._db.execute("BEGIN")
            self._db.execute(_INSERT_MOVES, (moves.decode(),))
            for table_id, saved in batch.tables.items():
                if saved is None:
                    self._db.execute("DELETE FROM tables WHERE id = ?", (table_id,))
                else:
                    state = encode(saved).decode()
                    self._db.execute("REPLACE INTO tables VALUES (?, ?)", (table_id, state))
            for game_id in batch.dropped_games:
                self._db.execute("DELETE FROM moves WHERE game = ?", (game_id,))

    def clear(self) -> None:
        with self._errors():
            self._db.executescript("BEGIN; DELETE FROM tables; DELETE FROM moves; COMMIT;")

    def last_port(self) -> int | None:
        with self._errors():
            row = self._db.execute("SELECT value FROM facts WHERE name = 'port'").fetchone()
        return row[0] if row and isinstance(row[0], int) else None

    def remember_port(self, port: int) -> None:
        with self._errors():
            self._db.execute("REPLACE INTO facts VALUES ('port', ?)", (port,))

    def _prepare(self) -> None:
        self._db.execute("PRAGMA locking_mode = EXCLUSIVE")
        (version,) = self._db.execute("PRAGMA user_version").fetchone()
        if version > FORMAT:
            raise ServerError(Failure.DATA_NEWER, f"{self._path} has format {version}")
        self._db.execute("PRAGMA journal_mode = WAL")
        self._db.execute("PRAGMA synchronous = FULL")
        self._db.executescript("BEGIN EXCLUSIVE; COMMIT;" if version else _SCHEMA)

    def _game_of(self, saved: SavedTable) -> Game | None:
        if saved.game is None:
            return None
        query = "SELECT move FROM moves WHERE game = ? ORDER BY number"
        rows = self._db.execute(query, (saved.game.id,)).fetchall()
        game = Game(saved.setup.rules.value).after_all(_read_move(text) for (text,) in rows)
        if game.phase is Phase.DEAL:
            raise ValueError("a deal is missing")
        return game

    @contextmanager
    def _errors(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            failure = _FAILURES.get(code, Failure.DATA_UNWRITABLE)
            raise ServerError(failure, f"{self._path}: {error}") from error


def _spelt(move: Deal | Move) -> str:
    match move:
        case Play():
            return f"play {move.seat:d} {move.card}"
        case Pass():
            return f"pass {move.seat:d} {format_cards(move.cards)}"
        case ChooseMoon():
            return f"moon {move.seat:d} {move.choice}"
        case Deal():
            return f"deal {format_cards(card for hand in move.hands for card in hand)}"


def _read_move(text: str) -> Deal | Move:
    match str(text).split():
        case ["play", seat, card]:
            return Play(Seat(int(seat)), parse_card(card))
        case ["pass", seat, *names]:
            return Pass(Seat(int(seat)), parse_cards(" ".join(names)))
        case ["moon", seat, choice]:
            return ChooseMoon(Seat(int(seat)), Moon(choice))
        case ["deal", *names]:
            deck = parse_cards(" ".join(names))
            return Deal(tuple(deck[at : at + HAND_SIZE] for at in range(0, len(deck), HAND_SIZE)))
    raise ValueError("not a move")
