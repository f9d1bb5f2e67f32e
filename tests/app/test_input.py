import pytest
from PySide6.QtCore import QEvent, QPoint, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from hearts_qt.controllers.settings import preferences
from hearts_qt.models.table.playback import Wait
from hearts_qt.rules import Phase, Rules, Seat, parse_card, parse_cards
from tests.games import case, dealt, play
from tests.person import LEFT, PLAIN, Key

HAND = "3C 9C 4D TD JD 2S 5S 9S TS 3H 7H TH AH"
TO_FOLLOW = play(dealt(Rules(), west="5C", north="KC", east="2C", south=HAND), "5C KC 2C")
THREE, NINE, HEART = parse_cards("3C 9C 7H")


@pytest.fixture
def person(launch):
    person = launch("--deal", 1)
    person.sit_down_to(TO_FOLLOW)
    return person


def own_plays(person):
    return [play.card for play in person.game.rounds[-1].plays if play.seat is Seat.SOUTH]


def double_click(person, point):
    QTest.mouseDClick(
        person.window.windowHandle(), LEFT, PLAIN, person.core.table.mapToParent(point)
    )


def test_an_illegal_card_is_dimmed_shakes_and_is_explained(person):
    person.click(HEART)

    assert person.prompt == "You must follow suit: play a club."
    assert person.core.table.cards.is_moving
    assert [row.card for row in person.hand.rows if not row.barred] == [THREE, NINE]
    assert own_plays(person) == []


@pytest.mark.parametrize(("rise", "played"), [(200, [NINE]), (12, [NINE]), (-500, [])])
def test_a_card_is_played_by_dragging_it_to_the_table(person, rise, played):
    table, start = person.core.table, person.point_of(NINE)
    end = start - QPoint(0, rise)
    QTest.mousePress(table, LEFT, PLAIN, start)
    QTest.mouseMove(table, end)
    QTest.mouseRelease(table, LEFT, PLAIN, end)

    assert own_plays(person) == played


def test_a_setting_makes_a_click_choose_and_a_second_one_play(person):
    person.core.settings.set(preferences.CONFIRM_PLAYS, True)
    person.click(THREE)
    person.click(NINE)
    assert (own_plays(person), person.hand.chosen) == ([], (NINE,))

    person.click(NINE)
    assert own_plays(person) == [NINE]


def test_the_pass_button_names_the_receiver_and_wakes_at_the_full_count(launch):
    person = launch("--deal", 1)
    person.wait_to_be_asked()
    for card in person.hand.cards[:3]:
        assert not person.button("Pass left to West").isEnabled()
        person.click(card)
    person.click(person.hand.cards[3])

    assert person.prompt == "That is one too many: put a card back first."
    assert person.hand.chosen == person.hand.cards[:3]
    assert person.button("Pass left to West").isEnabled()


def test_a_double_click_on_a_card_counts_once(launch):
    person = launch("--deal", 1)
    person.wait_to_be_asked()
    double_click(person, person.point_of(person.hand.cards[0]))

    assert person.hand.chosen == person.hand.cards[:1]


@pytest.fixture
def ready_to_pass(launch, qtbot):
    person = launch("--deal", 1)
    qtbot.waitUntil(lambda: person.view.waiting_for == (Seat.SOUTH,))
    for card in person.hand.cards[:3]:
        person.click(card)
    return person


def test_a_double_click_on_pass_leaves_the_received_cards_raised(ready_to_pass):
    person = ready_to_pass
    double_click(person, person.button("Pass left to West").geometry().center())

    assert person.playback.wait is Wait.GO_ON
    assert tuple(row.card for row in person.hand.rows if row.received) == person.view.received


def test_a_held_key_counts_once(ready_to_pass):
    person = ready_to_pass
    person.type(Key.Key_Return)
    for _ in range(5):
        held = QKeyEvent(QEvent.Type.KeyPress, Key.Key_Return, PLAIN, autorep=True)
        QApplication.sendEvent(QApplication.focusWidget(), held)

    assert person.prompt == "East passed you 3 cards."


def test_a_click_on_a_card_that_skips_a_wait_does_nothing_else(ready_to_pass, qtbot):
    person = ready_to_pass
    person.core.settings.set(preferences.SPEED, preferences.Speed.SLOW)
    person.type(Key.Key_Return)
    qtbot.waitUntil(lambda: person.game.waiting_for == (Seat.SOUTH,))
    led = person.game.rounds[0].trick.suit_led
    while person.playback.wait is not Wait.MOVE:
        person.click(next(card for card in person.hand.cards if card.suit is led))

    assert own_plays(person) == []


@pytest.mark.parametrize(
    ("keys", "card"),
    [
        ([], "3C"),
        ([Key.Key_Right], "9C"),
        ([Key.Key_Left], "AH"),
        ([Key.Key_End, Key.Key_Home], "3C"),
        (["0"], "TD"),
        (["t", "t"], "TS"),
        (["h", "h"], "7H"),
        (["3", "3"], "3C"),
        (["k"], "3C"),
    ],
)
def test_keys_move_among_the_cards(person, keys, card):
    person.type(*keys)
    assert QApplication.focusWidget().card == parse_card(card)


