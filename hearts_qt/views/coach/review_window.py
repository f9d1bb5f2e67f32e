"""A second table, on which a finished round is stepped through with all hands open."""

from PySide6.QtCore import QMargins, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QApplication, QDialog, QDialogButtonBox, QLayout, QWidget

from hearts_qt.bots.coach.hints.explanation import cards_of
from hearts_qt.controllers.coach.review_controller import ReviewController
from hearts_qt.controllers.settings.preferences import HandOrder, Speed
from hearts_qt.models.coach.analysis import Analysis
from hearts_qt.models.table.move_input import MoveInput
from hearts_qt.models.table.prompt import PromptModel
from hearts_qt.models.table.table_models import TableModels
from hearts_qt.models.wording.coach import review as wording
from hearts_qt.translation import tr
from hearts_qt.views.appearance.choice import Appearance
from hearts_qt.views.coach.findings import FindingsPane
from hearts_qt.views.feedback.speech import Speech
from hearts_qt.views.forms.review_window import Ui_ReviewWindow
from hearts_qt.views.table.seats.seat_pictures import SeatPictures
from hearts_qt.views.table.table_view import TableView
from hearts_qt.views.widgets.page_keys import PageKeys

# Room for the window's frame, wherever it is centred.
_FRAME = QMargins(8, 44, 8, 44)
_SMALLEST = (600, 420)
# Below this the table and the findings take turns, as tabs.
_LEAST_TABLE_WIDTH, _LEAST_SPREAD_HEIGHT = 600, 540
# Room for a pass, marked as the player's, beside its figures.
_SIDE_IN_LINES = 25


