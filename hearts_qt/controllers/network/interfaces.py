"""This machine's addresses: those to tell friends, and those by which it reaches a friend."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from ipaddress import IPv4Interface, IPv6Interface, ip_address, ip_interface, ip_network

from PySide6.QtNetwork import QNetworkAddressEntry, QNetworkInterface

from hearts_qt.server.connections.hosted_access import HomeNetwork

Interfaces = Sequence[str] | None
"""The addresses to which network play is confined; None for all of the machine's."""

_Flag = QNetworkInterface.InterfaceFlag
_WIFI = QNetworkInterface.InterfaceType.Wifi
_VPN = re.compile(r"^(u?tun|tap|wg|zt|ham)|vpn|tailscale|wireguard|zerotier", re.I)
_VIRTUAL_NAME = re.compile(
    r"docker|podman|cni|br-|(vir|lxc|lxd|incus)br|vboxnet|vmnet|vEthernet \((WSL|Default Switch)"
)
# The host's adapters of VirtualBox and of VMware, which Windows may call just "Ethernet 2".
_VIRTUAL_HARDWARE = ("0A:00:27:", "00:50:56:C0:")
_HYPER_V_HARDWARE = "00:15:5D:"
_USUAL_HOME_NETWORKS = ip_network("192.168.0.0/16")


@dataclass(frozen=True, slots=True)
class OwnAddress:
    interface: IPv4Interface | IPv6Interface
    is_vpn: bool = False
    siblings: tuple[IPv4Interface | IPv6Interface, ...] = ()
    """The same adapter's addresses that are not told, such as those of IPv6."""
    is_wifi: bool = False

    @property
    def host(self) -> str:
        return str(self.interface.ip)


def own_addresses(interfaces: Interfaces) -> list[OwnAddress]:
    """First the one that a phone in the same home is likeliest to reach."""
    found = []
    for card in QNetworkInterface.allInterfaces():
        name, flags = card.humanReadableName(), card.flags()
        entries = list(map(_interface_of, card.addressEntries()))
        if interfaces is not None:
            entries = [each for each in entries if str(each.ip) in interfaces]
        elif not flags & _Flag.IsRunning or flags & _Flag.IsLoopBack or _is_virtual(card):
            continue
        # IPv6 is hard to read out, so it is only for networks that have nothing else.
        short = [each for each in entries if each.version == 4]
        is_vpn = bool(flags & _Flag.IsPointToPoint or _VPN.search(name))
        usable = short or [each for each in entries if not each.is_link_local][:1]
        siblings = tuple(each for each in entries if each not in usable)
        is_wifi = card.type() is _WIFI
        found += [OwnAddress(each, is_vpn, siblings, is_wifi) for each in usable]
    return sorted(found, key=_likeliest_first)


def _likeliest_first(own: OwnAddress) -> tuple[bool, ...]:
    number = own.interface.ip
    return (
        number.is_link_local,  # Such an address comes from no router.
        own.is_vpn,
        number.version == 6,
        not number.is_private,
        not own.is_wifi,
        number not in _USUAL_HOME_NETWORKS,
    )


def home_networks(addresses: Iterable[OwnAddress]) -> list[HomeNetwork]:
    """With the siblings, since a name such as `laptop.local` may lead a friend to one of them."""
    return [
        HomeNetwork(interface, each.is_vpn)
        for each in addresses
        for interface in (each.interface, *each.siblings)
    ]


def _interface_of(entry: QNetworkAddressEntry) -> IPv4Interface | IPv6Interface:
    """An unknown prefix gives the one address. As a network it would be the whole internet."""
    host, prefix = entry.ip().toString().partition("%")[0], entry.prefixLength()
    return ip_interface(f"{host}/{prefix}" if prefix > 0 else host)


def _is_virtual(card: QNetworkInterface) -> bool:
    """Whether it leads only to this machine's own containers or virtual machines."""
    name, hardware = card.humanReadableName(), card.hardwareAddress()
    # Neither sign is enough alone: a vEthernet adapter with a real card's address leads to the
    # real network, and so does a card with Hyper-V's address inside a virtual machine.
    is_hyper_v = name.startswith("vEthernet") and hardware.startswith(_HYPER_V_HARDWARE)
    return is_hyper_v or hardware.startswith(_VIRTUAL_HARDWARE) or bool(_VIRTUAL_NAME.match(name))


def nearest(hosts: Iterable[str], own: Sequence[OwnAddress]) -> str:
    """Of another machine's addresses, the one that is likeliest to be reached from here."""

    def distance(host: str) -> tuple[bool, bool, bool, int]:
        number = ip_address(host)
        ways = [each for each in own if number in each.interface.network]
        is_own = any(host == each.host for each in ways)
        return not ways, is_own, all(each.is_vpn for each in ways), number.version

    return min(hosts, key=distance)
