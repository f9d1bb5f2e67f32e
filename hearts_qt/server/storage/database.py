"""Opens the server's SQLite file, and rebuilds it if it is damaged."""

import logging
import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import pairwise
from pathlib import Path

from hearts_qt.server.errors import Failure, ServerError
from hearts_qt.sqlite_salvage import readable_rows
from hearts_qt.store.files import DAMAGED, unused_name
from hearts_qt.store.history.sqlite_checks import (
    DamageError,
    NewerError,
    check_schema,
    check_structure,
    code_of,
    migrate,
    refuse_newer_file,
)

# Never edit a migration that has been released: append another, which must change the schema.
MIGRATIONS = (
    (
        "CREATE TABLE tables (id TEXT PRIMARY KEY, state TEXT NOT NULL) WITHOUT ROWID",
        """CREATE TABLE moves (
    game TEXT, number INTEGER, move TEXT NOT NULL, PRIMARY KEY (game, number)
) WITHOUT ROWID""",
        "CREATE TABLE facts (name TEXT PRIMARY KEY, value) WITHOUT ROWID",
    ),
    # Unix time. It is set for a private game that waits on disk, and null for an open table.
    ("ALTER TABLE tables ADD COLUMN kept_since REAL",),
)

_KEYS = {"tables": "id", "moves": "game, number", "facts": "name"}
_FAILURES = {
    sqlite3.SQLITE_BUSY: Failure.DATA_IN_USE,
    sqlite3.SQLITE_LOCKED: Failure.DATA_IN_USE,
    sqlite3.SQLITE_ERROR: Failure.DATA_DAMAGED,
    sqlite3.SQLITE_CONSTRAINT: Failure.DATA_DAMAGED,
    sqlite3.SQLITE_CORRUPT: Failure.DATA_DAMAGED,
    sqlite3.SQLITE_NOTADB: Failure.DATA_DAMAGED,
    sqlite3.SQLITE_TOOBIG: Failure.DATA_DAMAGED,
}

_log = logging.getLogger(__name__)


def open_database(path: Path) -> sqlite3.Connection:
    """Locks the file until it is closed. Text is read as bytes. Raises `ServerError`."""
    try:
        return _open_intact(path)
    except ServerError as error:
        if error.failure is not Failure.DATA_DAMAGED:
            raise
        _log.error("the database is damaged (%s)", error.detail)
    _rebuild(path)
    return _open_intact(path)


@contextmanager
def database_errors(path: Path) -> Iterator[None]:
    """Turns the errors of SQLite and of the disk into a `ServerError`."""
    try:
        yield
    except UnicodeDecodeError as error:  # SQLite's error message quoted a damaged schema.
        raise ServerError(Failure.DATA_DAMAGED, f"{path}: malformed schema") from error
    except DamageError as error:
        raise ServerError(Failure.DATA_DAMAGED, f"{path}: {error}") from error
    except NewerError as error:
        raise ServerError(Failure.DATA_NEWER, f"{path}: {error}") from error
    except (sqlite3.Error, OSError) as error:
        failure = _FAILURES.get(code_of(error), Failure.DATA_UNWRITABLE)
        raise ServerError(failure, f"{path}: {error}") from error


def _open_intact(path: Path) -> sqlite3.Connection:
    with database_errors(path):
        refuse_newer_file(path, MIGRATIONS)
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            path.touch(mode=0o600)
        database = sqlite3.connect(path, timeout=0.5, isolation_level=None, check_same_thread=False)
        try:
            database.text_factory = bytes
            _prepare(database, path)
            check_structure(database)
            _check_keys(database)
        except BaseException:
            database.close()
            raise
    return database


def _prepare(database: sqlite3.Connection, path: Path) -> None:
    database.execute("PRAGMA locking_mode = EXCLUSIVE")
    # Deleted tables and old states must not stay in the file, where a rebuild would find them.
    database.execute("PRAGMA secure_delete = ON")
    check_schema(database, MIGRATIONS)
    try:
        database.execute("PRAGMA journal_mode = WAL")
        database.execute("PRAGMA synchronous = FULL")
        # A write takes the lock, even if it is rolled back.
        database.executescript("BEGIN; PRAGMA user_version = 0; ROLLBACK; BEGIN")
        migrate(database, MIGRATIONS)
        database.commit()
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_READONLY and os.access(path, os.W_OK):
            raise DamageError("its header says that it cannot be written") from error
        raise


def _check_keys(database: sqlite3.Connection) -> None:
    """One key out of order misleads the search for others, and not every SQLite checks for it."""
    for table, columns in _KEYS.items():
        keys = database.execute(f"SELECT {columns} FROM {table}")
        try:
            if not all(key < following for key, following in pairwise(keys)):
                raise DamageError(f"the keys of {table} are out of order")
        except TypeError:
            raise DamageError(f"a key of {table} has the wrong type") from None


def _rebuild(path: Path) -> None:
    """The damaged file makes way only when its replacement is complete."""
    draft = path.with_suffix(".rebuilt")
    with database_errors(path):
        for leftover in path.parent.glob(f"{draft.name}*"):
            leftover.unlink()
        with closing(_open_intact(draft)) as database, database:
            database.execute("BEGIN")
            _copy_rows(path, database)
            query = "SELECT (SELECT count(*) FROM tables), (SELECT count(*) FROM moves)"
            counts = database.execute(query).fetchone()
        # Copied, not renamed: a start that found no file would begin with no tables.
        kept = shutil.copy(path, unused_name(path, DAMAGED))
        if (log := Path(f"{path}-wal")).exists():
            log.rename(f"{kept}-wal")
        draft.replace(path)
    message = "carried over tables=%d moves=%d, all that still read; the damaged file is now %s"
    _log.error(message, *counts, kept)


def _copy_rows(damaged: Path, database: sqlite3.Connection) -> None:
    for row in readable_rows(damaged):
        match row:
            case (str(), int(), str(), *_):
                database.execute("INSERT OR IGNORE INTO moves VALUES (?, ?, ?)", row[:3])
            case ("port", int(), *_) | ("invitation", str(), *_):
                database.execute("INSERT OR IGNORE INTO facts VALUES (?, ?)", row[:2])
            case (str(), str(), int() | float(), *_):
                database.execute("INSERT OR IGNORE INTO tables VALUES (?, ?, ?)", row[:3])
            case (str(), str(), *_):
                database.execute("INSERT OR IGNORE INTO tables VALUES (?, ?, NULL)", row[:2])
