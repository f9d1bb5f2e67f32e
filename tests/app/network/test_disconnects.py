import re
import signal
import sys

import pytest
from websockets.asyncio.client import ClientConnection

from hearts_qt.app.network.wiring import LazyNetworkPlay
from hearts_qt.controllers.network import connection, socket_thread
from hearts_qt.controllers.settings.preferences import RULES, SHOW_POINTS
from hearts_qt.models.table.playback import Wait
from hearts_qt.protocol.notices import Recap
from hearts_qt.protocol.requests import Answer, Pause
from hearts_qt.rules import Phase, events
from hearts_qt.server.errors import Failure, ServerError
from hearts_qt.server.storage.storage import Storage
from hearts_qt.views.network.joining.host_dialog import HostDialog
from tests.app.network.friends import free_port, play
from tests.app.network.roles import role
from tests.patience import PATIENCE
from tests.server.clocks import hold_back_pings, start_pings
from tests.server.servers import LOOPBACK

MOMENTS = {
    "passing": lambda me: me.core.move_input.phase is Phase.PASS,
    "passed": lambda me: me.view.passed,
    "receiving": lambda me: isinstance(me.playback.step.event, events.CardsExchanged),
    "on turn": lambda me: me.core.move_input.phase is Phase.PLAY,
    "waiting": lambda me: me.view.waiting_for == (0,) and me.playback.wait is Wait.OTHERS,
    "scored": lambda me: isinstance(me.playback.step.event, events.RoundScored),
    "over": lambda me: me.view.winners,
}


def drop_and_return(me):
    with me.qtbot.waitSignal(me.net.banner.announced) as told:
        me.lose_connection()
    assert "Reconnecting…" in told.args[0]
    me.until(lambda: not me.banner)


@pytest.mark.slow
def test_a_connection_lost_in_every_phase_spoils_nothing(friend):
    ada, bo = friend("Ada", chosen={RULES["target"]: 27}), friend("Bo")
    ada.host()
    bo.join(ada)
    drop_and_return(bo)
    ada.start(bo)
    for moment, has_come in MOMENTS.items():
        # While Ada does nothing, the game cannot run past the moment.
        active = [bo] if moment in ("passing", "passed", "waiting") else [bo, ada]
        play(active, lambda has_come=has_come: has_come(bo))
        with bo.qtbot.waitSignal(bo.net.remote.reset):
            drop_and_return(bo)
    play([ada, bo])
    assert len(bo.view.sheet) > 1
    assert ada.net.remote.record.game == bo.net.remote.record.game


def test_a_move_that_is_lost_with_the_connection_is_sent_again(game, monkeypatch):
    (ada,) = game(1)
    ada.until(lambda: ada.playback.wait is Wait.MOVE)
    lost, chosen = [], ada.hand.cards[-3:]
    with monkeypatch.context() as patch:
        patch.setattr(ada.net.session.connection, "send", lost.append)
        ada.act_by_mouse()
    assert [type(each) for each in lost] == [Answer]

    drop_and_return(ada)
    ada.until(lambda: ada.view.passed)
    assert set(ada.view.passed) == set(chosen)


@pytest.mark.slow
def test_a_bot_stands_in_and_a_restarted_app_returns_to_its_seat(game, friend, host_timing):
    host_timing(stand_in=0.05)
    ada, bo = game()
    bo.leave()
    play([ada], lambda: len(ada.view.tricks) == 2)
    assert "A bot is playing for Bo." in ada.chat

    bo = friend("Bo")
    bo.until(lambda: bo.is_dealt_in)
    bo.until(lambda: bo.banner.startswith("While you were away, a bot passed and played"))
    assert bo.view.seat == 1
    play([ada, bo])
    assert bo.banner == ""
    assert "Bo is back." in ada.chat


@pytest.mark.slow
def test_a_guest_who_restarts_the_app_between_two_moves_stays_unaided(game, friend):
    ada, bo = game()
    play([ada, bo], lambda: len(bo.view.tricks) == 2)
    bo.leave()

    bo = friend("Bo")
    bo.until(lambda: bo.is_dealt_in)
    play([ada, bo])
    assert bo.net.remote.record.game.winners
    assert bo.net.remote.record.aids == set()


def test_a_recap_tells_no_points_while_they_are_hidden(game):
    (ada,) = game(1)
    for is_shown, ending in ((True, " It took 13 points."), (False, "")):
        ada.core.settings.set(SHOW_POINTS, is_shown)
        ada.net.session.recapped.emit(Recap(plays=2, points=13))
        told = f"While you were away, a bot played 2 cards for you.{ending}"
        assert (ada.banner, ada.chat[-1]) == (told, told)


def test_a_guest_who_is_cut_off_reads_that_a_bot_plays_and_later_what_was_said(game, monkeypatch):
    ada, bo = game()
    ada.write("before")
    bo.until(lambda: bo.chat[-1:] == ["Ada: before"] and bo.playback.wait is Wait.MOVE)
    monkeypatch.setattr(connection, "pause_before", lambda attempt: PATIENCE)
    bo.lose_connection()
    bo.until(lambda: bo.banner.endswith("a bot plays your cards until you are back."))
    assert bo.core.prompts.prompt.text == "You can play again once you are connected."
    ada.write("meanwhile")
    ada.until(lambda: "Ada: meanwhile" in ada.chat)

    bo.net.session.connection.dial()
    bo.until(lambda: "Ada: meanwhile" in bo.chat)
    assert bo.chat[-3:] == ["Ada: before", "Said before you came back:", "Ada: meanwhile"]


