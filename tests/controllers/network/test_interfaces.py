from types import SimpleNamespace

import pytest
from PySide6.QtNetwork import QHostAddress, QNetworkAddressEntry, QNetworkInterface

from hearts_qt.controllers.network import interfaces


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
    entry = QNetworkAddressEntry()
    entry.setIp(QHostAddress("192.168.1.5"))
    card = SimpleNamespace(
        humanReadableName=lambda: name,
        hardwareAddress=lambda: hardware,
        flags=lambda: QNetworkInterface.InterfaceFlag.IsRunning,
        addressEntries=lambda: [entry],
    )
    system = SimpleNamespace(allInterfaces=lambda: [card])
    monkeypatch.setattr(interfaces, "QNetworkInterface", system)
    offered = [each.host for each in interfaces.own_addresses(None)]
    assert offered == (["192.168.1.5"] if is_offered else [])
    # Its prefix is unknown, which must not make everybody a neighbour.
    networks = interfaces.home_networks(interfaces.own_addresses(None))
    assert [each.interface.network.num_addresses for each in networks] == [1] * is_offered
