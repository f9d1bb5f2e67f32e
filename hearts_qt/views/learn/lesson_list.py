"""The lessons in the Learn window. The first that is not done yet is selected."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGroupBox, QListWidgetItem

from hearts_qt.models.learn.lesson import Lesson
from hearts_qt.translation import tr
from hearts_qt.views.forms.lesson_list import Ui_LessonList

_ROW_LINES, _SUMMARY_LINES = 1.6, 2


class LessonList(QGroupBox):
    chosen = Signal(object)
    """The `Lesson` to start."""

    def __init__(self, lessons: Sequence[Lesson], done: Collection[str]) -> None:
        super().__init__()
        self.ui = ui = Ui_LessonList()
        ui.setupUi(self)
        self._lessons = lessons
        line = self.fontMetrics().lineSpacing()
        for number, lesson in enumerate(lessons, 1):
            title = f"{number}. {lesson.title}"
            item = QListWidgetItem(title, ui.lessons)
            item.setSizeHint(QSize(0, round(_ROW_LINES * line)))
            item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, lesson.summary)
            if lesson.name in done:
                item.setText(f"{title}  ✓")
                spoken = tr("{lesson}, done").format(lesson=title)
                item.setData(Qt.ItemDataRole.AccessibleTextRole, spoken)
        widest = max(self.fontMetrics().horizontalAdvance(lesson.title) for lesson in lessons)
        ui.lessons.setMinimumSize(widest + 4 * line, round((len(lessons) * _ROW_LINES + 1) * line))
        ui.summary.setMinimumHeight(_SUMMARY_LINES * line)
        ui.lessons.currentRowChanged.connect(lambda row: ui.summary.setText(lessons[row].summary))
        to_do = (row for row, lesson in enumerate(lessons) if lesson.name not in done)
        ui.lessons.setCurrentRow(next(to_do, 0))
        ui.lessons.doubleClicked.connect(self._choose)
        ui.start.clicked.connect(self._choose)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter in the list starts the lesson, whichever button is the window's default."""
        if event.key() in {Qt.Key.Key_Return, Qt.Key.Key_Enter}:
            self._choose()
        else:
            super().keyPressEvent(event)

    def _choose(self) -> None:
        self.chosen.emit(self._lessons[self.ui.lessons.currentRow()])
