"""The window around the table: its menus, its size and its place."""

from functools import cached_property

from PySide6.QtCore import QByteArray, QEvent, QKeyCombination, QMargins, QRect, Qt, Signal
from PySide6.QtGui import QAction, QCloseEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from hearts_qt.controllers.settings.store import Settings
from hearts_qt.controllers.settings.window_preferences import SHOW_TOOLBAR, WINDOW_GEOMETRY
from hearts_qt.translation import tr
from hearts_qt.views.forms.main_window import Ui_MainWindow
from hearts_qt.views.widgets.latin_keys import latin_key
from hearts_qt.views.window.menu_switch import bind_switch
from hearts_qt.views.window.side_column import SideColumn
from hearts_qt.views.window.toolbar import reserve_icons

# Until a window is shown, the system does not tell how large its frame will be.
WINDOW_FRAME = QMargins(4, 32, 4, 4)


class MainWindow(QMainWindow):
    closing = Signal(object)
    """The `QCloseEvent`, which a listener may ignore to keep the window open."""
    closed = Signal()

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.ui = Ui_MainWindow()
        self.ui.setupUi(self)
        self._settings = settings
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.ui.full_screen.triggered.connect(self._toggle_full_screen)
        bind_switch(self.ui.show_toolbar, settings, SHOW_TOOLBAR)
        settings.watch(self.ui.toolbar.setVisible, SHOW_TOOLBAR)
        reserve_icons(self.ui.toolbar)
        # A banner gets a row of its own.
        self.addToolBarBreak()
        self._restore_geometry()

    @cached_property
    def side_column(self) -> SideColumn:
        return SideColumn(self, self._settings)

    def commands(self) -> list[QAction]:
        """Every menu item, in the order of the menus."""
        menus = self.ui.menu_bar.findChildren(QMenu)
        return [action for menu in menus for action in menu.actions() if action.objectName()]

    def show_subject(self, subject: str) -> None:
        """Names the game in the title bar."""
        self.setWindowTitle(tr("Hearts – {subject}").format(subject=subject))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.WindowStateChange:
            self.ui.full_screen.setChecked(self.isFullScreen())
        super().changeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.isFullScreen():
            self._toggle_full_screen()
        elif (key := latin_key(event)) != event.key() and not event.isAutoRepeat():
            # Qt finds such a shortcut by itself only if a Latin layout is installed as well.
            keys = QKeySequence(QKeyCombination(event.modifiers(), Qt.Key(key)))
            for action in self.commands():
                if keys in action.shortcuts():
                    action.trigger()
        else:
            super().keyPressEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closing.emit(event)
        if event.isAccepted():
            self._settings.set(WINDOW_GEOMETRY, bytes(self.saveGeometry().data()).hex())
            self.closed.emit()

    def add_second_keys(self) -> None:
        """Adds a chord to each F key, which many keyboards hide. Designer allows only one key."""
        ui = self.ui
        for action, chord in (
            (ui.how_to_play, "Ctrl+Shift+H"),
            (ui.new_game, "Ctrl+N"),
            (ui.statistics, "Ctrl+I"),
            (ui.settings, "Ctrl+,"),
            (ui.appearance, "Ctrl+E"),
            (ui.sound, "Ctrl+U"),
            (ui.score_sheet, "Ctrl+T"),
            (ui.full_screen, "Ctrl+Shift+F"),
        ):
            action.setShortcuts([action.shortcut(), QKeySequence(chord)])
        # Use the system's chords for Redo, but not the Redo key, which few keyboards have.
        redo_keys = QKeySequence.keyBindings(QKeySequence.StandardKey.Redo)
        ui.redo.setShortcuts([key for key in redo_keys if key.toString().startswith("Ctrl+")])
        for action in self.commands():
            action.setAutoRepeat(False)

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _restore_geometry(self) -> None:
        saved = QByteArray.fromHex(self._settings.get(WINDOW_GEOMETRY).encode())
        is_restored = self.restoreGeometry(saved)
        room = self.screen().availableGeometry().marginsRemoved(WINDOW_FRAME)
        if self.isMaximized() or self.isFullScreen():
            return
        self.resize(self.size().boundedTo(room.size()))
        # Qt brings a restored window back onto a screen, but may leave it hanging over the edge.
        if is_restored and not self.screen().availableGeometry().contains(self.geometry()):
            self.setGeometry(QRect(room.topLeft(), self.size()))
