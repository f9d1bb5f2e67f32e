"""A disk that fills up and is freed again, at each moment that could cost a game."""

import errno
import os
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from hearts_qt.app.instance.single_instance import SingleInstance
from hearts_qt.app.launch import open_window
from hearts_qt.app.learn.wiring import Learn
from hearts_qt.app.options import parse_options
from hearts_qt.controllers.home import open_settings
from hearts_qt.controllers.saving import game_store
from hearts_qt.controllers.saving.request import LaunchRequest
from hearts_qt.controllers.settings import preferences
from hearts_qt.rules import Phase
from hearts_qt.store.archive import Archive
from hearts_qt.store.history import database
from hearts_qt.store.progress import ProgressFile
from tests.app.saving.helpers import (
    history_in,
    messages,
    near_the_end,
    settle,
    stored_games,
    write_game,
)
from tests.games import read_game_file
from tests.patience import PATIENCE
from tests.person import Person
from tests.store.records import as_read, finished


def no_space(*_, **__):
    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


@pytest.fixture
def full_disk(monkeypatch):
    """While it is entered, no file can be written, and no database changed."""
    connect = sqlite3.connect

    class Full(sqlite3.Connection):
        def __exit__(self, kind, *others):
            if kind is None and self.total_changes:
                self.rollback()
                error = sqlite3.OperationalError("database or disk is full")
                error.sqlite_errorcode = sqlite3.SQLITE_FULL
                raise error
            return super().__exit__(kind, *others)

    @contextmanager
    def fill():
        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", no_space)
            patch.setattr(Path, "write_text", no_space)
            patch.setattr(sqlite3, "connect", lambda *a, **k: connect(*a, **k, factory=Full))
            yield

    return fill


@pytest.fixture
def person(launch, home):
    """One trick from the end of a game."""
    write_game(home / "current.hearts", near_the_end())
    person = launch()
    settle(person)
    return person


def dismissed(person):
    texts = messages(person)
    for dialog in person.dialogs():
        dialog.close()
    return texts


def finish(person):
    person.play_to_the_end()
    (text,) = dismissed(person)
    assert "is full" in text
    return as_read(person.core.offline.record)


def games_after_a_kill(home):
    Archive(home).catch_up()
    return stored_games(home)


def test_a_finished_game_is_written_with_the_next_save_that_succeeds(person, home, full_disk):
    with full_disk():
        ended = finish(person)
        person.core.starter.new_game(4)
        settle(person)
    person.play_until(lambda: person.core.move_input.phase is Phase.PLAY)
    settle(person)
    assert games_after_a_kill(home) == [ended]


def test_a_finished_game_is_written_though_nobody_plays_on(launch, home, full_disk, monkeypatch):
    monkeypatch.setattr(game_store, "RETRY_MS", 10)
    write_game(home / "current.hearts", near_the_end())
    person = launch()
    with full_disk():
        ended = finish(person)
    person.qtbot.waitUntil(lambda: read_game_file(home / "current.hearts") == ended)
    settle(person)
    assert stored_games(home) == [ended]


@pytest.mark.parametrize("quits", [False, True])
def test_progress_is_written_once_there_is_space(launch, home, full_disk, monkeypatch, quits):
    if not quits:
        monkeypatch.setattr(game_store, "RETRY_MS", 10)
    person = launch()
    with full_disk():
        person.window.findChild(Learn).progress.finish_lesson("queen")
        (text,) = dismissed(person)
    assert "is full" in text
    if quits:
        person.leave()
    file = ProgressFile(home / "progress.json")
    person.qtbot.waitUntil(lambda: file.load().lessons_done == {"queen"})


def test_a_quit_that_would_lose_a_game_asks_and_can_be_cancelled(person, home, full_disk):
    with full_disk():
        ended = finish(person)
        assert not person.window.close()
        (question,) = messages(person)
        assert "will be lost" in question
        person.press_button("Cancel")
    assert person.window.close()
    assert stored_games(home) == [ended]


def test_the_player_may_quit_anyway(person, full_disk):
    with full_disk():
        finish(person)
        person.window.close()
        person.press_button("Quit Anyway")
    assert not person.window.isVisible()


def test_a_quit_before_the_first_move_asks_nothing(launch, full_disk):
    with full_disk():
        assert launch("--deal", 3).window.close()


def test_each_problem_is_told_once_and_again_when_it_comes_back(
    person, home, full_disk, monkeypatch
):
    def after_a_new_game():
        person.core.starter.new_game()
        return dismissed(person)

    monkeypatch.setattr(database, "LOCK_WAIT_SECONDS", 0)
    history_in(home).save(finished(2))
    with closing(sqlite3.connect(home / "history.sqlite")) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert ["Another program" in text for text in after_a_new_game()] == [True]
        assert after_a_new_game() == []
    for _ in range(2):
        with full_disk():
            assert ["is full" in text for text in after_a_new_game()] == [True]
            assert after_a_new_game() == []
        assert after_a_new_game() == []


def test_an_app_started_on_a_full_disk_stays_the_only_one(qtbot, home, full_disk):
    instance, served = SingleInstance(home), []
    instance.requested.connect(served.append)
    with full_disk():
        assert instance.claim_or_hand_over(LaunchRequest())
        instance.listen()
    with subprocess.Popen([sys.executable, "-m", "hearts_qt", "--deal", "7"]) as second:
        try:
            qtbot.waitUntil(lambda: second.poll() is not None)
        finally:
            second.kill()
            instance.release()
    assert (second.returncode, [request.deal for request in served]) == (0, [7])


def test_an_app_that_missed_the_lock_never_saves_over_the_one_that_has_it(qtbot, home):
    late, owner = SingleInstance(home), SingleInstance(home)
    home.touch()
    assert late.claim_or_hand_over(LaunchRequest())
    home.unlink()
    assert owner.claim_or_hand_over(LaunchRequest())
    settings = open_settings()
    settings.set(preferences.SPEED, preferences.Speed.INSTANT)
    person = Person(qtbot, open_window(settings, parse_options(["--deal", "3"]), late))
    (text,) = dismissed(person)
    assert "Another program" in text
    write_game(home / "current.hearts", near_the_end())
    owner.release()
    person.play_until(lambda: person.core.move_input.phase is Phase.PLAY)
    played = as_read(person.core.offline.record)
    person.leave()
    assert read_game_file(home / "current.hearts") == near_the_end()
    assert stored_games(home) == [played]


TERMINATED = """
import os, signal
from hearts_qt.__main__ import main
from hearts_qt.controllers.saving.game_store import GameStore
from tests.app.saving.test_full_disk import no_space

def free_the_disk_and_terminate(error):
    os.fsync = fsync
    os.kill(os.getpid(), signal.SIGTERM)

def load(store):
    store.failed.connect(free_the_disk_and_terminate)

fsync, os.fsync, GameStore.load = os.fsync, no_space, load
main(["--deal", "3"])
"""


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM to catch")
def test_sigterm_saves_what_the_disk_had_refused(home):
    ended = subprocess.run([sys.executable, "-c", TERMINATED], timeout=PATIENCE)
    assert ended.returncode == -signal.SIGTERM
    assert read_game_file(home / "current.hearts").deal_number == 3
