"""All the tables, and how a token or a code leads to one."""

import logging
import secrets
from collections import Counter
from functools import partial

from msgspec.structs import replace

from hearts_qt.protocol.notices import Departure
from hearts_qt.protocol.problems import Problem
from hearts_qt.protocol.values import Kind, Setup, plain_code
from hearts_qt.rules import Game
from hearts_qt.server.connections.client import Client
from hearts_qt.server.connections.rate_limits import MINUTE, TokenBuckets
from hearts_qt.server.errors import RequestError
from hearts_qt.server.storage.saved import KeptGame, SavedTable
from hearts_qt.server.tables.credentials import hash_password, new_code, password_matches
from hearts_qt.server.tables.kept_games import KeptGames
from hearts_qt.server.tables.seating import Member
from hearts_qt.server.tables.services import Services
from hearts_qt.server.tables.table import LiveTable

_log = logging.getLogger(__name__)


class Directory:
    def __init__(self, services: Services) -> None:
        self.tables: set[LiveTable] = set()
        self.kept = KeptGames(services)
        self._services = services
        self._by_code: dict[str, LiveTable] = {}
        self._by_token: dict[str, LiveTable] = {}
        self._seated_from: dict[str, str] = {}
        self._seats_by_address: Counter[str] = Counter()
        self._guesses = TokenBuckets(services.limits.code_guesses, services.timing.lockout)
        self._tries = TokenBuckets(services.limits.password_tries, services.timing.lockout)
        self._seats_asked_for = TokenBuckets(services.limits.seats_per_minute, MINUTE)
        # Kept games count against no address, so without this one address could fill the server.
        self._recalls = TokenBuckets(services.limits.seats_per_address, services.timing.abandon)
        services.bots.on_busy_changed = self._announce_levels

    @property
    def has_room(self) -> bool:
        return len(self.tables) < self._services.limits.tables

    def restore(self, saved: SavedTable, game: Game | None) -> None:
        table = self._add(saved, game)
        for member in table.seating.people:
            self._by_token[member.token_hash or ""] = table
        table.refresh()

    def open(self, kind: Kind, setup: Setup, password: str = "") -> LiveTable:
        code = ""
        while kind is Kind.PRIVATE and (
            not code or code in self._by_code or code in self.kept.by_code
        ):
            code = new_code()
        password_hash = hash_password(password) if password else None
        table = self._add(SavedTable(secrets.token_hex(8), kind, setup, code, password_hash), None)
        _log.info("table=%s opened, kind=%s", table.id, kind)
        return table

    def seat(self, client: Client, table: LiveTable) -> Member:
        self.register(client, table)
        return table.seating.add(client)

    def register(self, client: Client, table: LiveTable) -> None:
        """A visitor's place counts as a seat."""
        self._by_token[client.token_hash] = table
        self.count_seat(client)

    def count_seat(self, client: Client) -> None:
        """Addresses are not stored, so a restored seat counts once its holder reconnects."""
        if client.token_hash not in self._seated_from:
            self._seated_from[client.token_hash] = client.address
            self._seats_by_address[client.address] += 1

    def table_of(self, token_hash: str) -> LiveTable | None:
        return self._by_token.get(token_hash)

    def recall_game_of(self, client: Client) -> None:
        """If the client's seat is in a game that waits on disk, brings that back into memory."""
        if kept := self.kept.by_token.get(client.token_hash):
            self._recalls.spend(client.address, Problem.CONNECTING_TOO_OFTEN)
            self._recall(kept)

    def known_token_hashes(self) -> set[str]:
        """Those that hold a place at an open table, or have been removed from one."""
        return set(self._by_token).union(*(table.removed for table in self.tables))

    def find(self, client: Client, code: str) -> LiveTable:
        """Wrong codes are limited. The empty code, that of a hosted table, is no guess."""
        if code:
            self._guesses.check(client.address, Problem.TOO_MANY_GUESSES)
        if kept := self.kept.by_code.get(plain_code(code)):
            self.check_room()
            self._recalls.spend(client.address, Problem.SITTING_TOO_OFTEN)
            self._recall(kept)
        if table := self._by_code.get(plain_code(code)):
            return table
        if code:
            self._guesses.count(client.address)
        raise RequestError(Problem.NO_SUCH_TABLE)

    def check_password(self, client: Client, table: LiveTable, password: str) -> None:
        if table.password_hash is None:
            return
        key = (client.address, table.id)
        self._tries.check(key, Problem.TOO_MANY_TRIES)
        if not password_matches(password, table.password_hash):
            self._tries.count(key)
            raise RequestError(Problem.WRONG_PASSWORD)

    def check_room(self) -> None:
        if not self.has_room:
            raise RequestError(Problem.TOO_MANY_TABLES, limit=self._services.limits.tables)

    def check_seats(self, client: Client, promised: int) -> None:
        limit = self._services.limits.seats_per_address
        if self._seats_by_address[client.address] + promised >= limit:
            raise RequestError(Problem.TOO_MANY_SEATS, limit=limit)

    def count_request_for_seat(self, client: Client) -> None:
        """These are limited because each may cost a password hash and a write to disk."""
        self._seats_asked_for.spend(client.address, Problem.SITTING_TOO_OFTEN)

    def close(self, id_or_code: str) -> bool:
        """Sends everybody away and deletes the table. False if there is no such table."""
        names = {id_or_code.lower(), plain_code(id_or_code)} - {""}
        for kept in self.kept:
            if names & {kept.table_id, kept.code}:
                self.kept.delete(kept)
                return True
        for table in self.tables:
            if names & {table.id, table.code}:
                while table.seating.people:
                    table.unseat(table.seating.people[0], Departure.TABLE_CLOSED)
                table.refresh()
                return True
        return False

    def keep_abandoned_games(self) -> None:
        """Moves unfinished private games out of memory, and deletes those kept for too long."""
        for table in [each for each in self.tables if each.is_due_to_be_kept]:
            # It is read back from the disk, so its last move has to be there first.
            self._services.writer.after_commit(partial(self._keep, table))
        self.kept.delete_expired()

    def _keep(self, table: LiveTable) -> None:
        if table.live and table in self.tables and table.is_due_to_be_kept:
            table.stop()
            for visitor in list(table.seating.visitors):
                table.unseat(visitor, Departure.TABLE_CLOSED)
            for member in table.seating.people:
                self._free_seat(member)
            self.tables.remove(table)
            del self._by_code[table.code]
            self.kept.keep(table.saved, len(table.live.game.moves))

    def _recall(self, kept: KeptGame) -> None:
        if loaded := self.kept.take(kept):
            # Paused, or bots would play the others' cards as soon as one player has come back.
            saved = replace(loaded[0], paused=True)
            self._services.writer.save_table(saved.id, saved)
            self.restore(saved, loaded[1])

    def _announce_levels(self) -> None:
        for table in list(self.tables):
            if table.has_playing_bots:
                table.refresh()

    def _add(self, saved: SavedTable, game: Game | None) -> LiveTable:
        table = LiveTable(self._services, saved, game, self._forget)
        self.tables.add(table)
        if table.kind is not Kind.MATCHED:
            self._by_code[table.code] = table
        return table

    def _free_seat(self, member: Member) -> None:
        token_hash = member.token_hash or ""
        del self._by_token[token_hash]
        if address := self._seated_from.pop(token_hash, None):
            self._seats_by_address[address] -= 1
            if not self._seats_by_address[address]:
                del self._seats_by_address[address]

    def _forget(self, table: LiveTable, member: Member) -> None:
        self._free_seat(member)
        if not table.seating.people:
            self.tables.remove(table)
            self._by_code.pop(table.code, None)
            _log.info("table=%s closed", table.id)
