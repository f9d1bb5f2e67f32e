from dataclasses import replace

import pytest

from hearts_qt.rules import (
    DECK,
    PRESETS,
    TWO_OF_CLUBS,
    ChooseMoon,
    Deal,
    Game,
    IllegalMoveError,
    Moon,
    OpeningLead,
    Pass,
    Play,
    Refusal,
    RefusalReason,
    Rules,
    Seat,
    Suit,
    numbered_deal,
    parse_card,
    parse_cards,
)
from tests.games import dealt, play
from tests.rules.positions import CLUBS, DIAMONDS, HEARTS, legal, one_suit_each, played_out

CLASSIC = PRESETS["classic"]
ELEVEN_HEARTS = "2H 3H 4H 5H 6H 7H 8H 9H TH JH QH"
MIXED = "2D 3D 4D 5D 6D 7D 8D 9D TD JD QS 2H 3H"


def refusal(game, move):
    with pytest.raises(IllegalMoveError) as caught:
        game.apply(move)
    return caught.value.refusal


def why_not(game, card):
    return refusal(game, Play(game.waiting_for[0], parse_card(card))).reason


def test_west_leads_anything_but_a_heart():
    game = dealt(Rules(), west=f"5C QS {ELEVEN_HEARTS}", south="2C")
    assert (game.waiting_for, legal(game)) == ((Seat.WEST,), "5C QS")
    assert why_not(game, "2H") is RefusalReason.HEARTS_NOT_BROKEN


def test_a_heart_may_be_led_at_once_if_hearts_need_no_breaking():
    game = dealt(Rules(must_break_hearts=False), west=f"5C QS {ELEVEN_HEARTS}")
    assert legal(game) == f"5C QS {ELEVEN_HEARTS}"


def test_a_hand_of_nothing_but_hearts_leads_one_and_so_breaks_them():
    game = dealt(Rules(), west=HEARTS)
    assert legal(game) == HEARTS
    assert play(game, "2H").view(Seat.SOUTH).hearts_broken


def test_with_only_hearts_and_the_queen_the_queen_must_be_led():
    assert legal(dealt(Rules(), west=f"QS {ELEVEN_HEARTS} KH")) == "QS"


@pytest.mark.parametrize("value", [0, 9])
def test_the_two_of_clubs_is_led_whatever_its_value(value):
    game = dealt(CLASSIC.with_values({TWO_OF_CLUBS: value}), east="2C 3C")
    assert (game.waiting_for, legal(game)) == ((Seat.EAST,), "2C")
    assert why_not(game, "3C") is RefusalReason.MUST_LEAD_TWO_OF_CLUBS


def test_the_two_of_clubs_is_led_by_whoever_received_it():
    game = Game(CLASSIC).after(Deal(tuple(DECK[n : n + 13] for n in range(0, 52, 13))))
    game = game.after_all(Pass(seat, game.view(seat).hand[:3]) for seat in Seat)
    assert game.waiting_for == (Seat.WEST,)


@pytest.mark.parametrize(("number", "leader"), list(enumerate([1, 2, 3, 0, 1], 1)))
def test_a_rotating_lead_starts_with_west_and_goes_clockwise(number, leader):
    hold = dealt(Rules(opening_lead=OpeningLead.ROTATING)).rules
    game = Game.starting_at(hold, number, (0, 0, 0, 0)).after(numbered_deal(1, number))
    assert game.waiting_for == (Seat(leader),)


def test_a_player_who_can_follow_suit_must():
    game = play(dealt(Rules(), west="2D", north="3D 4D 2C " + ELEVEN_HEARTS[3:]), "2D")
    card = parse_card("2C")
    assert legal(game) == "3D 4D"
    assert refusal(game, Play(Seat.NORTH, card)) == Refusal(
        RefusalReason.MUST_FOLLOW_SUIT, card, Suit.DIAMONDS
    )


def test_black_lady_allows_any_discard_on_the_first_trick():
    assert legal(play(dealt(Rules(), west="2C", north=MIXED), "2C")) == MIXED


@pytest.mark.parametrize("preset", ["classic", "omnibus"])
def test_classic_bans_penalty_cards_but_not_bonus_cards_on_the_first_trick(preset):
    game = play(dealt(PRESETS[preset], west="2C", north=MIXED), "2C")
    assert legal(game) == "2D 3D 4D 5D 6D 7D 8D 9D TD JD"
    assert why_not(game, "QS") is RefusalReason.NO_POINTS_ON_FIRST_TRICK


def test_a_hand_of_penalty_cards_may_discard_any_on_the_first_trick():
    hand = f"QS {ELEVEN_HEARTS} KH"
    assert legal(play(dealt(CLASSIC, west="2C", north=hand), "2C")) == hand


