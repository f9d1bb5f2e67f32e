"""Why the player may not make a move."""

from PySide6.QtCore import QCoreApplication

from hearts_qt.rules import Reason, Refusal, Suit


def refusal_text(refusal: Refusal) -> str:
    match refusal.reason:
        case Reason.MUST_FOLLOW_SUIT if refusal.suit is not None:
            return _follow_suit(refusal.suit)
        case Reason.MUST_LEAD_TWO_OF_CLUBS:
            return QCoreApplication.translate("Refusals", "The 2 of clubs leads the first trick.")
        case Reason.NO_POINTS_ON_FIRST_TRICK:
            return QCoreApplication.translate(
                "Refusals", "No penalty card may be played on the first trick."
            )
        case Reason.HEARTS_NOT_BROKEN:
            return QCoreApplication.translate(
                "Refusals", "Hearts are not broken yet: lead another suit."
            )
        case Reason.WRONG_PASS_COUNT if refusal.card is not None:
            return QCoreApplication.translate(
                "Refusals", "That is one too many: put a card back first."
            )
        case Reason.WRONG_PASS_COUNT:
            count = refusal.count or 0
            return QCoreApplication.translate(
                "Refusals", "Choose exactly %n card(s) to pass.", None, count
            )
        case Reason.NOT_YOUR_TURN:
            return QCoreApplication.translate("Refusals", "It is not your turn yet.")
        case _:
            return QCoreApplication.translate("Refusals", "That move is not allowed now.")


def _follow_suit(suit: Suit) -> str:
    return {
        Suit.CLUBS: QCoreApplication.translate("Refusals", "You must follow suit: play a club."),
        Suit.DIAMONDS: QCoreApplication.translate(
            "Refusals", "You must follow suit: play a diamond."
        ),
        Suit.SPADES: QCoreApplication.translate("Refusals", "You must follow suit: play a spade."),
        Suit.HEARTS: QCoreApplication.translate("Refusals", "You must follow suit: play a heart."),
    }[suit]
