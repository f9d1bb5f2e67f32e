"""The one check of a move, for people, bots and files alike.

It reads only a `SeatView`, so a refusal never gives a hidden card away.
"""

from collections import Counter
from collections.abc import Iterator

from hearts_qt.rules.cards import DECK, HAND_SIZE, TWO_OF_CLUBS, Card, Cards, Suit
from hearts_qt.rules.moves import ChooseMoon, Deal, Move, Pass, Play
from hearts_qt.rules.options import MOON_CHOICES, OpeningLead
from hearts_qt.rules.refusals import Refusal, RefusalReason
from hearts_qt.rules.seats import SEATS
from hearts_qt.rules.view import Phase, SeatView


def _restrictions(view: SeatView) -> Iterator[tuple[RefusalReason, Cards]]:
    """The rules in force, strongest first, each with the cards that it allows."""
    rules, hand, led = view.rules, view.hand, view.trick.suit_led
    if led is not None:
        yield RefusalReason.MUST_FOLLOW_SUIT, tuple(card for card in hand if card.suit is led)
    elif not view.tricks and rules.opening_lead is OpeningLead.TWO_OF_CLUBS:
        yield RefusalReason.MUST_LEAD_TWO_OF_CLUBS, (TWO_OF_CLUBS,)
    if not view.tricks and not rules.first_trick_points:
        yield RefusalReason.NO_POINTS_ON_FIRST_TRICK, tuple(c for c in hand if rules.values[c] <= 0)
    is_unbroken_lead = led is None and rules.must_break_hearts and not view.hearts_broken
    if is_unbroken_lead and not rules.heart_lead_blockers.isdisjoint(hand):
        yield RefusalReason.HEARTS_NOT_BROKEN, tuple(c for c in hand if c.suit is not Suit.HEARTS)


def _banned(view: SeatView) -> dict[Card, RefusalReason]:
    banned: dict[Card, RefusalReason] = {}
    for reason, allowed in _restrictions(view):
        # A ban that would leave no card to play is dropped.
        if any(card not in banned for card in allowed):
            banned = {card: reason for card in view.hand if card not in allowed} | banned
    return banned


def legal_cards(view: SeatView) -> Cards:
    """The cards that the seat may pass or play now."""
    if not view.is_on_turn:
        return ()
    banned = _banned(view) if view.phase is Phase.PLAY else {}
    return tuple(card for card in view.hand if card not in banned)


def check_move(view: SeatView, move: Move) -> Refusal | None:
    """Why the view's seat may not make this move; None if it may."""
    if view.phase is Phase.OVER:
        return Refusal(RefusalReason.GAME_OVER)
    awaited = view.phase if view.is_on_turn and move.seat is view.seat else None
    match move:
        case Pass() if awaited is Phase.PASS:
            return _check_pass(view, move.cards)
        case Pass():
            return Refusal(RefusalReason.NO_PASS_OWED)
        case Play() if awaited is Phase.PLAY:
            return _check_play(view, move.card)
        case Play():
            return Refusal(RefusalReason.NOT_YOUR_TURN, move.card)
        case ChooseMoon() if awaited is Phase.MOON:
            return (
                None if move.choice in MOON_CHOICES else Refusal(RefusalReason.UNKNOWN_MOON_CHOICE)
            )
        case ChooseMoon():
            return Refusal(RefusalReason.NO_MOON_CHOICE_OWED)


def check_deal(deal: Deal) -> Refusal | None:
    cards = tuple(card for hand in deal.hands for card in hand)
    if doubled := _first_doubled(cards):
        return Refusal(RefusalReason.CARD_DOUBLED, doubled)
    if missing := set(DECK).difference(cards):
        return Refusal(RefusalReason.CARD_MISSING, min(missing))
    if [len(hand) for hand in deal.hands] != [HAND_SIZE] * len(SEATS):
        return Refusal(RefusalReason.UNEVEN_HANDS)
    return None


def _check_pass(view: SeatView, cards: Cards) -> Refusal | None:
    if doubled := _first_doubled(cards):
        return Refusal(RefusalReason.CARD_DOUBLED, doubled)
    if len(cards) != view.rules.pass_count:
        return Refusal(RefusalReason.WRONG_PASS_COUNT, count=view.rules.pass_count)
    if not_held := set(cards).difference(view.hand):
        return Refusal(RefusalReason.CARD_NOT_HELD, min(not_held))
    return None


def _check_play(view: SeatView, card: Card) -> Refusal | None:
    if card not in view.hand:
        return Refusal(RefusalReason.CARD_NOT_HELD, card)
    reason = _banned(view).get(card)
    return None if reason is None else Refusal(reason, card, view.trick.suit_led)


def _first_doubled(cards: Cards) -> Card | None:
    return next((card for card, count in Counter(cards).items() if count > 1), None)
