"""The turn clock, and the bots that move when no person does."""

import asyncio
from collections.abc import Callable
from time import monotonic

from hearts_qt.protocol.values import BotLevel
from hearts_qt.rules import Move, Seat, SeatView
from hearts_qt.server.tables.live_game import LiveGame
from hearts_qt.server.tables.seating import Seating
from hearts_qt.server.tables.services import Services


class Turns:
    def __init__(
        self, services: Services, seating: Seating, is_timed: bool, on_move: Callable[[Move], None]
    ) -> None:
        self.is_timed = is_timed
        self.deadline: float | None = None
        self._services = services
        self._seating = seating
        self._on_move = on_move
        self._timed_decision: str | None = None
        self._thinking: dict[tuple[str | None, Seat], asyncio.Task[None]] = {}

    def clock(self, running: LiveGame | None) -> float | None:
        """The seconds left. A new decision, or a game that stood still, gets a full clock."""
        if running is None or running.decision is None or not self.is_timed:
            self.deadline = None
            return None
        now = monotonic()
        if self.deadline is None or running.decision != self._timed_decision:
            self._timed_decision = running.decision
            self.deadline = self._full_clock(running, now)
        return round(max(0.0, self.deadline - now), 1)

    def update_bots(self, running: LiveGame | None, level: BotLevel) -> None:
        """Starts a bot for each seat that needs one now, and cancels all others."""
        self.clock(running)
        is_overdue = self.deadline is not None and monotonic() >= self.deadline
        unwanted, self._thinking = self._thinking, {}
        for seat in running.game.waiting_for if running else ():
            member = self._seating.members[seat]
            if running and member and (is_overdue or not member.is_awaited):
                key = (running.decision, seat)
                if key in unwanted:
                    self._thinking[key] = unwanted.pop(key)
                else:
                    thinking = self._think(member.level or level, running.game.view(seat))
                    self._thinking[key] = asyncio.create_task(thinking)
        for task in unwanted.values():
            task.cancel()

    def _full_clock(self, running: LiveGame, now: float) -> float:
        current, members = running.game.rounds[-1], self._seating.members
        # Players are still reading the score sheet, or looking at the cards that they received.
        is_opening = not current.tricks and not current.trick.plays
        graces = (member.grace_until for s in current.waiting_for if (member := members[s]))
        return max(now, *graces) + self._services.timing.turn * (2 if is_opening else 1)

    async def _think(self, level: BotLevel, view: SeatView) -> None:
        earliest = monotonic() + self._services.timing.bot_pause
        move = await self._services.bots.choose(level, view)
        await asyncio.sleep(earliest - monotonic())
        self._on_move(move)
