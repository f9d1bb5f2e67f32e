"""What a card does that the other one does not, among the facts that fit the search's reason."""

from collections.abc import Iterable, Iterator

from hearts_qt.bots.coach.hints.explanation import (
    Aim,
    Cause,
    Explanation,
    Plan,
    Purpose,
    Reason,
    Remark,
)
from hearts_qt.rules import SEATS, Card, Play, SeatView

_SHORT_SUIT = 3
# A card with this many lower ones in hand has a guard to spare.
_SAFE_LENGTH = 5
# With no more cards in hand than this, it is too late to work on the hand's shape.
_LATE = 7
# The chances of winning the trick at which a card counts as a winner, and as a loser.
_WINS = 0.6
_LOSES = 0.3
# The chance of an opponent's moon at which a card may be kept against it.
_THREAT = 0.2
# With an opponent's moon this likely, winning a trick is no longer a thing to avoid.
_LIKELY_MOON = 0.5
# So many cards of a suit are out while the others can be expected to follow it.
_PLENTY_OUT = 6

_Aims = Iterator[tuple[Aim, Card | None]]


def heavy_card_below(card: Card, heavy_cards: Iterable[Card]) -> Card | None:
    """The lowest of them that this card could catch."""
    return min((c for c in heavy_cards if c.suit is card.suit and c < card), default=None)


def play_purposes(
    view: SeatView, card: Card, said: Explanation, wins: tuple[float, float]
) -> tuple[Purpose, ...]:
    """At most one. `wins` has the chances of winning this trick, with the card and the other."""
    if said.remark is Remark.THEIR_MOON_ANYWAY:
        return ()
    aims = _Facts(view, card, said, wins).aims()
    wants_tricks = (
        said.reason is Reason.OWN_MOON
        or (said.reason is Reason.BONUS and said.card)
        or said.their_moon_chance >= _LIKELY_MOON
    )
    keeps_higher_card = any(each.suit is card.suit and each > card for each in said.against)
    if wants_tricks or keeps_higher_card:
        aims = (each for each in aims if each[0] is not Aim.SHED_HIGH)
    aim = next(aims, None)
    return (Purpose((card,), *aim),) if aim else ()


