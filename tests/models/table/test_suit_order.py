from itertools import groupby, pairwise
from random import Random

import pytest

from hearts_qt.rules import PRESETS, Game, Phase, Suit, numbered_deal
from tests.games import any_move, dealt, table_case
from tests.models.table.helpers import FedTable


def suits_of(table):
    return [suit for suit, _ in groupby(card.suit for card in table.models.hand.cards)]


def colours_touch(suits):
    red = [suit in {Suit.DIAMONDS, Suit.HEARTS} for suit in suits]
    return any(one == other for one, other in pairwise(red))


@pytest.mark.parametrize("name", ["black-suits-adjoin", "red-suits-adjoin"])
def test_three_suits_alternate_their_colours(qapp, name):
    suits = suits_of(FedTable(table_case(name).game))

    assert len(suits) == 3
    assert not colours_touch(suits)


def test_a_short_suit_is_held_at_an_end_so_that_it_leaves_no_colours_touching(qapp):
    whole = table_case("red-suits-adjoin").game
    table = FedTable(whole.rewound(1))
    assert Suit.SPADES in {suits_of(table)[0], suits_of(table)[-1]}
    assert not colours_touch(suits_of(table))


def test_an_even_hand_is_in_the_usual_order(qapp):
    game = dealt(PRESETS["classic"], south="2C 3C 4C 2D 3D 4D 2S 3S 4S 2H 3H 4H 5H")
    assert suits_of(FedTable(game)) == list(Suit)


@pytest.mark.parametrize("number", range(1, 9))
def test_no_card_changes_its_place_among_the_others_from_the_first_lead_on(qapp, number):
    table, rng = FedTable(Game(PRESETS["classic"]).after(numbered_deal(number, 1))), Random(number)
    hands = []
    while table.game.phase in {Phase.PASS, Phase.PLAY}:
        table.feed(any_move(table.game.view(table.game.waiting_for[0]), rng))
        table.playback.go_on()
        table.skip_waits()
        if table.game.phase is Phase.PLAY:
            hands.append(table.models.hand.cards)

    assert len(hands[0]) == 13
    assert all(hand == tuple(card for card in hands[0] if card in hand) for hand in hands)
