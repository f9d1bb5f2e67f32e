"""Servers to test with, on loopback: in a thread, inside the app's wrapper, or as a process.

Also nginx, to stand in front of one.
"""

import asyncio
import os
import re
import shutil
import subprocess
import sys
from collections import namedtuple
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import replace
from functools import partial
from http.client import HTTPConnection
from ipaddress import ip_network
from time import monotonic

import pytest

from hearts_qt.protocol import requests
from hearts_qt.server.connections.listening import listen
from hearts_qt.server.embedded import HostedServer
from hearts_qt.server.options import Limits, Timing
from hearts_qt.server.server import Config, Server
from hearts_qt.server.storage.storage import Storage
from tests.patience import PATIENCE
from tests.server.players import Player, dealt_in, one_round, setup

LOOPBACK = "127.0.0.1"
FAR_AWAY = "192.0.2.1"
"""An address to name in a proxy's header, which makes a stranger at a hosted table."""
NAMES = ("Ada", "Bo", "Cy", "Di")
# Test players move, come and go as fast as they can.
ROOMY = Limits(messages_per_second=100_000, returns_per_minute=100_000, seats_per_minute=100_000)
QUICK = Timing(bot_pause=0)

Answer = namedtuple("Answer", "status headers body")


class Venue:
    """A running server, and the players who came to it."""

    host_token = None
    secret = ""

    def __init__(self, folder):
        self.folder = folder
        self._players = ExitStack()

    @property
    def url(self):
        return f"ws://{LOOPBACK}:{self.port}/"

    @property
    def origin(self):
        return f"http://{LOOPBACK}:{self.port}"

    def stranger(self, *args, url=None, **options):
        return self._players.enter_context(closing(Player(url or self.url, *args, **options)))

    def player(self, *args, **options):
        return self.stranger(*args, **options).hello()

    def page(self, *args, language="en", url=None, **options):
        """A player who connects as the server's own page does."""
        url = f"{url or self.url}?features=display,visitors,recap,busy&language={language}"
        return self.stranger(*args, url=url, **{"origin": self.origin} | options).hello(self.secret)

    def again(self, player):
        return self.player(player.name, player.token)

    def waiting_room(self, people=1, rules=None, password="", **options):
        host = self.player(NAMES[0], self.host_token)
        code = host.ask(requests.Create(setup(rules or one_round(), **options), password)).code
        guests = [self.player(name) for name in NAMES[1:people]]
        for guest in guests:
            guest.ask(requests.Sit(code, password))
        return [host, *guests]

    def game(self, people=1, rules=None, **options):
        players = self.waiting_room(people, rules, **options)
        players[0].send(requests.Start("random"))
        return [player.until(dealt_in) for player in players]

    def fetch(self, path, headers=None, method="GET"):
        with closing(HTTPConnection(LOOPBACK, self.port, timeout=PATIENCE)) as connection:
            connection.request(method, path, headers=headers or {})
            response = connection.getresponse()
            return Answer(response.status, response.headers, response.read())

    def get(self, path):
        answer = self.fetch(path)
        return answer.status, answer.body.decode()

    def await_metric(self, line):
        deadline = monotonic() + PATIENCE
        while line not in (page := self.get("/metrics")[1]).splitlines():
            assert monotonic() < deadline, page

    def close(self):
        self._players.close()
        self.stop()


def _options(limits, timing):
    return {"limits": replace(ROOMY, **limits or {}), "timing": replace(QUICK, **timing)}


class Hosted(Venue):
    def __init__(self, folder, resume=False, limits=None, **timing):
        super().__init__(folder)
        self.server = HostedServer(folder, **_options(limits, timing))
        self.host_token, self.stop = self.server.host_token, self.server.stop
        self.port = self.server.start(LOOPBACK, 0, resume=resume)
        self.secret = self.server.access.secret


class Standalone(Venue):
    """It trusts loopback as a proxy, so that a test can come from any address."""

    def __init__(self, folder, limits=None, proxies=(LOOPBACK,), tls=None, **timing):
        super().__init__(folder)
        networks = [ip_network(each) for each in proxies]
        config = Config(
            **_options(limits, timing),
            proxies=networks,
            metrics=True,
            tls=tls,
            operator_folder=folder,
        )
        self.storage = Storage(folder)
        listeners, ready = listen(LOOPBACK, 0), Future()
        self.port = listeners[0].getsockname()[1]

        async def run():
            with closing(self.storage):
                server = Server(config, self.storage, self.storage.load())
                stop = partial(asyncio.get_running_loop().call_soon_threadsafe, server.stop)
                await server.run(listeners, partial(ready.set_result, stop))

        thread = ThreadPoolExecutor(1)
        self.outcome = thread.submit(asyncio.run, run())
        thread.shutdown(wait=False)
        self._ask_to_stop = ready.result(PATIENCE)

    def stop(self):
        if not self.outcome.done():
            self._ask_to_stop()
            self.outcome.result(PATIENCE)


def server_command(*arguments):
    return [sys.executable, "-m", "hearts_qt.server", *map(str, arguments)]


class Process(Venue):
    def __init__(self, folder, *arguments, port=0, environment=None):
        super().__init__(folder)
        folder.mkdir(parents=True, exist_ok=True)
        self.log = folder / "log.txt"
        quick = ("--bot-pause-seconds", 0, "--max-messages-per-second", 100_000)
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                server_command("--data", folder, "--port", port, *quick, *arguments),
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
                env=os.environ | (environment or {}),
            )
        with self.process.stdout as output:
            self.greeting = output.readline()
        assert self.greeting, self.log.read_text()
        self.port = int(re.search(r":(\d+)/", self.greeting)[1])

    def stop(self):
        self.process.kill()
        self.process.wait(PATIENCE)


@contextmanager
def nginx(folder, site):
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    paths = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/nginx.pid; events {{}}"
        f"http {{ access_log off; {paths} {site} }}"
    )
    program = shutil.which("nginx") or "/usr/sbin/nginx"
    command = [program, "-e", "stderr", "-c", folder / "nginx.conf"]
    with subprocess.Popen(command) as running:
        try:
            # It writes the file once it is listening.
            while not (folder / "nginx.pid").exists():
                with suppress(subprocess.TimeoutExpired):
                    pytest.fail(f"nginx ended with status {running.wait(0.05)}")
            yield
        finally:
            running.kill()


def site_under_a_path(port, pem, upstream, log):
    """For `nginx`: TLS at `port`, and under /hearts/ the server at the port `upstream`."""
    return f"""server {{
        listen {LOOPBACK}:{port} ssl; ssl_certificate {pem}; ssl_certificate_key {pem};
        access_log {log};
        location /hearts/ {{
            proxy_pass http://{LOOPBACK}:{upstream}/;
            proxy_http_version 1.1;
            proxy_set_header Upgrade $http_upgrade;
            proxy_set_header Connection "upgrade";
            proxy_set_header X-Forwarded-For $remote_addr;
        }}
    }}"""
