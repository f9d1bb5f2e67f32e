"""The keys of the menu actions, which the player may change."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QEvent, QKeyCombination, QObject, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar, QWidget

from hearts_qt.controllers.settings.kinds import Text
from hearts_qt.controllers.settings.store import Settings
from hearts_qt.views.window.table_keys import table_keys

Keys = tuple[QKeySequence, ...]

KEYS_PER_ACTION = 2

_NO_KEYS = "none"
_Modifier = Qt.KeyboardModifier
_CHORD = _Modifier.ControlModifier | _Modifier.AltModifier | _Modifier.MetaModifier


class _MenuLetters(QObject):
    """Keeps letters for the menu that is open. Qt would fire a plain shortcut from any menu."""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() is QEvent.Type.ShortcutOverride:
            event.setAccepted(_is_plain(QKeySequence(event.keyCombination())))
            return True
        return False


class KeyBindings:
    """Actions are known by their `objectName`. Their shortcuts at construction are the defaults."""

    def __init__(self, settings: Settings, actions: Sequence[QAction], table: QWidget) -> None:
        self._settings = settings
        self._table = table
        self.actions = {action.objectName(): action for action in actions}
        self.defaults: dict[str, Keys] = {
            name: tuple(action.shortcuts()[:KEYS_PER_ACTION])
            for name, action in self.actions.items()
        }
        for bar in table.window().findChildren(QMenuBar):
            letters = _MenuLetters(bar)
            for menu in (bar, *bar.findChildren(QMenu)):
                menu.installEventFilter(letters)
        self._apply()

    def keys(self) -> dict[str, Keys]:
        return {name: tuple(action.shortcuts()) for name, action in self.actions.items()}

    def set_keys(self, bound: Mapping[str, Keys]) -> None:
        for name, keys in bound.items():
            # Only changes are stored, so that other keys follow the system's conventions.
            text = QKeySequence.listToString(keys) or _NO_KEYS
            self._settings.set(_setting(name), "" if keys == self.defaults[name] else text)
        self._apply()

    def holder(self, key: QKeySequence, bound: Mapping[str, Keys], claimant: str) -> str | None:
        """The title of whatever, other than the action `claimant`, already has that key."""
        for name, keys in bound.items():
            if name != claimant and key in keys:
                return action_title(self.actions[name])
        for bar in self._table.window().findChildren(QMenuBar):
            for menu in bar.actions():
                if QKeySequence.mnemonic(menu.text()) == key:
                    return action_title(menu)
        if _is_plain(key):
            bare = QKeySequence(_first(key).key()).toString()
            return next((own.purpose for own in table_keys() if bare in own.names.split()), None)
        return None

    def _apply(self) -> None:
        for name, keys in self._stored_keys().items():
            action = self.actions[name]
            action.setShortcuts(keys)
            # Plain keys work only on the table. An action that also has a chord works in the
            # whole window, where text fields still take their letters first.
            if keys and all(map(_is_plain, keys)):
                action.setShortcutContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
                self._table.addAction(action)
            else:
                action.setShortcutContext(Qt.ShortcutContext.WindowShortcut)
                self._table.removeAction(action)

    def _stored_keys(self) -> dict[str, Keys]:
        stored = {name: parse_keys(self._settings.get(_setting(name))) for name in self.actions}
        changes = {name: keys for name, keys in stored.items() if keys is not None}
        # A change that clashes is dropped. Its default keys may then clash with another change.
        while True:
            bound = self.defaults | changes
            clashing = (n for n in changes if any(self.holder(k, bound, n) for k in changes[n]))
            if (name := next(clashing, None)) is None:
                return bound
            del changes[name]


def action_title(action: QAction) -> str:
    """The action's name outside its menu: the form's `iconText`, or its text without `&`."""
    return action.iconText().removesuffix("…").strip()


def key_title(key: QKeySequence) -> str:
    return key.toString(QKeySequence.SequenceFormat.NativeText)


def normalised(key: QKeySequence) -> QKeySequence:
    """Drops the modifiers that only say how a sign is typed, such as the Shift of `?`."""
    code, modifiers = _first(key).key(), _first(key).keyboardModifiers()
    # Not `& ~`: on Windows, PySide6's complement of a modifier lacks the higher ones.
    modifiers ^= modifiers & _Modifier.KeypadModifier
    if Qt.Key.Key_Space < code < Qt.Key.Key_Escape and not chr(code).isalpha():
        modifiers ^= modifiers & _Modifier.ShiftModifier
    return QKeySequence(QKeyCombination(modifiers, code))


def _setting(name: str) -> Text:
    return Text(f"keys/{name}")


def parse_keys(text: str) -> Keys | None:
    """Returns None for text that is empty or damaged."""
    if text == _NO_KEYS:
        return ()
    keys = tuple(QKeySequence.listFromString(text))
    if len(keys) > KEYS_PER_ACTION or not all(k.count() == 1 and k.toString() for k in keys):
        return None
    return tuple(dict.fromkeys(map(normalised, keys))) or None


def _is_plain(key: QKeySequence) -> bool:
    """Whether the key is one that text fields and lists need: no chord and no F key."""
    first = _first(key)
    is_function_key = Qt.Key.Key_F1 <= first.key() <= Qt.Key.Key_F35
    return not (first.keyboardModifiers() & _CHORD or is_function_key)


def _first(key: QKeySequence) -> QKeyCombination:
    first: QKeyCombination = key[0]  # type: ignore[index]
    return first
