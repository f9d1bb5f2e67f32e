import asyncio
import os
import threading
from time import monotonic

import pytest

from hearts_qt.bots.fallback import simple_move
from hearts_qt.protocol import requests
from hearts_qt.rules import Game, Pass, Rules, Seat, check_move, numbered_deal
from hearts_qt.server import server
from hearts_qt.server.options import Timing
from hearts_qt.server.tables import bot_pool
from hearts_qt.server.tables.bot_pool import BotPool
from hearts_qt.server.tables.bot_worker import load_bot
from tests.patience import PATIENCE

VIEW = Game(Rules()).after(numbered_deal(1, 1)).view(Seat.SOUTH)
SEARCHED, UNSEARCHED = Pass(Seat.SOUTH, VIEW.hand[:3]), Pass(Seat.SOUTH, VIEW.hand[1:4])


class Moody:
    """Fails in its search in the way that its level names. A broken one fails without it too."""

    def __init__(self, level):
        self.level = level

    def choose(self, view, effort):
        if effort.is_spent and self.level != "broken":
            return UNSEARCHED
        match self.level:
            case "dies":
                os._exit(1)
            case "hangs":
                threading.Event().wait(2 * PATIENCE)
            case "raises" | "broken":
                raise ZeroDivisionError
            case "cheats":
                return Pass(view.seat, view.hand)
        return SEARCHED


def choices(levels, processes, load=Moody, **seconds):
    async def run():
        pool = BotPool(Timing(**{"bot_timeout": PATIENCE} | seconds), processes, load)
        try:
            return [await pool.choose(level, VIEW) for level in levels]
        finally:
            await pool.close()

    return asyncio.run(run())


def test_a_bot_that_fails_moves_without_its_search_and_only_then_simply():
    moves = choices(["raises", "cheats", "broken", "works"], processes=0)
    assert moves == [UNSEARCHED, UNSEARCHED, simple_move(VIEW), SEARCHED]
    assert len(set(moves)) == 3


def test_a_worker_that_dies_is_replaced():
    assert choices(["dies", "works"], 1) == [UNSEARCHED, SEARCHED]


@pytest.mark.slow
def test_a_worker_that_hangs_is_replaced():
    assert choices(["hangs", "works"], 1, bot_timeout=2) == [UNSEARCHED, SEARCHED]


def test_neither_loading_nor_the_wait_for_a_worker_counts_as_thinking():
    seconds, is_loaded = 0.2, threading.Event()

    def load(level):
        assert is_loaded.wait(PATIENCE)
        return Moody(level)

    async def run():
        pool = BotPool(Timing(bot_think=seconds, bot_timeout=seconds), 0, load)
        asyncio.get_running_loop().call_later(1.5 * seconds, is_loaded.set)
        moves = await asyncio.gather(pool.choose("works", VIEW), pool.choose("works", VIEW))
        await pool.close()
        return moves, pool.timeouts

    assert asyncio.run(run()) == ([SEARCHED, SEARCHED], 0)


def test_a_busy_pool_plays_expert_for_master_until_the_demand_falls(monkeypatch):
    now, loaded, changes = [monotonic()], set(), []
    monkeypatch.setattr(bot_pool, "monotonic", lambda: now[0])

    async def run():
        pool = BotPool(Timing(), 0, lambda level: loaded.add(level) or Moody(level))
        pool.on_busy_changed = lambda: changes.append(pool.is_busy)
        moves = await asyncio.gather(*(pool.choose("master", VIEW) for _ in range(100)))
        assert (set(moves), loaded) == ({UNSEARCHED}, {"expert"})

        now[0] += 60
        assert await pool.choose("master", VIEW) == SEARCHED
        await pool.close()

    asyncio.run(run())
    assert changes == [True, False]


def test_a_busy_server_names_expert_for_master_and_says_nothing_to_other_tables(
    standalone, monkeypatch
):
    pools = []

    def new_pool(timing, processes):
        pools.append(BotPool(timing, processes, Moody))
        return pools[0]

    monkeypatch.setattr(server, "BotPool", new_pool)
    venue = standalone(bot_pause=PATIENCE)
    (ada,), old = venue.waiting_room(), venue.player("Old", features=())
    old.ask(requests.Sit(ada.table.code))
    assert ada.ask(requests.Start("master")).level == "master"
    ada.ask(requests.Pause(True))
    people = venue.game(4)

    pools[0].is_busy = True
    told = ada.ask(requests.Pause(True))
    assert (told.occupants[2].level, told.level, told.busy) == ("expert", "expert", True)
    assert (old.catch_up().table.level, old.table.busy) == ("expert", False)
    # These are not told when the load changes, so they would go on showing it.
    assert not people[0].ask(requests.Pause(True)).busy
    assert not venue.waiting_room()[0].table.busy


@pytest.mark.slow
@pytest.mark.parametrize("level", ["beginner", "intermediate", "expert", "master"])
def test_every_level_plays_in_a_worker_process(level, caplog, capfd):
    (move,) = choices([level], 1, load_bot)
    assert check_move(VIEW, move) is None
    assert not caplog.records
    assert "plays instead" not in capfd.readouterr().err
