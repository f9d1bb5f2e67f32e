"""Every game that was played, finished or not."""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from sqlite3 import Connection, Cursor
from typing import TypeVar

from hearts_qt.formats.record import GameRecord
from hearts_qt.rules import Rules
from hearts_qt.sqlite_salvage import has_missing_pages
from hearts_qt.store.errors import Repair, StorageProblem, StoreError, os_errors_at
from hearts_qt.store.files import DAMAGED, labelled_copies, set_aside, unused_name
from hearts_qt.store.history import rows
from hearts_qt.store.history.analyses import GameAnalyses, read_analysis, read_games, write_analyses
from hearts_qt.store.history.database import Database
from hearts_qt.store.history.merging import KEYS_WITH_ID, add_recovered, read_records, save_game
from hearts_qt.store.history.recovery import recover_analyses, recover_games
from hearts_qt.store.history.schema import MIGRATIONS
from hearts_qt.store.history.sqlite_checks import DamageError, check_structure
from hearts_qt.store.history.statistics import GameResult, Sample, Statistics, statistics_of
from hearts_qt.store.history.summary import Entry
from hearts_qt.store.lineage import has_caught_up, identified

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class GameFilter:
    """A field that is None matches every game."""

    rules: Rules | None = None
    level: str | None = None


ALL_GAMES = GameFilter()

_NO_LIMIT = -1
_RECOVERED = "recovered"
_FILTERED_GAMES = """games JOIN rule_sets ON rule_sets.key = rule_set
    WHERE (:rule_sets IS NULL OR rule_set IN (SELECT value FROM json_each(:rule_sets)))
    AND (:level IS NULL OR level = :level)"""


