"""Where things lie on the table. Constants are in card heights, and results in pixels."""

import math
from enum import IntEnum
from itertools import groupby
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, QSize

from hearts_qt.rules import Cards

CARD_WIDTH = 5 / 7
TRICK_SCALE = 0.86
OPPONENT_SCALE = 0.5

_TABLE_WIDTH, _TABLE_HEIGHT = 6.5, 4.33
_HEIGHT_WITH_OPEN_HANDS = 4.5
_WIDEST_SEATING = 8.4
_MARGIN = 0.06
_MARGIN_ABOVE = 0.03
_WIDEST_STEP = 0.7 * CARD_WIDTH
# An opponent's cards fan out by this distance and this many degrees from one to the next.
_FAN_STEP, _FAN_DEGREES = 0.07, 2.2
_FAN_WIDTH = 1.36
_OPEN_SCALE, _OPEN_STEP_ACROSS, _OPEN_STEP_DOWN = 0.66, 0.16, 0.235
_WIDEST_OPEN_SUIT = 2.1
_PLATE_WIDTH, _PLATE_HEIGHT = 1.96, 0.64
_OWN_PLATE_WIDTH, _OWN_PLATE_HEIGHT = 3.9, 0.38
_PILE_WIDTH, _PILE_HEIGHT = 0.5, 0.38
# The prompt lies between the trick and the hand, or higher up while cards can rise from the hand.
_BELOW_TRICK, _ABOVE_HAND = 0.39, 0.28


class Side(IntEnum):
    """Where a seat is on the screen, clockwise from the player's own."""

    BOTTOM = 0
    LEFT = 1
    TOP = 2
    RIGHT = 3


_OUTWARD = {Side.BOTTOM: (0, 1), Side.LEFT: (-1, 0), Side.TOP: (0, -1), Side.RIGHT: (1, 0)}


class Pose(NamedTuple):
    """A card's centre, size and turn."""

    x: float
    y: float
    scale: float = 1.0
    angle: float = 0.0
    face_up: float = 1.0
    """0 is face down and 1 is face up. Between them, the card is turning over."""
    opacity: float = 1.0

    def toward(self, other: "Pose", share: float) -> "Pose":
        return Pose(*(a + (b - a) * share for a, b in zip(self, other, strict=True)))


