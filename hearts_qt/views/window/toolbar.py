"""The toolbar, which puts Hint, Undo and Last Trick within reach of the mouse."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QIcon, QKeySequence, QPixmap
from PySide6.QtWidgets import QToolBar

from hearts_qt.resources import resource_path


def reserve_icons(toolbar: QToolBar) -> None:
    """Gives the buttons their final size, so that the table stays put when the icons load."""
    blank = QPixmap(toolbar.iconSize())
    blank.fill(Qt.GlobalColor.transparent)
    for action in toolbar.actions():
        action.setIconVisibleInMenu(False)
        action.setIcon(blank)


def add_icons_and_tool_tips(toolbar: QToolBar) -> None:
    for action in toolbar.actions():
        action.changed.connect(partial(_name_key, action))
        action.setIcon(QIcon(str(resource_path("icons", f"{action.objectName()}.svg"))))


def _name_key(action: QAction) -> None:
    key = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
    action.setToolTip(f"{action.iconText()} ({key})" if key else action.iconText())
