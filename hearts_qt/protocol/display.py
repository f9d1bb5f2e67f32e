"""What the feature `display` adds to notices. Every field is always sent."""

from typing import Literal

from msgspec import Struct

from hearts_qt.rules import BySeat, Cards, Direction, Moon, Play, Scores, Seat, SheetRow


class Choice(Struct, frozen=True):
    name: str
    """As a request names it."""
    title: str
    description: str


class ServerDisplay(Struct, frozen=True):
    language: str
    presets: tuple[Choice, ...]
    levels: tuple[Choice, ...]
    match_levels: tuple[str, ...]
    """The names of the levels that a quick match offers."""


class TableDisplay(Struct, frozen=True):
    title: str
    """The title of the rules."""
    paragraphs: tuple[str, ...]
    portraits: BySeat[str | None]


class Passing(Struct, frozen=True):
    count: int
    direction: Direction
    receiver: Seat | None
    giver: Seat | None


class MoonOption(Struct, frozen=True):
    choice: Moon
    text: str
    totals: Scores
    """The totals that this choice would lead to."""


class TakenTrick(Struct, frozen=True):
    round_number: int
    plays: tuple[Play, ...]
    taker: Seat
    points: int


class SeatDisplay(Struct, frozen=True):
    hand_size: int
    tricks: int
    taken: Cards
    """The cards with a value that the seat has taken in this round."""
    points: int
    total: int
    place: int
    mood: str


class GameDisplay(Struct, frozen=True):
    round_number: int
    phase: Literal["pass", "play", "moon", "scored", "over"]
    owed: Literal["pass", "card", "moon"] | None
    hand: Cards
    legal: Cards
    reasons: dict[str, str]
    """Why each other card of the hand may not be played."""
    passing: Passing | None
    passed: Cards
    received: Cards
    moon_options: tuple[MoonOption, ...]
    trick: tuple[Play, ...]
    last_trick: TakenTrick | None
    hearts_broken: bool
    seats: BySeat[SeatDisplay]
    sides: tuple[tuple[Seat, ...], ...]
    sheet: tuple[SheetRow, ...]
    winners: tuple[Seat, ...]
