"""Chooses the token for one connection, once the other side has said who it is."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field

import msgspec

from hearts_qt.controllers.network.keyring import HostedSeat
from hearts_qt.protocol.identity import Identity
from hearts_qt.protocol.requests import Hello
from hearts_qt.protocol.values import PROTOCOL


@dataclass(slots=True)
class Greeting:
    """The socket's thread calls `hello`. The results may be read once a notice has arrived."""

    name: str
    token: str
    """For a server without an identity. Afterwards, the one that was sent."""
    url: str = ""
    seats: Sequence[HostedSeat] = ()
    spare_token: str = ""
    """Holds no seat, and so may go to a table that proves nothing."""
    needs_proof: bool = False
    """Whether to say nothing to a server that does not hold one of the seats."""
    challenge: str = field(default_factory=lambda: secrets.token_hex(16))
    table: str = ""
    """Afterwards, the identity that the other side has claimed."""
    is_direct: bool = False
    """Afterwards, whether the table itself was called, and not a router or a tunnel before it."""

    def hello(self, identity_header: str, peer: str) -> Hello | None:
        """None if a proof is needed and there is none. `peer` is the address that was called."""
        proven = None
        if identity := _read(identity_header):
            self.table, self.is_direct = identity.table, identity.address == peer
            proven = self._proven_token(identity)
            self.token = proven or self.spare_token or self.token
        return Hello(PROTOCOL, self.token, self.name) if proven or not self.needs_proof else None

    def _proven_token(self, identity: Identity) -> str | None:
        for seat in self.seats:
            # A proof that names another address than the one called has come through a relay.
            # It is trusted only if the seat itself was taken through that URL's router or tunnel.
            is_right_way = self.is_direct or (seat.server == self.url and not seat.direct)
            if is_right_way and identity.proves(seat.token, self.challenge):
                return seat.token
        return None


def _read(header: str) -> Identity | None:
    with suppress(msgspec.DecodeError, UnicodeError, RecursionError):
        return msgspec.json.decode(header, type=Identity)
    return None
