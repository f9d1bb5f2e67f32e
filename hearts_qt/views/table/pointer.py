"""Hovering, clicking and dragging in the hand."""

from dataclasses import dataclass

from PySide6.QtCore import QObject, QPointF, Signal
from PySide6.QtWidgets import QApplication

from hearts_qt.models.table.move_input import MoveInput
from hearts_qt.models.table.table_models import TableModels
from hearts_qt.rules import Card
from hearts_qt.views.table.arrangement import Interaction, lift_of
from hearts_qt.views.table.geometry import TableGeometry

# A press that moves less than this, in card heights, still counts as a click.
_CLICK_TOLERANCE = 0.2


@dataclass(slots=True)
class _Press:
    card: Card
    pressed_at: QPointF
    to_centre: QPointF
    decision: int | None
    farthest: float = 0.0


class Pointer(QObject):
    changed = Signal()
    """The `Interaction` has changed."""
    card_pressed = Signal(object)

    def __init__(
        self, models: TableModels, move_input: MoveInput, interaction: Interaction, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._hand = models.hand
        self._playback = models.playback
        self._move_input = move_input
        self._interaction = interaction
        self._press: _Press | None = None

    def press(self, point: QPointF, geometry: TableGeometry) -> None:
        self.cancel()
        card = self.card_at(point, geometry)
        if card is None:
            self._playback.go_on()
        elif self._move_input.phase is None:
            self._move_input.press(card)
        else:
            rows, index = self._hand.rows, self._hand.cards.index(card)
            pose = geometry.own_card(index, len(rows), lift_of(rows[index], rows))
            to_centre = QPointF(pose.x, pose.y) - point
            self._press = _Press(card, point, to_centre, self._playback.step.decision)
            self.card_pressed.emit(card)

    def move(self, point: QPointF, geometry: TableGeometry) -> None:
        interaction, press = self._interaction, self._press
        if press is None:
            self.hover(self.card_at(point, geometry))
            return
        press.farthest = max(press.farthest, (point - press.pressed_at).manhattanLength())
        if press.farthest >= QApplication.startDragDistance():
            interaction.dragged, interaction.dragged_to = press.card, point + press.to_centre
            self.changed.emit()

    def release(self, point: QPointF, geometry: TableGeometry) -> None:
        press = self._press
        if press is not None and press.decision == self._playback.step.decision:
            if self._interaction.dragged and (point + press.to_centre).y() < geometry.hand_top:
                self._move_input.drop(press.card)
            elif press.farthest < _CLICK_TOLERANCE * geometry.unit:
                self._move_input.press(press.card)
        self.cancel()
        self.hover(None)

    def cancel(self) -> None:
        if self._press is not None:
            self._press = self._interaction.dragged = self._interaction.dragged_to = None
            self.changed.emit()

    def hover(self, card: Card | None) -> None:
        if card != self._interaction.hovered:
            self._interaction.hovered = card
            self.changed.emit()

    def card_at(self, point: QPointF, geometry: TableGeometry) -> Card | None:
        rows = self._hand.rows
        for index, row in reversed(list(enumerate(rows))):
            area = geometry.card_rect(geometry.own_card(index, len(rows)))
            area.setTop(area.top() - lift_of(row, rows) * geometry.unit)
            if area.contains(point):
                return row.card
        return None
