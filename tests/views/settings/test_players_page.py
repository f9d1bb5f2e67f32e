from hearts_qt.controllers.settings.preferences import PORTRAITS
from hearts_qt.views.settings.page import select
from hearts_qt.views.settings.players_page import PlayersPage


def test_taking_another_seats_face_swaps_the_two(qtbot, settings):
    qtbot.addWidget(page := PlayersPage())
    page.load(settings)
    select(page.ui.east_face, "cat")
    select(page.ui.south_face, "duchess")
    page.save(settings)
    chosen = ["duchess", "captain", "knight", "cat"]
    assert [settings.get(each) for each in PORTRAITS] == chosen

    qtbot.addWidget(reopened := PlayersPage())
    reopened.load(settings)
    assert [reopened.value_of(each) for each in PORTRAITS] == chosen
    reopened.restore_defaults()
    assert all(reopened.value_of(each) == each.default for each in PORTRAITS)
