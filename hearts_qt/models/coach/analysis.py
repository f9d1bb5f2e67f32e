"""The reports on one game's rounds, as the analyser finds them."""

from PySide6.QtCore import QObject, Signal

from hearts_qt.bots.coach.report import RoundReport
from hearts_qt.controllers.coach.analyser import Analyser
from hearts_qt.formats.record import GameRecord
from hearts_qt.store.history.analyses import fingerprints
from hearts_qt.translation import tr


class Analysis(QObject):
    changed = Signal()

    def __init__(self, record: GameRecord, analyser: Analyser) -> None:
        super().__init__()
        self.record = record
        self.reports: dict[int, RoundReport] = {}
        """By their rounds' numbers."""
        self.problem = ""
        """Why some reports will not come."""
        self._analyser = analyser
        self._fingerprints = fingerprints(record)
        analyser.changed.connect(self._collect)
        analyser.emptied.connect(self.ask)
        self._collect()

    @property
    def is_complete(self) -> bool:
        return len(self.reports) == len(self._fingerprints)

    def ask(self, first: int | None = None) -> None:
        """For all the reports that are missing, beginning with the round `first`."""
        if not self.is_complete:
            self._analyser.want(self.record, first)

    def _collect(self) -> None:
        analyser, before = self._analyser, (len(self.reports), self.problem)
        for report in filter(None, map(analyser.reports.get, self._fingerprints)):
            self.reports[report.round_number] = report
        if analyser.why_unavailable and not self.is_complete:
            text = tr("The analysis needs Master, which cannot play.")
            self.problem = f"{text} {analyser.why_unavailable}"
        elif analyser.failed.intersection(self._fingerprints):
            self.problem = tr("A round could not be analysed.")
        if (len(self.reports), self.problem) != before:
            self.changed.emit()
