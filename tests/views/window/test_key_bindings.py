import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence

from hearts_qt.controllers.settings.store import Settings
from tests.views.dialogs import OFFSCREEN, Window, keys, shown

pytestmark = OFFSCREEN


@pytest.fixture
def window_with(qtbot, tmp_path):
    def build(stored=""):
        (tmp_path / "settings.ini").write_text(f"[keys]\n{stored}\n", "utf-8")
        return shown(qtbot, Window(Settings(tmp_path / "settings.ini")))

    return build


def test_a_plain_key_acts_only_while_the_table_has_the_focus(qtbot, window_with):
    window = window_with()
    for widget in (window.elsewhere, window.table):
        widget.setFocus()
        qtbot.keyClick(widget, Qt.Key.Key_L)
        qtbot.keyClick(widget, Qt.Key.Key_F2)
    assert window.fired == ["new_game", "last_trick", "new_game"]


def test_a_letter_in_an_open_menu_chooses_its_item_and_not_the_tables_command(qtbot, window_with):
    window = window_with()
    window.table.setFocus()
    qtbot.keyClick(window.table, Qt.Key.Key_V, Qt.KeyboardModifier.AltModifier)
    qtbot.keyClick(window.view_menu, Qt.Key.Key_L)
    assert window.fired == ["game_log"]


def test_an_action_moved_off_its_plain_key_acts_everywhere(qtbot, window_with):
    window = window_with()
    window.bindings.set_keys({"last_trick": keys("F6")})
    window.elsewhere.setFocus()
    qtbot.keyClick(window.elsewhere, Qt.Key.Key_F6)
    assert window.fired == ["last_trick"]


def test_changes_hold_at_the_next_start(qtbot, tmp_path):
    settings = Settings(tmp_path / "settings.ini")
    changed = {"new_game": (), "hint": keys("Ctrl+,; Ctrl+;"), "about": keys("F2")}
    shown(qtbot, Window(settings)).bindings.set_keys(changed)
    later = shown(qtbot, Window(settings)).bindings
    assert later.keys() == later.defaults | changed


def test_two_actions_may_swap_keys(window_with):
    bound = window_with("hint=L\nlast_trick=?").bindings.keys()
    assert (bound["hint"], bound["last_trick"]) == (keys("L"), keys("?"))


@pytest.mark.parametrize(
    "stored",
    ["banana", "Ctrl+", "Ctrl+Banana", '"F6; F7; F8"', "F6, F7", "F2", "Q", "Shift+Q", "Space"],
)
def test_damaged_or_clashing_keys_fall_back_alone(window_with, stored):
    bindings = window_with(f"hint={stored}\nabout=F12").bindings
    assert bindings.keys() == bindings.defaults | {"about": keys("F12")}


def test_falling_back_never_makes_a_new_clash(window_with):
    bindings = window_with("hint=L\nlast_trick=F2").bindings
    assert bindings.keys() == bindings.defaults


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS has no mnemonics")
def test_a_menu_holds_its_mnemonic(window_with):
    bindings = window_with().bindings
    assert bindings.holder(QKeySequence("Alt+G"), bindings.keys(), "hint") == "Game"
