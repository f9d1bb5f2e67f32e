"""A SQLite file that tells damage, a later version and a full disk apart."""

import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from hearts_qt.store.errors import StorageProblem, StoreError, os_errors_at
from hearts_qt.store.history.sqlite_checks import (
    DamageError,
    Migrations,
    NewerError,
    check_schema,
    check_structure,
    code_of,
    migrate,
    refuse_newer_file,
    version_of,
)

T = TypeVar("T")

LOCK_WAIT_SECONDS = 2.0

# The header offsets of SQLite's format numbers, and their limits. SQLite itself does not treat a
# higher number as damage.
_HIGHEST_FORMATS = {18: 2, 47: 4}
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_PROBLEMS = {
    sqlite3.SQLITE_FULL: StorageProblem.DISK_FULL,
    sqlite3.SQLITE_READONLY: StorageProblem.READ_ONLY,
    sqlite3.SQLITE_PERM: StorageProblem.READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: StorageProblem.READ_ONLY,
    sqlite3.SQLITE_BUSY: StorageProblem.LOCKED,
    sqlite3.SQLITE_LOCKED: StorageProblem.LOCKED,
}


class Database:
    """Connects anew for each transaction, so it belongs to no thread and needs no closing."""

    def __init__(self, path: Path, migrations: Migrations) -> None:
        self._path = path
        self._migrations = migrations

    def run(self, work: Callable[[sqlite3.Connection], T], *, writes: bool = False) -> T:
        """Runs `work` in one transaction. Raises `DamageError` or `StoreError`."""
        try:
            with os_errors_at(self._path):
                refuse_newer_file(self._path, self._migrations)
                self._check_header()
                self._path.parent.mkdir(parents=True, exist_ok=True)
            with closing(self._connect()) as connection, connection:
                self._begin(connection, writes)
                return work(connection)
        except NewerError as error:
            raise StoreError(StorageProblem.NEWER_FORMAT, self._path, str(error)) from error
        except UnicodeDecodeError as error:
            raise DamageError(error) from error
        except sqlite3.Error as error:
            code = code_of(error)
            if code in _DAMAGE or (code not in _PROBLEMS and self._is_damaged()):
                raise DamageError(error) from error
            raise StoreError(
                _PROBLEMS.get(code, StorageProblem.FAILED), self._path, str(error)
            ) from error

    def _connect(self) -> sqlite3.Connection:
        return sqlite3.connect(self._path, timeout=LOCK_WAIT_SECONDS)

    def _is_damaged(self) -> bool:
        """Checks the file: a failed constraint may mean a broken index, or a bug in the app."""
        try:
            with closing(self._connect()) as connection:
                check_structure(connection)
        except sqlite3.Error as error:
            return code_of(error) in _DAMAGE
        except DamageError:
            return True
        return False

    def _begin(self, connection: sqlite3.Connection, writes: bool) -> None:
        # The default reports text that is not UTF-8 as an error without a code.
        connection.text_factory = bytes.decode
        connection.execute("PRAGMA foreign_keys = ON")
        # Deleted games must not stay in the file, where a repair could find them.
        connection.execute("PRAGMA secure_delete = ON")
        is_old = version_of(connection) < len(self._migrations)
        connection.execute("BEGIN IMMEDIATE" if writes or is_old else "BEGIN")
        check_schema(connection, self._migrations)
        migrate(connection, self._migrations)

    def _check_header(self) -> None:
        with suppress(FileNotFoundError, IndexError), self._path.open("rb") as file:
            header = file.read(100)
            if any(header[offset] > most for offset, most in _HIGHEST_FORMATS.items()):
                raise DamageError("its header names no format of SQLite")
