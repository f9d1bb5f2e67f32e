"""Why the player may not make a move."""

from hearts_qt.rules import Refusal, RefusalReason, Suit
from hearts_qt.translation import tr


def refusal_text(refusal: Refusal) -> str:
    match refusal.reason:
        case RefusalReason.MUST_FOLLOW_SUIT if refusal.suit is not None:
            return _follow_suit(refusal.suit)
        case RefusalReason.MUST_LEAD_TWO_OF_CLUBS:
            return tr("The 2 of clubs leads the first trick.")
        case RefusalReason.NO_POINTS_ON_FIRST_TRICK:
            return tr("No penalty card may be played on the first trick.")
        case RefusalReason.HEARTS_NOT_BROKEN:
            return tr("Hearts are not broken yet: lead another suit.")
        case RefusalReason.WRONG_PASS_COUNT if refusal.card is not None:
            return tr("That is one too many: put a card back first.")
        case RefusalReason.WRONG_PASS_COUNT:
            return tr("Choose %n card(s) first, by click or with Space.", n=refusal.count or 0)
        case RefusalReason.NOT_YOUR_TURN:
            return tr("It is not your turn yet.")
        case _:
            return tr("That move is not allowed now.")


def _follow_suit(suit: Suit) -> str:
    return {
        Suit.CLUBS: tr("You must follow suit: play a club."),
        Suit.DIAMONDS: tr("You must follow suit: play a diamond."),
        Suit.SPADES: tr("You must follow suit: play a spade."),
        Suit.HEARTS: tr("You must follow suit: play a heart."),
    }[suit]
