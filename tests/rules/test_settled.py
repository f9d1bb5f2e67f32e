import random
from dataclasses import replace

from hypothesis import given

from hearts_qt.rules import PRESETS, Phase, Rules, Seat, parse_card
from hearts_qt.rules.settled import is_settled
from tests.games import (
    any_rules,
    dealt,
    play,
    random_move,
    random_positions,
    seeds,
    with_hidden_cards_swapped,
)

ONLY_THE_KING_OF_CLUBS = Rules(values=tuple(5 * (card == parse_card("KC")) for card in range(52)))


def scores_of_playing_on(game, rng):
    while game.phase is Phase.PLAY:
        game = game.after(random_move(game, rng))
    return game.rounds[-1].shooter, game.sheet and game.sheet[-1].scores


@given(any_rules, seeds)
def test_a_settled_round_scores_the_same_however_the_cards_lie_and_are_played(rules, seed):
    rng = random.Random(seed)
    for game in random_positions(rules, seed):
        if game.phase is Phase.PLAY and is_settled(game.view(seat := game.waiting_for[0])):
            worlds = [with_hidden_cards_swapped(game, seat, rng) for _ in range(5)]
            assert len({scores_of_playing_on(world, rng) for world in worlds}) == 1
            return


def after_the_only_penalty_is_taken(rules):
    game = dealt(rules, west="AC 2D", north="KC", east="2C", south="3C")
    return play(game, "AC KC 2C 3C").view(Seat.WEST)


def test_a_round_is_settled_once_every_card_that_counts_is_taken():
    assert is_settled(after_the_only_penalty_is_taken(ONLY_THE_KING_OF_CLUBS))


def test_a_bonus_card_or_a_possible_sun_keeps_it_open():
    with_bonus = ONLY_THE_KING_OF_CLUBS.with_values({parse_card("JD"): -10})
    assert not is_settled(after_the_only_penalty_is_taken(with_bonus))
    assert not is_settled(
        after_the_only_penalty_is_taken(replace(ONLY_THE_KING_OF_CLUBS, sun=True))
    )


def test_the_no_trick_bonus_keeps_it_open_while_someone_has_no_trick():
    rules = ONLY_THE_KING_OF_CLUBS.with_values({parse_card("QC"): 1})
    hands = {"west": "AC 4C 2D", "north": "KC 5C", "east": "2C QC", "south": "3C 6C"}
    for bonus in (0, -5):
        game = play(dealt(replace(rules, no_trick_bonus=bonus), **hands), "AC KC 2C 3C 4C 5C QC 6C")
        assert is_settled(game.view(Seat.EAST)) == (bonus == 0)


def test_leading_with_only_unbeatable_cards_settles_it():
    game = dealt(PRESETS["black-lady"], west="AC KC QC AD KD QD AS KS QS AH KH QH JH")
    assert is_settled(game.view(Seat.WEST))
    assert not is_settled(game.view(Seat.SOUTH))
