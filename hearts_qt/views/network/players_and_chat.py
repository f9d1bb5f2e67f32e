"""The list of seats with its buttons, and the chat. The waiting room and the dock both show it."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QAction, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QMenu, QWidget

from hearts_qt.controllers.network.session import Session
from hearts_qt.models.network.chat import ChatModel
from hearts_qt.models.network.occupants import OccupantRow, OccupantsModel
from hearts_qt.models.wording.network import phrase_text
from hearts_qt.protocol.requests import Chat, Remove, Replace, Say, Swap
from hearts_qt.protocol.values import MAX_CHAT_LENGTH, Kind, Phrase, Presence, TableStage, one_line
from hearts_qt.translation import tr
from hearts_qt.views.forms.players_and_chat import Ui_PlayersAndChat
from hearts_qt.views.widgets.messages import confirm
from hearts_qt.views.widgets.wrapping import WrappingDelegate

_MOST_ROWS_IN_SIGHT = 7


class PlayersAndChat(QWidget):
    done_talking = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.ui = ui = Ui_PlayersAndChat()
        ui.setupUi(self)
        phrases = QMenu(self)
        for phrase in Phrase:
            phrases.addAction(phrase_text(phrase)).setData(str(phrase))
        phrases.triggered.connect(self._say)
        ui.phrases.setMenu(phrases)
        ui.lines.setItemDelegate(WrappingDelegate(ui.lines))
        ui.lines.verticalScrollBar().rangeChanged.connect(self._scroll_to_end)
        ui.message.setMaxLength(MAX_CHAT_LENGTH)
        ui.message.installEventFilter(self)
        ui.up.clicked.connect(self._move)
        ui.down.clicked.connect(self._move)
        ui.mute.clicked.connect(self._mute)
        ui.replace.clicked.connect(self._replace)
        ui.remove.clicked.connect(self._ask_to_remove)
        self._chosen_id = self._id_to_remove = ""

    def set_models(self, session: Session, occupants: OccupantsModel, chat: ChatModel) -> None:
        self._session, self._occupants, self._chat = session, occupants, chat
        self.ui.seats.setModel(occupants)
        self.ui.lines.setModel(chat)
        self.ui.seats.selectionModel().currentChanged.connect(self._refresh)
        occupants.about_to_refresh.connect(self._note_chosen)
        occupants.refreshed.connect(self._follow_chosen)
        chat.heard.connect(self.ui.lines.scrollToBottom)
        self._refresh()

    def start_talking(self) -> None:
        if self.ui.message.isHidden():
            self.ui.phrases.showMenu()
        else:
            self.ui.message.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_seats()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Enter sends the line, and never reaches a dialog's Start button."""
        is_press = event.type() is QEvent.Type.KeyPress
        key = event.key() if is_press and isinstance(event, QKeyEvent) else None
        if key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._send()
            return True
        if key == Qt.Key.Key_Escape:
            self.done_talking.emit()
            return True
        return False

    @property
    def _chosen(self) -> OccupantRow | None:
        index = self.ui.seats.currentIndex()
        return self._occupants.rows[index.row()] if index.isValid() else None

    def _note_chosen(self) -> None:
        row = self._chosen
        self._chosen_id = row.occupant.id if row and row.occupant else ""

    def _follow_chosen(self) -> None:
        """Keeps the same person selected, wherever they move.

        If they have gone, Qt selects a neighbour, and a click on its way would hit that person.
        So the selection goes to the player's own row, or another that no button acts against.
        """
        row = self._row_of(self._chosen_id)
        if row is None and self._chosen_id and self._chosen and self._chosen.is_other_person:
            row = next(each for each in self._occupants.rows if not each.is_other_person)
        if row:
            self.ui.seats.setCurrentIndex(self._occupants.index(self._occupants.rows.index(row)))
        self._refresh()

    def _row_of(self, occupant_id: str) -> OccupantRow | None:
        rows = self._occupants.rows
        return next((row for row in rows if row.occupant and row.occupant.id == occupant_id), None)

    def _refresh(self) -> None:
        table, ui = self._session.table, self.ui
        if table is None:
            return
        others = [place for place, row in enumerate(self._occupants.rows) if row.is_other_person]
        if others and self._chosen is None:
            ui.seats.setCurrentIndex(self._occupants.index(others[0]))
        row = self._chosen
        is_host, is_waiting = self._session.is_host, table.stage is TableStage.WAITING
        guest = row.occupant if row and row.is_other_person else None
        is_seated = bool(row and row.occupant and row.seat is not None)
        for button in (ui.up, ui.down):
            button.setVisible(is_host and is_waiting)
            button.setEnabled(is_seated)
        ui.replace.setVisible(is_host and not is_waiting)
        is_playing = guest is not None and guest.presence not in (Presence.AWAY, Presence.IDLE)
        ui.replace.setEnabled(is_seated and is_playing)
        ui.remove.setVisible(is_host)
        ui.remove.setEnabled(guest is not None)
        ui.mute.setEnabled(guest is not None)
        is_muted = guest is not None and guest.id in self._chat.muted
        ui.mute.setText(tr("Unmute") if is_muted else tr("Mute"))
        ui.message.setVisible(table.kind is not Kind.MATCHED)
        self._fit_seats()

    def _fit_seats(self) -> None:
        """Makes the list as high as its rows, of which some may wrap."""
        seats = self.ui.seats
        if (model := seats.model()) and model.rowCount():
            seats.doItemsLayout()
            count = min(model.rowCount(), _MOST_ROWS_IN_SIGHT)
            rows = (seats.visualRect(model.index(row, 0)) for row in range(count))
            seats.setFixedHeight(sum(row.height() for row in rows) + 2 * seats.frameWidth() + 2)

    def _scroll_to_end(self, _lowest: int, highest: int) -> None:
        self.ui.lines.verticalScrollBar().setValue(highest)

    def _send(self) -> None:
        text = one_line(self.ui.message.text(), MAX_CHAT_LENGTH)
        if text and self._session.connection.is_up:
            self._session.send(Chat(text))
            self.ui.message.clear()

    def _say(self, action: QAction) -> None:
        self._session.send(Say(Phrase(action.data())))
        self.done_talking.emit()

    def _move(self) -> None:
        steps = -1 if self.sender() is self.ui.up else 1
        if (row := self._chosen) and row.seat is not None:
            self._session.send(Swap(row.seat, row.seat.after(steps)))

    def _mute(self) -> None:
        if (row := self._chosen) and row.occupant:
            self._chat.toggle_muted(row.occupant)

    def _replace(self) -> None:
        if (row := self._chosen) and row.occupant:
            self._session.send(Replace(row.occupant.id))

    def _ask_to_remove(self) -> None:
        if (row := self._chosen) and row.occupant:
            self._id_to_remove = row.occupant.id
            question = tr("Remove {name} from the table?").format(name=row.occupant.name)
            box = confirm(self, question, tr("&Remove"), self._remove)
            box.setDefaultButton(box.StandardButton.Cancel)

    def _remove(self) -> None:
        # The guest may have left while the question was open.
        if self._row_of(self._id_to_remove):
            self._session.send(Remove(self._id_to_remove))
