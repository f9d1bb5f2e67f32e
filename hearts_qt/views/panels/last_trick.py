"""The last trick, in the order in which it was played."""

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QLabel

from hearts_qt.models.table.table_models import TableModels
from hearts_qt.models.table.trick import TrickModel
from hearts_qt.rules import SEATS, Card
from hearts_qt.views.appearance.choice import Appearance
from hearts_qt.views.art.canvas import smooth_painter
from hearts_qt.views.forms.last_trick_panel import Ui_LastTrickPanel
from hearts_qt.views.panels.card_pictures import CardPictures
from hearts_qt.views.panels.overlay import Overlay
from hearts_qt.views.table.arrangement import Mark
from hearts_qt.views.table.geometry import CARD_WIDTH
from hearts_qt.views.table.marks import paint_marks
from hearts_qt.views.table.table_view import TableView

_CARD_HEIGHT_IN_EMS = 9


class LastTrickPanel(Overlay):
    def __init__(self, table: TableView, models: TableModels, appearance: Appearance) -> None:
        super().__init__(table, width_in_ems=0)
        self.ui = Ui_LastTrickPanel()
        self.ui.setupUi(self.frame)
        self._models = models
        self._pictures = CardPictures(appearance, self)
        self._trick = TrickModel(self)
        self.ui.close_button.clicked.connect(self.dismissed)
        self._columns = [(QLabel(), QLabel(textFormat=Qt.TextFormat.PlainText)) for _ in SEATS]
        for column, labels in enumerate(self._columns):
            for row, label in enumerate(labels):
                label.setAlignment(Qt.AlignmentFlag.AlignCenter)
                self.ui.cards.addWidget(label, row, column)

    def refresh(self) -> str:
        """Fills the panel, and returns what it shows in words for a screen reader."""
        trick = self._models.playback.view.tricks[-1]
        self._trick.show(trick, self._models.names)
        outcome = self._models.trick_outcome(trick)
        self.ui.outcome.setText(outcome)
        self.fit()
        self._show_cards()
        return ". ".join([*map(self._trick.describe, self._trick.rows), outcome])

    def _restyle(self) -> None:
        super()._restyle()
        self._show_cards()

    def _show_cards(self) -> None:
        for row, (picture, caption) in zip(self._trick.rows, self._columns, strict=True):
            face = self._picture(row.card, Mark.WINNING if row.winning else Mark.NONE)
            picture.setPixmap(face)
            picture.setAccessibleName(self._trick.describe(row))
            caption.ensurePolished()
            elide, width = Qt.TextElideMode.ElideRight, int(face.deviceIndependentSize().width())
            caption.setText(caption.fontMetrics().elidedText(row.player, elide, width))

    def _picture(self, card: Card, marks: Mark) -> QPixmap:
        """The card as it lay on the table, with room around it for the winner's ring and crown."""
        height, ratio = _CARD_HEIGHT_IN_EMS * self.text_size, self.devicePixelRatioF()
        area = QRectF(round(0.03 * height), round(0.07 * height), CARD_WIDTH * height, height)
        size = QSizeF(area.right() + 0.05 * height, area.bottom() + 0.03 * height)
        picture = QPixmap((size * ratio).toSize())
        picture.setDevicePixelRatio(ratio)
        picture.fill(Qt.GlobalColor.transparent)
        with smooth_painter(picture) as painter:
            painter.drawPixmap(area.topLeft(), self._pictures.pixmap(card, height))
            paint_marks(painter, area, marks)
        return picture
