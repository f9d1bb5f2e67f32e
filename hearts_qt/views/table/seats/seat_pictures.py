"""Adds each seat's portrait and pile of tricks to a table. The first frame does without them."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction

from hearts_qt.models.table.table_models import TableModels
from hearts_qt.views.table.geometry import Side
from hearts_qt.views.table.seats.portrait import Portrait
from hearts_qt.views.table.seats.trick_pile import TrickPile
from hearts_qt.views.table.table_view import TableView


class SeatPictures(QObject):
    def __init__(self, table: TableView, models: TableModels, last_trick: QAction | None) -> None:
        """A click on a pile triggers `last_trick`. Without that action there are no piles."""
        super().__init__(table)
        self._table = table
        self._models = models
        self.portraits = [Portrait(table) for _ in Side]
        self.piles = (
            [TrickPile(table.cards.small_back, last_trick, table) for _ in Side]
            if last_trick
            else []
        )
        widgets: list[Portrait | TrickPile] = [*self.portraits, *self.piles]
        for widget in widgets:
            widget.stackUnder(table.cards)
            table.redrawn.connect(widget.redraw)
        table.resized.connect(self._fit)
        models.stepped.connect(self._show_seats)
        models.renamed.connect(self._show_seats)
        self._fit()
        self._show_seats()

    def _fit(self) -> None:
        geometry = self._table.table_geometry
        for side, portrait in zip(Side, self.portraits, strict=True):
            portrait.setGeometry(geometry.portrait(side))
        for side, pile in zip(Side, self.piles, strict=False):
            pile.setGeometry(geometry.pile(side).toRect())

    def _show_seats(self) -> None:
        rows = self._models.seats.rows
        for portrait, row in zip(self.portraits, rows, strict=True):
            portrait.show_mood(row.portrait, row.mood, self._models.playback.pace)
        for pile, row in zip(self.piles, rows, strict=False):
            pile.show_tricks(row.name, row.tricks)