class History:
    """Touches the disk only when asked something. Its methods raise only `StoreError`."""

    def __init__(self, path: Path, on_repair: Callable[[Repair], object] = lambda _: None) -> None:
        self._path = path
        self._database = Database(path, MIGRATIONS)
        self._on_repair = on_repair
        self._is_checked = False

    def save(self, record: GameRecord, when: datetime | None = None) -> int:
        """Keeps the game once, however often it is saved, and returns its key."""
        time = (when or datetime.now(UTC)).timestamp()
        return self._run(lambda db: save_game(db, identified(record), time), writes=True)

    def load(self, key: int) -> GameRecord:
        record = self._run(lambda db: rows.read_record(db, key))
        if record is None:
            raise StoreError(StorageProblem.GAME_UNREADABLE, self._path)
        return record

    def save_analysis(self, fingerprint: bytes, version: int, analysis: bytes) -> None:
        self._run(lambda db: write_analyses(db, [(fingerprint, version, analysis)]), writes=True)

    def analyses(self, fingerprints: Sequence[bytes], version: int) -> list[bytes | None]:
        return self._run(lambda db: [read_analysis(db, mark, version) for mark in fingerprints])

    def analysed_games(self, only: GameFilter, version: int, limit: int) -> list[GameAnalyses]:
        """The latest games that have a finished round, newest first."""
        sql = f"""SELECT games.key, last_played, rounds FROM {_FILTERED_GAMES} AND rounds > 0
            ORDER BY last_played DESC, games.key DESC LIMIT :limit"""
        return self._run(
            lambda db: list(read_games(db, _select(db, sql, only, limit=limit), version))
        )

    def has_other_with_deal(self, record: GameRecord) -> bool:
        """Whether another game with this deal number has shown the player the cards to come."""
        # Compared as text, since a file's deal number can be too large for SQLite.
        sql = """SELECT key FROM games WHERE id IS NOT ? AND json_valid(summary)
            AND CAST(json_extract(summary, '$.deal_number') AS TEXT) = ?"""

        def search(connection: Connection) -> bool:
            others = read_records(connection, sql, record.id, str(record.deal_number)).values()
            return any(other and has_caught_up(other, record) for other in others)

        return self._run(search)

    def copies_of(self, record: GameRecord) -> list[GameRecord]:
        """The stored games that have its id."""
        found = self._run(lambda db: read_records(db, KEYS_WITH_ID, record.id))
        return [stored for stored in found.values() if stored is not None]

    def count(self, only: GameFilter = ALL_GAMES) -> int:
        sql = f"SELECT count(*) FROM {_FILTERED_GAMES}"
        return int(self._run(lambda db: _select(db, sql, only).fetchone()[0]))

    def entries(
        self, only: GameFilter = ALL_GAMES, offset: int = 0, limit: int = _NO_LIMIT
    ) -> list[Entry]:
        """A page of the list, newest first."""
        sql = f"""SELECT games.key, last_played, rules, summary FROM {_FILTERED_GAMES}
            ORDER BY last_played DESC, games.key DESC LIMIT :limit OFFSET :offset"""
        return self._run(
            lambda db: list(rows.entries(_select(db, sql, only, limit=limit, offset=offset)))
        )

    def statistics(self, only: GameFilter = ALL_GAMES) -> Statistics:
        return self._run(lambda db: _statistics(db, only))

    def rule_sets(self) -> list[Rules]:
        """The rules of the stored games, in the order of first use."""

        def read(connection: Connection) -> list[Rules]:
            texts = _texts(connection, "SELECT rules FROM rule_sets ORDER BY key")
            return list(dict.fromkeys(map(rows.rules_from_text, texts)))

        return self._run(read)

    def levels(self) -> list[str]:
        sql = "SELECT DISTINCT level FROM games WHERE level != '' ORDER BY level"
        return self._run(lambda db: _texts(db, sql))

    def reset(self) -> None:
        """Forgets every game and analysis, those in the copies of damaged histories too."""

        def delete(connection: Connection) -> None:
            connection.execute("DELETE FROM games")
            connection.execute("DELETE FROM rule_sets")
            connection.execute("DELETE FROM analyses")

        self._run(delete, writes=True)
        with os_errors_at(self._path):
            for copy in self.kept_copies():
                copy.unlink()

    def kept_copies(self) -> list[Path]:
        return labelled_copies(self._path, DAMAGED) + labelled_copies(self._path, _RECOVERED)

    def _run(self, work: Callable[[Connection], T], *, writes: bool = False) -> T:
        """Runs `work` in one transaction. On damage, it rebuilds the history and runs it again."""
        with suppress(DamageError):
            return self._check_and_run(work, writes)
        # Not in an `except`: the error's traceback holds a cursor, which keeps the file open.
        set_aside(self._path)
        self._is_checked = False
        try:
            return self._check_and_run(work, writes)
        except DamageError as error:
            raise StoreError(StorageProblem.FAILED, self._path, str(error)) from error

    def _check_and_run(self, work: Callable[[Connection], T], writes: bool) -> T:
        if not self._is_checked:
            self._database.run(check_structure)
            if self._database.run(rows.has_later_rule):
                raise StoreError(StorageProblem.NEWER_FORMAT, self._path)
            self._database.run(rows.check_games)
            for damaged in labelled_copies(self._path, DAMAGED):
                self._take_games_from(damaged)
            self._is_checked = True
        return self._database.run(work, writes=writes)

    def _take_games_from(self, damaged: Path) -> None:
        """The file is renamed last, so a repair that is cut short is done again."""
        try:
            games, lost = recover_games(damaged)
            analyses = recover_analyses(damaged)
            is_count_unsure = not (games or lost) or has_missing_pages(damaged)
        except OSError:
            # One file that cannot be opened must not block the history. It is tried next time.
            return
        self._database.run(partial(add_recovered, games), writes=True)
        self._database.run(lambda db: write_analyses(db, analyses), writes=True)
        with os_errors_at(damaged):
            kept_as = damaged.rename(unused_name(self._path, _RECOVERED))
        self._on_repair(Repair(kept_as, len(games), lost, is_count_unsure))


def _statistics(connection: Connection, only: GameFilter) -> Statistics:
    results = f"""SELECT {", ".join(GameResult.__struct_fields__)} FROM {_FILTERED_GAMES}
        ORDER BY last_played, games.key"""
    reviews = f"""SELECT last_played, points_lost, 1 FROM reviews JOIN {_FILTERED_GAMES}
        AND game = games.key ORDER BY last_played, games.key, round"""
    return statistics_of(
        rows.checked(_select(connection, results, only), list[GameResult]),
        rows.checked(_select(connection, reviews, only), list[Sample]),
    )


def _select(connection: Connection, sql: str, only: GameFilter, **others: int) -> Cursor:
    rule_sets = only.rules and json.dumps(rows.keys_of_rules(connection, only.rules))
    return connection.execute(sql, {"rule_sets": rule_sets, "level": only.level, **others})


def _texts(connection: Connection, sql: str) -> list[str]:
    return [text for (text,) in rows.checked(connection.execute(sql), list[tuple[str]])]
