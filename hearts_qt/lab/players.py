"""From a bot's name on the command line to the bot."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager

from hearts_qt.bots.bot import Bot
from hearts_qt.bots.engine import TIMEOUT_SECONDS, Engine
from hearts_qt.bots.levels import create_bot

ENGINE_PREFIX = "exec:"
_BLAS_THREADS = ("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")


@contextmanager
def open_bot(name: str, engine_timeout: float = TIMEOUT_SECONDS) -> Iterator[Bot]:
    """Raises `BotUnavailableError`: the lab never puts one bot in another's place."""
    if name.startswith(ENGINE_PREFIX):
        with closing(Engine(name.removeprefix(ENGINE_PREFIX), engine_timeout)) as engine:
            yield engine
    else:
        # NumPy reads these as it loads. Each job has one core, and its timings should show that.
        os.environ.update(dict.fromkeys(_BLAS_THREADS, "1"))
        yield create_bot(name)
