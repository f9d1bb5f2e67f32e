import ssl
import subprocess
from functools import partial
from ipaddress import ip_interface

import pytest
import trustme
from PySide6.QtGui import QColor, QGuiApplication, QPalette

from hearts_qt.controllers.network import hosting, socket_thread
from hearts_qt.controllers.network.address import Address
from hearts_qt.controllers.network.interfaces import OwnAddress
from hearts_qt.controllers.network.outside_address import MAX_OUTSIDE_LENGTH
from hearts_qt.protocol import features
from hearts_qt.views.network.invitation import InvitationDialog
from hearts_qt.views.network.waiting_room import WaitingRoom
from tests.app.network.friends import free_port
from tests.app.network.test_dialog_forms import check
from tests.app.test_languages import speak
from tests.server.servers import LOOPBACK, nginx, site_under_a_path

__all__ = ["speak"]


@pytest.fixture
def at_home(monkeypatch):
    """The host seems to have these addresses, though it listens on loopback alone."""
    own = [
        OwnAddress(ip_interface("192.168.1.20/24")),
        OwnAddress(ip_interface("100.64.3.7"), True),
    ]
    monkeypatch.setattr(hosting, "own_addresses", lambda _: own)
    monkeypatch.setattr(hosting, "announce", lambda *_: None)


def choose_address(panel, title):
    panel.menu.aboutToShow.emit()
    (action,) = [each for each in panel.menu.actions() if each.text().replace("&", "") == title]
    action.trigger()


def copied_link(host):
    host.press_button("Copy Link")
    return QGuiApplication.clipboard().text()


def scanned(widget, folder):
    widget.grab().save(str(folder / "screenshot.png"))
    command = ["zbarimg", "--quiet", "--raw", "--nodbus", folder / "screenshot.png"]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()


@pytest.mark.system
def test_the_qr_code_decodes_from_screenshots_in_dark_mode(
    friend, at_home, qapp, request, tmp_path
):
    request.addfinalizer(partial(qapp.setPalette, qapp.palette()))
    ada = friend("Ada")
    qapp.setPalette(QPalette(QColor("black")))
    ada.host()
    room, secret = ada.step, ada.net.hosting.secret
    assert scanned(room, tmp_path) == f"http://192.168.1.20:{ada.net.hosting.port}/#{secret}"

    longest = f"https://example.org/{'a' * (MAX_OUTSIDE_LENGTH - 21)}/"
    ada.net.join_flow.how_to_join.enter_outside_address(longest)
    qapp.processEvents()
    assert scanned(room, tmp_path) == f"{longest}#{secret}"
    ada.start()
    ada.net.dock.ui.invite.trigger()
    assert scanned(ada.dialogs()[-1], tmp_path) == f"{longest}#{secret}"


def test_the_host_chooses_the_address_and_enlarges_the_code(friend, at_home):
    ada = friend("Ada")
    ada.host()
    panel, end = ada.step.ui.invite, f":{ada.net.hosting.port}/#{ada.net.hosting.secret}"
    assert copied_link(ada) == panel.ui.link.text() == f"http://192.168.1.20{end}"
    choose_address(panel, "100.64.3.7 (VPN)")
    assert copied_link(ada) == f"http://100.64.3.7{end}"

    assert panel.ui.qr_code.accessibleName() == "QR code of the link"
    ada.press_button("Enlarge")
    large = ada.dialogs()[-1].ui.invite.ui
    assert large.link.text() == f"http://100.64.3.7{end}"
    assert min(large.qr_code.width(), large.qr_code.height()) > 2 * panel.ui.qr_code.height()


def test_the_waiting_room_with_its_code_fits_a_small_screen_in_german(friend, at_home, speak):
    speak("de")
    ada = friend("Ada")
    form = ada.open_host_dialog()
    form.port.setValue(free_port())
    ada.step.go.click()
    ada.reach(WaitingRoom).invite.ui.copy.click()
    check(ada.step)


