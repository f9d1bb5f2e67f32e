"""The puzzles' part of the Learn window: the progress by theme, and the ways to start."""

from collections.abc import Sequence
from datetime import UTC, date, datetime

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGroupBox, QHeaderView, QTreeWidgetItem

from hearts_qt.bots.learn.puzzle import Difficulty, Puzzle, PuzzleTheme
from hearts_qt.bots.learn.shipped import daily_puzzle, shipped_puzzles
from hearts_qt.controllers.learn.progress_store import ProgressStore
from hearts_qt.models.learn.puzzle_choice import due_ids, weakest_theme
from hearts_qt.models.wording.puzzles import difficulty_title, theme_title
from hearts_qt.models.wording.statistics import percent
from hearts_qt.store.progress import Progress
from hearts_qt.translation import tr
from hearts_qt.views.forms.puzzles_section import Ui_PuzzlesSection
from hearts_qt.views.widgets.roomy_cells import RoomyCells

_THEMES = (None, *PuzzleTheme)
_DIFFICULTIES = (None, *Difficulty)


class PuzzlesSection(QGroupBox):
    practice_requested = Signal(object, object)
    """A `PuzzleTheme` and a `Difficulty`. Either may be None, which leaves it open."""
    daily_requested = Signal()
    mistakes_requested = Signal()

    def __init__(self, progress: ProgressStore) -> None:
        super().__init__()
        self.ui = ui = Ui_PuzzlesSection()
        ui.setupUi(self)
        self._store = progress
        self._rows = [QTreeWidgetItem(ui.themes) for _ in _THEMES]
        ui.themes.setItemDelegate(RoomyCells(self))
        ui.themes.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        ui.themes.setCurrentItem(self._rows[0])
        ui.difficulty.addItems([tr("Follows my progress"), *map(difficulty_title, Difficulty)])
        ui.themes.doubleClicked.connect(self._request_practice)
        ui.practise.clicked.connect(self._request_practice)
        ui.daily.clicked.connect(self.daily_requested)
        ui.mistakes.clicked.connect(self.mistakes_requested)
        progress.changed.connect(self._refresh)
        self._refresh()
        # The view's own size hint would leave the last theme out of sight.
        header, frame = ui.themes.header(), 2 * ui.themes.frameWidth()
        rows = len(self._rows) * ui.themes.sizeHintForRow(0)
        width = sum(
            max(ui.themes.sizeHintForColumn(column), header.sectionSizeHint(column))
            for column in range(header.count())
        )
        ui.themes.setMinimumSize(width + frame, header.sizeHint().height() + rows + frame)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Otherwise Enter would go on to the window, whose default button starts a lesson.
        if event.key() in {Qt.Key.Key_Return, Qt.Key.Key_Enter}:
            self._request_practice()
        else:
            super().keyPressEvent(event)

    def _request_practice(self) -> None:
        theme = _THEMES[self.ui.themes.currentIndex().row()]
        self.practice_requested.emit(theme, _DIFFICULTIES[self.ui.difficulty.currentIndex()])

    def _refresh(self) -> None:
        ui, progress = self.ui, self._store.progress
        for row, theme in zip(self._rows, _THEMES, strict=True):
            puzzles = [each for each in shipped_puzzles() if theme in {None, each.theme}]
            _fill(row, theme_title(theme) if theme else tr("All themes"), puzzles, progress)
        daily = progress.results.get(daily_puzzle(date.today()).id)
        is_solved = daily is not None and daily.solved
        ui.daily.setText(tr("&Today’s Puzzle (Solved)") if is_solved else tr("&Today’s Puzzle"))
        due = len(due_ids(progress, datetime.now(UTC)))
        ui.mistakes.setText(tr("My &Mistakes ({count})").format(count=due))
        ui.mistakes.setEnabled(due > 0)
        ui.note.setText(_note(progress, len(progress.mistakes) - due))
        ui.themes.setAccessibleDescription(ui.note.text())


def _fill(row: QTreeWidgetItem, title: str, puzzles: Sequence[Puzzle], progress: Progress) -> None:
    results = [progress.results[each.id] for each in puzzles if each.id in progress.results]
    solved = tr("{solved} of {count}").format(
        solved=sum(each.solved for each in results), count=len(puzzles)
    )
    at_once = percent(sum(r.solved_at_once for r in results) / len(results)) if results else ""
    for column, text in enumerate((title, solved, at_once)):
        row.setText(column, text)
    # The arrow keys stay in the first column, so a screen reader finds the whole row there.
    spoken = tr("{theme}: {solved} solved.").format(theme=title, solved=solved)
    if results:
        spoken += " " + tr("{share} right at once.").format(share=at_once)
    row.setData(0, Qt.ItemDataRole.AccessibleTextRole, spoken)


def _note(progress: Progress, not_yet_due: int) -> str:
    if weakest := weakest_theme(progress):
        text = tr("With all themes, practice leans to your weakest: {theme}.")
        first = text.format(theme=theme_title(weakest))
    else:
        first = tr("Each puzzle asks for one card, and can be solved from what you have seen.")
    if not_yet_due:
        return f"{first} " + tr("%n mistake(s) of yours will be back within a day.", n=not_yet_due)
    return f"{first} " + tr("Mistakes from your games come back here a day later.")
