from ipaddress import ip_interface
from types import SimpleNamespace

import pytest
from zeroconf import ServiceInfo, ServiceStateChange

from hearts_qt.controllers.network import discovery
from hearts_qt.controllers.network.address import Address
from hearts_qt.controllers.network.discovery import TableBrowser, table_in
from hearts_qt.controllers.network.interfaces import OwnAddress
from hearts_qt.protocol.values import SERVICE_TYPE

OWN = [OwnAddress(ip_interface(each)) for each in ("192.168.1.5/24", "172.17.0.1/16")]


def announced(name, *hosts):
    service = f"x.{SERVICE_TYPE}"
    properties = {"name": name}
    return ServiceInfo(
        SERVICE_TYPE, service, 5000, properties=properties, parsed_addresses=[*hosts]
    )


def test_of_a_hosts_addresses_the_one_on_our_network_is_taken():
    table = table_in(announced("Ada", "100.64.0.9", "172.17.0.1", "192.168.1.20"), OWN)
    assert (table.host_name, table.address) == ("Ada", Address("192.168.1.20", 5000))


def test_an_announced_name_becomes_one_short_line():
    table = table_in(announced(b"A\n\xff" + b"a" * 200, "192.168.1.20"), OWN)
    assert table.host_name == "A \ufffd" + "a" * 37


def test_an_announcement_without_an_address_is_no_table():
    assert table_in(announced("Ada"), OWN) is None


def test_a_search_that_has_stopped_asks_no_more_and_leaves_nothing_in_the_next(qtbot, monkeypatch):
    asked, handlers = [], []

    def ask(kind, name, _patience):
        asked.append(name)
        return announced("Ada", "192.168.1.20")

    def browse(_listener, _kind, given):
        handlers.extend(given)
        return SimpleNamespace(cancel=lambda: None)

    listener = SimpleNamespace(get_service_info=ask, close=lambda: None)
    monkeypatch.setattr(discovery, "own_addresses", lambda interfaces: OWN)
    monkeypatch.setattr(discovery.zeroconf, "Zeroconf", lambda hosts: listener)
    monkeypatch.setattr(discovery.zeroconf, "ServiceBrowser", browse)
    browser, added = TableBrowser([]), ServiceStateChange.Added
    browser.start()
    qtbot.waitUntil(lambda: len(handlers) == 1)
    handlers[0](name="on its way", state_change=added)
    browser.start()
    handlers[0](name="too late", state_change=added)
    qtbot.waitUntil(lambda: len(handlers) == 2)
    with qtbot.waitSignal(browser.changed):
        handlers[1](name="fresh", state_change=added)
    browser.close()
    assert (asked, list(browser.tables)) == (["on its way", "fresh"], ["fresh"])


@pytest.mark.parametrize(
    ("system", "own", "used"),
    [
        ("darwin", ["192.168.1.5", "fd00::5"], ["192.168.1.5"]),
        ("darwin", ["fd00::5"], ["fd00::5"]),
        ("linux", ["192.168.1.5", "fd00::5"], ["192.168.1.5", "fd00::5"]),
    ],
)
def test_macos_is_never_asked_to_hear_both_ip_versions_at_once(monkeypatch, system, own, used):
    opened = []
    monkeypatch.setattr(discovery.zeroconf, "Zeroconf", opened.append)
    monkeypatch.setattr(discovery, "sys", SimpleNamespace(platform=system))
    discovery.announce("Ada", "1f", 5000, [OwnAddress(ip_interface(each)) for each in own])
    assert opened == [used]
