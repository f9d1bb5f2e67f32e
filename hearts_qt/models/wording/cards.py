"""The names of cards and suits."""

from collections.abc import Iterable

from PySide6.QtCore import QCoreApplication

from hearts_qt.rules import ACE, JACK, KING, QUEEN, Card, Suit


def rank_name(rank: int) -> str:
    return {
        JACK: QCoreApplication.translate("Cards", "jack"),
        QUEEN: QCoreApplication.translate("Cards", "queen"),
        KING: QCoreApplication.translate("Cards", "king"),
        ACE: QCoreApplication.translate("Cards", "ace"),
    }.get(rank, str(rank))


def suit_name(suit: Suit) -> str:
    return {
        Suit.CLUBS: QCoreApplication.translate("Cards", "clubs"),
        Suit.DIAMONDS: QCoreApplication.translate("Cards", "diamonds"),
        Suit.SPADES: QCoreApplication.translate("Cards", "spades"),
        Suit.HEARTS: QCoreApplication.translate("Cards", "hearts"),
    }[suit]


def card_name(card: Card) -> str:
    return {
        Suit.CLUBS: QCoreApplication.translate("Cards", "{rank} of clubs"),
        Suit.DIAMONDS: QCoreApplication.translate("Cards", "{rank} of diamonds"),
        Suit.SPADES: QCoreApplication.translate("Cards", "{rank} of spades"),
        Suit.HEARTS: QCoreApplication.translate("Cards", "{rank} of hearts"),
    }[card.suit].format(rank=rank_name(card.rank))


def card_names(cards: Iterable[Card]) -> str:
    return ", ".join(map(card_name, cards))


def suit_symbol(suit: Suit) -> str:
    return "♣♦♠♥"[suit]


def rank_symbol(rank: int) -> str:
    """As printed on the cards, which are the same in every language."""
    return "JQKA"[rank - JACK] if rank >= JACK else str(rank)


def card_symbol(card: Card) -> str:
    return rank_symbol(card.rank) + suit_symbol(card.suit)
