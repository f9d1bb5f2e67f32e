import os
from contextlib import suppress
from datetime import UTC, datetime

import pytest

from hearts_qt.store.archive import Archive
from hearts_qt.store.errors import StoreError
from tests.store.records import moon_game


@pytest.fixture
def archive(home, database):
    """With a lost game that waits, as the history could not take it."""
    archive = Archive(home)
    database.mkdir(parents=True)
    with suppress(StoreError):
        archive.remember(moon_game("lost", won=False))
    database.rmdir()
    return archive


def test_a_game_that_waited_keeps_its_place_in_the_streaks(archive, home):
    (waiting,) = (home / "waiting").iterdir()
    played = datetime(2020, 1, 2, tzinfo=UTC)
    os.utime(waiting, (played.timestamp(),) * 2)
    archive.remember(moon_game("won", won=True))
    archive.catch_up()
    assert archive.history.entries()[-1].last_played == played
    assert archive.history.statistics().unaided.current_streak == 1


def test_a_game_that_waited_does_not_come_back_after_a_reset(archive):
    archive.reset_history()
    archive.catch_up()
    assert archive.history.count() == 0


def test_a_game_that_no_file_could_take_waits_in_memory(home):
    archive = Archive(home)
    home.touch()
    with pytest.raises(StoreError):
        archive.remember(moon_game("won", won=True))
    home.unlink()
    archive.catch_up()
    assert archive.history.statistics().unaided.won == 1
