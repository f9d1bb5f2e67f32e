"""Shares the workers' time among the bots of all tables."""

import asyncio
import logging
import math
from collections import Counter, deque
from collections.abc import Callable
from dataclasses import dataclass
from time import monotonic

from hearts_qt.bots.fallback import simple_move
from hearts_qt.protocol.values import BotLevel
from hearts_qt.rules import IllegalMoveError, Move, Phase, Play, SeatView, check_move, legal_cards
from hearts_qt.server.options import Timing
from hearts_qt.server.tables.bot_worker import BotWorker, LoadBot, load_bot

# The time that a move must get, on average, to be worth its level's name. Master can use more,
# but a deadline shortens its search while others wait. The other levels do not search.
_SECONDS_NEEDED = {"master": 0.2, "expert": 0.004, "intermediate": 0.004}
_SECONDS_OF_DEMAND = 10
# Searching resumes only well below the workers' capacity, so that levels do not flicker.
_SHARE_TO_RESUME = 0.6
# A worker is idle while its answers travel, so moves without a search are sent together.
# This many take well under a bot's pause.
_MOVES_AT_ONCE = 64

_log = logging.getLogger(__name__)


def without_search(level: BotLevel) -> BotLevel:
    """Master is Expert's network with a search."""
    return "expert" if level == "master" else level


@dataclass(frozen=True, slots=True)
class _Waiting:
    level: BotLevel
    view: SeatView
    may_search: bool
    answer: asyncio.Future[Move | Exception]


class BotPool:
    """While more searches are asked for than the workers can do, it is busy and no bot searches."""

    def __init__(self, timing: Timing, processes: int, load: LoadBot = load_bot) -> None:
        """With no processes it uses one thread, which a frozen app can do with no preparation."""
        self.is_busy = False
        self.on_busy_changed: Callable[[], object] = lambda: None
        self.failures = self.timeouts = 0
        self.moves: Counter[str] = Counter()
        self._timing = timing
        self._workers = [
            BotWorker(load, timing.bot_timeout, is_process=processes > 0)
            for _ in range(processes or 1)
        ]
        # The last to become idle is the first to be used, so no process starts without need.
        self._idle = list(self._workers)
        self._working: set[asyncio.Task[None]] = set()
        self._waiting: deque[_Waiting] = deque()
        self._demand, self._demand_at = 0.0, monotonic()

    async def choose(self, level: BotLevel, view: SeatView) -> Move:
        """A bot that fails tries again without its search. A simple move is the last resort."""
        if view.phase is Phase.PLAY and len(cards := legal_cards(view)) == 1:
            return Play(view.seat, cards[0])
        self._count_demand(level)
        for may_search in (True, False):
            answer = await self._ask(level, view, may_search)
            if not isinstance(answer, Exception):
                refusal = check_move(view, answer)
                if refusal is None:
                    return answer
                answer = IllegalMoveError(refusal)
            self.timeouts += isinstance(answer, TimeoutError)
            # Only the kind of error: its arguments may name hidden cards.
            _log.warning("level=%s failed with %s", level, type(answer).__name__)
        self.failures += 1
        return simple_move(view)

    async def close(self) -> None:
        for task in self._working:
            task.cancel()
        for worker in self._workers:
            await worker.close()

    def _count_demand(self, level: BotLevel) -> None:
        """Keeps a moving average of how many workers it would take to give each move its time."""
        now = monotonic()
        self._demand *= math.exp((self._demand_at - now) / _SECONDS_OF_DEMAND)
        seconds = min(_SECONDS_NEEDED.get(level, 0), self._timing.bot_think)
        self._demand += seconds / _SECONDS_OF_DEMAND
        self._demand_at = now
        capacity = len(self._workers) * (_SHARE_TO_RESUME if self.is_busy else 1)
        if self.is_busy != (self._demand > capacity):
            self.is_busy = not self.is_busy
            _log.info("bots play %s their search", "without" if self.is_busy else "with")
            asyncio.get_running_loop().call_soon(self.on_busy_changed)

    def _ask(
        self, level: BotLevel, view: SeatView, may_search: bool
    ) -> asyncio.Future[Move | Exception]:
        answer: asyncio.Future[Move | Exception] = asyncio.Future()
        self._waiting.append(_Waiting(level, view, may_search, answer))
        if self._idle:
            task = asyncio.create_task(self._work(self._idle.pop()))
            self._working.add(task)
            task.add_done_callback(self._working.discard)
        return answer

    async def _work(self, worker: BotWorker) -> None:
        while batch := self._take(_MOVES_AT_ONCE if self.is_busy else 1):
            if batch[0].may_search and not self.is_busy:
                # Shorter if others are waiting, so that the last of them is not kept for long.
                seconds = self._timing.bot_think / (1 + len(self._waiting) // len(self._workers))
                answers = await worker.think([(batch[0].level, batch[0].view)], seconds)
                self.moves["on"] += 1
            else:
                questions = [(without_search(each.level), each.view) for each in batch]
                answers = await worker.think(questions, None)
                self.moves["off"] += len(batch)
            for waiting, answer in zip(batch, answers, strict=True):
                if not waiting.answer.cancelled():
                    waiting.answer.set_result(answer)
        self._idle.append(worker)

    def _take(self, most: int) -> list[_Waiting]:
        """The oldest questions whose answers are still wanted."""
        batch: list[_Waiting] = []
        while self._waiting and len(batch) < most:
            if not (waiting := self._waiting.popleft()).answer.cancelled():
                batch.append(waiting)
        return batch
