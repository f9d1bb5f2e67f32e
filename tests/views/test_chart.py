import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor, QPalette

from hearts_qt.views.chart import Chart, Point, axis_ticks


@pytest.fixture
def chart(qtbot):
    chart = Chart()
    qtbot.addWidget(chart)
    chart.resize(400, 200)
    return chart


def points(*values):
    return [Point(str(n), value, f"Trick {n}: {value}") for n, value in enumerate(values, 1)]


@pytest.mark.parametrize(
    ("values", "ticks"),
    [
        ([1], [0, 0.2, 0.4, 0.6, 0.8, 1]),
        ([0], [0, 0.2, 0.4, 0.6, 0.8, 1]),
        ([-3, 12], [-5, 0, 5, 10, 15]),
        ([-26], [-30, -20, -10, 0]),
    ],
)
def test_the_axis_spans_zero_and_the_values_in_round_steps(values, ticks):
    assert axis_ticks(values) == pytest.approx(ticks)


def test_a_screen_reader_gets_the_points_or_a_sample_of_many(chart):
    chart.plot(points(2, 5))
    assert chart.accessibleDescription() == "Trick 1: 2\nTrick 2: 5"
    chart.plot(points(*range(200)))
    lines = chart.accessibleDescription().splitlines()
    assert (len(lines), lines[-1]) == (16, "Trick 200: 199")
    chart.plot([], placeholder="Nothing yet")
    assert chart.accessibleDescription() == "Nothing yet"


def test_keys_and_clicks_choose_a_point(qtbot, chart):
    chosen = []
    chart.plot(points(1, 2, 3))
    chart.chosen.connect(chosen.append)
    for key in (Qt.Key.Key_Right, Qt.Key.Key_Left, Qt.Key.Key_End):
        qtbot.keyClick(chart, key)
    qtbot.mouseClick(chart, Qt.MouseButton.LeftButton, pos=QPoint(215, 100))
    assert chosen == [0, 0, 2, 1]


def test_bars_take_their_colours_from_the_palette(chart):
    palette = chart.palette()
    palette.setColor(QPalette.ColorRole.Highlight, QColor("orange"))
    palette.setColor(QPalette.ColorRole.Base, QColor("black"))
    chart.setPalette(palette)
    chart.plot(points(5), bars=True)
    image = chart.grab().toImage().scaled(400, 200)
    assert image.pixelColor(210, 100) == QColor("orange")
    assert image.pixelColor(390, 10) == QColor("black")