@pytest.mark.slow
def test_an_outside_address_is_checked_and_serves_again_on_resuming(friend, at_home, monkeypatch):
    servers, new_server = [], hosting.HostedServer

    def keep_server(folder):
        servers.append(new_server(folder))
        return servers[-1]

    monkeypatch.setattr(hosting, "HostedServer", keep_server)
    ada = friend("Ada")
    ada.host()
    choose_address(ada.step.ui.invite, "Outside Address…")
    form = ada.dialogs()[-1].ui
    form.address.setText("my tunnel")
    ada.press_button("OK")
    assert form.status.text().startswith("That is not a web address")
    form.address.setText(" Example.org/hearts")
    ada.press_button("OK")
    link = f"https://example.org/hearts/#{ada.net.hosting.secret}"
    assert (copied_link(ada), servers[0].access.outside_origin) == (link, "https://example.org")
    ada.start()
    ada.leave()

    ada = friend("Ada")
    ada.resume_hosting()
    assert servers[1].access.outside_origin == "https://example.org"
    ada.net.dock.ui.invite.trigger()
    assert copied_link(ada).startswith("http://192.168.1.20:")
    choose_address(ada.dialogs()[-1].ui.invite, "https://example.org/hearts")
    assert copied_link(ada) == link
    ada.net.join_flow.how_to_join.enter_outside_address(" ")
    assert servers[1].access.outside_origin == ""


@pytest.mark.slow
def test_no_link_is_given_that_leads_friends_to_their_own_computer(friend, standalone):
    ada = friend("Ada")
    ada.host()
    panel = ada.step.ui.invite.ui
    assert not any(each.isVisible() for each in (panel.qr_code, panel.link, panel.copy))
    ada.press_button("Leave")

    ada.go_online(f"ws://{LOOPBACK}:{standalone().port}", "Open Table", tab=1)
    assert "There is no link" in ada.reach(WaitingRoom).invite.ui.note.text()
    ada.press_button("Copy")
    assert QGuiApplication.clipboard().text() == ada.table.code


@pytest.mark.slow
@pytest.mark.parametrize("has_page", [True, False])
def test_a_private_table_has_a_web_link_if_its_server_has_the_page(
    friend, standalone, monkeypatch, has_page
):
    monkeypatch.setattr(Address, "is_loopback", False)
    if not has_page:
        monkeypatch.setattr(features, "FEATURES", features.FEATURES - {features.PAGE})
    ada, bo, server = friend("Ada"), friend("Bo"), f"{LOOPBACK}:{standalone().port}"
    ada.go_online(f"ws://{server}", "Open Table", tab=1)
    assert ada.reach(WaitingRoom).invite.ui.qr_code.isVisible() == has_page
    link, code = copied_link(ada), ada.table.code
    assert link == (f"http://{server}/#{code}" if has_page else f"hearts://{server}/{code}")

    bo.go_online("", "Join", tab=2, code=link)
    assert "where you have not played before" in bo.problem()
    bo.press_button("Join")
    bo.sit_down()
    assert bo.table.code == code


@pytest.mark.system
def test_guests_behind_nginx_come_in_by_the_link_and_come_back(friend, tmp_path, monkeypatch):
    authority, pem = trustme.CA(), tmp_path / "proxy.pem"
    authority.issue_cert(LOOPBACK).private_key_and_cert_chain_pem.write_to_path(pem)
    trusted = ssl.create_default_context(cadata=authority.cert_pem.bytes().decode())
    monkeypatch.setattr(socket_thread, "trusted_certificates", lambda: trusted)
    ada, bo, cy, port = friend("Ada"), friend("Bo"), friend("Cy"), free_port()
    ada.host()
    secret = ada.net.hosting.secret
    site = site_under_a_path(port, pem, ada.net.hosting.port, tmp_path / "access.log")
    with nginx(tmp_path, site):
        for guest, choice in ((bo, "Sit Down"), (cy, "Watch")):
            guest.knock(f"https://{LOOPBACK}:{port}/hearts#{secret}")
            guest.press_button("Join")
            guest.reach(InvitationDialog)
            guest.press_button(choice)
            guest.reach(WaitingRoom)
        ada.start(bo)
        hand = bo.view.hand
        bo.leave()
        ada.leave()
        cy.until(lambda: cy.net.session.interruption)

        ada = friend("Ada")
        ada.resume_hosting()
        bo = friend("Bo")
        bo.until(lambda: bo.is_dealt_in and bo.view.hand == hand)
        ada.until(lambda: ada.table.watchers)
        assert ada.table.question is None
    assert "GET /hearts/" in (log := (tmp_path / "access.log").read_text())
    assert secret not in log
    assert secret not in (bo.core.home / "settings.ini").read_text()
