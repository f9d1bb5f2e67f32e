"""One trick, finished or not."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from hearts_qt.rules.cards import Cards, Suit
from hearts_qt.rules.moves import Play
from hearts_qt.rules.seats import Seat


@dataclass(frozen=True)
class Trick:
    plays: tuple[Play, ...] = ()

    @cached_property
    def cards(self) -> Cards:
        return tuple(play.card for play in self.plays)

    @property
    def suit_led(self) -> Suit | None:
        return self.plays[0].card.suit if self.plays else None

    @property
    def is_full(self) -> bool:
        return len(self.plays) == len(Seat)

    @cached_property
    def winning(self) -> Play:
        """The highest card of the suit led so far. An empty trick has none."""
        led = self.suit_led
        return max((play for play in self.plays if play.card.suit is led), key=lambda p: p.card)

    def with_play(self, play: Play) -> "Trick":
        return Trick((*self.plays, play))


def cards_taken(tricks: Iterable[Trick], seat: Seat) -> Cards:
    return tuple(card for trick in tricks if trick.winning.seat is seat for card in trick.cards)
