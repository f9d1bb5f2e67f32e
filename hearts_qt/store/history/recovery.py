"""Finds the games, their times, reviews and analyses among the rows of a damaged history."""

import json
import zlib
from collections import Counter, defaultdict
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from math import isfinite
from operator import itemgetter
from pathlib import Path

from hearts_qt.formats.game_reader import parse_game
from hearts_qt.formats.rules_json import rules_from_json
from hearts_qt.sqlite_salvage import Row, readable_rows
from hearts_qt.store.history.late_starts import starts_late
from hearts_qt.store.history.rows import REPEATED_COLUMNS, StoredGame, summary_from_text, to_stored
from hearts_qt.store.history.sqlite_checks import DamageError
from hearts_qt.store.history.statistics import LATEST_TIME

_GAME_COLUMNS = (
    *("key", "id", "last_played", "rule_set", "level", "aided", "place", "rounds"),
    *("points", "queens", "moons_shot", "moons_suffered", "summary"),
)


@dataclass(frozen=True, slots=True)
class RecoveredGame:
    key: int
    stored: StoredGame
    last_played: float
    reviews: dict[int, float]
    """The points lost in each reviewed round."""


def recover_games(path: Path) -> tuple[list[RecoveredGame], int]:
    """Returns the readable games, oldest first, and how many are known to be lost."""
    files: list[tuple[int, bytes]] = []
    rows: dict[int, Row] = {}
    indexed_times: dict[int, float] = {}
    indexed_keys: set[int] = set()
    reviews: dict[int, dict[int, float]] = defaultdict(dict)
    for row in readable_rows(path):
        match row:
            case (int(key), bytes(deflated), *_):
                files.append((key, deflated))
            case (int(key), *_) if len(row) >= len(_GAME_COLUMNS):
                rows[key] = row
            case (int() | float() as time, int(key)):
                indexed_times[key] = time
            case (str(), int(key)):
                indexed_keys.add(key)
            case (int(key), int(number), int() | float() as lost, *_) if isfinite(lost):
                reviews[key][number] = lost
    games: dict[tuple[int, str | None], RecoveredGame] = {}
    for key, deflated in sorted(files, key=itemgetter(0)):
        columns = dict(zip(_GAME_COLUMNS, rows.get(key, ()), strict=False))
        times = (columns.get("last_played"), indexed_times.get(key), path.stat().st_mtime)
        with suppress(zlib.error, ValueError):
            game = RecoveredGame(
                key, _stored_game(deflated, columns), _first_valid(times), reviews[key]
            )
            # A damaged page can show an outdated copy of a row after the real one.
            games.setdefault((key, game.stored.id), game)
    # Damage can also fake a row, so a game counts only if its key appears in two places.
    mentions = Counter([*dict(files), *rows, *indexed_times, *indexed_keys])
    known = sum(count > 1 for count in mentions.values())
    return list(games.values()), max(0, known - len(games))


def recover_analyses(path: Path) -> list[tuple[bytes, int, bytes]]:
    """The fingerprint, version and content of each analysis whose checksum holds."""
    analyses = []
    for row in readable_rows(path):
        match row:
            case (bytes(fingerprint), int(version), bytes(deflated)):
                with suppress(zlib.error):
                    analyses.append((fingerprint, version, zlib.decompress(deflated)))
    return analyses


def _stored_game(deflated: bytes, columns: Mapping[str, object]) -> StoredGame:
    """Rebuilds a game's row from its game file, which zlib's checksum protects.

    Replaying the file is slow, so the old summary is reused if it agrees with its columns.
    """
    content = zlib.decompress(deflated)
    with suppress(DamageError):
        document, summary = json.loads(content), summary_from_text(str(columns.get("summary")))
        expected = {name: getattr(summary, name) for name in REPEATED_COLUMNS}
        expected |= {"id": document["id"], "level": summary.level, "aided": bool(summary.aids)}
        if expected.items() <= columns.items() and not starts_late(document):
            return StoredGame(document["id"], rules_from_json(document["rules"]), summary, deflated)
    return to_stored(parse_game(content))


def _first_valid(times: tuple[object, ...]) -> float:
    valid = (time for time in times if isinstance(time, int | float) and 0 <= time <= LATEST_TIME)
    return next(valid, 0.0)
