"""Converts games to rows and back. Whatever is read is checked, as SQLite has no checksums."""

import json
import zlib
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from functools import lru_cache
from sqlite3 import Connection, Cursor
from typing import TypeVar

import msgspec

from hearts_qt.formats.errors import UnknownRuleError
from hearts_qt.formats.game_reader import parse_game
from hearts_qt.formats.game_writer import serialize_game
from hearts_qt.formats.record import GameRecord
from hearts_qt.formats.rules_json import rules_from_json, rules_to_json
from hearts_qt.rules import Rules
from hearts_qt.store.history.sqlite_checks import DamageError
from hearts_qt.store.history.statistics import Timestamp
from hearts_qt.store.history.summary import Entry, Summary, summarize

T = TypeVar("T")

REPEATED_COLUMNS = ("place", "rounds", "points", "queens", "moons_shot", "moons_suffered")
"""The columns of `games` that repeat a number of its summary."""


@dataclass(frozen=True, slots=True)
class StoredGame:
    """All that the history writes of a game."""

    id: str | None
    rules: Rules
    summary: Summary
    deflated: bytes


def to_stored(record: GameRecord) -> StoredGame:
    deflated = zlib.compress(serialize_game(record))
    return StoredGame(record.id, record.game.rules, summarize(record), deflated)


def checked(rows: Cursor, kind: type[T]) -> T:
    try:
        return msgspec.convert(rows.fetchall(), kind)
    except msgspec.ValidationError as error:
        raise DamageError(error) from error


def check_games(connection: Connection) -> None:
    """Finds the damage that no query would notice: it would only miscount or leave games out."""
    rule_sets = checked(connection.execute("SELECT rules FROM rule_sets"), list[tuple[str]])
    for (text,) in rule_sets:
        rules_from_text(text)
    disagrees = " OR ".join(
        f"{name} IS NOT json_extract(summary, '$.{name}')" for name in REPEATED_COLUMNS
    )
    sql = f"""SELECT 1 FROM games WHERE NOT json_valid(summary) OR {disagrees}
        OR aided IS NOT (json_array_length(summary, '$.aids') > 0)
        OR key NOT IN (SELECT game FROM files)"""
    if connection.execute(sql).fetchone():
        raise DamageError("a game disagrees with its summary, or has no file")
    # SQLite cuts JSON text short at a NUL, so Python checks a level that seems to differ.
    sql = "SELECT level, summary FROM games WHERE level IS NOT json_extract(summary, '$.level')"
    for level, summary in connection.execute(sql).fetchall():
        if level != summary_from_text(summary).level:
            raise DamageError("a game's level disagrees with its summary")


def has_later_rule(connection: Connection) -> bool:
    """Tells a later version's rule from a damaged key by a game's file, which has a checksum."""
    sql = """SELECT deflated FROM files
        WHERE game IN (SELECT min(key) FROM games GROUP BY rule_set)"""
    for (deflated,) in connection.execute(sql).fetchall():
        try:
            rules_from_json(json.loads(zlib.decompress(deflated))["rules"])
        except UnknownRuleError:
            return True
        except (zlib.error, TypeError, ValueError):
            continue
    return False


def keys_of_rules(connection: Connection, rules: Rules) -> list[int]:
    """The rule sets that are equal to these by value, however their JSON is spelt."""
    found = checked(connection.execute("SELECT key, rules FROM rule_sets"), list[tuple[int, str]])
    return [key for key, text in found if rules_from_text(text) == rules]


@lru_cache
def rules_from_text(text: str) -> Rules:
    try:
        return rules_from_json(json.loads(text))
    except ValueError as error:
        raise DamageError(error) from error


def summary_from_text(text: str) -> Summary:
    try:
        return msgspec.convert(json.loads(text), Summary)
    except ValueError as error:
        raise DamageError(error) from error


def entries(rows: Cursor) -> Iterable[Entry]:
    for key, time, rules, summary in checked(rows, list[tuple[int, Timestamp, str, str]]):
        last_played = datetime.fromtimestamp(time, UTC)
        yield Entry(key, last_played, rules_from_text(rules), summary_from_text(summary))


def read_record(connection: Connection, key: int) -> GameRecord | None:
    """Returns None for a missing or damaged game. That alone does not start a repair."""
    row = connection.execute("SELECT deflated FROM files WHERE game = ?", (key,)).fetchone()
    try:
        return parse_game(zlib.decompress(row[0]))
    except (zlib.error, TypeError, ValueError):
        return None


def _rule_set(connection: Connection, rules: Rules) -> int | None:
    if keys := keys_of_rules(connection, rules):
        return keys[0]
    text = json.dumps(rules_to_json(rules))
    return connection.execute("INSERT INTO rule_sets (rules) VALUES (?)", (text,)).lastrowid


def write_game(connection: Connection, key: int | None, game: StoredGame, time: float) -> int:
    """Replaces the game under that key, or adds one. Returns its key."""
    summary = asdict(game.summary)
    # Unlike REPLACE, an update keeps the game's reviews.
    cursor = connection.execute(
        """INSERT INTO games VALUES (
            :key, :id, :time, :rule_set, :level, :aided,
            :place, :rounds, :points, :queens, :moons_shot, :moons_suffered, :summary
        ) ON CONFLICT (key) DO UPDATE SET (
            last_played, level, aided, place, rounds, points, queens, moons_shot, moons_suffered,
            summary
        ) = (
            :time, :level, :aided, :place, :rounds, :points, :queens, :moons_shot, :moons_suffered,
            :summary
        )""",
        summary
        | {"key": key, "id": game.id, "time": time, "rule_set": _rule_set(connection, game.rules)}
        | {"aided": bool(game.summary.aids), "summary": json.dumps(summary)},
    )
    key = key or cursor.lastrowid or 0
    connection.execute("REPLACE INTO files VALUES (?, ?)", (key, game.deflated))
    return key
