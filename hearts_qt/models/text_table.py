"""A read-only table of short texts, which is replaced as a whole."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QObject, Qt
from PySide6.QtGui import QFont

from hearts_qt.models.rows import ROOT, Index

Role = Qt.ItemDataRole


@dataclass(frozen=True, slots=True)
class Column:
    title: str
    meaning: str = ""
    is_number: bool = False


@dataclass(frozen=True, slots=True)
class TextRow:
    cells: tuple[str, ...]
    is_bold: bool = False
    spoken: str = ""
    """Stands for the first cell, where that is made of symbols."""


class TextTable(QAbstractTableModel):
    def __init__(self, columns: Sequence[Column], parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._columns = columns
        self.rows: Sequence[TextRow] = ()

    def set_rows(self, rows: Sequence[TextRow]) -> None:
        if rows != self.rows:
            self.beginResetModel()
            self.rows = rows
            self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._columns)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> Any:
        if orientation is not Qt.Orientation.Horizontal:
            return None
        if role == Role.DisplayRole:
            return self._columns[section].title
        return self._column_data(section, role)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        row = self.rows[index.row()]
        if role == Role.DisplayRole:
            return row.cells[index.column()]
        if role == Role.AccessibleTextRole and index.column() == 0:
            return row.spoken or None
        if role == Role.FontRole and row.is_bold:
            font = QFont()
            font.setBold(True)
            return font
        return self._column_data(index.column(), role)

    def _column_data(self, section: int, role: int) -> Any:
        column = self._columns[section]
        if role == Role.TextAlignmentRole and column.is_number:
            return Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        return column.meaning or None if role == Role.ToolTipRole else None
