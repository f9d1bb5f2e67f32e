"""Many rounds played in lock step, as arrays. A property test holds it to the rules package."""

from dataclasses import dataclass, fields, replace
from enum import IntEnum
from typing import Self

import numpy as np

from hearts_qt.bots.neural.masks import (
    ABOVE,
    BELOW,
    BIT,
    CARDS,
    NO_CARD,
    SEATS,
    SUIT_OF,
    TWO_OF_CLUBS,
    Bools,
    Ints,
    union,
)
from hearts_qt.bots.neural.rule_arrays import RuleArrays
from hearts_qt.rules import OpeningLead, Rules, Seat

HOLDER_OF_TWO_OF_CLUBS = SEATS
"""Stands for the opener where the cards decide who that is."""


def opener_of(rules: Rules, round_number: int) -> int:
    if rules.opening_lead is OpeningLead.TWO_OF_CLUBS:
        return HOLDER_OF_TWO_OF_CLUBS
    return Seat.WEST.after(round_number - 1 if rules.opening_lead is OpeningLead.ROTATING else 0)


class Trace(IntEnum):
    """What a seat's plays have shown the table, each as a set of cards."""

    PLAYED = 0
    LED = 1
    DISCARDED = 2
    VOID = 3
    SKIPPED = 4
    """Higher cards that the seat could have shed just as safely, so it probably lacks them."""


def _traces_of_plays() -> Ints:
    best, card = np.ogrid[: NO_CARD + 1, :CARDS]
    discards = (best != NO_CARD) & (SUIT_OF[best] != SUIT_OF[card])
    traces = np.broadcast_arrays(
        BIT[card],
        BIT[card] * (best == NO_CARD),
        BIT[card] * discards,
        SUIT_OF[best] * discards,
        ABOVE[card] & np.where(discards, -1, BELOW[best]),
    )
    return np.stack(traces, axis=-1)


TRACES = _traces_of_plays()
"""Indexed by the card that was winning the trick, the card played, and `Trace`."""


