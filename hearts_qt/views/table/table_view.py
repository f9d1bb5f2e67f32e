"""The table widget shows the models, and hands clicks and keys to `MoveInput`."""

from PySide6.QtCore import QEvent, QPointF, QRect, Qt, QTimer, Signal
from PySide6.QtGui import QContextMenuEvent, QFocusEvent, QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from hearts_qt.models.table.move_input import MoveInput
from hearts_qt.models.table.prompt import Prompt, PromptModel
from hearts_qt.models.table.steps import Step
from hearts_qt.models.table.table_models import TableModels
from hearts_qt.rules import Card, Phase, Refusal, events
from hearts_qt.translation import tr
from hearts_qt.views.appearance.choice import Appearance
from hearts_qt.views.table.arrangement import Arrangement, Interaction
from hearts_qt.views.table.card_layer import CardLayer
from hearts_qt.views.table.felt import Felt
from hearts_qt.views.table.geometry import Side, TableGeometry
from hearts_qt.views.table.hand_buttons import HandButtons
from hearts_qt.views.table.pointer import Pointer
from hearts_qt.views.table.prompt_bar import PromptBar
from hearts_qt.views.table.seats.name_plate import NamePlate
from hearts_qt.views.table.skip_guard import SkipGuard

_REDRAW_AFTER_MS = 100
_COMMAND_KEYS = (
    Qt.KeyboardModifier.ControlModifier
    | Qt.KeyboardModifier.AltModifier
    | Qt.KeyboardModifier.MetaModifier
)


