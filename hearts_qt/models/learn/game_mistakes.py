"""Which of one game's mistakes can be tried again as puzzles."""

from PySide6.QtCore import QObject, Signal

from hearts_qt.controllers.learn.mistakes import Mistakes
from hearts_qt.controllers.learn.progress_store import ProgressStore
from hearts_qt.formats.record import GameRecord
from hearts_qt.models.coach.analysis import Analysis


class GameMistakes(QObject):
    changed = Signal()

    def __init__(self, analysis: Analysis, mistakes: Mistakes, progress: ProgressStore) -> None:
        super().__init__(analysis)
        self._analysis = analysis
        self._mistakes = mistakes
        self._store = progress
        self._ids: list[str] | None = None
        analysis.changed.connect(self._collect)
        mistakes.collected.connect(self._on_collected)
        mistakes.changed.connect(self.changed)
        self._collect()

    @property
    def has_any(self) -> bool:
        """Whether the report is complete, and has any mistake at all."""
        return self._ids is not None and any(r.mistakes for r in self._analysis.reports.values())

    @property
    def fair_ids(self) -> list[str]:
        return [each for each in self._ids or () if each in self._store.progress.mistakes]

    @property
    def is_testing(self) -> bool:
        untested = self._store.progress.untested
        return self._mistakes.can_test and any(each in untested for each in self._ids or ())

    def _collect(self) -> None:
        if self._analysis.is_complete:
            reports = [report for _, report in sorted(self._analysis.reports.items())]
            self._mistakes.collect(self._analysis.record, reports)

    def _on_collected(self, record: GameRecord, ids: list[str]) -> None:
        if record is self._analysis.record:
            self._ids = ids
            self.changed.emit()
