"""One round with every hand. Until it is scored, players see it only through a `SeatView`."""

from dataclasses import dataclass, replace
from functools import cached_property

from hearts_qt.rules.cards import HAND_SIZE, TWO_OF_CLUBS, Cards
from hearts_qt.rules.moves import ChooseMoon, Deal, Move, Pass, Play
from hearts_qt.rules.options import Moon, OpeningLead, Rules
from hearts_qt.rules.scoring import moon_shooter, round_scores, safe_moon
from hearts_qt.rules.seats import SEATS, BySeat, Direction, Scores, Seat, per_seat
from hearts_qt.rules.trick import Trick
from hearts_qt.rules.view import Phase


@dataclass(frozen=True)
class Round:
    rules: Rules
    number: int
    deal: Deal
    hands: BySeat[Cards]
    passes: BySeat[Cards] = ((), (), (), ())
    tricks: tuple[Trick, ...] = ()
    trick: Trick = Trick()
    moon_choice: Moon | None = None

    @classmethod
    def dealt(cls, rules: Rules, number: int, deal: Deal) -> "Round":
        hands = per_seat(tuple(sorted(hand)) for hand in deal.hands)
        return cls(rules, number, Deal(hands), hands)

    @property
    def direction(self) -> Direction:
        return self.rules.direction(self.number)

    @property
    def plays(self) -> tuple[Play, ...]:
        return tuple(play for trick in (*self.tricks, self.trick) for play in trick.plays)

    @cached_property
    def phase(self) -> Phase:
        """The phase is `DEAL` once the round is finished."""
        if self.direction is not Direction.HOLD and not all(self.passes):
            return Phase.PASS
        if len(self.tricks) < HAND_SIZE:
            return Phase.PLAY
        if self.shooter is not None and (self.moon_choice or self.rules.moon) is Moon.CHOOSE:
            return Phase.MOON
        return Phase.DEAL

    @cached_property
    def shooter(self) -> Seat | None:
        """Who shot the moon, known once the last trick is taken."""
        return moon_shooter(self.rules, self.tricks) if len(self.tricks) == HAND_SIZE else None

    @cached_property
    def waiting_for(self) -> tuple[Seat, ...]:
        if self.phase is Phase.PASS:
            return tuple(seat for seat in SEATS if not self.passes[seat])
        if self.phase is Phase.PLAY:
            return (self._seat_to_play(),)
        return (self.shooter,) if self.phase is Phase.MOON and self.shooter is not None else ()

    def scores(self, totals_before: Scores) -> Scores:
        rules, moon = self.rules, self.moon_choice or self.rules.moon
        if moon is Moon.SAFE and self.shooter is not None:
            if_added = round_scores(rules, self.tricks, Moon.ADD)
            moon = safe_moon(rules, self.number, totals_before, if_added, self.shooter)
        return round_scores(rules, self.tricks, moon)

    def received(self, seat: Seat) -> Cards:
        return () if self.phase is Phase.PASS else self.passes[self.direction.giver(seat)]

    def after(self, move: Move) -> "Round":
        """The round after a move that has been checked."""
        match move:
            case Pass():
                return self._after_pass(move)
            case Play():
                return self._after_play(move)
            case ChooseMoon():
                return replace(self, moon_choice=move.choice)

    def _after_pass(self, move: Pass) -> "Round":
        cards = tuple(sorted(move.cards))
        passes = per_seat(cards if seat is move.seat else self.passes[seat] for seat in SEATS)
        hands = self._hands_without(move.seat, cards)
        if all(passes):
            giver = self.direction.giver
            hands = per_seat(tuple(sorted(hands[s] + passes[giver(s)])) for s in SEATS)
        return replace(self, hands=hands, passes=passes)

    def _after_play(self, move: Play) -> "Round":
        hands = self._hands_without(move.seat, (move.card,))
        tricks, trick = self.tricks, self.trick.with_play(move)
        if trick.is_full:
            tricks, trick = (*tricks, trick), Trick()
        return Round(self.rules, self.number, self.deal, hands, self.passes, tricks, trick)

    def _hands_without(self, seat: Seat, cards: Cards) -> BySeat[Cards]:
        kept = tuple(card for card in self.hands[seat] if card not in cards)
        return per_seat((*self.hands[:seat], kept, *self.hands[seat + 1 :]))

    def _seat_to_play(self) -> Seat:
        if self.trick.plays:
            return self.trick.plays[-1].seat.after()
        if self.tricks:
            return self.tricks[-1].winning.seat
        match self.rules.opening_lead:
            case OpeningLead.WEST:
                return Seat.WEST
            case OpeningLead.ROTATING:
                return Seat.WEST.after(self.number - 1)
            case OpeningLead.TWO_OF_CLUBS:
                return next(seat for seat in SEATS if TWO_OF_CLUBS in self.hands[seat])
