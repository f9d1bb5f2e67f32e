"""Frames, memory and idle CPU of the real window, each beside an empty PySide6 window.

    xvfb-run -s "-screen 0 3840x2160x24" python -m tests.benchmarks.table

It plays one round at normal speed for each line that it prints. For `analysis`, the opponents are
Intermediate, and a long game is analysed in the background all the while.
"""

import json
import os
import subprocess
import sys
import tempfile
import time

from PySide6.QtCore import QEvent, QEventLoop, QObject, Qt, QTimer
from PySide6.QtWidgets import QApplication, QMainWindow

RUNS = [
    ("empty window", "1920x1080"),
    ("intermediate", "1920x1080"),
    ("master", "1920x1080"),
    ("analysis", "1920x1080"),
    ("empty window", "3840x2160"),
    ("intermediate", "3840x2160"),
]
IDLE_SECONDS = 5


class Frames(QObject):
    """The gaps between repaints of the window while something on it moves."""

    def __init__(self, window, is_moving):
        super().__init__()
        self.gaps, self.last, self.is_moving = [], None, is_moving
        window.installEventFilter(self)

    def eventFilter(self, window, event):  # noqa: N802
        if event.type() is not QEvent.Type.UpdateRequest:
            return False
        window.event(event)
        now = time.perf_counter()
        if self.last is not None:
            self.gaps.append((now - self.last) * 1000)
        self.last = now if self.is_moving() else None
        return True


def run_for(seconds):
    loop = QEventLoop()
    QTimer.singleShot(round(seconds * 1000), loop.quit)
    loop.exec()


def empty_window(size):
    window = QMainWindow()
    window.resize(*size)
    window.show()
    run_for(1)
    clock = QTimer(interval=10, timerType=Qt.TimerType.PreciseTimer)
    clock.timeout.connect(window.update)
    frames = Frames(window, clock.isActive)
    clock.start()
    run_for(10)
    clock.stop()
    return frames.gaps, window


def one_round(subject, size):
    from hearts_qt.app.launch import open_window
    from hearts_qt.app.options import parse_options
    from hearts_qt.bots.fallback import simple_move
    from hearts_qt.controllers.coach.analyser import Analyser
    from hearts_qt.controllers.home import open_settings
    from hearts_qt.controllers.settings.preferences import OPPONENT_LEVELS
    from hearts_qt.controllers.workers.task_worker import TaskWorker
    from hearts_qt.models.table.playback import Wait

    settings = open_settings()
    for setting in OPPONENT_LEVELS:
        settings.set(setting, "intermediate" if subject == "analysis" else subject)
    if subject == "analysis":
        store_a_long_game()
    core = open_window(settings, parse_options(["--deal", "1"]))
    core.window.resize(*size)
    run_for(2)
    playback, loop = core.models.playback, QEventLoop()

    def answer():
        if playback.wait is Wait.GO_ON:
            playback.go_on()
        elif playback.wait is Wait.MOVE and playback.view.round_number == 1:
            playback.submit(simple_move(playback.view))
        elif playback.wait is Wait.MOVE:
            loop.quit()

    frames = Frames(core.window, lambda: core.table.cards.is_moving)
    thinking = QTimer(singleShot=True, interval=400)
    thinking.timeout.connect(answer)
    playback.waiting.connect(thinking.start)
    thinking.start()
    loop.exec()
    gaps, analyser = frames.gaps.copy(), core.window.findChild(Analyser)
    assert subject != "analysis" or analyser.is_busy, "the analysis ended before the round did"
    # The round's mistakes are tested as puzzles after its analysis, on a worker of their own.
    run_for(1)
    while analyser.is_busy or any(each.is_busy for each in core.window.findChildren(TaskWorker)):
        run_for(1)
    return gaps, core.window


def store_a_long_game():
    from hearts_qt.controllers.home import home_folder
    from hearts_qt.formats.record import GameRecord
    from hearts_qt.rules import Rules
    from hearts_qt.store.history.history import History
    from tests.games import random_game

    game = random_game(Rules(target=120), 1, rounds=20)
    History(home_folder() / "history.sqlite").save(GameRecord(game))


def measure(subject, size):
    from hearts_qt.bots.blas import use_one_thread

    use_one_thread()
    size = tuple(map(int, size.split("x")))
    application = QApplication([])
    if subject != "empty window":
        from hearts_qt.app.startup import tune_python

        tune_python()
    gaps, window = empty_window(size) if subject == "empty window" else one_round(subject, size)
    run_for(5)
    started = time.process_time()
    run_for(IDLE_SECONDS)
    idle = (time.process_time() - started) / IDLE_SECONDS
    print(json.dumps([sorted(gaps), idle]), flush=True)
    sys.stdin.read()
    window.close()
    application.quit()


def in_new_process(subject, size):
    import psutil

    command = [sys.executable, "-m", __spec__.name, subject, size]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with (
        tempfile.TemporaryDirectory() as home,
        subprocess.Popen(command, env=os.environ | {"HEARTS_QT_HOME": home}, **pipes) as process,
    ):
        gaps, idle = json.loads(process.stdout.readline())
        return gaps, idle, psutil.Process(process.pid).memory_info().rss / 2**20


def main():
    print(
        "opponents     window     frames  median  99%     worst   within 20 ms  memory   idle CPU"
    )
    for subject, size in RUNS:
        gaps, idle, memory = in_new_process(subject, size)
        median, high = gaps[len(gaps) // 2], gaps[int(len(gaps) * 0.99)]
        within = sum(gap <= 20 for gap in gaps) / len(gaps)
        print(
            f"{subject:13} {size:10} {len(gaps):<7} {median:<7.1f} {high:<7.1f} {gaps[-1]:<7.1f} "
            f"{within:<13.1%} {memory:<4.0f}MiB  {idle:.2%}"
        )


if __name__ == "__main__":
    measure(*sys.argv[1:]) if sys.argv[1:] else main()
