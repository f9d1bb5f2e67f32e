from PySide6.QtCore import QSize
from PySide6.QtWidgets import QLabel, QWidget

from hearts_qt.models.prompt import Prompt
from hearts_qt.views.table.geometry import TableGeometry
from hearts_qt.views.table.haste import Haste
from hearts_qt.views.table.prompt_bar import PromptBar


def test_a_prompt_that_is_one_word_too_long_breaks_in_the_middle(qtbot):
    qtbot.addWidget(table := QWidget())
    bar, sizes = PromptBar(table, Haste()), []
    bar.fit(TableGeometry(QSize(1280, 720)))
    while len({size.height() for size in sizes}) < 2:
        bar.show(Prompt(" ".join(["word"] * (len(sizes) + 1))))
        sizes.append(table.findChild(QLabel, "prompt").size())

    *_, one_line, two_lines = sizes
    assert two_lines.width() < 0.7 * one_line.width()
