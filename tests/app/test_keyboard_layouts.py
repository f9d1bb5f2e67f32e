import sys

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from hearts_qt.rules import parse_card
from tests.games import table_case
from tests.person import PLAIN, Key

CODES = {
    "win32": {"J": 0x24, "Q": 0x10, "L": 0x26},
    "darwin": {"J": 38, "Q": 12, "L": 37},
}.get(sys.platform, {"J": 44, "Q": 24, "L": 46})


@pytest.fixture
def person(launch):
    person = launch("--deal", 1)
    person.sit_down_to(table_case("letter-keys").game)
    return person


def press(us_letter, text):
    """Presses the key that has that letter on a US keyboard, and types `text` on this one."""
    code = CODES[us_letter]
    event = QKeyEvent(QEvent.Type.KeyPress, ord(text.upper()), PLAIN, code, code, 0, text)
    QApplication.sendEvent(QApplication.focusWidget(), event)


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
