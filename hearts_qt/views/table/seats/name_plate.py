"""A seat's name, points, total and the cards that it has taken, with room for its portrait."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QLabel, QWidget

from hearts_qt.formats.card_names import card_symbol, suit_symbol
from hearts_qt.models.table.seats import SeatRow
from hearts_qt.rules import Cards, Suit
from hearts_qt.translation import tr
from hearts_qt.views.appearance.choice import Appearance
from hearts_qt.views.art.canvas import smooth_painter
from hearts_qt.views.table.geometry import Side, TableGeometry
from hearts_qt.views.table.marks import GOLD, MINT
from hearts_qt.wording.titles import level_title

_TEXT = QColor("#ffffff")
_CAPTION = QColor(255, 255, 255, 225)
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
# Below this card height in pixels the whole plate is scaled down, or its lines would overlap.
_LEAST_CARD_HEIGHT = 88
# The top and the bottom of the dark panel, in heights of the portrait, whose frame hides its end.
_PANEL_TOP, _PANEL_BOTTOM = 0.11, 0.97


class NamePlate(QLabel):
    """The plate paints itself. It is a `QLabel` only so that screen readers read it."""

    def __init__(self, side: Side, appearance: Appearance, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._side = side
        self._appearance = appearance
        self._row: SeatRow | None = None
        self._text_size = 12
        self._zoom = 1.0
        self._is_blank = False
        self._picture: QPixmap | None = None

    def show_seat(self, row: SeatRow, description: str) -> None:
        if row != self._row:
            self._row = row
            self.setAccessibleName(description)
            self.redraw()

    def set_blank(self, is_blank: bool) -> None:
        """For as long as buttons lie on the plate, between which bits of its text would show."""
        if is_blank != self._is_blank:
            self._is_blank = is_blank
            self.redraw()

    def fit(self, geometry: TableGeometry) -> None:
        self._text_size = geometry.font_pixels(0.1)
        self._zoom = min(geometry.unit / _LEAST_CARD_HEIGHT, 1)
        self.setGeometry(geometry.plate(self._side).toRect())
        self.redraw()

    def redraw(self) -> None:
        self._picture = None
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        # Cards fly over the plate, and its text is too slow to draw again in each frame.
        if self._picture is None or self._picture.devicePixelRatio() != ratio:
            self._picture = QPixmap(self.size() * ratio)
            self._picture.setDevicePixelRatio(ratio)
            self._picture.fill(Qt.GlobalColor.transparent)
            if self._row is not None:
                with smooth_painter(self._picture) as painter:
                    self._draw(painter, self._row)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._picture)

    def _draw(self, painter: QPainter, row: SeatRow) -> None:
        size, plate = self._text_size, self.size().toSizeF() / self._zoom
        half = plate.height() / 2
        panel = QRectF(0, _PANEL_TOP * plate.height(), plate.width(), 0)
        panel.setBottom(_PANEL_BOTTOM * plate.height())
        if self._side is Side.RIGHT:
            panel.adjust(1, 0, -half, 0)
            inside = panel.adjusted(size * 0.7, size * 0.2, -half - size * 0.3, -size * 0.2)
        else:
            panel.adjust(half, 0, -1, 0)
            inside = panel.adjusted(half + size * 0.3, size * 0.2, -size * 0.7, -size * 0.2)
        painter.scale(self._zoom, self._zoom)
        painter.setBrush(QColor(0, 0, 0, 175 if row.on_turn else 135))
        painter.setPen(QPen(GOLD, 2) if row.on_turn else QPen(QColor(255, 255, 255, 105), 1))
        painter.drawRoundedRect(panel, size * 0.6, size * 0.6)
        if self._is_blank:
            return
        name, scores, taken = _thirds(inside)
        self._draw_name(painter, name, row)
        self._draw_scores(painter, scores, row)
        if row.partner:
            taken = self._draw_partner(painter, taken)
        if row.counting_cards:
            self._draw_taken(painter, taken, row.counting_cards)
        elif row.level is not None:
            painter.setFont(self._font(0.8))
            painter.setPen(_CAPTION)
            _draw_elided(painter, taken, level_title(row.level))

    def _draw_name(self, painter: QPainter, area: QRectF, row: SeatRow) -> None:
        if row.on_turn:
            half, tip = self._text_size * 0.33, QPointF(area.left(), area.center().y())
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(GOLD)
            corners = ((0, -half), (1.6 * half, 0), (0, half))
            painter.drawPolygon([tip + QPointF(*corner) for corner in corners])
            area = area.adjusted(half * 2.6, 0, 0, 0)
        painter.setFont(self._font(1.05, bold=True))
        painter.setPen(GOLD if row.on_turn else _TEXT)
        _draw_elided(painter, area, row.name)

    def _draw_scores(self, painter: QPainter, area: QRectF, row: SeatRow) -> None:
        points = "?" if row.points is None else str(row.points)
        words = (tr("Points"), points, tr("Total"), str(row.total))
        fonts = [self._font(0.8), self._font(1.0, bold=True)] * 2
        gap = self._text_size * 0.35
        widths = [QFontMetricsF(f).horizontalAdvance(w) for f, w in zip(fonts, words, strict=True)]
        needed = max(sum(widths) + 4 * gap, area.width())
        lefts = (0, widths[0] + gap, needed - widths[3] - gap - widths[2], needed - widths[3])
        baseline = area.center().y() + QFontMetricsF(fonts[1]).capHeight() / 2
        painter.save()
        painter.translate(area.left(), baseline)
        painter.scale(area.width() / needed, area.width() / needed)
        for word, font, left in zip(words, fonts, lefts, strict=True):
            painter.setFont(font)
            painter.setPen(_TEXT if font.bold() else _CAPTION)
            painter.drawText(QPointF(left, 0), word)
        painter.restore()

    def _draw_partner(self, painter: QPainter, area: QRectF) -> QRectF:
        """Writes at the right of the area, and returns what is left of it."""
        word, font = tr("Partner"), self._font(0.8)
        width = QFontMetricsF(font).horizontalAdvance(word)
        painter.setFont(font)
        painter.setPen(MINT)
        painter.drawText(area.adjusted(area.width() - width - 1, 0, 0, 0), _LEFT, word)
        return area.adjusted(0, 0, -width - self._text_size * 0.3, 0)

    def _draw_taken(self, painter: QPainter, area: QRectF, cards: Cards) -> None:
        others = [card for card in cards if card.suit is not Suit.HEARTS]
        chips = [(card_symbol(card), card.suit) for card in others]
        if hearts := len(cards) - len(chips):
            chips.insert(0, (f"{suit_symbol(Suit.HEARTS)}×{hearts}", Suit.HEARTS))
        font, size = self._font(0.88, bold=True), self._text_size
        widths = [QFontMetricsF(font).horizontalAdvance(text) + size * 0.6 for text, _ in chips]
        shrink = min(area.width() / (sum(widths) + size * 0.25 * (len(chips) - 1)), 1)
        painter.setFont(font)
        painter.translate(area.left(), area.center().y())
        painter.scale(shrink, shrink)
        for (text, suit), width in zip(chips, widths, strict=True):
            chip = QRectF(0, -size * 0.65, width, size * 1.3)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(_TEXT)
            painter.drawRoundedRect(chip, size * 0.25, size * 0.25)
            painter.setPen(self._appearance.suit_colour(suit))
            painter.drawText(chip, Qt.AlignmentFlag.AlignCenter, text)
            painter.translate(width + size * 0.25, 0)

    def _font(self, scale: float, bold: bool = False) -> QFont:
        font = self.font()
        font.setPixelSize(max(round(self._text_size * scale), 11))
        font.setBold(bold)
        return font


def _draw_elided(painter: QPainter, area: QRectF, text: str) -> None:
    shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(area.width()))
    painter.drawText(area, _LEFT, shown)


def _thirds(area: QRectF) -> list[QRectF]:
    """Splits a plate into three lines, or a flat plate into three columns."""
    x, y, width, height = area.x(), area.y(), area.width(), area.height()
    if width > 5 * height:
        spans = ((0.0, 0.35), (0.37, 0.36), (0.76, 0.24))
        return [QRectF(x + start * width, y, share * width, height) for start, share in spans]
    return [QRectF(x, y + line * height / 3, width, height / 3) for line in range(3)]
