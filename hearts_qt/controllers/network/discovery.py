"""Announces a hosted table on the local network, and finds those of others."""

import logging
import secrets
import sys
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from threading import Event

import zeroconf
from PySide6.QtCore import QObject, Qt, Signal, Slot

from hearts_qt.controllers.network.address import Address
from hearts_qt.controllers.network.interfaces import Interfaces, OwnAddress, nearest, own_addresses
from hearts_qt.controllers.workers.job_queue import JobQueue
from hearts_qt.formats.record import MAX_NAME_LENGTH
from hearts_qt.protocol.values import SERVICE_TYPE, one_line

MAX_TABLES = 50

_ASK_MS = 1500
_FAILURES = (OSError, RuntimeError, zeroconf.Error)

_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class FoundTable:
    service: str
    host_name: str
    address: Address
    identity: str = ""


def announce(
    host_name: str, identity: str, port: int, own: Sequence[OwnAddress]
) -> zeroconf.Zeroconf | None:
    """Blocks for a moment, and lasts until what it gives is closed. Failing, it gives None."""
    label = f"hearts-{secrets.token_hex(6)}"
    responder = _open(own)
    if responder is None:
        return None
    info = zeroconf.ServiceInfo(
        SERVICE_TYPE,
        f"{label}.{SERVICE_TYPE}",
        port=port,
        properties={"name": host_name, "table": identity},
        server=f"{label}.local.",
        parsed_addresses=[each.host for each in own],
    )
    try:
        # The name is random, so there is no need to spend a second asking whether it is free.
        responder.register_service(info, cooperating_responders=True)
    except _FAILURES as error:
        _log.info("The table cannot be announced: %s", error)
    return responder


class TableBrowser(QObject):
    changed = Signal()
    _heard = Signal(object, str, object)

    def __init__(self, interfaces: Interfaces, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.tables: dict[str, FoundTable] = {}
        self._interfaces = interfaces
        self._jobs = JobQueue("discovery", self)
        self._running = ExitStack()
        self._stopped = Event()
        """Each search has its own, as its news may still come when the next has begun."""
        self._heard.connect(self._take, Qt.ConnectionType.QueuedConnection)

    def start(self) -> None:
        self.stop()
        self._stopped = Event()
        self._jobs.run(partial(self._listen, own_addresses(self._interfaces), self._stopped))

    def stop(self) -> None:
        self._stopped.set()
        self.tables.clear()
        self._jobs.run(self._running.close)

    def close(self) -> None:
        self._stopped.set()
        self._jobs.run(self._running.close)
        self._jobs.close()

    def _listen(self, own: Sequence[OwnAddress], stopped: Event) -> None:
        if listener := _open(own):
            self._running.callback(listener.close)
            resolve = partial(self._resolve, listener, own, stopped)
            browser = zeroconf.ServiceBrowser(listener, SERVICE_TYPE, [resolve])
            self._running.callback(browser.cancel)

    def _resolve(
        self,
        listener: zeroconf.Zeroconf,
        own: Sequence[OwnAddress],
        stopped: Event,
        name: str,
        state_change: object,
        **_others: object,
    ) -> None:
        # Cancelling waits for every service that has been heard of, and a dead one takes long.
        if stopped.is_set():
            return
        table = None
        if state_change is not zeroconf.ServiceStateChange.Removed:
            try:
                info = listener.get_service_info(SERVICE_TYPE, name, _ASK_MS)
            except _FAILURES:
                return
            table = table_in(info, own) if info else None
        self._heard.emit(stopped, name, table)

    @Slot(object, str, object)
    def _take(self, stopped: Event, service: str, table: FoundTable | None) -> None:
        if not stopped.is_set():
            self._note(service, table)

    def _note(self, service: str, table: FoundTable | None) -> None:
        if table is None:
            self.tables.pop(service, None)
        elif service in self.tables or len(self.tables) < MAX_TABLES:
            self.tables[service] = table
        self.changed.emit()


def table_in(info: zeroconf.ServiceInfo, own: Sequence[OwnAddress]) -> FoundTable | None:
    hosts = info.parsed_addresses()
    if not hosts or not info.port:
        return None
    address = Address(nearest(hosts, own), info.port)
    name, identity = (
        (info.properties.get(key) or b"").decode(errors="replace") for key in (b"name", b"table")
    )
    return FoundTable(info.name, one_line(name, MAX_NAME_LENGTH) or str(address), address, identity)


def _open(own: Sequence[OwnAddress]) -> zeroconf.Zeroconf | None:
    """None where there is no network. Addresses can still be typed."""
    reachable = [each for each in own if not each.interface.is_loopback]
    if sys.platform == "darwin":
        # Given both families, zeroconf listens on one IPv6 socket, where macOS delivers no IPv4.
        reachable = [each for each in reachable if each.interface.version == 4] or reachable
    hosts = [each.host for each in reachable]
    try:
        return zeroconf.Zeroconf(hosts) if hosts else None
    except _FAILURES as error:
        _log.info("There is no discovery: %s", error)
        return None
