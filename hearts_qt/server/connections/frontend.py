"""Accepts WebSocket and HTTP connections, and hands decoded requests to the lobby."""

import asyncio
import logging
import socket
import ssl
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from typing import Any

from websockets.asyncio.server import Server, ServerConnection, serve
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response
from websockets.protocol import State

from hearts_qt.protocol.codec import decode_request, encode, protocol_named_in
from hearts_qt.protocol.features import DISPLAY, IDENTITY, features_in_url
from hearts_qt.protocol.identity import (
    IDENTITY_HEADER,
    Identity,
    challenge_in_url,
    hash_token,
    proof,
    socket_address,
)
from hearts_qt.protocol.notices import Error, Pong
from hearts_qt.protocol.problems import Problem, ProtocolError, UnknownMessageError
from hearts_qt.protocol.requests import Hello, Look, Ping, Sit, Watch
from hearts_qt.protocol.values import MAX_REQUEST_BYTES, PROTOCOL
from hearts_qt.server.connections.addresses import IPNetwork, client_address
from hearts_qt.server.connections.client import Client
from hearts_qt.server.connections.hosted_access import HostedAccess
from hearts_qt.server.connections.page import Page
from hearts_qt.server.connections.sockets import ClientSocket, OpenSockets
from hearts_qt.server.display.languages import Language, language_in_url
from hearts_qt.server.errors import RequestError
from hearts_qt.server.tables.lobby import Lobby
from hearts_qt.server.tables.services import Services

_CLOSE_SECONDS = 1.0
_PROXY_HEADERS = ("Forwarded", "X-Forwarded-For", "X-Real-IP")

_log = logging.getLogger(__name__)
# The library would log every frame, tokens and cards included, and a traceback for each port scan.
_library_log = _log.getChild("websockets")
_library_log.setLevel(logging.CRITICAL)


