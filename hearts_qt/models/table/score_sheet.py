"""A row for each finished round, then the totals. A column for each player, or for each side."""

from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Qt

from hearts_qt.formats.card_names import card_names
from hearts_qt.models.rows import Index
from hearts_qt.models.text_table import Column, TextRow, TextTable
from hearts_qt.models.wording.names import Names
from hearts_qt.rules import Cards, Seat, SeatView, SheetRow, Suit, finishing_place, leaders
from hearts_qt.translation import tr

Role = Qt.ItemDataRole


class Entrant(NamedTuple):
    """The player or the partners of one column."""

    seats: tuple[Seat, ...]
    total: int
    total_before: int
    """The total before the last round on the sheet."""
    is_leading: bool
    cards: Cards
    """The cards with a value that were taken in the round, once it is scored."""
    place: int | None
    """The place in which the game was finished, counted from 1."""


class ScoreSheetModel(TextTable):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__((), parent)
        self.entrants: list[Entrant] = []
        self.brief_rows: list[tuple[str, ...]] = []
        """The rows above the totals, with signs in place of words, for narrow columns."""

    def show(self, view: SeatView, names: Names) -> None:
        seats = [view.seat.after(place) for place in range(2 if view.rules.teams else 4)]
        entrants = [_entrant(view, seat) for seat in seats]
        columns = [Column(names.listed(each.seats), _describe(each)) for each in entrants]
        rows = [_round(row, entrants, is_brief=False) for row in view.sheet]
        brief_rows = [_round(row, entrants, is_brief=True) for row in view.sheet]
        earlier = [_total_before(view, view.sheet[0], seat) for seat in seats if view.sheet]
        if any(earlier):
            for each in (rows, brief_rows):
                each.insert(0, TextRow(tuple(map(str, earlier)), title=tr("Earlier")))
        totals = (f"★ {each.total}" if each.is_leading else str(each.total) for each in entrants)
        rows.append(TextRow(tuple(totals), title=tr("Total")))
        if (entrants, columns, rows) != (self.entrants, self.columns, self.rows):
            self.beginResetModel()
            self.entrants, self.columns, self.rows = entrants, columns, rows
            self.brief_rows = [row.cells for row in brief_rows]
            self.endResetModel()

    def _has_note(self, index: Index) -> bool:
        """Whether the cell tells of a moon or a halved total as well as its score."""
        row, column = index.row(), index.column()
        is_a_round = row < len(self.brief_rows)
        return is_a_round and self.brief_rows[row][column] != self.rows[row].cells[column]

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> Any:
        if orientation is Qt.Orientation.Horizontal and role == Role.AccessibleDescriptionRole:
            return self.columns[section].tool_tip
        return super().headerData(section, orientation, role)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role == Role.ToolTipRole and index.isValid():
            return self.rows[index.row()].cells[index.column()] if self._has_note(index) else None
        return super().data(index, role)


def _entrant(view: SeatView, seat: Seat) -> Entrant:
    seats = (seat, seat.partner) if view.rules.teams else (seat,)
    is_scored = bool(view.sheet) and view.sheet[-1].round_number == view.round_number
    taken = [card for each in seats for card in view.taken(each) if view.rules.values[card]]
    # The hearts come first, so that the queen lies on top.
    taken.sort(key=lambda card: (card.suit is not Suit.HEARTS, abs(view.rules.values[card]), card))
    best = leaders(view.totals)
    return Entrant(
        seats,
        total=view.totals[seat],
        total_before=_total_before(view, view.sheet[-1], seat) if view.sheet else view.totals[seat],
        is_leading=seat in best and len(best) < len(Seat),
        cards=tuple(taken) if is_scored else (),
        place=finishing_place(view.rules, view.totals, seat) if view.winners else None,
    )


def _describe(entrant: Entrant) -> str:
    sentences = []
    if entrant.place is not None:
        sentences.append(tr("Place {number}.").format(number=entrant.place))
    if entrant.cards:
        sentences.append(tr("Taken: {cards}.").format(cards=card_names(entrant.cards)))
    return " ".join(sentences)


def _round(row: SheetRow, entrants: list[Entrant], is_brief: bool) -> TextRow:
    cells = []
    for entrant in entrants:
        if entrant.seats[0] in row.halved:
            text = "{score} ÷2" if is_brief else tr("{score} (total halved)")
        elif row.shooter in entrant.seats:
            text = "{score} ☾" if is_brief else tr("{score} (moon)")
        else:
            text = "{score}"
        cells.append(text.format(score=row.scores[entrant.seats[0]]))
    return TextRow(tuple(cells), title=tr("Round {number}").format(number=row.round_number))


def _total_before(view: SeatView, row: SheetRow, seat: Seat) -> int:
    return (view.rules.target if seat in row.halved else row.totals[seat]) - row.scores[seat]