@dataclass(slots=True)
class Tables:
    """Each array has a row for each table; `hands` to `tricks` also a column for each seat."""

    rules: RuleArrays
    pass_offset: Ints
    """How many seats clockwise the passed cards go; 0 in a round without a pass."""
    opener: Ints
    hands: Ints
    given: Ints
    traces: Ints
    taken: Ints
    points: Ints
    tricks: Ints
    turn: Ints
    trick: Ints
    trick_points: Ints
    best_card: Ints
    best_seat: Ints
    passing: bool = True
    plays: int = 0

    @classmethod
    def deal(cls, rules: RuleArrays, hands: Ints, pass_offset: Ints, opener: Ints) -> Self:
        def zeros(*shape: int) -> Ints:
            return np.zeros((len(hands), *shape), np.int64)

        return cls(
            rules=rules,
            pass_offset=pass_offset,
            opener=opener,
            hands=hands.copy(),
            given=zeros(SEATS),
            traces=zeros(SEATS, len(Trace)),
            taken=zeros(SEATS),
            points=zeros(SEATS),
            tricks=zeros(SEATS),
            turn=zeros(),
            trick=zeros(),
            trick_points=zeros(),
            best_card=zeros() + NO_CARD,
            best_seat=zeros(),
        )

    def __len__(self) -> int:
        return len(self.hands)

    @property
    def finished(self) -> bool:
        return self.plays == CARDS

    def take(self, rows: Ints) -> Self:
        """A copy of these rows, which may repeat."""
        parts = {field.name: getattr(self, field.name) for field in fields(self)}
        copies = {name: part[rows] for name, part in parts.items() if isinstance(part, np.ndarray)}
        return replace(self, rules=self.rules.take(rows), **copies)  # type: ignore[arg-type]

    def still_to_pass(self) -> Ints:
        """How many more cards each seat must pick."""
        owed = self.rules.pass_count * (self.pass_offset != 0)
        left: Ints = owed[:, None] - np.bitwise_count(self.given)
        return left

    def give(self, rows: Ints, seats: Ints, cards: Ints) -> None:
        """Picks one more card of a pass, for each of these seats."""
        self.hands[rows, seats] ^= BIT[cards]
        self.given[rows, seats] |= BIT[cards]

    def exchange(self) -> None:
        """Hands the passes over and starts the play."""
        givers = (np.arange(SEATS) - self.pass_offset[:, None]) % SEATS
        self.hands |= np.take_along_axis(self.given, givers, axis=1)
        holder = (self.hands & TWO_OF_CLUBS).argmax(axis=1)
        self.turn = np.where(self.opener == HOLDER_OF_TWO_OF_CLUBS, holder, self.opener)
        self.passing = False

    def broken(self) -> Bools:
        flags: Bools = (union(self.taken) | self.trick) & self.rules.breakers != 0
        return flags

    def legal(self) -> Ints:
        """The cards that the seat on turn may play."""
        cards = self.hands[np.arange(len(self)), self.turn]
        cards = _narrow(cards, SUIT_OF[self.best_card])
        if self.plays == 0:
            cards = np.where(self.opener == HOLDER_OF_TWO_OF_CLUBS, TWO_OF_CLUBS, cards)
        if self.plays < SEATS:
            cards = _narrow(cards, ~self.rules.banned_on_first_trick)
        if self.plays % SEATS == 0:
            is_banned = (cards & self.rules.heart_lead_blockers != 0) & ~self.broken()
            cards = _narrow(cards, ~(self.rules.banned_until_broken * is_banned))
        return cards

    def play(self, cards: Ints) -> None:
        """Plays one card at every table. The cards must be legal."""
        rows = np.arange(len(self))
        self.hands[rows, self.turn] ^= BIT[cards]
        self.traces[rows, self.turn] |= TRACES[self.best_card, cards]
        self.trick |= BIT[cards]
        self.trick_points += self.rules.values[rows, cards]
        wins = (self.best_card == NO_CARD) | (ABOVE[self.best_card] & BIT[cards] != 0)
        self.best_card = np.where(wins, cards, self.best_card)
        self.best_seat = np.where(wins, self.turn, self.best_seat)
        self.turn = (self.turn + 1) % SEATS
        self.plays += 1
        if self.plays % SEATS == 0:
            self._collect_trick(rows)

    def _collect_trick(self, rows: Ints) -> None:
        self.taken[rows, self.best_seat] |= self.trick
        self.points[rows, self.best_seat] += self.trick_points
        self.tricks[rows, self.best_seat] += 1
        self.turn = self.best_seat.copy()
        self.trick[:] = 0
        self.trick_points[:] = 0
        self.best_card[:] = NO_CARD

    def scores(self) -> Ints:
        """What each seat scores for a finished round, with a moon added. Partners share a score."""
        rules = self.rules
        penalty_cards = rules.penalty_cards[:, None]
        shooter = self.taken & penalty_cards == penalty_cards
        moon = shooter.any(axis=1)
        took_every_trick = self.tricks.max(axis=1) == CARDS // SEATS
        prize = (moon * np.where(took_every_trick, rules.sun_value, rules.moon_value))[:, None]
        bonus = (self.tricks == 0) * (rules.no_trick_bonus * ~moon)[:, None]
        scores = self.by_side(self.points - shooter * rules.moon_value[:, None] + bonus)
        outshot = 1 - self.by_side(shooter.astype(np.int64))
        scored: Ints = scores + prize * outshot
        return scored

    def by_side(self, by_seat: Ints) -> Ints:
        """Adds each seat's partner to it, at the tables that play in teams."""
        sums: Ints = by_seat + by_seat[:, [2, 3, 0, 1]] * self.rules.teams[:, None]
        return sums


def _narrow(cards: Ints, allowed: Ints) -> Ints:
    """Keeps the allowed cards, unless that would leave none."""
    kept = cards & allowed
    return np.where(kept != 0, kept, cards)
