from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QInputDialog, QMessageBox

from hearts_qt.controllers.settings.kept_rules import kept_rules, store_kept_rules
from hearts_qt.controllers.settings.store import Settings
from hearts_qt.rules import DECK, PRESETS, Direction, Moon, Rules, Suit
from hearts_qt.views.settings.rules_page import RulesPage
from hearts_qt.wording.titles import preset_title
from tests.views.dialogs import OFFSCREEN, press

pytestmark = OFFSCREEN

TO_50 = Rules(target=50)


@pytest.mark.parametrize("preset", PRESETS)
def test_a_preset_sets_every_rule(open_dialog, settings, preset):
    settings.set_rules(Rules(sun=True, pass_count=5, pass_cycle=(Direction.HOLD,) * 8))
    dialog, ui = open_dialog("rules")
    assert ui.preset.currentText() == "Black Lady with 3 changes"
    ui.preset.setCurrentText(preset_title(preset))
    press(dialog, "Ok")
    assert settings.rules() == PRESETS[preset]


def test_the_preset_box_follows_the_values(open_dialog, settings):
    settings.set_rules(PRESETS["classic"])
    _, ui = open_dialog("rules")
    ui.teams.click()
    assert ui.preset.currentText() == "Partners"
    ui.target.setValue(50)
    assert ui.preset.currentText() == "Partners to 50"


def test_a_look_at_a_preset_does_not_lose_the_house_rules(open_dialog, settings):
    dialog, ui = open_dialog("rules")
    ui.target.setValue(50)
    ui.preset.setCurrentText("Spot Hearts")
    ui.preset.setCurrentText("Black Lady to 50")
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


def give_name(dialog, ui, name):
    ui.name_rules.click()
    (asking,) = (each for each in dialog.findChildren(QInputDialog) if each.isVisible())
    asking.setTextValue(name)
    asking.accept()


def stored(settings):
    return kept_rules(Settings(settings.path))


@pytest.mark.parametrize("way", ["a preset", "the defaults"])
def test_an_own_mix_stays_in_the_list_when_it_gives_way(open_dialog, settings, way):
    settings.set_rules(TO_50)
    dialog, ui = open_dialog("rules")
    if way == "a preset":
        ui.preset.setCurrentText("Classic")
    else:
        press(dialog, "RestoreDefaults")
    press(dialog, "Ok")
    assert stored(settings) == {TO_50: ""}

    dialog, ui = open_dialog("rules")
    ui.preset.setCurrentText("Black Lady to 50")
    press(dialog, "Ok")
    assert settings.rules() == TO_50


def test_rules_are_named_renamed_and_deleted_only_with_ok(open_dialog, settings):
    dialog, ui = open_dialog("rules")
    assert not ui.name_rules.isEnabled()
    for target in (30, 40, 50):
        ui.target.setValue(target)
    give_name(dialog, ui, "Friday")
    assert (ui.preset.currentText(), stored(settings)) == ("Friday", {})
    assert ui.preset_description.text() == "Black Lady to 50."
    press(dialog, "Ok")
    assert stored(settings) == {TO_50: "Friday"}

    dialog, ui = open_dialog("rules")
    give_name(dialog, ui, ' <b>Tom & "Zoë"; ')
    press(dialog, "Ok")
    assert stored(settings) == {TO_50: '<b>Tom & "Zoë";'}

    for button, left in (("Cancel", 1), ("Ok", 0)):
        dialog, ui = open_dialog("rules")
        ui.delete_rules.click()
        press(dialog, button)
        assert len(stored(settings)) == left
    assert settings.rules() == Rules()


def test_a_name_in_use_is_taken_over_only_after_a_question(open_dialog, settings):
    store_kept_rules(settings, {TO_50: "Friday"})
    dialog, ui = open_dialog("rules")
    ui.target.setValue(60)
    give_name(dialog, ui, "friday")
    question = dialog.findChild(QMessageBox)
    assert ui.preset.currentText() == "Black Lady to 60"
    question.defaultButton().click()
    press(dialog, "Ok")
    assert stored(settings) == {Rules(target=60): "friday"}


def test_a_presets_name_is_refused_and_can_be_corrected(open_dialog):
    dialog, ui = open_dialog("rules")
    ui.target.setValue(60)
    give_name(dialog, ui, "classic")
    assert ui.preset.currentText() == "Black Lady to 60"

    (again,) = (each for each in dialog.findChildren(QInputDialog) if each.isVisible())
    assert "built-in" in again.labelText()
    again.setTextValue(again.textValue() + " to 60")
    again.accept()
    assert ui.preset.currentText() == "classic to 60"


def test_the_jack_of_diamonds_is_one_tick(open_dialog, settings):
    settings.set_rules(PRESETS["classic"])
    _, ui = open_dialog("rules")
    ui.jack.click()
    assert ui.preset.currentText() == "Omnibus"
    ui.jack.click()
    assert ui.preset.currentText() == "Classic"
    ui.preset.setCurrentText("Omnibus")
    assert ui.jack.isChecked()


def test_the_later_rules_are_set_and_stored(open_dialog, settings):
    dialog, ui = open_dialog("rules")
    ui.moon.setCurrentText("Adds, unless that loses the game")
    ui.sun.click()
    ui.sun_value.setValue(39)
    ui.forced_queen_lead.click()
    ui.round_limit.setValue(8)
    press(dialog, "Ok")
    chosen = Rules(moon=Moon.SAFE, sun=True, sun_value=39, forced_queen_lead=False, round_limit=8)
    assert Settings(settings.path).rules() == chosen


def test_typed_rules_keep_their_name_although_a_sun_value_has_no_sun(qtbot, tmp_path):
    path = tmp_path / "typed.ini"
    path.write_text("[kept_rules_1]\nname=Friday\ntarget=50\nsun_value=39\n")
    qtbot.addWidget(page := RulesPage())
    page.load(Settings(path))
    page.ui.preset.setCurrentText("Friday")
    assert (page.ui.preset.currentText(), page.rules()) == ("Friday", TO_50)
