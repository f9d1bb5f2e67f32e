"""The side panel that tells the game in sentences, to be read with the arrow keys."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QAbstractItemModel, QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QDockWidget

from hearts_qt.views.window.main_window import MainWindow
from hearts_qt.views.window.side_panel import SidePanel

if TYPE_CHECKING:
    from PySide6.QtWidgets import QListView


class GameLog(QObject):
    def __init__(self, window: MainWindow, action: QAction, log: QAbstractItemModel) -> None:
        super().__init__(window)
        self.lines: QListView | None = None
        self._log = log
        self._table = window.centralWidget() or window
        SidePanel(window, action, self._fill)
        action.triggered.connect(self._move_focus)

    def _fill(self, dock: QDockWidget) -> None:
        from hearts_qt.views.forms.game_log import Ui_GameLog
        from hearts_qt.views.widgets.roomy_cells import RoomyLines

        ui = Ui_GameLog()
        ui.setupUi(dock)
        self.lines = ui.lines
        ui.lines.setModel(self._log)
        ui.lines.setItemDelegate(RoomyLines(dock))
        ui.lines.verticalScrollBar().rangeChanged.connect(self._keep_in_sight)
        self._log.dataChanged.connect(self._follow_the_game)
        self._log.modelReset.connect(self._follow_the_game)

    def _follow_the_game(self) -> None:
        if self.lines is not None and not self.lines.hasFocus():
            self.lines.setCurrentIndex(self._log.index(self._log.rowCount() - 1, 0))

    def _keep_in_sight(self) -> None:
        if self.lines is not None:
            self.lines.scrollTo(self.lines.currentIndex())

    def _move_focus(self, shown: bool) -> None:
        self._follow_the_game()
        (self.lines if shown and self.lines is not None else self._table).setFocus()
