"""The score sheet: after each round, at the end, and whenever it is asked for."""

from PySide6.QtWidgets import QHeaderView

from hearts_qt.models.table.table_models import TableModels
from hearts_qt.models.wording import commentary
from hearts_qt.rules import Phase, SeatView
from hearts_qt.translation import tr
from hearts_qt.views.forms.score_panel import Ui_ScorePanel
from hearts_qt.views.panels.overlay import Overlay
from hearts_qt.views.table.table_view import TableView

_Mode = QHeaderView.ResizeMode


class ScorePanel(Overlay):
    def __init__(self, table: TableView, models: TableModels) -> None:
        super().__init__(table, width_in_ems=40)
        self.ui = Ui_ScorePanel()
        self.ui.setupUi(self.frame)
        self._models = models
        self.ui.sheet.setModel(models.score_sheet)
        columns, rows = self.ui.sheet.horizontalHeader(), self.ui.sheet.verticalHeader()
        columns.setSectionResizeMode(_Mode.Stretch)
        columns.setTextElideMode(self.ui.sheet.textElideMode())
        rows.setSectionResizeMode(_Mode.Fixed)
        for header in (columns, rows):
            header.setSectionsClickable(False)

    def refresh(self, button_text: str) -> None:
        view = self._models.playback.view
        standing = commentary.standing(self._models.names, view)
        if view.winners:
            self.ui.heading.setText(standing)
            self.ui.standing.setText(commentary.own_place(view))
        else:
            self.ui.heading.setText(self._title(view))
            self.ui.standing.setText(" ".join((standing, commentary.end_condition(view.rules))))
        self.ui.go_on.setText(button_text)
        self.extends_skip_guard = bool(view.winners)
        is_game = not self._models.playback.is_practice
        self.ui.review.setVisible(is_game and bool(view.sheet))
        self.ui.report.setVisible(is_game and bool(view.winners))
        self.fit()

    def fit(self) -> None:
        super().fit()
        sheet = self.ui.sheet
        sheet.verticalHeader().setDefaultSectionSize(round(self.text_size * 1.8))
        around = sheet.horizontalHeader().sizeHint().height() + 2 * sheet.frameWidth()
        whole = around + sheet.verticalHeader().length()
        # The heading and the buttons need about 11 lines. A longer sheet scrolls to its totals.
        room = self._table.height() - 13 * self.text_size
        sheet.setFixedHeight(min(whole, room))
        self._fit_columns()
        super().fit()
        sheet.scrollToBottom()

    def _fit_columns(self) -> None:
        """Makes all columns as wide as the longest cell or, if room is short, only its column."""
        sheet, count = self.ui.sheet, self._models.score_sheet.columnCount()
        needs = [sheet.sizeHintForColumn(column) for column in range(count)]
        beside = sheet.verticalHeader(), sheet.verticalScrollBar()
        around = sum(each.sizeHint().width() for each in beside) + 2 * sheet.frameWidth()
        room = max(self.room.width() - 2 * self.ui.column.contentsMargins().left() - around, 0)
        sheet.setMinimumWidth(around + min(count * max(needs, default=0), room))
        for column, need in enumerate(needs):
            is_too_wide = sum(needs) <= room < count * need
            mode = _Mode.ResizeToContents if is_too_wide else _Mode.Stretch
            sheet.horizontalHeader().setSectionResizeMode(column, mode)

    def _title(self, view: SeatView) -> str:
        if view.phase is Phase.DEAL and view.sheet:
            return tr("End of Round {number}").format(number=view.round_number)
        return tr("Score Sheet")