class TableView(Felt):
    resized = Signal()
    redrawn = Signal()
    """The size, the scale or the appearance has changed, so cached pictures are stale."""
    card_questioned = Signal(object)
    """A `Card` of the hand, on which the player asked for the context menu."""

    def __init__(
        self,
        models: TableModels,
        move_input: MoveInput,
        prompts: PromptModel,
        appearance: Appearance,
        parent: QWidget | None = None,
        *,
        open_hands: bool = False,
    ) -> None:
        super().__init__(appearance.table, parent)
        self.setAccessibleName(tr("Card table"))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setMouseTracking(True)
        self._has_open_hands = open_hands
        self.table_geometry = TableGeometry(self.size(), open_hands)
        self.panel_focus: QWidget | None = None
        """While a panel covers the table, this widget of the panel gets the keys."""
        self.panel_area = QRect()
        """Where that panel's pad lies. It is empty while there is none."""
        self._focused_decision: int | None = None
        self._models = models
        self._move_input = move_input
        self._prompts = prompts
        self._interaction = Interaction()
        self._plates = [NamePlate(side, appearance, self) for side in Side]
        self.skip_guard = SkipGuard()
        self.cards = CardLayer(appearance, self)
        # After the cards, so that a long hint in a small window lies over them.
        self._prompt_bar = PromptBar(self, self.skip_guard)
        self._buttons = HandButtons(models.hand, self)
        self._pointer = Pointer(models, move_input, self._interaction, self)
        # Many rows change at once. A timer of 0 ms merges their signals into one arrangement.
        self._arrange_timer = QTimer(self, singleShot=True, interval=0)
        self._arrange_timer.timeout.connect(self._arrange)
        self._redraw_timer = QTimer(self, singleShot=True, interval=_REDRAW_AFTER_MS)
        self._redraw_timer.timeout.connect(self.redraw)

        for changed in (
            models.hand.dataChanged,
            models.hand.rowsInserted,
            models.seats.dataChanged,
            self._buttons.focus_changed,
            self._pointer.changed,
        ):
            changed.connect(self._arrange_soon)
        models.stepped.connect(self._on_stepped)
        models.playback.waiting.connect(self._on_waiting)
        models.playback.skipped.connect(self.cards.settle)
        move_input.refused.connect(self._on_refused)
        prompts.changed.connect(self._show_prompt)
        appearance.changed.connect(self.redraw)
        self._buttons.pressed.connect(self._on_button_pressed)
        self._pointer.card_pressed.connect(self._buttons.focus)
        self._pointer.card_pressed.connect(prompts.drop_refusal)

    @property
    def current_card(self) -> Card | None:
        """The card that the keys act on."""
        return self._buttons.current

    def take_focus(self) -> None:
        self._buttons.focus()
        self._focus_on_a_choice()

    def focus_card(self, card: Card) -> None:
        self._buttons.prefer((card,))

    def redraw(self) -> None:
        super().redraw()
        self.cards.redraw()
        for plate in self._plates:
            plate.redraw()
        self.redrawn.emit()

    def focusInEvent(self, event: QFocusEvent) -> None:
        if self.panel_focus is not None:
            self.panel_focus.setFocus()
        elif self._buttons.current is not None:
            self._buttons.focus()

    def event(self, event: QEvent) -> bool:
        if event.type() is QEvent.Type.DevicePixelRatioChange:
            self.redraw()
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        geometry = self.table_geometry = TableGeometry(self.size(), self._has_open_hands)
        for plate in self._plates:
            plate.fit(geometry)
        self.cards.refit(self._arrangement().placements(), geometry)
        self._buttons.sync(geometry)
        self._prompt_bar.fit(geometry)
        if self.has_painted:
            self._redraw_timer.start()
        else:
            self.redraw()
        self.resized.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() is not Qt.MouseButton.LeftButton:
            return
        self._use_keys(False)
        self._buttons.focus()
        if not self._was_meant_to_skip(event.globalPosition()):
            self._pointer.press(event.position(), self.table_geometry)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_mouse = event.reason() is QContextMenuEvent.Reason.Mouse
        point, geometry = QPointF(event.pos()), self.table_geometry
        card = self._pointer.card_at(point, geometry) if by_mouse else self.current_card
        if card is not None and self.panel_focus is None:
            self.card_questioned.emit(card)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """A double click counts once: by now another card may lie under the pointer."""

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not event.buttons() & Qt.MouseButton.LeftButton:
            # The release may have gone to a dialog that opened meanwhile.
            self._pointer.cancel()
        self._pointer.move(event.position(), self.table_geometry)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() is Qt.MouseButton.LeftButton:
            self._pointer.release(event.position(), self.table_geometry)

    def leaveEvent(self, event: QEvent) -> None:
        self._pointer.hover(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.panel_focus or not self._buttons.owns_focus or event.modifiers() & _COMMAND_KEYS:
            event.ignore()
            return
        self._use_keys(True)
        if self._buttons.navigate(event):
            self.skip_guard.forget()
            self._prompts.drop_refusal()
        elif not event.isAutoRepeat():
            self._act_on(event)

    def _act_on(self, event: QKeyEvent) -> None:
        card = self._buttons.current
        match event.key():
            case Qt.Key.Key_Space | Qt.Key.Key_Return | Qt.Key.Key_Enter:
                if self._was_meant_to_skip():
                    return
                if event.key() == Qt.Key.Key_Space and card is not None:
                    self._move_input.press(card)
                else:
                    self._move_input.enter(card)
            case Qt.Key.Key_Escape if self._models.hand.chosen or self._interaction.dragged:
                self._pointer.cancel()
                self._move_input.put_back()
            case _:
                event.ignore()

    def _was_meant_to_skip(self, position: QPointF | None = None) -> bool:
        if self._move_input.phase is None:
            self.skip_guard.note_skip(position)
        return self._move_input.phase is Phase.PLAY and self.skip_guard.repeats_a_skip(position)

    def _use_keys(self, uses_keys: bool) -> None:
        self._interaction.uses_keys = uses_keys
        self._arrange_soon()

    def _arrangement(self) -> Arrangement:
        return Arrangement(self._models, self.table_geometry, self._interaction)

    def _arrange_soon(self) -> None:
        self._arrange_timer.start()

    def _arrange(self) -> None:
        self._buttons.sync(self.table_geometry)
        self._interaction.focused = self._buttons.focused
        self.cards.arrange(self._arrangement().placements(), self._models.playback.pace)
        for plate, row in zip(self._plates, self._models.seats.rows, strict=True):
            plate.show_seat(row, self._models.seats.describe(row))
        self._arrange_timer.stop()

    def _on_stepped(self, step: Step) -> None:
        if step.event is None or isinstance(step.event, events.Dealt):
            self._pointer.cancel()
            self.cards.clear()
        self._arrange()
        if step.event is None:
            self.cards.settle()

    def _on_button_pressed(self, card: Card) -> None:
        if self.panel_focus is None:
            self._move_input.press(card)

    def _on_waiting(self) -> None:
        """Moves the focus to a legal choice, once for each decision."""
        decision = self._models.playback.step.decision
        if self._move_input.phase is not None and decision != self._focused_decision:
            self._focused_decision = decision
            self._focus_on_a_choice()

    def _focus_on_a_choice(self) -> None:
        # A screen reader reads a card's name as the focus arrives, so that must be up to date.
        self._buttons.sync(self.table_geometry)
        rows = self._models.hand.rows
        self._buttons.prefer(tuple(row.card for row in rows if row.playable))
        if self._move_input.phase is Phase.MOON and self._buttons.owns_focus:
            self._prompt_bar.first_button.setFocus()

    def _on_refused(self, refusal: Refusal) -> None:
        if refusal.card is not None:
            self.cards.shake(refusal.card, self._models.playback.pace)

    def _show_prompt(self, prompt: Prompt) -> None:
        keeps_focus = prompt.interrupts or self._move_input.phase is Phase.MOON
        if self._prompt_bar.has_focus and not keeps_focus:
            self._buttons.focus()
        rows = self._models.hand.rows
        stands_out = any(row.chosen or row.received or row.new or row.hinted for row in rows)
        self._prompt_bar.show(prompt, self._move_input.phase is None and not stands_out)
        self._plates[Side.BOTTOM].set_blank(prompt.interrupts)
        if prompt.interrupts and self._buttons.owns_focus:
            self._prompt_bar.first_button.setFocus()
