"""The address whose limits a connection counts against."""

from collections.abc import Iterable, Sequence
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address

IPNetwork = IPv4Network | IPv6Network


def client_address(peer: str, forwarded_for: Iterable[str], proxies: Sequence[IPNetwork]) -> str:
    """The nearest hop that is not a trusted proxy. A client can forge the hops before it."""
    hops = [hop for header in forwarded_for for hop in header.split(",")]
    address = parsed_address(peer)
    while address and hops and any(address in network for network in proxies):
        earlier = parsed_address(hops.pop())
        if earlier is None:
            break
        address = earlier
    if isinstance(address, IPv6Address) and address.is_global:
        # One subscriber has a whole /64 to choose from.
        return str(IPv6Network((int(address), 64), strict=False))
    return str(address or "unknown")


def parsed_address(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text.strip().partition("%")[0])
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address
