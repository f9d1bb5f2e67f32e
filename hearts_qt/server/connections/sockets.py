"""The server's WebSockets, with limits on what a client sends and leaves unread."""

import asyncio
import logging
import socket
from collections import Counter
from contextlib import suppress
from typing import Any

from websockets.asyncio.server import ServerConnection, broadcast
from websockets.frames import CloseCode
from websockets.protocol import Event, State

from hearts_qt.protocol.codec import encode
from hearts_qt.protocol.notices import Error
from hearts_qt.protocol.problems import Problem
from hearts_qt.protocol.values import MAX_REQUEST_BYTES
from hearts_qt.server.connections.rate_limits import TokenBucket
from hearts_qt.server.options import Limits

MAX_UNWELCOMED = 1024

_BURST_SECONDS = 3
_USUAL_MESSAGE_BYTES = 256
_HEADER_BYTES = 1024

_log = logging.getLogger(__name__)


class OpenSockets:
    """All open sockets, from the moment that they are accepted."""

    def __init__(self, limits: Limits, max_unwelcomed: int) -> None:
        self.limits = limits
        self.max_unwelcomed = max_unwelcomed
        self.open: set[ClientSocket] = set()
        self.endings: Counter[str] = Counter()
        self._unwelcomed: dict[ClientSocket, None] = {}

    def add(self, websocket: "ClientSocket") -> None:
        self.open.add(websocket)
        self._unwelcomed[websocket] = None
        if len(self._unwelcomed) > self.max_unwelcomed:
            # Drop the oldest, so that silent sockets cannot keep out a player or a health check.
            oldest = next(iter(self._unwelcomed))
            del self._unwelcomed[oldest]
            oldest.transport.abort()

    def admit(self, websocket: "ClientSocket") -> None:
        self._unwelcomed.pop(websocket, None)

    def discard(self, websocket: "ClientSocket") -> None:
        self.open.discard(websocket)
        self._unwelcomed.pop(websocket, None)


class ClientSocket(ServerConnection):
    def __init__(self, sockets: OpenSockets, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.address = ""
        self.takes_requests = True
        """False once the connection is being closed."""
        self._sockets = sockets
        rate = sockets.limits.messages_per_second
        self._frames = TokenBucket(rate * _BURST_SECONDS, rate)
        rate *= _USUAL_MESSAGE_BYTES
        self._bytes = TokenBucket(rate * _BURST_SECONDS + 4 * MAX_REQUEST_BYTES, rate)
        self._is_flooding = False
        self._closing: asyncio.Task[None] | None = None

    def push(self, data: bytes) -> None:
        """Never waits: one slow reader must not hold up a table."""
        if not self.transport.is_closing():
            broadcast((self,), data, text=True)

    def end(self, error: Error) -> None:
        self.takes_requests = False
        if self.state is State.CONNECTING:
            self.transport.abort()
        elif self.state is State.OPEN and self._closing is None:
            self._note_ending(error.problem)
            self.push(encode(error))
            is_passing = error.problem.is_passing
            code = CloseCode.TRY_AGAIN_LATER if is_passing else CloseCode.POLICY_VIOLATION
            self._closing = asyncio.create_task(self.close(code, error.problem))

    def allow_one_large_write(self, size: int, seconds: float) -> None:
        """For an HTTP answer, which a slow reader may take that long to fetch."""
        self.transport.set_write_buffer_limits(2 * size + self._sockets.limits.backlog_bytes)
        self.close_timeout = seconds

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._sockets.add(self)
        # asyncio leaves this out for a listener from `socket.create_server`, and without it the
        # second of two updates in a row waits 40 ms.
        with suppress(OSError):
            transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

    def connection_lost(self, exc: Exception | None) -> None:
        self._sockets.discard(self)
        super().connection_lost(exc)

    def pause_writing(self) -> None:
        super().pause_writing()
        self._note_ending("not_reading")
        self.transport.abort()

    def data_received(self, data: bytes) -> None:
        if self._is_flooding:
            return
        if self._bytes.spend(len(data)):
            super().data_received(data)
        else:
            # The frame's header lets websockets close an oversized message with code 1009.
            super().data_received(data[:_HEADER_BYTES])
            self._refuse_flood()

    def process_event(self, event: Event) -> None:
        # Pings and fragments count too: the handler never sees them, but they cost time.
        if self._frames.spend():
            super().process_event(event)
        else:
            self._refuse_flood()

    def _refuse_flood(self) -> None:
        self._is_flooding = True
        self.end(Error(Problem.TOO_MANY_MESSAGES, self._sockets.limits.messages_per_second))

    def _note_ending(self, reason: str) -> None:
        self._sockets.endings[reason] += 1
        is_routine = reason in (Problem.SERVER_STOPPING, Problem.HOST_STOPPED)
        level = logging.DEBUG if is_routine else logging.INFO
        _log.log(level, "address=%s closed: %s", self.address or "unknown", reason)
