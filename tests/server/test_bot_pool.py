import asyncio
import os
import threading
from functools import cache

import pytest

from hearts_qt.bots.fallback import simple_move
from hearts_qt.rules import Game, Pass, Rules, Seat, check_move, numbered_deal
from hearts_qt.server.bot_pool import BotPool, load_bot
from hearts_qt.server.options import Timing

VIEW = Game(Rules()).after(numbered_deal(1, 1)).view(Seat.SOUTH)
OWN_CHOICE = Pass(Seat.SOUTH, VIEW.hand[:3])


class Moody:
    def __init__(self, level):
        self.level = level

    def choose(self, view, _effort):
        match self.level:
            case "dies":
                os._exit(1)
            case "hangs":
                threading.Event().wait(60)
            case "raises":
                raise ZeroDivisionError
            case "cheats":
                return Pass(view.seat, view.hand)
        return OWN_CHOICE


@cache
def load_slowly(level):
    threading.Event().wait(1.5)
    return Moody(level)


def choices(levels, processes, load=Moody, **timing):
    async def ask():
        pool = BotPool(Timing(**timing), processes, load)
        try:
            return [await pool.choose(level, VIEW) for level in levels]
        finally:
            await pool.close()

    return asyncio.run(ask())


def test_a_simple_move_replaces_an_error_or_an_illegal_move():
    assert simple_move(VIEW) != OWN_CHOICE
    moves = choices(["raises", "cheats", "works"], processes=0)
    assert moves == [simple_move(VIEW), simple_move(VIEW), OWN_CHOICE]


def test_a_worker_that_dies_is_replaced():
    assert choices(["dies", "works"], 1, bot_timeout=30) == [simple_move(VIEW), OWN_CHOICE]


@pytest.mark.slow
def test_a_worker_that_hangs_is_replaced():
    # A busy machine may need several timeouts to start a process. All ten end before the hang.
    moves = choices(["hangs", *["works"] * 10], 1, bot_timeout=4)
    assert (moves[0], moves[-1]) == (simple_move(VIEW), OWN_CHOICE)


@pytest.mark.slow
def test_a_worker_that_loads_for_longer_than_the_timeout_lives_to_play():
    moves = choices(["works"] * 30, 1, load_slowly, bot_timeout=1)
    assert (moves[0], moves[-1]) == (simple_move(VIEW), OWN_CHOICE)


@pytest.mark.slow
@pytest.mark.parametrize("level", ["beginner", "intermediate", "expert", "master"])
def test_every_level_plays_in_a_worker_process(level, caplog, capfd):
    (move,) = choices([level], 1, load_bot, bot_timeout=30)
    assert check_move(VIEW, move) is None
    assert not caplog.records
    assert "plays instead" not in capfd.readouterr().err
