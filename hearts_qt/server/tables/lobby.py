"""Admits clients, and brings each to a table."""

import asyncio
import random
from collections.abc import Callable
from time import monotonic

from msgspec.structs import replace

from hearts_qt.protocol import requests
from hearts_qt.protocol.features import features_of_request
from hearts_qt.protocol.notices import Departure, Error, Preview, Unseated, Welcome
from hearts_qt.protocol.problems import Problem
from hearts_qt.protocol.values import PROTOCOL, Kind, Setup, TableRules, TableStage
from hearts_qt.rules import PRESETS
from hearts_qt.server.connections.client import Client
from hearts_qt.server.connections.roster import Roster
from hearts_qt.server.display.lobby import server_display, table_display
from hearts_qt.server.errors import RequestError
from hearts_qt.server.tables.directory import Directory
from hearts_qt.server.tables.match_queue import MatchQueue
from hearts_qt.server.tables.services import Services
from hearts_qt.server.tables.table import LiveTable
from hearts_qt.server.tables.table_requests import handle_at


class Lobby:
    def __init__(
        self, services: Services, host_token_hash: str | None, stop_server: Callable[[], None]
    ) -> None:
        """With a host's token it serves only the one table that this token opens."""
        self.directory = Directory(services)
        self.queue: MatchQueue[Client] = MatchQueue(services.timing)
        self.roster = Roster(services.limits, services.timing)
        self._limits, self._timing = services.limits, services.timing
        self._host = host_token_hash
        self._stop_server = stop_server
        self._ticker = asyncio.create_task(self._tick())

    @property
    def is_hosted(self) -> bool:
        return self._host is not None

    def admit(self, client: Client) -> None:
        """Raises `RequestError`."""
        is_host = client.token_hash == self._host
        self.directory.recall_game_of(client)
        table = self.directory.table_of(client.token_hash)
        if not is_host:
            self.roster.count_hello(client, is_seated=table is not None)
        if table:
            client.require(table.features)
        if earlier := self.roster.holder_of(client.token_hash):
            self.release(earlier)
            earlier.end(Error(Problem.CONNECTED_ELSEWHERE))
        table = self.directory.table_of(client.token_hash)
        if table is None and not is_host:
            self.roster.check_room(client)
        self.roster.add(client)
        features = tuple(sorted(client.features))
        display = server_display(client.language) if client.language else None
        client.send(Welcome(PROTOCOL, self.is_hosted, table is not None, features, display))
        if table:
            self.directory.count_seat(client)
            table.attach(client)
            table.refresh()

    def release(self, client: Client) -> None:
        if self.roster.holder_of(client.token_hash) is not client:
            return
        self.roster.remove(client)
        self.queue.discard(client)
        if table := self.directory.table_of(client.token_hash):
            table.detach(client)
            table.refresh()

    def handle(
        self, client: Client, request: requests.LobbyRequest | requests.TableRequest
    ) -> None:
        """Raises `RequestError`."""
        client.require(features_of_request(request))
        match request:
            case requests.Create():
                self._create(client, request)
            case requests.Look():
                self._look(client, request)
            case requests.Sit() | requests.Watch():
                self._enter(client, request)
            case requests.Queue():
                self._enqueue(client, request)
            case requests.AcceptBots():
                self._start_with_bots(client)
            case requests.Leave():
                if not self._leave(client):
                    client.send(Unseated(Departure.LEFT))
            case requests.Adjourn():
                self._adjourn(client)
            case _ if table := self.directory.table_of(client.token_hash):
                handle_at(table, client, request)
            case _:
                raise RequestError(Problem.NOT_SEATED)

    def stop(self) -> None:
        self._ticker.cancel()
        for table in self.directory.tables:
            table.stop()

    def _ask_for_seat(self, client: Client) -> None:
        table = self.directory.table_of(client.token_hash)
        if table is None:
            # Places in the queue count towards the limit on seats.
            queued = sum(
                each.address == client.address for each in self.queue if each is not client
            )
            self.directory.check_seats(client, queued)
        elif table.stage is not TableStage.OVER:
            raise RequestError(Problem.ALREADY_SEATED)
        self.directory.count_request_for_seat(client)

    def _leave(self, client: Client) -> bool:
        self.queue.discard(client)
        if table := self.directory.table_of(client.token_hash):
            table.unseat(table.seating.holder_of(client.token_hash), Departure.LEFT)
            table.refresh()
        return table is not None

    def _find(self, client: Client, code: str) -> LiveTable:
        table = self.directory.find(client, "" if self._host else code)
        client.require(table.features)
        return table

    def _look(self, client: Client, request: requests.Look) -> None:
        preview = self._find(client, request.code).preview()
        if client.is_stranger:
            preview = _without_guests_names(preview)
        if client.language:
            preview = replace(preview, display=table_display(preview, client.language))
        client.send(preview)

    def _create(self, client: Client, request: requests.Create) -> None:
        if self._host not in (None, client.token_hash):
            raise RequestError(Problem.NOT_OFFERED)
        self._ask_for_seat(client)
        self.directory.check_room()
        self._leave(client)
        kind = Kind.HOSTED if self._host else Kind.PRIVATE
        table = self.directory.open(kind, request.setup, request.password)
        table.seating.host = self.directory.seat(client, table)
        table.refresh()

    def _enter(self, client: Client, request: requests.Sit | requests.Watch) -> None:
        self._ask_for_seat(client)
        table = self._find(client, request.code)
        if client.token_hash in table.removed:
            self._leave(client)
            client.send(Unseated(Departure.REMOVED))
            return
        wants_seat = isinstance(request, requests.Sit)
        table.admission.check_place(client, wants_seat=wants_seat)
        if table is self.directory.table_of(client.token_hash):
            raise RequestError(Problem.ALREADY_SEATED)
        self.directory.check_password(client, table, request.password)
        # Whoever knows the table's password has been invited.
        client.is_stranger &= table.password_hash is None
        table.admission.count_arrival(client, wants_seat=wants_seat)
        self._leave(client)
        self.directory.register(client, table)
        table.admission.receive(client, wants_seat=wants_seat)
        table.refresh()

    def _enqueue(self, client: Client, request: requests.Queue) -> None:
        if self._host:
            raise RequestError(Problem.NOT_OFFERED)
        self._ask_for_seat(client)
        self.directory.check_room()
        if client not in self.queue and len(self.queue) >= self._limits.queue:
            raise RequestError(Problem.QUEUE_FULL, limit=self._limits.queue)
        self._leave(client)
        self.queue.add(client, request, monotonic(), client.features)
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
        for client, status in self.queue.status_changes(now):
            client.send(status)

    def _begin_match(self, request: requests.Queue, clients: list[Client]) -> None:
        setup = Setup(TableRules(PRESETS[request.preset]), clock=True)
        table = self.directory.open(Kind.MATCHED, setup)
        for client in clients:
            self.directory.seat(client, table)
        # Shuffled, so that friends cannot choose their seats by the order in which they queue.
        random.shuffle(table.seating.members)
        table.begin(request.level)
        table.refresh()

    def _adjourn(self, client: Client) -> None:
        if client.token_hash != self._host:
            raise RequestError(Problem.NOT_OFFERED)
        # Stop the table first, or guests would be told that the host has lost the connection.
        self.stop()
        self._stop_server()

    def _is_seated_or_queued(self, client: Client) -> bool:
        return client in self.queue or self.directory.table_of(client.token_hash) is not None

    async def _tick(self) -> None:
        timing = self._timing
        while True:
            await asyncio.sleep(
                min(1.0, timing.widen, timing.offer_bots, timing.unused, timing.abandon)
            )
            self._serve_queue()
            self.roster.end_unused(self._is_seated_or_queued)
            self.directory.keep_abandoned_games()


def _without_guests_names(preview: Preview) -> Preview:
    occupants = tuple(
        replace(each, name="?") if each and seat != preview.host else each
        for seat, each in enumerate(preview.occupants)
    )
    return replace(preview, occupants=occupants)
