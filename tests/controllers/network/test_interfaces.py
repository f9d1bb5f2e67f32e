from types import SimpleNamespace

import pytest
from PySide6.QtNetwork import QHostAddress, QNetworkAddressEntry, QNetworkInterface

from hearts_qt.controllers.network import interfaces

Kind = QNetworkInterface.InterfaceType


def adapter(name, address, hardware="3C:22:FB:00:00:01", kind=Kind.Ethernet):
    entry = QNetworkAddressEntry()
    entry.setIp(QHostAddress(address))
    return SimpleNamespace(
        humanReadableName=lambda: name,
        hardwareAddress=lambda: hardware,
        type=lambda: kind,
        flags=lambda: QNetworkInterface.InterfaceFlag.IsRunning,
        addressEntries=lambda: [entry],
    )


def plug_in(monkeypatch, *adapters):
    system = SimpleNamespace(allInterfaces=lambda: adapters)
    monkeypatch.setattr(interfaces, "QNetworkInterface", system)


def test_the_address_that_a_phone_at_home_reaches_comes_first(monkeypatch):
    expected = [
        adapter("wlan0", "10.0.0.5", kind=Kind.Wifi),
        adapter("eth0", "192.168.1.5"),
        adapter("eth1", "172.20.0.5"),
        adapter("eth2", "fd00::5"),
        adapter("tailscale0", "100.64.3.7"),
        adapter("eth3", "169.254.8.9"),
    ]
    plug_in(monkeypatch, *reversed(expected))
    offered = [each.host for each in interfaces.own_addresses(None)]
    assert offered == [each.addressEntries()[0].ip().toString() for each in expected]


@pytest.mark.parametrize(
    ("name", "hardware", "is_offered"),
    [
        ("Wi-Fi", "3C:22:FB:00:00:01", True),
        ("docker0", "02:42:AC:00:00:01", False),
        ("vEthernet (Default Switch)", "D2:15:A1:00:00:01", False),
        ("vEthernet (Internal)", "00:15:5D:00:00:01", False),
        ("VMware Network Adapter VMnet8", "00:50:56:C0:00:08", False),
        ("Ethernet 2", "0A:00:27:00:00:11", False),
        pytest.param("vEthernet (External)", "3C:22:FB:00:00:01", True, id="bridged to the LAN"),
        pytest.param("Ethernet", "00:15:5D:00:00:01", True, id="inside Hyper-V"),
        pytest.param("Ethernet0", "00:50:56:9A:00:01", True, id="inside VMware"),
        pytest.param("enp0s3", "08:00:27:00:00:01", True, id="inside VirtualBox"),
    ],
)
def test_friends_are_offered_no_adapter_that_leads_only_to_virtual_machines(
    monkeypatch, name, hardware, is_offered
):
    plug_in(monkeypatch, adapter(name, "192.168.1.5", hardware))
    offered = [each.host for each in interfaces.own_addresses(None)]
    assert offered == (["192.168.1.5"] if is_offered else [])
    # Its prefix is unknown, which must not make everybody a neighbour.
    networks = interfaces.home_networks(interfaces.own_addresses(None))
    assert [each.interface.network.num_addresses for each in networks] == [1] * is_offered
