"""The client against servers that misbehave, all on loopback."""

import json
import time
from contextlib import ExitStack, suppress
from threading import Thread

import pytest
from websockets.asyncio.client import ClientConnection
from websockets.exceptions import ConnectionClosed
from websockets.sync.server import serve

from hearts_qt.controllers.network import socket_thread
from hearts_qt.controllers.network.address import Address
from hearts_qt.controllers.network.connection import pause_before
from hearts_qt.controllers.network.greeting import Greeting
from hearts_qt.controllers.network.keyring import Keyring
from hearts_qt.controllers.network.own_moves import OwnMoves
from hearts_qt.controllers.network.remote import RemoteController
from hearts_qt.controllers.network.session import Session
from hearts_qt.controllers.network.socket_thread import ConnectionFault
from hearts_qt.controllers.workers.job_queue import JobQueue
from hearts_qt.formats.record import Aid, decision_in
from hearts_qt.formats.view_json import view_to_json
from hearts_qt.protocol.notices import Error
from hearts_qt.protocol.problems import Problem
from hearts_qt.protocol.requests import Create, Look, Queue
from hearts_qt.rules import (
    PRESETS,
    ChooseMoon,
    Game,
    Moon,
    Pass,
    Phase,
    Play,
    Seat,
    legal_cards,
    random_deal,
)
from tests.server.conftest import no_fsync, standalone
from tests.server.players import ALWAYS_A_MOON, one_round, play_together, setup
from tests.server.servers import LOOPBACK

__all__ = ["no_fsync", "standalone"]

WELCOME = {"type": "welcome", "protocol": 1, "hosted": True, "seated": True}
TABLE = {
    "type": "table",
    "code": "",
    "kind": "hosted",
    "setup": {"rules": {"preset": "classic"}},
    "stage": "playing",
    "occupants": [{"id": name, "name": name} for name in "abcd"],
    "host": 1,
    "seat": 0,
    "level": "random",
}
SNAPSHOT = {"type": "snapshot", "game": "g", "started": "2020-01-01T00:00:00Z", "rounds": []}


@pytest.fixture
def keyring(tmp_path):
    return Keyring(tmp_path / "seat.json")


@pytest.fixture
def session(qapp, keyring, tmp_path):
    session, disk = Session(keyring), JobQueue("disk")
    RemoteController(session, OwnMoves(tmp_path / "moves.json", disk), session)
    yield session
    session.step_out()
    disk.close()


@pytest.fixture
def scripted():
    def start(messages, **options):
        def converse(websocket):
            with suppress(ConnectionClosed):
                for each in messages:
                    websocket.send(json.dumps(each) if isinstance(each, dict) else each)
                for _ in websocket:
                    pass

        server = serve(converse, LOOPBACK, 0, **options)
        thread = Thread(target=server.serve_forever)
        thread.start()
        running.callback(thread.join)
        running.callback(server.shutdown)
        return Address(LOOPBACK, server.socket.getsockname()[1])

    with ExitStack() as running:
        yield start


def ending_at(qtbot, session, *addresses):
    with qtbot.waitSignal(session.ended) as ended:
        session.open(addresses, "Ada", Look())
    return ended.args[0]


NONSENSE = {
    "not JSON": ["<html>"],
    "not text": [b"\xff\xfe"],
    "no welcome": [TABLE],
    "two welcomes": [WELCOME, WELCOME],
    "too long": [WELCOME, " " * 300_000],
    "unknown rule": [WELCOME, TABLE | {"setup": {"rules": {"made_up": True}}}],
    "fifth seat": [WELCOME, TABLE | {"seat": 4}],
    "game without table": [WELCOME, SNAPSHOT | {"view": {}}],
    "empty view": [WELCOME, TABLE, SNAPSHOT | {"view": {}}],
    "move without game": [WELCOME, TABLE, {"type": "update", "events": [{"event": "dealt"}]}],
}


