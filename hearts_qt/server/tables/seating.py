"""Who sits where at one table, and who visits it."""

import random
import secrets
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count
from time import monotonic

from hearts_qt.formats.record import MAX_NAME_LENGTH
from hearts_qt.protocol.features import DISPLAY, DISPLAY_FEATURES
from hearts_qt.protocol.values import (
    BotLevel,
    Occupant,
    Occupants,
    Presence,
    Question,
    SeatWish,
    Watcher,
)
from hearts_qt.rules import SEATS, Seat
from hearts_qt.server.connections.client import Client
from hearts_qt.server.connections.rate_limits import TokenBucket
from hearts_qt.server.storage.saved import SavedMember

BOT_NAMES = ("Bruno", "Clara", "Felix", "Greta", "Hugo", "Iris", "Jonas", "Mira", "Oskar", "Vera")


@dataclass(eq=False, slots=True)
class Member:
    """A person or a bot."""

    name: str
    level: BotLevel | None = None
    token_hash: str | None = None
    id: str = field(default_factory=lambda: secrets.token_hex(6))
    wants_rematch: bool = False
    client: Client | None = None
    presence: Presence = Presence.HERE
    since: float = 0.0
    grace_until: float = 0.0
    """After a restart, neither the clock nor the wait for a stand-in runs out before this."""
    missed_turns: int = 0
    chat: TokenBucket | None = None
    features: frozenset[str] = frozenset()
    """Those of their latest connection."""
    first_missed_move: int | None = None
    """The index of the first move that a bot has made for them since their own last one."""
    needs_snapshot: bool = True
    needs_recap: bool = False
    joined_late: bool = False
    wants_seat: bool = False
    asked_at: float | None = None
    """When the host was asked about this visitor, while the answer is open."""
    is_outside: bool = False
    """A stranger whom the host has not let in. They are told nothing of the table."""

    @property
    def is_awaited(self) -> bool:
        """A person for whom no bot stands in."""
        return self.level is None and self.presence in (Presence.HERE, Presence.RECONNECTING)

    @property
    def has_display(self) -> bool:
        return DISPLAY in self.features

    def become(self, presence: Presence) -> None:
        self.presence, self.since = presence, monotonic()
        self.grace_until, self.missed_turns = 0.0, 0

    def withdraw(self) -> None:
        self.wants_seat, self.asked_at = False, None

    def shown_as_watcher(self) -> Watcher:
        wish = SeatWish.GRANTED if self.asked_at is None else SeatWish.ASKED
        return Watcher(self.id, self.name, wish if self.wants_seat else None)

    def shown(self) -> Occupant:
        return Occupant(self.id, self.name, self.level, self.presence, self.wants_rematch)

    def saved(self) -> SavedMember:
        return SavedMember(
            self.id,
            self.name,
            self.level,
            self.token_hash,
            self.wants_rematch,
            self.joined_late,
            self.has_display,
        )

    @classmethod
    def restored(cls, saved: SavedMember, grace_until: float) -> "Member":
        member = cls(saved.name, saved.level, saved.token_hash, saved.id, saved.wants_rematch)
        member.joined_late = saved.joined_late
        if saved.has_display:
            member.features = DISPLAY_FEATURES
        if saved.level is None:
            member.become(Presence.RECONNECTING)
            member.grace_until = grace_until
        return member


class Seating:
    def __init__(self, members: list[Member | None], host_id: str | None) -> None:
        self.members = members
        self.visitors: list[Member] = []
        """Those without a seat, in the order of their coming. They are not saved."""
        self.host = self.person(host_id)

    @property
    def people(self) -> list[Member]:
        return [each for each in self.members if each and each.level is None]

    @property
    def watchers(self) -> list[Member]:
        return [each for each in self.visitors if not each.is_outside]

    @property
    def listeners(self) -> list[Member]:
        return self.people + self.watchers

    @property
    def question(self) -> Question | None:
        """The one that has waited longest for the host's answer."""
        asking = [each for each in self.visitors if each.asked_at is not None]
        if not asking:
            return None
        first = min(asking, key=lambda each: each.asked_at or 0)
        return Question(first.id, first.name, first.wants_seat, first.is_outside)

    @property
    def host_seat(self) -> Seat | None:
        return self.seat_of(self.host) if self.host else None

    def person(self, occupant_id: str | None) -> Member | None:
        return next((each for each in self.people if each.id == occupant_id), None)

    def someone_here(self) -> Member | None:
        return next((each for each in self.people if each.presence is Presence.HERE), None)

    def connected(self) -> Iterator[tuple[Seat | None, Client]]:
        for seat, member in zip(SEATS, self.members, strict=True):
            if member and member.client:
                yield seat, member.client
        for member in self.visitors:
            if member.client and not member.is_outside:
                yield None, member.client

    def open_seat(self) -> Seat | None:
        """The first that is empty or a bot's."""
        seated = zip(SEATS, self.members, strict=True)
        return next((seat for seat, each in seated if each is None or each.level), None)

    def seat_of(self, member: Member) -> Seat:
        return SEATS[self.members.index(member)]

    def holder_of(self, token_hash: str) -> Member:
        return next(each for each in self.people + self.visitors if each.token_hash == token_hash)

    def occupants(self) -> Occupants:
        south, west, north, east = (each.shown() if each else None for each in self.members)
        return south, west, north, east

    def add(self, client: Client) -> Member:
        member = self.add_visitor(client)
        self.sit_down(member, SEATS[self.members.index(None)])
        return member

    def add_visitor(self, client: Client) -> Member:
        member = Member(self._unique(client.name), token_hash=client.token_hash)
        member.client, member.features = client, client.features
        self.visitors.append(member)
        return member

    def sit_down(self, visitor: Member, seat: Seat) -> None:
        self.visitors.remove(visitor)
        self.members[seat] = visitor
        visitor.withdraw()

    def stand_up(self, guest: Member) -> None:
        self.vacate(guest)
        self.visitors.append(guest)

    def remove_bots(self) -> None:
        self.members[:] = (None if each and each.level else each for each in self.members)

    def fill_with_bots(self, level: BotLevel) -> None:
        while None in self.members:
            name = random.choice([name for name in BOT_NAMES if self._is_free(name)] or BOT_NAMES)
            self.members[self.members.index(None)] = Member(self._unique(name), level)

    def vacate(self, member: Member) -> None:
        self.members[self.seat_of(member)] = None
        if member is self.host:
            self.host = self.someone_here() or next(iter(self.people), None)

    def swap(self, one: Seat, other: Seat) -> None:
        self.members[one], self.members[other] = self.members[other], self.members[one]

    def rotate(self) -> None:
        self.members.insert(0, self.members.pop())

    def _is_free(self, name: str) -> bool:
        everybody = (*self.members, *self.visitors)
        return all(each.name.casefold() != name.casefold() for each in everybody if each)

    def _unique(self, name: str) -> str:
        numbered = (f"{name[: MAX_NAME_LENGTH - 3]} {number}" for number in count(2))
        return name if self._is_free(name) else next(filter(self._is_free, numbered))
