"""People at real windows who play with each other."""

import socket

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMessageBox

from hearts_qt.app.network.wiring import LazyNetworkPlay
from hearts_qt.models.table.playback import Wait
from hearts_qt.protocol.values import TableStage
from hearts_qt.views.network.invitation import InvitationDialog
from hearts_qt.views.network.joining.host_dialog import HostDialog
from hearts_qt.views.network.waiting_room import WaitingRoom
from hearts_qt.views.settings.page import select
from tests.person import LEFT, PLAIN, Key, Person
from tests.server.servers import LOOPBACK


def free_port():
    with socket.create_server((LOOPBACK, 0)) as listener:
        return listener.getsockname()[1]


class Friend(Person):
    @property
    def net(self):
        return self.window.findChild(LazyNetworkPlay).play

    @property
    def table(self):
        return self.net.session.table

    @property
    def has_finished(self):
        """The winners and the table's new stage come in two notices."""
        return self.view.winners and not (self.table and self.table.stage is TableStage.PLAYING)

    @property
    def address(self):
        return f"{LOOPBACK}:{self.net.hosting.port}"

    @property
    def step(self):
        return self.net.join_flow.step

    @property
    def banner(self):
        return self.net.banner.ui.text.text() if self.net.banner.isVisible() else ""

    @property
    def players_and_chat(self):
        return (self.step or self.net.dock).ui.players_and_chat.ui

    @property
    def seats(self):
        return _texts(self.players_and_chat.seats)

    @property
    def chat(self):
        return _texts(self.players_and_chat.lines)

    @property
    def message(self):
        boxes = [each for each in self.dialogs() if isinstance(each, QMessageBox)]
        return boxes[-1].text() if boxes else ""

    @property
    def is_dealt_in(self):
        return self.core.active.is_live and bool(self.view.hand or self.view.tricks)

    def until(self, is_so):
        self.qtbot.waitUntil(lambda: bool(is_so()))

    def reach(self, kind):
        self.until(lambda: isinstance(self.step, kind))
        return self.step.ui

    def problem(self):
        self.until(lambda: self.step.go.isEnabled() and self.step.ui.status.text())
        return self.step.ui.status.text()

    def open_host_dialog(self):
        self.window.ui.host_game.trigger()
        return self.reach(HostDialog)

    def host(self, password="", hints=False, clock=False, port=None):
        form = self.open_host_dialog()
        form.port.setValue(port or free_port())
        form.setup.ui.password.setText(password)
        form.setup.ui.hints.setChecked(hints)
        form.setup.ui.clock.setChecked(clock)
        self.press_button("Open Table")
        self.reach(WaitingRoom)

    def resume_hosting(self):
        self.reach(HostDialog)
        self.press_button("Resume")
        self.until(lambda: self.is_dealt_in)

    def knock(self, address):
        self.window.ui.join_game.trigger()
        self.step.ui.address.setText(address)
        self.press_button("Join")

    def join(self, host):
        self.knock(host if isinstance(host, str) else host.address)
        self.sit_down()

    def sit_down(self):
        self.reach(InvitationDialog)
        self.press_button("Sit Down")
        self.until(lambda: self.table)

    def start(self, *guests):
        select(self.step.ui.level, "random")
        self.press_button("Start")
        self.until(lambda: all(each.is_dealt_in for each in (self, *guests)))

    def go_online(self, server, button="Find a Match", tab=0, code=""):
        self.window.ui.play_online.trigger()
        self.step.ui.server.setText(server)
        self.step.ui.ways.setCurrentIndex(tab)
        self.step.ui.code.setText(code)
        self.press_button(button)

    def choose_seat(self, seat):
        seats = self.players_and_chat.seats
        place = seats.visualRect(seats.model().index(seat, 0)).center()
        QTest.mouseClick(seats.viewport(), LEFT, PLAIN, place)

    def write(self, text):
        self.players_and_chat.message.setText(text)
        QTest.keyClick(self.players_and_chat.message, Key.Key_Return)

    def lose_connection(self):
        """Cuts the socket under the app, which has to find that out for itself."""
        self.socket().shutdown(socket.SHUT_RDWR)


def play(friends, is_done=None):
    """Everybody does what their table asks, until the game is over for all."""
    is_done = is_done or (lambda: all(each.has_finished for each in friends))
    answered = {}

    def ready():
        return [
            each
            for each in friends
            if each.playback.wait in {Wait.TIME, Wait.GO_ON}
            or (
                each.playback.wait is Wait.MOVE
                and each.playback.step.decision != answered.get(each)
            )
        ]

    while True:
        friends[0].until(lambda: is_done() or ready())
        if is_done():
            return
        each = ready()[0]
        if each.playback.wait is Wait.TIME:
            each.playback.go_on()
        else:
            if each.playback.wait is Wait.MOVE:
                answered[each] = each.playback.step.decision
            each.act_by_mouse()


def _texts(view):
    model = view.model()
    return [model.index(row, 0).data() for row in range(model.rowCount())]
