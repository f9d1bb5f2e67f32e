"""Shares a match among processes.

A process pool kills its workers or waits for them. These are asked to stop, by closing their pipe,
so that each closes its engines first; and they do the same if the match's own process is killed.
"""

import multiprocessing
import os
import signal
from collections.abc import Generator, Sequence
from contextlib import ExitStack, closing, suppress
from multiprocessing.connection import Connection, wait
from threading import Event, Thread

from hearts_qt.bots.engine import TIMEOUT_SECONDS
from hearts_qt.lab.duplicate import Duplicate, MatchError, Terms, play_duplicates

# Windows can wait on little more than 60 pipes.
MAX_JOBS = 60


def usable_cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return min(MAX_JOBS, len(affinity(0)) if affinity else os.cpu_count() or 1)


def play_in_jobs(
    terms: Terms, indexes: Sequence[int], jobs: int, engine_timeout: float = TIMEOUT_SECONDS
) -> Generator[Duplicate, None, None]:
    """The results, in the order in which they finish. Close the generator to stop early."""
    jobs = min(jobs, len(indexes))
    if jobs == 1:
        yield from play_duplicates(terms, indexes, engine_timeout=engine_timeout)
        return
    context = multiprocessing.get_context("spawn")
    with ExitStack() as workers, ExitStack() as open_pipes:
        owed = {}
        for job in range(jobs):
            ours, theirs = context.Pipe()
            open_pipes.enter_context(ours)
            share = indexes[job::jobs]
            with theirs:
                worker = context.Process(target=_work, args=(theirs, terms, share, engine_timeout))
                worker.start()
            workers.callback(worker.join)
            owed[ours] = len(share)
        while busy := [pipe for pipe, count in owed.items() if count]:
            ready = wait(busy)
            for pipe in (pipe for pipe in busy if pipe in ready):
                owed[pipe] -= 1
                yield _receive(pipe)


def _receive(pipe: Connection) -> Duplicate:
    try:
        message: Duplicate | MatchError = pipe.recv()
    except (EOFError, OSError):
        raise MatchError("One of the match's processes ended unexpectedly.") from None
    if isinstance(message, MatchError):
        raise message
    return message


def _work(pipe: Connection, terms: Terms, indexes: Sequence[int], engine_timeout: float) -> None:
    stop = Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: stop.set())
    Thread(target=_stop_when_closed, args=(pipe, stop), daemon=True).start()
    results = play_duplicates(terms, indexes, stop, engine_timeout)
    with suppress(ConnectionError), closing(results):
        try:
            for result in results:
                pipe.send(result)
        except MatchError as error:
            pipe.send(error)


def _stop_when_closed(pipe: Connection, stop: Event) -> None:
    with suppress(EOFError, OSError):
        pipe.recv()
    stop.set()
