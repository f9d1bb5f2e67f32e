"""`Arrangement` says where every card belongs, given the models. `Stage` moves it there."""

from collections.abc import Hashable, Iterable, Iterator
from enum import Flag, auto
from typing import NamedTuple

from PySide6.QtCore import QPointF

from hearts_qt.models.table.hand import HandCard
from hearts_qt.models.table.seats import SeatRow
from hearts_qt.models.table.table_models import TableModels
from hearts_qt.rules import HAND_SIZE, Card, Seat
from hearts_qt.views.table.geometry import Pose, Side, TableGeometry

# How far a card stands out from its hand, in card heights.
RAISED, _PLAYABLE, _HOVERED, _PASSING = 0.2, 0.12, 0.04, 0.08
_TRICK_LAYER, _HAND_LAYER, _DRAG_LAYER = 20, 40, 60


class Mark(Flag):
    NONE = 0
    FOCUSED = auto()
    KEYBOARD_FOCUSED = auto()
    WINNING = auto()
    RECEIVED = auto()
    HINTED = auto()


class Placement(NamedTuple):
    key: Hashable
    """A face's key is its card. A back's is a seat and an index, which give nothing away."""
    pose: Pose
    layer: int
    card: Card | None = None
    marks: Mark = Mark.NONE
    source: Hashable = None
    """A new card takes off from the card with this key, if that one has just vanished."""
    dealt_at: float = 0.0
    """Any other new card leaves the deck at this point of the deal, from 0 to 1."""
    exit: Pose | None = None
    """Where the card flies when it leaves the table."""

    @property
    def is_dragged(self) -> bool:
        return self.layer == _DRAG_LAYER


class Interaction:
    """What the pointer and the keyboard are doing to the hand."""

    hovered: Card | None = None
    focused: Card | None = None
    uses_keys: bool = False
    dragged: Card | None = None
    dragged_to: QPointF | None = None


def lift_of(row: HandCard, hand: Iterable[HandCard]) -> float:
    """Where the rules forbid some cards, the others stand out. Then no card needs to be dimmed."""
    if row.chosen or row.received:
        return RAISED
    return _PLAYABLE if row.playable and any(other.barred for other in hand) else 0.0


class Arrangement:
    def __init__(
        self, models: TableModels, geometry: TableGeometry, interaction: Interaction
    ) -> None:
        self._models = models
        self._view = models.playback.view
        self._geometry = geometry
        self._interaction = interaction

    def placements(self) -> Iterator[Placement]:
        own, *opponents = self._models.seats.rows
        for index, row in enumerate(self._models.hand.rows):
            yield self._own_card(index, row)
        yield from self._backs(own) if self._view.is_watching else self._own_pass(own)
        for seat in opponents:
            yield from self._open_hand(seat) if seat.open_hand else self._backs(seat)
        yield from self._trick()

    def _own_card(self, index: int, row: HandCard) -> Placement:
        interaction, card = self._interaction, row.card
        lift = lift_of(row, self._models.hand.rows)
        if lift < RAISED and card == interaction.hovered and not row.barred:
            lift += _HOVERED
        pose = self._geometry.own_card(index, len(self._models.hand.rows), lift)
        layer = _HAND_LAYER + index
        if card == interaction.dragged and interaction.dragged_to is not None:
            pose, layer = Pose(interaction.dragged_to.x(), interaction.dragged_to.y()), _DRAG_LAYER
        focus = Mark.KEYBOARD_FOCUSED if interaction.uses_keys else Mark.FOCUSED
        applies = {
            focus: card == interaction.focused != interaction.dragged,
            Mark.RECEIVED: row.received or row.new,
            Mark.HINTED: row.hinted,
        }
        marks = Mark(sum(mark.value for mark in applies if applies[mark]))
        received = self._view.received
        source = self._pass_key(self._view.seat, received.index(card)) if card in received else None
        return Placement(card, pose, layer, card, marks, source, _dealt_at(Side.BOTTOM, index))

    def _own_pass(self, own: SeatRow) -> Iterator[Placement]:
        for index, card in enumerate(self._view.passed[: own.passing]):
            pose = self._geometry.own_card(index, own.passing)
            pile = self._geometry.trick_card(Side.BOTTOM)
            pose = pile._replace(x=pile.x + (pose.x - pile.x) / 4, scale=0.6, face_up=0)
            yield Placement(("pass", own.seat, index), pose, _TRICK_LAYER + index, source=card)

    def _backs(self, row: SeatRow) -> Iterator[Placement]:
        side, count = self._side(row.seat), row.hand_size + row.passing
        kept = HAND_SIZE - self._view.rules.pass_count
        for index in range(count):
            is_passing = index >= row.hand_size
            pose = self._geometry.opponent_card(side, index, count, _PASSING * is_passing)
            key: Hashable = ("pass", row.seat, index - kept) if is_passing else (row.seat, index)
            source = (row.seat, index) if is_passing else self._pass_key(row.seat, index - kept)
            yield Placement(key, pose, index, source=source, dealt_at=_dealt_at(side, index))

    def _open_hand(self, row: SeatRow) -> Iterator[Placement]:
        side = self._side(row.seat)
        poses = self._geometry.open_hand(side, row.open_hand)
        for index, card in enumerate(row.open_hand):
            yield Placement(card, poses[index], index, card, dealt_at=_dealt_at(side, index))

    def _trick(self) -> Iterator[Placement]:
        rows = self._models.trick.rows
        winner = next((row.seat for row in rows if row.winning), self._view.seat)
        for order, row in enumerate(rows):
            yield Placement(
                row.card,
                self._geometry.trick_card(self._side(row.seat)),
                # The player's card flies out of the hand, and must not dive under its cards.
                _DRAG_LAYER - 1 if row.seat is self._view.seat else _TRICK_LAYER + order,
                row.card,
                Mark.WINNING if row.winning else Mark.NONE,
                source=(row.seat, self._view.hand_size(row.seat)),
                exit=self._geometry.gathered(self._side(winner)),
            )

    def _pass_key(self, receiver: Seat, index: int) -> Hashable:
        return "pass", self._view.direction.giver(receiver), index

    def _side(self, seat: Seat) -> Side:
        return Side(seat.after(-self._view.seat))


def _dealt_at(side: Side, index: int) -> float:
    """Cards are dealt clockwise, from the player's left."""
    return (index * len(Side) + (side - 1) % len(Side)) / (HAND_SIZE * len(Side))
