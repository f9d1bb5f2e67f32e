import pytest
from PySide6.QtWidgets import QComboBox, QMessageBox

from hearts_qt.controllers.settings import preferences as prefs
from hearts_qt.controllers.settings.kinds import Choice, Number, Switch
from hearts_qt.rules import PRESETS, Rules
from hearts_qt.views.settings.aids_page import AidsPage
from hearts_qt.views.settings.play_page import PlayPage
from hearts_qt.views.settings.players_page import PlayersPage
from hearts_qt.views.settings.rules_page import RulesPage
from hearts_qt.wording.titles import level_description
from tests.views.dialogs import OFFSCREEN, keys, press

pytestmark = OFFSCREEN

BOUND = [s for page in (PlayersPage, RulesPage, PlayPage, AidsPage) for s in page.bound]


def unusual(setting):
    match setting:
        case Switch():
            return not setting.default
        case Number():
            return setting.limits[1]
        case Choice():
            return list(setting.options.values())[-1]
    return "<b>Smith, Jo</b>"


@pytest.fixture
def changed(settings, window):
    values = {setting: unusual(setting) for setting in BOUND}
    for setting, value in values.items():
        assert value != setting.default
        settings.set(setting, value)
    window.bindings.set_keys({"hint": keys("F3")})
    return values


def stored(settings):
    return {setting: settings.get(setting) for setting in BOUND}


def test_every_setting_passes_through_its_widget_unchanged(open_dialog, settings, changed):
    dialog, _ = open_dialog("players")
    for setting in BOUND:
        settings.set(setting, setting.default)
    press(dialog, "Ok")
    assert stored(settings) == changed


def test_every_option_of_a_choice_is_offered(open_dialog):
    dialog, _ = open_dialog("players")
    for setting in (setting for setting in BOUND if isinstance(setting, Choice)):
        box = dialog.findChild(QComboBox, setting.key.split("/")[1])
        assert set(map(box.itemData, range(box.count()))) == set(setting.options) - {"random"}


def test_restored_defaults_are_stored_by_ok_alone(open_dialog, settings, window, changed):
    for button, expected in (("Cancel", changed), ("Ok", {s: s.default for s in BOUND})):
        dialog, _ = open_dialog("players")
        press(dialog, "RestoreDefaults")
        press(dialog, button)
        assert stored(settings) == expected
        assert (window.bindings.keys() == window.bindings.defaults) == (button == "Ok")


def test_a_typed_name_and_a_chosen_level_are_stored(qtbot, open_dialog, settings):
    dialog, ui = open_dialog("players")
    assert ui.west_name.placeholderText() == "West"
    qtbot.keyClicks(ui.west_name, " Smith, Jo ")
    ui.north_level.setCurrentText("Master")
    assert ui.north_level.accessibleDescription() == level_description("master")
    press(dialog, "Ok")
    assert settings.get(prefs.NAMES[1]) == "Smith, Jo"
    assert settings.get(prefs.OPPONENT_LEVELS[1]) == "master"


def test_the_random_level_is_kept_where_it_is_already_set(open_dialog, settings):
    settings.set(prefs.OPPONENT_LEVELS[0], "random")
    dialog, ui = open_dialog("players")
    assert (ui.west_level.currentText(), ui.east_level.findData("random")) == ("Random", -1)
    press(dialog, "Ok")
    assert settings.get(prefs.OPPONENT_LEVELS[0]) == "random"


@pytest.mark.parametrize(("answer", "starts"), [("Start", True), ("Finish", False)])
def test_new_rules_come_with_the_offer_of_a_new_game(open_dialog, settings, answer, starts):
    dialog, ui = open_dialog("rules", Rules())
    requests = []
    dialog.new_game_requested.connect(lambda: requests.append(settings.rules()))
    ui.preset.setCurrentText("Classic")
    press(dialog, "Ok")
    offer = dialog.findChild(QMessageBox)
    assert "from the next game" in offer.text()
    next(button for button in offer.buttons() if answer in button.text()).click()
    assert not dialog.isVisible()
    assert settings.rules() == PRESETS["classic"]
    assert requests == [PRESETS["classic"]] * starts


def test_closing_the_offer_keeps_the_game_and_the_new_rules(qtbot, open_dialog, settings):
    dialog, ui = open_dialog("rules", Rules())
    ui.preset.setCurrentText("Classic")
    press(dialog, "Ok")
    with qtbot.assertNotEmitted(dialog.new_game_requested):
        dialog.findChild(QMessageBox).close()
    assert not dialog.isVisible()
    assert settings.rules() == PRESETS["classic"]


@pytest.mark.parametrize(
    ("current", "chosen"),
    [(None, "Classic"), (PRESETS["classic"], "Classic"), (PRESETS["spot"], "Black Lady")],
    ids=["no game", "the rules of the game", "rules left alone"],
)
def test_no_new_game_is_offered_without_cause(open_dialog, current, chosen):
    dialog, ui = open_dialog("rules", current)
    ui.preset.setCurrentText(chosen)
    press(dialog, "Ok")
    assert not dialog.isVisible()
