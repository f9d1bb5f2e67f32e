"""Connects the help that is given at the table: hints, "why not this one?", and the tutor."""

from collections.abc import Callable

from hearts_qt.app.core import Core
from hearts_qt.controllers.settings.preferences import TUTOR
from hearts_qt.controllers.workers.task_worker import TaskWorker
from hearts_qt.formats.record import Aid
from hearts_qt.models.coach.hints import Hints
from hearts_qt.models.coach.tutor import Tutor
from hearts_qt.views.window.menu_switch import bind_switch


def connect_hints(core: Core, worker: TaskWorker) -> None:
    ui = core.window.ui
    hints = Hints(core.models, core.prompts, core.active, core.settings, worker)
    for action in (ui.hint, ui.why_not):
        action.setEnabled(hints.is_available)
        hints.available.connect(action.setEnabled)
    ui.hint.triggered.connect(lambda: hints.ask())
    ui.why_not.triggered.connect(lambda: hints.ask(core.table.current_card))
    core.table.card_questioned.connect(hints.ask)
    hints.pointed.connect(core.table.focus_card)


def connect_tutor(core: Core, on_unavailable: Callable[[str], None]) -> None:
    action, worker = core.window.ui.tutor, TaskWorker("tutor", core.window)
    worker.unavailable.connect(on_unavailable)
    core.window.closed.connect(worker.close)
    tutor = Tutor(core.models, core.prompts, core.active, core.settings, worker)
    tutor.take_back_requested.connect(core.undo.undo)
    tutor.pointed.connect(core.table.focus_card)
    bind_switch(action, core.settings, TUTOR)
    core.active.switched.connect(lambda: action.setEnabled(core.active.allows(Aid.TUTOR)))
