"""The list of pages at the side of a dialog."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QListWidget, QWidget


class SideList(QListWidget):
    """As wide as its longest entry, in any language. Ctrl+Tab turns its pages, as it would tabs."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        QShortcut(QKeySequence.StandardKey.NextChild, self).activated.connect(self._turn_on)
        back = QShortcut(QKeySequence.StandardKey.PreviousChild, self)
        # Qt's own list has it only with Backtab, which is not how keyboards send it.
        back.setKeys([*back.keys(), QKeySequence("Ctrl+Shift+Tab")])
        back.activated.connect(self._turn_back)

    def sizeHint(self) -> QSize:
        margins = 2 * (self.frameWidth() + self.spacing()) + self.fontMetrics().height()
        return QSize(self.sizeHintForColumn(0) + margins, super().sizeHint().height())

    def _turn_on(self) -> None:
        self._turn(1)

    def _turn_back(self) -> None:
        self._turn(-1)

    def _turn(self, step: int) -> None:
        # With the focus here, a screen reader names the new page.
        self.setFocus()
        self.setCurrentRow((self.currentRow() + step) % self.count())
