"""Kills a real process while it saves. Run as a module, this file is that process."""

import random
import subprocess
import sys
import time
from dataclasses import replace
from itertools import count
from pathlib import Path

import pytest

from hearts_qt.formats.record import GameRecord
from hearts_qt.rules import Game, Rules
from hearts_qt.store.autosave import Autosave
from hearts_qt.store.history.history import History
from hearts_qt.store.progress import ProgressFile

KILLS = 25


def save_for_ever(folder):
    autosave, history = Autosave(folder / "current.hearts"), History(folder / "history.sqlite")
    last = autosave.load() or GameRecord(Game(Rules()), id="1")
    for number in count(int(last.id)):
        record = replace(last, id=str(number))
        autosave.save(record)
        history.save(record)
        ProgressFile(folder / "progress.json").change(lambda p, n=record.id: p.with_lesson_done(n))
        print(number, flush=True)


@pytest.mark.slow
def test_a_kill_damages_nothing_and_no_game_is_lost_or_doubled(tmp_path, set_aside):
    rng = random.Random(1)
    command = [sys.executable, "-m", __name__, tmp_path]
    for _ in range(KILLS):
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, cwd=Path(__file__).parents[2]
        ) as child:
            first = child.stdout.readline()
            time.sleep(rng.uniform(0, 0.05))
            child.kill()
            confirmed = int((first + child.stdout.read()).split()[-1])
        current = int(Autosave(tmp_path / "current.hearts", set_aside.append).load().id)
        stored = History(tmp_path / "history.sqlite", set_aside.append).count()
        assert confirmed <= stored <= current <= confirmed + 1
        done = ProgressFile(tmp_path / "progress.json", set_aside.append).load().lessons_done
        assert confirmed <= len(done) <= current
    assert set_aside == []


if __name__ == "__main__":
    save_for_ever(Path(sys.argv[1]))
