"""Which web pages may come to a table."""

import logging
import socket

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from hearts_qt.protocol import notices, requests
from hearts_qt.protocol.identity import IDENTITY_HEADER
from tests.server.servers import FAR_AWAY, LOOPBACK


def answer_to_hello(page, code):
    """The problem, which must be all that the page is told."""
    page.send(requests.Hello(1, page.token, page.name, code))
    error = page.receive()
    with pytest.raises(ConnectionClosed):
        page.receive()
    return error.problem


@pytest.mark.parametrize(
    "origin",
    [
        "https://example.org",
        "http://hearts.example",
        "https://hearts.example:8443",
        "https://hearts.example.org",
        f"http://{LOOPBACK}:1",
        "http://[",
        "null",
        "",
    ],
)
def test_a_foreign_page_cannot_reach_a_hosted_table(hosted, origin):
    venue = hosted()
    venue.server.access.outside_origin = "https://hearts.example"
    with pytest.raises(InvalidStatus, match="403"):
        venue.stranger(origin=origin)


@pytest.mark.parametrize(
    ("entered", "origin"),
    [
        ("https://hearts.example", "https://hearts.example"),
        ("https://Hearts.Example:443", "https://hearts.example"),
        ("https://bücher.example:8443", "https://xn--bcher-kva.example:8443"),
    ],
)
def test_the_page_at_the_outside_address_sits_down_without_a_question(hosted, entered, origin):
    venue = hosted()
    venue.waiting_room()
    with pytest.raises(InvalidStatus, match="403"):
        venue.stranger(origin=origin)
    venue.server.access.outside_origin = entered
    assert venue.page(origin=origin, address=FAR_AWAY).ask(requests.Sit()).seat == 1


def test_a_page_that_has_rebound_its_name_to_the_table_learns_nothing(hosted):
    venue = hosted()
    _, bo = venue.waiting_room(2)
    host = f"rebound.example:{venue.port}"
    for code in ("", "23456789ABCDEFGH"):
        page = venue.stranger(
            token=bo.token,
            url=f"ws://{host}/?features=display,identity&challenge=abc",
            origin=f"http://{host}",
            sock=socket.create_connection((LOOPBACK, venue.port)),
        )
        assert IDENTITY_HEADER not in page.socket.response.headers
        assert answer_to_hello(page, code) == "no_such_table"
    bo.catch_up()


def test_wrong_secrets_from_a_shared_address_keep_out_no_guest_with_the_right_one(hosted):
    venue = hosted(limits={"code_guesses": 2})
    venue.waiting_room()
    for code in "ABC":
        assert answer_to_hello(venue.stranger(origin=venue.origin), code) == "no_such_table"
    assert venue.page("Bo").ask(requests.Sit(venue.secret)).seat == 1


def test_the_secret_does_not_replace_the_password(hosted):
    venue = hosted()
    venue.waiting_room(password="sesame")
    bo = venue.page("Bo")
    assert bo.refusal(requests.Sit(venue.secret)).problem == "wrong_password"
    assert bo.ask(requests.Sit(password="sesame")).seat == 1


def test_the_secret_is_in_no_log_and_no_notice(hosted, caplog):
    caplog.set_level(logging.DEBUG, "hearts_qt")
    venue = hosted()
    (ada,) = venue.waiting_room()
    bo = venue.page("Bo")
    bo.ask(requests.Look(venue.secret), notices.Preview)
    bo.ask(requests.Sit(venue.secret))
    assert answer_to_hello(venue.stranger(origin=venue.origin), venue.secret + "X")
    assert "no_such_table" in caplog.text
    assert venue.secret not in "".join((caplog.text, *bo.frames, *ada.catch_up().frames))


def test_a_standalone_server_takes_any_origin_without_a_code(standalone):
    assert not standalone().player(origin="https://example.org").welcome.hosted
