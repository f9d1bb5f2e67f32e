"""Time from starting the process to the painted table, then to the game on it,
beside an empty PySide6 window.

python -m tests.benchmarks.launch [RUNS]
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

EMPTY_WINDOW = """
import os
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QMainWindow

class Window(QMainWindow):
    def paintEvent(self, event):
        QTimer.singleShot(0, lambda: (print(flush=True), os._exit(0)))

application = QApplication([])
window = Window()
window.resize(1280, 800)
window.show()
application.exec()
"""

HEARTS = """
import os, sys
from hearts_qt.__main__ import main
from PySide6.QtCore import QTimer
from hearts_qt.views.table.felt import Felt

paint, wanted = Felt.paint_surface, sys.argv.pop()

def report():
    print(flush=True)
    os._exit(0)

def paint_and_report(felt, painter):
    if type(felt).__name__ == wanted:
        # In place of whatever the app would do next, once the frame is on the screen.
        felt.blockSignals(True)
        QTimer.singleShot(0, report)
    paint(felt, painter)

Felt.paint_surface = paint_and_report
main([])
"""


def milliseconds_to_paint(code, widget="", files=None):
    with tempfile.TemporaryDirectory() as home:
        for name, content in (files or {}).items():
            Path(home, name).write_bytes(content)
        environment = os.environ | {"HEARTS_QT_HOME": home}
        # As on a player's machine, the modules are compiled once.
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        command = [sys.executable, "-c", code, widget]
        started = time.perf_counter()
        with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as process:
            if not process.stdout.readline():
                sys.exit("The window was never painted.")
            return (time.perf_counter() - started) * 1000


def saved_game():
    """In the middle of its sixth round."""
    from hearts_qt.formats.game_writer import serialize_game
    from hearts_qt.formats.record import GameRecord
    from hearts_qt.rules import Rules
    from tests.games import random_game

    game = random_game(Rules(target=200), seed=1, rounds=6)
    return serialize_game(GameRecord(game.rewound(len(game.moves) - 40), id="1", deal_number=1))


def main(runs=21):
    welcomed = {"settings.ini": b"[app]\nwelcomed=true\n"}
    launches = {
        "empty window": (EMPTY_WINDOW,),
        "window and table": (HEARTS, "Felt", welcomed),
        "with the welcome panel": (HEARTS, "TableView"),
        "with a new deal": (HEARTS, "TableView", welcomed),
        "with a resumed game": (HEARTS, "TableView", welcomed | {"current.hearts": saved_game()}),
    }
    times = {name: [] for name in launches}
    for _ in range(runs):
        for name, launch in launches.items():
            times[name].append(milliseconds_to_paint(*launch))
    baseline = statistics.median(times["empty window"])
    for name, each in times.items():
        median = statistics.median(each)
        print(f"{name:23} {median:5.0f} ms  {median / baseline:.2f}x  (fastest {min(each):.0f} ms)")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
