"""The system's file dialogs, opened without an event loop of their own."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from hearts_qt.views.messages import open_dialog


def documents_folder() -> Path:
    return Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))


def ask_to_open(
    parent: QWidget, title: str, kinds: str, folder: Path, then: Callable[[str], object]
) -> None:
    dialog = QFileDialog(parent, title, str(folder), kinds)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.setOption(QFileDialog.Option.HideNameFilterDetails)
    dialog.fileSelected.connect(then)
    open_dialog(dialog)


def ask_to_save(
    parent: QWidget, title: str, kinds: str, suggestion: Path, then: Callable[[str], object]
) -> None:
    dialog = QFileDialog(parent, title, str(suggestion.parent), kinds)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suggestion.suffix)
    dialog.selectFile(suggestion.name)
    dialog.fileSelected.connect(then)
    open_dialog(dialog)