class WebSocketFrontend:
    def __init__(
        self,
        services: Services,
        lobby: Lobby,
        proxies: Sequence[IPNetwork],
        max_unwelcomed: int,
        access: HostedAccess | None,
    ) -> None:
        self.sockets = OpenSockets(services.limits, max_unwelcomed)
        self.pages: dict[str, Callable[[], str]] = {"/healthz": lambda: "OK\n"}
        self.refusals: Counter[str] = Counter()
        self._services = services
        self._lobby = lobby
        self._proxies = proxies
        self._access = access
        self._page = Page(services.limits)
        self._servers: list[Server] = []
        self._awaiting_hello: Counter[str] = Counter()
        self._is_admitting = asyncio.Event()

    async def serve(self, listener: socket.socket, tls: ssl.SSLContext | None) -> None:
        limits, timing = self._services.limits, self._services.timing
        new_socket: Any = partial(ClientSocket, self.sockets)
        server = await serve(
            self._handle_connection,
            sock=listener,
            ssl=tls,
            backlog=self.sockets.max_unwelcomed // 2,
            create_connection=new_socket,
            process_request=self._answer_http,
            process_response=self._prove_identity,
            server_header=None,
            # Compression would take four times the memory for each connection.
            compression=None,
            open_timeout=timing.hello,
            ping_interval=timing.ping,
            ping_timeout=timing.ping,
            close_timeout=_CLOSE_SECONDS,
            max_size=MAX_REQUEST_BYTES,
            write_limit=limits.backlog_bytes,
            logger=_library_log,
        )
        self._servers.append(server)

    def start_admitting(self) -> None:
        """Each hello waits for this call, because its seat may not be restored before it."""
        self._is_admitting.set()

    def stop_listening(self) -> None:
        self._is_admitting.set()
        for server in self._servers:
            server.close(close_connections=False)
        for websocket in self.sockets.open:
            websocket.takes_requests = False

    async def close(self, problem: Problem) -> None:
        for websocket in list(self.sockets.open):
            websocket.end(Error(problem))
        # Sockets still in their TLS handshake cannot be reached, and are not worth waiting for.
        with suppress(TimeoutError):
            async with asyncio.timeout(2 * _CLOSE_SECONDS):
                for server in self._servers:
                    await server.wait_closed()
        for websocket in list(self.sockets.open):
            websocket.transport.abort()

    async def _answer_http(self, websocket: ServerConnection, request: Request) -> Response | None:
        """None lets the WebSocket's handshake go on."""
        assert isinstance(websocket, ClientSocket)
        peer = websocket.remote_address[0] if websocket.remote_address else ""
        forwarded_for = request.headers.get_all("X-Forwarded-For")
        websocket.address = client_address(peer, forwarded_for, self._proxies)
        path = request.path.partition("?")[0]
        if page := self.pages.get(path):
            return websocket.respond(HTTPStatus.OK, page())
        if path != "/" or "Sec-WebSocket-Key" not in request.headers:
            response = await self._page.answer(request, websocket.address)
            websocket.allow_one_large_write(len(response.body), self._services.timing.hello)
            return response
        if self._is_from_foreign_page(request):
            return websocket.respond(HTTPStatus.FORBIDDEN, "Only the table's own page may join\n")
        return None

    def _is_from_foreign_page(self, request: Request) -> bool:
        """Otherwise any web page that is open on the local network could join a hosted table."""
        if self._access is None:
            return False
        host = ",".join(request.headers.get_all("Host"))
        origins = request.headers.get_all("Origin")
        return not all(self._access.is_own_page(origin, host) for origin in origins)

    async def _prove_identity(
        self, websocket: ServerConnection, request: Request, response: Response
    ) -> None:
        is_accepted = response.status_code == HTTPStatus.SWITCHING_PROTOCOLS
        wants_proof = IDENTITY in features_in_url(request.path) and "Origin" not in request.headers
        if self._access and is_accepted and wants_proof:
            table, address = self._access.identity, socket_address(websocket.local_address)
            challenge = challenge_in_url(request.path)
            await self._is_admitting.wait()
            known = self._lobby.directory.known_token_hashes()
            proofs = tuple(sorted(proof(each, challenge, table, address) for each in known))
            response.headers[IDENTITY_HEADER] = encode(Identity(table, address, proofs)).decode()

    def _is_stranger(self, websocket: ClientSocket) -> bool:
        if self._access is None:
            return False
        assert websocket.request is not None
        # A proxy is a neighbour, but those who come through it may be anywhere.
        is_proxied = any(name in websocket.request.headers for name in _PROXY_HEADERS)
        peer, own = websocket.remote_address, websocket.local_address
        return is_proxied or not (peer and own and self._access.is_neighbour(peer[0], own[0]))

    async def _handle_connection(self, websocket: ServerConnection) -> None:
        assert isinstance(websocket, ClientSocket)
        try:
            await self._read_requests(websocket, await self._greet(websocket))
        except ConnectionClosed:
            pass
        except Exception:
            _log.exception("address=%s met a fault", websocket.address)
            websocket.end(Error(Problem.SERVER_FAILED))

    async def _read_requests(self, websocket: ClientSocket, client: Client | None) -> None:
        """Reads until the socket closes. A refused one is read too, for its closing frame."""
        try:
            while True:
                data = await websocket.recv(decode=False)
                if client and websocket.takes_requests:
                    self._take(client, data)
        finally:
            if client:
                self._lobby.release(client)

    async def _greet(self, websocket: ClientSocket) -> Client | None:
        assert websocket.request is not None
        url = websocket.request.path
        features = features_in_url(url)
        try:
            hello = _read_hello(await self._first_message(websocket))
            language = await _language_of(url) if DISPLAY in features else None
            await self._is_admitting.wait()
            if not websocket.takes_requests or websocket.state is not State.OPEN:
                return None
            writer, token_hash = self._services.writer, hash_token(hello.token)
            client = Client(
                websocket, writer, websocket.address, token_hash, hello.name.strip(), features
            )
            client.language = language
            if self._access is None or "Origin" not in websocket.request.headers:
                client.is_stranger = self._is_stranger(websocket)
            elif not self._access.is_secret(hello.code):
                raise RequestError(Problem.NO_SUCH_TABLE)
            self._lobby.admit(client)
        except RequestError as error:
            websocket.end(error.notice)
        except ProtocolError as error:
            websocket.end(_malformed(error))
        else:
            self.sockets.admit(websocket)
            return client
        return None

    async def _first_message(self, websocket: ClientSocket) -> bytes:
        limit = self._services.limits.connections_per_address
        self._awaiting_hello[websocket.address] += 1
        try:
            # Twice the limit: all players of an address may reconnect beside their dead sockets.
            if self._awaiting_hello[websocket.address] > 2 * limit:
                raise RequestError(Problem.TOO_MANY_CONNECTIONS, limit=limit)
            async with asyncio.timeout(self._services.timing.hello):
                return await websocket.recv(decode=False)
        except TimeoutError:
            raise RequestError(Problem.HELLO_TOO_LATE) from None
        finally:
            self._awaiting_hello[websocket.address] -= 1
            if not self._awaiting_hello[websocket.address]:
                del self._awaiting_hello[websocket.address]

    def _take(self, client: Client, data: bytes) -> None:
        try:
            request = decode_request(data)
            if isinstance(request, Hello):
                raise ProtocolError("hello was said already")
            if isinstance(request, Ping):
                client.send(Pong())
                return
            if self._access and isinstance(request, Look | Sit | Watch):
                # It holds for the connection, as the app sends a link's code only with `look`.
                client.is_stranger &= not self._access.is_secret(request.code)
            self._lobby.handle(client, request)
        except RequestError as error:
            self._refuse(client, error.notice)
        except UnknownMessageError:
            self._refuse(client, Error(Problem.UNKNOWN_REQUEST))
        except ProtocolError as error:
            client.end(_malformed(error))

    def _refuse(self, client: Client, error: Error) -> None:
        self.refusals[error.problem] += 1
        if error.problem.ends_connection:
            client.end(error)
        else:
            client.send(error)


async def _language_of(url: str) -> Language:
    """On a thread, as the first call reads the catalogues."""
    return await asyncio.to_thread(language_in_url, url)


def _read_hello(data: bytes) -> Hello:
    if protocol_named_in(data) not in (None, PROTOCOL):
        raise RequestError(Problem.OTHER_PROTOCOL, protocol=PROTOCOL)
    hello = decode_request(data)
    if not isinstance(hello, Hello):
        raise ProtocolError("the first message must be hello")
    return hello


def _malformed(error: ProtocolError) -> Error:
    return Error(Problem.MALFORMED, detail=ascii(str(error))[1:-1][:200])
