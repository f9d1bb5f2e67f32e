"""Message boxes that show their text as text, and never start an event loop of their own."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QMessageBox, QWidget


def open_dialog(dialog: QDialog) -> None:
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.open()


def warn(parent: QWidget | None, text: str, details: str = "") -> QMessageBox:
    box = _box(parent, QMessageBox.Icon.Warning, text)
    box.setDetailedText(details)
    open_dialog(box)
    return box


def confirm(parent: QWidget, question: str, yes: str, then: Callable[[], object]) -> QMessageBox:
    box = _box(parent, QMessageBox.Icon.Question, question)
    box.setDefaultButton(box.addButton(yes, QMessageBox.ButtonRole.AcceptRole))
    box.addButton(QMessageBox.StandardButton.Cancel)
    box.accepted.connect(then)
    open_dialog(box)
    return box


def _box(parent: QWidget | None, icon: QMessageBox.Icon, text: str) -> QMessageBox:
    box = QMessageBox(parent)
    box.setWindowTitle("Hearts")
    box.setIcon(icon)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    return box