@pytest.mark.parametrize(("cards", "allowed"), [("7C 2D", "7C"), ("7C 8C", "8C")])
def test_following_suit_comes_before_the_first_trick_ban(cards, allowed):
    game = dealt(PRESETS["hooligan"], west="2C", north=f"{cards} {ELEVEN_HEARTS}")
    assert legal(play(game, "2C")) == allowed


def test_the_first_trick_ban_comes_before_the_ban_on_leading_hearts():
    rules = Rules(first_trick_points=False).with_values({parse_card("2H"): 0})
    assert legal(dealt(rules, west=f"QS {ELEVEN_HEARTS} KH")) == "2H"


@pytest.mark.parametrize(
    ("queen_breaks", "discard", "broken"),
    [(False, "QS", False), (True, "QS", True), (True, "2S", False), (False, "2H", True)],
)
def test_what_breaks_hearts(queen_breaks, discard, broken):
    rules = Rules(queen_breaks_hearts=queen_breaks)
    game = dealt(rules, west=CLUBS.replace("2C", "AH"), north=DIAMONDS, east="2C", south="QS 2S 2H")
    assert ("AH" in legal(play(game, f"AC 2D 2C {discard}"))) is broken


def test_only_the_seat_on_turn_plays_and_only_its_own_cards():
    game = one_suit_each(Rules())
    assert why_not(game, "2D") is RefusalReason.CARD_NOT_HELD
    assert refusal(game, Play(Seat.NORTH, parse_card("2D"))).reason is RefusalReason.NOT_YOUR_TURN
    assert refusal(game, Pass(Seat.WEST, DECK[:3])).reason is RefusalReason.NO_PASS_OWED
    assert (
        refusal(game, ChooseMoon(Seat.WEST, Moon.ADD)).reason is RefusalReason.NO_MOON_CHOICE_OWED
    )
    assert refusal(game, numbered_deal(1, 1)).reason is RefusalReason.ROUND_UNFINISHED


@pytest.mark.parametrize(
    ("cards", "reason"),
    [
        ("2C", RefusalReason.WRONG_PASS_COUNT),
        ("2C 3C 4C", RefusalReason.WRONG_PASS_COUNT),
        ("2C 2C", RefusalReason.CARD_DOUBLED),
        ("2C 2D", RefusalReason.CARD_NOT_HELD),
    ],
)
def test_a_pass_is_the_right_number_of_ones_own_cards(cards, reason):
    game = Game(Rules(pass_count=2)).after(one_suit_each(Rules()).moves[0])
    assert refusal(game, Pass(Seat.WEST, parse_cards(cards))).reason is reason


def test_a_seat_passes_once_and_cannot_play_before_the_others_have():
    game = Game(Rules()).after(one_suit_each(Rules()).moves[0]).after(Pass(Seat.WEST, DECK[:3]))
    assert refusal(game, Pass(Seat.WEST, DECK[3:6])).reason is RefusalReason.NO_PASS_OWED
    assert refusal(game, Play(Seat.WEST, DECK[3])).reason is RefusalReason.NOT_YOUR_TURN


@pytest.mark.parametrize(
    ("south", "west", "reason"),
    [
        (DECK[:13], DECK[12:25], RefusalReason.CARD_DOUBLED),
        (DECK[:13], DECK[13:25], RefusalReason.CARD_MISSING),
        (DECK[:12], DECK[12:26], RefusalReason.UNEVEN_HANDS),
    ],
)
def test_a_deal_is_the_whole_deck_in_even_hands(south, west, reason):
    assert refusal(Game(Rules()), Deal((south, west, DECK[26:39], DECK[39:]))).reason is reason


def test_only_the_shooter_chooses_and_only_between_add_and_subtract():
    game = played_out(one_suit_each(Rules(moon=Moon.CHOOSE)))
    assert (
        refusal(game, ChooseMoon(Seat.EAST, Moon.ADD)).reason is RefusalReason.NO_MOON_CHOICE_OWED
    )
    assert (
        refusal(game, ChooseMoon(Seat.WEST, Moon.CHOOSE)).reason
        is RefusalReason.UNKNOWN_MOON_CHOICE
    )
    assert refusal(game, numbered_deal(1, 2)).reason is RefusalReason.ROUND_UNFINISHED


def test_nothing_follows_the_end_of_the_game():
    game = played_out(one_suit_each(replace(Rules(), target=10)))
    for move in (numbered_deal(1, 2), Play(Seat.WEST, TWO_OF_CLUBS)):
        assert refusal(game, move).reason is RefusalReason.GAME_OVER
