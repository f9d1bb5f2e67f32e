"""The offer, in a game's report, to try its mistakes again as puzzles."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from hearts_qt.controllers.active import ActiveController
from hearts_qt.models.learn.game_mistakes import GameMistakes
from hearts_qt.translation import tr
from hearts_qt.views.forms.retry_bar import Ui_RetryBar


class RetryBar(QWidget):
    retry_requested = Signal(object)
    """The ids of the mistakes."""

    def __init__(self, mistakes: GameMistakes, active: ActiveController, parent: QWidget) -> None:
        super().__init__(parent)
        self.ui = Ui_RetryBar()
        self.ui.setupUi(self)
        self._mistakes = mistakes
        self._active = active
        self.ui.retry.clicked.connect(lambda: self.retry_requested.emit(mistakes.fair_ids))
        mistakes.changed.connect(self._refresh)
        active.switched.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        count = len(self._mistakes.fair_ids)
        if self._mistakes.is_testing:
            note = tr("Looking for mistakes that make good puzzles…")
        elif count:
            note = tr("%n mistake(s) make good puzzles.", n=count)
        else:
            note = tr("No mistake here makes a new puzzle.")
        self.ui.note.setText(note)
        self.ui.retry.setAccessibleDescription(note)
        # A network game cannot be paused for practice.
        self.ui.retry.setEnabled(count > 0 and not self._active.is_live)
        self.setVisible(self._mistakes.has_any)
