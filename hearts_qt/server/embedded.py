"""The server inside the app: one table, on a thread of its own."""

import asyncio
import logging
import secrets
import socket
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from threading import Thread

from msgspec.structs import replace

from hearts_qt.protocol.identity import hash_token
from hearts_qt.protocol.values import DEFAULT_PORT, SECRET_LENGTH, Kind, Occupant, new_token
from hearts_qt.rules import Game
from hearts_qt.server.connections.hosted_access import HomeNetwork, HostedAccess
from hearts_qt.server.connections.listening import Hosts, listen
from hearts_qt.server.errors import Failure, ServerError
from hearts_qt.server.options import Limits, Timing
from hearts_qt.server.server import Config, Server
from hearts_qt.server.storage.saved import LoadedTable, SavedTable
from hearts_qt.server.storage.storage import FILE_NAME, Storage
from hearts_qt.server.tables.credentials import new_code

HOSTED_LIMITS = Limits(connections=64, connections_per_address=16)
# macOS gives an app 256 open files, and Windows watches at most 512 sockets at once. Fewer would
# drop requests when several phones load the page through a proxy, which sends them all together.
HOSTED_MAX_UNWELCOMED = 96

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class ResumableTable:
    occupants: tuple[Occupant, ...]
    round_number: int
    port: int


def saved_table(folder: Path) -> ResumableTable | None:
    """The unfinished hosted game in the folder, unless a server is running there."""
    with suppress(ServerError, OSError):
        if (folder / FILE_NAME).exists():
            with closing(Storage(folder)) as storage:
                if found := _unfinished(storage):
                    saved, game = found
                    seated = (Occupant(m.id, m.name, m.level) for m in saved.members if m)
                    port = storage.last_port() or DEFAULT_PORT
                    return ResumableTable(tuple(seated), game.rounds[-1].number, port)
    return None


class HostedServer:
    """Opens no port before `start`. Its host connects like any client, with `host_token`."""

    def __init__(
        self, folder: Path, *, limits: Limits = HOSTED_LIMITS, timing: Timing | None = None
    ) -> None:
        self.host_token = new_token()
        self.access = HostedAccess("", "", ())
        """`start` fills it in. Its `networks` and `outside_origin` may be replaced at any time."""
        self._folder = folder
        self._config = Config(
            limits=limits,
            timing=timing or Timing(),
            max_unwelcomed=HOSTED_MAX_UNWELCOMED,
            host_token_hash=hash_token(self.host_token),
            access=self.access,
        )
        self._running: tuple[Thread, Callable[[], object]] | None = None

    def start(
        self,
        host: Hosts = None,
        port: int = DEFAULT_PORT,
        *,
        networks: Sequence[HomeNetwork] = (),
        resume: bool = False,
        on_failure: Callable[[Exception], object] = lambda _: None,
    ) -> int:
        """Returns the port. If it raises `ServerError`, the saved game is unchanged."""
        self.stop()
        with ExitStack() as resources:
            listeners = [resources.enter_context(each) for each in listen(host, port)]
            port = int(listeners[0].getsockname()[1])
            storage = resources.enter_context(closing(Storage(self._folder)))
            storage.reserve_space()
            tables = [self._table_to_resume(storage)] if resume else []
            storage.remember_port(port)
            if not resume:
                storage.clear()
            invitation = storage.invitation() if resume else None
            if invitation is None:
                invitation = secrets.token_hex(8), new_code(SECRET_LENGTH)
                storage.remember_invitation(*invitation)
            self.access.identity, self.access.secret = invitation
            self.access.networks = networks
            ready: Future[Callable[[], object]] = Future()
            work = partial(self._work, resources.pop_all(), storage, tables, listeners, ready)
        # A daemon thread lets the app exit even if `stop` is never called. No move is lost.
        thread = Thread(target=work, args=(on_failure,), name="server", daemon=True)
        thread.start()
        self._running = thread, ready.result()
        return port

    def stop(self) -> None:
        """Tells the guests and frees the port. It waits up to two seconds for a silent guest."""
        if self._running:
            (thread, ask_to_stop), self._running = self._running, None
            with suppress(RuntimeError):  # The loop has ended by itself.
                ask_to_stop()
            thread.join()

    def _table_to_resume(self, storage: Storage) -> LoadedTable:
        """The host's seat goes to the new token, so the app need not keep the old one."""
        found = _unfinished(storage)
        if found is None:
            raise ServerError(Failure.NOTHING_TO_RESUME)
        saved, game = found
        members = tuple(
            replace(each, token_hash=self._config.host_token_hash)
            if each and each.id == saved.host
            else each
            for each in saved.members
        )
        return replace(saved, members=members), game

    def _work(
        self,
        resources: ExitStack,
        storage: Storage,
        tables: Sequence[LoadedTable],
        listeners: Sequence[socket.socket],
        ready: Future[Callable[[], object]],
        on_failure: Callable[[Exception], object],
    ) -> None:
        async def run() -> None:
            server = Server(self._config, storage, tables)
            ask_to_stop = partial(asyncio.get_running_loop().call_soon_threadsafe, server.stop)
            await server.run(listeners, partial(ready.set_result, ask_to_stop))

        try:
            # The default loop of Windows stops listening if one connection fails as it is accepted.
            with resources, asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
                runner.run(run())
        except Exception as error:
            _log.exception("The hosted server failed")
            if ready.done():
                on_failure(error)
            else:
                ready.set_exception(error)


def _unfinished(storage: Storage) -> tuple[SavedTable, Game] | None:
    for saved, game in storage.load():
        if saved.kind is Kind.HOSTED and game and not game.winners:
            return saved, game
    return None
