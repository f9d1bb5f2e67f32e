"""The values that messages are made of, each with its limits."""

import re
import secrets
from enum import StrEnum, auto
from typing import Annotated, Literal

from msgspec import Meta, Struct

from hearts_qt.formats.record import MAX_NAME_LENGTH
from hearts_qt.rules import BySeat, Card, Rules

PROTOCOL = 1
DEFAULT_PORT = 26013
SERVICE_TYPE = "_hearts._tcp.local."

MAX_REQUEST_BYTES = 4 * 1024
MAX_NOTICE_BYTES = 256 * 1024
MAX_CHAT_LENGTH = 300
MAX_PASSWORD_LENGTH = 100
MAX_CODE_LENGTH = 20
SECRET_LENGTH = 16
"""That of the code in a hosted table's invitation, which is too long to guess."""
MAX_WATCHERS = 8
MAX_RECAP_LINES = 60

# Control characters, line breaks, lone surrogates and the marks that reverse what follows them.
_UNPRINTABLE = r"\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff"
_ONE_LINE = rf"\A(?!\s*\Z)[^{_UNPRINTABLE}]+\Z"

Name = Annotated[str, Meta(max_length=MAX_NAME_LENGTH, pattern=_ONE_LINE)]
ChatText = Annotated[str, Meta(max_length=MAX_CHAT_LENGTH, pattern=_ONE_LINE)]
Password = Annotated[str, Meta(max_length=MAX_PASSWORD_LENGTH)]
TypedCode = Annotated[str, Meta(max_length=MAX_CODE_LENGTH)]
TableCode = Annotated[str, Meta(max_length=MAX_CODE_LENGTH, pattern=r"\A[0-9A-Z]*\Z")]
Token = Annotated[str, Meta(pattern=r"\A[A-Za-z0-9_-]{32,128}\Z")]
Id = Annotated[str, Meta(pattern=r"\A[a-z0-9.]{1,48}\Z")]
Feature = Annotated[str, Meta(pattern=r"\A[a-z0-9_.-]{1,64}\Z")]
Count = Annotated[int, Meta(ge=0, lt=2**31)]
Seconds = Annotated[float, Meta(ge=0, le=1_000_000)]
SomeCards = Annotated[tuple[Card, ...], Meta(max_length=13)]

BotLevel = Literal["random", "beginner", "intermediate", "expert", "master"]
MatchLevel = Literal["beginner", "intermediate", "expert"]


def new_token() -> str:
    """A player's only credential. Each server gets its own."""
    return secrets.token_urlsafe(32)


def one_line(text: str, max_length: int) -> str:
    """Makes typed text fit to send as a name or a chat line, unless nothing is left of it."""
    return re.sub(f"[{_UNPRINTABLE}]+", " ", text).strip()[:max_length].rstrip()


def plain_code(typed: str) -> str:
    """A table's code, however it was typed."""
    return re.sub(r"[\s-]", "", typed).upper()


class Value(Struct, frozen=True, omit_defaults=True):
    """Unknown fields are ignored, so that a later version can add some."""


class TableRules:
    """Wraps `Rules`, so that msgspec encodes them as game files do, not as a dataclass."""

    def __init__(self, value: Rules) -> None:
        self.value = value

    def __eq__(self, other: object) -> bool:
        return isinstance(other, TableRules) and other.value == self.value

    def __hash__(self) -> int:
        return hash(self.value)


class Setup(Value, frozen=True):
    rules: TableRules
    hints: bool = False
    clock: bool = False
    """Whether a bot moves for a player who takes too long."""


class Kind(StrEnum):
    HOSTED = auto()
    """The one table of a server that runs inside a player's app."""
    PRIVATE = auto()
    MATCHED = auto()


class TableStage(StrEnum):
    WAITING = auto()
    PLAYING = auto()
    OVER = auto()


class Presence(StrEnum):
    HERE = auto()
    RECONNECTING = auto()
    """The connection is lost, and the table still waits."""
    AWAY = auto()
    """A bot stands in until the player connects again."""
    IDLE = auto()
    """A bot stands in until the player, who is connected, says `back`."""


class Occupant(Value, frozen=True):
    id: Id
    """Stays the same when the occupant changes seats."""
    name: Name
    level: BotLevel | None = None
    """None for a person, even while a bot stands in."""
    presence: Presence = Presence.HERE
    wants_rematch: bool = False


Occupants = BySeat[Occupant | None]


class SeatWish(StrEnum):
    ASKED = auto()
    """The host has yet to answer."""
    GRANTED = auto()
    """The seat changes hands at the next deal."""


class Watcher(Value, frozen=True):
    id: Id
    name: Name
    wish: SeatWish | None = None


class Question(Value, frozen=True):
    """Somebody who needs the host's yes."""

    id: Id
    name: Name
    wants_seat: bool = False
    stranger: bool = False
    """They are not at the table yet, and come from outside the host's networks."""


class Phrase(StrEnum):
    HELLO = auto()
    GOOD_LUCK = auto()
    WELL_PLAYED = auto()
    THANKS = auto()
    OOPS = auto()
    SORRY = auto()
    OUCH = auto()
    WATCH_THE_MOON = auto()
    YOUR_TURN = auto()
    BE_RIGHT_BACK = auto()
    YES = auto()
    NO = auto()
    GOOD_GAME = auto()
    PLAY_AGAIN = auto()
    GOODBYE = auto()
