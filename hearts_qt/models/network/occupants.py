"""Who sits where at a network table, and in what state, and who watches."""

from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal

from hearts_qt.controllers.network.session import Session
from hearts_qt.faces import assign_portraits
from hearts_qt.models.network.chat import ChatModel
from hearts_qt.models.rows import RowsModel
from hearts_qt.protocol.notices import Table
from hearts_qt.protocol.values import Occupant, Presence, SeatWish, TableStage, Watcher
from hearts_qt.rules import SEATS, OpeningLead, Seat
from hearts_qt.translation import tr
from hearts_qt.wording.titles import level_title


@dataclass(frozen=True, slots=True)
class OccupantRow:
    seat: Seat | None
    """None for a watcher."""
    occupant: Occupant | None
    is_other_person: bool
    marks: tuple[str, ...]


class OccupantsModel(RowsModel[OccupantRow]):
    about_to_refresh = Signal()
    refreshed = Signal()

    def __init__(self, session: Session, chat: ChatModel, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._session = session
        self._chat = chat
        session.changed.connect(self._refresh)
        chat.muted_changed.connect(self._refresh)

    def identity(self, row: OccupantRow) -> object:
        return row.occupant if row.seat is None else row.seat

    def describe(self, row: OccupantRow) -> str:
        name = row.occupant.name if row.occupant else tr("Free seat")
        if row.seat is None:
            return tr("{name} ({marks})").format(name=name, marks=", ".join(row.marks))
        text = tr("{number}. {name} ({marks})") if row.marks else tr("{number}. {name}")
        return text.format(number=row.seat + 1, name=name, marks=", ".join(row.marks))

    def portraits(self, own: str) -> dict[Seat, str]:
        """Those that the seated people will have at the table."""
        people = {
            row.seat: row.occupant.name if row.is_other_person else ""
            for row in sorted(self.rows, key=lambda row: row.is_other_person)
            if row.seat is not None and row.occupant and not row.occupant.level
        }
        portraits = assign_portraits([own] * len(people), list(people.values()))
        return dict(zip(people, portraits, strict=True))

    def _refresh(self) -> None:
        self.about_to_refresh.emit()
        self.set_rows(self._rows(table) if (table := self._session.table) else ())
        self.refreshed.emit()

    def _rows(self, table: Table) -> list[OccupantRow]:
        seats = [self._row(table, seat) for seat in SEATS]
        return seats + [self._watcher_row(table, each) for each in table.watchers]

    def _watcher_row(self, table: Table, watcher: Watcher) -> OccupantRow:
        is_reader = watcher.id == table.watching
        marks = {
            tr("you"): is_reader,
            tr("watching"): True,
            tr("wants a seat"): watcher.wish is SeatWish.ASKED,
            tr("plays from the next deal"): watcher.wish is SeatWish.GRANTED,
            tr("muted"): watcher.id in self._chat.muted,
        }
        person = Occupant(watcher.id, watcher.name)
        return OccupantRow(None, person, not is_reader, tuple(filter(marks.get, marks)))

    def _row(self, table: Table, seat: Seat) -> OccupantRow:
        occupant, rules = table.occupants[seat], table.setup.rules.value
        is_waiting = table.stage is TableStage.WAITING
        always_leads = rules.opening_lead is OpeningLead.WEST
        marks = {
            tr("you"): seat is table.seat,
            tr("host"): seat is table.host,
            tr("leads"): seat is table.first_leader and (is_waiting or always_leads),
            tr("your partner"): rules.teams and seat.partner is table.seat,
        }
        if occupant:
            marks |= self._marks_of(occupant)
            is_held_back = table.busy and occupant.level in ("intermediate", "expert")
            marks[tr("server busy")] = is_held_back
        is_other_person = bool(occupant and not occupant.level and seat is not table.seat)
        return OccupantRow(seat, occupant, is_other_person, tuple(filter(marks.get, marks)))

    def _marks_of(self, occupant: Occupant) -> dict[str, bool]:
        if occupant.level:
            return {tr("bot"): True, level_title(occupant.level): True}
        return {
            tr("reconnecting"): occupant.presence is Presence.RECONNECTING,
            tr("away"): occupant.presence in (Presence.AWAY, Presence.IDLE),
            tr("wants a rematch"): occupant.wants_rematch,
            tr("muted"): occupant.id in self._chat.muted,
        }
