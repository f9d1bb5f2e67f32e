"""Outside engines to test with, each a few lines of Python."""

import os
import shlex
import socket
import subprocess
import sys

HONEST = """
for line in sys.stdin:
    request = json.loads(line)
    print(json.dumps({"cards": request["legal"][: request["count"]]}), flush=True)
"""
STALLS = "time.sleep(120)"


def command(folder, body):
    script = folder / "my engine.py"
    script.write_text(f"import json, os, socket, subprocess, sys, time\n{body}", encoding="utf-8")
    words = [sys.executable, "-S", str(script)]
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


class Lifeline:
    """A process holds a connection to this for as long as it lives."""

    def __init__(self):
        self._server = socket.create_server(("127.0.0.1", 0))
        self._server.settimeout(30)
        self._held = []
        self.code = f"line = socket.create_connection({self._server.getsockname()})\n"

    def await_processes(self, count):
        self._held += [self._server.accept()[0] for _ in range(count)]

    def all_have_ended(self):
        with self._server:
            return [_has_ended(connection) for connection in self._held] == [True] * len(self._held)


def _has_ended(connection):
    with connection:
        connection.settimeout(10)
        try:
            return connection.recv(1) == b""
        except ConnectionError:
            return True
        except TimeoutError:
            return False
