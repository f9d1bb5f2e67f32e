import pytest
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QWidget

from hearts_qt.controllers.settings import preferences
from hearts_qt.models.table.pace import pace_for
from hearts_qt.models.table.playback import Wait
from hearts_qt.rules import Rules, Seat
from hearts_qt.views.table import scenes
from hearts_qt.views.table.effects import Effects
from hearts_qt.views.table.marks import GOLD
from tests.games import case, random_game
from tests.person import Key

ACROSS = Qt.Orientation.Horizontal


def play_last_card(person, whole):
    """Plays the game's last moves as they were, and skips on until the score pad is shown."""
    last = max(i for i, move in enumerate(whole.moves) if getattr(move, "seat", None) is Seat.SOUTH)
    person.sit_down_to(whole.rewound(last))
    person.click(whole.moves[last].card)
    person.wait_to_be_asked(person.playback.go_on)
    return person.core.panels.scores


def painted_totals(pad):
    return tuple(map(pad.cells.shown_total, pad.ui.sheet.model().entrants))


def headers(pad, role):
    model = pad.ui.sheet.model()
    return [model.headerData(column, ACROSS, role) for column in range(model.columnCount())]


@pytest.fixture
def person(launch):
    return launch("--deal", 1, chosen={preferences.SPEED: preferences.Speed.SLOW})


@pytest.mark.parametrize("skip", [Key.Key_Escape, "x"])
def test_any_key_ends_the_count(person, skip):
    pad = play_last_card(person, case("moon").game)
    totals, model = person.view.totals, pad.ui.sheet.model()
    assert painted_totals(pad) == (0, 0, 0, 0)
    assert [model.index(1, each).data() for each in range(4)] == ["26", "26", "★ 0", "26"]

    person.type(skip)

    assert painted_totals(pad) == totals
    assert (person.core.panels.shown, person.playback.wait) == (pad, Wait.GO_ON)


@pytest.mark.parametrize("go_on", [Key.Key_Return, Key.Key_Space, "click"])
def test_the_count_does_not_hold_up_the_next_round(person, go_on):
    pad = play_last_card(person, case("moon").game)
    assert painted_totals(pad) == (0, 0, 0, 0)

    person.press_button("Next Round") if go_on == "click" else person.type(go_on)

    assert person.view.round_number == 2


def test_with_reduced_motion_the_result_is_there_at_once(person):
    person.core.settings.set(preferences.REDUCED_MOTION, True)
    pad = play_last_card(person, case("moon").game)

    assert painted_totals(pad) == person.view.totals
    person.type(Key.Key_Return)
    assert person.view.round_number == 2


def test_each_column_tells_its_place_and_the_cards_taken(person):
    pad = play_last_card(person, case("tie-for-second").game)
    told = headers(pad, Qt.ItemDataRole.AccessibleDescriptionRole)

    assert [text[:8] for text in told] == ["Place 4.", "Place 2.", "Place 2.", "Place 1."]
    assert ["queen of spades" in text for text in told].count(True) == 1
    assert sum(text.count("of hearts") for text in told) == 13


def test_partners_share_a_column(person):
    pad = play_last_card(person, case("partners").game)

    assert headers(pad, Qt.ItemDataRole.DisplayRole) == ["You and North", "West and East"]
    assert [pad.ui.sheet.model().index(0, column).data() for column in range(2)] == ["9", "17"]


@pytest.mark.parametrize("size", [(560, 420), (2560, 1440)])
def test_a_long_sheet_fits_the_table_and_shows_its_totals(person, size):
    pad = play_last_card(person, random_game(Rules(target=500), seed=1, rounds=20))
    person.window.resize(*size)
    sheet = pad.ui.sheet

    def check():
        assert pad.width() == size[0]
        assert pad.rect().contains(pad.frame.geometry())
        assert sheet.geometry().bottom() < pad.ui.go_on.y()
        assert pad.frame.width() - pad.ui.go_on.geometry().right() >= pad.text_size
        assert sheet.viewport().rect().contains(sheet.visualRect(sheet.model().index(20, 3)))

    person.qtbot.waitUntil(check)


def test_the_hearts_of_a_win_neither_cover_nor_repaint_the_pad(person):
    person.core.settings.set(preferences.REDUCED_MOTION, True)
    pad = play_last_card(person, case("tie-for-second").game)
    effects = person.core.table.findChild(Effects)
    effects.play(scenes.WIN, "", pace_for(preferences.Speed.SLOW))
    painted = set()

    class PaintWatcher(QObject):
        def eventFilter(self, watched, event):  # noqa: N802
            if event.type() is QEvent.Type.Paint:
                painted.add(watched)
            return False

    watcher = PaintWatcher()
    for widget in (effects, *pad.frame.findChildren(QWidget)):
        widget.installEventFilter(watcher)
    # The first frames also paint the pad that has just appeared.
    for _ in range(4):
        painted.clear()
        person.qtbot.waitUntil(lambda: effects in painted)

    assert painted == {effects}


def test_the_last_trick_crowns_its_winner_as_the_table_does(person):
    play_last_card(person, case("moon").game)
    person.core.panels.toggle_last_trick()
    cards, trick = person.core.panels.last_trick.ui.cards, person.view.tricks[-1]

    def is_crowned(column):
        picture = cards.itemAtPosition(0, column).widget().pixmap().toImage()
        above_card = picture.height() // 30
        return GOLD in [picture.pixelColor(x, above_card) for x in range(picture.width())]

    assert list(map(is_crowned, range(4))) == [play == trick.winning for play in trick.plays]


@pytest.mark.parametrize("name", ["scores", "last_trick"])
def test_a_panel_first_opened_in_a_large_window_has_room_for_its_heading(person, name):
    person.window.resize(1920, 1080)
    person.qtbot.waitUntil(lambda: person.core.table.width() == 1920)
    play_last_card(person, case("moon").game)
    if name == "last_trick":
        person.core.panels.toggle_last_trick()

    panel = getattr(person.core.panels, name)
    heading = panel.ui.heading
    assert heading.height() >= heading.fontMetrics().height() + panel.text_size
