"""The players and their chat beside the table, and the Table menu."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QDockWidget, QMenu

from hearts_qt.controllers.network.session import Session
from hearts_qt.models.network.chat import ChatModel
from hearts_qt.models.network.occupants import OccupantsModel
from hearts_qt.protocol.features import REOPEN
from hearts_qt.protocol.requests import Pause, Reopen
from hearts_qt.protocol.values import TableStage
from hearts_qt.translation import tr
from hearts_qt.views.forms.table_dock import Ui_TableDock
from hearts_qt.views.window.main_window import MainWindow

# In a narrower window the dock starts out hidden, to leave room for the cards.
_LEAST_WINDOW_WIDTH = 800


class TableDock(QDockWidget):
    def __init__(
        self,
        window: MainWindow,
        session: Session,
        occupants: OccupantsModel,
        chat: ChatModel,
        leave: Callable[[], None],
        answers: Sequence[QAction],
    ) -> None:
        """`answers` are those to the host's question, for the menu."""
        super().__init__(window)
        self.ui = ui = Ui_TableDock()
        ui.setupUi(self)
        self._window = window
        self._session = session
        self._is_at_table = False
        ui.players_and_chat.set_models(session, occupants, chat)
        ui.pause_button.setDefaultAction(ui.pause)
        ui.leave_button.setDefaultAction(ui.leave)
        ui.write.triggered.connect(self._write)
        ui.pause.triggered.connect(self._pause)
        ui.reopen.triggered.connect(lambda: session.send(Reopen()))
        ui.leave.triggered.connect(lambda: leave())
        self.menu = QMenu(tr("&Table"), window)
        self.menu.addActions([self.toggleViewAction(), ui.write, ui.invite])
        self.menu.addActions([ui.pause, ui.reopen, ui.leave])
        self.menu.addSeparator()
        self.menu.addActions(list(answers))
        window.ui.menu_bar.insertMenu(window.ui.view_menu.menuAction(), self.menu)
        window.side_column.add(self)
        self.hide()
        session.changed.connect(self._refresh)
        self._refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.ui.players_and_chat.done_talking.emit()
        else:
            super().keyPressEvent(event)

    def _refresh(self) -> None:
        table = self._session.table
        is_at_table = table is not None and table.stage is not TableStage.WAITING
        self.menu.menuAction().setVisible(is_at_table)
        self.ui.write.setEnabled(is_at_table)
        self.ui.invite.setVisible(self._session.is_host or bool(table and table.code))
        self.ui.pause.setVisible(self._session.is_host)
        self.ui.pause_button.setVisible(self._session.is_host)
        self.ui.pause.setEnabled(table is not None and table.stage is TableStage.PLAYING)
        self.ui.pause.setChecked(table is not None and table.paused)
        self.ui.reopen.setVisible(self._session.is_host and REOPEN in self._session.features)
        self.ui.reopen.setEnabled(table is not None and table.stage is TableStage.OVER)
        if is_at_table != self._is_at_table:
            self._is_at_table = is_at_table
            self.setVisible(is_at_table and self._window.width() >= _LEAST_WINDOW_WIDTH)

    def _write(self) -> None:
        self.show()
        self.ui.players_and_chat.start_talking()

    def _pause(self, paused: bool) -> None:
        self._session.send(Pause(paused))
        self._refresh()
