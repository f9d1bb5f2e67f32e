"""Settings, and a small window with actions, for the tests of the dialogs."""

import re

import pytest
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import (
    QAbstractButton,
    QDialogButtonBox,
    QLabel,
    QMainWindow,
    QPushButton,
    QTabBar,
    QVBoxLayout,
    QWidget,
)

from hearts_qt.views.window.key_bindings import KeyBindings

# The offscreen platform says this of every dialog.
OFFSCREEN = pytest.mark.qt_log_ignore("This plugin does not support", extend=True)


def keys(text):
    return tuple(QKeySequence.listFromString(text)) if text else ()


def doubled_mnemonics(dialog):
    widgets = dialog.findChildren(QLabel) + dialog.findChildren(QAbstractButton)
    texts = [widget.text() for widget in widgets if widget.isVisible()]
    for bar in filter(QTabBar.isVisible, dialog.findChildren(QTabBar)):
        texts += map(bar.tabText, range(bar.count()))
    letters = re.findall(r"&(\w)", " ".join(texts).lower())
    return {letter for letter in letters if letters.count(letter) > 1}


class Window(QMainWindow):
    def __init__(self, settings):
        super().__init__()
        self.table, self.elsewhere = QPushButton("table"), QPushButton("elsewhere")
        self.setCentralWidget(QWidget())
        layout = QVBoxLayout(self.centralWidget())
        layout.addWidget(self.table)
        layout.addWidget(self.elsewhere)
        self.fired = []
        menu = self.menuBar().addMenu("&Game")
        for name, text, shortcuts in (
            ("new_game", "&New Game…", "F2; Ctrl+N"),
            ("hint", "&Hint", "?"),
            ("last_trick", "&Last Trick", "L"),
            ("about", "&About", ""),
        ):
            action = menu.addAction(text)
            action.setObjectName(name)
            action.setShortcuts(keys(shortcuts))
            action.triggered.connect(lambda _=False, name=name: self.fired.append(name))
        self.view_menu = self.menuBar().addMenu("&View")
        self.view_menu.addAction("Game &Log", lambda: self.fired.append("game_log"))
        self.commands = menu.actions()
        self.bindings = KeyBindings(settings, self.commands, self.table)


def shown(qtbot, widget):
    qtbot.addWidget(widget)
    with qtbot.waitActive(widget):
        widget.show()
        widget.activateWindow()
    return widget


def press(dialog, name):
    dialog.ui.buttons.button(QDialogButtonBox.StandardButton[name]).click()
