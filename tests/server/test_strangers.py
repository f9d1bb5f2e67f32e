"""Who comes to a hosted table without its host being asked."""

import logging
from ipaddress import ip_interface

import pytest

from hearts_qt.protocol import notices, requests
from hearts_qt.server.connections.hosted_access import HomeNetwork, HostedAccess
from tests.server.servers import FAR_AWAY

WIFI, WIFI_6, VPN = "192.168.1.20", "fe80::20", "100.64.3.7"
NETWORKS = [
    HomeNetwork(ip_interface(f"{WIFI}/24")),
    HomeNetwork(ip_interface(f"{WIFI_6}/64")),
    HomeNetwork(ip_interface(f"{VPN}/32"), is_vpn=True),
]


@pytest.mark.parametrize(
    ("peer", "own", "is_neighbour"),
    [
        ("192.168.1.77", WIFI, True),
        ("::ffff:192.168.1.77", f"::ffff:{WIFI}", True),
        ("fe80::77%wlan0", f"{WIFI_6}%wlan0", True),
        ("100.99.1.1", VPN, True),
        pytest.param("127.0.0.1", "127.0.1.1", True, id="localhost"),
        pytest.param("2001:db8:1::20", "2001:db8:1::20", True, id="the host's own machine"),
        pytest.param("192.168.2.77", WIFI, False, id="another private network"),
        pytest.param("8.8.4.4", WIFI, False, id="a forwarded port"),
        pytest.param("8.8.4.4", VPN, False, id="a port that the VPN forwards"),
        pytest.param("2001:db8:2::1", "2001:db8:1::20", False, id="an address that is not shown"),
        pytest.param("fe80::77%docker0", "fe80::1%docker0", False, id="a container"),
    ],
)
def test_only_the_shown_networks_and_the_machine_itself_are_neighbours(peer, own, is_neighbour):
    assert HostedAccess("1f", "SECRET", NETWORKS).is_neighbour(peer, own) is is_neighbour


def test_the_password_lets_a_stranger_in_and_a_wrong_one_asks_the_host_nothing(hosted):
    venue = hosted()
    (ada,) = venue.waiting_room(password="sesame")
    bo = venue.player("Bo", address=FAR_AWAY, features=())
    assert bo.refusal(requests.Sit(password="guess")).problem == "wrong_password"
    assert ada.catch_up().table.question is None
    assert bo.ask(requests.Sit(password="sesame")).seat == 1


def test_the_secret_lets_a_stranger_in_and_is_never_sent_or_logged(hosted, caplog):
    caplog.set_level(logging.DEBUG, "hearts_qt")
    venue = hosted()
    (ada,), secret = venue.waiting_room(), venue.server.access.secret
    # The first release sends a link's code with `look`, and the preview's code with `sit`.
    bo = venue.player("Bo", address=FAR_AWAY, features=())
    preview = bo.ask(requests.Look(secret.lower()), notices.Preview)
    assert bo.ask(requests.Sit(preview.code)).seat == 1

    cy = venue.player("Cy", address=FAR_AWAY)
    seen = cy.ask(requests.Look(), notices.Preview).occupants
    assert [each and each.name for each in seen] == ["Ada", "?", None, None]
    assert cy.ask(requests.Sit(secret)).seat == 2
    told = [*ada.catch_up().frames, *bo.frames, *cy.frames, str(cy.socket.response.headers)]
    assert secret not in "".join([*told, caplog.text])


def test_an_invitation_lasts_through_a_resume_and_ends_with_its_table(hosted):
    invitations = []
    for resume in (False, True, False):
        venue = hosted(resume=resume)
        invitations.append((venue.server.access.identity, venue.server.access.secret))
        if not resume:
            venue.game()
        venue.stop()
    first, resumed, later = invitations
    assert first == resumed
    assert not set(first) & set(later)
