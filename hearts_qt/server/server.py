"""Builds and runs a server, and shuts its parts down in an order that loses no move."""

import asyncio
import logging
import socket
from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractAsyncContextManager, nullcontext
from dataclasses import dataclass, field
from pathlib import Path

from hearts_qt.protocol.problems import Problem
from hearts_qt.server.connections.addresses import IPNetwork
from hearts_qt.server.connections.certificate import Certificate
from hearts_qt.server.connections.frontend import WebSocketFrontend
from hearts_qt.server.connections.hosted_access import HostedAccess
from hearts_qt.server.connections.sockets import MAX_UNWELCOMED
from hearts_qt.server.operating.listener import OperatorListener
from hearts_qt.server.options import Limits, Timing
from hearts_qt.server.storage.batch_writer import BatchWriter
from hearts_qt.server.storage.saved import LoadedTable
from hearts_qt.server.storage.storage import Storage
from hearts_qt.server.tables.bot_pool import BotPool
from hearts_qt.server.tables.lobby import Lobby
from hearts_qt.server.tables.services import PlayCounts, Services

_log = logging.getLogger(__name__)


@dataclass(frozen=True, kw_only=True)
class Config:
    limits: Limits = field(default_factory=Limits)
    timing: Timing = field(default_factory=Timing)
    bot_processes: int = 0
    """With 0, the bots think on a thread."""
    tls: Certificate | None = None
    proxies: Sequence[IPNetwork] = ()
    max_unwelcomed: int = MAX_UNWELCOMED
    """How many sockets may be open without having been welcomed."""
    metrics: bool = False
    operator_folder: Path | None = None
    """If set, whoever can read this folder can give the operator's commands."""
    host_token_hash: str | None = None
    """If set, the server has one table, which only the holder of this token can open."""
    access: HostedAccess | None = None
    """Set for that one table."""


class Server:
    """Must be created inside a running event loop. The caller closes the storage."""

    def __init__(self, config: Config, storage: Storage, tables: Iterable[LoadedTable]) -> None:
        self._config = config
        self._saved_tables = tables
        self._stopping = asyncio.Event()
        self._failure: Exception | None = None
        writer = BatchWriter(storage, self._fail)
        bots = BotPool(config.timing, config.bot_processes)
        self._services = Services(config.limits, config.timing, writer, bots, PlayCounts())
        self._lobby = Lobby(self._services, config.host_token_hash, self.stop)
        self._frontend = WebSocketFrontend(
            self._services, self._lobby, config.proxies, config.max_unwelcomed, config.access
        )
        if config.metrics:
            from hearts_qt.server.metrics import Metrics

            self._frontend.pages["/metrics"] = Metrics(
                self._services, self._lobby, self._frontend
            ).page

    async def run(self, listeners: Sequence[socket.socket], on_ready: Callable[[], None]) -> None:
        """Serves until `stop` is called. Raises `ServerError` if a write to disk fails."""
        tls = self._config.tls.context if self._config.tls else None
        try:
            for listener in listeners:
                await self._frontend.serve(listener, tls)
            await self._restore()
            async with self._open_to_operator():
                on_ready()
                await self._stopping.wait()
        finally:
            self._frontend.stop_listening()
            self._lobby.stop()
            await self._services.writer.close()
            await self._frontend.close(self._reason_to_close())
            await self._services.bots.close()
        if self._failure:
            raise self._failure

    def stop(self) -> None:
        self._stopping.set()

    async def _restore(self) -> None:
        """Yields between tables for health checks. No clock starts before all are loaded."""
        tables = []
        for table in self._saved_tables:
            tables.append(table)
            await asyncio.sleep(0)
            if self._stopping.is_set():
                return
        kept = await asyncio.wrap_future(self._services.writer.between_commits(Storage.kept_games))
        for each in kept:
            self._lobby.directory.kept.add(each)
        for saved, game in tables:
            self._lobby.directory.restore(saved, game)
        self._frontend.start_admitting()
        _log.info("restored tables=%d, kept=%d", len(tables), len(kept))

    def _open_to_operator(self) -> AbstractAsyncContextManager[None]:
        if self._config.operator_folder is None:
            return nullcontext()
        listener = OperatorListener(self._lobby.directory, self._services.writer, self._config.tls)
        return listener.listening(self._config.operator_folder)

    def _fail(self, error: Exception) -> None:
        self._failure = error
        self.stop()

    def _reason_to_close(self) -> Problem:
        if self._failure:
            return Problem.SERVER_FAILED
        return Problem.HOST_STOPPED if self._config.host_token_hash else Problem.SERVER_STOPPING
