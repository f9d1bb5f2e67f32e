"""The chart over time, and the choice of what it shows."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QComboBox

from hearts_qt.models.wording.statistics import decimal, percent, short_date, whole
from hearts_qt.store.history.statistics import Statistics, TrendPoint
from hearts_qt.translation import tr
from hearts_qt.views.widgets.chart import Chart, Point, plain_number

# The items of the two combo boxes, in order.
_WIN_RATE, _POINTS, _POINTS_LOST = range(3)
_UNAIDED, _AIDED = range(2)


class Trends(QObject):
    """Plots the measure and the kind of games that two combo boxes choose."""

    def __init__(self, chart: Chart, measure: QComboBox, games: QComboBox) -> None:
        super().__init__(chart)
        self._chart = chart
        self._measure = measure
        self._games = games
        self._statistics: Statistics | None = None
        measure.currentIndexChanged.connect(self._plot)
        games.currentIndexChanged.connect(self._plot)

    def show(self, statistics: Statistics) -> None:
        if self._statistics is None and statistics.aided.played and not statistics.unaided.played:
            self._games.setCurrentIndex(_AIDED)
        self._statistics = statistics
        # Only a history from before the background analysis has such figures.
        has_reviews = statistics.reviewed_rounds > 0
        if has_reviews and self._measure.count() == _POINTS_LOST:
            self._measure.addItem(tr("Points lost in earlier reviews"))
        elif not has_reviews:
            self._measure.removeItem(_POINTS_LOST)
        self._plot()

    def _plot(self) -> None:
        statistics, measure = self._statistics, self._measure.currentIndex()
        if statistics is None:
            return
        self._games.setEnabled(measure != _POINTS_LOST)
        tally = statistics.unaided if self._games.currentIndex() == _UNAIDED else statistics.aided
        trend = (tally.win_rate_trend, tally.points_trend, statistics.points_lost_trend)[measure]
        if measure == _POINTS_LOST:
            caption = tr("Reviewed round {number}, {date}: {value}")
        else:
            caption = tr("Game {number}, {date}: {value}")
        placeholder = tr("No such game has been finished yet.")
        write = percent if measure == _WIN_RATE else decimal
        points = [_point(each, caption, write(each.value)) for each in trend]
        axis = percent if measure == _WIN_RATE else plain_number
        self._chart.setAccessibleName(self._measure.currentText())
        self._chart.plot(points, write=axis, placeholder=placeholder)
        self._chart.set_current(len(points) - 1)


def _point(point: TrendPoint, caption: str, value: str) -> Point:
    date, number = short_date(point.time), whole(point.number)
    return Point(number, point.value, caption.format(number=number, date=date, value=value))
