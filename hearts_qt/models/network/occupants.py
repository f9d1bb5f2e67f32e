"""Who sits where at a network table, and in what state."""

from dataclasses import dataclass

from PySide6.QtCore import QObject

from hearts_qt.controllers.network.session import Session
from hearts_qt.models.network.chat import ChatModel
from hearts_qt.models.rows import RowsModel
from hearts_qt.models.wording.titles import level_title
from hearts_qt.protocol.notices import Table
from hearts_qt.protocol.values import Occupant, Presence, TableStage
from hearts_qt.rules import SEATS, OpeningLead, Seat
from hearts_qt.translation import tr


@dataclass(frozen=True, slots=True)
class OccupantRow:
    seat: Seat
    occupant: Occupant | None
    is_other_person: bool
    marks: tuple[str, ...]


class OccupantsModel(RowsModel[OccupantRow]):
    def __init__(self, session: Session, chat: ChatModel, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._session = session
        self._chat = chat
        session.changed.connect(self._refresh)
        chat.muted_changed.connect(self._refresh)

    def identity(self, row: OccupantRow) -> Seat:
        return row.seat

    def describe(self, row: OccupantRow) -> str:
        name = row.occupant.name if row.occupant else tr("Free seat")
        text = tr("{number}. {name} ({marks})") if row.marks else tr("{number}. {name}")
        return text.format(number=row.seat + 1, name=name, marks=", ".join(row.marks))

    def _refresh(self) -> None:
        table = self._session.table
        self.set_rows([self._row(table, seat) for seat in SEATS] if table else [])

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
            marks[tr("not looking ahead while the server is busy")] = is_held_back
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
