"""The Learn window, in which the player picks a lesson or a puzzle."""

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from hearts_qt.views.forms.learn_window import Ui_LearnWindow


class LearnWindow(QDialog):
    """Shows its sections side by side."""

    def __init__(self, sections: Sequence[QWidget], parent: QWidget) -> None:
        super().__init__(parent)
        self.ui = Ui_LearnWindow()
        self.ui.setupUi(self)
        for section in sections:
            self.ui.sections.addWidget(section, stretch=1)
        # Qt's own minimum, which a small screen gets, leaves no room for the wrapped lines.
        width = self.minimumSizeHint().width()
        self.setMinimumSize(width, self.heightForWidth(width))
        self.ui.buttons.rejected.connect(self.reject)
        widgets = (w for part in (*sections, self.ui.buttons) for w in part.findChildren(QWidget))
        # The list of a combo box is a window of its own.
        own = (widget for widget in widgets if widget.window() is self)
        stops = [widget for widget in own if widget.focusPolicy() & Qt.FocusPolicy.TabFocus]
        for earlier, later in pairwise(stops):
            self.setTabOrder(earlier, later)
        stops[0].setFocus()
