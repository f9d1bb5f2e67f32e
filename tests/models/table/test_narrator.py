from dataclasses import replace

import pytest

from hearts_qt.models.table.playback import Wait
from hearts_qt.models.wording.commentary import others_played, standing
from hearts_qt.models.wording.names import Names
from hearts_qt.rules import Game, Play, Rules, Seat, Trick, parse_card
from tests.games import dealt, random_game
from tests.models.table.helpers import FedTable

CLUBS = dealt(Rules(), west="5C 7D", north="KC 2D", east="2C 9D", south="3C 4C 4D")

pytestmark = pytest.mark.usefixtures("qapp")


def test_one_summary_comes_with_the_turn():
    table = FedTable(CLUBS)
    table.feed_cards("5C KC 2C")
    table.skip_waits()

    assert table.spoken == ["West led the 5 of clubs, North the king, East the 2. Your turn."]


def test_the_suit_is_named_again_after_a_discard():
    cards = {Seat.WEST: "7C", Seat.NORTH: "TH", Seat.EAST: "5C"}
    plays = tuple(Play(seat, parse_card(card)) for seat, card in cards.items())

    said = others_played(FedTable(CLUBS).models.names, plays, Trick(plays))

    assert said == "West led the 7 of clubs, North the 10 of hearts, East the 5 of clubs."


def test_the_summary_tells_how_the_last_trick_ended():
    table = FedTable(CLUBS)
    table.feed_cards("5C KC 2C")
    table.skip_waits()
    table.move_input.press(parse_card("3C"))
    table.feed_cards("2D 9D")
    table.skip_waits()

    assert table.spoken[1:] == [
        "North takes the trick. North led the 2 of diamonds, East the 9. Your turn."
    ]


def test_a_card_that_the_player_did_not_choose_is_told_too():
    table = FedTable(CLUBS)
    table.playback.holds_tricks = True
    table.feed_cards("5C KC 2C 3C")
    table.skip_waits()

    assert table.spoken == [
        "West led the 5 of clubs, North the king, East the 2. You played the 3 of clubs. "
        "North takes the trick. Press Enter to go on."
    ]


def test_the_log_of_a_resumed_round_is_that_of_the_round_as_it_was_played():
    whole = random_game(Rules(), seed=1)
    played = FedTable(Game(Rules()))
    for move in whole.moves[:-1]:
        played.feed(move)
        while played.playback.wait in {Wait.TIME, Wait.GO_ON}:
            played.playback.go_on()

    log = played.narrator.log.stringList()
    assert log == FedTable(played.game).narrator.log.stringList()
    assert (log[0], log.count("Hearts are broken.")) == ("Round 1.", 1)


def test_keys_read_out_the_trick_the_hand_and_the_scores():
    table = FedTable(CLUBS)
    table.feed_cards("5C")
    table.narrator.read_trick()
    table.narrator.read_hand()
    table.narrator.read_scores()

    trick, hand, scores = table.spoken
    assert trick == "West: 5 of clubs, winning"
    assert hand.startswith("clubs: 3, 4")
    assert scores.startswith("You: 0 this round, 0 in total. West: 0")


@pytest.mark.parametrize(
    ("winners", "teams", "sentence"),
    [
        ((Seat.SOUTH,), False, "You win!"),
        ((Seat.WEST,), False, "West wins."),
        ((Seat.WEST, Seat.EAST), True, "West and East win."),
        ((Seat.SOUTH, Seat.NORTH), True, "You and North win!"),
        ((Seat.SOUTH, Seat.NORTH), False, "You share the win with North!"),
    ],
)
def test_the_result_is_told_from_the_players_side(winners, teams, sentence):
    view = replace(CLUBS.view(Seat.SOUTH), winners=winners, rules=Rules(teams=teams))
    assert standing(Names(), view) == sentence


@pytest.mark.parametrize(
    ("given", "shown"),
    [("", "West"), (" \n", "West"), ("a\nb", "a b"), ("{0}", "{0}"), ("x" * 99, "x" * 39 + "…")],
)
def test_a_name_is_always_one_short_line(given, shown):
    assert Names(given=("", given, "", ""))[Seat.WEST] == shown
