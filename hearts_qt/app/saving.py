"""Connects the autosave, the history and the game files."""

import os
from collections.abc import Callable

from PySide6.QtCore import Qt

from hearts_qt.app.core import Core
from hearts_qt.app.instance.single_instance import SingleInstance
from hearts_qt.controllers.saving.autosaver import Autosaver
from hearts_qt.controllers.saving.game_store import GameStore
from hearts_qt.controllers.saving.opener import Opener
from hearts_qt.controllers.saving.request import ACTIVATION_VARIABLE, LaunchRequest
from hearts_qt.translation import tr
from hearts_qt.views.saving.warnings import StorageWarnings


def connect_saving(core: Core, instance: SingleInstance | None) -> GameStore:
    store = GameStore(core.home, core.window, lambda: instance is not None and instance.has_rival())
    Autosaver(store, core.offline, core.starter)
    store.saving.connect(core.answer_gate.hold)
    store.saved.connect(core.answer_gate.release)
    store.catch_up()
    core.window.closed.connect(store.close)
    StorageWarnings(core.window, store, core.settings)
    return store


def connect_opening(core: Core, store: GameStore) -> Opener:
    def if_allowed(start: Callable[[], object]) -> None:
        # Only a network game needs a question: an offline one is kept in the history.
        if core.active.is_live:
            core.game_menu.after_asking(tr("&Leave"), start)
        elif core.active.leaving_question() != core.offline.leaving_question():
            # A waiting room is open over the offline game, so network play is loaded already.
            from hearts_qt.views.network.joining.join_flow import JoinFlow

            if join_flow := core.window.findChild(JoinFlow):
                join_flow.after_leaving(start)
        else:
            start()

    return Opener(store, core.starter, if_allowed, core.after_launch)


def connect_later_launches(core: Core, opener: Opener, instance: SingleInstance) -> None:
    def come_forward(request: LaunchRequest) -> None:
        # Wayland raises a window only in return for a token, which Qt reads from this variable.
        os.environ[ACTIVATION_VARIABLE] = request.activation_token or ""
        window = core.window
        window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
        window.raise_()
        window.activateWindow()
        del os.environ[ACTIVATION_VARIABLE]

    instance.requested.connect(come_forward)
    instance.requested.connect(opener.serve)
    instance.listen()
    # Connected after the store, so that the next launch finds everything written.
    core.window.closed.connect(instance.release)
