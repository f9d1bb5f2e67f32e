"""Game > Host: a new table, or the one that was left unfinished."""

import sys

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QWidget

from hearts_qt.controllers.controller import marked_name
from hearts_qt.controllers.network.hosting import Hosting
from hearts_qt.controllers.network.preferences import PORT
from hearts_qt.controllers.settings.store import Settings
from hearts_qt.models.wording.network_problems import failure_text
from hearts_qt.protocol.requests import Create
from hearts_qt.server.embedded import ResumableTable
from hearts_qt.server.errors import Failure
from hearts_qt.translation import tr
from hearts_qt.views.forms.host_dialog import Ui_HostDialog
from hearts_qt.views.network.joining.join_step import FirstJoinStep
from hearts_qt.views.widgets.messages import confirm


class HostDialog(FirstJoinStep):
    def __init__(
        self, hosting: Hosting, saved: ResumableTable | None, settings: Settings, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self.ui = Ui_HostDialog()
        self.ui.setupUi(self)
        self._hosting = hosting
        self._saved = saved
        self.ask_name(self.ui.name, settings)
        self.ui.setup.load(settings)
        self.ui.port.setRange(PORT.limits[0], PORT.limits[-1])
        # The guests of an unfinished game will try to reconnect to its old port.
        self.ui.port.setValue(saved.port if saved else settings.get(PORT))
        self.ui.saved_box.setVisible(saved is not None)
        self.ui.windows_firewall.setVisible(sys.platform == "win32")
        self.ui.resume.clicked.connect(self._resume)
        hosting.failed.connect(self._on_failed)
        if saved:
            text = tr("Round {number}, with {names}.")
            marked = [marked_name(each.name, each.level) for each in saved.occupants]
            names = QLocale().createSeparatedList(marked)
            self.ui.saved.setText(text.format(number=saved.round_number, names=names))
        self.set_up(self.ui, tr("Open Ta&ble"))
        self.ui.resume.setDefault(saved is not None)

    def proceed(self) -> None:
        if self._saved is None:
            self._open_table()
        else:
            question = tr("Discard the unfinished game and open a new table?")
            confirm(self, question, tr("&Discard"), self._open_table)

    def _open_table(self) -> None:
        self._start(self.ui.setup.save(self._settings))

    def _resume(self) -> None:
        self._start(None)

    def _start(self, table: Create | None) -> None:
        if not self._hosting.is_running:
            self._settings.set(PORT, self.ui.port.value())
            self.show_progress(tr("Opening the table…"))
            self._hosting.start(self.take_name(), self.ui.port.value(), table)

    def _on_failed(self, failure: Failure) -> None:
        self.show_problem(failure_text(failure))
        if failure in (Failure.PORT_BUSY, Failure.PORT_FORBIDDEN):
            self.ui.port.setFocus()