class _Facts:
    """Each method gives the aims that are true of the card, the most telling first."""

    def __init__(
        self, view: SeatView, card: Card, said: Explanation, wins: tuple[float, float]
    ) -> None:
        self._view, self._card, self._said = view, card, said
        (self._other,) = said.against
        self._wins, self._other_wins = wins
        self._values = view.rules.values
        self._trick = view.trick.with_play(Play(view.seat, card))
        self._is_ahead = self._trick.winning.card == card
        self._is_lead = not view.trick.plays
        # If such a lead wins, that is only because the others duck.
        self._is_beatable_lead = self._is_lead and _higher_out(view, card) > 0
        self._is_discard = card.suit is not self._trick.suit_led
        self._held = [each for each in view.hand if each.suit is card.suit]
        self._out = [each for each in view.cards_out if each.suit is card.suit]
        self._heavy_out = view.rules.heavy_cards.intersection(view.cards_out)
        self._has_penalty = not view.rules.penalty_cards.isdisjoint(self._trick.cards)

    def aims(self) -> _Aims:
        said = self._said
        if said.plan is Plan.SHOOT:
            yield from self._to_shoot()
            return
        if said.plan is Plan.STOP:
            yield from self._to_stop()
            return
        if said.reason is Reason.GAME:
            yield from self._for_the_game()
        if said.reason is Reason.OWN_MOON and not self._view.rules.teams:
            yield from self._to_shoot()
        if said.reason is Reason.THEIR_MOON:
            yield from self._to_stop()
        yield from self._for_a_bonus()
        if self._is_lead:
            yield from self._lead()
        elif self._is_ahead:
            yield from self._overtake()
        else:
            yield from self._lose_trick()
        if said.their_moon_chance >= _THREAT:
            yield from self._to_stop()
        yield from self._keep_other()
        if self._other in self._view.rules.heavy_cards:
            yield Aim.KEEP_BACK, self._other

    def _to_shoot(self) -> _Aims:
        if self._said.shooter is self._view.seat.partner:
            if self._wins <= _LOSES < self._other_wins and (self._is_lead or not self._is_ahead):
                yield (Aim.LOSE_LEAD if self._is_lead else Aim.DUCK), None
            return
        if self._is_beatable_lead and not self._has_penalty:
            yield Aim.DRAW_OUT_HIGHER, self._card
        elif self._wins >= _WINS:
            yield Aim.WIN_TRICK, None
        elif self._is_lead and self._has_penalty:
            # Whoever beats this card ends the moon, so it draws nothing out and sheds nothing.
            return
        elif _higher_out(self._view, self._card) > _higher_out(self._view, self._other):
            yield Aim.SHED_LOSER, None
        elif not _higher_out(self._view, self._other):
            yield Aim.KEEP_WINNER, self._other

    def _to_stop(self) -> _Aims:
        said, taker = self._said, self._trick.winning.seat
        shooter = said.opponent if said.cause is Cause.THEIR_MOON else said.shooter
        has_played = any(play.seat is shooter for play in self._trick.plays)
        if self._view.rules.points(self._trick.cards) > 0 and self._wins >= _WINS:
            yield Aim.TAKE_POINTS, None
        if self._values[self._card] > 0 and has_played and taker is not shooter:
            yield Aim.SPLIT_POINTS, None
        yield from self._have_the_lead()
        above_other = _higher_out(self._view, self._other)
        is_stronger = above_other < max(1, _higher_out(self._view, self._card))
        if is_stronger and _share_above(self._view, self._other) <= 0.5:
            yield Aim.KEEP_STOPPER, self._other
        if self._values[self._other] > 0 >= self._values[self._card]:
            yield Aim.KEEP_BACK, self._other
        *guards, stopper = (each for each in self._view.hand if each.suit is self._other.suit)
        is_guard = self._other in guards and self._other.suit is not self._card.suit
        if is_guard and _higher_out(self._view, stopper) <= len(guards):
            yield Aim.KEEP_GUARD, stopper

    def _have_the_lead(self) -> _Aims:
        if self._wins >= _WINS and self._other_wins <= _LOSES and not self._is_beatable_lead:
            yield (Aim.KEEP_LEAD if self._is_lead else Aim.GET_LEAD), None

    def _for_the_game(self) -> _Aims:
        if self._said.cause is Cause.THEIR_MOON:
            yield from self._to_stop()
        best, other = self._said.chances
        may_go_on = self._said.keeps_game_going and not self._view.is_last_round
        if may_go_on and (other == 1 or self._said.gap <= 0):
            yield Aim.KEEP_GAME_GOING, None
        if not self._said.is_about_losing and best == 1 > other:
            yield Aim.END_GAME, None

    def _for_a_bonus(self) -> _Aims:
        bonus = min(self._trick.cards, key=self._values.__getitem__)
        if self._values[bonus] < 0 and self._wins > _LOSES:
            yield (Aim.CASH_BONUS if bonus == self._card else Aim.WIN_BONUS), bonus
        if self._values[self._other] < 0:
            yield Aim.KEEP_BACK, self._other
        if self._said.reason is Reason.BONUS and self._said.card:
            yield from self._for_a_bonus_card(self._said.card)

    def _for_a_bonus_card(self, bonus: Card) -> _Aims:
        card, other = self._card, self._other
        if other.suit is bonus.suit:
            is_same_suit = card.suit is bonus.suit
            highest = max(each for each in self._view.hand if each.suit is bonus.suit)
            if other > bonus and (not is_same_suit or card < other):
                yield Aim.KEEP_FOR_BONUS, bonus
            if other < bonus < highest and not is_same_suit:
                yield Aim.KEEP_GUARD, highest
            if other < bonus < card and is_same_suit and bonus in self._out and self._is_ahead:
                yield Aim.WIN_BONUS, bonus
        yield from self._have_the_lead()
        if _higher_out(self._view, card) > _higher_out(self._view, other) == 0:
            yield Aim.KEEP_WINNER, other

    def _lead(self) -> _Aims:
        for heavy in sorted(self._heavy_out):
            is_safe = heavy > self._held[-1] or (self._out == [heavy] and heavy > self._card)
            if heavy.suit is self._card.suit and is_safe:
                yield Aim.DRAW_OUT, heavy
        yield from self._stay_below()
        if self._wins <= _LOSES and self._card in self._view.rules.heavy_cards:
            yield Aim.UNLOAD, None
        yield from self._keep_guard()
        is_exit = self._wins <= _LOSES and (self._has_penalty or len(self._view.hand) <= _LATE)
        if is_exit or (self._wins < _WINS and self._other_wins >= self._wins + _LOSES):
            yield Aim.LOSE_LEAD, None
        if self._wins >= _WINS and self._has_penalty:
            yield Aim.TAKE_POINTS_EARLY, None
        yield from self._void()
        if self._is_high() and len(self._out) >= _PLENTY_OUT:
            yield (Aim.SHED_HIGH if self._meets_a_void() else Aim.SHED_EARLY), None
        yield from self._shorten()
        if self._wins <= _LOSES:
            yield Aim.LOSE_LEAD, None
        yield from self._keep_other()
        if self._wins < min(self._other_wins, _WINS):
            yield Aim.LOSE_LEAD, None
        if not self._is_beatable_lead:
            yield Aim.KEEP_LEAD, None

    def _overtake(self) -> _Aims:
        is_higher, is_sure = self._card > self._other, self._wins == 1
        yield from self._stay_below()
        is_at_stake = self._said.card == self._other or self._other_wins > _LOSES
        if self._other in self._view.rules.heavy_cards and is_at_stake:
            yield Aim.KEEP_BACK, self._other
        if is_higher and is_sure and self._other_wins == 1:
            yield Aim.SHED_ANYWAY, None
        if self._wins >= _WINS and self._has_penalty and self._other_wins <= _LOSES:
            yield Aim.TAKE_POINTS_EARLY, None
        if is_higher and not self._has_penalty:
            yield from self._shed_catcher()
            if self._is_high():
                yield (Aim.SHED_HIGH if self._meets_a_void() else Aim.SHED_FOR_FREE), None
            yield from self._keep_other()
            if self._wins >= _WINS:
                yield Aim.GET_LEAD, None
        if not is_higher and self._wins < self._other_wins:
            yield Aim.BE_OVERTAKEN, None
        if is_higher:
            yield from self._keep_other()
            yield Aim.SHED_HIGH, None

    def _lose_trick(self) -> _Aims:
        view, value = self._view, self._values[self._card]
        is_for_partner = view.are_allies(self._trick.winning.seat, view.seat)
        if is_for_partner and self._values[self._other] > value:
            yield Aim.SPARE_PARTNER, None
        if self._card in view.rules.heavy_cards:
            yield (Aim.SHED_HEAVY if is_for_partner else Aim.UNLOAD), None
        if not self._is_discard and self._other > view.trick.winning.card:
            yield Aim.DUCK, None
        yield from self._shed_catcher()
        if self._is_discard:
            yield from self._discard(is_for_partner)
        elif self._card > self._other:
            yield Aim.DUCK_HIGH, None

    def _discard(self, is_for_partner: bool) -> _Aims:
        value = self._values[self._card]
        if self._other in self._view.rules.heavy_cards:
            yield Aim.KEEP_BACK, self._other
        yield from self._keep_guard()
        if self._is_high() and value != 0:
            yield Aim.SHED_HIGH, None
        yield from self._void()
        if self._is_high():
            yield Aim.SHED_HIGH, None
        if value > max(0, self._values[self._other]) and not is_for_partner:
            yield Aim.UNLOAD, None
        yield from self._keep_other()
        yield from self._shorten()

    def _stay_below(self) -> _Aims:
        heavy = heavy_card_below(self._other, self._heavy_out)
        is_below = heavy and heavy.suit is self._card.suit and self._card < heavy
        if is_below and not self._trick.is_full:
            yield Aim.STAY_BELOW, heavy

    def _shed_catcher(self) -> _Aims:
        heavy = heavy_card_below(self._card, self._heavy_out)
        if heavy and self._said.card in {heavy, None}:
            yield Aim.SHED_CATCHER, heavy

    def _void(self) -> _Aims:
        if len(self._held) == 1 and self._out and len(self._view.hand) > _SHORT_SUIT:
            yield Aim.VOID_SUIT, self._card

    def _shorten(self) -> _Aims:
        is_short = 1 < len(self._held) <= min(_SHORT_SUIT, len(self._out))
        is_early = len(self._view.hand) > _LATE
        if is_short and is_early and self._other.suit is not self._card.suit:
            yield Aim.SHORTEN_SUIT, self._card

    def _keep_guard(self) -> _Aims:
        other = self._other
        is_guard = other.suit is not self._card.suit and not self._is_dangerous(other)
        in_suit = [each for each in self._view.hand if each.suit is other.suit]
        if self._said.reason is Reason.QUEEN and is_guard:
            for held in in_suit[:_SAFE_LENGTH]:
                at_risk = held, heavy_card_below(held, self._heavy_out)
                if other < held and self._said.card in at_risk:
                    yield Aim.KEEP_GUARD, held

    def _is_dangerous(self, card: Card) -> bool:
        return card in self._view.rules.heavy_cards or bool(heavy_card_below(card, self._heavy_out))

    def _keep_other(self) -> _Aims:
        # A card of a suit that nobody else holds can lose no trick that it leads.
        least = max(0.5, _share_above(self._view, self._card)) if self._out else 0
        if _share_above(self._view, self._other) > least:
            yield Aim.KEEP_LOW, self._other

    def _meets_a_void(self) -> bool:
        """Whether a player who is still to play has shown that they cannot follow the card."""
        to_play = set(SEATS) - {play.seat for play in self._trick.plays}
        return any(
            play.seat in to_play and play.card.suit is not trick.suit_led
            for trick in self._view.tricks
            if trick.suit_led is self._card.suit
            for play in trick.plays
        )

    def _is_high(self) -> bool:
        """Whether it would beat half or more of the cards that are out in its suit."""
        return bool(self._out) and _share_above(self._view, self._card) <= 0.5


def _higher_out(view: SeatView, card: Card) -> int:
    return sum(other.suit is card.suit and other > card for other in view.cards_out)


def _share_above(view: SeatView, card: Card) -> float:
    out = sum(other.suit is card.suit for other in view.cards_out)
    return _higher_out(view, card) / max(out, 1)
