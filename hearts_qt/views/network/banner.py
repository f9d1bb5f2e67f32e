"""A strip above the table, for as long as something keeps the player from playing."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QPalette, QResizeEvent
from PySide6.QtWidgets import QMainWindow, QSizePolicy, QToolBar, QWidget

from hearts_qt.models.network.situation import Situation
from hearts_qt.views.forms.table_banner import Ui_TableBanner

_LEAST_LINES = 2.6


class Banner(QToolBar):
    announced = Signal(str)

    def __init__(self, window: QMainWindow, table: QWidget) -> None:
        super().__init__(window, movable=False)
        self.situation: Situation | None = None
        self._table = table
        self._content = content = QWidget(autoFillBackground=True)
        # The tool tip colours would not do: on a dark macOS desktop they are dark on dark.
        content.setBackgroundRole(QPalette.ColorRole.Base)
        content.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.ui = Ui_TableBanner()
        self.ui.setupUi(content)
        self.ui.text.setForegroundRole(QPalette.ColorRole.Text)
        self.ui.button.clicked.connect(self._press)
        self.addWidget(content)
        window.addToolBarBreak()
        window.addToolBar(self)
        self.hide()

    def tell(self, situation: Situation | None) -> None:
        has_changed, self.situation = situation != self.situation, situation
        if situation is None and self.ui.button.hasFocus():
            self._table.setFocus()
        self.setVisible(situation is not None)
        if situation and has_changed:
            self.ui.text.setText(situation.text)
            self.ui.button.setText(situation.button.text if situation.button else "")
            self.ui.button.setVisible(situation.button is not None)
            self._fit_text()
            self.announced.emit(situation.text)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_text()

    def _fit_text(self) -> None:
        """Sets the height, as a tool bar would reserve room for a narrow label of many lines."""
        least = round(_LEAST_LINES * self.fontMetrics().lineSpacing())
        needed = self._content.heightForWidth(self._content.width())
        self._content.setFixedHeight(max(least, needed))

    def _press(self) -> None:
        if self.situation and self.situation.button:
            self.situation.button.take()