class ReviewWindow(QDialog):
    play_on_requested = Signal(object)
    """A `GameRecord` that ends where the player wants to take over."""

    def __init__(
        self,
        review: ReviewController,
        analysis: Analysis,
        appearance: Appearance,
        order: HandOrder,
        parent: QWidget,
    ) -> None:
        super().__init__(parent)
        self.setWindowFlag(Qt.WindowType.WindowMaximizeButtonHint)
        self.ui = ui = Ui_ReviewWindow()
        ui.setupUi(self)
        review.setParent(self)
        analysis.setParent(self)
        self.review, self.analysis, record = review, analysis, review.record
        self.models = models = TableModels(review, self)
        models.hand.set_order(order)
        models.playback.configure(Speed.INSTANT, reduced_motion=True, holds_tricks=False)
        move_input = MoveInput(models, self)
        self._prompts = PromptModel(models, move_input, self)
        self.table = TableView(models, move_input, self._prompts, appearance, self, open_hands=True)
        SeatPictures(self.table, models, last_trick=None)
        self.table.setEnabled(False)
        ui.table_box.addWidget(self.table)
        self._speech = Speech(self)
        self._findings = FindingsPane(ui, review, self.analysis, models.names)

        for row in record.game.sheet:
            ui.round.addItem(wording.round_title(row, row.scores[record.seat]))
        ui.round.setCurrentIndex(len(review.rounds) - 1)
        ui.round.currentIndexChanged.connect(self._open_round)
        ui.buttons.button(QDialogButtonBox.StandardButton.Close).setAutoDefault(False)
        ui.play_on.clicked.connect(self._play_on)
        review.reset.connect(self._show_moment)
        analysis.changed.connect(self._on_analysed)
        self._connect_steps()
        PageKeys(ui.tabs)
        self._fit_screen()
        self._open_round(ui.round.currentIndex())
        ui.place.setFocus()

    def go_to(self, round_number: int, place: int | None) -> None:
        self.ui.round.setCurrentIndex(self.review.rounds.index(round_number))
        self.review.go_to(place)

    def resizeEvent(self, event: QResizeEvent) -> None:
        ui = self.ui
        room = self.width() - ui.side.minimumWidth()
        is_small = room < _LEAST_TABLE_WIDTH or self.height() < _LEAST_SPREAD_HEIGHT
        if is_small and not ui.tabs.count():
            ui.tabs.addTab(ui.table_page, tr("&Table"))
            ui.tabs.addTab(ui.decision_page, tr("&Decision"))
            ui.tabs.addTab(ui.round_page, tr("&Round"))
        elif not is_small and ui.tabs.count():
            ui.tabs.clear()
            ui.spread_row.insertWidget(0, ui.table_page, 1)
            ui.side_column.addWidget(ui.decision_page, 5)
            ui.side_column.addWidget(ui.round_page, 4)
            for page in (ui.table_page, ui.decision_page, ui.round_page):
                page.show()
        ui.tabs.setVisible(is_small)
        ui.spread.setVisible(not is_small)
        # It repeats the table's own caption, which is then on another tab.
        ui.caption.setVisible(is_small)

    def _fit_screen(self) -> None:
        self.ui.side.setFixedWidth(_SIDE_IN_LINES * self.fontMetrics().height())
        self.ui.column.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setMinimumSize(*_SMALLEST)
        room = self.screen().availableGeometry().marginsRemoved(_FRAME)
        self.resize(self.size().boundedTo(room.size()))

    def _connect_steps(self) -> None:
        ui, review = self.ui, self.review
        ui.place.valueChanged.connect(review.go_to)
        for button, keys, step in (
            (ui.back, ["Left"], review.step_back),
            (ui.forward, ["Right"], review.step_forward),
            (ui.previous_decision, ["PgUp", "Shift+Left"], review.go_to_previous_decision),
            (ui.next_decision, ["PgDown", "Shift+Right"], review.go_to_next_decision),
            (None, ["Home"], review.go_to_start),
            (None, ["End"], review.go_to_end),
        ):
            shortcut = QShortcut(self)
            shortcut.setKeys([QKeySequence(key) for key in keys])
            shortcut.activated.connect(step)
            if button is not None:
                button.clicked.connect(step)

    def _open_round(self, index: int) -> None:
        self.review.open_round(self.review.rounds[index])
        self.analysis.ask(self.review.round_number)
        self._findings.show_round()
        self._speech.say(self.ui.summary.text())

    def _show_moment(self) -> None:
        ui, review = self.ui, self.review
        with QSignalBlocker(ui.place):
            ui.place.setMaximum(len(review.moments) - 1)
            ui.place.setValue(review.place)
        for button, is_enabled in (
            (ui.back, review.place > 0),
            (ui.forward, review.place < ui.place.maximum()),
            (ui.previous_decision, review.previous_decision is not None),
            (ui.next_decision, review.next_decision is not None),
            (ui.play_on, review.moment.move_count is not None),
        ):
            # Qt would pass the focus to Play On or Close, for the next Space to press.
            if button.hasFocus() and not is_enabled:
                ui.place.setFocus()
            button.setEnabled(is_enabled)
        ui.stage.setText(wording.stage(review.moment.view))
        self.table.setAccessibleDescription(wording.hands(self.models.names, review.moment))
        self._mark_decision()
        reason = ui.comment.comment.text if self._findings.decision else ""
        self._speech.say(f"{self._prompts.prompt.text} {reason}".strip())

    def _mark_decision(self) -> None:
        """The player's cards are raised, and the hint's are marked."""
        moment, decision = self.review.moment, self._findings.decision
        self.models.hand.choose(cards_of(moment.made))
        self.models.hand.hint(decision.best if decision else ())
        self._prompts.advise(wording.caption(self.models.names, moment, decision))
        # The verdict stands right below this label.
        self.ui.caption.setText(wording.caption(self.models.names, moment, None))

    def _on_analysed(self) -> None:
        before = self.ui.summary.text()
        self._findings.show_round()
        self._mark_decision()
        if self.ui.summary.text() != before:
            self._speech.say(self.ui.summary.text())

    def _play_on(self) -> None:
        if record := self.review.record_so_far():
            self.play_on_requested.emit(record)
        # A declined question would hand the keys to the game, which lies hidden behind this window.
        if question := QApplication.activeModalWidget():
            question.destroyed.connect(self.activateWindow)
