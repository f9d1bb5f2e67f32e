"""One imagined deal, played on card by card. A property test holds it to the rules package."""

from collections.abc import Sequence
from typing import NamedTuple

from hearts_qt.bots.card_masks import SUIT_MASKS, cards_in, mask_of
from hearts_qt.rules import DECK, SEATS, Card, SeatView, Suit
from hearts_qt.rules.view import breaks_hearts

NO_CARD = -1
NOBODY = -1
# How often another seat plays any legal card, so that no line counts on one particular reply.
_RANDOM_PLAY_SHARE = 0.25
_HEARTS = mask_of(card for card in DECK if card.suit is Suit.HEARTS)
_ONLY_SEAT = {1 << seat: int(seat) for seat in SEATS}


class Position(NamedTuple):
    """Sets of cards and of seats are masks, and seats are plain numbers, for speed."""

    hands: Sequence[int]
    unplayed: int
    turn: int
    trick: int
    trick_points: int
    best_card: int
    best_seat: int
    points: Sequence[int]
    penalty_takers: int
    trick_takers: int
    draws: Sequence[float]
    """A random number for each card still to be played, so that all lines meet the same luck."""

    @classmethod
    def of(cls, view: SeatView) -> "Position":
        """The position with the seat on turn, still without hands and draws."""
        trick = view.trick
        return cls(
            hands=(),
            unplayed=mask_of((*view.hand, *view.cards_out)),
            turn=int(view.seat),
            trick=mask_of(trick.cards),
            trick_points=view.rules.points(trick.cards),
            best_card=int(trick.winning.card) if trick.plays else NO_CARD,
            best_seat=int(trick.winning.seat) if trick.plays else NOBODY,
            points=[view.rules.points(view.taken(seat)) for seat in SEATS],
            penalty_takers=mask_of(view.penalty_takers),
            trick_takers=mask_of({each.winning.seat for each in view.tricks}),
            draws=(),
        )

    @property
    def shooter(self) -> int:
        """The one seat that has taken penalty cards, or `NOBODY`."""
        return _ONLY_SEAT.get(self.penalty_takers, NOBODY)


class Simulator:
    """Plays the other seats in a plain style. It knows no rule of the first trick."""

    def __init__(self, view: SeatView) -> None:
        rules = view.rules
        self._seat, self._values, self._teams = int(view.seat), rules.values, rules.teams
        self._penalty_cards = mask_of(rules.penalty_cards)
        self._bonus_cards = mask_of(card for card in DECK if rules.values[card] < 0)
        self._breakers = mask_of(card for card in DECK if breaks_hearts(rules, card))
        self._banned_leads = _HEARTS * rules.must_break_hearts
        self._lead_blockers = mask_of(rules.heart_lead_blockers)
        every_trick_counts = rules.sun or rules.no_trick_bonus
        self._scoring = mask_of(card for card in DECK if rules.values[card] or every_trick_counts)
        self._plain_cards: dict[tuple[int, int, bool, bool, bool], int] = {}

    def is_scored(self, position: Position) -> bool:
        """Whether no card that is left can change the round's scores."""
        return not (position.unplayed | position.trick) & self._scoring

    def legal(self, hand: int, best_card: int, unplayed: int) -> int:
        if best_card != NO_CARD:
            return hand & SUIT_MASKS[best_card] or hand
        if self._breakers & ~unplayed or not hand & self._lead_blockers:
            return hand
        return hand & ~self._banned_leads or hand

    def plain_card(
        self, legal: int, seat: int, trick: int, best_card: int, best_seat: int, shooter: int
    ) -> int:
        """The card of a player who minds the trick, its partner and a moon, and counts nothing."""
        is_allied = self._teams and best_seat == (seat + 2) % 4
        feeds_moon = best_seat == shooter != NOBODY and not is_allied
        takes = seat == shooter or bool(
            trick & self._bonus_cards or (feeds_moon and trick & self._penalty_cards)
        )
        key = legal, best_card, trick.bit_count() == 3, takes, is_allied or feeds_moon
        if key not in self._plain_cards:
            self._plain_cards[key] = self._choose_plainly(*key)
        return self._plain_cards[key]

    def after(self, position: Position, card: int) -> Position:
        """Plays the seat's card and the others', up to its next choice or the round's end."""
        hands, unplayed, turn, trick, trick_points, best_card, best_seat = position[:7]
        points, penalty_takers, trick_takers, draws = position[7:]
        hands = list(hands)
        while True:
            bit = 1 << card
            hands[turn] ^= bit
            unplayed ^= bit
            trick |= bit
            trick_points += self._values[card]
            if best_card == NO_CARD or (card > best_card and bit & SUIT_MASKS[best_card]):
                best_card, best_seat = card, turn
            turn = (turn + 1) % 4
            if trick.bit_count() == 4:
                turn = best_seat
                points = list(points)
                points[turn] += trick_points
                trick_takers |= 1 << turn
                if trick & self._penalty_cards:
                    penalty_takers |= 1 << turn
                trick, trick_points, best_card, best_seat = 0, 0, NO_CARD, NOBODY
                if not unplayed & self._scoring:
                    break
            legal = self.legal(hands[turn], best_card, unplayed)
            if not legal & (legal - 1):
                card = legal.bit_length() - 1
            elif turn == self._seat:
                break
            elif (draw := draws[unplayed.bit_count() - 1] / _RANDOM_PLAY_SHARE) < 1:
                card = cards_in(legal)[int(draw * legal.bit_count())]
            else:
                shooter = _ONLY_SEAT.get(penalty_takers, NOBODY)
                card = self.plain_card(legal, turn, trick, best_card, best_seat, shooter)
        table = turn, trick, trick_points, best_card, best_seat
        return Position(hands, unplayed, *table, points, penalty_takers, trick_takers, draws)

    def _choose_plainly(
        self, legal: int, best_card: int, is_last: bool, takes: bool, spares: bool
    ) -> Card:
        """`takes` is for a seat that wants the trick; `spares` keeps points from its winner."""
        cards, values = cards_in(legal), self._values
        if best_card == NO_CARD:
            if takes:
                return max(cards, key=lambda card: card.rank)
            return min(cards, key=lambda card: card.rank + abs(values[card]))
        over = [card for card in cards_in(legal & SUIT_MASKS[best_card]) if card > best_card]
        under = [card for card in cards if card not in over]
        if over and takes:
            return over[-1]
        if not under:
            return min(over, key=lambda card: (values[card], -card if is_last else card))
        if takes or spares:
            return min(under, key=lambda card: (values[card], card.rank))
        return max(under, key=lambda card: card.rank + 2 * values[card])
