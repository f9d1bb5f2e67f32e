import json
import sys
import time

import pytest

from hearts_qt.controllers.network.address import Address
from hearts_qt.controllers.network.keyring import HostedSeat, Keyring, PrivateGame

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
    "content", [b"\xff", b"{", b'{"format": 1, "tokens": 7}', b"[" * 99_999], ids=range(4)
)
def test_a_damaged_file_is_set_aside(seat_file, content):
    seat_file.with_name("tokens.json").write_bytes(content)
    assert Keyring(seat_file).seat() is None
    assert seat_file.with_name("tokens.damaged-1.json").read_bytes() == content


def test_the_files_of_a_newer_version_stay_as_they_are(seat_file):
    files, newer = [seat_file, seat_file.with_name("tokens.json")], '{"format": 2, "keys": []}'
    for file in files:
        file.write_text(newer)
    keyring = Keyring(seat_file)
    assert keyring.seat() is None
    keyring.keep_token(SERVER, TOKEN)
    keyring.keep_seat(SERVER)
    keyring.forget_seat()
    assert keyring.token_for(SERVER) == TOKEN
    assert [file.read_text() for file in files] == [newer, newer]


def test_files_of_format_1_open(tmp_path, monkeypatch):
    monkeypatch.setattr(time, "time", lambda: 1_900_000_100)
    url = "wss://example.org:443/"
    files = {"tokens": {"tokens": {url: TOKEN}}, "seat": {"server": url, "saved": 1.9e9}}
    for name, content in files.items():
        (tmp_path / f"{name}.json").write_text(json.dumps({"format": 1} | content))
    keyring = Keyring(tmp_path / "seat.json")
    assert (keyring.token_for(SERVER), keyring.seat()) == (TOKEN, SERVER)


def test_a_seat_from_days_ago_is_forgotten(seat_file, monkeypatch):
    later = time.time() + 2 * 24 * 3600
    monkeypatch.setattr(time, "time", lambda: later)
    assert Keyring(seat_file).seat() is None
    assert not seat_file.exists()


def test_an_unfinished_game_of_format_1_keeps_its_token_while_others_are_played(seat_file):
    game = {"token": TOKEN, "server": SERVER.url, "code": "K7M2QX", "names": ["Bo"], "saved": 1.9e9}
    hosted = {"token": "h" * 43, "server": "ws://10.0.0.1:26013/", "direct": True, "table": "1f"}
    content = {"format": 1, "hosted": [hosted], "private": [game]}
    seat_file.with_name("tables.json").write_text(json.dumps(content))
    keyring = Keyring(seat_file)
    assert keyring.hosted_seats()[0] == HostedSeat(**hosted)

    keyring.choose_token([SERVER], "")
    assert keyring.token_for(SERVER) != TOKEN
    Keyring(seat_file).choose_token([SERVER], "K7M2QX")
    assert Keyring(seat_file).token_for(SERVER) == TOKEN


def test_two_windows_keep_each_others_seats(seat_file):
    one, other = Keyring(seat_file), Keyring(seat_file)
    first, second, third = (PrivateGame(c * 43, SERVER.url, "K7M2QX", (), 0) for c in "abc")
    seat = HostedSeat(TOKEN, SERVER.url)
    one.keep_private_game(first)
    other.keep_hosted_seat(seat)
    one.keep_private_game(second)
    other.keep_private_game(third)
    one.forget_private_game(first.token)
    later = Keyring(seat_file)
    assert (later.private_games(), later.hosted_seats()[0]) == ([third, second], seat)
