"""What is kept of a table over a restart, beside the moves of its game."""

from datetime import datetime
from typing import Annotated

import msgspec

from hearts_qt.protocol.values import BotLevel, Id, Kind, Name, Setup, TableCode
from hearts_qt.rules import SEATS, Game

TokenHash = Annotated[str, msgspec.Meta(pattern=r"\A[0-9a-f]{64}\Z")]
PasswordHash = Annotated[str, msgspec.Meta(pattern=r"\A[0-9a-f]+:[0-9a-f]{64}\Z")]


class _Saved(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Read strictly: if a damaged key were skipped, a table could lose its password."""


class SavedMember(_Saved, frozen=True):
    id: Id
    name: Name
    level: BotLevel | None
    token_hash: TokenHash | None
    wants_rematch: bool
    joined_late: bool = False
    has_display: bool = False


class SavedGame(_Saved, frozen=True):
    id: Id
    started: datetime


class SavedTable(_Saved, frozen=True):
    id: Id
    kind: Kind
    setup: Setup
    code: TableCode = ""
    password_hash: PasswordHash | None = None
    level: BotLevel = "intermediate"
    members: tuple[SavedMember | None, ...] = (None, None, None, None)
    host: str | None = None
    paused: bool = False
    game: SavedGame | None = None
    removed: tuple[str, ...] = ()
    """The hashes of the tokens that the host has sent away."""

    def __post_init__(self) -> None:
        if len(self.members) != len(SEATS) or (self.game and None in self.members):
            raise ValueError("the players do not fit the seats")
        if self.host and self.host not in (each.id for each in self.members if each):
            raise ValueError("the host has no seat")


LoadedTable = tuple[SavedTable, Game | None]


class KeptGame(msgspec.Struct, frozen=True):
    """All that stays in memory of a private game that waits on disk."""

    table_id: str
    game_id: str
    code: str
    token_hashes: tuple[str, ...]
    moves: int
    since: float
    """Unix time."""

    @classmethod
    def of(cls, saved: SavedTable, moves: int, since: float) -> "KeptGame":
        if saved.game is None:
            raise ValueError("it is kept without a game")
        hashes = tuple(each.token_hash for each in saved.members if each and each.token_hash)
        return cls(saved.id, saved.game.id, saved.code, hashes, moves, since)
