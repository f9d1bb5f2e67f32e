"""Writes changes in batches on a thread, and holds back notices until they are on disk."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

from hearts_qt.rules import Deal, Move
from hearts_qt.server.errors import ServerError
from hearts_qt.server.storage.saved import SavedTable
from hearts_qt.server.storage.storage import Batch, Storage

T = TypeVar("T")

_RETRY_SECONDS = (0.05, 0.5)
# Emptying the write-ahead log holds up commits, so a busy server does it no more often than this.
_SECONDS_BETWEEN_EMPTYING = 10

_log = logging.getLogger(__name__)


class BatchWriter:
    """While one batch is being written the next one fills, so batches grow with the load."""

    def __init__(self, storage: Storage, on_failure: Callable[[Exception], None]) -> None:
        self.commits = 0
        self._storage = storage
        self._on_failure = on_failure
        self._thread = ThreadPoolExecutor(1, "storage")
        self._task: asyncio.Task[None] | None = None
        self._filling: Batch | None = None
        self._actions: list[Callable[[], object]] | None = None
        """The actions that wait for the newest batch; None when everything is on disk."""
        self._emptying: asyncio.TimerHandle | None = None
        self._next_emptying = 0.0

    def save_table(self, table_id: str, saved: SavedTable | None) -> None:
        """None deletes the table."""
        batch = self._batch()
        batch.tables[table_id] = saved
        batch.kept_since.pop(table_id, None)

    def keep_table(self, saved: SavedTable, since: float) -> None:
        self.save_table(saved.id, saved)
        self._batch().kept_since[saved.id] = since

    def between_commits(self, job: Callable[[Storage], T]) -> Future[T]:
        return self._thread.submit(job, self._storage)

    def add_move(self, game_id: str, number: int, move: Deal | Move) -> None:
        self._batch().moves.append((game_id, number, move))

    def drop_game(self, game_id: str) -> None:
        self._batch().dropped_games.append(game_id)

    def after_commit(self, action: Callable[[], object]) -> None:
        """Runs the action once all changes so far are on disk, and never if that fails."""
        if self._actions is None:
            action()
        else:
            self._actions.append(action)

    async def close(self) -> None:
        if self._task is not None:
            await self._task
        if self._emptying:
            self._emptying.cancel()
        self._thread.shutdown()

    def _batch(self) -> Batch:
        if self._filling is None:
            self._filling, self._actions = Batch(), []
            if self._task is None:
                self._task = asyncio.create_task(self._write())
        return self._filling

    async def _write(self) -> None:
        try:
            while self._filling is not None:
                # `actions` is not copied: `after_commit` appends to it until the next batch begins.
                batch, actions, self._filling = self._filling, self._actions, None
                await self._commit(batch)
                self.commits += 1
                for action in actions or ():
                    action()
                if None in batch.tables.values() and self._emptying is None:
                    loop = asyncio.get_running_loop()
                    self._emptying = loop.call_at(self._next_emptying, self._start_emptying)
        except Exception as error:
            self._on_failure(error)
        else:
            self._task = self._actions = None

    def _start_emptying(self) -> None:
        self._emptying = None
        self._next_emptying = asyncio.get_running_loop().time() + _SECONDS_BETWEEN_EMPTYING
        self.between_commits(_empty_log)

    async def _commit(self, batch: Batch) -> None:
        loop = asyncio.get_running_loop()
        for seconds in _RETRY_SECONDS:
            try:
                return await loop.run_in_executor(self._thread, self._storage.commit, batch)
            except ServerError as error:
                _log.warning("a commit failed and will be tried again: %s", error.detail)
                await asyncio.sleep(seconds)
        return await loop.run_in_executor(self._thread, self._storage.commit, batch)


def _empty_log(storage: Storage) -> None:
    try:
        storage.empty_log()
    except ServerError as error:
        _log.warning("deleted tables are still in the write-ahead log: %s", error.detail)
