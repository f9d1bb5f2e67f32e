import ssl

import pytest
import trustme

from hearts_qt.controllers.network import socket_thread
from hearts_qt.controllers.network.address import Address
from hearts_qt.controllers.network.preferences import MATCH_PRESET, SERVER
from hearts_qt.controllers.saving.opener import Opener
from hearts_qt.protocol.requests import Pause
from hearts_qt.rules import PRESETS
from hearts_qt.views.network.invitation import InvitationDialog
from hearts_qt.views.network.joining.online_dialog import OnlineDialog
from hearts_qt.views.network.joining.search import SearchDialog
from hearts_qt.views.network.waiting_room import WaitingRoom
from tests.app.network.friends import play
from tests.server.servers import LOOPBACK


@pytest.fixture
def authority():
    return trustme.CA()


@pytest.fixture
def tls_server(process, authority, tmp_path):
    chain = tmp_path / "server.pem"
    authority.issue_cert(LOOPBACK).private_key_and_cert_chain_pem.write_to_path(chain)
    return lambda **options: process("--tls-cert", chain, **options)


def private_table(host, server):
    host.go_online(f"{LOOPBACK}:{server.port}", "Open Table", tab=1)
    host.reach(WaitingRoom)
    return Address(LOOPBACK, server.port).link(host.table.code)


def test_a_waiting_room_outlives_its_hosts_search_for_a_match(friend, standalone):
    server, ada = standalone(), friend("Ada")
    private_table(ada, server)
    code = ada.table.code
    ada.net.session.step_out()
    ada.go_online(f"{LOOPBACK}:{server.port}")
    ada.reach(SearchDialog)
    ada.press_button("Cancel")
    ada.window.ui.play_online.trigger()
    assert ada.reach(OnlineDialog).games.currentItem().text().startswith("Your waiting room")
    ada.press_button("Return to Game")
    ada.reach(WaitingRoom)
    assert ada.table.code == code


def test_a_paused_private_game_is_found_again_after_another_table(friend, standalone):
    server, ada = standalone(abandon=0.02), friend("Ada")
    private_table(ada, server)
    ada.start()
    code, hand = ada.table.code, ada.view.hand
    ada.net.session.send(Pause(True))
    ada.until(lambda: ada.table.paused)
    ada.window.ui.play_online.trigger()
    assert "Your seat is kept" in ada.message
    ada.press_button("Leave")
    server.await_metric("hearts_kept_games 1.0")

    ada.reach(OnlineDialog).ways.setCurrentIndex(0)
    ada.press_button("Find a Match")
    ada.reach(SearchDialog)
    ada.press_button("Cancel")
    ada.window.ui.play_online.trigger()
    assert code in ada.reach(OnlineDialog).games.currentItem().text()
    ada.press_button("Return to Game")
    ada.until(lambda: ada.is_dealt_in and ada.view.hand == hand)

    ada.net.session.send(Pause(False))
    ada.until(lambda: not ada.table.paused)
    ada.window.ui.play_online.trigger()
    ada.press_button("Leave")
    assert not ada.reach(OnlineDialog).games.count()


@pytest.mark.parametrize(("last_match", "offered"), [("", "classic"), ("spot", "spot")])
def test_a_first_quick_match_offers_the_players_own_rules(friend, last_match, offered):
    ada = friend("Ada")
    ada.core.settings.set_rules(PRESETS["classic"])
    ada.core.settings.set(MATCH_PRESET, last_match)
    ada.window.ui.play_online.trigger()
    assert ada.reach(OnlineDialog).preset.currentData() == offered


