"""What is kept of a table over a restart, beside the moves of its game."""

from datetime import datetime

import msgspec

from hearts_qt.protocol.values import BotLevel, Kind, Setup
from hearts_qt.rules import SEATS, Game


class SavedMember(msgspec.Struct, frozen=True):
    id: str
    name: str
    level: BotLevel | None
    token_hash: str | None
    wants_rematch: bool


class SavedGame(msgspec.Struct, frozen=True):
    id: str
    started: datetime


class SavedTable(msgspec.Struct, frozen=True):
    id: str
    kind: Kind
    setup: Setup
    code: str = ""
    password_hash: str | None = None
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


LoadedTable = tuple[SavedTable, Game | None]
