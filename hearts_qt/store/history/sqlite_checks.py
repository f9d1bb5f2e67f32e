"""Tells a damaged SQLite file from a later version's, for the history and for the server.

A file's `user_version` counts the migrations that it has had. Each one changes the schema.
"""

import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from pathlib import Path
from urllib.parse import quote

Migrations = Sequence[Sequence[str | Callable[[sqlite3.Connection], None]]]
"""The steps of each migration: SQL, or a function for what SQL cannot do."""


class DamageError(Exception):
    """The database holds something that this program never wrote."""


class NewerError(Exception):
    """The database comes from a later version."""


def refuse_newer_file(path: Path, migrations: Migrations) -> None:
    """Raises `NewerError`. It opens the file as immutable, since SQLite may otherwise write."""
    uri = f"file:{quote(bytes(path))}?mode=ro&immutable=1"
    with suppress(sqlite3.Error, UnicodeError), closing(sqlite3.connect(uri, uri=True)) as file:
        # This lets SQLite list a schema that is too new for it to parse.
        file.execute("PRAGMA writable_schema = ON")
        _refuse_newer(file, migrations)


def check_schema(connection: sqlite3.Connection, migrations: Migrations) -> None:
    """Raises `NewerError` or `DamageError`."""
    _refuse_newer(connection, migrations)
    version, found = version_of(connection), _schema_of(connection)
    is_known = 0 < version <= len(migrations) or not (version or found)
    if not (is_known and found >= _schema_after(migrations[:version])):
        raise DamageError(f"its tables are not those of version {version}")


def check_structure(connection: sqlite3.Connection) -> None:
    """Reads the whole file. Raises `DamageError` for a broken page, index or reference."""
    sql = """SELECT 1 FROM pragma_integrity_check WHERE integrity_check != 'ok'
        UNION ALL SELECT 1 FROM pragma_foreign_key_check"""
    if connection.execute(sql).fetchone():
        raise DamageError("it fails SQLite's own checks")


def migrate(connection: sqlite3.Connection, migrations: Migrations) -> None:
    """Applies the migrations that the database lacks, inside the caller's transaction."""
    for version in range(version_of(connection), len(migrations)):
        for step in migrations[version]:
            if isinstance(step, str):
                connection.execute(step)
            else:
                step(connection)
        connection.execute(f"PRAGMA user_version = {version + 1}")


def version_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def code_of(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _refuse_newer(connection: sqlite3.Connection, migrations: Migrations) -> None:
    """Raises `NewerError`. A higher version with a known schema is damage, not a newer file."""
    version = version_of(connection)
    known = (_schema_after(migrations[: last + 1]) for last in range(len(migrations)))
    if version > len(migrations) and _schema_of(connection) not in known:
        raise NewerError(f"it has format {version}")


def _schema_of(connection: sqlite3.Connection) -> set[bytes]:
    query = "SELECT CAST(sql AS BLOB) FROM sqlite_master WHERE sql IS NOT NULL"
    return {sql for (sql,) in connection.execute(query)}


def _schema_after(migrations: Migrations) -> set[bytes]:
    with closing(sqlite3.connect(":memory:")) as model:
        migrate(model, migrations)
        return _schema_of(model)
