import re

import pytest
from PySide6.QtGui import QTextDocument

from hearts_qt.controllers.settings.store import Settings
from hearts_qt.rules import PRESETS
from hearts_qt.views.appearance.choice import Appearance
from hearts_qt.views.help.dialog import HelpDialog
from tests.views.dialogs import Window, keys


@pytest.fixture
def read(qtbot, tmp_path):
    settings = Settings(tmp_path / "settings.ini")
    window = Window(settings)
    qtbot.addWidget(window)
    window.bindings.set_keys({"hint": keys("<; F3")})

    def read_topic(topic):
        dialog = HelpDialog(
            PRESETS["spot"], "Spot Hearts", window.commands, Appearance(settings), window
        )
        dialog.show_topic(topic)
        return " ".join(dialog.ui.text.toPlainText().split())

    return read_topic


@pytest.mark.parametrize(
    ("topic", "words"),
    [
        ("rules", "How to play: Spot Hearts"),
        ("rules", "25 the queen of spades 14 the ace of hearts"),
        ("rules", "500 or more"),
        ("variants", "Omnibus Classic, and the jack of diamonds"),
        ("strategy", "Keep your low spades"),
        ("opponents", "Opponents Beginner Knows the rules"),
        ("keys", "<, F3 Hint"),
        ("keys", "Space Choose or play the card"),
    ],
)
def test_a_topic_tells_of_the_present_rules_and_keys(read, topic, words):
    assert words in read(topic)


def test_a_command_without_a_key_is_not_listed(read):
    assert "About" not in read("keys")


def test_the_rules_picture_the_cards_that_count(qtbot, tmp_path):
    dialog = HelpDialog(PRESETS["omnibus"], "", [], Appearance(Settings(tmp_path / "settings.ini")))
    qtbot.addWidget(dialog)
    document = dialog.ui.text.document()
    addresses = re.findall(r'<img src="(.*?)"', document.toHtml())

    assert {"card:QS", "card:JD", "card:2H"} <= set(addresses)
    assert "card:QD" not in addresses
    picture = QTextDocument.ResourceType.ImageResource
    assert all(document.resource(picture, address).height() > 40 for address in addresses)
