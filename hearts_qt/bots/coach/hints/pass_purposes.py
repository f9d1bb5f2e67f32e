"""What each card of a pass is passed for."""

from collections import defaultdict

from hearts_qt.bots.coach.hints.explanation import Aim, Plan, Purpose
from hearts_qt.bots.coach.hints.play_purposes import heavy_card_below
from hearts_qt.rules import JACK, QUEEN, Card, Cards, SeatView, Suit

_SAFE_GUARDS = 4
_SHORT_SUIT = 3
_MIDDLE_RANK = 9


def pass_purposes(view: SeatView, cards: Cards, plan: Plan) -> tuple[Purpose, ...]:
    """Every card is in one of them. Heavy and high cards come first."""
    groups: dict[tuple[Aim, Card | None], list[Card]] = defaultdict(list)
    for card in sorted(cards, key=lambda card: (-view.rules.values[card], -card.rank)):
        groups[_aim(view, card, cards, plan)].append(card)
    return tuple(Purpose(tuple(sorted(group)), *key) for key, group in groups.items())


def _aim(view: SeatView, card: Card, passed: Cards, plan: Plan) -> tuple[Aim, Card | None]:
    held = [other for other in view.hand if other.suit is card.suit]
    kept = [other for other in held if other not in passed]
    is_loser = card.rank < QUEEN or card.suit is Suit.HEARTS
    moon_aim = (Aim.SHED_LOSER, None) if held[-1] in kept else (Aim.SHORTEN_SUIT, held[0])
    if plan is Plan.SHOOT and is_loser and kept:
        return moon_aim
    if card in view.rules.heavy_cards:
        guards = sum(other < card and other not in view.rules.heavy_cards for other in held)
        return (Aim.SHED_UNGUARDED if guards < _SAFE_GUARDS else Aim.SHED_HEAVY), None
    if heavy := heavy_card_below(card, view.rules.heavy_cards.difference(kept)):
        return Aim.SHED_CATCHER, heavy
    # Cards of one suit share the subject, so that they are named together.
    if not kept:
        return Aim.VOID_SUIT, held[0]
    # A moon needs tricks, so avoiding them is never its purpose.
    if plan is Plan.SHOOT:
        return moon_aim
    if card.rank >= JACK or (card.rank >= _MIDDLE_RANK and card > kept[-1]):
        return Aim.SHED_HIGH, None
    return (Aim.SHORTEN_SUIT, held[0]) if len(kept) <= _SHORT_SUIT else (Aim.FILL_PASS, None)
