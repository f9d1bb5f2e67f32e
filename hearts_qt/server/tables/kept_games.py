"""The private games that nobody is at. They wait on disk, with only an index in memory."""

import logging
from collections.abc import Iterator
from time import time

from hearts_qt.server.storage.saved import KeptGame, LoadedTable, SavedTable
from hearts_qt.server.tables.services import Services

_SECONDS_IN_A_DAY = 24 * 60 * 60

_log = logging.getLogger(__name__)


class KeptGames:
    def __init__(self, services: Services) -> None:
        self.by_code: dict[str, KeptGame] = {}
        self.by_token: dict[str, KeptGame] = {}
        self._writer, self._limits = services.writer, services.limits

    def __iter__(self) -> Iterator[KeptGame]:
        return iter(list(self.by_code.values()))

    def add(self, kept: KeptGame) -> None:
        self.by_code[kept.code] = kept
        self.by_token.update(dict.fromkeys(kept.token_hashes, kept))

    def keep(self, saved: SavedTable, moves: int) -> None:
        kept = KeptGame.of(saved, moves, time())
        self._writer.keep_table(saved, kept.since)
        self.add(kept)
        _log.info("table=%s is kept on disk", saved.id)
        while len(self.by_code) > self._limits.kept_games:
            # Not simply the oldest, or anybody could push out all games by starting empty ones.
            self.delete(min(self, key=lambda each: (each.moves, each.since)))

    def take(self, kept: KeptGame) -> LoadedTable | None:
        """Blocks while the game is read and replayed. None if it is damaged."""
        loaded = self._writer.between_commits(lambda disk: disk.load_table(kept.table_id)).result()
        self._forget(kept)
        return loaded

    def delete(self, kept: KeptGame) -> None:
        self._forget(kept)
        self._writer.save_table(kept.table_id, None)
        self._writer.drop_game(kept.game_id)
        _log.info("table=%s closed", kept.table_id)

    def delete_expired(self) -> None:
        oldest = time() - self._limits.kept_days * _SECONDS_IN_A_DAY
        for kept in self:
            if kept.since < oldest:
                self.delete(kept)

    def _forget(self, kept: KeptGame) -> None:
        del self.by_code[kept.code]
        for token_hash in kept.token_hashes:
            self.by_token.pop(token_hash, None)
