"""The base of the panels: it shades the table, lays a pad of paper on it, and takes the keys."""

from PySide6.QtCore import QEvent, QObject, QPointF, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFontInfo, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QLabel, QLayout, QPushButton, QWidget

from hearts_qt.views.art.canvas import smooth_painter
from hearts_qt.views.panels import paper
from hearts_qt.views.table.table_view import TableView

_SHADE = QColor(0, 0, 0, 70)
_PRESSING_KEYS = {Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space}


class Overlay(QWidget):
    """Its form is set up on `frame`, and begins with a label named `heading`."""

    dismissed = Signal()
    """The player pressed Escape, or clicked beside the panel."""

    def __init__(self, table: TableView, width_in_ems: int) -> None:
        super().__init__(table)
        self.hide()
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        # Otherwise a click on the panel would give the focus to the table beneath it.
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.frame = QFrame(self)
        self.text_size = 0
        """In pixels. It grows with the cards, and all lengths on the pad follow it."""
        self.extends_skip_guard = False
        """If set, the buttons stay inactive for as long as the player keeps tapping to skip."""
        self._table = table
        self._width_in_ems = width_in_ems
        table.resized.connect(self._follow_table)

    def present(self, focus: QWidget) -> None:
        for button in self.frame.findChildren(QPushButton):
            button.installEventFilter(self)
        self.raise_()
        self.show()
        self.fit()
        self._table.panel_focus = focus
        focus.setFocus()

    def set_bare_felt(self, is_bare: bool) -> None:
        """Whether the pad lies on bare felt, or over the shaded cards and plates."""
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent, is_bare)
        self.update()

    def withdraw(self) -> None:
        if not self.isHidden():
            self._table.panel_focus = None
            self._table.panel_area = QRect()
            self._table.take_focus()
            self.hide()

    @property
    def room(self) -> QSize:
        """The greatest size of the pad."""
        return self._table.size() - QSize(self.text_size, round(1.5 * self.text_size))

    def fit(self) -> None:
        self.setGeometry(self._table.rect())
        least = QFontInfo(self._table.font()).pixelSize()
        if (size := self._table.table_geometry.font_pixels(0.105, least)) != self.text_size:
            self.text_size = size
            self._restyle()
        wanted = max(self._wanted_width(), self.frame.minimumSizeHint().width())
        width = min(wanted, self.room.width())
        self.frame.resize(QSize(width, self._fit_contents(width)).boundedTo(self.room))
        self.frame.move(self.rect().center() - self.frame.rect().center())
        if not self.isHidden():
            self._table.panel_area = self.frame.geometry()
        self.update()

    def _wanted_width(self) -> int:
        return self._width_in_ems * self.text_size

    def _fit_contents(self, width: int) -> int:
        """Adapts the contents to a pad of that width, and returns the height that they need."""
        return max(self.frame.heightForWidth(width), self.frame.minimumSizeHint().height())

    def _restyle(self) -> None:
        size = self.text_size
        self.frame.setStyleSheet(paper.style_sheet(size))
        for layout in self.frame.findChildren(QLayout):
            layout.setSpacing(size // 2)
        if column := self.frame.layout():
            column.setContentsMargins(round(size * 1.3), 0, round(size * 1.3), size)

    @property
    def _heading(self) -> QLabel:
        return self.frame.findChildren(QLabel, "heading")[0]

    def _follow_table(self) -> None:
        if not self.isHidden():
            self.fit()

    def event(self, event: QEvent) -> bool:
        if event.type() is QEvent.Type.LayoutRequest:
            self.fit()
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        binding_height = self._heading.geometry().bottom() - self.text_size * 0.35
        with QPainter(self) as painter:
            if self.testAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent):
                self._table.paint_surface(painter)
            else:
                painter.fillRect(self.rect(), _SHADE)
        with smooth_painter(self) as painter:
            self._paint_beneath(painter)
            paper.paint_pad(painter, QRectF(self.frame.geometry()), binding_height, self.text_size)

    def _paint_beneath(self, painter: QPainter) -> None:
        """Paints what lies between the felt and the pad."""

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self.frame.geometry().contains(event.position().toPoint()):
            self.dismissed.emit()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Does nothing, as the first of the two clicks may have opened the panel."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.isAutoRepeat():
            return
        if event.key() == Qt.Key.Key_Escape:
            self.dismissed.emit()
        elif event.key() in {Qt.Key.Key_Return, Qt.Key.Key_Enter}:
            buttons = self.frame.findChildren(QPushButton)
            focused = [b for b in buttons if b.hasFocus() and not b.isCheckable()]
            (focused or [button for button in buttons if button.isDefault()])[0].click()
        else:
            event.ignore()

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Keeps Tab within the panel, as the cards beneath it cannot be used."""
        step = QWidget.nextInFocusChain if forward else QWidget.previousInFocusChain
        start = widget = self.window().focusWidget() or self
        while widget := step(widget) or start:
            is_stop = widget.focusPolicy() & Qt.FocusPolicy.TabFocus and widget.isEnabled()
            if widget is start or (is_stop and widget.isVisible() and self.isAncestorOf(widget)):
                widget.setFocus(Qt.FocusReason.TabFocusReason)
                break
        return True

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The taps, double click or held key that opened the panel must not press its buttons."""
        if event.type() is QEvent.Type.MouseButtonDblClick:
            return True
        if isinstance(event, QMouseEvent) and event.type() is QEvent.Type.MouseButtonPress:
            return self._repeats_a_skip(event.globalPosition())
        if isinstance(event, QKeyEvent) and event.type() is QEvent.Type.KeyPress:
            return event.isAutoRepeat() or (
                event.key() in _PRESSING_KEYS and self._repeats_a_skip()
            )
        return False

    def _repeats_a_skip(self, place: QPointF | None = None) -> bool:
        is_a_skip = self._table.skip_guard.repeats_a_skip(place)
        if is_a_skip and self.extends_skip_guard:
            self._table.skip_guard.note_skip(place)
        return is_a_skip
