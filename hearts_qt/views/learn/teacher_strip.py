"""The teacher's text and buttons. They lie above the table, and so never cover any of it."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QFont, QKeyEvent, QPalette, QResizeEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy, QToolBar, QWidget

from hearts_qt.models.learn.teacher import Teacher
from hearts_qt.views.forms.teacher_strip import Ui_TeacherStrip
from hearts_qt.views.table.table_view import TableView
from hearts_qt.views.widgets.fonts import set_bold
from hearts_qt.views.widgets.tones import SIGNS, tone_colour
from hearts_qt.views.window.main_window import MainWindow

_MOST_BUTTONS = 3
_PRESSING_KEYS = {Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space}
# The text grows with the window, from the system's size up to this factor.
_LARGEST_TEXT, _LETTERS_PER_LINE = 1.5, 130
# The strip has room for a usual remark from the start, so that the table keeps its size.
_USUAL_LETTERS = 300


class TeacherStrip(QToolBar):
    overlooked = Signal(str)
    """The player clicked the table, which waits for the button with this text."""

    def __init__(self, window: MainWindow, table: TableView, teacher: Teacher) -> None:
        super().__init__(window, movable=False)
        self._window = window
        self._table = table
        self._teacher = teacher
        self._content = content = QWidget(autoFillBackground=True)
        content.setBackgroundRole(QPalette.ColorRole.Base)
        content.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.ui = Ui_TeacherStrip()
        self.ui.setupUi(content)
        set_bold(self.ui.title, True)
        self.buttons = [QPushButton(content) for _ in range(_MOST_BUTTONS)]
        previous: QWidget = self.ui.text
        for index, button in enumerate(self.buttons):
            self.ui.button_row.insertWidget(1 + index, button)
            button.clicked.connect(partial(self._take, index))
            self.setTabOrder(previous, button)
            previous = button
        for watched in (*self.buttons, self.ui.leave, table):
            watched.installEventFilter(self)
        self.ui.leave.clicked.connect(teacher.leave)
        self.addWidget(content)
        window.addToolBarBreak()
        window.addToolBar(self)
        self.hide()
        teacher.changed.connect(self._show_remark)

    def withdraw(self) -> None:
        self._return_focus()
        self.hide()
        self._window.ui.toolbar.setVisible(self._window.ui.show_toolbar.isChecked())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._fit_text(at_least=0)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.MouseButtonDblClick:
            # A double click counts once: the first click may have put another button here.
            return True
        is_table_click = watched is self._table and event.type() is QEvent.Type.MouseButtonPress
        if is_table_click and self._teacher.waits_for_button:
            self.overlooked.emit(self.buttons[0].text())
        is_press = event.type() is QEvent.Type.KeyPress
        if not (is_press and isinstance(event, QKeyEvent) and event.key() in _PRESSING_KEYS):
            return False
        if isinstance(watched, QPushButton):
            button = watched
        elif self._teacher.waits_for_button and self._table.panel_focus is None:
            button = self.buttons[0]
        else:
            return False
        # A key that was meant to skip a pause must not dismiss a remark before it is read.
        if not event.isAutoRepeat() and not self._table.skip_guard.repeats_a_skip():
            self._table.skip_guard.note_skip()
            button.click()
        return True

    def _show_remark(self) -> None:
        remark, ui = self._teacher.remark, self.ui
        self._return_focus()
        ui.title.setText(self._teacher.title)
        ui.text.setText(remark.text)
        ui.sign.setText(SIGNS.get(remark.tone, ""))
        ui.sign.setVisible(remark.tone in SIGNS)
        palette = ui.sign.palette()
        palette.setColor(ui.sign.foregroundRole(), tone_colour(remark.tone, self.palette()))
        ui.sign.setPalette(palette)
        for button, offered in zip(self.buttons, remark.buttons, strict=False):
            button.setText(offered.text)
            button.setEnabled(offered.enabled)
        for index, button in enumerate(self.buttons):
            button.setVisible(index < len(remark.buttons))
        ui.leave.setVisible(all(each.take != self._teacher.leave for each in remark.buttons))
        self.buttons[0].setDefault(self._teacher.waits_for_button)
        if self.isHidden():
            # The toolbar's aids are of little use in practice, and a small window needs the room.
            self._window.ui.toolbar.hide()
            self.show()
        self._fit_text(at_least=self._content.minimumHeight())
        if self._teacher.waits_for_button:
            self.buttons[0].setFocus()

    def _return_focus(self) -> None:
        if (focus := self.window().focusWidget()) and self.isAncestorOf(focus):
            self._table.take_focus()

    def _fit_text(self, at_least: int) -> None:
        """Sets the height, as a tool bar would reserve room for a narrow label of many lines."""
        ui, width, font = self.ui, self.window().width(), QFont(self.font())
        growth = width / (_LETTERS_PER_LINE * self.fontMetrics().averageCharWidth())
        font.setPointSizeF(font.pointSizeF() * min(max(growth, 1), _LARGEST_TEXT))
        ui.text.setFont(font)
        font.setPointSizeF(2 * font.pointSizeF())
        ui.sign.setFont(font)
        metrics = ui.text.fontMetrics()
        usual_lines = max(2, -(-_USUAL_LETTERS * metrics.averageCharWidth() // width))
        ui.text.setMinimumHeight(usual_lines * metrics.lineSpacing())
        ui.column.invalidate()
        needed = self._content.heightForWidth(self._content.width())
        self._content.setFixedHeight(max(at_least, needed))

    def _take(self, index: int) -> None:
        if index < len(buttons := self._teacher.remark.buttons):
            buttons[index].take()
