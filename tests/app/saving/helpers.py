"""What the tests of saving, opening and the statistics share."""

from dataclasses import replace

from PySide6.QtWidgets import QFileDialog, QLineEdit, QMessageBox

from hearts_qt.controllers.saving.game_store import GameStore
from hearts_qt.formats.game_writer import serialize_game
from hearts_qt.store.history.history import History
from tests.store.records import against, finished, rewound


def store_of(person):
    return person.window.findChild(GameStore)


def settle(person):
    """Waits for the disk's jobs, and for the jobs and messages that they lead to."""
    for _ in range(2):
        with person.qtbot.waitCallback() as done:
            store_of(person).disk.run(lambda: None, done)


def history_in(home):
    return History(home / "history.sqlite")


def stored_games(home):
    history = history_in(home)
    return [history.load(entry.key) for entry in history.entries()]


def write_game(path, record):
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(serialize_game(record))
    return path


def near_the_end(seed=1):
    """A game with one trick to go."""
    record = replace(finished(seed), players=against("beginner"))
    return rewound(record, len(record.game.moves) - 4)


def messages(person):
    settle(person)
    return [box.text() for box in person.dialogs() if isinstance(box, QMessageBox)]


def choose_file(person, path):
    (dialog,) = [each for each in person.dialogs() if isinstance(each, QFileDialog)]
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    dialog.accept()
    settle(person)
