"""Paints the numbers of the score pad: ruled rounds, and totals that count up."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QFont, QPainter, QPen
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QTableView

from hearts_qt.models.rows import Index
from hearts_qt.models.table.score_sheet import Entrant, ScoreSheetModel
from hearts_qt.views.panels import paper
from hearts_qt.views.panels.reveal import Reveal
from hearts_qt.views.table.marks import FOCUS_BLUE

# Qt's enums are slow to convert, and every cell needs this one.
_CENTRED = int(Qt.AlignmentFlag.AlignCenter)
_TOTAL_SCALE = 1.5
# When the totals count, and when the leader's is circled, as shares of the reveal.
_COUNTING, _CIRCLING = (0.3, 0.8), (0.75, 1.0)


class ScoreCells(QStyledItemDelegate):
    def __init__(self, sheet: QTableView, model: ScoreSheetModel, reveal: Reveal) -> None:
        super().__init__(sheet)
        self._sheet = sheet
        self._model = model
        self._reveal = reveal

    def shown_total(self, entrant: Entrant) -> int:
        gain = entrant.total - entrant.total_before
        return entrant.total_before + round(gain * self._reveal.share(*_COUNTING))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        cell = option.rect
        if index.row() < len(self._model.brief_rows):
            self._paint_score(painter, cell, index)
        else:
            painter.save()
            entrant = self._model.entrants[index.column()]
            self._paint_total(painter, QRectF(cell), self._sheet.font(), entrant)
            painter.restore()
        if self._sheet.hasFocus() and index == self._sheet.currentIndex():
            painter.setPen(QPen(FOCUS_BLUE, 2))
            painter.drawRect(cell.adjusted(1, 1, -1, -1))

    def _paint_score(self, painter: QPainter, cell: QRect, index: Index) -> None:
        model, row, column, font = self._model, index.row(), index.column(), self._sheet.font()
        if row == len(model.brief_rows) - 1:
            font.setBold(True)
        else:
            painter.fillRect(cell.adjusted(0, cell.height() - 1, 0, 0), paper.RULING)
        painter.setFont(font)
        text, brief = model.rows[row].cells[column], model.brief_rows[row][column]
        painter.setPen(paper.INK if text == brief else paper.RED)
        if text != brief and painter.fontMetrics().horizontalAdvance(text) > cell.width():
            text = brief
        painter.drawText(cell, _CENTRED, text)

    def _paint_total(self, painter: QPainter, cell: QRectF, font: QFont, entrant: Entrant) -> None:
        size = font.pixelSize()
        painter.fillRect(QRectF(cell.x(), cell.y(), cell.width(), round(size / 10)), paper.INK)
        cell = cell.adjusted(0, size * 0.25, 0, 0)
        font.setPixelSize(round(size * _TOTAL_SCALE))
        font.setBold(True)
        painter.setFont(font)
        painter.setPen(paper.INK)
        painter.drawText(cell, _CENTRED, str(self.shown_total(entrant)))
        if entrant.is_leading and (drawn := self._reveal.share(*_CIRCLING)):
            width = painter.fontMetrics().horizontalAdvance(str(entrant.total)) + size * 1.7
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(paper.RED, size / 8, c=Qt.PenCapStyle.RoundCap))
            painter.translate(cell.center())
            painter.rotate(-5)
            ring = QRectF(-width / 2, -size * 1.05, width, size * 2.1)
            # Qt counts sixteenths of a degree.
            painter.drawArc(ring, 60 * 16, round(drawn * 345 * 16))
