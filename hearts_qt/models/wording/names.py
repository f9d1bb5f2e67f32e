"""What to call each seat."""

from collections.abc import Iterable
from dataclasses import dataclass

from PySide6.QtCore import QLocale

from hearts_qt.formats.record import MAX_NAME_LENGTH
from hearts_qt.rules import NO_TEXTS, BySeat, Seat
from hearts_qt.translation import tr
from hearts_qt.wording.titles import default_names


@dataclass(frozen=True, slots=True)
class Names:
    own: Seat | None = Seat.SOUTH
    """None for somebody who only watches."""
    given: BySeat[str] = NO_TEXTS

    def __getitem__(self, seat: Seat) -> str:
        """The name is always one short line, whatever a file or the settings hold."""
        name = " ".join(self.given[seat][: 10 * MAX_NAME_LENGTH].split())
        if len(name) > MAX_NAME_LENGTH:
            return name[: MAX_NAME_LENGTH - 1] + "…"
        return name or self._default(seat)

    def listed(self, seats: Iterable[Seat]) -> str:
        return QLocale().createSeparatedList([self[seat] for seat in seats])

    def _default(self, seat: Seat) -> str:
        if seat is self.own:
            return default_names()[0]
        return tr("South") if seat is Seat.SOUTH else default_names()[seat]
