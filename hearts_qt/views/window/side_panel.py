"""A dock beside the table, shown by a menu item."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QDockWidget

from hearts_qt.views.window.main_window import MainWindow


class SidePanel(QObject):
    """The dock shows while its action is checked and enabled. `fill` builds it on first use."""

    def __init__(
        self, window: MainWindow, action: QAction, fill: Callable[[QDockWidget], None]
    ) -> None:
        super().__init__(window)
        self.dock: QDockWidget | None = None
        self._window = window
        self._action = action
        self._fill = fill
        self._is_open = False
        action.changed.connect(self._follow)
        self._follow()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Close and self._action.isChecked():
            self._action.trigger()
        is_press = event.type() is QEvent.Type.KeyPress
        if is_press and isinstance(event, QKeyEvent) and _leads_back_to_the_cards(event):
            (self._window.centralWidget() or self._window).setFocus()
            return True
        return False

    def _follow(self) -> None:
        wanted = self._action.isChecked() and self._action.isEnabled()
        if wanted and self.dock is None:
            self.dock = self._new_dock()
            self._window.side_column.add(self.dock)
        if self.dock is not None and wanted != self._is_open:
            self._is_open = wanted
            self.dock.setVisible(wanted)

    def _new_dock(self) -> QDockWidget:
        # PySide takes milliseconds to build this class, which a launch without panels is spared.
        from PySide6.QtWidgets import QListView

        dock = QDockWidget(self._window)
        self._fill(dock)
        for watched in (dock, *dock.findChildren(QListView)):
            watched.installEventFilter(self)
        return dock


def _leads_back_to_the_cards(event: QKeyEvent) -> bool:
    """In a panel these keys only move the focus, so that none plays a card by accident."""
    # Not a constant: PySide takes milliseconds to build this enum, which would delay the launch.
    key = Qt.Key
    arrows = (key.Key_Left, key.Key_Right)
    return event.key() in (key.Key_Escape, key.Key_Space, key.Key_Return, key.Key_Enter, *arrows)
