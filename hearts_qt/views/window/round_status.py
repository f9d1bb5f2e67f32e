"""The status bar: the rules, the round, the pass, and the state of hearts and the queen."""

from collections.abc import Mapping

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QSizePolicy, QSpacerItem, QToolButton, QWidget

from hearts_qt.models.table.steps import Step
from hearts_qt.rules import LAST_ROUND, QUEEN_OF_SPADES, Rules, SeatView
from hearts_qt.translation import tr
from hearts_qt.wording.titles import direction_title, rules_title

_GAP, _LEAST_GAP, _END_MARGIN = 18, 6, 9
_LEAST_TITLE_LETTERS = 20


class RoundStatus(QWidget):
    rules_requested = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._shown_rules: Rules | None = None
        self._title = ""
        self._rule_names: Mapping[Rules, str] = {}
        self.rules = QToolButton(autoRaise=True)
        self.rules.setToolTip(tr("Show the rules of this game"))
        self.rules.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.rules.setCursor(Qt.CursorShape.PointingHandCursor)
        self.rules.clicked.connect(self.rules_requested)
        font = self.rules.font()
        font.setUnderline(True)
        self.rules.setFont(font)
        self.round, self.direction, self.hearts, self.queen = (QLabel() for _ in range(4))
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, _END_MARGIN, 0)
        row.setSpacing(_LEAST_GAP)
        for widget in (self.rules, self.round, self.direction, self.hearts, self.queen):
            if row.count():
                # In a narrow window the gaps give way before the words do.
                row.addItem(QSpacerItem(_GAP - _LEAST_GAP, 0, QSizePolicy.Policy.Maximum))
            row.addWidget(widget)
        row.insertStretch(row.indexOf(self.hearts))

    def set_rule_names(self, names: Mapping[Rules, str]) -> None:
        self._rule_names = names
        self._name_rules()
        self._fit()

    def show_step(self, step: Step, tells_of_queen: bool = True) -> None:
        view = step.view
        if view.rules != self._shown_rules:
            self._shown_rules = view.rules
            self._name_rules()
        self.round.setText(_round_text(view))
        self.direction.setText(direction_title(view.direction) if view.rules.has_passing else "")
        broken = view.hearts_broken
        self.hearts.setText(tr("♥ Hearts broken") if broken else tr("♡ Hearts unbroken"))
        self.queen.setText(_queen_text(view) if tells_of_queen else "")
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _name_rules(self) -> None:
        if self._shown_rules is not None:
            self._title = rules_title(self._shown_rules, self._rule_names)

    def _show_title(self) -> None:
        """A long title is shortened only as far as the other parts need the room."""
        others, metrics = (self.round, self.direction, self.hearts, self.queen), self.fontMetrics()
        spare = self.width() - sum(part.sizeHint().width() + _GAP for part in others) - 2 * _GAP
        width = max(spare, _LEAST_TITLE_LETTERS * metrics.averageCharWidth())
        title = metrics.elidedText(self._title, Qt.TextElideMode.ElideRight, width)
        self.rules.setText(title.replace("&", "&&"))

    def _fit(self) -> None:
        """Hides whole parts rather than cut words. The hearts and the queen always stay."""
        self._show_title()
        parts = (self.rules, self.round, self.direction, self.hearts, self.queen)
        needed = sum(part.sizeHint().width() + _LEAST_GAP for part in parts)
        needed += _END_MARGIN - _LEAST_GAP
        for part in (self.direction, self.round, self.rules):
            part.setVisible(needed <= self.width())
            if part.isHidden():
                needed -= part.sizeHint().width() + _LEAST_GAP


def _round_text(view: SeatView) -> str:
    limit = view.rules.round_limit
    text = tr("Round {number}") if limit == LAST_ROUND else tr("Round {number} of {limit}")
    return text.format(number=view.round_number, limit=limit)


def _queen_text(view: SeatView) -> str:
    if QUEEN_OF_SPADES in view.played:
        return tr("♠ Queen played")
    return tr("♤ You hold the queen") if QUEEN_OF_SPADES in view.hand else tr("♤ Queen still out")
