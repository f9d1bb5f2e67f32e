"""What tables use but do not own. Nothing here lets one reach another."""

from dataclasses import dataclass

from hearts_qt.server.bot_pool import BotPool
from hearts_qt.server.journal import Journal
from hearts_qt.server.options import Limits, Timing


@dataclass
class Tally:
    moves: int = 0
    games_started: int = 0
    games_finished: int = 0


@dataclass(frozen=True)
class Services:
    limits: Limits
    timing: Timing
    journal: Journal
    bots: BotPool
    tally: Tally
