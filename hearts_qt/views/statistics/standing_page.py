"""Where do I stand? The player's level over time, by theme, and the opponents that fit."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from hearts_qt.bots.coach.standing import LADDER, CoursePoint, Standing, ladder_position
from hearts_qt.models.tone import Tone
from hearts_qt.models.wording.coach import standing as wording
from hearts_qt.models.wording.statistics import decimal
from hearts_qt.translation import tr
from hearts_qt.views.feedback.speech import announce
from hearts_qt.views.forms.standing_page import Ui_StandingPage
from hearts_qt.views.widgets.bars import Bar
from hearts_qt.views.widgets.chart import Point
from hearts_qt.views.widgets.fonts import make_heading
from hearts_qt.wording.titles import level_title


class StandingPage(QWidget):
    opponents_chosen = Signal(str)
    """A level, for all three seats."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.ui = ui = Ui_StandingPage()
        ui.setupUi(self)
        self._standing: Standing | None = None
        make_heading(ui.heading)
        ui.details.hide()
        # A scroll area would paint the window's colour over the tab's.
        ui.scroll.viewport().setAutoFillBackground(False)
        ui.content.setAutoFillBackground(False)
        ui.chart.setMinimumHeight(8 * self.fontMetrics().height())
        ui.choose.clicked.connect(self._choose_opponents)

    def show_standing(self, standing: Standing | None) -> None:
        ui, before, self._standing = self.ui, self._standing, standing
        ui.details.setVisible(standing is not None)
        if standing is None:
            ui.heading.setText(tr("No level yet"))
            text = tr(
                "Your level comes from the decisions in your analysed games. Hinted and undone "
                "decisions do not count, nor do replayed deals or games with the tutor."
            )
            ui.summary.setText(text)
        else:
            ui.heading.setText(wording.heading(standing.rating))
            ui.summary.setText(wording.summary(standing.rating))
            self._show_details(standing)
            if before is None or before.opponents != standing.opponents:
                text = tr("The opponents that fit you best: {level}.")
                ui.opponents.setText(text.format(level=level_title(standing.opponents)))
        if before is None:
            announce(self, f"{ui.heading.text()}. {ui.summary.text()}")

    def _show_details(self, standing: Standing) -> None:
        ui, levels = self.ui, list(LADDER)
        points = [_point(number, each) for number, each in enumerate(standing.course, 1)]
        ticks = range(len(levels))
        ui.chart.plot(points, write=lambda tick: level_title(levels[round(tick)]), ticks=ticks)
        ui.chart.set_current(len(points) - 1)
        ui.themes.plot(
            [
                Bar(
                    wording.theme_title(theme),
                    points_lost,
                    decimal(points_lost),
                    Tone.BLAME if theme is standing.work_on else Tone.NEUTRAL,
                )
                for theme, points_lost in standing.by_theme.items()
            ]
        )
        ui.work_on.show_comment(wording.work_on(standing.work_on))

    def _choose_opponents(self) -> None:
        if self._standing is not None:
            level = self._standing.opponents
            self.opponents_chosen.emit(level)
            text = tr("From your next game on, you play against {level}.")
            self.ui.opponents.setText(text.format(level=level_title(level)))
            announce(self, self.ui.opponents.text())


def _point(number: int, point: CoursePoint) -> Point:
    rating = point.recent
    span = ladder_position(rating.most), ladder_position(rating.least)
    position = ladder_position(rating.points_lost)
    return Point(str(number), position, wording.course_point(point), span=span)
