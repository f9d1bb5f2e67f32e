"""How soon a move reaches all four players of a busy server, and what that costs it.

    python -m tests.benchmarks.server_load --tables 100 1000 --seconds 60

Each size runs against `hearts-server`, and against a baseline: a bare relay on the same WebSocket
library, with no rules and no disk. Everything stays on loopback. The clients share the machine,
so their own delays are part of every figure.
"""

import argparse
import asyncio
import gc
import random
import re
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from time import perf_counter

import psutil

from tests.benchmarks.load_tables import HeartsTable, RelayTable

SETUP_SECONDS = 300
LAST_MOVE_SECONDS = 5
OPENED_AT_ONCE = 25


@contextmanager
def started(command):
    with subprocess.Popen([sys.executable, "-m", *command], stdout=subprocess.PIPE) as process:
        try:
            port = int(re.search(rb":(\d+)/", process.stdout.readline())[1])
            yield psutil.Process(process.pid), port
        finally:
            process.terminate()


def server_command(tables, folder):
    # Every client comes from one address, and the first tables wait while the last are set up.
    room = 4 * tables + 100
    limits = ("connections", "connections-per-address", "seats-per-address", "tables")
    rates = ("connections-per-minute", "seats-per-minute")
    options = [f"--max-{name}={room}" for name in limits + rates]
    options.append(f"--turn-seconds={SETUP_SECONDS}")
    return ["hearts_qt.server", "--port=0", f"--data={folder}", "--log-level=warning", *options]


def cpu_seconds(process):
    return sum(process.cpu_times()[:2])


async def measure(kind, process, port, count, seconds):
    delays = []
    tables = [kind(port, delays) for _ in range(count)]
    async with asyncio.timeout(SETUP_SECONDS):
        for first in range(0, count, OPENED_AT_ONCE):
            await asyncio.gather(*(each.open() for each in tables[first : first + OPENED_AT_ONCE]))
        # Tables in step would all deal and score in the same second, which real ones do not.
        for first in range(0, count, OPENED_AT_ONCE):
            group = tables[first : first + OPENED_AT_ONCE]
            await asyncio.gather(*(each.advance(random.randrange(56)) for each in group))
    delays.clear()
    gc.disable()

    loop, us = asyncio.get_running_loop(), psutil.Process()
    begin, server_cpu, our_cpu = perf_counter(), cpu_seconds(process), cpu_seconds(us)
    for index, table in enumerate(tables):
        table.play(loop.time() + index / count, seconds)
    memory = 0
    while perf_counter() < begin + seconds + LAST_MOVE_SECONDS and len(delays) < count * seconds:
        await asyncio.sleep(0.25)
        memory = max(memory, process.memory_info().rss)
    server_cpu, our_cpu = cpu_seconds(process) - server_cpu, cpu_seconds(us) - our_cpu

    for table in tables:
        table.close()
    gc.enable()
    # A move that never arrived is later than any that did.
    ranked = sorted(delays) + [float("inf")] * (count * seconds - len(delays))
    median, p99, worst = (1000 * ranked[int(q * (len(ranked) - 1))] for q in (0.5, 0.99, 1))
    return (
        f"{len(delays):>7} {median:>7.1f} {p99:>7.1f} {worst:>7.1f} {memory / 1e6:>6.0f}"
        f" {1000 * server_cpu / max(1, len(delays)):>12.3f}"
        f" {100 * server_cpu / seconds:>8.0f} {100 * our_cpu / seconds:>9.0f}"
    )


def allow_all_files():
    if sys.platform != "win32":
        import resource

        most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        allowed = 10_240 if most == resource.RLIM_INFINITY else most
        resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, most))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--tables", type=int, nargs="+", default=[100, 1000])
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--no-baseline", action="store_true")
    parser.add_argument("--data", help="where to make the database; a real disk, not a tmpfs")
    options = parser.parse_args()
    allow_all_files()
    print("server  tables   moves  p50 ms  p99 ms  max ms     MB  CPU ms/move server % clients %")
    for count in options.tables:
        with tempfile.TemporaryDirectory(dir=options.data) as folder:
            runs = [("hearts", HeartsTable, server_command(count, folder))]
            if not options.no_baseline:
                runs.append(("relay", RelayTable, ["tests.benchmarks.load_relay"]))
            for name, kind, command in runs:
                with started(command) as (process, port):
                    row = asyncio.run(measure(kind, process, port, count, options.seconds))
                print(f"{name:<7} {count:>6} {row}", flush=True)


if __name__ == "__main__":
    main()
