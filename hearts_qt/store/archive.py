"""The files of the home folder, and the order of changes that never loses a game between them."""

import os
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from hearts_qt.formats.errors import FormatError
from hearts_qt.formats.record import GameRecord
from hearts_qt.store.errors import StoreError, os_errors_at

if TYPE_CHECKING:
    from hearts_qt.store.autosave import Autosave
    from hearts_qt.store.history import History


class Archive:
    """For one thread at a time. The readers and SQLite are imported when they are first needed."""

    def __init__(self, home: Path, on_set_aside: Callable[[Path], object] = lambda _: None) -> None:
        self._current = home / "current.hearts"
        self._database = home / "history.sqlite"
        self._waiting_room = home / "waiting"
        self._on_set_aside = on_set_aside
        self._unfiled: list[GameRecord] = []

    @cached_property
    def history(self) -> "History":
        from hearts_qt.store.history import History

        return History(self._database, self._on_set_aside)

    @cached_property
    def _autosave(self) -> "Autosave":
        from hearts_qt.store.autosave import Autosave

        return Autosave(self._current, self._on_set_aside)

    def load_current(self) -> GameRecord | None:
        return self._autosave.load() if os.path.lexists(self._current) else None

    def save_current(self, record: GameRecord) -> None:
        self._autosave.save(record)

    def remember(self, record: GameRecord) -> None:
        """A game that the history cannot take now waits in a file, or failing that in memory."""
        try:
            self.history.save(record)
        except StoreError:
            self._put_by(record)
            raise

    def catch_up(self) -> None:
        """Gives the history the games that have been waiting for it."""
        unfiled, self._unfiled = self._unfiled, []
        for record in unfiled:
            with suppress(StoreError):
                self.remember(record)
        with os_errors_at(self._waiting_room):
            for path in sorted(self._waiting_room.glob("*.hearts"), key=os.path.getmtime):
                self._file(path)

    def has_seen_deal(self, record: GameRecord) -> bool:
        return os.path.lexists(self._database) and self.history.has_other_with_deal(record)

    def reset_history(self) -> None:
        self.catch_up()
        self.history.reset()
        # The next start would put a finished game back.
        with suppress(StoreError), os_errors_at(self._current):
            current = self.load_current()
            if current is not None and current.game.winners:
                self._current.unlink()

    def _put_by(self, record: GameRecord) -> None:
        from hashlib import sha256

        from hearts_qt.formats.game_writer import serialize_game
        from hearts_qt.store.files import write_atomically

        data = serialize_game(record)
        try:
            self._waiting_room.mkdir(parents=True, exist_ok=True)
            write_atomically(self._waiting_room / f"{sha256(data).hexdigest()[:16]}.hearts", data)
        except (OSError, StoreError):
            self._unfiled.append(record)

    def _file(self, path: Path) -> None:
        from hearts_qt.formats.game_reader import read_game_file

        with suppress(FormatError):
            put_by = datetime.fromtimestamp(max(0, path.stat().st_mtime), UTC)
            self.history.save(read_game_file(path), min(put_by, datetime.now(UTC)))
            path.unlink()
