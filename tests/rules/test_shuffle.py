"""Players share deal numbers, so these deals must never change."""

import hashlib
from collections import Counter

import pytest

from hearts_qt.rules import DECK, SEATS, format_cards, numbered_deal, random_deal
from hearts_qt.rules.legality import check_deal


@pytest.mark.parametrize(
    ("deal_number", "round_number", "south"),
    [
        (1, 1, "8C TC KC 3D 6D KD 3S 6S QS 6H 8H 9H QH"),
        (1, 2, "2C 3C 5C JC KC 3D 7D 8D 4H 5H 7H TH QH"),
        (999_999_999, 200, "QC AC 9D KD 3S 5S 6S 9S 4H 7H 9H JH AH"),
    ],
)
def test_a_number_always_deals_the_same_hand(deal_number, round_number, south):
    assert format_cards(numbered_deal(deal_number, round_number).hands[0]) == south


def test_the_first_hundred_deals_are_as_they_always_were():
    cards = bytes(card for n in range(100) for hand in numbered_deal(n, 1).hands for card in hand)
    assert hashlib.sha256(cards).hexdigest().startswith("6a50f4a214b38941")


def test_every_card_goes_to_every_seat_about_equally_often():
    deals = [numbered_deal(number, 1) for number in range(1000)]
    counts = Counter((seat, card) for deal in deals for seat in SEATS for card in deal.hands[seat])
    # The standard deviation is 14.
    assert all(190 < counts[seat, card] < 310 for seat in SEATS for card in DECK)


def test_random_deals_are_whole_and_differ():
    assert check_deal(random_deal()) is None
    assert random_deal() != random_deal()