@pytest.mark.slow
def test_a_match_is_found_and_played_over_tls_through_a_killed_server(
    friend, tls_server, authority, monkeypatch
):
    trusted = ssl.create_default_context(cadata=authority.cert_pem.bytes().decode())
    monkeypatch.setattr(socket_thread, "trusted_certificates", lambda: trusted)
    server = tls_server()
    ada, *_ = friends = [friend(name) for name in ("Ada", "Bo", "Cy", "Di")]
    for each in friends[:3]:
        each.go_online(f"{LOOPBACK}:{server.port}")
    ada.reach(SearchDialog)
    ada.until(lambda: ada.step.ui.waiting.text() == "3 players waiting, you included.")
    friends[3].go_online(f"{LOOPBACK}:{server.port}")
    ada.until(lambda: all(each.is_dealt_in for each in friends))
    assert ada.net.session.connection.address.secure
    assert ada.net.clock.isVisible()
    assert not ada.players_and_chat.message.isVisible()

    play(friends, lambda: len(ada.view.tricks) == 4)
    server.stop()
    ada.until(lambda: all(each.banner for each in friends))
    tls_server(port=server.port)
    ada.until(lambda: not any(each.banner for each in friends))
    play(friends)
    assert len({each.net.remote.record.game.moves for each in friends}) == 1


@pytest.mark.slow
def test_an_untrusted_certificate_is_refused_with_no_falling_back(friend, tls_server):
    ada = friend("Ada")
    ada.go_online(f"{LOOPBACK}:{tls_server().port}")
    assert "is not trusted" in ada.problem()
    assert ada.net.session.connection.address.secure
    assert not (ada.core.home / "network" / "tokens.json").exists()


def test_bots_are_offered_after_a_wait_and_the_server_is_remembered(friend, standalone):
    ada, address = friend("Ada"), f"{LOOPBACK}:{standalone(offer_bots=0.05).port}"
    ada.go_online(address)
    ada.reach(SearchDialog)
    ada.until(ada.step.go.isEnabled)
    ada.press_button("Start with Bots")
    ada.until(lambda: ada.is_dealt_in)
    assert sum("(bot, Intermediate)" in text.replace("leads, ", "") for text in ada.seats) == 3
    assert ada.core.settings.get(SERVER) == address


@pytest.mark.slow
def test_a_link_asks_before_it_contacts_a_new_server_and_not_the_next_time(friend, standalone):
    link = private_table(friend("Ada"), standalone())
    bo = friend("Bo", link)
    bo.reach(OnlineDialog)
    assert "where you have not played before" in bo.problem()
    assert not bo.net.session.is_active
    bo.press_button("Join")
    bo.reach(InvitationDialog)

    bo.press_button("Cancel")
    bo.window.findChild(Opener).open(link)
    bo.sit_down()
    assert bo.seats[:2] == ["1. Ada (host)", "2. Bo (you, leads)"]


@pytest.mark.slow
def test_a_code_is_read_as_typed_and_a_wrong_one_is_explained(friend, standalone):
    server, bo = standalone(), friend("Bo")
    code = private_table(friend("Ada"), server)[-6:]
    bo.go_online(f"{LOOPBACK}:{server.port}", "Join", tab=2, code="000000")
    assert bo.problem().startswith("There is no such table.")
    bo.step.ui.code.setText(f" {code[:3].lower()}-{code[3:]} ")
    bo.press_button("Join")
    bo.sit_down()
    assert bo.table.code == code


@pytest.mark.slow
def test_an_unencrypted_way_beyond_the_local_network_needs_consent(friend, standalone, monkeypatch):
    monkeypatch.setattr(Address, "is_local", False)
    monkeypatch.setenv("no_proxy", "*")
    ada, address = friend("Ada"), f"{LOOPBACK}:{standalone().port}"
    ada.go_online(address)
    ada.until(lambda: "unencrypted" in ada.message)
    ada.press_button("Cancel")
    assert not ada.net.session.is_active

    ada.press_button("Find a Match")
    ada.until(lambda: "unencrypted" in ada.message)
    ada.press_button("Connect Anyway")
    ada.reach(SearchDialog)


def test_leaving_a_private_game_offers_to_keep_the_seat(standalone, friend):
    ada = friend("Ada")
    ada.go_online(f"ws://127.0.0.1:{standalone().port}", "Open Table", tab=1)
    ada.reach(WaitingRoom)
    ada.start()
    game = ada.net.remote.mirror.game_id

    ada.net.dock.ui.leave.trigger()
    ada.press_button("Keep My Seat")
    assert not ada.core.active.is_live
    ada.window.ui.play_online.trigger()
    ada.press_button("Return to Game")
    ada.until(lambda: ada.is_dealt_in)
    assert ada.net.remote.mirror.game_id == game
