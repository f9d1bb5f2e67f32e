"""From a bot's name on the command line to the bot."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from hearts_qt.bots.blas import use_one_thread
from hearts_qt.bots.bot import Bot
from hearts_qt.bots.engine import TIMEOUT_SECONDS, Engine
from hearts_qt.bots.levels import create_bot

ENGINE_PREFIX = "exec:"


@contextmanager
def open_bot(name: str, engine_timeout: float = TIMEOUT_SECONDS) -> Iterator[Bot]:
    """Raises `BotUnavailableError`: the lab never puts one bot in another's place."""
    if name.startswith(ENGINE_PREFIX):
        with closing(Engine(name.removeprefix(ENGINE_PREFIX), engine_timeout)) as engine:
            yield engine
    else:
        use_one_thread()
        yield create_bot(name)
