import sys
from string import ascii_uppercase

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from hearts_qt.rules import parse_card
from hearts_qt.views.widgets.latin_keys import latin_key
from tests.games import table_case
from tests.person import PLAIN, Key

# The native codes of the keys A to Z, as Chromium's dom_code_data.inc lists them.
NATIVE_CODES = {
    "linux": "26 38 36 28 1a 29 2a 2b 1f 2c 2d 2e 3a 39 20 21 18 1b 27 1c 1e 37 19 35 1d 34",
    "win32": "1e 30 2e 20 12 21 22 23 17 24 25 26 32 31 18 19 10 13 1f 14 16 2f 11 2d 15 2c",
    "darwin": "00 0b 08 02 0e 03 05 04 22 26 28 25 2e 2d 1f 23 0c 0f 01 11 20 09 0d 07 10 06",
}


@pytest.fixture
def person(launch):
    person = launch("--deal", 1)
    person.sit_down_to(table_case("letter-keys").game)
    return person


def key_event(us_letter, text):
    """Of the key that has that letter on a US keyboard, and types `text` on this one."""
    codes = bytes.fromhex(NATIVE_CODES.get(sys.platform, NATIVE_CODES["linux"]))
    code = codes[ascii_uppercase.index(us_letter)]
    return QKeyEvent(QEvent.Type.KeyPress, ord(text.upper()), PLAIN, code, code, 0, text)


def press(us_letter, text):
    QApplication.sendEvent(QApplication.focusWidget(), key_event(us_letter, text))


@pytest.mark.parametrize("platform", NATIVE_CODES)
def test_every_letter_is_found_on_every_system(qapp, monkeypatch, platform):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        keys = [latin_key(key_event(letter, "д")) for letter in ascii_uppercase]
    assert "".join(map(chr, keys)) == ascii_uppercase


@pytest.mark.parametrize(
    ("us_letter", "text", "card"),
    [("J", "ξ", "JD"), ("J", "о", "JD"), ("J", "d", "6D")],  # noqa: RUF001
    ids=["Greek", "Russian", "another Latin layout"],
)
def test_a_letter_key_finds_its_card_under_any_layout(person, us_letter, text, card):
    press(us_letter, text)
    person.type(Key.Key_Space)

    assert person.game.view(person.view.seat).plays[8].card == parse_card(card)


def test_the_sign_that_greek_has_in_place_of_q_finds_a_queen(person):
    person.sit_down_to(table_case("black-suits-adjoin").game)
    person.type(Key.Key_Home)
    press("Q", ";")
    assert QApplication.focusWidget().card == parse_card("QC")


def test_a_menus_letter_works_under_a_russian_layout(person):
    press("L", "д")
    assert person.core.panels.shown is person.core.panels.last_trick
    press("L", "д")
    assert person.core.panels.shown is None
