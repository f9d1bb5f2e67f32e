import re
import socket
import ssl
import subprocess
import sys
from contextlib import closing, suppress
from dataclasses import fields
from http.client import HTTPSConnection
from pathlib import Path

import pytest
import trustme
from websockets.exceptions import InvalidStatus

from hearts_qt import __version__
from hearts_qt.protocol import requests
from hearts_qt.protocol.values import DEFAULT_PORT
from hearts_qt.server.arguments import parse_arguments
from hearts_qt.server.options import Limits, Timing
from tests.patience import PATIENCE
from tests.server.players import one_round, play_together, setup
from tests.server.servers import LOOPBACK, nginx, server_command

ROOT = Path(__file__).parents[2]
GUIDE = (ROOT / "docs" / "server.md").read_text(encoding="utf-8")


@pytest.fixture
def certificate(tmp_path):
    """A file with a certificate for loopback and its key, and a client's trust in it."""
    authority, path, trust = trustme.CA(), tmp_path / "server.pem", ssl.create_default_context()
    authority.issue_cert(LOOPBACK).private_key_and_cert_chain_pem.write_to_path(path)
    authority.configure_trust(trust)
    # Test players read and write on two threads, which is unsafe while TLS 1.3 sends its tickets.
    trust.maximum_version = ssl.TLSVersion.TLSv1_2
    return path, trust


def test_by_default_it_listens_on_loopback_trusts_no_proxy_and_shows_no_metrics():
    found = parse_arguments([])
    assert (found.host, found.port) == ([LOOPBACK], DEFAULT_PORT)
    assert (found.trusted_proxies, found.metrics) == (None, False)
    assert (found.limits, found.timing) == (Limits(), Timing())


def test_options_come_from_the_environment_unless_given(monkeypatch):
    for name, value in {"PORT": "1", "MAX_TABLES": " 7 ", "METRICS": "Yes", "HOST": ""}.items():
        monkeypatch.setenv(f"HEARTS_SERVER_{name}", value)
    found = parse_arguments(["--port", "2", "--turn-seconds", "0.5"])
    assert (found.port, found.limits.tables, found.metrics, found.timing.turn) == (2, 7, True, 0.5)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("port", "70000"),
        ("max-tables", "0"),
        ("turn-seconds", "nan"),
        ("metrics", "banana"),
        ("trusted-proxies", "nginx"),
        ("log-level", "loud"),
    ],
)
def test_a_wrong_value_is_named(name, value, monkeypatch, capsys):
    monkeypatch.setenv(f"HEARTS_SERVER_{name.upper().replace('-', '_')}", value)
    with pytest.raises(SystemExit) as caught:
        parse_arguments([])
    assert caught.value.code == 2
    assert re.search(f"argument --{name}: '{value}'", capsys.readouterr().err)


def test_it_knows_its_version(capsys):
    with pytest.raises(SystemExit):
        parse_arguments(["--version"])
    assert capsys.readouterr().out == f"hearts-server {__version__}\n"


def test_the_guide_states_every_limit_and_duration_with_its_default():
    stated = dict(re.findall(r"^\| `--([a-z-]+)` \| ([\d.]+) \|", GUIDE, re.MULTILINE))
    real = {f"max_{each.name}": each.default for each in fields(Limits)}
    real |= {f"{each.name}_seconds": each.default for each in fields(Timing)}
    assert {name.replace("-", "_"): float(value) for name, value in stated.items()} == real


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM to handle")
def test_it_serves_over_tls_logs_no_secret_and_stops_cleanly_on_sigterm(process, certificate):
    pem, trust = certificate
    venue = process("--tls-cert", pem, environment={"HEARTS_SERVER_LOG_LEVEL": "debug"})
    url = f"wss://{LOOPBACK}:{venue.port}/"
    assert venue.greeting == f"Listening on {url}\n"
    with pytest.raises(ssl.SSLCertVerificationError):
        venue.stranger(url=url, ssl=ssl.create_default_context())

    ada = venue.player(url=url, ssl=trust)
    trust.maximum_version = ssl.TLSVersion.TLSv1_3
    with closing(HTTPSConnection(LOOPBACK, venue.port, context=trust, timeout=PATIENCE)) as probe:
        probe.request("GET", "/healthz")
        assert probe.sock.version() == "TLSv1.3"
        assert probe.getresponse().status == 200
    code = ada.ask(requests.Create(setup(), "swordfish")).code
    ada.send(requests.Chat("between us"))
    ada.send(requests.Start("beginner"))
    ada.play(until=lambda player: player.view and player.view.tricks)
    venue.process.terminate()

    assert ada.ending().problem == "server_stopping"
    assert venue.process.wait(PATIENCE) == 0
    log = venue.log.read_text()
    assert "began a game" in log
    assert not re.search(f"WARNING level|Traceback|{ada.token}|{code}|swordfish|between us", log)


def assert_ended(psutil, processes):
    """An orphan stays a zombie in a container that has no init."""
    assert processes
    for _ in range(PATIENCE * 10):
        _, processes = psutil.wait_procs(processes, timeout=0.1)
        with suppress(psutil.NoSuchProcess):
            if all(each.status() == psutil.STATUS_ZOMBIE for each in processes):
                return
    pytest.fail(f"still running: {processes}")


