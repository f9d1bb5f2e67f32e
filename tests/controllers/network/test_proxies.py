import os
import socket
from queue import SimpleQueue

import pytest

from hearts_qt.controllers.network.address import Address
from hearts_qt.controllers.network.greeting import Greeting
from hearts_qt.controllers.network.socket_thread import ConnectionFault, SocketThread
from tests.server.players import PATIENCE
from tests.server.servers import LOOPBACK

HTTP_GREETING, SOCKS5_GREETING = b"CONNECT ", b"\x05"


@pytest.fixture(autouse=True)
def no_proxies_of_the_users(monkeypatch):
    for name in list(os.environ):
        if name.lower().endswith("_proxy"):
            monkeypatch.delenv(name)
    monkeypatch.setattr(Address, "is_local", False)


@pytest.fixture
def listener():
    """Stands for every proxy and for the server: how it is greeted tells which one was meant."""
    with socket.create_server((LOOPBACK, 0)) as listener:
        listener.settimeout(PATIENCE)
        yield listener


def greeting_and_mishap(listener, secure=False):
    heard = SimpleQueue()
    address = Address(LOOPBACK, listener.getsockname()[1], secure)
    line = SocketThread(address, Greeting("Ada", "t" * 43), lambda _, news: heard.put(news))
    try:
        with listener.accept()[0] as caller:
            greeting = caller.recv(4096)
        return greeting, heard.get(timeout=PATIENCE)
    finally:
        line.close()
        line.thread.join()


@pytest.mark.parametrize(
    ("kinds", "secure", "expected"),
    [
        (["socks", "https"], True, HTTP_GREETING),
        (["socks", "http"], False, HTTP_GREETING),
        (["socks"], True, SOCKS5_GREETING),
    ],
)
def test_a_web_proxy_is_preferred_and_socks_serves_without_one(
    listener, monkeypatch, kinds, secure, expected
):
    for kind in kinds:
        monkeypatch.setenv(f"{kind}_proxy", f"http://{LOOPBACK}:{listener.getsockname()[1]}")
    greeting, mishap = greeting_and_mishap(listener, secure)
    assert greeting.startswith(expected)
    assert mishap is ConnectionFault.PROXY


def test_a_server_that_is_exempt_from_the_proxy_is_called_directly(listener, monkeypatch):
    monkeypatch.setenv("https_proxy", f"http://{LOOPBACK}:{listener.getsockname()[1]}")
    monkeypatch.setenv("no_proxy", LOOPBACK)
    greeting, _ = greeting_and_mishap(listener)
    assert greeting.startswith(b"GET /?features=")
