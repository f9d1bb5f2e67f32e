"""The head of each column of the score pad: portraits, a place, a name and the cards taken."""

from math import ceil

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap
from PySide6.QtWidgets import QHeaderView, QWidget

from hearts_qt.faces import Mood
from hearts_qt.models.table.score_sheet import Entrant, ScoreSheetModel
from hearts_qt.models.table.seats import SeatsModel
from hearts_qt.rules import Cards, Seat
from hearts_qt.translation import tr
from hearts_qt.views.art.portraits import portrait_pixmap
from hearts_qt.views.panels import paper
from hearts_qt.views.panels.card_pictures import CardPictures
from hearts_qt.views.panels.reveal import Reveal
from hearts_qt.views.table.geometry import CARD_WIDTH

# In ems, at full size.
_AIR, _PORTRAIT, _NAME, _CARD = 0.5, 5.2, 1.9, 5.6
PAD_WIDTH = 52
# By place: the height of the podium's step in ems, and its colour.
_STEPS = {
    1: (4.0, QColor("#f2c141")),
    2: (3.2, QColor("#c9ccd3")),
    3: (2.5, QColor("#dba273")),
    4: (1.9, paper.RULING),
}
# In card heights: how much of the cards shows above the rule, and the width of a card's index.
_CARDS_SHOWN, _INDEX_WIDTH = 0.72, 0.18
_SMALLEST_SCALE = 0.4
# When the first card rises, the last one, and the podium, as shares of the reveal.
_CARD_RISING, _LAST_CARD_DELAY, _PODIUM_RISING = 0.2, 0.25, (0.55, 0.9)


class ScoreHeader(QHeaderView):
    def __init__(
        self,
        model: ScoreSheetModel,
        seats: SeatsModel,
        pictures: CardPictures,
        reveal: Reveal,
        parent: QWidget,
    ) -> None:
        super().__init__(Qt.Orientation.Horizontal, parent)
        self._model = model
        self._seats = seats
        self._pictures = pictures
        self._reveal = reveal
        self._text_size = 1
        self._unit = 1.0
        """An em for the pictures, which shrink on a small table while the text does not."""
        self._portraits: dict[tuple[str, Mood, float], QPixmap] = {}

    def fit(self, text_size: int, room: QSize) -> int:
        """Adapts to the pad's width and the height that is left. Returns the height it takes."""
        pictures = _AIR + _PORTRAIT + self._podium_height + self._cards_height
        scale = min(
            (room.height() / text_size - _NAME) / pictures, room.width() / text_size / PAD_WIDTH
        )
        unit = text_size * min(max(scale, _SMALLEST_SCALE), 1)
        if unit != self._unit:
            self._portraits = {}
        self._text_size, self._unit = text_size, unit
        self.setFixedHeight(ceil(pictures * unit + _NAME * text_size))
        return self.height()

    def sizeHint(self) -> QSize:
        return QSize(0, self.minimumHeight())

    def paintSection(self, painter: QPainter, rect: QRect, column: int) -> None:
        entrant, area, unit = self._model.entrants[column], QRectF(rect), self._unit
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setClipRect(area)
        floor = area.top() + (_AIR + _PORTRAIT + self._podium_height) * unit
        feet = floor - self._paint_step(painter, area, floor, entrant)
        width = area.width() / len(entrant.seats)
        for index, seat in enumerate(entrant.seats):
            name = QRectF(area.left() + index * width, floor, width, _NAME * self._text_size)
            corner = QPointF(name.center().x() - _PORTRAIT * unit / 2, feet - _PORTRAIT * unit)
            painter.drawPixmap(corner, self._portrait(seat))
            self._paint_name(painter, name, self._seats.row_of(seat).name)
        self._paint_cards(painter, area.adjusted(unit * 0.4, 0, -unit * 0.4, 0), entrant.cards)
        painter.fillRect(area.adjusted(0, area.height() - 1, 0, 0), paper.FAINT_INK)

    @property
    def _podium_height(self) -> float:
        return _STEPS[1][0] if any(each.place for each in self._model.entrants) else 0

    @property
    def _cards_height(self) -> float:
        return _CARD * _CARDS_SHOWN if any(each.cards for each in self._model.entrants) else 0

    def _portrait(self, seat: Seat) -> QPixmap:
        row, ratio = self._seats.row_of(seat), self.devicePixelRatioF()
        if (key := (row.portrait, row.mood, ratio)) not in self._portraits:
            side = round(_PORTRAIT * self._unit)
            self._portraits[key] = portrait_pixmap(row.portrait, side, ratio, row.mood)
        return self._portraits[key]

    def _paint_step(self, painter: QPainter, area: QRectF, floor: float, entrant: Entrant) -> float:
        """Paints the entrant's step of the podium, and returns its height."""
        if entrant.place is None:
            return 0
        ems, colour = _STEPS[entrant.place]
        unit, whole = self._unit, ems * self._unit
        height = whole * self._reveal.share(*_PODIUM_RISING)
        step = QRectF(area.left(), floor - height, area.width(), whole).adjusted(1, 0, -1, 0)
        painter.save()
        painter.setClipRect(QRectF(step.left(), step.top(), step.width(), height))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        painter.drawRoundedRect(step.adjusted(0, 0, 0, unit), unit * 0.4, unit * 0.4)
        # A bare number would look like one more score in the column.
        ordinal = (tr("1st"), tr("2nd"), tr("3rd"), tr("4th"))[entrant.place - 1]
        self._set_font(painter, min(whole * 0.7, unit * 2))
        painter.drawText(step, Qt.AlignmentFlag.AlignCenter, ordinal)
        painter.restore()
        return height

    def _paint_name(self, painter: QPainter, area: QRectF, name: str) -> None:
        self._set_font(painter, self._text_size)
        width = int(area.width()) - self._text_size // 2
        shown = painter.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, width)
        painter.drawText(area, Qt.AlignmentFlag.AlignCenter, shown)

    def _paint_cards(self, painter: QPainter, area: QRectF, cards: Cards) -> None:
        """The cards rise from behind the rule. If they are many, they stand in two rows."""
        height = _CARD * self._unit
        spare = area.width() - height * CARD_WIDTH
        is_crowded = (len(cards) - 1) * _INDEX_WIDTH * height > spare
        per_row = ceil(len(cards) / 2) if is_crowded else len(cards)
        step = min(spare / max(per_row - 1, 1), 1.4 * _INDEX_WIDTH * height)
        for index, card in enumerate(cards):
            row, place = divmod(index, per_row)
            delay = _LAST_CARD_DELAY * index / len(cards)
            risen = self._reveal.share(delay, delay + _CARD_RISING)
            top = area.bottom() - risen * height * (_CARDS_SHOWN - 0.02) / (1 + row)
            centre = area.center().x() + (place - (per_row - 1) / 2) * step
            self._pictures.paint(painter, card, centre, top, height)

    def _set_font(self, painter: QPainter, pixels: float) -> None:
        font = self.font()
        font.setPixelSize(round(pixels))
        font.setBold(True)
        painter.setFont(font)
        painter.setPen(paper.INK)
