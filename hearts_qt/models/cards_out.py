"""For each suit, the cards that the others still hold and who has shown to have none."""

from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor

from hearts_qt.models.rows import Index, RowsModel
from hearts_qt.models.table_models import TableModels
from hearts_qt.models.wording.cards import rank_name, rank_symbol, suit_name, suit_symbol
from hearts_qt.rules import SEATS, Suit

# Readable on both a light and a dark list.
_RED = QColor("#e0344b")


@dataclass(frozen=True, slots=True)
class SuitOut:
    suit: Suit
    ranks: tuple[int, ...]
    void_players: str


class CardsOutModel(RowsModel[SuitOut]):
    def __init__(self, models: TableModels) -> None:
        super().__init__(models)
        self._models = models
        models.stepped.connect(self._refresh)
        models.renamed.connect(self._refresh)
        self._refresh()

    def identity(self, row: SuitOut) -> Suit:
        return row.suit

    def describe(self, row: SuitOut) -> str:
        ranks = " ".join(map(rank_symbol, row.ranks))
        return self._lines(f"{suit_symbol(row.suit)}  {ranks or '–'}", row)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if index.isValid() and role == Qt.ItemDataRole.ForegroundRole:
            return _RED if self.rows[index.row()].suit in {Suit.DIAMONDS, Suit.HEARTS} else None
        if not index.isValid() or role != Qt.ItemDataRole.AccessibleTextRole:
            return super().data(index, role)
        row = self.rows[index.row()]
        text = self.tr("{suit}: {ranks}.") if row.ranks else self.tr("{suit}: none.")
        ranks = ", ".join(map(rank_name, row.ranks))
        return self._lines(text.format(suit=suit_name(row.suit), ranks=ranks), row)

    def _lines(self, first: str, row: SuitOut) -> str:
        if not row.void_players:
            return first
        return "\n".join((first, self.tr("Void: {names}").format(names=row.void_players)))

    def _refresh(self) -> None:
        view, names = self._models.playback.view, self._models.names
        self.set_rows(
            SuitOut(
                suit,
                tuple(card.rank for card in view.cards_out if card.suit is suit),
                names.listed(s for s in SEATS if s is not view.seat and suit in view.voids[s]),
            )
            for suit in Suit
        )
