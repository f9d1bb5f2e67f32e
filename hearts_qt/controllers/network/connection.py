"""Finds the way to a server, and finds it again when it is lost."""

import random
import time
from collections.abc import Sequence
from threading import Thread

from PySide6.QtCore import QObject, Qt, QTimer, Signal, Slot

from hearts_qt.controllers.network.address import Address
from hearts_qt.controllers.network.greeting import Greeting
from hearts_qt.controllers.network.keyring import HostedSeat, Keyring, PrivateGame
from hearts_qt.controllers.network.socket_thread import ConnectionFault, SocketThread
from hearts_qt.protocol.notices import Error, Notice, Table, Unseated, Welcome
from hearts_qt.protocol.requests import Request
from hearts_qt.protocol.values import Kind, TableStage, new_token

_FIRST_PAUSE_SECONDS = 0.4
_LONGEST_PAUSE_SECONDS = 6.0
_FAREWELL_SECONDS = 1.5
# A table that does not know the player may be another one at the old address. So the seat counts
# as gone only after this many such answers, which leaves time to find the right table.
_DENIALS = 4
# After any other failure the server has been found, and a weaker way to it is no answer.
_SERVER_NOT_FOUND = {
    ConnectionFault.UNREACHABLE,
    ConnectionFault.SILENT,
    ConnectionFault.PROXY,
    ConnectionFault.NO_TLS,
    ConnectionFault.NOT_HEARTS,
    ConnectionFault.LOST,
}
_FINAL_FAULTS = (ConnectionFault.NONSENSE, ConnectionFault.SEAT_GONE)


def pause_before(attempt: int) -> float:
    """In seconds. The jitter keeps a restarted server's clients from all returning at once."""
    longest = min(_FIRST_PAUSE_SECONDS * 2.0 ** min(attempt, 16), _LONGEST_PAUSE_SECONDS)
    return random.uniform(longest / 2, longest)


