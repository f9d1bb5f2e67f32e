"""What a client sends."""

from hearts_qt.protocol.values import (
    BotLevel,
    ChatText,
    Count,
    Id,
    MatchLevel,
    Name,
    Password,
    Phrase,
    Setup,
    SomeCards,
    Token,
    TypedCode,
    Value,
)
from hearts_qt.rules import PRESETS, Moon, Seat


class Hello(Value, frozen=True, tag="hello"):
    protocol: Count
    token: Token
    name: Name
    code: TypedCode = ""
    """The invitation's secret, without which a hosted table does not talk to a web page."""


class Create(Value, frozen=True, tag="create"):
    setup: Setup
    password: Password = ""


class Look(Value, frozen=True, tag="look"):
    code: TypedCode = ""


class Sit(Value, frozen=True, tag="sit"):
    code: TypedCode = ""
    password: Password = ""


class Watch(Value, frozen=True, tag="watch"):
    code: TypedCode = ""
    password: Password = ""


class Queue(Value, frozen=True, tag="queue"):
    level: MatchLevel
    preset: str

    def __post_init__(self) -> None:
        if self.preset not in PRESETS:
            raise ValueError(f"the presets are {', '.join(PRESETS)}")


class AcceptBots(Value, frozen=True, tag="accept_bots"):
    pass


class Leave(Value, frozen=True, tag="leave"):
    """Gives up a seat for good, or a place in the queue."""


class Adjourn(Value, frozen=True, tag="adjourn"):
    """Stops a hosted server, whose game stays saved."""


class Ping(Value, frozen=True, tag="ping"):
    """For a page, from which the browser hides the WebSocket's own pings."""


class Swap(Value, frozen=True, tag="swap"):
    seat: Seat
    other: Seat


class Remove(Value, frozen=True, tag="remove"):
    """By id, since the guest may change seats before this arrives."""

    occupant: Id


class Start(Value, frozen=True, tag="start"):
    level: BotLevel


class Pause(Value, frozen=True, tag="pause"):
    paused: bool


class Replace(Value, frozen=True, tag="replace"):
    """Lets a bot stand in for a player, who can take the seat back."""

    occupant: Id


class Admit(Value, frozen=True, tag="admit"):
    """The host's answer to a `Question`."""

    question: Id
    admitted: bool


class Reopen(Value, frozen=True, tag="reopen"):
    """Takes the table back to its waiting room after a game."""


class ChangeSetup(Value, frozen=True, tag="change_setup"):
    setup: Setup


class WantSeat(Value, frozen=True, tag="want_seat"):
    """A watcher asks for a seat or takes that back, or a guest in the waiting room stands up."""

    wanted: bool


class Answer(Value, frozen=True, tag="answer"):
    decision: Id
    cards: SomeCards = ()
    moon: Moon | None = None

    def __post_init__(self) -> None:
        if bool(self.cards) == (self.moon is not None):
            raise ValueError("an answer has either cards or a moon choice")


class Back(Value, frozen=True, tag="back"):
    pass


class Chat(Value, frozen=True, tag="chat"):
    text: ChatText


class Say(Value, frozen=True, tag="say"):
    phrase: Phrase


class Rematch(Value, frozen=True, tag="rematch"):
    wanted: bool


LobbyRequest = Create | Look | Sit | Watch | Queue | AcceptBots | Leave | Adjourn
HostRequest = Swap | Remove | Start | Pause | Replace | Admit | Reopen | ChangeSetup
TableRequest = HostRequest | Answer | Back | Chat | Say | Rematch | WantSeat
Request = Hello | Ping | LobbyRequest | TableRequest
