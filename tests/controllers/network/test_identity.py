"""A guest's seat follows a hosted table to another address, and its token follows nothing else."""

import json
from contextlib import ExitStack
from threading import Thread

import pytest
from websockets.sync.client import connect
from websockets.sync.server import serve

from hearts_qt.controllers.network import connection
from hearts_qt.controllers.network.address import Address
from hearts_qt.controllers.network.greeting import Greeting
from hearts_qt.controllers.network.keyring import HostedSeat, Keyring
from hearts_qt.controllers.network.session import Session
from hearts_qt.controllers.network.socket_thread import ConnectionFault
from hearts_qt.protocol import requests
from hearts_qt.protocol.codec import encode
from hearts_qt.protocol.identity import IDENTITY_HEADER, Identity, hash_token, proof
from hearts_qt.protocol.values import TableStage
from tests.server.conftest import hosted, no_fsync
from tests.server.servers import LOOPBACK

__all__ = ["hosted", "no_fsync"]


@pytest.fixture
def new_session(qtbot, tmp_path, monkeypatch):
    """Each is a start of the same guest's app."""
    monkeypatch.setattr(connection, "pause_before", lambda _: 0.01)
    sessions = []

    def start():
        sessions.append(Session(Keyring(tmp_path / "guest" / "seat.json")))
        return sessions[-1]

    yield start
    for session in sessions:
        session.connection.close()
        session.connection.wait_until_closed()


@pytest.fixture
def interrupted(qtbot, hosted, new_session):
    """A guest in a game whose host has stopped, and the port that the table had."""
    venue, bo = hosted(), new_session()
    (ada,) = venue.waiting_room()
    with qtbot.waitSignal(bo.previewed):
        bo.open([Address(LOOPBACK, venue.port)], "Bo", requests.Look())
    bo.send(requests.Sit())
    ada.until(lambda player: player.occupant("Bo")).send(requests.Start("random"))
    qtbot.waitUntil(lambda: bool(bo.table and bo.table.stage is TableStage.PLAYING))
    venue.stop()
    qtbot.waitUntil(lambda: bo.interruption is not None)
    return bo, venue.port


@pytest.fixture
def impostor():
    """Passes each challenge on to a real table, if given one, and notes every message."""

    def start(port=0, relayed=None):
        calls, heard = [], []

        def pass_on(_, request, response):
            if relayed:
                with connect(relayed.url.rstrip("/") + request.path, proxy=None) as real:
                    response.headers[IDENTITY_HEADER] = real.response.headers[IDENTITY_HEADER]

        def listen(websocket):
            heard.extend(websocket)
            calls.append(websocket)

        server = running.enter_context(serve(listen, LOOPBACK, port, process_response=pass_on))
        Thread(target=server.serve_forever, daemon=True).start()
        return Address(LOOPBACK, server.socket.getsockname()[1]), calls, heard

    with ExitStack() as running:
        yield start


def test_a_guest_follows_the_table_past_a_relay_that_claims_it(
    qtbot, hosted, interrupted, impostor
):
    (bo, _), moved = interrupted, hosted(resume=True)
    relay, calls, heard = impostor(relayed=moved)
    bo.connection.also_try([relay])
    qtbot.waitUntil(lambda: len(calls) >= 2)
    assert (heard, bo.is_active) == ([], True)

    bo.connection.also_try([relay, Address(LOOPBACK, moved.port)])
    qtbot.waitUntil(lambda: bo.interruption is None)
    assert (bo.me.name, bo.connection.address.port) == ("Bo", moved.port)


@pytest.mark.parametrize("relays", [True, False], ids=["a relay", "a table with no identity"])
def test_whoever_takes_the_old_address_gets_no_token_and_costs_no_seat(
    qtbot, hosted, interrupted, impostor, new_session, relays
):
    (bo, old_port), moved = interrupted, hosted(resume=True)
    with qtbot.waitSignal(bo.ended) as ending:
        _, _, heard = impostor(old_port, moved if relays else None)
    assert (ending.args, heard) == ([ConnectionFault.SEAT_GONE], [])

    # Joining there by hand says hello, but not with the seat's token.
    bo.open([Address(LOOPBACK, old_port)], "Bo", requests.Look())
    qtbot.waitUntil(lambda: bool(heard))
    assert not moved.player("Thief", json.loads(heard[0])["token"]).welcome.seated

    later = new_session()
    later.open([Address(LOOPBACK, moved.port)], "Bo", requests.Look())
    qtbot.waitUntil(lambda: later.me is not None)


def test_a_later_start_of_the_app_finds_the_moved_table(qtbot, hosted, interrupted, new_session):
    (bo, _), moved, later = interrupted, hosted(resume=True), new_session()
    bo.step_out()
    later.return_to_seat("Bo")
    later.connection.also_try([Address(LOOPBACK, moved.port)])
    qtbot.waitUntil(lambda: later.me is not None)


def test_a_token_that_the_first_release_stored_opens_its_seat_anywhere(
    qtbot, hosted, new_session, tmp_path
):
    venue = hosted()
    _, bo = venue.game(2)
    file = tmp_path / "guest" / "tokens.json"
    file.parent.mkdir()
    file.write_text(json.dumps({"format": 1, "tokens": {"ws://192.168.1.20:26013/": bo.token}}))
    session = new_session()
    session.open([Address(LOOPBACK, venue.port)], "Bo", requests.Look())
    qtbot.waitUntil(lambda: session.me is not None)
    assert bo.token not in file.read_text(), "it would go to whoever has that address next"


@pytest.mark.parametrize(("url", "is_sent"), [("ws://router/", True), ("ws://other/", False)])
def test_a_seat_taken_through_a_forwarded_port_is_returned_to_only_that_way(url, is_sent):
    token, inner = "t" * 43, "192.168.1.20:26013"
    seats = [HostedSeat(token, "ws://router/", direct=False)]
    greeting = Greeting("Bo", "u" * 43, url, seats, needs_proof=True)
    proofs = (proof(hash_token(token), greeting.challenge, "1f", inner),)
    hello = greeting.hello(encode(Identity("1f", inner, proofs)).decode(), "192.0.2.1:26013")
    assert (hello and hello.token) == (token if is_sent else None)
