"""The base classes of the dialogs that lead the player to a table."""

from typing import Protocol

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLabel, QLineEdit

from hearts_qt.controllers.settings.preferences import NAMES
from hearts_qt.controllers.settings.store import Settings
from hearts_qt.formats.record import MAX_NAME_LENGTH
from hearts_qt.models.wording.network import default_name
from hearts_qt.protocol.values import one_line
from hearts_qt.views.feedback.speech import Speech
from hearts_qt.views.widgets.fonts import set_bold


class JoinStepForm(Protocol):
    status: QLabel
    buttons: QDialogButtonBox


class JoinStep(QDialog):
    """The main button, `go`, sends a request. The dialog stays open until the answer comes."""

    def set_up(self, form: JoinStepForm, go_text: str) -> None:
        self._status = form.status
        self._speech = Speech(self)
        self.go = form.buttons.button(QDialogButtonBox.StandardButton.Ok)
        self.go.setText(go_text)
        self.go.setDefault(True)
        self.cancel = form.buttons.button(QDialogButtonBox.StandardButton.Cancel)
        # Cancel gets the focus while the main button is disabled, and Enter must not press it.
        self.cancel.setAutoDefault(False)
        form.buttons.accepted.connect(self.proceed)
        form.buttons.rejected.connect(self.reject)
        self.show_status("")

    def proceed(self) -> None:
        """Called when the main button is pressed."""
        raise NotImplementedError

    def show_status(self, text: str, *, is_problem: bool = False) -> None:
        set_bold(self._status, is_problem)
        self._status.setText(text)
        self._status.setVisible(bool(text))
        self._fit_height()
        if text:
            self._speech.say(text)

    def show_progress(self, text: str) -> None:
        self.go.setEnabled(False)
        self.show_status(text)

    def show_problem(self, text: str) -> None:
        self.go.setEnabled(True)
        self.show_status(text, is_problem=True)

    def _fit_height(self) -> None:
        """A window does not grow by itself for a label that wraps."""
        if layout := self.layout():
            layout.activate()
            needed = layout.minimumHeightForWidth(self.width())
            self.resize(self.width(), max(self.height(), needed))


class FirstJoinStep(JoinStep):
    """Asks for the player's name, and stays open for another try if the connection fails."""

    def ask_name(self, field: QLineEdit, settings: Settings) -> None:
        self._name_field = field
        self._settings = settings
        field.setMaxLength(MAX_NAME_LENGTH)
        field.setPlaceholderText(default_name())
        field.setText(settings.get(NAMES[0]))

    def take_name(self) -> str:
        self._settings.set(NAMES[0], self._name_field.text().strip())
        return player_name(self._settings)


def player_name(settings: Settings) -> str:
    return one_line(settings.get(NAMES[0]), MAX_NAME_LENGTH) or default_name()
