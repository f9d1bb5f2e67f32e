"""A table of words under a header."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QObject, Qt

from hearts_qt.models.rows import ROOT, Index


class TextTable(QAbstractTableModel):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.column_titles: Sequence[str] = ()
        self.number_columns: Sequence[int] = ()
        self.cells: list[Sequence[str]] = []

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.cells)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.column_titles)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == _TEXT and index.isValid():
            return self.cells[index.row()][index.column()]
        return self._alignment(index.column()) if role == _ALIGNMENT and index.isValid() else None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> Any:
        if orientation is not Qt.Orientation.Horizontal:
            return None
        if role == _TEXT:
            return self.column_titles[section]
        return self._alignment(section) if role == _ALIGNMENT else None

    def set_cells(self, cells: list[Sequence[str]]) -> None:
        self.beginResetModel()
        self.cells = cells
        self.endResetModel()

    def _alignment(self, column: int) -> Qt.AlignmentFlag:
        return _RIGHT if column in self.number_columns else _LEFT


# A view asks for seven roles of each cell, and Qt's enums are slow to look up.
_TEXT = int(Qt.ItemDataRole.DisplayRole)
_ALIGNMENT = int(Qt.ItemDataRole.TextAlignmentRole)
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
