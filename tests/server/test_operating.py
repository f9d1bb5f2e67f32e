import json
import socket
import ssl
import sys

import pytest
import trustme

from hearts_qt.protocol import notices
from hearts_qt.server.cli import main
from hearts_qt.server.connections.certificate import Certificate
from hearts_qt.server.operating.messages import ACCESS_FILE
from hearts_qt.server.storage.storage import FILE_NAME
from tests.patience import PATIENCE
from tests.server.players import dealt_in
from tests.server.servers import LOOPBACK


@pytest.fixture
def operator(tmp_path, capsys):
    """Runs a command, and gives what it printed or the complaint with which it failed."""

    def run(*words):
        try:
            main([*map(str, words), "--data", str(tmp_path / "data")])
        except SystemExit as ending:
            return f"failed: {ending.code}{capsys.readouterr().err}"
        return capsys.readouterr().out

    return run


def test_tables_are_listed_and_closed_by_id_or_code(standalone, operator):
    venue = standalone(abandon=0.02)
    assert operator("tables") == "There are no tables.\n"
    (ada, bo), (gone,) = venue.game(2), venue.game()
    gone.close()
    venue.await_metric("hearts_kept_games 1.0")

    _, playing, kept = (line.split() for line in operator("tables").splitlines())
    assert playing[1:] == [ada.table.code, "private", "playing", "2/2", "Ada,", "Bo"]
    assert kept[1:] == [gone.table.code, "private", "kept", "0/1"]
    assert operator("close", playing[0]) == f"Closed table {playing[0]}.\n"
    assert [each.expect(notices.Unseated).reason for each in (ada, bo)] == ["table_closed"] * 2
    assert operator("close", kept[1].lower()).startswith("Closed")
    assert operator("tables") == "There are no tables.\n"
    assert "No table has the id or code" in operator("close", kept[1])


def test_a_backup_of_a_running_server_brings_its_games_back(standalone, operator, tmp_path):
    venue, backup = standalone(), tmp_path / "backup.sqlite"
    (ada,) = venue.game()
    assert operator("backup", backup) == f"Wrote {backup}.\n"
    assert sys.platform == "win32" or backup.stat().st_mode & 0o077 == 0
    assert "cannot be written" in operator("backup", venue.folder / FILE_NAME)
    operator("close", ada.table.code)
    venue.stop()

    backup.replace(venue.folder / FILE_NAME)
    assert standalone().again(ada).until(dealt_in).view.hand == ada.view.hand


def test_a_reload_serves_the_new_certificate_and_a_failed_one_keeps_the_old(
    standalone, operator, tmp_path
):
    pem, authority, trust = tmp_path / "server.pem", trustme.CA(), ssl.create_default_context()
    authority.configure_trust(trust)
    trustme.CA().issue_cert(LOOPBACK).private_key_and_cert_chain_pem.write_to_path(pem)
    venue = standalone(tls=Certificate(pem, None))

    def shake_hands():
        with socket.create_connection((LOOPBACK, venue.port), PATIENCE) as plain:
            trust.wrap_socket(plain, server_hostname=LOOPBACK).close()

    with pytest.raises(ssl.SSLCertVerificationError):
        shake_hands()
    authority.issue_cert(LOOPBACK).private_key_and_cert_chain_pem.write_to_path(pem)
    assert operator("reload").startswith("New connections")
    shake_hands()
    pem.write_text("half written")
    assert "the old one stays" in operator("reload")
    shake_hands()


def test_coming_from_loopback_is_not_enough(standalone, operator):
    venue = standalone()
    (ada,) = venue.waiting_room()
    file = venue.folder / ACCESS_FILE
    assert sys.platform == "win32" or file.stat().st_mode & 0o077 == 0
    close = json.dumps({"key": "guessed", "action": "close", "table": ada.table.code})
    for line in (close, "GET /tables HTTP/1.1"):
        with socket.create_connection((LOOPBACK, json.loads(file.read_text())["port"])) as caller:
            caller.sendall(f"{line}\n".encode())
            assert caller.recv(100) == b""
    assert ada.table.code in operator("tables")


def test_a_command_that_cannot_work_says_why(standalone, operator):
    venue = standalone()
    assert "without --tls-cert" in operator("reload")
    assert "close needs a table's id or code" in operator("close")
    venue.stop()
    assert "No server is running on" in operator("tables")