@pytest.mark.parametrize(
    ("button", "totals"),
    [("Add 26 to the others", (0, 26, 26, 26)), ("Take 26 off my score", (-26, 0, 0, 0))],
)
def test_the_shooter_chooses_how_the_moon_counts(launch, button, totals):
    person = launch("--deal", 1)
    person.sit_down_to(case("moon-choice-owed").game)
    person.press_button(button)

    assert person.view.totals == totals


def test_the_moon_choice_can_be_made_by_keyboard(launch):
    person = launch("--deal", 1)
    person.sit_down_to(case("moon-choice-owed").game)
    person.type(Key.Key_Tab, Key.Key_Return)

    assert person.view.totals == (-26, 0, 0, 0)


def test_no_timer_runs_while_the_game_waits_for_the_player(person, qtbot):
    owners = (person.window, person.core.models)
    timers = [timer for owner in owners for timer in owner.findChildren(QTimer)]
    qtbot.waitUntil(lambda: not any(timer.isActive() for timer in timers))

    assert timers
    assert person.core.move_input.phase is Phase.PLAY


def test_the_order_of_the_hand_follows_its_setting(person):
    person.core.settings.set(preferences.HAND_ORDER, preferences.HandOrder.HIGH_TO_LOW)
    assert person.hand.cards[:3] == parse_cards("9C 3C JD")


def test_the_last_trick_is_shown_until_escape(person):
    person.click(THREE)
    person.wait_to_be_asked()
    person.type("l")
    assert person.core.panels.last_trick.ui.outcome.text() == "North takes the trick."

    person.type(Key.Key_Escape)
    assert person.core.panels.shown is None
    assert QApplication.focusWidget().card in person.hand.cards


def test_the_score_sheet_keeps_keys_from_the_cards_beneath(person):
    person.type(Key.Key_F9, Key.Key_Tab, Key.Key_Tab, Key.Key_Tab, "9")
    assert person.core.panels.scores.isAncestorOf(QApplication.focusWidget())

    person.type(Key.Key_T, modifier=Qt.KeyboardModifier.ControlModifier)
    assert person.core.panels.shown is None
    assert own_plays(person) == []


def test_a_card_dragged_out_and_put_back_is_not_played(person):
    table, start = person.core.table, person.point_of(NINE)
    QTest.mousePress(table, LEFT, PLAIN, start)
    QTest.mouseMove(table, start - QPoint(0, 250))
    QTest.mouseMove(table, start)
    QTest.mouseRelease(table, LEFT, PLAIN, start)

    assert own_plays(person) == []


def test_a_drag_whose_release_was_lost_plays_nothing(person):
    table, start = person.core.table, person.point_of(NINE)
    QTest.mousePress(table, LEFT, PLAIN, start)
    QTest.mouseMove(table, start - QPoint(0, 250))
    person.click_felt()

    assert own_plays(person) == []


def test_a_refusal_leaves_the_focus_where_it_is(person):
    person.type("7", Key.Key_Return, Key.Key_Return)
    assert own_plays(person) == []


def test_no_card_is_played_beneath_a_panel(person):
    card = QApplication.focusWidget()
    person.type(Key.Key_F9)
    card.click()
    heading = person.core.panels.scores.ui.heading
    QTest.mouseClick(
        person.window.windowHandle(), LEFT, PLAIN, heading.mapTo(person.window, QPoint(5, 5))
    )
    person.type(Key.Key_Return)

    assert (own_plays(person), person.core.panels.shown) == ([], None)


def test_a_tap_too_many_after_skipping_waits_plays_no_card(ready_to_pass):
    person = ready_to_pass
    person.core.table.skip_guard.seconds = 3600
    person.type(Key.Key_Return, Key.Key_Return)
    person.wait_to_be_asked(skip=lambda: person.type(Key.Key_Return))
    person.type(Key.Key_Return)
    assert own_plays(person) == []

    person.type(Key.Key_Right, Key.Key_Left, Key.Key_Return)
    assert len(own_plays(person)) == 1


def test_taps_that_skip_the_last_trick_leave_the_final_score_sheet(launch):
    person = launch("--deal", 1)
    whole = case("tie-for-second").game
    last = max(i for i, move in enumerate(whole.moves[1:], 1) if move.seat is Seat.SOUTH)
    person.sit_down_to(whole.rewound(last))
    person.core.table.skip_guard.seconds = 3600
    person.type(Key.Key_Home, Key.Key_Space)
    person.wait_to_be_asked(skip=lambda: person.type(Key.Key_Space))
    person.type(Key.Key_Space, Key.Key_Return)

    assert person.view.winners == (Seat.EAST,)
    scores = person.core.panels.scores.ui
    assert scores.standing.text() == "The game is over. You came fourth, with 106."
    assert [scores.sheet.model().index(row, 0).data() for row in range(3)] == ["93", "13", "106"]
