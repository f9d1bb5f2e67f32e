"""One WebSocket, on a thread of its own."""

import asyncio
import logging
import socket
import ssl
from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from threading import Thread
from typing import Literal
from urllib.request import getproxies, proxy_bypass

import truststore
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, InvalidHandshake, InvalidProxy, ProxyError
from websockets.frames import CloseCode

from hearts_qt.controllers.network.address import Address
from hearts_qt.controllers.network.greeting import Greeting
from hearts_qt.protocol.codec import decode_notice, encode, protocol_named_in
from hearts_qt.protocol.features import url_with_features
from hearts_qt.protocol.identity import IDENTITY_HEADER, socket_address
from hearts_qt.protocol.notices import Error, Notice, Welcome
from hearts_qt.protocol.problems import Problem, ProtocolError, UnknownMessageError
from hearts_qt.protocol.requests import Request
from hearts_qt.protocol.values import MAX_NOTICE_BYTES, PROTOCOL

PATIENCE_SECONDS = 8.0
# Pings are also what finds out, after the computer has slept, that the line is dead.
PING_SECONDS = 4.0

_CLOSE_SECONDS = 1.0
_UNREAD_NOTICES = 8
_UNKNOWN_NOTICE_SECONDS = 0.01
_OUR_COMPLAINTS = (CloseCode.PROTOCOL_ERROR, CloseCode.INVALID_DATA, CloseCode.MESSAGE_TOO_BIG)

_library_log = logging.getLogger(__name__).getChild("websockets")
_library_log.setLevel(logging.CRITICAL)


class ConnectionFault(Enum):
    """Why a connection ended, where the server did not say."""

    UNKNOWN_NAME = auto()
    UNREACHABLE = auto()
    SILENT = auto()
    PROXY = auto()
    NO_TLS = auto()
    UNTRUSTED = auto()
    NOT_HEARTS = auto()
    NONSENSE = auto()
    LOST = auto()
    SEAT_GONE = auto()


def trusted_certificates() -> ssl.SSLContext:
    return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


def _proxy_for(address: Address) -> str | Literal[True] | None:
    """True leaves the choice to websockets, which then takes the SOCKS proxy, if there is one.

    Left to itself it would prefer SOCKS. But systems that use one proxy "for all protocols"
    list it under SOCKS too, though it may speak only HTTP.
    """
    if address.is_local or proxy_bypass(f"{address.host}:{address.port}"):
        return None
    proxies = getproxies()
    schemes = ("wss", "https") if address.secure else ("ws", "https", "http")
    return next((proxies[scheme] for scheme in schemes if scheme in proxies), True)


class _Connect(connect):
    def process_redirect(self, exc: Exception) -> Exception | str:
        """A redirect would take the token to a server that the player never named."""
        return exc


