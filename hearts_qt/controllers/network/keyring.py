"""The player's tokens: one for each server, and one for each table that may outlast a visit."""

import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal

import msgspec

from hearts_qt.controllers.network.address import Address, read_address
from hearts_qt.controllers.network.json_files import is_newer, load, read_text, store
from hearts_qt.formats.versioned import UNREADABLE
from hearts_qt.protocol.values import Name, TableCode, Token, new_token

_MAX_TABLES = 50
_SEAT_SECONDS = 24 * 60 * 60


class _Tokens(msgspec.Struct):
    format: Literal[1]
    tokens: dict[str, Token]


class _Seat(msgspec.Struct):
    format: Literal[1]
    server: str
    saved: float
    table: str = ""
    """A hosted table's identity."""


class HostedSeat(msgspec.Struct, frozen=True):
    token: Token
    server: str
    """The URL at which the table was last reached."""
    direct: bool = False
    """That URL led to the host's machine itself."""
    table: str = ""


class PrivateGame(msgspec.Struct, frozen=True):
    token: Token
    server: str
    code: TableCode
    names: tuple[Name, ...]
    """Those of the other people."""
    saved: Annotated[float, msgspec.Meta(ge=0, le=1e10)]
    waiting: bool = False
    """It has not begun: the player is the host of its waiting room."""

    def __post_init__(self) -> None:
        _address_of(self.server)

    @property
    def address(self) -> Address:
        return _address_of(self.server)


class _Tables(msgspec.Struct):
    """The latest come first."""

    format: Literal[1]
    hosted: list[HostedSeat] = []
    private: list[PrivateGame] = []


class Keyring:
    """Without a disk to write to, or with a newer version's files, it serves until the app ends."""

    def __init__(self, seat_file: Path) -> None:
        self._seat_file = seat_file
        self._token_file = seat_file.with_name("tokens.json")
        self._table_file = seat_file.with_name("tables.json")
        self._tokens = self._stored_tokens()
        self._tables = load(self._table_file, _Tables) or _Tables(1)

    def knows(self, address: Address) -> bool:
        return address.url in self._tokens

    def token_for(self, address: Address) -> str:
        """The scheme is part of the key, so a token for TLS never travels without it."""
        return self._tokens.get(address.url) or new_token()

    def keep_token(self, address: Address, token: str) -> None:
        if not self.knows(address):
            self._set_token(address.url, token)

    def choose_token(self, addresses: Sequence[Address], code: str) -> None:
        """Readies the token of the unfinished game with that code, or else one without a game.

        A token holds one seat, so asking for another with a game's token would give that game up.
        """
        for url in (each.url for each in addresses):
            games = [each for each in self._tables.private if each.server == url]
            if wanted := next((each for each in games if each.code == code), None):
                self._set_token(url, wanted.token)
            elif any(each.token == self._tokens.get(url) for each in games):
                self._set_token(url, new_token())

    def hosted_seats(self) -> list[HostedSeat]:
        """With the servers' tokens: a host may have updated Hearts in the middle of a game."""
        return self._tables.hosted + [HostedSeat(token, url) for url, token in self._tokens.items()]

    def keep_hosted_seat(self, seat: HostedSeat) -> None:
        self._add_stored_tables()
        others = [each for each in self._tables.hosted if each.token != seat.token]
        self._tables.hosted = [seat, *others][:_MAX_TABLES]
        store(self._table_file, self._tables)
        # A server's token goes to whoever answers at that URL, so it must not hold this seat.
        for url in [url for url, token in self._tokens.items() if token == seat.token]:
            self._set_token(url, new_token())

    def private_games(self) -> list[PrivateGame]:
        return list(self._tables.private)

    def keep_private_game(self, game: PrivateGame) -> None:
        self._add_stored_tables()
        others = [each for each in self._tables.private if each.token != game.token]
        self._tables.private = [game, *others][:_MAX_TABLES]
        store(self._table_file, self._tables)

    def forget_private_game(self, token: str) -> None:
        if any(each.token == token for each in self._tables.private):
            self._add_stored_tables()
            self._tables.private = [each for each in self._tables.private if each.token != token]
            store(self._table_file, self._tables)

    def seat(self) -> Address | None:
        """Where the player sat when the app ended, unless that is long ago."""
        with suppress(OSError, ValueError, *UNREADABLE):
            seat = msgspec.json.decode(read_text(self._seat_file), type=_Seat)
            address = _address_of(seat.server)
            if time.time() - seat.saved < _SEAT_SECONDS and self.knows(address):
                return address
        self.forget_seat()
        return None

    def table_of_seat(self, address: Address) -> str:
        """The identity of the hosted table, if the seat to return to is at one there."""
        with suppress(OSError, *UNREADABLE):
            seat = msgspec.json.decode(read_text(self._seat_file), type=_Seat)
            return seat.table if seat.server == address.url else ""
        return ""

    def keep_seat(self, address: Address, table: str = "") -> None:
        store(self._seat_file, _Seat(1, address.url, time.time(), table))

    def forget_seat(self) -> None:
        if not is_newer(self._seat_file):
            with suppress(OSError):
                self._seat_file.unlink()

    def _add_stored_tables(self) -> None:
        """Another window may have taken a seat since, whose token a write would lose."""
        tables, stored = self._tables, load(self._table_file, _Tables) or _Tables(1)
        known = {each.token for each in tables.hosted} | {each.token for each in tables.private}
        tables.hosted[:0] = (each for each in stored.hosted if each.token not in known)
        tables.private[:0] = (each for each in stored.private if each.token not in known)

    def _set_token(self, url: str, token: str) -> None:
        # Another window may have added a server since.
        self._tokens = self._stored_tokens() | self._tokens | {url: token}
        store(self._token_file, _Tokens(1, self._tokens))

    def _stored_tokens(self) -> dict[str, str]:
        stored = load(self._token_file, _Tokens)
        return stored.tokens if stored else {}


def _address_of(url: str) -> Address:
    return read_address(url, prefer_tls=False)[0]
