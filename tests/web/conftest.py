import shutil

import pytest

from hearts_qt.rules import DECK, Deal, Suit
from tests.app.network.conftest import friend, host_timing, quick_reconnection, sockets
from tests.server.conftest import hosted, no_fsync, process, standalone
from tests.server.servers import LOOPBACK
from tests.web.phones import Phone

__all__ = [
    "friend",
    "host_timing",
    "hosted",
    "no_fsync",
    "process",
    "quick_reconnection",
    "sockets",
    "standalone",
]

FLAGS = [
    # Browsers trust 127.0.0.1 as they would HTTPS. Under another name it is like any LAN address.
    f"--host-resolver-rules=MAP *.test {LOOPBACK}, MAP * ~NOTFOUND",
    "--no-proxy-server",
    "--disable-gpu",
    "--disable-quic",
]


@pytest.fixture(scope="package")
def browser():
    """Without Playwright or Chromium the tests fail, so that no run can skip them unnoticed."""
    from playwright.sync_api import sync_playwright

    chromium = shutil.which("chromium")
    assert chromium, "The tests of the page need `chromium` on the PATH."
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=FLAGS)


@pytest.fixture
def phone(browser):
    """Opens a link on a new phone. A script's error or a breach of the policy fails the test."""
    phones = []

    def open_link(link, **options):
        phones.append(Phone.new(browser, **options))
        phones[-1].page.goto(link)
        return phones[-1]

    yield open_link
    for each in phones:
        each.page.context.close()
    assert [fault for each in phones for fault in each.faults] == []


@pytest.fixture
def deal(monkeypatch):
    """In the first deal of a server in this process, each seat gets one whole suit."""
    suits = (Suit.DIAMONDS, Suit.CLUBS, Suit.SPADES, Suit.HEARTS)
    hands = tuple(tuple(card for card in DECK if card.suit is suit) for suit in suits)
    monkeypatch.setattr("hearts_qt.server.tables.live_game.random_deal", lambda: Deal(hands))
