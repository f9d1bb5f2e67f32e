"""Leads the player to a table, one dialog at a time, as the session's news comes."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from hearts_qt.controllers.network.address import Address
from hearts_qt.controllers.network.discovery import TableBrowser
from hearts_qt.controllers.network.hosting import Hosting
from hearts_qt.controllers.network.keyring import Keyring
from hearts_qt.controllers.network.session import Ending, Session
from hearts_qt.controllers.settings.store import Settings
from hearts_qt.models.network.chat import ChatModel
from hearts_qt.models.network.how_to_join import HowToJoin
from hearts_qt.models.network.occupants import OccupantsModel
from hearts_qt.models.wording.network_problems import ending_text, error_text
from hearts_qt.protocol.notices import Departure, Error, Preview, Queued, Table
from hearts_qt.protocol.values import Kind, TableStage
from hearts_qt.server.embedded import ResumableTable
from hearts_qt.translation import tr
from hearts_qt.views.network.invitation import InvitationDialog
from hearts_qt.views.network.joining.host_dialog import HostDialog
from hearts_qt.views.network.joining.join_dialog import JoinDialog
from hearts_qt.views.network.joining.join_step import FirstJoinStep, JoinStep
from hearts_qt.views.network.joining.online_dialog import OnlineDialog, link_problem
from hearts_qt.views.network.joining.search import SearchDialog
from hearts_qt.views.network.waiting_room import WaitingRoom
from hearts_qt.views.widgets.messages import confirm, open_dialog, warn


class JoinFlow(QObject):
    stepped_out = Signal(str)
    """How the host of a private waiting room can come back to it."""

    def __init__(
        self,
        window: QWidget,
        session: Session,
        hosting: Hosting,
        browser: TableBrowser,
        keyring: Keyring,
        settings: Settings,
    ) -> None:
        super().__init__(window)
        self.step: JoinStep | None = None
        self.chat = ChatModel(session, settings, self)
        self.occupants = OccupantsModel(session, self.chat, self)
        self.how_to_join = HowToJoin(session, hosting, settings, self)
        self._window = window
        self._session = session
        self._hosting = hosting
        self._browser = browser
        self._keyring = keyring
        self._settings = settings
        self._stage: TableStage | None = None
        session.previewed.connect(self._on_previewed)
        session.queued.connect(self._on_queued)
        session.changed.connect(self._on_changed)
        session.declined.connect(self._on_declined)
        session.ended.connect(self._on_ended)
        session.connection.consent_needed.connect(self._warn_of_no_encryption)

    def host(self) -> None:
        self.after_leaving(partial(self._hosting.find_saved, self._offer_hosting))

    def offer_resuming(self) -> None:
        self._hosting.find_saved(self._offer_saved)

    def join(self) -> None:
        self.after_leaving(self._offer_tables)

    def play_online(self) -> None:
        self.after_leaving(self._offer_online)

    def follow_link(self, link: str) -> None:
        if self._session.table and (problem := link_problem(link)):
            warn(self.step or self._window, problem)
        else:
            self.after_leaving(lambda: self._offer_online().follow(link))

    def after_leaving(self, then: Callable[[], object] | None = None) -> None:
        """Asks first, if the player is at a table whose game is not over."""

        def go(way_out: Callable[[], None]) -> None:
            way_out()
            if then:
                then()

        session = self._session
        question = session.leaving_question()
        if not question:
            go(session.leave)
            return
        box = confirm(self.step or self._window, question, tr("&Leave"), lambda: go(session.leave))
        if _can_keep_seat(session.table):
            box.setInformativeText(
                tr("Or keep your seat, and return to this game under Game > Play Online.")
            )
            keep = box.addButton(tr("&Keep My Seat"), box.ButtonRole.ActionRole)
            keep.clicked.connect(lambda: go(session.step_out))
            box.setDefaultButton(keep)

    def _offer_hosting(self, saved: ResumableTable | None) -> None:
        self._show(HostDialog(self._hosting, saved, self._settings, self._window))

    def _offer_saved(self, saved: ResumableTable | None) -> None:
        if saved and self.step is None and not self._session.is_active:
            self._offer_hosting(saved)

    def _offer_tables(self) -> None:
        self._show(None)
        dialog = JoinDialog(self._session, self._browser, self._settings, self._window)
        dialog.link_typed.connect(self.follow_link)
        self._show(dialog)

    def _offer_online(self) -> OnlineDialog:
        dialog = OnlineDialog(self._session, self._keyring, self._settings, self._window)
        self._show(dialog)
        return dialog

    def _show(self, step: JoinStep | None) -> None:
        earlier, self.step = self.step, step
        if earlier is not None:
            earlier.accept()
        if step is not None:
            step.rejected.connect(self._on_cancelled)
            open_dialog(step)

    def _on_cancelled(self) -> None:
        self.step = None
        self._session.leave()
        self._hosting.stop()

    def _on_previewed(self, preview: Preview) -> None:
        if isinstance(self.step, FirstJoinStep):
            self._show(InvitationDialog(self._session, preview, self._window))

    def _on_queued(self, status: Queued) -> None:
        if not isinstance(self.step, SearchDialog):
            self._show(SearchDialog(self._session, status, self._window))

    def _on_changed(self) -> None:
        table = self._session.table
        self._stage = table.stage if table else None
        if self._stage is TableStage.WAITING and not isinstance(self.step, WaitingRoom):
            models = (self.how_to_join, self.occupants, self.chat)
            room = WaitingRoom(self._session, *models, self._settings, self._window)
            room.stepped_out.connect(self.stepped_out)
            self._show(room)
        elif self._stage in (TableStage.PLAYING, TableStage.OVER):
            self._show(None)

    def _on_declined(self, error: Error) -> None:
        if isinstance(self.step, FirstJoinStep):
            self._session.end(error)
        elif self.step is not None:
            self.step.show_problem(error_text(error))

    def _on_ended(self, reason: Ending) -> None:
        is_own_doing = reason is Departure.LEFT
        text = "" if is_own_doing else ending_text(reason, self._session.connection.address)
        if isinstance(self.step, FirstJoinStep):
            self.step.show_problem(text)
            return
        if is_own_doing and self.step is not None:
            # When a dialog closes together with its question, X11 gives the keys to no window.
            self._window.activateWindow()
        self._show(None)
        # After a game, the last score sheet stays, and the banner tells of the end.
        if text and self._stage is not TableStage.OVER:
            warn(self._window, text)

    def _warn_of_no_encryption(self, address: Address) -> None:
        question = tr(
            "The connection to {address} would leave your local network unencrypted. Others on "
            "the way could read your cards, chat and password, or take your seat."
        ).format(address=address)
        yes, connection = tr("Connect &Anyway"), self._session.connection
        box = confirm(self.step or self._window, question, yes, connection.dial)
        box.setIcon(box.Icon.Warning)
        box.setDefaultButton(box.StandardButton.Cancel)
        box.rejected.connect(self._session.leave)


def _can_keep_seat(table: Table | None) -> bool:
    """A paused private game keeps the seat anyway."""
    if table is None or table.paused:
        return False
    return table.kind is Kind.PRIVATE and table.stage is TableStage.PLAYING
