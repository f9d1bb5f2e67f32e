"""The one queue for quick matches. Callers pass in the time, so tests need no clock."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from typing import Generic, TypeVar, get_args

from hearts_qt.protocol.features import features_of_request
from hearts_qt.protocol.notices import Queued
from hearts_qt.protocol.requests import Queue
from hearts_qt.protocol.values import MatchLevel
from hearts_qt.rules import SEATS
from hearts_qt.server.options import Timing

Player = TypeVar("Player", bound=Hashable)

_LEVELS: tuple[MatchLevel, ...] = get_args(MatchLevel)
# A step of widening allows a level one further away. The step after the last allows any preset.
_ANY_PRESET = len(_LEVELS)


@dataclass
class _Entry:
    request: Queue
    since: float
    features: frozenset[str]
    told: Queued | None = None


class MatchQueue(Generic[Player]):
    def __init__(self, timing: Timing) -> None:
        self._timing = timing
        self._entries: dict[Player, _Entry] = {}

    def __len__(self) -> int:
        return len(self._entries)

    def __contains__(self, player: Player) -> bool:
        return player in self._entries

    def __iter__(self) -> Iterator[Player]:
        return iter(self._entries)

    def add(
        self, player: Player, request: Queue, now: float, features: frozenset[str] = frozenset()
    ) -> None:
        self.discard(player)
        self._entries[player] = _Entry(request, now, features)

    def discard(self, player: Player) -> None:
        self._entries.pop(player, None)

    def take_four(self, now: float) -> tuple[Queue, list[Player]] | None:
        """Four players who all accept what one of them asked for, longest wait first."""
        for request in dict.fromkeys(entry.request for entry in self._entries.values()):
            players = self._accepting(request, now)[: len(SEATS)]
            if len(players) == len(SEATS) and request in (
                self._entries[p].request for p in players
            ):
                return request, self._take(players)
        return None

    def take_with_bots(self, player: Player, now: float) -> tuple[Queue, list[Player]] | None:
        """The player, and everybody whom the table suits; None unless bots have been offered.

        Of the tables that the player accepts, it is the one that seats the most people.
        """
        if player not in self or not self._is_offered_bots(player, now):
            return None
        own = self._entries[player].request
        requests = dict.fromkeys([own, *(entry.request for entry in self._entries.values())])
        tables = [
            (request, [player, *(each for each in players if each != player)][: len(SEATS)])
            for request in requests
            if player in (players := self._accepting(request, now))
        ]
        request, players = max(tables, key=lambda table: len(table[1]))
        return request, self._take(players)

    def status_changes(self, now: float) -> Iterator[tuple[Player, Queued]]:
        """For each player whose status has changed since they were last told."""
        for player, entry in self._entries.items():
            steps = self._steps(entry, now)
            status = Queued(
                len(self), steps > 0, steps >= _ANY_PRESET, self._is_offered_bots(player, now)
            )
            if status != entry.told:
                entry.told = status
                yield player, status

    def _accepting(self, request: Queue, now: float) -> list[Player]:
        needed = features_of_request(request)
        able = ((player, each) for player, each in self._entries.items() if needed <= each.features)
        return [player for player, each in able if self._accepts(each, request, now)]

    def _accepts(self, entry: _Entry, request: Queue, now: float) -> bool:
        steps = self._steps(entry, now)
        distance = abs(_LEVELS.index(entry.request.level) - _LEVELS.index(request.level))
        return distance <= steps and (
            entry.request.preset == request.preset or steps >= _ANY_PRESET
        )

    def _steps(self, entry: _Entry, now: float) -> int:
        return int((now - entry.since) / self._timing.widen)

    def _is_offered_bots(self, player: Player, now: float) -> bool:
        return now - self._entries[player].since >= self._timing.offer_bots

    def _take(self, players: list[Player]) -> list[Player]:
        for player in players:
            self.discard(player)
        return players
