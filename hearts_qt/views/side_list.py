"""The list of pages at the side of a dialog."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QListWidget


class SideList(QListWidget):
    """As wide as its longest entry, in any language."""

    def sizeHint(self) -> QSize:
        margins = 2 * (self.frameWidth() + self.spacing()) + self.fontMetrics().height()
        return QSize(self.sizeHintForColumn(0) + margins, super().sizeHint().height())