@pytest.mark.parametrize("case", NONSENSE)
def test_nonsense_ends_the_session_for_good(qtbot, scripted, session, case):
    assert ending_at(qtbot, session, scripted(NONSENSE[case])) is ConnectionFault.NONSENSE
    assert (session.table, session.connection.persists) == (None, False)


@pytest.mark.parametrize(
    "change", [{"seat": 2}, {"setup": {"rules": {"preset": "omnibus"}}}, {"stage": "waiting"}]
)
def test_a_sound_game_that_is_not_the_tables_is_nonsense(qtbot, scripted, session, change):
    view = Game(PRESETS["classic"]).after(random_deal()).view(Seat.SOUTH)
    game = SNAPSHOT | {"view": view_to_json(view), "waiting_for": view.waiting_for, "decision": "d"}
    with qtbot.waitSignal(session.findChild(RemoteController).reset):
        session.open([scripted([WELCOME, TABLE, game])], "Ada", Look())
    session.leave()
    assert (
        ending_at(qtbot, session, scripted([WELCOME, TABLE | change, game]))
        is ConnectionFault.NONSENSE
    )


def test_unknown_fields_and_notices_are_passed_over(qtbot, scripted, session):
    later = {"later": 1}
    address = scripted([WELCOME | later, *[{"type": "later"}] * 20, TABLE | later])
    with qtbot.waitSignal(session.changed):
        session.open([address], "Ada", Look())
    assert session.me.name == "a"


def test_a_flood_of_unknown_notices_is_slowed_down(qtbot, scripted, session):
    address, start = scripted([WELCOME, *[{"type": "later"}] * 60, TABLE]), time.monotonic()
    with qtbot.waitSignal(session.changed):
        session.open([address], "Ada", Look())
    assert session.table is not None
    assert time.monotonic() - start > 0.5


def test_another_version_is_recognised_however_it_greets(qtbot, scripted, session):
    address = scripted([{"protocol": 7, "salutation": []}])
    assert ending_at(qtbot, session, address) == Error(Problem.OTHER_PROTOCOL, protocol=7)


def test_a_silent_server_is_given_up(qtbot, scripted, session, monkeypatch):
    monkeypatch.setattr(socket_thread, "PATIENCE_SECONDS", 0.1)
    assert ending_at(qtbot, session, scripted([])) is ConnectionFault.SILENT


def test_a_flood_of_notices_waits_for_the_window(qtbot, scripted):
    address, heard = scripted([WELCOME, *[TABLE] * 15]), []
    flooded = socket_thread.SocketThread(
        address, Greeting("Ada", "t" * 43), lambda _, news: heard.append(news)
    )
    qtbot.waitUntil(lambda: len(heard) >= 8)
    flooded.make_room()
    qtbot.waitUntil(lambda: len(heard) >= 9)
    flooded.close()
    flooded.thread.join()
    assert len(heard) == 9


def test_a_redirect_is_not_followed(qtbot, scripted, session):
    def redirect(websocket, _request):
        response = websocket.respond(302, "")
        response.headers["Location"] = elsewhere.url
        return response

    elsewhere = scripted([WELCOME, TABLE])
    assert (
        ending_at(qtbot, session, scripted([], process_request=redirect))
        is ConnectionFault.NOT_HEARTS
    )


def test_the_local_network_is_never_reached_through_a_proxy(qtbot, scripted, session, monkeypatch):
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("ws_proxy", f"http://{scripted([])}")
    with qtbot.waitSignal(session.changed):
        session.open([scripted([WELCOME, TABLE])], "Ada", Look())
    assert session.table is not None


def test_a_proxy_setting_that_cannot_be_used_is_named(qtbot, scripted, session, monkeypatch):
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("ws_proxy", "no-scheme")
    monkeypatch.setattr(Address, "is_local", False)
    session.connection.consent_needed.connect(session.connection.dial)
    assert ending_at(qtbot, session, scripted([])) is ConnectionFault.PROXY


