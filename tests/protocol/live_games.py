"""The server's own game, with no disk or socket behind it."""

from datetime import UTC, datetime
from types import SimpleNamespace

from hearts_qt.protocol.codec import encode
from hearts_qt.server.storage.saved import SavedGame
from hearts_qt.server.tables.live_game import LiveGame


def live_game(game):
    saved = SavedGame("g", datetime(2030, 1, 1, tzinfo=UTC))
    return LiveGame(saved, game, SimpleNamespace(add_move=lambda *_: None))


def reader_into(frames, language=None):
    """A client, whose encoded notices are appended to `frames`."""
    return SimpleNamespace(
        language=language, send_encoded=frames.append, send=lambda n: frames.append(encode(n))
    )
