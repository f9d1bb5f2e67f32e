from dataclasses import replace

import pytest
from PySide6.QtCore import Qt

from hearts_qt.models.wording.titles import preset_title
from hearts_qt.rules import DECK, PRESETS, Direction, Rules, Suit
from tests.views.dialogs import OFFSCREEN, press

pytestmark = OFFSCREEN


@pytest.mark.parametrize("preset", PRESETS)
def test_a_preset_sets_every_rule(open_dialog, settings, preset):
    settings.set_rules(Rules(sun=True, pass_count=5, pass_cycle=(Direction.HOLD,) * 8))
    dialog, ui = open_dialog("rules")
    assert ui.preset.currentText() == "House rules"
    ui.preset.setCurrentText(preset_title(preset))
    press(dialog, "Ok")
    assert settings.rules() == PRESETS[preset]


def test_the_preset_box_follows_the_values(open_dialog, settings):
    settings.set_rules(PRESETS["classic"])
    _, ui = open_dialog("rules")
    ui.teams.click()
    assert ui.preset.currentText() == "Partners"
    ui.target.setValue(50)
    assert ui.preset.currentText() == "House rules"


def test_a_look_at_a_preset_does_not_lose_the_house_rules(open_dialog, settings):
    dialog, ui = open_dialog("rules")
    ui.target.setValue(50)
    ui.preset.setCurrentText("Spot Hearts")
    ui.preset.setCurrentText("House rules")
    press(dialog, "Ok")
    assert settings.rules() == Rules(target=50)


def test_the_pass_is_edited_by_keyboard(qtbot, open_dialog, settings):
    dialog, ui = open_dialog("rules")
    assert not ui.direction_4.isVisible()
    qtbot.keyClick(ui.pass_count, Qt.Key.Key_Down)
    qtbot.keyClick(ui.cycle_length, Qt.Key.Key_Up)
    assert ui.direction_4.isVisible()
    qtbot.keyClicks(ui.direction_1, "a")
    press(dialog, "Ok")
    cycle = (Direction.ACROSS, Direction.RIGHT, Direction.ACROSS, Direction.HOLD)
    assert settings.rules() == Rules(pass_count=2, pass_cycle=cycle)


def test_a_number_typed_on_a_card_becomes_its_value(qtbot, open_dialog, settings):
    settings.set_rules(PRESETS["classic"])
    dialog, ui = open_dialog("rules")
    ui.details.setCurrentWidget(ui.values_tab)
    ui.values.setFocus()
    for key in (Qt.Key.Key_Up, Qt.Key.Key_Left, "-", "1", "0"):
        qtbot.keyClick(dialog.focusWidget(), key)
    assert ui.preset.currentText() == "Omnibus"


def test_a_whole_suit_takes_one_value(qtbot, open_dialog, settings):
    dialog, ui = open_dialog("rules")
    ui.values.selectRow(Suit.HEARTS)
    qtbot.keyClick(ui.value, Qt.Key.Key_Up)
    press(dialog, "Ok")
    hearts = {card: 2 for card in DECK if card.suit is Suit.HEARTS}
    assert settings.rules() == Rules().with_values(hearts)


def test_rules_without_a_penalty_card_are_refused_with_the_reason(qtbot, open_dialog, settings):
    dialog, ui = open_dialog("rules")
    ui.values.selectAll()
    qtbot.keyClick(ui.values, "0")
    assert "no penalty card" in dialog.ui.problem.text()
    press(dialog, "Ok")
    qtbot.keyClick(dialog, Qt.Key.Key_Return)
    assert dialog.isVisible()
    assert settings.rules() == Rules()
    ui.value.setValue(1)
    assert not dialog.ui.problem.isVisible()
    press(dialog, "Ok")
    assert settings.rules() == replace(Rules(), values=(1,) * 52)
