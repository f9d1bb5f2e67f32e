"""Puts games into the history so that each counts once, however many copies of it arrive."""

import zlib
from dataclasses import replace
from sqlite3 import Connection

from hearts_qt.formats.game_reader import parse_game
from hearts_qt.formats.record import Aid, GameRecord
from hearts_qt.store.history import rows
from hearts_qt.store.history.recovery import RecoveredGame
from hearts_qt.store.lineage import continues, takes_back

KEYS_WITH_ID = "SELECT key FROM games WHERE id = ?"


def save_game(connection: Connection, record: GameRecord, time: float) -> int:
    found = read_records(connection, KEYS_WITH_ID, record.id)
    copies = {key: stored for key, stored in found.items() if stored is not None}

    def update(key: int) -> int:
        merged = replace(
            record,
            aids=record.aids | copies[key].aids,
            aided_decisions=record.aided_decisions | copies[key].aided_decisions,
        )
        return rows.write_game(connection, key, rows.to_stored(merged), time)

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
        # An old copy was played on differently, by a player who had seen the cards.
        record = replace(record, aids=record.aids | {Aid.REPLAYED_DEAL})
    return rows.write_game(connection, None, rows.to_stored(record), time)


def add_recovered(games: list[RecoveredGame], connection: Connection) -> None:
    known = dict(connection.execute("SELECT key, id FROM games"))
    known_ids, used_keys = set(known.values()), set(known)
    for game in games:
        if game.stored.id in known_ids:
            key = _merge_recovered(connection, game)
        else:
            # Keep the old key if it is free: an open list of games still refers to it.
            free_key = None if game.key in used_keys else game.key
            key = rows.write_game(connection, free_key, game.stored, game.last_played)
        used_keys.add(key)
        connection.executemany(
            "INSERT OR IGNORE INTO reviews VALUES (?, ?, ?)",
            [(key, *review) for review in game.reviews.items()],
        )


def _merge_recovered(connection: Connection, game: RecoveredGame) -> int:
    """Saves the recovered game, unless the history has a later state of it. Returns its key."""
    record = parse_game(zlib.decompress(game.stored.deflated))
    for key, later in read_records(connection, KEYS_WITH_ID, record.id).items():
        if later and (continues(later, record) or takes_back(later, record)):
            return key
    return save_game(connection, record, game.last_played)


def read_records(
    connection: Connection, sql: str, *values: str | None
) -> dict[int, GameRecord | None]:
    """Reads the games whose keys `sql` selects. None stands for a damaged game."""
    keys = rows.checked(connection.execute(sql, values), list[tuple[int]])
    return {key: rows.read_record(connection, key) for (key,) in keys}
