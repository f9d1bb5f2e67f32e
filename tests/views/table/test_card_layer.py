import pytest
from PySide6.QtCore import QSize
from PySide6.QtWidgets import QApplication, QWidget

from hearts_qt.controllers.settings.preferences import Speed
from hearts_qt.models.table.pace import pace_for
from hearts_qt.rules import DECK
from hearts_qt.views.appearance.choice import Appearance
from hearts_qt.views.table.arrangement import Mark, Placement
from hearts_qt.views.table.card_layer import CardLayer
from hearts_qt.views.table.geometry import TableGeometry
from hearts_qt.views.table.marks import INK

TABLE = TableGeometry(QSize(1280, 752))
HAND = sorted(DECK)[:13]


class RecordingAppearance(Appearance):
    def __init__(self, settings):
        super().__init__(settings)
        self.drawn = []

    def face(self, card, size):
        self.drawn.append(card)
        return super().face(card, size)


@pytest.fixture
def appearance(settings):
    return RecordingAppearance(settings)


@pytest.fixture
def table(qtbot):
    qtbot.addWidget(table := QWidget())
    return table


@pytest.fixture
def layer(table, appearance):
    layer = CardLayer(appearance, table)
    layer.refit([], TABLE)
    layer.redraw()
    return layer


def deal(layer, pace):
    placements = (
        Placement(card, TABLE.own_card(index, 13), index, card, dealt_at=0.5 + index / 26)
        for index, card in enumerate(HAND)
    )
    layer.arrange(placements, pace)


def test_the_first_frame_of_a_deal_does_not_wait_for_the_faces_in_the_deck(
    qtbot, layer, appearance
):
    deal(layer, pace_for(Speed.SLOW))
    layer.grab()
    assert appearance.drawn == []

    qtbot.waitUntil(lambda: bool(appearance.drawn))
    assert sorted(appearance.drawn) == HAND


def test_a_later_deal_draws_its_faces_before_anything_moves(layer, appearance):
    layer.grab()
    QApplication.processEvents()
    deal(layer, pace_for(Speed.SLOW))

    assert sorted(appearance.drawn) == HAND


def test_the_first_frame_of_cards_at_rest_is_the_finished_picture(layer, appearance):
    deal(layer, pace_for(Speed.INSTANT))
    first = layer.grab().toImage()
    assert sorted(appearance.drawn) == HAND

    layer.redraw()
    assert layer.grab().toImage() == first


def test_the_focus_ring_leaves_a_cards_badge_whole(layer):
    pose = TABLE.own_card(0, 1)

    def middle_of_badge(marks):
        layer.arrange([Placement(HAND[0], pose, 0, HAND[0], marks)], pace_for(Speed.INSTANT))
        card = TABLE.card_rect(pose)
        x, y = round(card.left() + 0.44 * card.width()), round(card.top())
        return layer.grab().toImage().pixelColor(x, y)

    assert middle_of_badge(Mark.HINTED) == INK
    assert middle_of_badge(Mark.HINTED | Mark.KEYBOARD_FOCUSED) == INK
