from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from hearts_qt.controllers.settings.preferences import PORTRAITS
from hearts_qt.views.settings.page import select
from hearts_qt.views.settings.players_page import PlayersPage
from hearts_qt.wording.titles import OFFERED_LEVELS, level_description


def test_a_face_is_offered_only_while_no_other_seat_has_it(qtbot, settings):
    qtbot.addWidget(page := PlayersPage())
    page.load(settings)
    select(page.ui.east_face, "cat")
    qtbot.keyClick(page.ui.south_face, Qt.Key.Key_Down)
    page.save(settings)

    assert [settings.get(each) for each in PORTRAITS] == ["poet", "captain", "duchess", "cat"]


def test_each_level_is_described_once(open_dialog):
    dialog, _ = open_dialog("players")
    texts = [label.text() for label in dialog.ui.players.findChildren(QLabel)]
    assert {texts.count(level_description(level)) for level in OFFERED_LEVELS} == {1}