class TableGeometry:
    def __init__(self, size: QSize, open_hands: bool = False) -> None:
        """With `open_hands`, the side plates make room below them for a row of each suit."""
        self._has_open_hands = open_hands
        self.width, self.height = max(size.width(), 1), max(size.height(), 1)
        needed_height = _HEIGHT_WITH_OPEN_HANDS if open_hands else _TABLE_HEIGHT
        self.unit = unit = min(self.width / _TABLE_WIDTH, self.height / needed_height)
        """The height of a card in the hand, in pixels."""
        self._half_width = min(self.width, _WIDEST_SEATING * unit) / 2 - _MARGIN * unit
        # In a tall window, the seats stay together in the middle.
        spare = max(self.height - (needed_height + 1) * unit, 0) / 2
        self._top = spare + _MARGIN_ABOVE * unit
        self._bottom = self.height - self._top
        self.hand_top = self._bottom - (_OWN_PLATE_HEIGHT + _MARGIN_ABOVE + 1) * unit
        self.prompt_bottom = self.hand_top - _ABOVE_HAND * unit
        self.trick_top = self._top + (_PLATE_HEIGHT + _MARGIN) * unit
        trick_bottom = self.hand_top - _BELOW_TRICK * unit
        self.centre = QPointF(self.width / 2, (self.trick_top + trick_bottom) / 2)

    def own_card(self, index: int, count: int, lift: float = 0.0) -> Pose:
        room = 2 * self._half_width / self.unit - CARD_WIDTH
        step = min(_WIDEST_STEP, room / max(count - 1, 1)) * self.unit
        x = self.centre.x() + (index - (count - 1) / 2) * step
        return Pose(x, self.hand_top + (0.5 - lift) * self.unit)

    def opponent_card(self, side: Side, index: int, count: int, lift: float = 0.0) -> Pose:
        """A fan above its plate. At the top there is no room for that, so it lies beside it."""
        if side is Side.BOTTOM:
            # A watcher sees the backs of this hand too.
            return self.own_card(index, count, lift)._replace(face_up=0)
        unit, plate = self.unit, self.plate(side)
        from_middle = index - (count - 1) / 2
        if side is Side.TOP:
            # The fan stays at the plate as it shrinks.
            x = plate.right() + (0.25 + (count - 1) * 0.04) * unit
            y = plate.center().y() + (lift - 0.02) * unit
        else:
            edge = plate.left() if side is Side.LEFT else plate.right()
            x = edge - _OUTWARD[side][0] * _FAN_WIDTH / 2 * unit
            y = plate.top() - (OPPONENT_SCALE / 2 + 0.09 + lift) * unit
        angle = from_middle * _FAN_DEGREES
        droop = from_middle * _FAN_STEP * math.radians(angle) / 2
        x, y = x + from_middle * _FAN_STEP * unit, y + droop * unit
        return Pose(x, y, OPPONENT_SCALE, angle, face_up=0)

    def open_hand(self, side: Side, cards: Cards) -> list[Pose]:
        """An opponent's sorted cards, face up and upright. At the sides, each suit has a row."""
        unit, step = self.unit, _OPEN_STEP_ACROSS * self.unit
        height, width = _OPEN_SCALE * unit, _OPEN_SCALE * CARD_WIDTH * unit
        if side is Side.TOP:
            left = self.plate(side).right() + _MARGIN * unit + width / 2
            y = self._top + height / 2
            return [Pose(left + index * step, y, _OPEN_SCALE) for index in range(len(cards))]
        lengths = [len(list(suit)) for _, suit in groupby(cards, lambda card: card.suit)]
        steps, plate = max([2, *lengths]) - 1, self.plate(side)
        step = min(step, (_WIDEST_OPEN_SUIT * unit - width) / steps)
        left = min(plate.left(), self.centre.x() + self._half_width - width - steps * step)
        top = plate.bottom() + _MARGIN / 2 * unit
        return [
            Pose(
                left + width / 2 + column * step,
                top + height / 2 + row * _OPEN_STEP_DOWN * unit,
                _OPEN_SCALE,
            )
            for row, length in enumerate(lengths)
            for column in range(length)
        ]

    def trick_card(self, side: Side) -> Pose:
        across, down = _OUTWARD[side]
        x = self.centre.x() + across * (TRICK_SCALE * CARD_WIDTH + 0.07) * self.unit
        y = self.centre.y() + down * (TRICK_SCALE / 2 + 0.025) * self.unit
        return Pose(x, y, TRICK_SCALE)

    def deck(self) -> Pose:
        return Pose(self.centre.x(), self.centre.y(), 0.7, face_up=0)

    def gathered(self, side: Side) -> Pose:
        middle = (self.plate(side) if self._has_open_hands else self.pile(side)).center()
        return Pose(middle.x(), middle.y(), 0.38, opacity=0)

    def plate(self, side: Side) -> QRectF:
        """A portrait, which is a square at one end, and the seat's name and scores."""
        unit = self.unit
        if side is Side.BOTTOM:
            width, height = _OWN_PLATE_WIDTH * unit, _OWN_PLATE_HEIGHT * unit
            return QRectF(self.centre.x() - width / 2, self._bottom - height, width, height)
        plate = QRectF(0, 0, _PLATE_WIDTH * unit, _PLATE_HEIGHT * unit)
        if side is Side.TOP:
            # The plate and a full hand are centred together.
            plate.moveTopRight(QPointF(self.centre.x() + 0.32 * unit, self._top))
            return plate
        x = self.centre.x() + _OUTWARD[side][0] * (self._half_width - plate.width() / 2)
        y = self.centre.y() + 0.06 * unit
        if self._has_open_hands:
            below_top_plate = self._top + (1.5 * _PLATE_HEIGHT + _MARGIN_ABOVE) * unit
            y = max(below_top_plate, self.centre.y() - 0.7 * unit)
        plate.moveCenter(QPointF(x, y))
        return plate

    def portrait(self, side: Side) -> QRect:
        plate = self.plate(side).toRect()
        left = plate.x() + (plate.width() - plate.height() if side is Side.RIGHT else 0)
        return QRect(left, plate.y(), plate.height(), plate.height())

    def pile(self, side: Side) -> QRectF:
        """Where the seat's won tricks lie. A table with open hands has no room for them."""
        unit, plate = self.unit, self.plate(side)
        pile = QRectF(0, 0, _PILE_WIDTH * unit, _PILE_HEIGHT * unit)
        match side:
            case Side.BOTTOM:
                pile.moveBottomLeft(plate.bottomRight() + QPointF(_MARGIN * unit, 0))
            case Side.TOP:
                pile.moveBottomRight(plate.bottomLeft() - QPointF(_MARGIN * unit, 0.1 * unit))
            case Side.LEFT:
                pile.moveBottomRight(plate.topRight() - QPointF(0, _MARGIN_ABOVE * unit))
            case Side.RIGHT:
                pile.moveBottomLeft(plate.topLeft() - QPointF(0, _MARGIN_ABOVE * unit))
        return pile

    def cue_area(self) -> QRectF:
        """The empty felt at the top right, where the small scenes play."""
        left = self.plate(Side.TOP).right() + (_FAN_WIDTH + _MARGIN) * self.unit
        right = self.plate(Side.RIGHT).right()
        return QRectF(left, self._top, right - left, 0.7 * self.unit)

    def card_rect(self, pose: Pose) -> QRectF:
        """The card's rectangle, ignoring its angle."""
        height = pose.scale * self.unit
        width = height * CARD_WIDTH
        return QRectF(pose.x - width / 2, pose.y - height / 2, width, height)

    def font_pixels(self, height: float, at_least: int = 12) -> int:
        return max(round(height * self.unit), at_least)
