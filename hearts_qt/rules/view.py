"""What one seat may know."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import cached_property

from hearts_qt.rules.cards import DECK, HAND_SIZE, QUEEN_OF_SPADES, Card, Cards, Suit
from hearts_qt.rules.moves import Play
from hearts_qt.rules.options import Rules
from hearts_qt.rules.scoring import SheetRow
from hearts_qt.rules.seats import NO_SCORES, SEATS, BySeat, Direction, Scores, Seat, per_seat
from hearts_qt.rules.trick import Trick, cards_taken


class Phase(StrEnum):
    """The kind of move that a game is waiting for."""

    DEAL = auto()
    PASS = auto()
    PLAY = auto()
    MOON = auto()
    OVER = auto()


@dataclass(frozen=True, kw_only=True)
class SeatView:
    """The seat's own cards and all that is public. Between rounds it shows the last one."""

    seat: Seat
    rules: Rules
    round_number: int
    phase: Phase
    waiting_for: tuple[Seat, ...] = ()
    hand: Cards = ()
    passed: Cards = ()
    received: Cards = ()
    tricks: tuple[Trick, ...] = ()
    """The round's finished tricks."""
    trick: Trick = Trick()
    """The trick on the table, which is never full."""
    totals: Scores = NO_SCORES
    sheet: tuple[SheetRow, ...] = ()
    winners: tuple[Seat, ...] = ()
    is_watching: bool = False
    """The reader holds no cards, and `seat` is only the side from which they look."""

    @property
    def direction(self) -> Direction:
        return self.rules.direction(self.round_number)

    @property
    def is_last_round(self) -> bool:
        """The game ends after it whatever the totals are."""
        return self.round_number >= self.rules.round_limit

    @property
    def is_on_turn(self) -> bool:
        return self.seat in self.waiting_for and not self.is_watching

    @cached_property
    def plays(self) -> tuple[Play, ...]:
        return tuple(play for trick in (*self.tricks, self.trick) for play in trick.plays)

    @cached_property
    def played(self) -> frozenset[Card]:
        return frozenset(play.card for play in self.plays)

    @cached_property
    def cards_out(self) -> Cards:
        """The cards that are neither played nor in this hand."""
        seen = self.played.union(self.hand)
        return tuple(card for card in DECK if card not in seen)

    @property
    def untaken(self) -> Cards:
        """The cards in all hands and on the table."""
        return (*self.hand, *self.cards_out, *self.trick.cards)

    @cached_property
    def penalty_takers(self) -> frozenset[Seat]:
        """The seats that have taken penalty cards. With two of them, no moon is possible."""
        penalties = self.rules.penalty_cards
        return frozenset(t.winning.seat for t in self.tricks if not penalties.isdisjoint(t.cards))

    @cached_property
    def hearts_broken(self) -> bool:
        latest_first = (self.trick, *reversed(self.tricks))
        return any(breaks_hearts(self.rules, card) for t in latest_first for card in t.cards)

    @cached_property
    def voids(self) -> BySeat[frozenset[Suit]]:
        """For each seat, the suits that it has failed to follow."""
        voids: list[set[Suit]] = [set() for _ in SEATS]
        for trick in (*self.tricks, self.trick):
            for play in trick.plays[1:]:
                if play.card.suit is not trick.cards[0].suit:
                    voids[play.seat].add(trick.cards[0].suit)
        return per_seat(map(frozenset, voids))

    def public(self) -> "SeatView":
        """The view without the seat's own cards, for somebody who only watches."""
        return replace(self, hand=(), passed=(), received=(), is_watching=True)

    def taken(self, seat: Seat) -> Cards:
        return cards_taken(self.tricks, seat)

    def hand_size(self, seat: Seat) -> int:
        if self.phase is Phase.PASS:
            return HAND_SIZE - (0 if seat in self.waiting_for else self.rules.pass_count)
        if self.phase is Phase.PLAY:
            return HAND_SIZE - len(self.tricks) - any(p.seat is seat for p in self.trick.plays)
        return 0

    def are_allies(self, one: Seat, other: Seat) -> bool:
        return one is other or (self.rules.teams and one is other.partner)


def breaks_hearts(rules: Rules, card: Card) -> bool:
    return card.suit is Suit.HEARTS or (rules.queen_breaks_hearts and card == QUEEN_OF_SPADES)


def breaking_play(rules: Rules, plays: Iterable[Play]) -> Play | None:
    """The play that broke hearts, if one has."""
    return next((play for play in plays if breaks_hearts(rules, play.card)), None)
