"""Times the history with 10,000 games: python -m tests.benchmarks.statistics_store"""

import sqlite3
import statistics
import tempfile
import time
from contextlib import closing
from dataclasses import replace
from itertools import count
from pathlib import Path

from hearts_qt.formats.record import Aid, GameRecord
from hearts_qt.rules import PRESETS, Rules
from hearts_qt.store.autosave import Autosave
from hearts_qt.store.history.csv_export import export_csv
from hearts_qt.store.history.history import GameFilter, History
from hearts_qt.store.history.rows import to_stored, write_game
from tests.games import random_game
from tests.store.records import against

GAMES = 10_000
LEVELS = ("beginner", "intermediate", "expert", "master")


def fill(path, records):
    """In one transaction, where `History.save` would wait for the disk after each game."""
    History(path).count()
    with closing(sqlite3.connect(path)) as connection, connection:
        for number in range(GAMES):
            record = replace(
                records[number % len(records)],
                id=f"game-{number}",
                players=against(LEVELS[number % len(LEVELS)]),
                aids=frozenset({Aid.HINT} if number % 5 == 0 else ()),
            )
            key = write_game(connection, None, to_stored(record), 1.7e9 + number * 3600)
            connection.execute("INSERT INTO reviews VALUES (?, 1, ?)", (key, number % 7))


def report(name, action, runs=9):
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        action()
        times.append((time.perf_counter() - start) * 1000)
    print(f"{name:44} median {statistics.median(times):6.1f} ms, worst {max(times):6.1f} ms")


def open_statistics(history):
    history.rule_sets()
    history.levels()
    history.statistics()
    history.count()
    history.entries(limit=100)


def read_every_row(path):
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("SELECT * FROM games").fetchall()


def repair(path):
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("DROP INDEX games_by_id")
    History(path).count()


def main():
    records = [GameRecord(random_game(rules, 1, rounds=200)) for rules in PRESETS.values()]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        path = folder / "history.sqlite"
        fill(path, records)
        history, autosave, ids = History(path), Autosave(folder / "current.hearts"), count()
        print(f"{history.count():,} games, {path.stat().st_size / 2**20:.0f} MiB")
        report("baseline: sqlite3 fetches every row", lambda: read_every_row(path))
        report("the check, once in a run", lambda: History(path).count())
        report("statistics, filters and the first page", lambda: open_statistics(history))
        report("filtered statistics", lambda: history.statistics(GameFilter(Rules(), "expert")))
        report("the last page", lambda: history.entries(offset=GAMES - 100))
        report("CSV of every game", lambda: export_csv(folder / "games.csv", history.entries(), {}))
        report("adding a game", lambda: history.save(replace(records[0], id=str(next(ids)))))
        report("saving a game again", lambda: history.save(replace(records[0], id="0")))
        report("autosave of a whole game", lambda: autosave.save(records[0]))
        report("repairing it", lambda: repair(path), runs=1)


if __name__ == "__main__":
    main()
