"""The score pad: after each round, at the end, and whenever it is asked for."""

from PySide6.QtCore import QRect, QSize
from PySide6.QtWidgets import QHeaderView, QWidget

from hearts_qt.models.table.score_sheet import ScoreSheetModel
from hearts_qt.models.table.table_models import TableModels
from hearts_qt.models.wording import commentary
from hearts_qt.rules import Phase, SeatView
from hearts_qt.translation import tr
from hearts_qt.views.appearance.choice import Appearance
from hearts_qt.views.forms.score_panel import Ui_ScorePanel
from hearts_qt.views.panels.card_pictures import CardPictures
from hearts_qt.views.panels.overlay import Overlay
from hearts_qt.views.panels.reveal import Reveal
from hearts_qt.views.panels.score_cells import ScoreCells
from hearts_qt.views.panels.score_header import PAD_WIDTH, ScoreHeader
from hearts_qt.views.table.table_view import TableView

# In ems.
_ROUND_HEIGHT, _TOTAL_HEIGHT, _NARROW_WIDTH = 1.55, 2.8, 44
_SHARE_OF_TABLE = 0.8
# The pictures shrink before fewer rounds than this are in sight.
_FEWEST_ROUNDS = 3


class ScorePanel(Overlay):
    def __init__(self, table: TableView, models: TableModels, appearance: Appearance) -> None:
        super().__init__(table, PAD_WIDTH)
        self.ui = Ui_ScorePanel()
        self.ui.setupUi(self.frame)
        self._models = models
        self._scores = scores = ScoreSheetModel(self)
        self._reveal = Reveal(self)
        sheet, pictures = self.ui.sheet, CardPictures(appearance, self)
        self._header = ScoreHeader(scores, models.seats, pictures, self._reveal, sheet)
        self.cells = ScoreCells(sheet, scores, self._reveal)
        sheet.setHorizontalHeader(self._header)
        sheet.setItemDelegate(self.cells)
        sheet.setModel(scores)
        self._header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self._header.setMinimumSectionSize(1)
        sheet.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        sheet.verticalHeader().setMinimumSectionSize(1)
        sheet.verticalHeader().setSectionsClickable(False)
        self._reveal.advanced.connect(self._repaint_moving_parts)
        self._reveal.skipped.connect(models.playback.skip_animations)

    def refresh(self, button_text: str) -> None:
        view = self._models.playback.view
        self._scores.show(view, self._models.names)
        standing = commentary.standing(self._models.names, view)
        if view.winners:
            self.ui.heading.setText(standing)
            self.ui.standing.setText(commentary.own_place(view))
        else:
            self.ui.heading.setText(self._title(view))
            self.ui.standing.setText(" ".join((standing, commentary.end_condition(view.rules))))
        self.ui.go_on.setText(button_text)
        self.set_bare_felt(view.phase in {Phase.DEAL, Phase.OVER})
        self.extends_skip_guard = bool(view.winners)
        self.ui.review.setVisible(bool(view.sheet) and not view.is_watching)
        self.ui.report.setVisible(bool(view.winners) and not view.is_watching)
        self.fit()

    def reveal(self) -> None:
        """Raises the cards taken, counts up the totals and, at the end, raises the podium."""
        playback = self._models.playback
        if playback.pace.moving:
            duration = playback.pace.celebration if playback.view.winners else playback.pace.cue
            self._reveal.start(duration, [self, *self.findChildren(QWidget)])

    def fit(self) -> None:
        super().fit()
        self.ui.column.activate()
        self.ui.sheet.scrollToBottom()

    def withdraw(self) -> None:
        self._reveal.finish()
        super().withdraw()

    def _wanted_width(self) -> int:
        """The pad leaves some felt at its sides, as long as its columns stay wide enough."""
        narrow = max(round(_SHARE_OF_TABLE * self.width()), _NARROW_WIDTH * self.text_size)
        return min(super()._wanted_width(), narrow)

    def _fit_contents(self, width: int) -> int:
        """Gives the sheet what height is left. A long one scrolls, and starts at its totals."""
        sheet, size, rounds = self.ui.sheet, self.text_size, len(self._scores.brief_rows)
        around = self.ui.column.totalHeightForWidth(width) - sheet.minimumHeight()
        line, total = round(_ROUND_HEIGHT * size), round(_TOTAL_HEIGHT * size)
        room = self.room.height() - around - total
        header = self._header.fit(size, QSize(width, room - min(rounds, _FEWEST_ROUNDS) * line))
        for row in range(rounds + 1):
            sheet.setRowHeight(row, line if row < rounds else total)
        in_sight = min(max((room - header) // line, 1), rounds)
        sheet.setFixedHeight(header + in_sight * line + total)
        # A change of style asks for another layout, so it is made only when needed.
        below_header = f"QScrollBar {{ margin-top: {header}px; }}"
        if sheet.verticalScrollBar().styleSheet() != below_header:
            sheet.verticalScrollBar().setStyleSheet(below_header)
        return around + sheet.minimumHeight()

    def _restyle(self) -> None:
        super()._restyle()
        # With a fixed height from the start, the layout's height tells that of the other parts.
        self.ui.sheet.setFixedHeight(self.text_size)
        self.ui.button_row.setContentsMargins(0, self.text_size // 3, 0, 0)

    def _repaint_moving_parts(self) -> None:
        sheet = self.ui.sheet
        top = sheet.rowViewportPosition(len(self._scores.brief_rows))
        sheet.viewport().update(QRect(0, top, sheet.width(), sheet.height()))
        self._header.viewport().update()

    def _title(self, view: SeatView) -> str:
        if view.phase is Phase.DEAL and view.sheet:
            return tr("End of Round {number}").format(number=view.round_number)
        return tr("Score Sheet")
