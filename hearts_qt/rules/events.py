"""What a move caused. Events hold nothing secret, so every seat gets the same ones."""

from dataclasses import dataclass

from hearts_qt.rules.cards import Card
from hearts_qt.rules.seats import Seat


@dataclass(frozen=True, slots=True)
class Dealt:
    round_number: int


@dataclass(frozen=True, slots=True)
class PassChosen:
    seat: Seat


@dataclass(frozen=True, slots=True)
class CardsExchanged:
    pass


@dataclass(frozen=True, slots=True)
class CardPlayed:
    seat: Seat
    card: Card


@dataclass(frozen=True, slots=True)
class HeartsBroken:
    pass


@dataclass(frozen=True, slots=True)
class TrickTaken:
    seat: Seat
    points: int


@dataclass(frozen=True, slots=True)
class MoonShot:
    seat: Seat
    sun: bool


@dataclass(frozen=True, slots=True)
class RoundScored:
    round_number: int


@dataclass(frozen=True, slots=True)
class GameEnded:
    winners: tuple[Seat, ...]


Event = (
    Dealt
    | PassChosen
    | CardsExchanged
    | CardPlayed
    | HeartsBroken
    | TrickTaken
    | MoonShot
    | RoundScored
    | GameEnded
)
