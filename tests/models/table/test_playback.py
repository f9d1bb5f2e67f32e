import pytest

from hearts_qt.controllers.controller import Update
from hearts_qt.controllers.settings.preferences import Speed
from hearts_qt.models.table.playback import Wait
from hearts_qt.rules import Game, Play, Rules, Seat, events, parse_card
from tests.games import case, dealt, random_game
from tests.models.table.helpers import FedTable

CLUBS = dealt(Rules(), west="5C", north="KC", east="2C", south="3C 4C")

pytestmark = pytest.mark.usefixtures("qapp")


def test_cards_are_shown_one_at_a_time_however_far_the_game_has_run(qtbot):
    table = FedTable(CLUBS)
    table.feed_cards("5C KC 2C")
    assert len(table.models.trick.rows) == 1

    qtbot.waitSignal(table.playback.stepped).wait()
    assert len(table.models.trick.rows) == 2


def test_a_move_is_not_taken_before_its_position_has_been_shown():
    table = FedTable(CLUBS)
    table.feed_cards("5C KC 2C")
    table.playback.submit(Play(Seat.SOUTH, parse_card("3C")))
    assert table.game.waiting_for == (Seat.SOUTH,)


def test_a_full_trick_rests_with_its_winner_marked_before_it_is_gathered():
    table = FedTable(CLUBS)
    table.feed_cards("5C KC 2C")
    table.skip_waits()
    table.move_input.press(parse_card("3C"))

    assert table.playback.wait is Wait.TIME
    assert [row.winning for row in table.models.trick.rows] == [False, True, False, False]
    table.playback.go_on()
    assert table.models.trick.rows == ()


def test_a_setting_makes_each_trick_wait_for_a_key():
    table = FedTable(CLUBS)
    table.playback.configure(Speed.INSTANT, False, holds_tricks=True)
    table.feed_cards("5C KC 2C 3C")

    assert table.playback.wait is Wait.GO_ON
    assert table.prompts.prompt.text == "North takes the trick. Press Enter to go on."


def test_the_totals_change_only_after_the_last_trick_and_the_moon_are_shown():
    whole = case("moon").game
    table, seen = FedTable(whole.rewound(len(whole.moves) - 1)), []
    table.playback.stepped.connect(lambda step: seen.append((type(step.event), step.view.totals)))
    table.feed(whole.moves[-1])
    table.skip_waits()

    assert seen == [
        (events.CardPlayed, (0, 0, 0, 0)),
        (events.TrickTaken, (0, 0, 0, 0)),
        (events.MoonShot, (0, 0, 0, 0)),
        (events.RoundScored, (26, 26, 0, 26)),
    ]
    assert table.playback.wait is Wait.GO_ON


def test_a_reset_drops_all_that_was_waiting_to_be_shown():
    table = FedTable(CLUBS)
    table.feed_cards("5C KC 2C")
    table.reset.emit(Update(CLUBS.view(Seat.SOUTH)))

    assert table.playback.wait is Wait.OTHERS
    assert table.models.trick.rows == ()


def test_the_item_models_follow_a_round():
    whole = random_game(Rules(), seed=3)
    table = FedTable(Game(Rules()), Seat.EAST)
    models = table.models
    for move in whole.moves:
        table.feed(move)
        while table.playback.wait in {Wait.TIME, Wait.GO_ON}:
            table.playback.go_on()
        assert set(models.hand.cards) == set(table.game.view(Seat.EAST).hand)

    assert models.seats.rows[0].seat is Seat.EAST
    assert models.seats.rows[0].total == whole.totals[Seat.EAST]


def test_a_read_out_goes_when_the_table_moves_on():
    table = FedTable(CLUBS)
    table.feed_cards("5C KC")
    table.narrator.read_trick()
    table.playback.go_on()

    assert table.prompts.prompt.text == ""


def test_a_game_resumed_in_its_first_trick_still_marks_the_received_cards():
    table = FedTable(case("west-leads").game)
    marked = tuple(row.card for row in table.models.hand.rows if row.new)

    assert marked == table.playback.view.received != ()
