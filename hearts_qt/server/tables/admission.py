"""Who may sit or watch at a table, and when its host is asked."""

from time import monotonic
from typing import TYPE_CHECKING

from hearts_qt.protocol.features import VISITORS
from hearts_qt.protocol.notices import Asked, Departure, Error, Unseated
from hearts_qt.protocol.problems import Problem
from hearts_qt.protocol.values import MAX_WATCHERS, TableStage
from hearts_qt.rules import Seat
from hearts_qt.server.connections.client import Client
from hearts_qt.server.connections.rate_limits import TokenBuckets
from hearts_qt.server.errors import RequestError
from hearts_qt.server.tables.seating import Member

if TYPE_CHECKING:
    from hearts_qt.server.tables.table import LiveTable

# Each of these is for one table and one lockout time.
QUESTIONS_PER_ADDRESS = 4
QUESTIONS_IN_ALL = 12
VISITS_PER_ADDRESS = 2 * MAX_WATCHERS

# The only reasons for turning somebody down that a client without `VISITORS` can read.
_KNOWN_TO_ALL = (Problem.GAME_STARTED, Problem.TABLE_FULL)


class Admission:
    """A method that raises `RequestError` leaves the table unchanged."""

    def __init__(self, table: "LiveTable") -> None:
        lockout = table.services.timing.lockout
        self.waits_for_deal = table.live is not None
        """Whether no seat may change hands in this round. A player who has left or lost the
        connection could return under a new token, and see a second hand. A restored table does
        not know who has."""
        self._table = table
        self._seating = table.seating
        self._refusals = TokenBuckets(1, lockout)
        self._questions_by_address = TokenBuckets(QUESTIONS_PER_ADDRESS, lockout)
        self._questions_in_all = TokenBuckets(QUESTIONS_IN_ALL, lockout)
        self._visits = TokenBuckets(VISITS_PER_ADDRESS, lockout)

    def check_place(self, client: Client, *, wants_seat: bool) -> None:
        if problem := self._lack_of_place(client.features, wants_seat=wants_seat):
            raise RequestError(problem)

    def count_arrival(self, client: Client, *, wants_seat: bool) -> None:
        """Applies the limits on disturbing the table. Call it once the password is known good."""
        if self._needs_a_yes(is_stranger=client.is_stranger, wants_seat=wants_seat):
            self._count_question(client, is_stranger=client.is_stranger)
        elif not wants_seat:
            self._count_visit(client)

    def receive(self, client: Client, *, wants_seat: bool) -> None:
        """Everybody arrives as a visitor. The table's next refresh gives out the seats."""
        member = self._seating.add_visitor(client)
        member.wants_seat, member.is_outside = wants_seat, client.is_stranger
        if self._needs_a_yes(is_stranger=client.is_stranger, wants_seat=wants_seat):
            member.asked_at = monotonic()
        if member.is_outside and VISITORS in client.features:
            client.send(Asked())

    def ask_for_seat(self, watcher: Member, client: Client) -> None:
        if watcher.wants_seat:
            return
        if self._seating.open_seat() is None:
            raise RequestError(Problem.TABLE_FULL)
        if self._needs_a_yes(is_stranger=False, wants_seat=True):
            self._count_question(client, is_stranger=False)
            watcher.asked_at = monotonic()
        watcher.wants_seat = True

    def stand_up(self, guest: Member, client: Client) -> None:
        self.check_place(client, wants_seat=False)
        self._count_visit(client)
        self._seating.stand_up(guest)

    def decide(self, visitor: Member, *, is_admitted: bool) -> None:
        """Acts on the host's answer."""
        if not is_admitted:
            self._refusals.count(visitor.token_hash)
            self.turn_down(visitor, Problem.NOT_ADMITTED)
        elif visitor.is_outside and (
            # The table may have filled or begun while the host thought it over.
            problem := self._lack_of_place(visitor.features, wants_seat=visitor.wants_seat)
        ):
            self.turn_down(visitor, problem)
        else:
            visitor.asked_at, visitor.is_outside = None, False

    def give_out_seats(self) -> bool:
        """Seats the watchers who want and may have a seat now. True if anything has changed."""
        wanting = [each for each in self._seating.watchers if each.wants_seat]
        for watcher in wanting:
            if (seat := self._seating.open_seat()) is not None and self._may_sit_now(watcher):
                self._seat(watcher, seat)
        for watcher in wanting:
            if watcher.wants_seat and self._seating.open_seat() is None:
                self.turn_down(watcher, Problem.TABLE_FULL)
        return not all(each.wants_seat for each in wanting)

    def turn_down(self, visitor: Member, problem: Problem) -> None:
        """A watcher goes on watching. Whoever waits outside is sent away."""
        visitor.withdraw()
        if visitor.is_outside:
            self._table.drop(visitor)
        if visitor.client:
            is_unknown = VISITORS not in visitor.features and problem not in _KNOWN_TO_ALL
            visitor.client.send(Unseated(Departure.REMOVED) if is_unknown else Error(problem))

    def _may_sit_now(self, watcher: Member) -> bool:
        stage = self._table.stage
        is_allowed = watcher.asked_at is None or stage is TableStage.WAITING
        must_wait = self.waits_for_deal and stage is TableStage.PLAYING
        return is_allowed and not must_wait and watcher.client is not None

    def _seat(self, watcher: Member, seat: Seat) -> None:
        self._seating.sit_down(watcher, seat)
        if live := self._table.live:
            watcher.needs_snapshot, watcher.joined_late = True, bool(live.game.sheet)
            if seat in live.game.waiting_for:
                self._table.restart_clock()

    def _needs_a_yes(self, *, is_stranger: bool, wants_seat: bool) -> bool:
        return is_stranger or (wants_seat and self._table.stage is not TableStage.WAITING)

    def _lack_of_place(self, features: frozenset[str], *, wants_seat: bool) -> Problem | None:
        has_begun = self._table.stage is not TableStage.WAITING
        if has_begun and VISITORS not in features:
            return Problem.GAME_STARTED
        if wants_seat and self._seating.open_seat() is None:
            return Problem.TABLE_FULL
        # A latecomer watches until the seat is theirs.
        if (has_begun or not wants_seat) and len(self._seating.watchers) >= MAX_WATCHERS:
            return Problem.TOO_MANY_WATCHERS
        return None

    def _count_question(self, client: Client, *, is_stranger: bool) -> None:
        self._check_host(client)
        # Strangers are counted apart, so that they cannot use up the questions of friends.
        counts = (
            (self._questions_by_address, client.address),
            (self._questions_in_all, is_stranger),
        )
        problem = Problem.ASKING_TOO_OFTEN
        if VISITORS not in client.features:
            problem = Problem.SITTING_TOO_OFTEN
        for buckets, key in ((self._refusals, client.token_hash), *counts):
            buckets.check(key, problem)
        for buckets, key in counts:
            buckets.count(key)

    def _count_visit(self, client: Client) -> None:
        self._check_host(client)
        self._visits.spend(client.address, Problem.ASKING_TOO_OFTEN)

    def _check_host(self, client: Client) -> None:
        """A host who cannot see visitors could neither answer nor remove them."""
        host = self._seating.host
        if host and host.client and VISITORS not in host.features:
            is_known = VISITORS in client.features
            raise RequestError(Problem.HOST_OUTDATED if is_known else Problem.TABLE_FULL)
