"""How long the installed app takes to show its window, beside the app from source. Needs X11.

python -m tests.benchmarks.installed_start INSTALLED SOURCE [RUNS]

Each of the two is a command line, such as "hearts-qt" and ".venv/bin/python -m hearts_qt".
"""

import ctypes
import os
import shlex
import signal
import statistics
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

SUBSTRUCTURE_NOTIFY, MAP_NOTIFY = 1 << 19, 19
PATIENCE_SECONDS = 120


def seconds_to_a_window(command, home):
    """By the clock, and on the CPU, which other work on the machine disturbs far less."""
    x11 = ctypes.CDLL("libX11.so.6")
    x11.XOpenDisplay.restype = ctypes.c_void_p
    display = ctypes.c_void_p(x11.XOpenDisplay(None))
    if not display:
        sys.exit("There is no X11 display.")
    x11.XSelectInput(display, x11.XDefaultRootWindow(display), SUBSTRUCTURE_NOTIFY)
    x11.XSync(display, True)
    event = (ctypes.c_int * 48)()
    signal.alarm(PATIENCE_SECONDS)
    started = time.perf_counter()
    environment = os.environ | {"HEARTS_QT_HOME": home}
    with subprocess.Popen([*shlex.split(command), "--deal", "1"], env=environment) as app:
        while event[0] != MAP_NOTIFY:
            x11.XNextEvent(display, event)
        clock = time.perf_counter() - started
        cpu = int(Path(f"/proc/{app.pid}/schedstat").read_text().split()[0]) / 1e9
        app.kill()
    x11.XCloseDisplay(display)
    return clock, cpu


def main(installed, source, runs="15"):
    times = {installed: [], source: []}
    for _ in range(int(runs) + 1):
        for command, found in times.items():
            with TemporaryDirectory() as home:
                found.append(seconds_to_a_window(command, home))
    for name, (_warm_up, *found) in zip(("installed", "source"), times.values(), strict=True):
        clock, cpu = (1000 * statistics.median(each) for each in zip(*found, strict=True))
        print(f"{name:9} {clock:5.0f} ms, {cpu:5.0f} ms of CPU (medians of {runs})")


if __name__ == "__main__":
    main(*sys.argv[1:])
