"""The dialog before a game starts: who has come, how others can join, and the Start button."""

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from hearts_qt.controllers.network.hosting import Hosting
from hearts_qt.controllers.network.preferences import BOT_LEVEL
from hearts_qt.controllers.network.session import Session
from hearts_qt.controllers.settings.store import Settings
from hearts_qt.models.network.chat import ChatModel
from hearts_qt.models.network.occupants import OccupantsModel
from hearts_qt.models.network.situation import interruption_text
from hearts_qt.models.wording.titles import level_title
from hearts_qt.protocol.requests import Start
from hearts_qt.translation import tr
from hearts_qt.views.forms.waiting_room import Ui_WaitingRoom
from hearts_qt.views.network.how_to_join import how_to_join_hosted, how_to_join_private
from hearts_qt.views.network.invitation import describe_table
from hearts_qt.views.network.join_step import JoinStep
from hearts_qt.views.settings.page import fill_choices, select
from hearts_qt.views.widgets.fonts import set_bold
from hearts_qt.views.widgets.messages import confirm


class WaitingRoom(JoinStep):
    def __init__(
        self,
        session: Session,
        hosting: Hosting,
        occupants: OccupantsModel,
        chat: ChatModel,
        settings: Settings,
        parent: QWidget,
    ) -> None:
        super().__init__(parent)
        self.ui = ui = Ui_WaitingRoom()
        ui.setupUi(self)
        self.set_up(ui, tr("&Start"))
        self.cancel.setText(tr("&Leave"))
        self._session = session
        self._hosting = hosting
        self._occupants = occupants
        self._settings = settings
        self._to_copy = ""
        ui.players_and_chat.set_models(session, occupants, chat)
        fill_choices(ui.level, BOT_LEVEL.options, level_title)
        select(ui.level, settings.get(BOT_LEVEL))
        ui.copy.clicked.connect(self._copy)
        if table := session.table:
            describe_table(table, ui.heading, ui.rules)
        self._show_how_to_join()
        hosting.addresses_changed.connect(self._show_how_to_join)
        session.changed.connect(self._refresh)
        self._refresh()
        ui.players_and_chat.start_talking()

    def proceed(self) -> None:
        self._settings.set(BOT_LEVEL, self.ui.level.currentData())
        self._session.send(Start(self.ui.level.currentData()))

    def reject(self) -> None:
        if self._hosting.is_running and any(row.is_other_person for row in self._occupants.rows):
            question = tr("Close the table, and send your guests away?")
            confirm(self, question, tr("C&lose Table"), self._session.leave)
        else:
            super().reject()

    def _refresh(self) -> None:
        session = self._session
        if session.table is None:
            return
        self.go.setVisible(session.is_host)
        self.go.setEnabled(not session.interruption)
        self.ui.bot_form.setRowVisible(self.ui.level, session.is_host)
        self.ui.level.setEnabled(None in session.table.occupants)
        waiting = "" if session.is_host else tr("The host will start the game.")
        self.show_status(interruption_text(session) or waiting)

    def _show_how_to_join(self) -> None:
        ui, table = self.ui, self._session.table
        if table and table.code:
            way = how_to_join_private(self._session.connection.address, table.code)
        elif self._hosting.is_running:
            way = how_to_join_hosted(self._hosting)
        else:
            ui.invite_box.hide()
            return
        self._to_copy = way.to_copy
        ui.invite_note.setText(way.note)
        ui.whereabouts.setText(way.shown)
        ui.copy.setVisible(bool(way.to_copy))
        set_bold(ui.whereabouts, True)

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self._to_copy)
        self.show_status(tr("Copied: {text}").format(text=", ".join(self._to_copy.split())))
