"""The server's SQLite file: each table's state, and the moves of its game."""

import logging
import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path

import msgspec

from hearts_qt.protocol.codec import encode, from_plain
from hearts_qt.protocol.values import Setup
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
    per_seat,
)
from hearts_qt.server.storage.database import database_errors, open_database
from hearts_qt.server.storage.saved import KeptGame, LoadedTable, SavedTable

FILE_NAME = "server.sqlite"

# SQLite's write-ahead log grows to 1,000 pages of 4 KiB, and a little more, before it is reused.
_LOG_BYTES = 5 * 2**20
# One statement for a whole batch: with one for each move, the writing thread would queue for the
# interpreter lock behind a busy event loop that many times.
_INSERT_MOVES = """
INSERT INTO moves
SELECT json_extract(value, '$[0]'), json_extract(value, '$[1]'), json_extract(value, '$[2]')
FROM json_each(?)
"""
_IS_KEPT = "typeof(kept_since) = 'real'"
_NOT_RESTORED = "table=%s was not restored; it is damaged, or a later version wrote it: %a"

_log = logging.getLogger(__name__)


@dataclass
class Batch:
    """Changes that reach the disk together or not at all."""

    tables: dict[str, SavedTable | None] = field(default_factory=dict)
    moves: list[tuple[str, int, Deal | Move]] = field(default_factory=list)
    dropped_games: list[str] = field(default_factory=list)
    kept_since: dict[str, float] = field(default_factory=dict)
    """For those of `tables` that leave memory. Saving a table without it opens the table again."""