class Connection(QObject):
    received = Signal(object)
    """A notice. Each new line begins with a `Welcome`."""
    interrupted = Signal(object)
    """The `ConnectionFault` or `Error` after which it will try again."""
    ended = Signal(object)
    """The `ConnectionFault` or `Error` after which it will not."""
    consent_needed = Signal(object)
    """The `Address` that is unencrypted and far away. It waits for `dial` or `close`."""
    _arrived = Signal(object, object)

    def __init__(self, keyring: Keyring, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.address = Address("")
        self.is_up = False
        self.persists = False
        """Whether there is something to come back to."""
        self.table_identity = ""
        """That of the hosted table where the player sits. It is found again at any address."""
        self._keyring = keyring
        self._untried: list[Address] = []
        self._announced: list[Address] = []
        self._name = self._token = self._host_token = ""
        self._spare_tokens: dict[str, str] = {}
        self._stored_table: object = None
        """What the keyring was last told of the table, which saves writing it at each notice."""
        self._socket: SocketThread | None = None
        self._threads: list[Thread] = []
        self._attempts = self._denials = 0
        self._retry = QTimer(self, singleShot=True)
        self._retry.timeout.connect(self.dial)
        self._arrived.connect(self._take, Qt.ConnectionType.QueuedConnection)

    def open(
        self,
        addresses: Sequence[Address],
        name: str,
        host_token: str = "",
        *,
        is_return: bool = False,
    ) -> None:
        """The addresses are ways to one server. Once TLS has worked there, only TLS will do."""
        self.close()
        knows = self._keyring.knows
        needs_tls = any(each.secure and knows(each) for each in addresses)
        allowed = (each for each in addresses if each.secure or not needs_tls)
        self._untried = sorted(allowed, key=lambda each: not knows(each))
        self._name, self._host_token, self._attempts = name, host_token, 0
        if is_return and not host_token:
            self.table_identity = self._keyring.table_of_seat(addresses[0])
        self._try_next_address()

    def dial(self) -> None:
        """Takes turns between the known address and those at which the table is announced."""
        places = [*self._announced, self.address]
        self._dial(places[self._attempts % len(places)])

    def also_try(self, addresses: Sequence[Address]) -> None:
        """Anybody can announce a table, so the token goes to none of these without a proof."""
        if self.is_up or not self.table_identity:
            return
        earlier = self._announced
        self._announced = [each for each in addresses if each != self.address]
        if new := next((each for each in self._announced if each not in earlier), None):
            self._dial(new)

    def keep_seat(self) -> None:
        """Has the app's next start return here."""
        self._keyring.keep_seat(self.address, self.table_identity)

    def forget_game(self) -> None:
        self._keyring.forget_private_game(self._token)
        self._stored_table = None

    def send(self, request: Request) -> None:
        if self._socket and self.is_up:
            self._socket.send(request)

    def close(self) -> None:
        self.persists = False
        self.table_identity, self._announced = "", []
        self._denials, self._stored_table = 0, None
        self._hang_up()

    def wait_until_closed(self) -> None:
        """Lets the last requests go out. Safe from any thread."""
        for thread in self._threads:
            thread.join(_FAREWELL_SECONDS)

    def _dial(self, address: Address) -> None:
        self._hang_up()
        greeting = Greeting(self._name, self._token, address.url)
        if not self._host_token:
            greeting.seats = self._keyring.hosted_seats()
            greeting.spare_token = self._spare_tokens.setdefault(address.url, new_token())
        if self.table_identity:
            # Only this table's, or any other where the player has sat could pass for it.
            greeting.seats = [s for s in greeting.seats if s.table == self.table_identity][:1]
            greeting.needs_proof = True
        self._socket = SocketThread(address, greeting, self._arrived.emit)
        self._threads = [*filter(Thread.is_alive, self._threads), self._socket.thread]

    def _hang_up(self) -> None:
        self._retry.stop()
        if self._socket:
            self._socket.close()
        self._socket, self.is_up = None, False

    def _try_next_address(self) -> None:
        address = self.address = self._untried.pop(0)
        self._token = self._host_token or self._keyring.token_for(address)
        if address.secure or address.is_local or self._host_token or self._keyring.knows(address):
            self.dial()
        else:
            self.consent_needed.emit(address)

    @Slot(object, object)
    def _take(self, socket: SocketThread, news: Notice | ConnectionFault) -> None:
        if socket is not self._socket:
            return
        socket.make_room()
        if isinstance(news, ConnectionFault) or (
            isinstance(news, Error) and news.problem.ends_connection
        ):
            self._break_off(
                self._count_denial(socket) if news is ConnectionFault.SEAT_GONE else news
            )
            return
        if isinstance(news, Welcome):
            self._on_welcome(socket, news)
        elif isinstance(news, Table) and not self._host_token:
            self._keep_table(socket.greeting, news)
        elif isinstance(news, Unseated):
            self.forget_game()
        self.received.emit(news)

    def _on_welcome(self, socket: SocketThread, welcome: Welcome) -> None:
        self.is_up, self._attempts, self._denials = True, 0, 0
        self._untried, self._announced = [], []
        if socket.address != self.address:
            self.address = socket.address
            self._token = self._keyring.token_for(self.address)
            self.keep_seat()
        if not self._host_token:
            self._keyring.keep_token(self.address, self._token)
        if not welcome.seated:
            self.forget_game()

    def _keep_table(self, greeting: Greeting, table: Table) -> None:
        url = self.address.url
        if greeting.table:
            # A watcher has no seat to prove, and asks anew after a restart.
            self.table_identity = "" if table.seat is None else greeting.table
            self._spare_tokens.pop(url, None)
            seat = HostedSeat(greeting.token, url, greeting.is_direct, greeting.table)
            if self._stored_table != seat:
                self._stored_table = seat
                self._keyring.keep_hosted_seat(seat)
        elif _is_kept_for_long(table):
            others = (each for seat, each in enumerate(table.occupants) if seat != table.seat)
            names = tuple(each.name for each in others if each and not each.level)
            if self._stored_table != (names, table.stage, table.paused):
                self._stored_table = (names, table.stage, table.paused)
                is_waiting = table.stage is TableStage.WAITING
                game = PrivateGame(greeting.token, url, table.code, names, time.time(), is_waiting)
                self._keyring.keep_private_game(game)
        else:
            self.forget_game()

    def _count_denial(self, socket: SocketThread) -> ConnectionFault:
        self._denials += socket.address == self.address
        return ConnectionFault.SEAT_GONE if self._denials >= _DENIALS else ConnectionFault.LOST

    def _break_off(self, reason: ConnectionFault | Error) -> None:
        self._hang_up()
        may_pass = reason.problem.is_passing if isinstance(reason, Error) else True
        if self._untried and reason in _SERVER_NOT_FOUND:
            self._try_next_address()
        elif self.persists and may_pass and reason not in _FINAL_FAULTS:
            self._retry.start(round(1000 * pause_before(self._attempts)))
            self._attempts += 1
            self.interrupted.emit(reason)
        else:
            self.persists = False
            self.ended.emit(reason)


def _is_kept_for_long(table: Table) -> bool:
    """Whether a server keeps the reader's seat for long while they are away."""
    if table.kind is not Kind.PRIVATE or table.seat is None:
        return False
    is_own_room = table.stage is TableStage.WAITING and table.host is table.seat
    return is_own_room or table.stage is TableStage.PLAYING
