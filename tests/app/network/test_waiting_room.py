import socket
import subprocess
import sys

import pytest
from PySide6.QtTest import QTest

from hearts_qt.controllers.network import hosting
from hearts_qt.controllers.network.address import Address
from hearts_qt.controllers.network.discovery import FoundTable
from hearts_qt.controllers.saving.opener import Opener
from hearts_qt.controllers.saving.request import LaunchRequest
from hearts_qt.faces import assign_portraits
from hearts_qt.protocol.requests import Sit
from hearts_qt.views.network.invitation import InvitationDialog
from hearts_qt.views.network.waiting_room import WaitingRoom
from tests.app.network.friends import free_port
from tests.person import Key
from tests.server.servers import LOOPBACK


def test_a_guest_reads_the_rules_gives_the_password_and_is_moved_and_removed(friend):
    ada, bo = friend("Ada"), friend("<b>Bo")
    ada.host(password="sesame ")
    bo.knock(f"  {ada.address} ")
    form = bo.reach(InvitationDialog)
    assert form.heading.text() == "Ada’s table: Black Lady to 10"
    assert "The second seat leads" in form.rules.toPlainText()
    assert "West" not in form.rules.toPlainText()

    bo.press_button("Sit Down")
    assert bo.problem() == "That is not the table’s password."
    form.password.setText("sesame")
    bo.sit_down()
    ada.until(lambda: ada.seats[1] == "2. <b>Bo (leads)")

    ada.write("<i>hello</i>")
    ada.choose_seat(1)
    ada.press_button("Down")
    bo.until(lambda: bo.table.seat == 2)
    assert bo.seats == ["1. Ada (host)", "2. Free seat (leads)", "3. <b>Bo (you)", "4. Free seat"]
    assert bo.chat == ["Ada: <i>hello</i>"]
    faces = assign_portraits(["cat"] * 4, ["", "", "Ada", ""])
    assert bo.net.join_flow.occupants.portraits("cat") == {2: "cat", 0: faces[2]}

    ada.press_button("Remove")
    assert ada.button("Cancel").isDefault()
    ada.press_button("Remove")
    bo.until(lambda: bo.message == "The host has removed you from the table.")
    assert bo.step is None


def test_a_table_is_announced_once_and_only_when_it_can_be_joined(friend, monkeypatch):
    ada, bo, was_open = friend("Ada"), friend("Bo"), []
    session = ada.net.session
    monkeypatch.setattr(hosting, "announce", lambda *_: was_open.append(bool(session.table)))
    ada.host()
    bo.join(ada)
    ada.until(lambda: ada.table.occupants[1])
    ada.until(lambda: was_open)
    assert was_open == [True]


def test_a_second_launch_asks_before_it_takes_the_player_from_the_waiting_room(friend):
    ada = friend("Ada", "--deal", "3")
    ada.host()
    opener, offline = ada.window.findChild(Opener), ada.core.offline
    opener.serve(LaunchRequest(deal=5))
    assert (offline.record.deal_number, ada.message) == (3, "Leave the table?")
    ada.press_button("Cancel")
    assert (offline.record.deal_number, type(ada.step)) == (3, WaitingRoom)

    opener.serve(LaunchRequest(deal=5))
    ada.press_button("Leave")
    assert (offline.record.deal_number, ada.step, ada.table) == (5, None, None)
    ada.until(lambda: not ada.net.hosting.is_running)


def test_escape_and_enter_neither_close_the_table_nor_start_the_game(friend, monkeypatch):
    ada, sent = friend("Ada"), []
    ada.host()
    room = ada.step
    monkeypatch.setattr(ada.net.session, "send", sent.append)
    for widget in (room.ui.rules, room.ui.level, room.go, room.cancel, room.ui.invite.ui.copy):
        widget.setFocus()
        for key in (Key.Key_Escape, Key.Key_Return, Key.Key_Enter):
            QTest.keyClick(widget, key)
    assert (sent, ada.dialogs()) == ([], [room])


@pytest.mark.slow
@pytest.mark.parametrize("way_out", ["step out", "quit"])
def test_a_private_waiting_room_outlives_its_creators_stepping_out(friend, standalone, way_out):
    venue, ada = standalone(stand_in=0.01), friend("Ada")
    server = f"ws://{LOOPBACK}:{venue.port}"
    ada.go_online(server, "Open Table", tab=1)
    ada.reach(WaitingRoom)
    code = ada.table.code
    if way_out == "quit":
        ada.window.close()
        ada.leave()
    else:
        ada.press_button("Leave")
        ada.press_button("Step Out")
        assert (ada.step, code in ada.window.statusBar().currentMessage()) == (None, True)
    bo = venue.player("Bo")
    bo.ask(Sit(code))
    bo.until(lambda player: player.table.host is player.table.seat)

    if way_out == "quit":
        ada = friend("Ada")
    else:
        ada.go_online(server, "Join", tab=2, code=code)
    ada.reach(WaitingRoom)
    assert ada.seats[:2] == ["1. Ada (you, host)", "2. Bo (leads)"]


