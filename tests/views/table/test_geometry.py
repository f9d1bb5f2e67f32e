from itertools import combinations

import pytest
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QTransform

from hearts_qt.rules import DECK, Suit
from hearts_qt.views.table.arrangement import RAISED
from hearts_qt.views.table.geometry import CARD_WIDTH, Side, TableGeometry

SIZES = [(560, 372), (640, 432), (1280, 752), (3840, 2110), (600, 1200), (3440, 700)]
# Beside a side panel, where neither width nor height is to spare.
SIZES += [(width, 752) for width in range(1060, 1121, 15)]


def rect_of(geometry, pose):
    rect = geometry.card_rect(pose)
    turned = QTransform().rotate(pose.angle).mapRect(rect)
    turned.moveCenter(rect.center())
    return turned


@pytest.fixture(params=SIZES, ids=str)
def geometry(request):
    return TableGeometry(QSize(*request.param))


def test_plates_piles_hands_and_trick_lie_apart_and_on_the_table(geometry):
    groups = [[geometry.plate(side)] for side in Side]
    groups += [[geometry.pile(side)] for side in Side] + [[geometry.cue_area()]]
    groups += [[rect_of(geometry, geometry.trick_card(side))] for side in Side]
    groups.append(
        [rect_of(geometry, geometry.own_card(i, 13, RAISED * (i % 2))) for i in range(13)]
    )
    for side in (Side.LEFT, Side.TOP, Side.RIGHT):
        groups.append([rect_of(geometry, geometry.opponent_card(side, i, 13)) for i in range(13)])

    table = QRectF(0, 0, geometry.width, geometry.height)
    assert all(table.contains(rect) for group in groups for rect in group)
    for one, other in combinations(groups, 2):
        assert not any(a.intersects(b) for a in one for b in other)


@pytest.mark.parametrize("lengths", [(4, 3, 3, 3), (1, 1, 1, 10), (13, 0, 0, 0), (0, 6, 0, 7)])
@pytest.mark.parametrize("size", SIZES, ids=str)
def test_open_hands_lie_clear_of_all_else_with_a_row_for_each_suit(size, lengths):
    geometry = TableGeometry(QSize(*size), open_hands=True)
    suits = [[card for card in DECK if card.suit is suit] for suit in Suit]
    cards = tuple(card for suit, count in zip(suits, lengths, strict=True) for card in suit[:count])
    hands = [geometry.open_hand(side, cards) for side in (Side.LEFT, Side.RIGHT, Side.TOP)]
    groups = [[geometry.card_rect(pose) for pose in hand] for hand in hands]
    others = [geometry.plate(side) for side in Side]
    others += [geometry.card_rect(geometry.own_card(i, 13, RAISED)) for i in range(13)]
    trick = [geometry.card_rect(geometry.trick_card(side)) for side in (Side.LEFT, Side.RIGHT)]

    table = QRectF(0, 0, geometry.width, geometry.height)
    assert all(table.contains(rect) for group in groups for rect in group)
    for one, other in combinations([*groups, others, trick], 2):
        assert not any(a.intersects(b) for a in one for b in other)
    for hand in hands[:2]:
        rows = {(card.suit, pose.y) for card, pose in zip(cards, hand, strict=True)}
        assert len(rows) == len({y for _, y in rows}) == len({card.suit for card in cards})


def test_at_least_three_tenths_of_each_card_in_the_hand_show(geometry):
    step = geometry.own_card(1, 13).x - geometry.own_card(0, 13).x
    assert step >= 0.3 * CARD_WIDTH * geometry.unit


@pytest.mark.parametrize("count", [1, 7, 13])
@pytest.mark.parametrize("side", [Side.LEFT, Side.TOP, Side.RIGHT])
def test_an_opponents_hand_stays_at_its_plate(side, count):
    geometry = TableGeometry(QSize(1920, 1000))
    reach = 0.15 * geometry.unit
    near_plate = geometry.plate(side).adjusted(-reach, -reach, reach, reach)
    assert near_plate.intersects(rect_of(geometry, geometry.opponent_card(side, 0, count)))
