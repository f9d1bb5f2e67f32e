"""The interface between the table and whatever runs its game."""

from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from hearts_qt.formats.record import Aid, GameRecord
from hearts_qt.rules import BySeat, Cards, Event, Move, SeatView
from hearts_qt.translation import tr


class Update(NamedTuple):
    view: SeatView
    events: tuple[Event, ...] = ()
    decision: int | None = None
    """The id of the decision that the view's seat owes, if it owes one."""
    open_hands: BySeat[Cards] | None = None
    """Every seat's hand, in a round that is scored and so public."""


class Player(NamedTuple):
    name: str = ""
    """An empty name stands for the seat's default one."""
    level: str | None = None
    """A bot's level, or None for a person."""
    person: str = ""
    """The name of another person who holds this seat, even while a bot stands in for them."""


def marked_name(name: str, level: str | None) -> str:
    """Adds "(bot)" to the name of a bot, so that it shows wherever the name does."""
    bot = tr("{name} (bot)")
    return bot.format(name=name) if level else name


class Controller(QObject):
    updated = Signal(object)
    """An `Update` that follows from the last by one move."""
    reset = Signal(object)
    """An `Update` that replaces all before it: a new game, an undo, a loaded file."""
    refused = Signal(object)
    """The `Refusal` of a submitted move."""
    players_changed = Signal()

    players: BySeat[Player] = (Player(),) * 4

    @property
    def record(self) -> GameRecord | None:
        """The game as far as the player may keep it: in a live game, only the scored rounds."""
        return None

    @property
    def is_live(self) -> bool:
        """Whether other people play this game, so that it does not wait for this table."""
        return False

    @property
    def is_practice(self) -> bool:
        """Whether this is a lesson or a puzzle, whose teacher takes the place of the aids."""
        return False

    @property
    def holds_all_cards(self) -> bool:
        """Whether `record` includes the round in play, as a saved game must."""
        return False

    def allows(self, aid: Aid) -> bool:
        return False

    def note_aid(self, aid: Aid) -> None:
        """Makes the game count as played with that aid."""

    def leaving_question(self) -> str:
        """What to ask before another game replaces this one; empty if that costs nothing."""
        return ""

    def submit(self, decision: int, move: Move) -> None:
        """Answers a decision. The answer to one that is no longer open is dropped."""
        raise NotImplementedError
