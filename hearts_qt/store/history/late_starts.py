"""Games that start after the first deal. The first release counted them as unaided."""

import json
import zlib
from collections.abc import Mapping
from contextlib import suppress
from sqlite3 import Connection
from typing import Any

from hearts_qt.formats.record import Aid


def starts_late(game_file: Mapping[str, Any]) -> bool:
    """Reads a file that the app wrote, without the slow replay of its moves."""
    return bool(game_file["start"]["round"] > 1 or any(game_file["start"]["totals"].values()))


def count_late_starts_apart(connection: Connection) -> None:
    """A step of a migration. It passes over a damaged game, which the later checks find."""
    for key, deflated in connection.execute("SELECT game, deflated FROM files"):
        with suppress(zlib.error, LookupError, TypeError, ValueError):
            if starts_late(json.loads(zlib.decompress(deflated))):
                _add_aid(connection, key)


def _add_aid(connection: Connection, key: int) -> None:
    row = connection.execute("SELECT summary FROM games WHERE key = ?", (key,)).fetchone()
    summary = json.loads(row[0])
    summary["aids"] = sorted({*summary["aids"], Aid.PARTLY_PLAYED})
    sql = "UPDATE games SET aided = 1, summary = ? WHERE key = ?"
    connection.execute(sql, (json.dumps(summary), key))
