"""Moves games between the autosave, the history and `waiting/`, in an order that loses none."""

import os
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from hearts_qt.formats.errors import FormatError, NewerFormatError
from hearts_qt.formats.record import GameRecord
from hearts_qt.store.errors import Repair, StoreError, os_errors_at

if TYPE_CHECKING:
    from hearts_qt.store.autosave import Autosave
    from hearts_qt.store.history.history import History


def _ignore(_: object) -> None:
    pass


class Archive:
    """It is not thread-safe. The readers and SQLite are imported when they are first needed.

    A game that the history cannot take waits in a file, or failing that in memory.
    """

    def __init__(
        self,
        home: Path,
        on_set_aside: Callable[[Path], object] = _ignore,
        on_repair: Callable[[Repair], object] = _ignore,
        on_written: Callable[[Path], object] = _ignore,
    ) -> None:
        self.autosave_path = home / "current.hearts"
        self._database = home / "history.sqlite"
        self._waiting_folder = home / "waiting"
        self._on_set_aside = on_set_aside
        self._on_repair = on_repair
        self._on_written = on_written
        self._autosaved: GameRecord | None = None
        self._in_memory: list[tuple[GameRecord, datetime]] = []

    @cached_property
    def history(self) -> "History":
        from hearts_qt.store.history.history import History

        return History(self._database, self._on_repair)

    @cached_property
    def _autosave(self) -> "Autosave":
        from hearts_qt.store.autosave import Autosave

        return Autosave(self.autosave_path, self._on_set_aside)

    @property
    def has_history(self) -> bool:
        """Unlike the other members, any thread may ask this."""
        return os.path.lexists(self._database)

    @property
    def has_unsaved_games(self) -> bool:
        """Whether a game that is due for the history is in no file, not even the autosave."""
        return any(record != self._autosaved for record, _ in self._in_memory)

    def load_current(self) -> GameRecord | None:
        if os.path.lexists(self.autosave_path):
            self._autosaved = self._autosave.load()
        return self._autosaved

    def save_current(self, record: GameRecord) -> None:
        try:
            self._write_games_in_memory()
        except StoreError as error:
            # Do not replace the autosave if it is the only file with a game that waits in memory.
            autosaved_id = self._autosaved.id if self._autosaved else record.id
            if autosaved_id != record.id and any(
                autosaved_id == held.id for held, _ in self._in_memory
            ):
                raise StoreError(error.code, self.autosave_path, error.detail) from error
        self._autosave.save(record)
        self._autosaved = record
        self._on_written(self.autosave_path)

    def remember(self, record: GameRecord) -> None:
        try:
            self._add_to_history(record, datetime.now(UTC))
        except Exception:
            self._in_memory.append((record, datetime.now(UTC)))
            with suppress(StoreError):
                self._write_games_in_memory()
            raise

    def catch_up(self) -> None:
        """Gives the history the games that have been waiting for it."""
        with suppress(StoreError):
            self._write_games_in_memory()
        while self._in_memory:
            self._add_to_history(*self._in_memory[0])
            del self._in_memory[0]
        with os_errors_at(self._waiting_folder):
            for path in sorted(self._waiting_folder.glob("*.hearts"), key=os.path.getmtime):
                self._take_waiting_game(path)

    def has_seen_deal(self, record: GameRecord) -> bool:
        return self.has_history and self.history.has_other_with_deal(record)

    def was_played_here(self, record: GameRecord) -> bool:
        """Whether the autosave or the history has all the moves of this copy of a game."""
        from hearts_qt.store.lineage import proves_played_here

        known = [self._autosaved, *(held for held, _ in self._in_memory)]
        if any(each and proves_played_here(each, record) for each in known):
            return True
        # A history that cannot be read must not keep a file from opening.
        with suppress(StoreError):
            copies = self.history.copies_of(record) if self.has_history else []
            return any(proves_played_here(each, record) for each in copies)
        return False

    def reset_history(self) -> None:
        self.catch_up()
        self.history.reset()
        # The next start would copy a finished game from the autosave back into the history.
        with suppress(StoreError), os_errors_at(self.autosave_path):
            current = self.load_current()
            if current is not None and current.game.winners:
                self.autosave_path.unlink()
                self._autosaved = None

    def _add_to_history(self, record: GameRecord, when: datetime) -> None:
        self.history.save(record, when)
        self._on_written(self._database)

    def _write_games_in_memory(self) -> None:
        while self._in_memory:
            self._write_waiting_game(*self._in_memory[0])
            del self._in_memory[0]

    def _write_waiting_game(self, record: GameRecord, when: datetime) -> None:
        from hashlib import sha256

        from hearts_qt.formats.game_writer import serialize_game
        from hearts_qt.store.files import write_atomically

        data = serialize_game(record)
        path = self._waiting_folder / f"{sha256(data).hexdigest()[:16]}.hearts"
        with os_errors_at(path):
            self._waiting_folder.mkdir(parents=True, exist_ok=True)
        write_atomically(path, data)
        with suppress(OSError):
            os.utime(path, (when.timestamp(), when.timestamp()))

    def _take_waiting_game(self, path: Path) -> None:
        from hearts_qt.formats.game_reader import MAX_BYTES, parse_game
        from hearts_qt.store.files import DAMAGED, unused_name

        try:
            with path.open("rb") as file:
                record = parse_game(file.read(MAX_BYTES + 1))
        except (NewerFormatError, OSError):
            # It stays for a later try, and must not hold up the other games.
            return
        except FormatError:
            home = self._waiting_folder.parent
            self._on_set_aside(path.rename(unused_name(home / "waiting.hearts", DAMAGED)))
        else:
            played = datetime.fromtimestamp(max(0, path.stat().st_mtime), UTC)
            self._add_to_history(record, min(played, datetime.now(UTC)))
            path.unlink()
