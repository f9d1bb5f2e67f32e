"""Games to rows and back. Whatever is read is checked, as SQLite has no checksums."""

import json
import zlib
from collections.abc import Iterable
from dataclasses import asdict
from datetime import UTC, datetime
from functools import lru_cache
from sqlite3 import Connection, Cursor
from typing import TypeVar

import msgspec

from hearts_qt.formats.game_reader import parse_game
from hearts_qt.formats.game_writer import serialize_game
from hearts_qt.formats.record import GameRecord
from hearts_qt.formats.rules_json import rules_from_json, rules_to_json
from hearts_qt.rules import Rules
from hearts_qt.store.database import DamageError
from hearts_qt.store.statistics import Timestamp
from hearts_qt.store.summary import Entry, Summary, summarize

T = TypeVar("T")


def checked(rows: Cursor, kind: type[T]) -> T:
    try:
        return msgspec.convert(rows.fetchall(), kind)
    except msgspec.ValidationError as error:
        raise DamageError(error) from error


def rules_to_text(rules: Rules) -> str:
    return json.dumps(rules_to_json(rules))


@lru_cache
def rules_from_text(text: str) -> Rules:
    try:
        return rules_from_json(json.loads(text))
    except ValueError as error:
        raise DamageError(error) from error


def entries(rows: Cursor) -> Iterable[Entry]:
    for key, time, rules, text in checked(rows, list[tuple[int, Timestamp, str, str]]):
        try:
            summary = msgspec.convert(json.loads(text), Summary)
        except ValueError as error:
            raise DamageError(error) from error
        yield Entry(key, datetime.fromtimestamp(time, UTC), rules_from_text(rules), summary)


def read_record(connection: Connection, key: int) -> GameRecord | None:
    """None if the game is missing or damaged, which is no reason to give up the others."""
    row = connection.execute("SELECT deflated FROM files WHERE game = ?", (key,)).fetchone()
    try:
        return parse_game(zlib.decompress(row[0]))
    except (zlib.error, TypeError, ValueError):
        return None


def write_record(connection: Connection, key: int | None, record: GameRecord, time: float) -> int:
    """Replaces the game under that key, or adds one. Returns its key."""
    rules = rules_to_text(record.game.rules)
    summary = asdict(summarize(record))
    connection.execute("INSERT OR IGNORE INTO rule_sets (rules) VALUES (?)", (rules,))
    # Unlike REPLACE, an update keeps the game's reviews.
    cursor = connection.execute(
        """INSERT INTO games VALUES (
            :key, :id, :time, (SELECT key FROM rule_sets WHERE rules = :rules), :level, :aided,
            :place, :rounds, :points, :queens, :moons_shot, :moons_suffered, :summary
        ) ON CONFLICT (key) DO UPDATE SET (
            last_played, level, aided, place, rounds, points, queens, moons_shot, moons_suffered,
            summary
        ) = (
            :time, :level, :aided, :place, :rounds, :points, :queens, :moons_shot, :moons_suffered,
            :summary
        )""",
        summary
        | {"key": key, "id": record.id, "time": time, "rules": rules}
        | {"aided": bool(record.aids), "summary": json.dumps(summary)},
    )
    key = key or cursor.lastrowid or 0
    deflated = zlib.compress(serialize_game(record))
    connection.execute("REPLACE INTO files VALUES (?, ?)", (key, deflated))
    return key
