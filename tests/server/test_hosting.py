import errno
import socket
import subprocess
import sys

import pytest

from hearts_qt.protocol import notices, requests
from hearts_qt.protocol.notices import Departure
from hearts_qt.protocol.values import Presence, TableStage
from hearts_qt.rules import PRESETS, Phase, Seat
from hearts_qt.server.connections.listening import listen
from hearts_qt.server.embedded import HostedServer, saved_table
from hearts_qt.server.errors import Failure, ServerError
from hearts_qt.server.storage.storage import FILE_NAME
from tests.server.players import dealt_in, on_turn, play_together, sees, setup
from tests.server.servers import LOOPBACK, Venue


def test_a_guest_sees_the_rules_before_sitting_down(hosted):
    venue = hosted()
    venue.waiting_room(1, PRESETS["omnibus"], password="swordfish", hints=True)
    bo = venue.player("Bo")

    preview = bo.ask(requests.Look(), notices.Preview)
    assert bo.welcome.hosted
    assert preview.setup == setup(PRESETS["omnibus"], hints=True)
    assert preview.has_password
    assert [each and each.name for each in preview.occupants] == ["Ada", None, None, None]


def test_passwords_are_checked_and_their_tries_limited(hosted):
    venue = hosted(limits={"password_tries": 2})
    venue.waiting_room(1, password="caf\u00e9")
    assert venue.player("Bo").ask(requests.Sit(password="cafe\u0301")).seat is Seat.WEST

    tries = [venue.player("Cy").refusal(requests.Sit(password=p)) for p in ("", "x", "café")]
    assert [error.problem for error in tries] == ["wrong_password"] * 2 + ["too_many_tries"]
    assert tries[-1].seconds > 100


def test_a_full_table_and_a_game_under_way_take_no_client_without_features(hosted):
    venue = hosted()
    ada, *_ = venue.waiting_room(4)
    late = venue.player("Ed", features=())
    assert late.refusal(requests.Sit()).problem == "table_full"
    ada.ask(requests.Start("beginner"))
    assert late.refusal(requests.Sit()).problem == "game_started"


def test_a_guest_can_neither_open_a_table_nor_do_what_the_host_does(hosted):
    venue = hosted()
    assert venue.player().refusal(requests.Look()).problem == "no_such_table"
    assert venue.player().refusal(requests.Create(setup())).problem == "not_offered"
    assert venue.player().refusal(requests.Queue("expert", "classic")).problem == "not_offered"
    _, bo = venue.waiting_room(2)
    for request in (
        requests.Start("random"),
        requests.Swap(Seat.SOUTH, Seat.WEST),
        requests.Remove(bo.occupant("Ada").id),
        requests.Replace(bo.occupant("Ada").id),
        requests.Pause(True),
    ):
        assert bo.refusal(request).problem == "not_host"
    assert bo.refusal(requests.Sit()).problem == "already_seated"


def test_the_host_moves_and_removes_guests_and_fills_up_with_bots(hosted):
    ada, bo, cy = hosted().waiting_room(3)
    removal = requests.Remove(cy.occupant("Cy").id)
    ada.ask(requests.Swap(Seat.WEST, Seat.NORTH))
    ada.ask(requests.Swap(Seat.NORTH, Seat.EAST))
    ada.ask(removal)
    assert cy.expect(notices.Unseated).reason is Departure.REMOVED
    for request in (removal, requests.Remove(ada.occupant("Ada").id)):
        assert ada.refusal(request).problem == "not_now"

    table = ada.ask(requests.Start("beginner"))
    assert [each.level for each in table.occupants] == [None, "beginner", "beginner", None]
    assert bo.until(dealt_in).view.seat is Seat.EAST
    assert ada.refusal(requests.Remove(table.occupants[Seat.WEST].id)).problem == "not_now"
    assert ada.refusal(requests.Swap(Seat.WEST, Seat.EAST)).problem == "not_now"


def test_two_of_one_name_are_told_apart(hosted):
    venue = hosted()
    venue.waiting_room(1)
    assert venue.player("ada").ask(requests.Sit()).occupants[1].name == "ada 2"


def test_a_pause_holds_the_game_until_the_host_ends_it(hosted):
    ada, bo = hosted().game(2, clock=True)
    assert ada.ask(requests.Pause(True)).clock is None
    bo.answer()
    assert bo.expect(notices.Error).problem == "paused"

    assert ada.ask(requests.Pause(False)).clock == 60
    bo.answer()
    play_together([ada, bo])


def test_a_bot_plays_for_an_idle_guest_until_they_are_back(hosted):
    ada, bo = hosted().game(2)
    ada.ask(requests.Replace(bo.occupant("Bo").id))
    ada.play(until=lambda player: len(player.view.tricks) == 2)
    assert ada.occupant("Bo").presence is Presence.IDLE

    assert bo.ask(requests.Back()).occupants[Seat.WEST].presence is Presence.HERE
    play_together([ada, bo])


def test_a_guest_who_leaves_a_game_is_replaced_by_a_marked_bot(hosted):
    ada, bo = hosted().game(2)
    assert bo.ask(requests.Leave(), notices.Unseated).reason is Departure.LEFT
    assert ada.play().table.occupants[Seat.WEST].level == "random"


