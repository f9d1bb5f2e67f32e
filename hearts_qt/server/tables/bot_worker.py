"""A thread or a process in which bots think. It is replaced if it dies or hangs."""

import asyncio
import faulthandler
import logging
import multiprocessing
import os
import secrets
import signal
from collections.abc import Callable, Sequence
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor, ThreadPoolExecutor
from functools import cache, partial
from threading import Thread
from time import monotonic
from typing import TypeVar

from hearts_qt.bots.blas import use_one_thread
from hearts_qt.bots.bot import Bot, BotUnavailableError, Effort
from hearts_qt.bots.levels import DEFAULT_LEVEL, create_bot
from hearts_qt.rules import Move, SeatView

T = TypeVar("T")
LoadBot = Callable[[str], Bot]
Question = tuple[str, SeatView]
"""A level, and what its seat sees."""

_SECONDS_TO_LOAD = 120
_log = logging.getLogger(__name__)


@cache
def load_bot(level: str) -> Bot:
    try:
        return create_bot(level)
    except BotUnavailableError as error:
        _log.warning("%s The %s level plays instead.", error, DEFAULT_LEVEL)
        return create_bot(DEFAULT_LEVEL)


class BotWorker:
    """Each has an executor of its own, so that a crash in one spares the others."""

    def __init__(self, load: LoadBot, timeout: float, *, is_process: bool) -> None:
        self._load, self._timeout, self._is_process = load, timeout, is_process
        self._executor: Executor | None = None
        self._loaded: set[str] = set()

    async def think(
        self, questions: Sequence[Question], seconds: float | None
    ) -> list[Move | Exception]:
        """A move or a failure for each question. With `seconds` of None, no bot searches."""
        try:
            # Loading is timed apart, or on a slow machine no new worker would live to move.
            for level in {level for level, _ in questions} - self._loaded:
                await self._run(partial(_prepare_bot, self._load, level), _SECONDS_TO_LOAD)
                self._loaded.add(level)
            return await self._run(partial(_think, self._load, questions, seconds), self._timeout)
        except Exception as error:
            return [error] * len(questions)

    async def close(self) -> None:
        if self._executor:
            await asyncio.to_thread(self._executor.shutdown)

    async def _run(self, job: Callable[[], T], timeout: float) -> T:
        if self._executor is None:
            self._executor = _new_process() if self._is_process else ThreadPoolExecutor(1, "bots")
        if self._is_process:
            job = partial(_run_or_exit, job, timeout)
        try:
            async with asyncio.timeout(timeout):
                return await asyncio.wrap_future(self._executor.submit(job))
        except (BrokenExecutor, TimeoutError):
            self._executor.shutdown(wait=False)
            self._executor, self._loaded = None, set()
            raise


def _new_process() -> Executor:
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _prepare_process)


def _prepare_process() -> None:
    use_one_thread()
    # Ctrl+C reaches the whole process group, and the server stops its workers itself.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_die_with_the_server, daemon=True).start()


def _die_with_the_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(1)


def _run_or_exit(job: Callable[[], T], timeout: float) -> T:
    """An executor cannot interrupt its process, so one that hangs has to end itself."""
    faulthandler.dump_traceback_later(timeout, exit=True)
    try:
        return job()
    finally:
        faulthandler.cancel_dump_traceback_later()


def _prepare_bot(load: LoadBot, level: str) -> None:
    """Returns nothing, as the bot would be copied to the server's process."""
    load(level)


def _think(
    load: LoadBot, questions: Sequence[Question], seconds: float | None
) -> list[Move | Exception]:
    answers: list[Move | Exception] = []
    for level, view in questions:
        seed = secrets.randbits(63)
        if seconds is None:
            effort = Effort.without_search(seed)
        else:
            effort = Effort(seed, deadline=monotonic() + seconds)
        try:
            answers.append(load(level).choose(view, effort))
        except Exception as error:
            answers.append(error)
    return answers
