import pytest
from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtWidgets import QLabel, QWidget

from hearts_qt.models.table.prompt import Prompt, PromptButton
from hearts_qt.views.table.geometry import Side, TableGeometry
from hearts_qt.views.table.prompt_bar import PromptBar
from hearts_qt.views.table.skip_guard import SkipGuard


def test_a_prompt_that_is_one_word_too_long_breaks_in_the_middle(qtbot):
    qtbot.addWidget(table := QWidget())
    bar, sizes = PromptBar(table, SkipGuard()), []
    bar.fit(TableGeometry(QSize(1280, 720)))
    while len({size.height() for size in sizes}) < 2:
        bar.show(Prompt(" ".join(["word"] * (len(sizes) + 1))))
        sizes.append(table.findChild(QLabel, "prompt").size())

    *_, one_line, two_lines = sizes
    assert two_lines.width() < 0.7 * one_line.width()


LONG_HINT = (
    "Spiele die Pik-Dame: Ost muss mit dem König oder dem Ass übernehmen und bekommt 13 Punkte. "
    "Danach hast du kein Pik mehr und kannst hohe Herzen abwerfen. Mit der Pik-Vier würdest du "
    "sie in zwei von drei Fällen später selbst nehmen."
)


@pytest.mark.parametrize("size", [QSize(560, 345), QSize(640, 375), QSize(1366, 690)])
@pytest.mark.parametrize(("buttons", "during_trick"), [(0, False), (1, False), (1, True)])
def test_a_long_hint_covers_no_plate_and_no_card(qtbot, size, buttons, during_trick):
    qtbot.addWidget(table := QWidget())
    bar, geometry = PromptBar(table, SkipGuard()), TableGeometry(size)
    bar.fit(geometry)
    button = PromptButton("Runde beenden", lambda: None)
    bar.show(Prompt(LONG_HINT, (button,) * buttons, during_trick=during_trick))

    poses = [geometry.own_card(index, 13) for index in range(13)]
    if during_trick or not buttons:
        poses += [geometry.trick_card(side) for side in (Side.LEFT, Side.TOP, Side.RIGHT)]
    taken = [*map(geometry.plate, Side), *map(geometry.card_rect, poses)]
    for widget in table.findChildren(QWidget):
        if not widget.isHidden():
            area = widget.geometry()
            assert QRect(QPoint(), size).contains(area)
            assert not any(each.intersects(area.adjusted(1, 1, -1, -1)) for each in taken)
            taken.append(area.toRectF())