def test_the_table_closes_when_the_host_leaves_it(hosted):
    venue = hosted()
    ada, bo = venue.game(2)
    ada.send(requests.Leave())
    assert bo.expect(notices.Unseated).reason is Departure.TABLE_CLOSED
    venue.stop()
    assert saved_table(venue.folder) is None


def test_guests_are_told_when_the_host_stops_and_the_host_can_resume(hosted):
    venue = hosted()
    ada, bo = venue.game(2)
    play_together([ada, bo], until=lambda player: player.view.phase is Phase.PLAY)
    bo.until(on_turn)
    assert saved_table(venue.folder) is None
    venue.stop()
    assert bo.ending().problem == "host_stopped"

    saved = saved_table(venue.folder)
    assert saved.occupants == bo.table.occupants
    assert (saved.round_number, saved.port) == (1, venue.port)
    venue = hosted(resume=True)
    ada = venue.player("Ada", venue.host_token).until(sees("Bo", Presence.RECONNECTING))
    back = venue.again(bo).until(dealt_in)
    assert back.view == bo.view
    play_together([ada, back])
    assert ada.table.stage is TableStage.OVER
    venue.stop()
    assert saved_table(venue.folder) is None


def test_a_host_who_adjourns_and_hangs_up_is_not_said_to_have_lost_the_connection(hosted):
    venue = hosted()
    ada, bo = venue.game(2)
    ada.send(requests.Adjourn())
    ada.close()
    assert bo.ending().problem == "host_stopped"
    assert bo.occupant("Ada").presence is Presence.HERE
    venue.stop()
    assert saved_table(venue.folder) is not None


@pytest.mark.parametrize("kind", ["hosted", "standalone"])
def test_nobody_but_the_app_that_runs_a_server_can_stop_it(request, kind):
    ada, bo = request.getfixturevalue(kind)().game(2)
    for player in (bo,) if kind == "hosted" else (ada, bo):
        assert player.refusal(requests.Adjourn()).problem == "not_offered"
    ada.catch_up()


HOSTING_APP = """
import pathlib, sys
from hearts_qt.server.embedded import HostedServer
server = HostedServer(pathlib.Path(sys.argv[1]))
print(server.start("127.0.0.1", 0), server.host_token, flush=True)
sys.stdin.read()
"""


@pytest.mark.slow
def test_a_host_whose_app_was_killed_can_resume(hosted, tmp_path):
    venue, pipes = Venue(tmp_path / "data"), {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", HOSTING_APP, venue.folder], **pipes) as app:
        venue.stop = app.kill
        venue.port, venue.host_token = app.stdout.readline().decode().split()
        ada, bo = venue.game(2)
        play_together([ada, bo], until=lambda player: player.view.phase is Phase.PLAY)
        bo.until(on_turn)
        venue.close()

    venue = hosted(resume=True)
    back = venue.again(bo).until(dealt_in)
    assert back.view == bo.view
    play_together([venue.player("Ada", venue.host_token), back])
    assert back.view.winners


def test_by_default_both_families_are_asked_for_and_ipv6_may_be_missing(monkeypatch):
    asked, create_server = {}, socket.create_server

    def only_ipv4_loopback(place, family):
        asked[family] = place[0]
        if family is socket.AF_INET6:
            raise OSError(errno.EAFNOSUPPORT, "no IPv6")
        return create_server((LOOPBACK, place[1]))

    monkeypatch.setattr(socket, "create_server", only_ipv4_loopback)
    (listener,) = listen(None, 0)
    listener.close()
    assert asked == {socket.AF_INET: "0.0.0.0", socket.AF_INET6: "::"}


def failure_of(folder, port=0, host=LOOPBACK, resume=False):
    with pytest.raises(ServerError) as caught:
        HostedServer(folder).start(host, port, resume=resume)
    return caught.value.failure


def test_a_busy_port_is_named_and_costs_no_saved_game(hosted):
    venue = hosted()
    venue.game()
    assert failure_of(venue.folder) is Failure.DATA_IN_USE
    venue.stop()
    with socket.create_server((LOOPBACK, 0)) as other:
        assert failure_of(venue.folder, other.getsockname()[1]) is Failure.PORT_BUSY
    assert saved_table(venue.folder) is not None

    hosted().stop()
    assert failure_of(venue.folder, resume=True) is Failure.NOTHING_TO_RESUME


def test_a_damaged_file_is_set_aside_and_does_not_prevent_hosting(hosted, tmp_path):
    folder = tmp_path / "data"
    folder.mkdir()
    (folder / FILE_NAME).write_text("not a database " * 100)
    assert saved_table(folder) is None
    assert failure_of(folder, resume=True) is Failure.NOTHING_TO_RESUME

    assert hosted().game()[0].view.hand
    assert (folder / "server.damaged-1.sqlite").read_text().startswith("not a database")


def test_one_port_serves_ipv4_and_ipv6(hosted):
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        pytest.skip("this machine has no IPv6")
    venue = hosted()
    venue.port = venue.server.start([LOOPBACK, "::1"], 0)
    venue.waiting_room()
    assert venue.player(url=f"ws://[::1]:{venue.port}/").ask(requests.Sit()).seat is Seat.WEST
