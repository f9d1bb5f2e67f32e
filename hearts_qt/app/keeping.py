"""Connects the autosave, the history and the game files."""

from hearts_qt.app.core import Core
from hearts_qt.controllers.keeper import Keeper


def connect_keeping(core: Core) -> Keeper:
    keeper = Keeper(core.home, core.window)
    core.table.first_painted.connect(keeper.disk.start)
    core.window.closed.connect(keeper.close)
    return keeper
