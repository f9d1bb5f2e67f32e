"""How soon a move reaches all four players of a busy server, and what that costs it.

    python -m tests.benchmarks.server_load --tables 100 1000 --seconds 60

Each size runs against `hearts-server`, and against a baseline: a bare relay on the same WebSocket
library, with no rules and no disk. Everything stays on loopback. The clients share the machine,
so their own delays are part of every figure.

    python -m tests.benchmarks.server_load --masters --tables 1 200 --seconds 60

With `--masters`, each table has one client, who takes a second for a move, and three Masters on
the server's one worker. A bot that keeps its pace takes 400 ms. The single table is the baseline.
"""

import argparse
import asyncio
import gc
import random
import re
import subprocess
import sys
import tempfile
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from time import perf_counter

import psutil

from tests.benchmarks.load_tables import HeartsTable, MasterTable, RelayTable

SETUP_SECONDS = 300
LAST_MOVE_SECONDS = 5
OPENED_AT_ONCE = 25
ARRIVAL_SECONDS = 10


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


def bot_counts(port):
    """Moves with and without a search, timeouts, and simple moves."""
    with closing(HTTPConnection("127.0.0.1", port)) as connection:
        connection.request("GET", "/metrics")
        page = connection.getresponse().read().decode()
    names = ('moves_total{search="on"}', 'moves_total{search="off"}')
    names += ("timeouts_total", "failures_total")
    return [float(re.search(f"^hearts_bot_{re.escape(n)} (.+)", page, re.M)[1]) for n in names]


async def measure_masters(process, port, count, seconds):
    """The pace counts once all have arrived; timeouts and simple moves count from the start."""
    delays = []
    tables = [MasterTable(port, delays) for _ in range(count)]
    for table in tables:
        await table.open()
        await asyncio.sleep(ARRIVAL_SECONDS / count)
    delays.clear()
    (worker,) = (each for each in process.children() if "spawn_main" in " ".join(each.cmdline()))
    before = bot_counts(port), cpu_seconds(process), cpu_seconds(worker)
    await asyncio.sleep(seconds)
    searched, unsearched, timeouts, simple = bot_counts(port)
    server_cpu, worker_cpu = cpu_seconds(process) - before[1], cpu_seconds(worker) - before[2]

    ranked, shown = sorted(delays), "/".join(sorted({table.level for table in tables}))
    for table in tables:
        table.close()
    median, p99, worst = (1000 * ranked[int(q * (len(ranked) - 1))] for q in (0.5, 0.99, 1))
    return (
        f"{len(ranked):>7} {median:>7.0f} {p99:>7.0f} {worst:>7.0f}"
        f" {searched - before[0][0]:>8.0f} {unsearched - before[0][1]:>10.0f} {timeouts:>8.0f}"
        f" {simple:>6.0f} {100 * server_cpu / seconds:>8.0f} {100 * worker_cpu / seconds:>8.0f}"
        f" {shown}"
    )


def run_masters(options):
    print(
        "tables   cards  p50 ms  p99 ms  max ms searched unsearched timeouts simple"
        " server % worker % shown"
    )
    for count in options.tables:
        with tempfile.TemporaryDirectory(dir=options.data) as folder:
            command = [*server_command(count, folder), "--bot-processes=1", "--metrics"]
            with started(command) as (process, port):
                row = asyncio.run(measure_masters(process, port, count, options.seconds))
        print(f"{count:>6} {row}", flush=True)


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
    parser.add_argument("--masters", action="store_true", help="one client and three Masters")
    parser.add_argument("--data", help="where to make the database; a real disk, not a tmpfs")
    options = parser.parse_args()
    allow_all_files()
    if options.masters:
        run_masters(options)
        return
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