def test_a_moon_choice_that_is_lost_with_the_connection_is_sent_again(
    qtbot, standalone, session, keyring, monkeypatch
):
    async def break_the_connection_once(websocket, *_, **__):
        monkeypatch.setattr(ClientConnection, "send", send)
        websocket.transport.abort()

    venue, remote = standalone(), session.findChild(RemoteController)
    players = venue.game(4, ALWAYS_A_MOON)
    play_together(players, until=lambda player: player.view.phase is Phase.MOON)
    shooter, address = players[players[0].view.waiting_for[0]], Address(LOOPBACK, venue.port)
    keyring.keep_token(address, shooter.token)
    with qtbot.waitSignal(remote.reset):
        session.open([address], shooter.name, None)

    send = ClientConnection.send
    monkeypatch.setattr(ClientConnection, "send", break_the_connection_once)
    with qtbot.waitSignals([session.connection.interrupted, remote.updated]):
        remote.submit(remote.mirror.decision, ChooseMoon(shooter.view.seat, Moon.SUBTRACT))
    assert remote.record.game.rounds[0].moon_choice is Moon.SUBTRACT


@pytest.mark.parametrize("first_trick", [0, 3])
def test_only_moves_that_this_client_sent_are_the_players_own(
    qtbot, standalone, session, keyring, first_trick
):
    venue, remote = standalone(), session.findChild(RemoteController)
    (ada,), address = venue.game(1, one_round()), Address(LOOPBACK, venue.port)
    ada.play(until=lambda _: ada.owes_a_move and decision_in(ada.view)[1] == first_trick)

    def answer(update):
        view = update.view
        if update.decision is not None and view.phase is Phase.PASS:
            remote.submit(update.decision, Pass(view.seat, view.hand[2::-1]))
        elif update.decision is not None:
            remote.submit(update.decision, Play(view.seat, legal_cards(view)[0]))

    remote.reset.connect(answer)
    remote.updated.connect(answer)
    keyring.keep_token(address, ada.token)
    with qtbot.waitSignal(remote.finished):
        session.open([address], ada.name, None)
    assert remote.record.aided_decisions == {(1, trick) for trick in range(first_trick)}
    assert remote.record.aids == ({Aid.PARTLY_PLAYED} if first_trick else set())


def test_a_server_once_reached_over_tls_is_never_tried_without(qtbot, scripted, session, keyring):
    plain = scripted([WELCOME, TABLE])
    secure = Address(plain.host, plain.port, secure=True)
    keyring.keep_token(secure, "t" * 43)
    assert isinstance(ending_at(qtbot, session, secure, plain), ConnectionFault)
    assert session.connection.address == secure


def test_a_seat_that_was_abandoned_unheard_gives_way_to_a_new_wish(qtbot, standalone, session):
    addresses = [Address(LOOPBACK, standalone().port)]
    with qtbot.waitSignal(session.changed):
        session.open(addresses, "Ada", Create(setup(one_round())))
    session.connection.close()
    session.leave()
    with qtbot.waitSignal(session.queued):
        session.open(addresses, "Ada", Queue("expert", "classic"))
    assert session.table is None


def test_a_servers_farewell_outlasts_failed_attempts_but_not_a_new_cause(session):
    stopping, full = Error(Problem.SERVER_STOPPING), Error(Problem.SERVER_FULL, limit=1)
    shown = []
    for reason in (
        ConnectionFault.LOST,
        stopping,
        ConnectionFault.UNREACHABLE,
        full,
        ConnectionFault.UNTRUSTED,
    ):
        session.connection.interrupted.emit(reason)
        shown.append(session.interruption)
    assert shown == [ConnectionFault.LOST, stopping, stopping, full, ConnectionFault.UNTRUSTED]


def test_pauses_grow_to_a_limit_and_are_jittered():
    first, late = ({pause_before(attempt) for _ in range(20)} for attempt in (0, 10_000))
    assert len(first) == len(late) == 20
    assert max(first) <= 0.4 < 3 <= min(late) <= max(late) <= 6
