import sqlite3
from contextlib import closing

import pytest

from hearts_qt.store.errors import StorageProblem
from hearts_qt.store.history import database as database_module
from hearts_qt.store.history.database import Database
from hearts_qt.store.history.schema import MIGRATIONS
from hearts_qt.store.history.sqlite_checks import version_of
from tests.store.problems import execute, problem
from tests.store.records import finished


def test_a_constraint_that_fails_in_a_sound_database_repairs_nothing(history, repairs):
    history.save(finished())
    assert problem(history.save_analysis, None, 1, b"")[0] is StorageProblem.FAILED
    assert (history.count(), repairs) == (1, [])


@pytest.mark.parametrize("journal", ["DELETE", "WAL"])
def test_a_newer_database_is_left_as_it_is_byte_for_byte(history, database, journal):
    history.save(finished())
    execute(
        database,
        f"PRAGMA journal_mode = {journal}; CREATE TABLE news (x); PRAGMA user_version = 300",
    )
    before = database.read_bytes()
    for action in (history.statistics, history.reset, lambda: history.save(finished(2))):
        assert problem(action) == (StorageProblem.NEWER_FORMAT, database)
    assert (database.read_bytes(), list(database.parent.iterdir())) == (before, [database])


def test_a_migration_keeps_the_games(history, database, repairs):
    history.save(finished())
    migrations = [*MIGRATIONS, ["ALTER TABLE games ADD COLUMN stars INTEGER DEFAULT 3"]]
    later = Database(database, migrations)
    for _ in range(2):
        assert later.run(lambda db: db.execute("SELECT stars FROM games").fetchall()) == [(3,)]
    assert (later.run(version_of), repairs) == (len(migrations), [])


def test_a_migration_that_fails_changes_nothing(history, database, repairs):
    key = history.save(finished())
    later = Database(database, [*MIGRATIONS, ["DROP TABLE files", "NONSENSE"]])
    assert problem(later.run, version_of) == (StorageProblem.FAILED, database)
    assert history.load(key) == finished()


@pytest.mark.parametrize(
    ("pragma", "code"),
    [
        ("max_page_count = 1", StorageProblem.DISK_FULL),
        ("query_only = ON", StorageProblem.READ_ONLY),
    ],
)
def test_a_disk_that_takes_nothing_loses_nothing(history, database, repairs, pragma, code):
    key = history.save(finished())

    def write(connection):
        connection.execute(f"PRAGMA {pragma}")
        connection.execute("UPDATE files SET deflated = zeroblob(100000)")

    assert problem(Database(database, MIGRATIONS).run, write) == (code, database)
    assert (history.load(key), repairs) == (finished(), [])


def test_a_locked_database_is_reported_and_works_again_afterwards(history, database, monkeypatch):
    monkeypatch.setattr(database_module, "LOCK_WAIT_SECONDS", 0)
    history.count()
    with closing(sqlite3.connect(database)) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert problem(history.save, finished()) == (StorageProblem.LOCKED, database)
    assert history.load(history.save(finished())) == finished()


def test_a_file_in_the_place_of_the_folder_is_reported(history, database):
    database.parent.touch()
    assert problem(history.count) == (StorageProblem.FAILED, database)
