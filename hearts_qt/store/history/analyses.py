"""Keeps the coach's analyses of rounds, as bytes that only the coach can read.

An analysis is filed under a fingerprint of all that led up to the round's end, not under a game.
So an undo or a branch never finds a stale one, copies of a game share theirs, and a game need not
be in the history yet.
"""

import json
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from hashlib import blake2b
from sqlite3 import Connection, Cursor
from typing import Any

from hearts_qt.formats.game_reader import read_decisions
from hearts_qt.formats.game_writer import serialize_game
from hearts_qt.formats.record import GameRecord, shows_skill
from hearts_qt.formats.rules_json import rules_from_json, rules_to_json
from hearts_qt.store.history.rows import checked
from hearts_qt.store.history.statistics import Timestamp


@dataclass(frozen=True, slots=True)
class GameAnalyses:
    key: int
    last_played: datetime
    analyses: tuple[bytes | None, ...]
    """One for each finished round, or None where it has not been made."""
    aided_decisions: frozenset[tuple[int, int]]
    shows_skill: bool


def fingerprints(record: GameRecord) -> list[bytes]:
    """One for each finished round."""
    return _fingerprints(json.loads(serialize_game(record)), len(record.game.sheet))


def write_analyses(connection: Connection, analyses: Iterable[tuple[bytes, int, bytes]]) -> None:
    """Each is a fingerprint, a version and the analysis."""
    rows = [(mark, version, zlib.compress(analysis)) for mark, version, analysis in analyses]
    connection.executemany("REPLACE INTO analyses VALUES (?, ?, ?)", rows)


def read_analysis(connection: Connection, fingerprint: bytes, version: int) -> bytes | None:
    """None if it is missing or damaged. Either way it can be made again."""
    sql = "SELECT deflated FROM analyses WHERE fingerprint = ? AND version = ?"
    row = connection.execute(sql, (fingerprint, version)).fetchone()
    try:
        return zlib.decompress(row[0])
    except (zlib.error, TypeError):
        return None


def read_games(connection: Connection, games: Cursor, version: int) -> Iterator[GameAnalyses]:
    """`games` gives keys, times and counts of rounds. A damaged game is left out.

    The game files are not replayed, which would take seconds for a hundred of them.
    """
    for key, time, rounds in checked(games, list[tuple[int, Timestamp, int]]):
        row = connection.execute("SELECT deflated FROM files WHERE game = ?", (key,)).fetchone()
        with suppress(zlib.error, TypeError, ValueError):
            document = json.loads(zlib.decompress(row[0]))
            marks, aids = _fingerprints(document, rounds), frozenset(document["aids"])
            aided = read_decisions(document.get("aided_decisions", ""))
            yield GameAnalyses(
                key,
                datetime.fromtimestamp(time, UTC),
                tuple(read_analysis(connection, mark, version) for mark in marks),
                aided,
                shows_skill(aids, aided),
            )


def _fingerprints(document: Mapping[str, Any], rounds: int) -> list[bytes]:
    # An older release's file may spell the same rules with fewer options.
    rules = rules_to_json(rules_from_json(document["rules"]))
    opening = json.dumps([document["seat"], rules, document["start"]])
    so_far, marks = blake2b(opening.encode(), digest_size=16), []
    for played in document["rounds"][:rounds]:
        so_far.update(json.dumps(played).encode())
        marks.append(so_far.digest())
    return marks
