"""Whole rounds in a few words."""

from hearts_qt.rules import DECK, SEATS, Play, Trick, format_cards, legal_cards, parse_cards
from tests.games import dealt, play

CLUBS, DIAMONDS, SPADES, HEARTS = (format_cards(DECK[n : n + 13]) for n in range(0, 52, 13))


def legal(game):
    return format_cards(legal_cards(game.view(game.waiting_for[0])))


def one_suit_each(rules):
    """West has the clubs, and so takes every trick."""
    return dealt(rules, west=CLUBS, north=DIAMONDS, east=SPADES, south=HEARTS)


def played_out(game):
    while len(game.rounds[-1].tricks) < 13:
        game = play(game, legal(game).split()[0])
    return game


def tricks_taken(**taken):
    """For scoring alone: a trick of one card for each card that a seat has taken."""
    return [
        Trick((Play(seat, card),))
        for seat in SEATS
        for card in parse_cards(taken.get(seat.key, ""))
    ]
