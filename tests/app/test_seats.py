"""The portraits, the piles of tricks, and how the hand shows what may be played."""

import pytest
from PySide6.QtCore import QCoreApplication, QPoint, Qt
from PySide6.QtTest import QTest

from hearts_qt.controllers.settings import preferences
from hearts_qt.faces import Mood
from hearts_qt.models.table.pace import pace_for
from hearts_qt.models.table.prompt import Prompt, PromptButton
from hearts_qt.rules import Rules, Seat, parse_card
from hearts_qt.views.table.geometry import Side
from hearts_qt.views.table.seats.name_plate import NamePlate
from hearts_qt.views.table.seats.seat_pictures import SeatPictures
from tests.games import dealt, play

HANDS = {"west": "2S 2D", "north": "QS", "east": "KS 5D", "south": "3S 4D 9D 2C"}
FIRST_TRICK = play(dealt(Rules(), **HANDS), "2S QS KS 3S 5D")


@pytest.fixture
def person(launch):
    """On turn in the second trick, after East has taken the first."""
    person = launch("--deal", 3)
    person.sit_down_to(FIRST_TRICK)
    return person


def pictures(person):
    return person.core.table.findChild(SeatPictures)


def click_at(person, point):
    """Through the window, so that Qt decides which widget gets the click."""
    in_window = person.core.table.mapTo(person.window, point)
    QTest.mouseClick(person.window.windowHandle(), Qt.MouseButton.LeftButton, pos=in_window)


def test_a_click_on_a_pile_shows_the_last_trick_if_that_is_allowed(person):
    core = person.core
    (pile,) = [pile for pile in pictures(person).piles if pile.isVisible()]
    assert pile.accessibleName() == "Tricks won (East): 1"

    core.settings.set(preferences.ALLOW_LAST_TRICK, False)
    click_at(person, pile.geometry().center())
    assert core.panels.shown is None

    core.settings.set(preferences.ALLOW_LAST_TRICK, True)
    click_at(person, pile.geometry().center())
    assert core.panels.shown is core.panels.last_trick


def test_only_playable_cards_stand_out_and_take_a_click_there(person):
    table = person.core.table
    above_hand = round(table.table_geometry.hand_top - 0.08 * table.table_geometry.unit)
    picture = table.grab().toImage()

    def is_white(card, y):
        return picture.pixelColor(person.point_of(card).x(), y).lightness() > 250

    assert is_white(parse_card("4D"), above_hand)
    assert not is_white(parse_card("2C"), above_hand)
    assert is_white(parse_card("2C"), person.point_of(parse_card("2C")).y())

    click_at(person, QPoint(person.point_of(parse_card("9D")).x(), above_hand))
    assert parse_card("9D") in person.view.played


def test_a_hint_draws_nothing_behind_the_next_card(person, qtbot):
    table, cards = person.core.table, person.hand.cards
    place = cards.index(parse_card("2C"))
    following = table.table_geometry.card_rect(table.table_geometry.own_card(place + 1, len(cards)))
    below = following.toRect().translated(0, round(following.height()) + 1)
    # What the table still has to do after the deal must not pass for the hint's drawing.
    QCoreApplication.processEvents()
    table.cards.settle()
    table.redraw()
    before = table.grab().toImage()

    person.hand.hint([cards[place]])
    qtbot.waitUntil(lambda: table.grab().toImage() != before)
    assert table.grab().toImage().copy(below) == before.copy(below)


def test_a_chosen_face_shows_at_once(person, qtbot):
    portrait = pictures(person).portraits[Side.LEFT]
    before = portrait.grab().toImage()
    person.core.settings.set(preferences.PORTRAITS[Seat.WEST], "cat")
    assert person.core.models.seats.row_of(Seat.WEST).portrait == "cat"
    qtbot.waitUntil(lambda: portrait.grab().toImage() != before)


def test_a_reaction_moves_once_and_not_at_all_under_reduced_motion(person, qtbot):
    portrait = pictures(person).portraits[Side.LEFT]
    portrait.show_mood("cat", Mood.GLUM, pace_for(preferences.Speed.FAST, reduced_motion=True))
    assert not portrait.is_moving

    portrait.show_mood("cat", Mood.SLY, pace_for(preferences.Speed.FAST))
    assert portrait.is_moving
    qtbot.waitUntil(lambda: not portrait.is_moving)


def test_no_text_shows_between_buttons_that_lie_on_the_own_plate(launch):
    person = launch("--deal", 1)
    person.wait_to_be_asked()
    plate, prompts = person.core.table.findChildren(NamePlate)[0], person.core.prompts
    buttons = (PromptButton("Take It Back", list), PromptButton("Play On", list))

    def colours():
        picture = plate.grab().toImage()
        across = range(plate.height(), plate.width() - plate.height())
        return len({picture.pixel(x, plate.height() // 2) for x in across})

    prompts.changed.emit(Prompt("That was costly.", buttons, interrupts=True))
    assert colours() == 1
    prompts.changed.emit(Prompt())
    assert colours() > 1
