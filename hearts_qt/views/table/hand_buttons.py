"""An invisible button over each card of the hand, for the keyboard and for screen readers."""

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from hearts_qt.models.table.hand import HandModel
from hearts_qt.rules import Card, Cards
from hearts_qt.rules.cards import RANK_LETTERS, SUIT_LETTERS
from hearts_qt.views.table.geometry import TableGeometry
from hearts_qt.views.widgets.latin_keys import latin_key


class CardButton(QAbstractButton):
    focus_changed = Signal()

    def __init__(self, card: Card, parent: QWidget) -> None:
        super().__init__(parent)
        self.card = card
        self.setObjectName(f"card_{card}")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setUpdatesEnabled(False)

    def paintEvent(self, event: QPaintEvent) -> None:
        """The card layer paints the card."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Passes every key on to the table."""
        event.ignore()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.focus_changed.emit()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.focus_changed.emit()


class HandButtons(QObject):
    pressed = Signal(object)
    """Carries a card that a screen reader pressed. Clicks go to `Pointer` instead."""
    focus_changed = Signal()

    def __init__(self, hand: HandModel, table: QWidget) -> None:
        super().__init__(table)
        self._hand = hand
        self._table = table
        self._buttons: dict[Card, CardButton] = {}
        self.current: Card | None = None

    @property
    def focused(self) -> Card | None:
        return next((card for card, button in self._buttons.items() if button.hasFocus()), None)

    @property
    def owns_focus(self) -> bool:
        """Whether keys come to the cards, now or once the window is active again."""
        widget = self._table.window().focusWidget()
        return widget is None or widget is self._table or widget in self._buttons.values()

    def sync(self, geometry: TableGeometry) -> None:
        """Makes the buttons match the hand."""
        cards, had_focus = self._hand.cards, self.owns_focus
        old, self._buttons = self._buttons, {}
        for index, row in enumerate(self._hand.rows):
            button = self._buttons[row.card] = old.get(row.card) or self._new_button(row.card)
            area = geometry.card_rect(geometry.own_card(index, len(cards)))
            if index + 1 < len(cards):
                following = geometry.card_rect(geometry.own_card(index + 1, len(cards)))
                area.setRight(min(area.right(), following.left()))
            button.setGeometry(area.toRect())
            if (name := self._hand.describe(row)) != button.accessibleName():
                button.setAccessibleName(name)
        if tuple(old) != cards:
            # Screen readers list widgets in their stacking order.
            for button in reversed(self._buttons.values()):
                button.lower()
        if self.current not in cards:
            index = list(old).index(self.current) if self.current in old else 0
            self._make_current(cards[min(index, len(cards) - 1)] if cards else None, had_focus)
        for card in old.keys() - self._buttons.keys():
            old[card].hide()
            old[card].deleteLater()

    def focus(self, card: Card | None = None) -> None:
        self._make_current(card if card in self._buttons else self.current, take_focus=True)

    def prefer(self, cards: Cards) -> None:
        """Makes the first of these cards current, unless one of them already is."""
        if cards and cards[0] in self._buttons and self.current not in cards:
            self._make_current(cards[0], self.owns_focus)

    def navigate(self, event: QKeyEvent) -> bool:
        """Moves the focus for an arrow, Home, End, a rank or a suit. False for any other key."""
        cards = tuple(self._buttons)
        if self.current not in cards:
            return False
        index = cards.index(self.current)
        onward = cards[index + 1 :] + cards[: index + 1]
        moves: dict[int, Card] = {
            Qt.Key.Key_Left: cards[index - 1],
            Qt.Key.Key_Up: cards[index - 1],
            Qt.Key.Key_Right: onward[0],
            Qt.Key.Key_Down: onward[0],
            Qt.Key.Key_Home: cards[0],
            Qt.Key.Key_End: cards[-1],
        }
        key = latin_key(event)
        letter = (event.text().upper() if key == event.key() else chr(key)).replace("0", "T")
        if event.key() in moves:
            self.focus(moves[event.key()])
        elif len(letter) == 1 and letter in RANK_LETTERS + SUIT_LETTERS:
            self.focus(next((card for card in onward if letter in str(card)), None))
        else:
            return False
        return True

    def _new_button(self, card: Card) -> CardButton:
        button = CardButton(card, self._table)
        button.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        button.clicked.connect(lambda: self.pressed.emit(card))
        button.focus_changed.connect(self._on_focus_changed)
        button.show()
        return button

    def _make_current(self, card: Card | None, take_focus: bool) -> None:
        """Only the current card takes the Tab key's focus, so that the hand is one stop."""
        self.current = card
        for each, button in self._buttons.items():
            stop = Qt.FocusPolicy.StrongFocus if each == card else Qt.FocusPolicy.ClickFocus
            button.setFocusPolicy(stop)
        if take_focus:
            (self._table if card is None else self._buttons[card]).setFocus()

    def _on_focus_changed(self) -> None:
        if (card := self.focused) and card != self.current:
            self._make_current(card, take_focus=False)
        self.focus_changed.emit()