@pytest.mark.slow
def test_a_seat_that_cannot_be_reached_can_be_given_up(game, friend):
    ada, bo = game()
    bo.leave()
    ada.leave()
    bo = friend("Bo")
    bo.until(lambda: bo.banner.startswith("Returning to your table"))
    assert not bo.core.active.is_live
    bo.press_button("Stop Trying")
    assert not bo.banner
    assert not (bo.core.home / "network" / "seat.json").exists()


@pytest.mark.slow
def test_the_guests_are_told_when_the_host_closes_and_the_game_resumes(game, friend):
    ada, bo, cy = game(3)
    play([ada, bo, cy], lambda: ada.view.tricks)
    ada.leave()
    bo.until(lambda: bo.banner.startswith("The host has stopped the game."))
    cy.leave()

    ada = friend("Ada")
    offer = ada.reach(HostDialog).saved.text()
    assert re.fullmatch(r"Round 1, with Ada, Bo, Cy,? and \w+ \(bot\)\.", offer)
    ada.resume_hosting()
    bo.until(lambda: not bo.banner)
    cy = friend("Cy")
    cy.until(lambda: cy.is_dealt_in)
    assert not [text for text in bo.chat if "lost the connection" in text]
    assert ada.view.tricks
    play([ada, bo, cy])


def test_a_host_whose_disk_fails_is_told_and_does_not_wait_for_their_own_server(game, monkeypatch):
    def fail(_storage, _batch):
        raise ServerError(Failure.DATA_UNWRITABLE)

    (ada,) = game(1)
    monkeypatch.setattr(Storage, "commit", fail)
    ada.net.session.send(Pause(True))
    ada.until(lambda: ada.message.startswith("The game cannot be saved."))
    assert (ada.banner, ada.net.hosting.is_running) == ("", False)


@pytest.mark.slow
def test_resuming_is_offered_at_one_start_and_then_waits_in_the_menu(game, friend):
    game(1)[0].leave()
    ada = friend("Ada")
    ada.reach(HostDialog)
    ada.press_button("Cancel")
    assert not ada.window.findChild(LazyNetworkPlay).hosting_marker.exists()
    ada.open_host_dialog()
    ada.resume_hosting()


@pytest.mark.slow
def test_a_host_who_is_killed_resumes_the_game(friend, tmp_path):
    bo, port = friend("Bo"), free_port()
    with role("host_with_one_guest", tmp_path / "home-Ada", port) as host:
        assert host.stdout.readline().startswith("hosting")
        bo.join(f"{LOOPBACK}:{port}")
        bo.until(lambda: bo.is_dealt_in)
        play([bo], lambda: len(bo.view.tricks) == 3)
        host.kill()
    bo.until(lambda: bo.banner.startswith("The host cannot be reached."))
    seen = bo.net.remote.mirror.view.plays

    ada = friend("Ada")
    ada.resume_hosting()
    bo.until(lambda: not bo.banner)
    play([ada, bo])
    moves = ada.net.remote.record.game.moves
    assert tuple(moves[5 : 5 + len(seen)]) == tuple(seen)


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="a process cannot be frozen by a signal")
def test_a_line_that_falls_silent_as_after_sleep_is_noticed_and_mended(
    friend, process, monkeypatch
):
    monkeypatch.setattr(socket_thread, "PING_SECONDS", 0.1)
    monkeypatch.setattr(socket_thread, "PATIENCE_SECONDS", PATIENCE)
    websockets = hold_back_pings(monkeypatch, ClientConnection)
    ada, server = friend("Ada"), process()
    ada.go_online(f"ws://{LOOPBACK}:{server.port}", "Open Table", tab=1)
    ada.until(lambda: ada.table)
    ada.start()

    server.process.send_signal(signal.SIGSTOP)
    # Only this line is impatient, and only now that no answer can come.
    (silent,) = websockets
    assert silent.ping_timeout == socket_thread.PATIENCE_SECONDS
    silent.ping_timeout = 0.1
    start_pings(silent)
    ada.until(lambda: ada.banner == "The connection is lost. Reconnecting…")
    server.process.send_signal(signal.SIGCONT)
    ada.until(lambda: not ada.banner)
    play([ada], lambda: ada.view.tricks)


@pytest.mark.slow
def test_a_guest_who_gave_up_waiting_gets_the_seat_back_by_joining_again(game, friend):
    ada, bo = game()
    address, hand = str(bo.net.session.connection.address), bo.view.hand
    ada.leave()
    bo.until(lambda: bo.banner)
    bo.net.banner.ui.button.click()
    bo.press_button("Leave")
    assert not bo.core.active.is_live

    friend("Ada").resume_hosting()
    bo.knock(address)
    bo.until(lambda: bo.is_dealt_in)
    assert (bo.view.hand, bo.dialogs()) == (hand, [])
