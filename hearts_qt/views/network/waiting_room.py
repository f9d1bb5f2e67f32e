"""The dialog before and between games: who has come, how others can join, and the Start button."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QShowEvent
from PySide6.QtWidgets import QApplication, QPushButton, QWidget

from hearts_qt.controllers.network.preferences import BOT_LEVEL
from hearts_qt.controllers.network.session import Session
from hearts_qt.controllers.settings.preferences import PORTRAITS
from hearts_qt.controllers.settings.store import Settings
from hearts_qt.models.network.chat import ChatModel
from hearts_qt.models.network.how_to_join import HowToJoin
from hearts_qt.models.network.occupants import OccupantsModel
from hearts_qt.models.network.situation import interruption_text
from hearts_qt.models.wording.network import table_title
from hearts_qt.protocol.features import REOPEN, VISITORS
from hearts_qt.protocol.requests import Start, WantSeat
from hearts_qt.protocol.values import Setup
from hearts_qt.translation import tr
from hearts_qt.views.forms.waiting_room import Ui_WaitingRoom
from hearts_qt.views.network.host_question import HostQuestion
from hearts_qt.views.network.invitation import describe_table
from hearts_qt.views.network.inviting.dialog import InviteDialog
from hearts_qt.views.network.joining.join_step import JoinStep
from hearts_qt.views.network.seat_faces import SeatFaces
from hearts_qt.views.network.setup_dialog import SetupDialog
from hearts_qt.views.settings.page import fill_choices, select
from hearts_qt.views.widgets.fonts import make_heading
from hearts_qt.views.widgets.messages import confirm, open_dialog
from hearts_qt.wording.titles import level_title


class WaitingRoom(JoinStep):
    stepped_out = Signal(str)
    """How the host of a private table can come back to it."""

    def __init__(
        self,
        session: Session,
        how_to_join: HowToJoin,
        occupants: OccupantsModel,
        chat: ChatModel,
        settings: Settings,
        parent: QWidget,
    ) -> None:
        super().__init__(parent)
        self.ui = ui = Ui_WaitingRoom()
        ui.setupUi(self)
        seats = ui.players_and_chat.ui.seats
        seats.setItemDelegate(SeatFaces(seats, occupants, settings.get(PORTRAITS[0])))
        ui.players_and_chat.set_models(session, occupants, chat)
        # Only now are the unused buttons hidden, which would widen the window.
        self.set_up(ui, tr("&Start"))
        self.cancel.setText(tr("&Leave"))
        make_heading(ui.heading)
        self._session = session
        self._described: tuple[str, Setup] | None = None
        self.question = HostQuestion(session, self)
        self.question.announced.connect(self._announce)
        ui.column.insertWidget(1, self.question)
        self.question.refresh()
        self.change_rules = self._add_button(tr("&Rules…"), self._change_rules)
        self.change_seat = self._add_button("", self._change_seat)
        self._how_to_join = how_to_join
        self._occupants = occupants
        self._settings = settings
        fill_choices(ui.level, BOT_LEVEL.options, level_title)
        select(ui.level, settings.get(BOT_LEVEL))
        ui.invite_box.setVisible(how_to_join.directions is not None)
        ui.invite.set_model(how_to_join)
        ui.invite.copied.connect(self.show_status)
        ui.invite.ui.enlarge.clicked.connect(self._enlarge_qr_code)
        session.changed.connect(self._refresh)
        self._refresh()
        ui.players_and_chat.start_talking()

    def proceed(self) -> None:
        self._settings.set(BOT_LEVEL, self.ui.level.currentData())
        self._session.send(Start(self.ui.level.currentData()))

    def showEvent(self, event: QShowEvent) -> None:
        """Enter must not start the game, and Qt has just made Start the default button again."""
        super().showEvent(event)
        self.go.setAutoDefault(False)
        self.go.setDefault(False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """People press Escape to put away a message or a menu, so it does not leave the table."""
        if not event.matches(QKeySequence.StandardKey.Cancel):
            super().keyPressEvent(event)

    def reject(self) -> None:
        has_guests = any(row.is_other_person for row in self._occupants.rows)
        if self._session.hosts_private_waiting_room:
            self._offer_stepping_out()
        elif self._how_to_join.is_hosting and has_guests:
            question = tr("Close the table, and send your guests away?")
            box = confirm(self, question, tr("C&lose Table"), self._session.leave)
            box.setDefaultButton(box.StandardButton.Cancel)
        else:
            super().reject()

    def _offer_stepping_out(self) -> None:
        question = tr(
            "If you step out, you keep your seat, and the link keeps working. If you leave for "
            "good and nobody else is here, the table closes."
        )
        box = confirm(self, question, tr("&Step Out"), self._step_out)
        leave = box.addButton(tr("&Leave for Good"), box.ButtonRole.DestructiveRole)
        leave.clicked.connect(self._session.leave)

    def _step_out(self) -> None:
        if table := self._session.table:
            text = tr("Your table stays open. To return, enter {code} under Game > Play Online.")
            self.stepped_out.emit(text.format(code=table.code))
            self._session.step_out()

    def _add_button(self, text: str, on_click: Callable[[], None]) -> QPushButton:
        button = self.ui.buttons.addButton(text, self.ui.buttons.ButtonRole.ActionRole)
        button.setAutoDefault(False)
        button.clicked.connect(on_click)
        return button

    def _announce(self, question: str) -> None:
        self._speech.say(question)
        QApplication.alert(self)

    def _change_rules(self) -> None:
        if table := self._session.table:
            open_dialog(SetupDialog(self._session, table.setup, self._settings, self))

    def _change_seat(self) -> None:
        self._session.send(WantSeat(self._session.is_watching))

    def _refresh(self) -> None:
        session, table = self._session, self._session.table
        if table is None:
            return
        # Only on a change, as it scrolls the rules back to their top.
        if (described := (table_title(table), table.setup)) != self._described:
            self._described = described
            describe_table(table, self.ui.heading, self.ui.rules)
        self.change_rules.setVisible(session.is_host and REOPEN in session.features)
        self.change_seat.setVisible(not session.is_host and VISITORS in session.features)
        self.change_seat.setText(tr("&Take a Seat") if session.is_watching else tr("Just &Watch"))
        self.change_seat.setEnabled(not session.is_watching or None in table.occupants)
        self.go.setVisible(session.is_host)
        self.go.setEnabled(not session.interruption)
        self.ui.bot_form.setRowVisible(self.ui.level, session.is_host)
        self.ui.level.setEnabled(None in table.occupants)
        waiting = "" if session.is_host else tr("The host will start the game.")
        self.show_status(interruption_text(session) or waiting)

    def _enlarge_qr_code(self) -> None:
        open_dialog(InviteDialog(self._how_to_join, self))
