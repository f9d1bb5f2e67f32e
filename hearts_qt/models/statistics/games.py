"""The list of games, which asks for more pages as it is scrolled."""

from collections.abc import Mapping

from PySide6.QtCore import QDateTime, QLocale, QObject, Signal

from hearts_qt.controllers.saving.history_browser import Report
from hearts_qt.models.rows import Index
from hearts_qt.models.text_table import Column, TextRow, TextTable
from hearts_qt.models.wording.statistics import (
    NOTHING,
    aid_title,
    opponents_title,
    whole,
)
from hearts_qt.rules import Rules
from hearts_qt.store.history.summary import Entry
from hearts_qt.translation import tr
from hearts_qt.wording.titles import rules_title


class GamesModel(TextTable):
    page_wanted = Signal(int)

    def __init__(self, parent: QObject | None = None) -> None:
        titles = [tr("Played"), tr("Result"), tr("Total")]
        titles += [tr("Rules"), tr("Opponents"), tr("Deal"), tr("Aids")]
        super().__init__([Column(title) for title in titles], parent)
        self.entries: list[Entry] = []
        self._count = 0
        self._is_fetching = False
        self._rule_titles: Mapping[Rules, str] = {}

    def show(self, report: Report, rule_titles: Mapping[Rules, str]) -> None:
        self.entries, self._count, self._is_fetching = list(report.first_page), report.count, False
        self._rule_titles = rule_titles
        self.set_rows([self._row(entry) for entry in self.entries])

    def add_page(self, offset: int, page: list[Entry]) -> None:
        if not self._is_fetching or offset != len(self.entries) or not page:
            return
        self.entries += page
        self.add_rows([self._row(entry) for entry in page])
        self._is_fetching = False

    def canFetchMore(self, parent: Index) -> bool:
        return not parent.isValid() and not self._is_fetching and len(self.entries) < self._count

    def fetchMore(self, parent: Index) -> None:
        if self.canFetchMore(parent):
            self._is_fetching = True
            self.page_wanted.emit(len(self.entries))

    def _row(self, entry: Entry) -> TextRow:
        game = entry.summary
        time = QDateTime.fromSecsSinceEpoch(int(entry.last_played.timestamp()))
        cells = (
            QLocale().toString(time, QLocale.FormatType.ShortFormat),
            self._result(game.place),
            whole(game.totals[game.seat]),
            self._rule_titles.get(entry.rules) or rules_title(entry.rules),
            opponents_title(game.level),
            NOTHING if game.deal_number is None else str(game.deal_number),
            ", ".join(map(aid_title, game.aids)),
        )
        return TextRow(cells)

    def _result(self, place: int | None) -> str:
        if place is None:
            return tr("Unfinished")
        return tr("Won") if place == 1 else tr("Place {number}").format(number=place)
