import pytest
from PySide6.QtCore import Qt

from tests.views.dialogs import OFFSCREEN, keys, press

pytestmark = OFFSCREEN

Key, Modifier = Qt.Key, Qt.KeyboardModifier


@pytest.fixture
def on_hint(open_dialog):
    dialog, ui = open_dialog("keys")
    ui.commands.setCurrentItem(ui.commands.topLevelItem(1))
    ui.first_key.setFocus()
    return dialog, ui


def test_pressed_keys_become_the_actions(qtbot, on_hint, window):
    dialog, ui = on_hint
    qtbot.keyClick(ui.first_key, Key.Key_Exclam, Modifier.ShiftModifier)
    qtbot.keyClick(ui.second_key, Key.Key_H, Modifier.ControlModifier)
    assert window.bindings.keys() == window.bindings.defaults
    press(dialog, "Ok")
    assert window.bindings.keys()["hint"] == keys("!; Ctrl+H")


@pytest.mark.parametrize(
    ("key", "holder"),
    [
        (Key.Key_F2, "New Game"),
        (Key.Key_L, "Last Trick"),
        (Key.Key_Left, "Move among the cards"),
        (Key.Key_7, "Go to the next card of that rank"),
        (Key.Key_H, "Go to the next club, diamond, spade or heart"),
        (Key.Key_Space, "Choose or play the card"),
    ],
)
def test_a_clash_is_refused_by_name(qtbot, on_hint, window, key, holder):
    dialog, ui = on_hint
    qtbot.keyClick(ui.first_key, key)
    assert f"“{holder}”" in ui.message.text()
    assert ui.first_key.keySequence() == keys("?")[0]
    press(dialog, "Ok")
    assert window.bindings.keys() == window.bindings.defaults


def test_a_removed_key_is_free_for_another_action(qtbot, open_dialog, window):
    dialog, ui = open_dialog("keys")
    ui.remove_first_key.click()
    ui.commands.setCurrentItem(ui.commands.topLevelItem(3))
    qtbot.keyClick(ui.first_key, Key.Key_F2)
    press(dialog, "Ok")
    bound = window.bindings.keys()
    assert (bound["new_game"], bound["about"]) == (keys("Ctrl+N"), keys("F2"))


@pytest.mark.parametrize(
    ("key", "modifier"),
    [(Key.Key_Tab, Modifier.NoModifier), (Key.Key_Backtab, Modifier.ShiftModifier)],
)
def test_tabbing_through_a_field_changes_nothing(qtbot, on_hint, key, modifier):
    _, ui = on_hint
    qtbot.keyClick(ui.first_key, key, modifier)
    assert not ui.first_key.hasFocus()
    assert ui.first_key.keySequence() == keys("?")[0]


@pytest.mark.parametrize("key", [Key.Key_Escape, Key.Key_Return])
def test_escape_and_enter_leave_a_field_as_it_is(qtbot, on_hint, key):
    _, ui = on_hint
    qtbot.keyClick(ui.first_key, key)
    assert ui.commands.hasFocus()
    assert ui.first_key.keySequence() == keys("?")[0]
