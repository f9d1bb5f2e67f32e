"""A row for each finished round, then the totals and the places."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QObject, Qt
from PySide6.QtGui import QFont

from hearts_qt.models.names import Names
from hearts_qt.models.rows import ROOT, Index
from hearts_qt.rules import NO_SCORES, Seat, SeatView, SheetRow, leaders

Role = Qt.ItemDataRole


class ScoreSheetModel(QAbstractTableModel):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._sheet: tuple[SheetRow, ...] = ()
        self._totals = NO_SCORES
        self._names = Names()

    def show(self, view: SeatView, names: Names) -> None:
        if (view.sheet, view.totals, names) != (self._sheet, self._totals, self._names):
            self.beginResetModel()
            self._sheet, self._totals, self._names = view.sheet, view.totals, names
            self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._sheet) + 1

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(Seat)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> Any:
        if role != Role.DisplayRole:
            return None
        if orientation is Qt.Orientation.Horizontal:
            return self._names[self._names.own.after(section)]
        if section == len(self._sheet):
            return self.tr("Total")
        return self.tr("Round {number}").format(number=self._sheet[section].round_number)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        seat, is_total = self._names.own.after(index.column()), index.row() == len(self._sheet)
        if role == Role.DisplayRole:
            return self._total(seat) if is_total else self._score(self._sheet[index.row()], seat)
        if role == Role.TextAlignmentRole:
            return Qt.AlignmentFlag.AlignCenter
        if role == Role.FontRole and is_total:
            font = QFont()
            font.setBold(True)
            return font
        return None

    def _score(self, row: SheetRow, seat: Seat) -> str:
        if seat in row.halved:
            text = self.tr("{score} (total halved)")
        else:
            text = self.tr("{score} (moon)") if seat is row.shooter else "{score}"
        return text.format(score=row.scores[seat])

    def _total(self, seat: Seat) -> str:
        best = leaders(self._totals)
        star = "★ " if seat in best and len(best) < len(Seat) else ""
        return f"{star}{self._totals[seat]}"
