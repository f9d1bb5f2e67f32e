"""What the server sends."""

from datetime import datetime
from enum import StrEnum, auto
from typing import Annotated, Any

from msgspec import Meta

from hearts_qt.protocol.display import GameDisplay, ServerDisplay, TableDisplay
from hearts_qt.protocol.problems import Problem
from hearts_qt.protocol.values import (
    MAX_RECAP_LINES,
    MAX_WATCHERS,
    BotLevel,
    ChatText,
    Count,
    Feature,
    Id,
    Kind,
    Name,
    Occupants,
    Phrase,
    Question,
    Seconds,
    Setup,
    SomeCards,
    TableCode,
    TableStage,
    Value,
    Watcher,
)
from hearts_qt.rules import (
    LAST_ROUND,
    BySeat,
    Card,
    Moon,
    OpeningLead,
    Refusal,
    RefusalReason,
    Seat,
    Suit,
)

Seats = Annotated[tuple[Seat, ...], Meta(max_length=4)]


class Welcome(Value, frozen=True, tag="welcome"):
    protocol: Count
    hosted: bool
    """The server runs inside a player's app, and has one table that needs no code."""
    seated: bool
    """The token holds a seat: `Table` follows, and a `Snapshot` if the game has begun."""
    features: Annotated[tuple[Feature, ...], Meta(max_length=256)] = ()
    """Those of the client's that the server offers."""
    display: ServerDisplay | None = None


class Error(Value, frozen=True, tag="error"):
    problem: Problem
    limit: Count | None = None
    seconds: Seconds | None = None
    """How long until another try is allowed."""
    protocol: Count | None = None
    detail: Annotated[str, Meta(max_length=200)] = ""
    """English, for the log."""


class Preview(Value, frozen=True, tag="preview"):
    code: TableCode
    setup: Setup
    stage: TableStage
    occupants: Occupants
    host: Seat | None
    has_password: bool
    display: TableDisplay | None = None


class Table(Value, frozen=True, tag="table"):
    """All about a table but its cards. It is sent whole whenever any of it changes."""

    code: TableCode
    kind: Kind
    setup: Setup
    stage: TableStage
    occupants: Occupants
    host: Seat | None
    seat: Seat | None
    """The reader's own; None for a watcher."""
    level: BotLevel
    """That of the bots who stand in."""
    paused: bool = False
    clock: Seconds | None = None
    watchers: Annotated[tuple[Watcher, ...], Meta(max_length=MAX_WATCHERS)] = ()
    watching: Id | None = None
    """The reader's own id among the watchers."""
    question: Question | None = None
    """The oldest that is open. Only the host gets it."""
    joined_late: bool = False
    """The reader took their seat after a round of this game had been scored."""
    busy: bool = False
    """The server has no time for its bots' searches."""
    display: TableDisplay | None = None

    def __post_init__(self) -> None:
        if (self.seat is None) != (self.own_watcher is not None):
            raise ValueError("the reader either sits or watches")
        if self.seat is not None and self.occupants[self.seat] is None:
            raise ValueError("the reader's seat is empty")
        if self.stage is not TableStage.WAITING and None in self.occupants:
            raise ValueError("a seat is empty during a game")

    @property
    def own_watcher(self) -> Watcher | None:
        return next((each for each in self.watchers if each.id == self.watching), None)

    @property
    def first_leader(self) -> Seat | None:
        """Who leads the game's first trick; None if the cards decide."""
        by_card = self.setup.rules.value.opening_lead is OpeningLead.TWO_OF_CLUBS
        return None if by_card else Seat.WEST


class Asked(Value, frozen=True, tag="asked"):
    """The host is asked whether the reader may come in. A `Table` or an `Error` follows."""


class Pong(Value, frozen=True, tag="pong"):
    pass


class Departure(StrEnum):
    LEFT = auto()
    REMOVED = auto()
    STAYED_AWAY = auto()
    TABLE_CLOSED = auto()


class Unseated(Value, frozen=True, tag="unseated"):
    reason: Departure


class Queued(Value, frozen=True, tag="queued"):
    waiting: Count
    """How many are in the queue, the reader included."""
    other_levels: bool = False
    other_presets: bool = False
    bots_offered: bool = False


class OwnCards(Value, frozen=True):
    hand: SomeCards
    passed: SomeCards = ()
    received: SomeCards = ()


class ScoredRound(Value, frozen=True):
    deal: BySeat[SomeCards]
    passes: BySeat[SomeCards]
    plays: Annotated[tuple[Card, ...], Meta(min_length=52, max_length=52)]
    moon: Moon | None = None


class Snapshot(Value, frozen=True, tag="snapshot"):
    """All that the seat knows of a game. `Mirror` reads it."""

    game: Id
    started: Annotated[datetime, Meta(tz=True)]
    view: dict[str, Any]
    rounds: Annotated[tuple[ScoredRound, ...], Meta(max_length=LAST_ROUND)]
    waiting_for: Seats = ()
    decision: Id | None = None
    clock: Seconds | None = None
    public: bool = False
    """The reader only watches: the view has no cards of a hand, and no update will."""
    display: GameDisplay | None = None


class GameUpdate(Value, frozen=True, tag="update"):
    """What one move changed. `Mirror` reads it."""

    events: Annotated[list[dict[str, Any]], Meta(min_length=1, max_length=8)]
    waiting_for: Seats = ()
    decision: Id | None = None
    clock: Seconds | None = None
    cards: OwnCards | None = None
    scored: ScoredRound | None = None
    display: GameDisplay | None = None


class Refused(Value, frozen=True, tag="refused"):
    decision: Id
    reason: RefusalReason
    card: Card | None = None
    suit: Suit | None = None
    count: Count | None = None

    @classmethod
    def of(cls, decision: str, refusal: Refusal) -> "Refused":
        return cls(decision, refusal.reason, refusal.card, refusal.suit, refusal.count)

    @property
    def refusal(self) -> Refusal:
        return Refusal(self.reason, self.card, self.suit, self.count)


class Said(Value, frozen=True, tag="said"):
    occupant: Id
    name: Name
    text: ChatText | None = None
    phrase: Phrase | None = None
    id: Id | None = None
    """Tells the lines of a `Recap` that the reader has from those that they lack."""

    def __post_init__(self) -> None:
        if (self.text is None) == (self.phrase is None):
            raise ValueError("a chat line has either a text or a phrase")


class Recap(Value, frozen=True, tag="recap"):
    """What a bot did for a player who has now returned, and the latest chat."""

    passes: Count = 0
    plays: Count = 0
    points: Annotated[int, Meta(gt=-(2**31), lt=2**31)] = 0
    scored_rounds: Count = 0
    lines: Annotated[tuple[Said, ...], Meta(max_length=MAX_RECAP_LINES)] = ()


Notice = (
    Welcome
    | Error
    | Preview
    | Table
    | Unseated
    | Queued
    | Snapshot
    | GameUpdate
    | Refused
    | Said
    | Asked
    | Recap
    | Pong
)
