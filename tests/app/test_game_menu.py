from datetime import date

import pytest
from PySide6.QtWidgets import QComboBox, QLabel, QLineEdit, QSpinBox

from hearts_qt.controllers.local.starter import deal_of_the_day
from hearts_qt.controllers.settings import preferences
from hearts_qt.formats.record import Aid
from hearts_qt.rules import PRESETS, Seat, numbered_deal
from tests.person import Key


@pytest.fixture
def under_way(launch):
    person = launch("--deal", 3, "--preset", "omnibus")
    person.play_until(lambda: person.view.received)
    return person


def test_the_first_start_asks_and_later_ones_go_straight_to_the_game(launch):
    first = launch()
    assert first.hand.cards == ()
    assert first.core.table.has_painted
    first.core.panels.shown.ui.classic.click()
    first.type(Key.Key_Return)
    first.leave()

    later = launch()
    assert later.core.panels.shown is None
    assert (later.game.rules, len(later.hand.cards)) == (PRESETS["classic"], 13)


def test_the_opponents_of_the_first_game_are_chosen_with_the_arrow_keys(launch):
    person = launch()
    person.type(Key.Key_Tab, Key.Key_Right, Key.Key_Return)

    assert {person.core.settings.get(each) for each in preferences.OPPONENT_LEVELS} == {"expert"}
    assert len(person.hand.cards) == 13


def test_new_game_does_not_ask_before_a_card_has_been_passed(launch):
    person = launch("--deal", 3)
    person.type(Key.Key_F2)

    assert person.dialogs() == []
    assert set(person.hand.cards) != set(numbered_deal(3, 1).hands[0])


@pytest.mark.parametrize(("answer", "is_kept"), [("Cancel", True), ("New Game", False)])
def test_new_game_asks_once_a_card_has_been_passed(under_way, answer, is_kept):
    under_way.type(Key.Key_F2)
    under_way.press_button(answer)

    assert bool(under_way.view.passed) == is_kept


def test_replay_deals_the_same_cards_under_the_same_rules_as_a_game_apart(under_way):
    earlier = under_way.core.offline.record
    under_way.window.ui.replay_game.trigger()
    under_way.press_button("Replay")
    record = under_way.core.offline.record

    assert set(under_way.hand.cards) == set(numbered_deal(3, 1).hands[0])
    assert (record.game.rules, record.aids) == (PRESETS["omnibus"], {Aid.REPLAYED_DEAL})
    assert record.id != earlier.id


def test_a_deal_is_played_by_its_number(launch):
    person = launch("--deal", 3)
    person.window.ui.deal_number.trigger()
    person.dialogs()[0].findChild(QSpinBox).setValue(4242)
    person.press_button("OK")

    assert set(person.hand.cards) == set(numbered_deal(4242, 1).hands[0])
    assert person.window.windowTitle() == "Hearts – Deal 4242"


def test_the_deal_of_the_day_is_the_date():
    assert deal_of_the_day(date(2031, 2, 3)) == 20310203


@pytest.mark.parametrize(
    "name", ["<b>Bo</b> & <img src=x>", "王小明", "ليلى", "W" * 40, "{name}%n"]
)
def test_a_name_applies_at_once_as_text_and_never_breaks_the_layout(launch, name):
    person = launch("--deal", 3)
    person.wait_to_be_asked()
    size = person.window.size()
    person.core.settings.set(preferences.NAMES[Seat.WEST], name)
    prompt = person.core.table.findChild(QLabel, "prompt")

    assert person.prompt == f"Choose 3 cards to pass to {name}."
    assert person.core.table.rect().contains(prompt.geometry())
    person.type(Key.Key_F9)
    assert person.core.table.rect().contains(person.core.panels.scores.frame.geometry())
    assert person.window.size() == size


def test_new_opponents_play_from_the_next_game_which_the_settings_offer_to_start(under_way):
    under_way.type(Key.Key_F5)
    level = under_way.dialogs()[0].findChild(QComboBox, "north_level")
    level.setCurrentIndex(level.findData("beginner"))
    under_way.press_button("OK")
    assert under_way.core.offline.record.players[Seat.NORTH] == "intermediate"

    under_way.press_button("Start New Game")
    assert under_way.core.offline.record.players[Seat.NORTH] == "beginner"


def test_a_name_typed_on_the_welcome_panel_holds_before_play_is_pressed(launch, qtbot):
    person = launch()
    field = person.core.window.findChild(QLineEdit, "name")
    qtbot.keyClicks(field, "Ada L ")
    assert (field.text(), person.core.settings.get(preferences.NAMES[0])) == ("Ada L ", "Ada L")


def test_the_welcome_panel_keeps_what_was_chosen_in_the_settings_meanwhile(launch):
    person = launch()
    settings = person.core.settings
    settings.set_rules(PRESETS["omnibus"])
    settings.set(preferences.NAMES[0], "Ada")
    settings.set(preferences.OPPONENT_LEVELS[1], "beginner")
    person.press_button("Play")

    record = person.core.offline.record
    assert (record.game.rules, record.names[0]) == (PRESETS["omnibus"], "Ada")
    assert record.players[1:] == ("intermediate", "beginner", "intermediate")
