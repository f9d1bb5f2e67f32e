"""The prompt on the felt, and its buttons."""

from bisect import bisect_left
from functools import partial
from math import ceil

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QLabel, QPushButton, QWidget

from hearts_qt.models.table.prompt import Prompt, PromptTone
from hearts_qt.views.art.canvas import smooth_painter
from hearts_qt.views.table.geometry import Side, TableGeometry
from hearts_qt.views.table.marks import FOCUS_BLUE, GOLD, INK, MINT
from hearts_qt.views.table.skip_guard import SkipGuard

_WRAPPED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
_COLOURS = {
    PromptTone.PLAIN: (QColor(0, 0, 0, 150), QColor("#ffffff")),
    PromptTone.REFUSAL: (QColor("#fff1d6"), QColor("#7a1508")),
    PromptTone.ADVICE: (MINT, INK),
}
_BUTTON_EDGE = QColor(255, 255, 255, 90)
_MOST_BUTTONS = 2
# In card heights.
_WIDEST, _GAP = 4.9, 0.07
# In pixels. The second is only for a message that fits in no other way.
_SMALL_TEXT, _SMALLEST_TEXT = 13, 11


class _Message(QLabel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.tone = PromptTone.PLAIN
        self.setObjectName("prompt")
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def size_within(self, width: int) -> QSize:
        padding = self._padding()
        size = self._evenly_wrapped(width - 2 * padding.width()) + padding * 2
        return QSize(min(size.width() + 2, width), size.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        background, ink = _COLOURS[self.tone]
        across, down = self._padding().width(), self._padding().height()
        inside = self.rect().adjusted(across, down, -across, -down)
        with smooth_painter(self) as painter:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(background)
            painter.drawRoundedRect(self.rect(), across, across)
            painter.setPen(ink)
            painter.drawText(inside, _WRAPPED, self.text())

    def _evenly_wrapped(self, width: int) -> QSize:
        """The text's narrowest size that needs no extra line, so that no word is left alone."""
        widest = self._wrapped(width)
        if widest.height() < 2 * self.fontMetrics().height():
            return widest
        widths = range(widest.width() // 2, widest.width() + 1)
        fitting = bisect_left(
            widths, True, key=lambda each: self._wrapped(each).height() <= widest.height()
        )
        return self._wrapped(widths.start + fitting)

    def _wrapped(self, width: int) -> QSize:
        room = QRect(0, 0, width, 1000)
        return self.fontMetrics().boundingRect(room, _WRAPPED, self.text()).size()

    def _padding(self) -> QSize:
        size = self.font().pixelSize()
        return QSize(round(size * 0.9), round(size * 0.4))


class _Button(QPushButton):
    def __init__(self, parent: QWidget, skip_guard: SkipGuard) -> None:
        super().__init__(parent)
        self._skip_guard = skip_guard
        self.caption = ""
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def size_within(self, width: int) -> QSize:
        size = self.font().pixelSize()
        wanted = self.fontMetrics().horizontalAdvance(self.caption) + 3 * size
        return QSize(min(wanted, width), round(size * 2.7))

    @property
    def shows_whole_caption(self) -> bool:
        room = self.width() - self.font().pixelSize()
        return self.fontMetrics().horizontalAdvance(self.caption) <= room

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """A double click counts once: the first click may have put another button here."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in {Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space}:
            if not event.isAutoRepeat() and not self._skip_guard.repeats_a_skip():
                self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        size = self.font().pixelSize()
        lit = GOLD.lighter(110) if self.underMouse() else GOLD
        fill = GOLD.darker(115) if self.isDown() else lit
        with smooth_painter(self) as painter:
            painter.setBrush(fill if self.isEnabled() else QColor(0, 0, 0, 60))
            painter.setPen(QPen(FOCUS_BLUE, 4) if self.hasFocus() else QPen(_BUTTON_EDGE))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(2, 2, -2, -2), size / 2, size / 2)
            painter.setPen(INK if self.isEnabled() else QColor(255, 255, 255, 150))
            caption = self.fontMetrics().elidedText(
                self.caption, Qt.TextElideMode.ElideRight, self.width() - size
            )
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, caption)


class PromptBar:
    """The bar has no widget of its own, so that a click between its parts reaches the felt."""

    def __init__(self, table: QWidget, skip_guard: SkipGuard) -> None:
        self._prompt = Prompt()
        self._is_hand_at_rest = False
        self._geometry = TableGeometry(table.size())
        self._message = _Message(table)
        self._buttons = [_Button(table, skip_guard) for _ in range(_MOST_BUTTONS)]
        for index, button in enumerate(self._buttons):
            button.setObjectName(f"prompt_button_{index}")
            button.clicked.connect(partial(self._take, index))

    @property
    def first_button(self) -> QAbstractButton:
        return self._buttons[0]

    @property
    def has_focus(self) -> bool:
        return any(button.hasFocus() for button in self._buttons)

    def show(self, prompt: Prompt, is_hand_at_rest: bool = False) -> None:
        """While no card can rise from the hand, the prompt moves down, clear of a full trick."""
        self._prompt, self._is_hand_at_rest = prompt, is_hand_at_rest
        self._message.tone = prompt.tone
        self._message.setText(prompt.text)
        for button, described in zip(self._buttons, prompt.buttons, strict=False):
            button.caption = described.decoration.format(described.text)
            button.setText(described.text.replace("&", "&&"))
            button.setEnabled(described.enabled)
        self.fit(self._geometry)

    def fit(self, geometry: TableGeometry) -> None:
        self._geometry = geometry
        buttons = self._buttons[: len(self._prompt.buttons)]
        usual = geometry.font_pixels(0.11, at_least=_SMALL_TEXT)
        for pixels in range(usual, _SMALLEST_TEXT - 1, -1):
            for widget in (self._message, *self._buttons):
                font = widget.font()
                font.setPixelSize(pixels)
                font.setBold(widget is not self._message)
                widget.setFont(font)
            if self._lay_out(buttons):
                break
        self._message.setVisible(bool(self._prompt.text))
        for button in self._buttons:
            button.setVisible(button in buttons)

    @property
    def _gap(self) -> int:
        return round(_GAP * self._geometry.unit)

    def _lay_out(self, buttons: list[_Button]) -> bool:
        """Places the message and the buttons. False if their text is too large to fit."""
        if self._prompt.interrupts:
            self._place_on_own_plate(buttons)
            return self._place_above_hand()
        if self._prompt.during_trick or not buttons:
            return self._place_above_hand(beside=next(iter(buttons), None))
        geometry = self._geometry
        left, right = geometry.plate(Side.LEFT), geometry.plate(Side.RIGHT)
        bottom, between = round(left.bottom()), round(right.left() - left.right()) - self._gap
        size = self._message.size_within(between)
        if size.height() <= bottom - geometry.trick_top - self._gap:
            self._place(self._message, bottom - size.height(), size)
            self._stack(buttons, bottom + self._gap, round(_WIDEST * geometry.unit))
            return True
        height = sum(button.size_within(between).height() + self._gap for button in buttons)
        self._stack(buttons, bottom - height + self._gap, between)
        is_readable = all(button.shows_whole_caption for button in buttons)
        return self._place_above_hand() and is_readable

    def _place_above_hand(self, beside: _Button | None = None) -> bool:
        """Uses the strip of felt below the side plates and the others' cards of the trick."""
        geometry = self._geometry
        trick = geometry.card_rect(geometry.trick_card(Side.LEFT))
        top = ceil(max(trick.bottom(), geometry.plate(Side.LEFT).bottom()))
        bottom = round(geometry.prompt_bottom)
        button = beside.size_within(geometry.width // 2) if beside else QSize(0, 0)
        taken = button.width() + self._gap if beside else 0
        size = self._message.size_within(round(_WIDEST * geometry.unit) - (taken // 2))
        if size.height() > bottom - top or size.width() + taken > geometry.width:
            size = self._message.size_within(geometry.width - self._gap - taken)
        row = QRect(0, 0, size.width() + taken, max(size.height(), button.height()))
        row.moveCenter(geometry.centre.toPoint())
        if self._is_hand_at_rest:
            own_card = geometry.card_rect(geometry.trick_card(Side.BOTTOM))
            lowest = round(geometry.hand_top) - self._gap // 2
            bottom = min(round((own_card.bottom() + geometry.hand_top + row.height()) / 2), lowest)
        # What is still too tall takes the room of the raised cards before it covers a plate.
        row.moveBottom(min(max(bottom, top + row.height()), round(geometry.hand_top)) - 1)
        self._message.setGeometry(QRect(_top_left(row, size, row.left()), size))
        self._message.update()
        if beside:
            left = row.right() + 1 - button.width()
            beside.setGeometry(QRect(_top_left(row, button, left), button))
        return size.height() <= bottom - top

    def _place_on_own_plate(self, buttons: list[_Button]) -> None:
        """Puts the two buttons side by side, as the trick fills the table's middle."""
        centre = self._geometry.plate(Side.BOTTOM).center().toPoint()
        for button, side in zip(buttons, (-1, 1), strict=True):
            area = QRect(QPoint(), button.size_within(round(_WIDEST * self._geometry.unit) // 2))
            area.moveCenter(centre + QPoint(side * (area.width() + self._gap) // 2, 0))
            button.setGeometry(area)

    def _stack(self, buttons: list[_Button], top: int, widest: int) -> None:
        for button in buttons:
            self._place(button, top, button.size_within(widest))
            top += button.height() + self._gap

    def _place(self, widget: QWidget, top: int, size: QSize) -> None:
        left = round(self._geometry.centre.x() - size.width() / 2)
        widget.setGeometry(left, top, size.width(), size.height())
        widget.update()

    def _take(self, index: int) -> None:
        if index < len(self._prompt.buttons):
            self._prompt.buttons[index].take()


def _top_left(row: QRect, size: QSize, left: int) -> QPoint:
    """Where a widget of that size begins, if it is centred on the row's height."""
    return QPoint(left, row.top() + (row.height() - size.height()) // 2)
