"""Turns a file, a link or a launch's flags into the game on the table."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QUrl, Signal

from hearts_qt.bots.levels import LEVELS
from hearts_qt.controllers.local.starter import GameStarter
from hearts_qt.controllers.saving.game_store import GameStore
from hearts_qt.controllers.saving.request import LaunchRequest, is_file_url, is_link
from hearts_qt.controllers.unexpected import expecting
from hearts_qt.formats.errors import FormatError
from hearts_qt.formats.record import GameRecord
from hearts_qt.rules import PRESETS
from hearts_qt.store.archive import Archive
from hearts_qt.translation import tr

Scheduler = Callable[[Callable[[], object]], object]


class Opener(QObject):
    link_received = Signal(str)
    """A `hearts://` link that has not been validated."""
    refused = Signal(str, str)
    """A file's name and what is wrong with it."""
    slips_found = Signal(str, list)
    """The name of a file that was opened, and a sentence for each likely mistake in it."""

    def __init__(
        self, store: GameStore, starter: GameStarter, if_allowed: Scheduler, after_launch: Scheduler
    ) -> None:
        """`if_allowed` runs an action if the player agrees to leave the present game.

        `after_launch` runs one when the listeners to this object's signals are connected.
        """
        super().__init__(store)
        self._store = store
        self._starter = starter
        self._if_allowed = if_allowed
        self._after_launch = after_launch

    def begin(self, request: LaunchRequest) -> bool:
        """Starts the requested or the saved game. Returns False if there is neither."""
        saved = self._store.load()
        start = self._first_start(request)
        if start is None and saved is not None and not saved.game.winners:
            self._starter.resume(saved)
            return True
        # The last run may have been killed before a finished game reached the history.
        if saved is not None and saved.player_has_moved:
            self._store.remember(saved)
        if start is not None:
            start()
        elif saved is not None:
            self._starter.new_game()
        return start is not None or saved is not None

    def serve(self, request: LaunchRequest) -> None:
        if request.starts_new_game:
            self._if_allowed(partial(self._new_game, request))
        elif request.target is not None:
            self.open(request.target)

    def open(self, target: str) -> None:
        """Opens a file's path or URL, or a link."""
        if is_link(target):
            self.link_received.emit(target)
        else:
            path = _path_of(target)
            self._store.disk.run(
                partial(_read, path, self._store.archive),
                lambda read: self._if_allowed(partial(self._start_file, path, *read)),
                expecting(FormatError, partial(self._refuse, path)),
            )

    def resume(self, record: GameRecord) -> None:
        self._if_allowed(partial(self._starter.resume, record))

    def _first_start(self, request: LaunchRequest) -> Callable[[], None] | None:
        if request.starts_new_game:
            return partial(self._new_game, request)
        if request.target is None:
            return None
        if not is_link(request.target):
            path = _path_of(request.target)
            try:
                return partial(self._start_file, path, *_read(path, self._store.archive))
            except FormatError as error:
                later = partial(self._refuse, path, error)
        else:
            later = partial(self.open, request.target)
        self._after_launch(later)
        return None

    def _start_file(self, path: Path, record: GameRecord, slips: list[str]) -> None:
        self._starter.resume(record)
        if slips:
            self._after_launch(partial(self.slips_found.emit, path.name, slips))

    def _new_game(self, request: LaunchRequest) -> None:
        self._starter.new_game(request.deal, PRESETS[request.preset] if request.preset else None)

    def _refuse(self, path: Path, error: FormatError) -> None:
        self.refused.emit(path.name or str(path), str(error))


def _path_of(target: str) -> Path:
    return Path(QUrl(target).toLocalFile() if is_file_url(target) else target)


def _read(path: Path, archive: Archive) -> tuple[GameRecord, list[str]]:
    from hearts_qt.formats.game_reader import read_game_and_slips
    from hearts_qt.store.lineage import identified

    # Reading a pipe or a device might never end.
    if "\0" in str(path) or (os.path.exists(path) and not os.path.isfile(path)):  # noqa: PTH110, PTH113
        raise FormatError(tr("It is not a file."))
    record, slips = read_game_and_slips(path, LEVELS)
    # A random id would let a typed file be won again and again, each time as a fresh game.
    record = identified(record) if record.game.moves else record
    if record.player_has_moved and not record.game.winners and not archive.was_played_here(record):
        record = record.taken_over()
    return record, slips