@pytest.mark.slow
def test_games_outlive_killed_workers_and_workers_do_not_outlive_a_killed_server(process):
    psutil = pytest.importorskip("psutil")
    venue = process("--metrics")
    (ada,) = venue.game()
    ada.play(until=lambda player: player.view.tricks)
    server = psutil.Process(venue.process.pid)
    workers = [each for each in server.children(True) if "spawn_main" in " ".join(each.cmdline())]
    for worker in workers:
        worker.kill()
    assert_ended(psutil, workers)

    ada.play()
    assert "hearts_games_finished_total 1.0" in venue.get("/metrics")[1]
    workers = server.children(True)
    venue.stop()
    assert_ended(psutil, workers)


@pytest.mark.slow
def test_what_keeps_it_from_starting_is_said_in_one_line(process, tmp_path):
    venue = process()
    assert [venue.get(path)[0] for path in ("/healthz", "/metrics", "/x")] == [200, 404, 404]
    for arguments, sentence in (
        (("--port", venue.port), "The port is in use"),
        (("--data", venue.folder), "Another server is using"),
        (("--data", venue.log), "cannot be written"),
        (("--tls-cert", venue.log), "certificate or its key cannot be used"),
    ):
        command = server_command("--port", 0, "--data", tmp_path / "other", *arguments)
        result = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)
        assert result.returncode == 1
        assert sentence in result.stderr.splitlines()[-1]
        assert "Traceback" not in result.stderr


@pytest.mark.system
def test_the_guides_nginx_example_carries_a_game_and_each_players_address(
    process, certificate, tmp_path
):
    pem, trust = certificate
    venue = process("--trusted-proxies", LOOPBACK, "--max-connections-per-address", 1, "--metrics")
    port, example = guides_example(venue, pem)
    with nginx(tmp_path, example):
        through = {"url": f"wss://{LOOPBACK}:{port}/", "ssl": trust}
        ada = venue.player(**through)
        ada.send(requests.Create(setup(one_round())))
        ada.send(requests.Start("random"))
        assert ada.play().view.winners

        liar = venue.stranger(address="192.0.2.1", **through)
        liar.send(requests.Hello(1, liar.token, "Liar"))
        assert liar.ending().problem == "too_many_connections"
        neighbour = socket.create_connection((LOOPBACK, port), source_address=("127.0.0.2", 0))
        assert not venue.player(sock=neighbour, **through).welcome.seated

        for path, status in (("/healthz", 200), ("/metrics", 404)):
            with closing(HTTPSConnection(LOOPBACK, port, context=trust, timeout=PATIENCE)) as web:
                web.request("GET", path)
                assert web.getresponse().status == status


@pytest.mark.system
@pytest.mark.parametrize("kind", ["hosted", "process"])
@pytest.mark.parametrize("passes_host", [True, False])
def test_a_page_loads_and_plays_through_nginx_under_a_path(
    kind, passes_host, request, certificate, tmp_path
):
    pem, trust = certificate
    venue = request.getfixturevalue(kind)()
    port, example = guides_example(venue, pem)
    example = example.replace("location /", "location /hearts/")
    example = example.replace(f":{venue.port};", f":{venue.port}/;")
    origin = f"https://{LOOPBACK}:{port}"
    through = {"url": f"wss://{LOOPBACK}:{port}/hearts/", "ssl": trust}
    if not passes_host:
        example = re.sub("proxy_set_header Host .*", "", example)
    with nginx(tmp_path, example):
        for path in ("", "drawings.json", "texts/de.json"):
            with closing(HTTPSConnection(LOOPBACK, port, context=trust, timeout=PATIENCE)) as web:
                web.request("GET", f"/hearts/{path}")
                response = web.getresponse()
                assert (response.status, response.read()) == (200, venue.fetch(f"/{path}").body)
        if kind == "hosted":
            with pytest.raises(InvalidStatus, match="403"):
                venue.stranger(origin="https://example.org" if passes_host else origin, **through)
            venue.server.access.outside_origin = "" if passes_host else origin
        (ada,) = venue.waiting_room()
        bo = venue.page("Bo", origin=origin, **through)
        bo.ask(requests.Sit(ada.table.code))
        ada.send(requests.Start("random"))
        play_together([ada, bo])
        assert bo.view.winners


def guides_example(venue, pem):
    """A free port, and the guide's nginx site on it, in front of that server."""
    with socket.create_server((LOOPBACK, 0)) as probe:
        port = probe.getsockname()[1]
    example = re.search(r"```nginx\n(.*?)```", GUIDE, re.DOTALL)[1]
    example = re.sub(r"(listen [^;]*;\s*)+", f"listen {LOOPBACK}:{port} ssl;", example)
    example = re.sub(r"/etc/\S+\.pem", str(pem), example)
    example = example.replace(f":{DEFAULT_PORT}", f":{venue.port}")
    return port, example
