"""Parts that another process plays: one that is killed, or lives in a network namespace.

python -m tests.app.network.roles ROLE PORT
"""

import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtWidgets import QApplication
from pytestqt.qt_compat import qt_api
from pytestqt.qtbot import QtBot

from hearts_qt.app.language import install_language
from hearts_qt.controllers.settings.preferences import NAMES, RULES, WELCOMED
from hearts_qt.protocol.values import Presence
from tests.app.network.friends import Friend, play
from tests.patience import patient

ROOT = Path(__file__).parents[3]


def command(name, port):
    return [sys.executable, "-m", __spec__.name, name, str(port)]


@contextmanager
def role(name, home, port):
    environment = os.environ | {"HEARTS_QT_HOME": str(home)}
    options = {"cwd": ROOT, "env": environment, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command(name, port), **options) as process:
        try:
            yield process
        finally:
            process.kill()


def host_with_one_guest(me, port):
    me.host(port=port)
    print("hosting at", me.address, flush=True)
    me.until(lambda: me.table.occupants[1])
    me.start()
    play([me])
    print("host ended with", me.view.totals, flush=True)


def host_who_moves(me, port):
    """Resumes at a second address of its namespace, and gets a third while the table is open."""

    def move(old, new):
        for words in (f"del 10.77.0.{old}/24", f"add 10.77.0.{new}/24"):
            subprocess.run(["ip", "address", *words.split(), "dev", "left"], check=True)

    me.host(port=port)
    me.press_button("Copy Link")
    print("copied", QApplication.clipboard().text(), flush=True)
    me.until(lambda: me.table.occupants[1])
    me.start()
    me.net.session.leave()
    me.open_host_dialog()
    move(1, 50)
    me.resume_hosting()
    me.until(lambda: me.table.occupants[1].presence is Presence.HERE)
    move(50, 60)
    play([me])
    print("host ended with", me.view.totals, flush=True)


def guest_by_discovery(me, _port):
    me.window.ui.join_game.trigger()
    tables = me.step.ui.tables
    me.until(tables.selectionModel().hasSelection)
    print("found", tables.currentIndex().data(), flush=True)
    me.press_button("Join")
    me.sit_down()
    session, game_came_from = me.net.session, set()
    session.game_moved.connect(lambda _: game_came_from.add(session.connection.address.host))
    me.until(lambda: session.connection.address.host == "10.77.0.50")
    # The address changes with the welcome, but the table stays on hold until the game has come.
    me.until(lambda: "10.77.0.60" in game_came_from)
    me.until(lambda: me.is_dealt_in)
    play([me])
    print("guest ended with", me.view.totals, flush=True)


def main(name, port):
    qt_api.set_qt_api("pyside6")
    install_language(QApplication(), "en")
    is_host = name.startswith("host")
    chosen = {NAMES[0]: "Ada" if is_host else "Bo", WELCOMED: True, RULES["target"]: 10}
    me = Friend.at_new_window(patient(QtBot(None)), [], chosen)
    try:
        globals()[name](me, int(port))
    finally:
        me.leave()


if __name__ == "__main__":
    main(*sys.argv[1:])
