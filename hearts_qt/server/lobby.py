"""Admits clients, and brings each to a table."""

import asyncio
import random
from collections import Counter
from time import monotonic

from hearts_qt.protocol import requests
from hearts_qt.protocol.notices import Departure, Error, Unseated, Welcome
from hearts_qt.protocol.problems import Problem
from hearts_qt.protocol.values import PROTOCOL, Kind, Setup, Stage, TableRules
from hearts_qt.rules import PRESETS
from hearts_qt.server.client import Client
from hearts_qt.server.directory import Directory
from hearts_qt.server.errors import RequestError
from hearts_qt.server.match_queue import MatchQueue
from hearts_qt.server.services import Services
from hearts_qt.server.table import Table
from hearts_qt.server.table_requests import handle_at


class Lobby:
    def __init__(self, services: Services, host_token_hash: str | None) -> None:
        """With a host's token it serves only the one table that this token opens."""
        self.directory = Directory(services)
        self.queue: MatchQueue[Client] = MatchQueue(services.timing)
        self.clients: dict[str, Client] = {}
        self._limits, self._timing = services.limits, services.timing
        self._host = host_token_hash
        self._by_address: Counter[str] = Counter()
        self._unused_since: dict[Client, float] = {}
        self._ticker = asyncio.create_task(self._tick())

    @property
    def is_hosted(self) -> bool:
        return self._host is not None

    def admit(self, client: Client) -> None:
        """Raises `RequestError`."""
        if earlier := self.clients.get(client.token_hash):
            self.release(earlier)
            earlier.end(Error(Problem.CONNECTED_ELSEWHERE))
        table = self.directory.table_of(client.token_hash)
        if table is None and client.token_hash != self._host:
            self._check_connections(client.address)
        self.clients[client.token_hash] = client
        self._by_address[client.address] += 1
        client.send(Welcome(PROTOCOL, hosted=self.is_hosted, seated=table is not None))
        if table:
            self.directory.count_seat(client)
            table.attach(client)
            table.settle()

    def release(self, client: Client) -> None:
        if self.clients.get(client.token_hash) is not client:
            return
        del self.clients[client.token_hash]
        self._by_address[client.address] -= 1
        if not self._by_address[client.address]:
            del self._by_address[client.address]
        self.queue.discard(client)
        if table := self.directory.table_of(client.token_hash):
            table.detach(client)
            table.settle()

    def handle(
        self, client: Client, request: requests.LobbyRequest | requests.TableRequest
    ) -> None:
        """Raises `RequestError`."""
        match request:
            case requests.Create():
                self._create(client, request)
            case requests.Look():
                client.send(self._find(client, request.code).preview())
            case requests.Sit():
                self._sit(client, request)
            case requests.Queue():
                self._enqueue(client, request)
            case requests.AcceptBots():
                self._start_with_bots(client)
            case requests.Leave():
                if not self._leave(client):
                    client.send(Unseated(Departure.LEFT))
            case _ if table := self.directory.table_of(client.token_hash):
                handle_at(table, client, request)
            case _:
                raise RequestError(Problem.NOT_SEATED)

    def stop(self) -> None:
        self._ticker.cancel()
        for table in self.directory.tables:
            table.stop()

    def _check_connections(self, address: str) -> None:
        if self._by_address[address] >= (limit := self._limits.connections_per_address):
            raise RequestError(Problem.TOO_MANY_CONNECTIONS, limit=limit)
        if len(self.clients) >= self._limits.connections:
            raise RequestError(Problem.SERVER_FULL, limit=self._limits.connections)

    def _check_free(self, client: Client) -> None:
        table = self.directory.table_of(client.token_hash)
        if table is None:
            # Each place in the queue is a seat that has been promised.
            queued = sum(
                each.address == client.address for each in self.queue if each is not client
            )
            self.directory.check_seats(client, queued)
        elif table.stage is not Stage.OVER:
            raise RequestError(Problem.ALREADY_SEATED)

    def _leave(self, client: Client) -> bool:
        self.queue.discard(client)
        if table := self.directory.table_of(client.token_hash):
            table.unseat(table.seating.holder_of(client.token_hash), Departure.LEFT)
            table.settle()
        return table is not None

    def _find(self, client: Client, code: str) -> Table:
        return self.directory.find(client, "" if self._host else code)

    def _create(self, client: Client, request: requests.Create) -> None:
        if self._host not in (None, client.token_hash):
            raise RequestError(Problem.NOT_OFFERED)
        self._check_free(client)
        self.directory.check_room()
        self._leave(client)
        kind = Kind.HOSTED if self._host else Kind.PRIVATE
        table = self.directory.open(kind, request.setup, request.password)
        table.seating.host = self.directory.seat(client, table)
        table.settle()

    def _sit(self, client: Client, request: requests.Sit) -> None:
        self._check_free(client)
        table = self._find(client, request.code)
        if client.token_hash in table.removed:
            self._leave(client)
            client.send(Unseated(Departure.REMOVED))
            return
        if table.stage is not Stage.WAITING:
            raise RequestError(Problem.GAME_STARTED)
        if None not in table.seating.members:
            raise RequestError(Problem.TABLE_FULL)
        self.directory.check_password(client, table, request.password)
        self._leave(client)
        self.directory.seat(client, table)
        table.settle()

    def _enqueue(self, client: Client, wish: requests.Queue) -> None:
        if self._host:
            raise RequestError(Problem.NOT_OFFERED)
        self._check_free(client)
        self.directory.check_room()
        if client not in self.queue and len(self.queue) >= self._limits.queue:
            raise RequestError(Problem.QUEUE_FULL, limit=self._limits.queue)
        self._leave(client)
        self.queue.add(client, wish, monotonic())
        self._serve_queue()

    def _start_with_bots(self, client: Client) -> None:
        self.directory.check_room()
        match = self.queue.take_with_bots(client, monotonic())
        if match is None:
            raise RequestError(Problem.NOT_NOW)
        self._begin_match(*match)

    def _serve_queue(self) -> None:
        now = monotonic()
        while self.directory.has_room and (match := self.queue.take_four(now)):
            self._begin_match(*match)
        for client, status in self.queue.news(now):
            client.send(status)

    def _begin_match(self, wish: requests.Queue, clients: list[Client]) -> None:
        setup = Setup(TableRules(PRESETS[wish.preset]), clock=True)
        table = self.directory.open(Kind.MATCHED, setup)
        for client in clients:
            self.directory.seat(client, table)
        # Or friends could queue together to choose their seats.
        random.shuffle(table.seating.members)
        table.begin(wish.level)
        table.settle()

    def _end_unused_connections(self) -> None:
        now, table_of = monotonic(), self.directory.table_of
        self._unused_since = {
            client: self._unused_since.get(client, now)
            for token_hash, client in self.clients.items()
            if not table_of(token_hash) and client not in self.queue
        }
        for client, since in self._unused_since.items():
            if now - since >= self._timing.unused:
                client.end(Error(Problem.UNUSED_CONNECTION))

    async def _tick(self) -> None:
        timing = self._timing
        while True:
            await asyncio.sleep(min(1.0, timing.widen, timing.offer_bots, timing.unused))
            self._serve_queue()
            self._end_unused_connections()
