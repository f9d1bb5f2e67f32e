"""News that stays above the table until the player has read it: a recap, or the host's no."""

from PySide6.QtCore import QObject, Signal

from hearts_qt.controllers.controller import Controller, Update
from hearts_qt.controllers.network.session import Session
from hearts_qt.models.network.situation import Situation
from hearts_qt.models.table.prompt import PromptButton
from hearts_qt.models.wording.network_problems import error_text
from hearts_qt.protocol.notices import Error
from hearts_qt.protocol.problems import Problem
from hearts_qt.rules import events
from hearts_qt.translation import tr


class News(QObject):
    changed = Signal()
    chat_wanted = Signal()

    def __init__(self, session: Session, remote: Controller, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.situation: Situation | None = None
        self._session = session
        self._place: object = None
        session.declined.connect(self._on_declined)
        session.changed.connect(self._on_session_changed)
        remote.updated.connect(self._on_updated)

    def tell_recap(self, text: str, unseen_lines: int) -> None:
        if unseen_lines:
            unseen = tr("%n message(s) came meanwhile.", n=unseen_lines)
            self._tell(f"{text} {unseen}".strip(), PromptButton(tr("Show Chat"), self._show_chat))
        elif text:
            self._tell(text)

    def _on_declined(self, error: Error) -> None:
        # A watcher has no turn, so the next card would wipe a line in the prompt.
        if self._session.is_watching and error.problem is not Problem.CHAT_TOO_FAST:
            self._tell(error_text(error))

    def _on_session_changed(self) -> None:
        table = self._session.table
        earlier, self._place = self._place, table and (table.stage, table.seat)
        if earlier != self._place or (table and table.own_watcher and table.own_watcher.wish):
            self._dismiss()

    def _on_updated(self, update: Update) -> None:
        """The player's own move shows that they have caught up."""
        match update.events[0]:
            case events.CardPlayed(seat) | events.PassChosen(seat):
                if seat is update.view.seat and not update.view.is_watching:
                    self._dismiss()

    def _show_chat(self) -> None:
        self._dismiss()
        self.chat_wanted.emit()

    def _tell(self, text: str, button: PromptButton | None = None) -> None:
        self.situation = Situation(text, button or PromptButton(tr("OK"), self._dismiss))
        self.changed.emit()

    def _dismiss(self) -> None:
        if self.situation is not None:
            self.situation = None
            self.changed.emit()