class SocketThread:
    """Delivers checked notices on its own thread, and last the fault that ended it."""

    def __init__(
        self,
        address: Address,
        greeting: Greeting,
        deliver: Callable[["SocketThread", Notice | ConnectionFault], None],
    ) -> None:
        self.address, self.greeting = address, greeting
        self._deliver = deliver
        self._outbox: asyncio.Queue[Request | None] = asyncio.Queue()
        self._room = asyncio.Semaphore(_UNREAD_NOTICES)
        self._is_open = self._is_closed = False
        # The default loop of Windows, made on the main thread, would take over its signal handling.
        self._loop = asyncio.SelectorEventLoop()
        self._task = self._loop.create_task(self._run())
        self.thread = Thread(target=self._work, name="connection", daemon=True)
        self.thread.start()

    def send(self, request: Request) -> None:
        self._soon(lambda: self._outbox.put_nowait(request))

    def make_room(self) -> None:
        """Says that a notice has been dealt with. So no flood can outrun the window."""
        self._soon(self._room.release)

    def close(self) -> None:
        """What was sent before still goes out. Nothing more is delivered."""
        self._is_closed = True
        self._soon(lambda: self._outbox.put_nowait(None) if self._is_open else self._task.cancel())

    def _soon(self, action: Callable[[], object]) -> None:
        with suppress(RuntimeError):  # The loop has ended.
            self._loop.call_soon_threadsafe(action)

    def _work(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(asyncio.wait([self._task]))

    async def _run(self) -> None:
        try:
            await self._talk()
        except ConnectionClosed as closed:
            is_garbled = closed.sent and closed.sent.code in _OUR_COMPLAINTS
            self._tell(ConnectionFault.NONSENSE if is_garbled else ConnectionFault.LOST)
        except Exception as error:
            # Whatever it is, the window must hear of it, or it would wait for ever.
            self._tell(_fault_of(error))

    async def _talk(self) -> None:
        async with _Connect(
            f"{url_with_features(self.address.url)}&challenge={self.greeting.challenge}",
            ssl=trusted_certificates() if self.address.secure else None,
            proxy=_proxy_for(self.address),
            compression=None,
            user_agent_header=None,
            open_timeout=PATIENCE_SECONDS,
            ping_interval=PING_SECONDS,
            ping_timeout=PATIENCE_SECONDS,
            close_timeout=_CLOSE_SECONDS,
            max_size=MAX_NOTICE_BYTES,
            logger=_library_log,
        ) as websocket:
            self._is_open = True
            assert websocket.response is not None
            identity = "".join(websocket.response.headers.get_all(IDENTITY_HEADER))
            hello = self.greeting.hello(identity, socket_address(websocket.remote_address))
            if hello is None:
                self._tell(ConnectionFault.SEAT_GONE)
                return
            with suppress(ConnectionClosed):  # The reader reports the server's last words.
                await websocket.send(encode(hello), text=True)
            tasks = [asyncio.create_task(job(websocket)) for job in (self._read, self._write)]
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
        done.pop().result()

    async def _read(self, websocket: ClientConnection) -> None:
        async with asyncio.timeout(PATIENCE_SECONDS):
            notice: Notice = _read_greeting(await websocket.recv(decode=False))
        while True:
            await self._room.acquire()
            self._tell(notice)
            notice = await _next_known_notice(websocket)
            if isinstance(notice, Welcome):
                raise ProtocolError("a second welcome")

    async def _write(self, websocket: ClientConnection) -> None:
        while (request := await self._outbox.get()) is not None:
            # The reader reports the end, after the server's last words.
            with suppress(ConnectionClosed):
                await websocket.send(encode(request), text=True)

    def _tell(self, news: Notice | ConnectionFault) -> None:
        if not self._is_closed:
            self._deliver(self, news)


async def _next_known_notice(websocket: ClientConnection) -> Notice:
    while True:
        with suppress(UnknownMessageError):
            return decode_notice(await websocket.recv(decode=False))
        # The window never sees an unknown notice, so it cannot slow a flood of them.
        await asyncio.sleep(_UNKNOWN_NOTICE_SECONDS)


def _read_greeting(data: bytes) -> Welcome | Error:
    version = protocol_named_in(data)
    if version is not None and version != PROTOCOL:
        return Error(Problem.OTHER_PROTOCOL, protocol=version)
    notice = decode_notice(data)
    if isinstance(notice, Welcome) or (
        isinstance(notice, Error) and notice.problem.ends_connection
    ):
        return notice
    raise ProtocolError("the first message is no welcome")


def _fault_of(error: Exception) -> ConnectionFault:
    kinds = (
        (ProtocolError, ConnectionFault.NONSENSE),
        (ssl.SSLCertVerificationError, ConnectionFault.UNTRUSTED),
        (ssl.SSLError, ConnectionFault.NO_TLS),
        (socket.gaierror, ConnectionFault.UNKNOWN_NAME),
        (TimeoutError, ConnectionFault.SILENT),
        ((ProxyError, InvalidProxy), ConnectionFault.PROXY),
        (InvalidHandshake, ConnectionFault.NOT_HEARTS),
    )
    return next(
        (fault for kind, fault in kinds if isinstance(error, kind)), ConnectionFault.UNREACHABLE
    )