class Storage:
    """Locks its file for as long as it is open. Every method raises `ServerError`."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / FILE_NAME
        self._db = open_database(self._path)

    def close(self) -> None:
        self._db.close()

    def reserve_space(self) -> None:
        """Fails on a full disk, which would otherwise show only once players have come."""
        self.empty_log()
        with database_errors(self._path):
            # What does not fit the cache goes to the log, which keeps its size after a rollback.
            (cache_size,) = self._db.execute("PRAGMA cache_size").fetchone()
            self._db.executescript("PRAGMA cache_size = 1; BEGIN")
            try:
                self._db.execute("REPLACE INTO facts VALUES ('room', zeroblob(?))", (_LOG_BYTES,))
            finally:
                self._db.rollback()
                self._db.execute(f"PRAGMA cache_size = {cache_size}")

    def empty_log(self) -> None:
        """The write-ahead log has old copies of deleted rows until this is called."""
        with database_errors(self._path):
            self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def load(self) -> Iterator[LoadedTable]:
        """Replays the open tables one by one. One that cannot be read stays in the file, unused."""
        with database_errors(self._path):
            query = "SELECT CAST(id AS TEXT), CAST(state AS TEXT) FROM tables"
            for row in self._db.execute(f"{query} WHERE NOT {_IS_KEPT}").fetchall():
                with _skipped_if_unreadable(row[0]):
                    saved = _read_table(*row)
                    yield saved, self._game_of(saved)

    def kept_games(self) -> list[KeptGame]:
        """What leads to each game that waits on disk. No game is replayed for it."""
        games = []
        query = "SELECT CAST(id AS TEXT), CAST(state AS TEXT), kept_since FROM tables"
        with database_errors(self._path):
            for table_id, state, since in self._db.execute(f"{query} WHERE {_IS_KEPT}"):
                with _skipped_if_unreadable(table_id):
                    saved = _read_table(table_id, state)
                    games.append(KeptGame.of(saved, self._count_moves(saved), since))
        return games

    def load_table(self, table_id: str) -> LoadedTable | None:
        """None if it cannot be read."""
        query = "SELECT CAST(id AS TEXT), CAST(state AS TEXT) FROM tables WHERE id = ?"
        with database_errors(self._path):
            for row in self._db.execute(query, (table_id,)).fetchall():
                with _skipped_if_unreadable(row[0]):
                    saved = _read_table(*row)
                    return saved, self._game_of(saved)
        return None

    def backup(self) -> bytes:
        """The content of a database file that has all that has been committed."""
        with database_errors(self._path), closing(sqlite3.connect(":memory:")) as copy:
            self._db.backup(copy)
            return copy.serialize()

    def commit(self, batch: Batch) -> None:
        moves = encode([(game, number, _move_text(move)) for game, number, move in batch.moves])
        with database_errors(self._path), self._db:
            if batch.tables or batch.dropped_games:
                self._db.execute("BEGIN")
            self._db.execute(_INSERT_MOVES, (moves.decode(),))
            for table_id, saved in batch.tables.items():
                if saved is None:
                    self._db.execute("DELETE FROM tables WHERE id = ?", (table_id,))
                else:
                    row = (table_id, encode(saved).decode(), batch.kept_since.get(table_id))
                    self._db.execute("REPLACE INTO tables VALUES (?, ?, ?)", row)
            for game_id in batch.dropped_games:
                self._db.execute("DELETE FROM moves WHERE game = ?", (game_id,))

    def clear(self) -> None:
        with database_errors(self._path):
            self._db.executescript("BEGIN; DELETE FROM tables; DELETE FROM moves; COMMIT;")
        self.empty_log()

    def last_port(self) -> int | None:
        with database_errors(self._path):
            row = self._db.execute("SELECT value FROM facts WHERE name = 'port'").fetchone()
        return row[0] if row and isinstance(row[0], int) else None

    def remember_port(self, port: int) -> None:
        with database_errors(self._path):
            self._db.execute("REPLACE INTO facts VALUES ('port', ?)", (port,))

    def invitation(self) -> tuple[str, str] | None:
        """A hosted table's identity and secret."""
        query = "SELECT CAST(value AS TEXT) FROM facts WHERE name = 'invitation'"
        with database_errors(self._path):
            row = self._db.execute(query).fetchone()
        parts = re.fullmatch(rb"([0-9a-f]+) ([0-9A-Z]+)", row[0] or b"") if row else None
        return (parts[1].decode(), parts[2].decode()) if parts else None

    def remember_invitation(self, identity: str, secret: str) -> None:
        with database_errors(self._path):
            value = f"{identity} {secret}"
            self._db.execute("REPLACE INTO facts VALUES ('invitation', ?)", (value,))

    def _count_moves(self, saved: SavedTable) -> int:
        query = "SELECT CAST(ifnull(max(number), 0) AS INTEGER) FROM moves WHERE game = ?"
        return int(self._db.execute(query, (saved.game and saved.game.id,)).fetchone()[0])

    def _game_of(self, saved: SavedTable) -> Game | None:
        if saved.game is None:
            return None
        game = Game(saved.setup.rules.value)
        query = "SELECT number, CAST(move AS TEXT) FROM moves WHERE game = ? ORDER BY number"
        rows = self._db.execute(query, (saved.game.id,)).fetchall()
        for expected, (number, text) in enumerate(rows, start=1):
            if number != expected:
                raise ValueError(f"move {expected} is missing")
            try:
                game = game.after(_read_move(text.decode()))
            except (ValueError, IllegalMoveError):
                # The error's own text would put cards into the log.
                raise ValueError(f"move {number} is not a legal move") from None
        if game.phase is Phase.DEAL:
            raise ValueError("a deal is missing")
        return game


@contextmanager
def _skipped_if_unreadable(table_id: bytes) -> Iterator[None]:
    try:
        yield
    except (ValueError, msgspec.DecodeError) as error:
        _log.error(_NOT_RESTORED, ascii(table_id)[2:-1], str(error))


def _read_table(table_id: bytes, state: bytes) -> SavedTable:
    entries = msgspec.json.decode(state)
    saved = from_plain(entries, SavedTable)
    if saved.id.encode() != table_id:
        raise ValueError("it is stored under another id")
    # Messages may skip a field, but a table must not go on without part of its setup.
    if unknown := entries["setup"].keys() - set(Setup.__struct_fields__):
        raise ValueError(f"its setup has the unknown field {min(unknown)}")
    return saved


def _move_text(move: Deal | Move) -> str:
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
    match text.split():
        case ["play", seat, card]:
            return Play(Seat(int(seat)), parse_card(card))
        case ["pass", seat, *names]:
            return Pass(Seat(int(seat)), parse_cards(" ".join(names)))
        case ["moon", seat, choice]:
            return ChooseMoon(Seat(int(seat)), Moon(choice))
        case ["deal", *names]:
            deck = parse_cards(" ".join(names))
            return Deal(
                per_seat(deck[at : at + HAND_SIZE] for at in range(0, len(deck), HAND_SIZE))
            )
    raise ValueError("not a move")
