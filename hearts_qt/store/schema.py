"""The history's tables. The database's `user_version` counts the migrations it has had."""

import sqlite3
from collections.abc import Sequence

Migration = Sequence[str]

# Never edit a migration that has been released: append another.
MIGRATIONS: Sequence[Migration] = (
    (
        "CREATE TABLE rule_sets (key INTEGER PRIMARY KEY, rules TEXT NOT NULL UNIQUE)",
        """CREATE TABLE games (
            key INTEGER PRIMARY KEY AUTOINCREMENT,
            id TEXT NOT NULL,
            last_played REAL NOT NULL,
            rule_set INTEGER NOT NULL REFERENCES rule_sets,
            level TEXT NOT NULL,
            aided INTEGER NOT NULL,
            place INTEGER,
            rounds INTEGER NOT NULL,
            points INTEGER NOT NULL,
            queens INTEGER NOT NULL,
            moons_shot INTEGER NOT NULL,
            moons_suffered INTEGER NOT NULL,
            summary TEXT NOT NULL
        )""",
        "CREATE INDEX games_by_id ON games (id)",
        "CREATE INDEX games_by_time ON games (last_played)",
        """CREATE TABLE files (
            game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
            deflated BLOB NOT NULL
        )""",
        """CREATE TABLE reviews (
            game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
            round INTEGER NOT NULL,
            points_lost REAL NOT NULL,
            PRIMARY KEY (game, round)
        ) WITHOUT ROWID""",
    ),
)


def version_of(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    return version


def definitions_of(connection: sqlite3.Connection) -> set[str]:
    return {sql for (sql,) in connection.execute("SELECT sql FROM sqlite_master") if sql}


def migrate(connection: sqlite3.Connection, migrations: Sequence[Migration]) -> None:
    """Applies those that the database lacks, inside the caller's transaction."""
    for version in range(version_of(connection), len(migrations)):
        for statement in migrations[version]:
            connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {version + 1}")
