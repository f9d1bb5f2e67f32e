"""The statistics, their charts and the list of games."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from PySide6.QtCore import QLocale, QSize, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QComboBox, QDialog, QHeaderView, QMessageBox, QWidget

from hearts_qt.bots.levels import LEVELS
from hearts_qt.controllers.saving.history_browser import HistoryBrowser, Report
from hearts_qt.models.statistics.figures import FiguresModel
from hearts_qt.models.statistics.games import GamesModel
from hearts_qt.models.wording.statistics import decimal, opponents_title
from hearts_qt.models.wording.storage import problem_text
from hearts_qt.rules import Rules
from hearts_qt.store.errors import StoreError
from hearts_qt.store.history.history import GameFilter
from hearts_qt.store.history.statistics import TREND_WINDOW, Statistics
from hearts_qt.store.history.summary import Entry
from hearts_qt.translation import tr
from hearts_qt.views.forms.statistics_dialog import Ui_StatisticsDialog
from hearts_qt.views.statistics.trends import Trends
from hearts_qt.views.widgets.file_dialogs import ask_to_save, documents_folder
from hearts_qt.views.widgets.fonts import make_heading
from hearts_qt.views.widgets.messages import confirm, warn
from hearts_qt.views.widgets.page_keys import PageKeys
from hearts_qt.views.widgets.popups import widen_popup
from hearts_qt.views.widgets.roomy_cells import RoomyCells
from hearts_qt.wording.differences import distinct_titles

_FRAME = QSize(16, 40)


class StatisticsDialog(QDialog):
    """It stays blank until the browser reports."""

    def __init__(
        self,
        browser: HistoryBrowser,
        rule_names: Mapping[Rules, str],
        parent: QWidget | None = None,
    ) -> None:
        super().__init__(parent)
        self.ui = ui = Ui_StatisticsDialog()
        ui.setupUi(self)
        self._browser = browser
        self._rule_names = rule_names
        self._rule_sets: Sequence[Rules] = ()
        self._levels: Sequence[str] = ()
        self._figures, self._games = FiguresModel(self), GamesModel(self)
        self._trends = Trends(ui.chart, ui.measure, ui.kind)
        self._set_up_lists()
        PageKeys(ui.tabs)
        roomy = QSize(50, 31) * self.fontMetrics().height()
        self.resize(roomy.boundedTo(self.screen().availableSize() - _FRAME))
        make_heading(ui.notice_heading)
        note = tr("Each point is the mean of the last {count}.")
        ui.chart_note.setText(note.format(count=TREND_WINDOW))

        ui.rules.currentIndexChanged.connect(self._filter)
        ui.level.currentIndexChanged.connect(self._filter)
        ui.resume.clicked.connect(self._resume)
        ui.review.clicked.connect(self._review)
        ui.report.clicked.connect(self._open_game_report)
        ui.tabs.currentChanged.connect(self.refresh_standing)
        ui.export_csv.clicked.connect(self._ask_where_to_export)
        ui.reset.clicked.connect(self._ask_whether_to_reset)
        self._games.page_wanted.connect(browser.fetch_page)
        browser.page_arrived.connect(self._games.add_page)
        browser.reported.connect(self._show_report)
        browser.rated.connect(ui.standing.show_standing)
        browser.unreadable.connect(self._show_problem)
        browser.failed.connect(self._warn)
        browser.opened.connect(self.accept)

    def refresh_standing(self) -> None:
        if self.ui.tabs.currentWidget() is self.ui.standing:
            self._browser.rate()

    def _set_up_lists(self) -> None:
        ui = self.ui
        for view in (ui.figures, ui.games):
            view.setItemDelegate(RoomyCells(view))
        ui.figures.setModel(self._figures)
        ui.figures.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        ui.figures.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        ui.figures.header().setMinimumSectionSize(8 * self.fontMetrics().height())
        ui.games.setModel(self._games)
        ui.games.header().setResizeContentsPrecision(20)
        ui.games.selectionModel().currentChanged.connect(self._enable_buttons)
        ui.games.activated.connect(self._open_chosen)
        # The list would pass Enter on to Close, and a damaged game's message would go with it.
        enter = QShortcut(ui.games)
        enter.setContext(Qt.ShortcutContext.WidgetShortcut)
        enter.setKeys([QKeySequence("Return"), QKeySequence("Enter")])
        enter.activated.connect(self._open_chosen)
        ui.tabs.currentChanged.connect(self._fit_columns)

    def _show_report(self, report: Report) -> None:
        ui = self.ui
        titles = distinct_titles(report.rule_sets, self._rule_names)
        self._offer_filters(report, titles)
        self._figures.show(report.statistics)
        ui.others.setText(self._other_figures(report.statistics))
        self._trends.show(report.statistics)
        self.refresh_standing()
        self._games.show(report, titles)
        ui.games.setCurrentIndex(self._games.index(0, 0))
        self._enable_buttons()
        self._fit_columns()
        ui.export_csv.setEnabled(report.count > 0)
        ui.reset.setEnabled(bool(report.rule_sets) or report.has_kept_copies)
        if not report.rule_sets:
            text = tr(
                "Finish a game, and your wins, streaks and progress will appear here. "
                "Every game is kept, so that you can review it later."
            )
            self._show_notice(tr("No games yet"), text)
        elif ui.pages.currentWidget() is not ui.report_page:
            ui.pages.setCurrentWidget(ui.report_page)
            ui.tabs.setFocus()

    def _show_problem(self, error: StoreError) -> None:
        self._show_notice(tr("The history cannot be read"), problem_text(error))

    def _show_notice(self, heading: str, text: str) -> None:
        ui = self.ui
        ui.notice_icon.setPixmap(self.windowIcon().pixmap(4 * self.fontMetrics().height()))
        ui.notice_heading.setText(heading)
        ui.notice.setText(text)
        ui.pages.setCurrentWidget(ui.notice_page)

    def _other_figures(self, statistics: Statistics) -> str:
        count = statistics.unfinished
        lines = [tr("Of %n unfinished game(s), only the queens and moons count above.", n=count)]
        if count := statistics.reviewed_rounds:
            line = tr(
                "By an earlier method of review, you lost {points} points a round in %n round(s).",
                n=count,
            )
            lines.append(line.format(points=decimal(statistics.points_lost_per_round)))
        return " ".join(lines if statistics.unfinished else lines[1:])

    def _offer_filters(self, report: Report, titles: Mapping[Rules, str]) -> None:
        levels = [level for level in LEVELS if level in report.levels]
        levels += [level for level in report.levels if level not in LEVELS]
        if (report.rule_sets, levels) != (self._rule_sets, self._levels):
            self._rule_sets, self._levels = report.rule_sets, levels
            _refill(self.ui.rules, [titles[rules] for rules in report.rule_sets])
            widen_popup(self.ui.rules)
            _refill(self.ui.level, [opponents_title(level) for level in levels])
            if report.only != GameFilter():
                self._filter()

    def _filter(self) -> None:
        rules = (None, *self._rule_sets)[self.ui.rules.currentIndex()]
        level = (None, *self._levels)[self.ui.level.currentIndex()]
        self._browser.report(GameFilter(rules, level))

    def _fit_columns(self) -> None:
        if self.ui.tabs.currentWidget() is self.ui.history_tab:
            self.ui.games.header().resizeSections(QHeaderView.ResizeMode.ResizeToContents)

    def _chosen(self) -> Entry | None:
        index = self.ui.games.currentIndex()
        return self._games.entries[index.row()] if index.isValid() else None

    def _enable_buttons(self) -> None:
        entry = self._chosen()
        self.ui.resume.setEnabled(entry is not None and entry.summary.place is None)
        self.ui.review.setEnabled(entry is not None and entry.summary.rounds > 0)
        self.ui.report.setEnabled(self.ui.review.isEnabled())

    def _open_chosen(self) -> None:
        (self.ui.resume if self.ui.resume.isEnabled() else self.ui.review).click()

    def _resume(self) -> None:
        if entry := self._chosen():
            self._browser.resume(entry)

    def _review(self) -> None:
        if entry := self._chosen():
            self._browser.review(entry)

    def _open_game_report(self) -> None:
        if entry := self._chosen():
            self._browser.open_game_report(entry)

    def _ask_where_to_export(self) -> None:
        title, kinds = tr("Export the History"), tr("CSV files (*.csv)")
        ask_to_save(self, title, kinds, documents_folder() / "Hearts.csv", self._export)

    def _export(self, name: str) -> None:
        titles = distinct_titles(self._rule_sets, self._rule_names)
        delimiter = ";" if QLocale.system().decimalPoint() == "," else ","
        self._browser.export(Path(name), titles, delimiter)

    def _ask_whether_to_reset(self) -> None:
        question = tr(
            "Delete all statistics and every game in the history, the unfinished ones too? "
            "This cannot be undone."
        )
        box = confirm(self, question, tr("&Delete All"), self._browser.reset)
        box.setDefaultButton(QMessageBox.StandardButton.Cancel)

    def _warn(self, error: StoreError) -> None:
        warn(self, problem_text(error))


def _refill(choice: QComboBox, titles: Sequence[str]) -> None:
    """Keeps the first item, which stands for all, and goes back to it."""
    choice.blockSignals(True)
    choice.setCurrentIndex(0)
    choice.model().removeRows(1, choice.count() - 1)
    choice.addItems(titles)
    choice.blockSignals(False)
