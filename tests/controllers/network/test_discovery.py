from ipaddress import ip_interface

from zeroconf import ServiceInfo

from hearts_qt.controllers.network.address import Address
from hearts_qt.controllers.network.discovery import table_in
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
