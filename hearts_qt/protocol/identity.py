"""How a hosted table proves that it holds a guest's seat, before the guest sends the token.

The table knows the token's hash, and nobody else does. It signs the guest's challenge with that
hash, together with the address at which it was called. A relay is called at another address.
"""

import hashlib
import hmac
from typing import Annotated
from urllib.parse import parse_qs, urlsplit

from msgspec import Meta

from hearts_qt.protocol.values import Id, Value

IDENTITY_HEADER = "Hearts-Identity"


def hash_token(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


class Identity(Value, frozen=True):
    table: Id
    """Public: anybody can claim it."""
    address: Annotated[str, Meta(max_length=64)]
    """The table's own end of the connection, as `socket_address` writes it."""
    proofs: Annotated[tuple[str, ...], Meta(max_length=128)] = ()
    """One for each token that the table knows."""

    def proves(self, token: str, challenge: str) -> bool:
        # A challenge is used once, so the time that this comparison takes gives nothing away.
        return proof(hash_token(token), challenge, self.table, self.address) in self.proofs


def proof(token_hash: str, challenge: str, table: str, address: str) -> str:
    message = f"{table} {address} {challenge}".encode()
    return hmac.new(token_hash.encode(), message, "sha256").hexdigest()[:32]


def socket_address(place: tuple[str, int] | tuple[str, int, int, int]) -> str:
    """Without an IPv6 zone, which the two ends name differently."""
    host = place[0].partition("%")[0]
    return f"[{host}]:{place[1]}" if ":" in host else f"{host}:{place[1]}"


def challenge_in_url(url: str) -> str:
    return parse_qs(urlsplit(url).query).get("challenge", [""])[0]
