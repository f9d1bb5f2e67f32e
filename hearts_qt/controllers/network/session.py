"""The player's stay on one server: looking, queueing, sitting, and coming back."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal

from hearts_qt.controllers.network.address import Address
from hearts_qt.controllers.network.connection import Connection
from hearts_qt.controllers.network.keyring import Keyring
from hearts_qt.controllers.network.socket_thread import ConnectionFault
from hearts_qt.protocol import notices
from hearts_qt.protocol.features import features_of_request
from hearts_qt.protocol.notices import Departure, Error, Table
from hearts_qt.protocol.problems import Problem
from hearts_qt.protocol.requests import Adjourn, Create, Leave, Look, Queue, Request, Sit, Watch
from hearts_qt.protocol.values import PROTOCOL, Kind, Occupant, TableStage, plain_code
from hearts_qt.server.errors import Failure
from hearts_qt.translation import tr

SeatRequest = Create | Look | Queue
Ending = ConnectionFault | Error | Departure | Failure


class Session(QObject):
    changed = Signal()
    """Any of `table`, `interruption` and `is_returning` is new."""
    previewed = Signal(object)
    asked = Signal()
    """The host is asked whether the player may come in."""
    recapped = Signal(object)
    queued = Signal(object)
    said = Signal(object)
    game_moved = Signal(object)
    """A `Snapshot`, a `GameUpdate` or a `Refused`."""
    declined = Signal(object)
    """The `Error` that answers a request."""
    ended = Signal(object)
    """The `Ending`, which is `Departure.LEFT` if it was the player's own doing."""

    def __init__(self, keyring: Keyring, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.connection = Connection(keyring, self)
        self.table: Table | None = None
        self.interruption: ConnectionFault | Error | None = None
        self.is_active = False
        self.is_returning = False
        """The app has started again, and the seat from before is not yet reached."""
        self.features: frozenset[str] = frozenset()
        """The optional features that both this app and the server know."""
        self._keyring = keyring
        self._seat_request: SeatRequest | None = None
        self._watch_again: Watch | None = None
        """What brings a watcher back to a table that has forgotten them."""
        self._code = ""
        """The one that the player came with. A hosted table never repeats its secret."""
        self._is_watching_again = False
        self._is_own_server = False
        self._has_asked = self._is_shedding = False
        self.connection.received.connect(self._take)
        self.connection.interrupted.connect(self._interrupt)
        self.connection.ended.connect(self.end)

    @property
    def me(self) -> Occupant | None:
        """None for a watcher too."""
        table = self.table
        return table.occupants[table.seat] if table and table.seat is not None else None

    @property
    def is_watching(self) -> bool:
        return self.table is not None and self.table.seat is None

    @property
    def is_host(self) -> bool:
        return (
            self.table is not None and not self.is_watching and self.table.host is self.table.seat
        )

    @property
    def hosts_private_waiting_room(self) -> bool:
        table = self.table if self.is_host else None
        return table is not None and (table.kind, table.stage) == (Kind.PRIVATE, TableStage.WAITING)

    def open(
        self,
        addresses: Sequence[Address],
        name: str,
        seat_request: SeatRequest | None,
        host_token: str = "",
    ) -> None:
        """Without a request, it expects the token to hold a seat."""
        if self.table or self.is_returning:
            self.leave()
        self.is_active, self._has_asked, self.interruption = True, False, None
        self._seat_request, self._is_own_server = seat_request, bool(host_token)
        self._watch_again = None
        self._code = plain_code(seat_request.code) if isinstance(seat_request, Look) else ""
        if seat_request:
            self._keyring.choose_token(addresses, self._code)
        self.connection.open(addresses, name, host_token, is_return=seat_request is None)

    def return_to_seat(self, name: str) -> None:
        if address := self._keyring.seat():
            self.open([address], name, None)
            self.is_returning = self.connection.persists = True
            self.changed.emit()

    def send(self, request: Request) -> None:
        if isinstance(request, Sit | Watch):
            self._watch_again = Watch(request.code or self._code, request.password)
        if features_of_request(request) <= self.features:
            self.connection.send(request)
        else:
            # To the player, a server that lacks a feature is simply an older version.
            self.end(Error(Problem.OTHER_PROTOCOL, protocol=PROTOCOL))

    def leave(self) -> None:
        """Gives up the seat or the search. But a paused private game and one's own stay saved."""
        if not (self._is_in_paused_private_game or self.is_returning):
            self.send(Adjourn() if self._is_own_server and self._is_playing else Leave())
        if self.table and not self._is_in_paused_private_game:
            self.connection.forget_game()
        self.end(Departure.LEFT)

    def leaving_question(self) -> str:
        """What to ask before `leave`; empty if leaving costs nothing."""
        if self.is_watching:
            return ""
        if not self._is_playing:
            is_waiting = self.table is not None and self.table.stage is TableStage.WAITING
            return tr("Leave the table?") if is_waiting else ""
        if self._is_own_server:
            return tr(
                "Stop the game for everybody? It is saved, and you can resume it under Game > Host."
            )
        if self._is_in_paused_private_game:
            return tr("Leave the paused game? Your seat is kept for you under Game > Play Online.")
        return tr("Leave the table? A bot will take your seat.")

    def step_out(self) -> None:
        """Keeps a seat in a game under way, or a private waiting room, for the next start."""
        is_kept = self.hosts_private_waiting_room or (self._is_playing and not self._is_own_server)
        if is_kept:
            self.connection.keep_seat()
        if is_kept or self.is_returning:
            self._close(Departure.LEFT)
        else:
            self.leave()
        self.connection.wait_until_closed()

    def end(self, reason: Ending) -> None:
        if not self.is_active:
            return
        is_taken_over = isinstance(reason, Error) and reason.problem is Problem.CONNECTED_ELSEWHERE
        if (self.table or self.is_returning) and not (self._is_own_server or is_taken_over):
            self._keyring.forget_seat()
        self._close(reason)

    def _close(self, reason: Ending) -> None:
        self.connection.close()
        self.table = self.interruption = None
        self.is_active = self.is_returning = self._is_watching_again = False
        self.ended.emit(reason)
        self.changed.emit()

    @property
    def _is_in_paused_private_game(self) -> bool:
        table = self.table if self._is_playing else None
        return table is not None and table.paused and table.kind is Kind.PRIVATE

    @property
    def _is_playing(self) -> bool:
        return (
            self.table is not None
            and not self.is_watching
            and self.table.stage is TableStage.PLAYING
        )

    def _take(self, notice: notices.Notice) -> None:
        match notice:
            case notices.Welcome():
                self._on_welcome(notice)
            case notices.Unseated():
                self._on_unseated(notice.reason)
            case _ if self._is_shedding:
                pass
            case Table():
                self._on_table(notice)
            case Error():
                self._on_error(notice)
            case _:
                self._pass_on(notice)

    def _pass_on(self, notice: notices.Notice) -> None:
        match notice:
            case notices.Asked():
                self.asked.emit()
            case notices.Recap() if self.table:
                self.recapped.emit(notice)
            case notices.Preview() if isinstance(self._seat_request, Look):
                self.previewed.emit(notice)
            case notices.Queued() if isinstance(self._seat_request, Queue):
                self.connection.persists = True
                self.queued.emit(notice)
            case notices.Said() if self.table:
                self.said.emit(notice)
            case notices.Snapshot() | notices.GameUpdate() | notices.Refused() if self.table:
                self.game_moved.emit(notice)
            case _:
                self.end(ConnectionFault.NONSENSE)

    def _on_welcome(self, welcome: notices.Welcome) -> None:
        self.interruption, self._is_shedding = None, False
        self.features = frozenset(welcome.features)
        if welcome.seated:
            return
        if self.is_watching and self._watch_again:
            self._is_watching_again = True
            self.send(self._watch_again)
        elif self._seat_request is None:
            self.end(ConnectionFault.SEAT_GONE)
        else:
            self._ask(self._seat_request)

    def _ask(self, seat_request: SeatRequest) -> None:
        self._has_asked = True
        self.send(seat_request)

    def _on_unseated(self, reason: Departure) -> None:
        if self._is_shedding and self._seat_request:
            self._is_shedding = False
            self._ask(self._seat_request)
        else:
            self.end(ConnectionFault.SEAT_GONE if reason is Departure.LEFT else reason)

    def _on_table(self, table: Table) -> None:
        if self._seat_request and not self._has_asked and not _is_sought(self._seat_request, table):
            # A seat that the player walked away from while the server could not be told.
            self._is_shedding = True
            self.send(Leave())
            return
        before = self.table
        is_new = before is None or before.stage is not table.stage or before.seat is not table.seat
        if is_new and not self._is_own_server:
            if table.seat is None:
                self._keyring.forget_seat()
            else:
                self.connection.keep_seat()
        self._is_watching_again = False
        self.table, self._seat_request, self.is_returning = table, None, False
        self.connection.persists = True
        self.changed.emit()

    def _on_error(self, error: Error) -> None:
        if self._is_watching_again:
            self.end(error)
        elif error.problem is not Problem.STALE_DECISION:
            self.declined.emit(error)

    def _interrupt(self, reason: ConnectionFault | Error) -> None:
        # A server's own farewell says more than the failed attempts after it.
        if has_known_cause(reason) or not isinstance(self.interruption, Error):
            self.interruption = reason
        self.changed.emit()


def has_known_cause(interruption: ConnectionFault | Error) -> bool:
    return isinstance(interruption, Error) or interruption is ConnectionFault.UNTRUSTED


def _is_sought(seat_request: SeatRequest, table: Table) -> bool:
    if not isinstance(seat_request, Look) or table.stage is TableStage.OVER:
        return False
    code = plain_code(seat_request.code)
    return table.kind is Kind.HOSTED or (table.kind is Kind.PRIVATE and table.code == code)
