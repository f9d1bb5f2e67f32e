"""Every game that was played, finished or not."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path
from sqlite3 import Connection, Cursor

from hearts_qt.formats.record import Aid, GameRecord
from hearts_qt.rules import Rules
from hearts_qt.store import rows
from hearts_qt.store.database import Database
from hearts_qt.store.errors import Problem, StoreError
from hearts_qt.store.lineage import continues, has_caught_up, identified, takes_back
from hearts_qt.store.schema import MIGRATIONS
from hearts_qt.store.statistics import Result, Sample, Statistics, statistics_of
from hearts_qt.store.summary import Entry


@dataclass(frozen=True, slots=True)
class GameFilter:
    """None stands for any."""

    rules: Rules | None = None
    level: str | None = None


ALL_GAMES = GameFilter()

_NO_LIMIT = -1
_FILTERED_GAMES = """games JOIN rule_sets ON rule_sets.key = rule_set
    WHERE (:rules IS NULL OR rule_set = (SELECT key FROM rule_sets WHERE rules = :rules))
    AND (:level IS NULL OR level = :level)"""


class History:
    """Touches the disk only when asked something. Its methods raise only `StoreError`."""

    def __init__(self, path: Path, on_set_aside: Callable[[Path], object] = lambda _: None) -> None:
        self._path = path
        self._database = Database(path, MIGRATIONS, on_set_aside)

    def save(self, record: GameRecord, when: datetime | None = None) -> int:
        """Keeps the game once, however often it is saved, and returns its key."""
        time = (when or datetime.now(UTC)).timestamp()
        return self._database.run(lambda db: _save(db, identified(record), time), writes=True)

    def load(self, key: int) -> GameRecord:
        record = self._database.run(lambda db: rows.read_record(db, key))
        if record is None:
            raise StoreError(Problem.GAME_UNREADABLE, self._path)
        return record

    def note_review(self, game_id: str, round_number: int, points_lost: float) -> None:
        """Replaces any earlier review of that round, in the copy that was played last."""
        sql = """REPLACE INTO reviews SELECT key, ?, ? FROM games WHERE id = ?
            ORDER BY last_played DESC LIMIT 1"""
        self._database.run(
            lambda db: db.execute(sql, (round_number, points_lost, game_id)), writes=True
        )

    def has_other_with_deal(self, record: GameRecord) -> bool:
        """One that has caught up with this game, and so has shown cards that still matter."""
        # As text, since a file's deal number can be too large for SQLite.
        sql = """SELECT key FROM games WHERE id IS NOT ? AND json_valid(summary)
            AND CAST(json_extract(summary, '$.deal_number') AS TEXT) = ?"""

        def search(connection: Connection) -> bool:
            others = _records(connection, sql, record.id, str(record.deal_number)).values()
            return any(other and has_caught_up(other, record) for other in others)

        return self._database.run(search)

    def count(self, only: GameFilter = ALL_GAMES) -> int:
        sql = f"SELECT count(*) FROM {_FILTERED_GAMES}"
        return int(self._database.run(lambda db: _select(db, sql, only).fetchone()[0]))

    def entries(
        self, only: GameFilter = ALL_GAMES, offset: int = 0, limit: int = _NO_LIMIT
    ) -> list[Entry]:
        """A page of the list, newest first."""
        sql = f"""SELECT games.key, last_played, rules, summary FROM {_FILTERED_GAMES}
            ORDER BY last_played DESC, games.key DESC LIMIT :limit OFFSET :offset"""
        return self._database.run(
            lambda db: list(rows.entries(_select(db, sql, only, limit=limit, offset=offset)))
        )

    def statistics(self, only: GameFilter = ALL_GAMES) -> Statistics:
        return self._database.run(lambda db: _statistics(db, only))

    def rule_sets(self) -> list[Rules]:
        """What there is to filter by, in the order of first use."""

        def read(connection: Connection) -> list[Rules]:
            texts = _texts(connection, "SELECT rules FROM rule_sets ORDER BY key")
            return [rows.rules_from_text(text) for text in texts]

        return self._database.run(read)

    def levels(self) -> list[str]:
        sql = "SELECT DISTINCT level FROM games WHERE level != '' ORDER BY level"
        return self._database.run(lambda db: _texts(db, sql))

    def reset(self) -> None:
        """Forgets every game and review."""

        def delete(connection: Connection) -> None:
            connection.execute("DELETE FROM games")
            connection.execute("DELETE FROM rule_sets")

        self._database.run(delete, writes=True)


def _save(connection: Connection, record: GameRecord, time: float) -> int:
    found = _records(connection, "SELECT key FROM games WHERE id = ?", record.id)
    copies = {key: stored for key, stored in found.items() if stored is not None}

    def update(key: int) -> int:
        merged = replace(record, aids=record.aids | copies[key].aids)
        return rows.write_record(connection, key, merged, time)

    for key, stored in copies.items():
        if continues(record, stored):
            # A result stands as it was first recorded.
            return key if stored.game.winners else update(key)
    for key, stored in copies.items():
        if takes_back(record, stored):
            last_round = stored.game.rounds[-1].number
            connection.execute(
                "DELETE FROM reviews WHERE game = ? AND round = ?", (key, last_round)
            )
            return update(key)
    for key, stored in copies.items():
        if continues(stored, record):
            return key
    if found:
        # An old copy has gone another way, with a player who had seen the cards.
        record = replace(record, aids=record.aids | {Aid.REPLAYED_DEAL})
    return rows.write_record(connection, None, record, time)


def _records(connection: Connection, sql: str, *values: str | None) -> dict[int, GameRecord | None]:
    """By the keys that `sql` selects. None stands for a damaged game."""
    keys = rows.checked(connection.execute(sql, values), list[tuple[int]])
    return {key: rows.read_record(connection, key) for (key,) in keys}


def _statistics(connection: Connection, only: GameFilter) -> Statistics:
    results = f"""SELECT {", ".join(Result.__struct_fields__)} FROM {_FILTERED_GAMES}
        ORDER BY last_played, games.key"""
    reviews = f"""SELECT last_played, points_lost, 1 FROM reviews JOIN {_FILTERED_GAMES}
        AND game = games.key ORDER BY last_played, games.key, round"""
    return statistics_of(
        rows.checked(_select(connection, results, only), list[Result]),
        rows.checked(_select(connection, reviews, only), list[Sample]),
    )


def _select(connection: Connection, sql: str, only: GameFilter, **others: int) -> Cursor:
    rules = only.rules and rows.rules_to_text(only.rules)
    return connection.execute(sql, {"rules": rules, "level": only.level, **others})


def _texts(connection: Connection, sql: str) -> list[str]:
    return [text for (text,) in rows.checked(connection.execute(sql), list[tuple[str]])]
