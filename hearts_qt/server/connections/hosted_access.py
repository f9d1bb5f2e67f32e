"""Who is a stranger, and which web page is foreign, at a table that is hosted in the app."""

import hmac
from collections.abc import Sequence
from dataclasses import dataclass
from ipaddress import IPv4Interface, IPv6Interface
from urllib.parse import urlsplit

from hearts_qt.protocol.values import plain_code
from hearts_qt.server.connections.addresses import parsed_address

_DEFAULT_PORTS = {"http": 80, "https": 443}


@dataclass(frozen=True, slots=True)
class HomeNetwork:
    """One of the host's addresses, whose neighbours need no invitation."""

    interface: IPv4Interface | IPv6Interface
    is_vpn: bool = False


@dataclass(slots=True)
class HostedAccess:
    identity: str
    """Public. Guests find the table by it when its address has changed."""
    secret: str
    """The code in the invitation's link."""
    networks: Sequence[HomeNetwork]
    outside_origin: str = ""
    """The origin of the host's proxy or tunnel, such as `https://example.org`."""

    def is_own_page(self, origin: str, host: str) -> bool:
        """Whether a request with these two headers comes from a page that the table has served.

        A foreign page can pass this test by DNS rebinding, so a page must also know the secret.
        """
        scheme = origin.partition("://")[0]
        own = (_site(f"{scheme}://{host}"), _site(self.outside_origin))
        return (site := _site(origin)) is not None and site in own

    def is_neighbour(self, peer: str, own: str) -> bool:
        """Whether a connection from `peer`, which arrived at `own`, needs no invitation."""
        caller, called = parsed_address(peer), parsed_address(own)
        if caller is None:
            return False
        is_own_machine = caller.is_loopback or caller == called
        return is_own_machine or any(
            # A VPN often gives out single addresses, with no network around them.
            caller in each.interface.network or (each.is_vpn and not caller.is_global)
            for each in self.networks
            if each.interface.ip == called
        )

    def is_secret(self, code: str) -> bool:
        """79 bits need no limit on guesses, which would lock out all who share a proxy."""
        return hmac.compare_digest(plain_code(code).encode(), self.secret.encode())


def _site(origin: str) -> tuple[str, str, int] | None:
    """The scheme, host and port, however they are spelt. None if it is no web address."""
    try:
        url = urlsplit(origin)
        if url.scheme in _DEFAULT_PORTS and url.hostname:
            host = url.hostname.encode("idna").decode()
            return url.scheme, host, url.port or _DEFAULT_PORTS[url.scheme]
    except ValueError:
        pass
    return None
