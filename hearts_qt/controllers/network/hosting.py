"""The server inside the app. Starting and stopping it never holds up the window."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt, QTimer, Signal, Slot

from hearts_qt.controllers.network.address import Address
from hearts_qt.controllers.network.discovery import announce
from hearts_qt.controllers.network.interfaces import (
    Interfaces,
    OwnAddress,
    home_networks,
    own_addresses,
)
from hearts_qt.controllers.network.session import Session
from hearts_qt.controllers.workers.job_queue import JobQueue
from hearts_qt.protocol.notices import Error
from hearts_qt.protocol.problems import Problem
from hearts_qt.protocol.requests import Create
from hearts_qt.server.embedded import HostedServer, ResumableTable, saved_table
from hearts_qt.server.errors import Failure, ServerError

_ADDRESS_CHECK_MS = 5000


class Hosting(QObject):
    addresses_changed = Signal()
    failed = Signal(object)
    """The `Failure` that keeps the server from starting."""
    _broke_down = Signal(object, object)

    def __init__(
        self, folder: Path, interfaces: Interfaces, session: Session, parent: QObject | None = None
    ) -> None:
        super().__init__(parent)
        self.port = 0
        self.addresses: list[OwnAddress] = []
        self._folder = folder
        self._interfaces = interfaces
        self._session = session
        self._server: HostedServer | None = None
        self._name = self._outside_origin = ""
        self._is_announced = False
        # One thread, so that a start always comes after the stop before it.
        self._jobs = JobQueue("hosting", self)
        self._running, self._announcement = ExitStack(), ExitStack()
        self._address_check = QTimer(self, interval=_ADDRESS_CHECK_MS)
        self._address_check.timeout.connect(self.check_addresses)
        self._broke_down.connect(self._give_up, Qt.ConnectionType.QueuedConnection)
        session.changed.connect(self._announce_when_seated)
        session.ended.connect(self.stop)

    @property
    def is_running(self) -> bool:
        return self._server is not None

    @property
    def secret(self) -> str:
        """The code in the invitation's link."""
        return self._server.access.secret if self._server else ""

    def set_outside_origin(self, origin: str) -> None:
        """Lets in the table's page when a browser has it from there, now and at later tables."""
        self._outside_origin = origin
        if self._server:
            self._server.access.outside_origin = origin

    def check_addresses(self) -> None:
        """The machine may get another address, or join a VPN, while the table is open."""
        self._jobs.run(partial(own_addresses, self._interfaces), self._take_addresses)

    def find_saved(self, then: Callable[[ResumableTable | None], object]) -> None:
        self._jobs.run(partial(saved_table, self._folder), then)

    def start(self, name: str, port: int, table: Create | None) -> None:
        """Opens that table or, given none, resumes the saved one. The host then sits down."""
        self.stop()
        server = self._server = HostedServer(self._folder)
        server.access.outside_origin = self._outside_origin
        self.addresses = own_addresses(self._interfaces)
        serve = partial(self._serve, server, port, self.addresses, resume=table is None)
        self._jobs.run(serve, partial(self._on_started, server, name, table))

    def stop(self) -> None:
        if self._server:
            self._server, self._name, self._is_announced = None, "", False
            self._address_check.stop()
            self._jobs.run(self._session.connection.wait_until_closed)
            self._jobs.run(self._running.close)

    def close(self) -> None:
        """Waits until the guests have been told."""
        self._server = None
        self._address_check.stop()
        self._jobs.run(self._running.close)
        self._jobs.close()

    def _serve(
        self, server: HostedServer, port: int, addresses: Sequence[OwnAddress], resume: bool
    ) -> int | Failure:
        on_failure = partial(self._broke_down.emit, server)
        try:
            port = server.start(
                self._interfaces,
                port,
                networks=home_networks(addresses),
                resume=resume,
                on_failure=on_failure,
            )
        except ServerError as error:
            return error.failure
        self._running.callback(server.stop)
        self._running.callback(self._announcement.close)
        return port

    def _announce(self, server: HostedServer) -> None:
        begin = partial(announce, self._name, server.access.identity, self.port, self.addresses)

        def replace_announcement() -> None:
            self._announcement.close()
            if responder := begin():
                self._announcement.callback(responder.close)

        self._jobs.run(replace_announcement)

    def _take_addresses(self, addresses: list[OwnAddress]) -> None:
        if self._server and self._is_announced and addresses != self.addresses:
            self.addresses = addresses
            self._server.access.networks = home_networks(addresses)
            self._announce(self._server)
            self.addresses_changed.emit()

    def _on_started(
        self, server: HostedServer, name: str, table: Create | None, outcome: int | Failure
    ) -> None:
        if server is not self._server:
            return
        if isinstance(outcome, Failure):
            self._server = None
            self.failed.emit(outcome)
            return
        self.port = outcome
        address = Address(self._interfaces[0] if self._interfaces else "127.0.0.1", self.port)
        self._session.open([address], name, table, server.host_token)
        self._name = name

    def _announce_when_seated(self) -> None:
        """Until the host has sat down, a guest who came at once would find no table."""
        if self._server and self._name and self._session.table and not self._is_announced:
            self._is_announced = True
            self._announce(self._server)
            self._address_check.start()

    @Slot(object, object)
    def _give_up(self, server: HostedServer, error: Exception) -> None:
        """Guests may wait for a server to come back, but its host would wait for ever."""
        if server is self._server:
            fault = Error(Problem.SERVER_FAILED)
            self._session.end(error.failure if isinstance(error, ServerError) else fault)