def test_a_word_that_is_wider_than_the_chat_is_wrapped(friend):
    ada = friend("Ada")
    ada.host()
    ada.write("short")
    ada.write("w" * 150)
    ada.until(lambda: len(ada.chat) == 2)
    lines = ada.players_and_chat.lines
    short, long = (lines.visualRect(lines.model().index(row, 0)) for row in range(2))
    assert long.width() <= lines.viewport().width()
    assert long.height() > 2.5 * short.height()


@pytest.mark.slow
def test_closing_the_table_tells_the_guests_and_gives_the_window_the_keys(friend, monkeypatch):
    ada, bo = friend("Ada"), friend("Bo")
    ada.host()
    bo.join(ada)
    ada.until(lambda: ada.chat)
    activated = []
    monkeypatch.setattr(ada.window, "activateWindow", lambda: activated.append(ada))
    ada.press_button("Leave")
    ada.press_button("Close Table")
    assert activated == [ada]
    bo.until(lambda: bo.message == "The table has been closed.")


def test_a_table_that_is_found_is_chosen_and_the_causes_of_an_empty_list_go(friend, hosted_port):
    bo = friend("Bo")
    bo.window.ui.join_game.trigger()
    form = bo.step.ui
    assert form.causes.isVisible()
    bo.net.browser.tables["one"] = FoundTable("one", "Ada", Address(LOOPBACK, hosted_port))
    bo.net.browser.changed.emit()
    assert not form.causes.isVisible()

    bo.press_button("Join")
    bo.sit_down()
    assert bo.seats[0] == "1. Ada (host)"


@pytest.fixture
def hosted_port(hosted):
    server = hosted()
    server.waiting_room()
    return server.port


def test_a_busy_port_is_named_and_the_port_is_open_only_while_hosting(friend):
    ada, port = friend("Ada"), free_port()
    form = ada.open_host_dialog()
    form.port.setValue(port)
    with socket.create_server((LOOPBACK, port)):
        ada.press_button("Open Table")
        assert "port is in use" in ada.problem()

    ada.press_button("Open Table")
    ada.reach(WaitingRoom)
    ada.press_button("Leave")
    ada.net.hosting.close()
    socket.create_server((LOOPBACK, port)).close()


def test_a_bad_or_dead_address_is_explained_in_the_dialog(friend):
    bo, port = friend("Bo"), free_port()
    bo.knock("what now?")
    assert bo.problem().startswith("That is not an address")
    bo.knock(f"{LOOPBACK}:{port}")
    assert bo.problem().startswith(f"{LOOPBACK}:{port} cannot be reached.")


@pytest.mark.slow
def test_a_table_that_has_filled_since_it_was_shown_says_so_and_can_be_watched(friend, hosted):
    server, eve = hosted(), friend("Eve")
    server.waiting_room(3)
    eve.knock(f"{LOOPBACK}:{server.port}")
    eve.reach(InvitationDialog)
    server.player("Di").ask(Sit())
    eve.press_button("Sit Down")
    assert eve.problem() == "All four seats are taken."

    eve.press_button("Watch")
    eve.reach(WaitingRoom)
    assert not eve.button("Take a Seat").isEnabled()


@pytest.mark.slow
def test_the_rules_can_be_changed_for_this_table_alone(friend):
    ada = friend("Ada")
    form = ada.open_host_dialog()
    form.port.setValue(free_port())
    ada.press_button("Change…")
    ada.dialogs()[-1].ui.page.ui.target.setValue(42)
    ada.press_button("OK")
    ada.press_button("Open Table")
    ada.reach(WaitingRoom)
    assert ada.table.setup.rules.value.target == 42
    assert ada.core.settings.rules().target == 10


@pytest.mark.slow
def test_a_launch_without_a_seat_loads_nothing_of_network_play():
    script = """
import sys
from PySide6.QtWidgets import QApplication
from hearts_qt.app.launch import open_window
from hearts_qt.controllers.home import open_settings
from hearts_qt.app.options import parse_options
application = QApplication()
core = open_window(open_settings(), parse_options([]))
core.after_launch(core.window.close)
application.exec()
print(*sys.modules)
"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    words = ("hearts_qt.protocol", "hearts_qt.server", ".network", "websockets", "zeroconf")
    loaded = [name for name in run.stdout.split() if any(word in name for word in words)]
    assert loaded == ["hearts_qt.app.network", "hearts_qt.app.network.wiring"]
