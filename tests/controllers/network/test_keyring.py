import json
import sys
import time

import pytest

from hearts_qt.controllers.network.address import Address
from hearts_qt.controllers.network.keyring import Keyring

SERVER = Address("example.org", 443, secure=True)
TOKEN = "t" * 43


@pytest.fixture
def seat_file(tmp_path):
    keyring = Keyring(tmp_path / "seat.json")
    keyring.keep_token(SERVER, TOKEN)
    keyring.keep_seat(SERVER)
    return tmp_path / "seat.json"


def test_a_token_is_kept_for_one_server_and_only_for_its_scheme(seat_file):
    keyring, file = Keyring(seat_file), seat_file.with_name("tokens.json")
    assert (keyring.token_for(SERVER), keyring.seat()) == (TOKEN, SERVER)
    assert keyring.token_for(Address("example.org", 443)) != TOKEN
    assert json.loads(file.read_text()) == {"format": 1, "tokens": {SERVER.url: TOKEN}}
    assert sys.platform == "win32" or file.stat().st_mode & 0o077 == 0


@pytest.mark.parametrize(
    "content", [b"\xff", b"{", b'{"format": 2, "tokens": {}}', b"[" * 99_999], ids=range(4)
)
def test_a_damaged_or_newer_file_is_set_aside(seat_file, content):
    seat_file.with_name("tokens.json").write_bytes(content)
    assert Keyring(seat_file).seat() is None
    assert seat_file.with_name("tokens.damaged-1.json").read_bytes() == content


def test_a_seat_from_days_ago_is_forgotten(seat_file, monkeypatch):
    later = time.time() + 2 * 24 * 3600
    monkeypatch.setattr(time, "time", lambda: later)
    assert Keyring(seat_file).seat() is None
    assert not seat_file.exists()
