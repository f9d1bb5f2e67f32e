"""The report on a game: the chance of winning, the decisions that mattered, luck and skill."""

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QDialog, QDialogButtonBox, QWidget

from hearts_qt.bots.coach.report import GameDecision, GameReport
from hearts_qt.models.coach.analysis import Analysis
from hearts_qt.models.tone import Tone
from hearts_qt.models.wording.coach import decisions
from hearts_qt.models.wording.coach import game_report as wording
from hearts_qt.models.wording.statistics import percent
from hearts_qt.translation import tr
from hearts_qt.views.feedback.speech import Speech
from hearts_qt.views.forms.report_window import Ui_ReportWindow
from hearts_qt.views.widgets.bars import Bar
from hearts_qt.views.widgets.chart import Point
from hearts_qt.views.widgets.comment_box import CommentBox
from hearts_qt.views.widgets.fonts import make_heading

_FRAME = QSize(16, 40)
# These two are in lines of text.
_ROOMY = QSize(72, 47)
_LEAST_WIDTH_FOR_TWO_COLUMNS = 48


class ReportWindow(QDialog):
    review_requested = Signal(int, object)
    """A round's number, and a place in its timeline or None for its first decision."""

    def __init__(self, analysis: Analysis, parent: QWidget) -> None:
        super().__init__(parent)
        self.ui = ui = Ui_ReportWindow()
        ui.setupUi(self)
        analysis.setParent(self)
        self.analysis = analysis
        self._speech = Speech(self)
        self._boxes: dict[GameDecision, CommentBox] = {}
        make_heading(ui.heading)
        ui.heading.setText(wording.heading(analysis.record))
        line, first_round = self.fontMetrics().height(), analysis.record.game.first_round
        ui.chart.setMinimumHeight(9 * line)
        ui.chart.setMaximumHeight(16 * line)
        self.resize((_ROOMY * line).boundedTo(self.screen().availableSize() - _FRAME))
        ui.review.clicked.connect(lambda: self.review_requested.emit(first_round, None))
        ui.buttons.button(QDialogButtonBox.StandardButton.Close).setFocus()
        analysis.changed.connect(self._refresh)
        analysis.ask()
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        is_wide = self.width() >= _LEAST_WIDTH_FOR_TWO_COLUMNS * self.fontMetrics().height()
        direction = QBoxLayout.Direction
        self.ui.columns.setDirection(direction.LeftToRight if is_wide else direction.TopToBottom)

    def _refresh(self) -> None:
        """Shows the rounds that are ready. As a game ends, those are all but the last."""
        ui, analysis = self.ui, self.analysis
        # Until the first round is ready, an empty range shows work under way in place of 0%.
        ui.progress.setRange(0, len(analysis.record.game.sheet) if analysis.reports else 0)
        ui.progress.setValue(len(analysis.reports))
        ui.progress.setVisible(not analysis.is_complete and not analysis.problem)
        for part in (ui.chart_title, ui.chart, ui.details):
            part.setVisible(bool(analysis.reports))
        report = GameReport.of(analysis.reports.values())
        if analysis.reports:
            self._show_report(report)
        if analysis.is_complete:
            ui.summary.setText(wording.summary(report))
        else:
            ui.summary.setText(analysis.problem or tr("Weighing your decisions…"))
        if analysis.is_complete or analysis.problem:
            self._speech.say(f"{ui.heading.text()}. {ui.summary.text()}")

    def _show_report(self, report: GameReport) -> None:
        ui, is_complete = self.ui, self.analysis.is_complete
        ui.chart.plot(_win_chances(report), write=percent, ticks=(0, 0.25, 0.5, 0.75, 1))
        ui.no_mistake.setVisible(is_complete and not report.mattered)
        ui.best_title.setVisible(report.best_play is not None)
        self._show_decisions(report)
        ui.shares_note.setVisible(is_complete)
        ui.shares.plot(
            [
                Bar(label, points, wording.share(points), Tone.BLAME if points > 0 else Tone.PRAISE)
                for label, points in wording.shares(report).items()
            ]
        )
        ui.shares_note.setText(wording.against_average(report))

    def _show_decisions(self, report: GameReport) -> None:
        """A decision that is still listed keeps its box, which may have the focus."""
        wanted, boxes = _marked(report), self._boxes
        for chosen, box in boxes.items():
            if chosen not in wanted:
                box.hide()
                box.deleteLater()
        self._boxes = {each: boxes.get(each) or self._box_for(each) for each in wanted}
        last_stop: QWidget = self.ui.chart
        for chosen, box in self._boxes.items():
            column = self.ui.mattered if chosen.decision.is_mistake else self.ui.best
            column.removeWidget(box)
            column.addWidget(box)
            self.setTabOrder(last_stop, box.ui.review)
            last_stop = box.ui.review

    def _box_for(self, chosen: GameDecision) -> CommentBox:
        box, place = CommentBox(self.ui.details), chosen.decision.place
        box.show_comment(wording.comment(self.analysis.record, chosen))
        box.ui.review.show()
        box.ui.review.clicked.connect(
            lambda: self.review_requested.emit(chosen.round_number, place)
        )
        return box


def _marked(report: GameReport) -> list[GameDecision]:
    return [each for each in (*report.mattered, report.best_play) if each is not None]


def _win_chances(report: GameReport) -> list[Point]:
    """Each round's name stands under its end."""
    opening = report.rounds[0].win_chance_before
    marked = [each.decision for each in _marked(report)]
    points = [Point("", opening, wording.opening_chance(opening))]
    for each in report.win_chances:
        tone = next((decisions.tone(one) for one in marked if one is each.decision), Tone.NEUTRAL)
        label = "" if each.decision else tr("Round {number}").format(number=each.round_number)
        points.append(Point(label, each.chance, wording.win_chance(each), tone))
    return points
