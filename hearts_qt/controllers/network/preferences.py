"""The settings of network play, declared once."""

from typing import get_args

from hearts_qt.bots.levels import DEFAULT_LEVEL, LEVELS
from hearts_qt.controllers.network.outside_address import read_outside_address
from hearts_qt.controllers.settings.kinds import Choice, Number, Setting, Switch, Text
from hearts_qt.protocol.values import DEFAULT_PORT, MatchLevel
from hearts_qt.rules import PRESETS

PORT = Number("network/port", DEFAULT_PORT, range(1024, 65536))
OUTSIDE_ADDRESS = Setting(
    "network/outside_address", None, read_outside_address, lambda at: at.web_url if at else ""
)
HINTS = Switch("network/hints", False)
CLOCK = Switch("network/clock", False)
BOT_LEVEL = Choice("network/bot_level", DEFAULT_LEVEL, LEVELS)
LAST_HOST = Text("network/last_host")
SERVER = Text("network/server")
MATCH_LEVEL = Choice("network/match_level", "intermediate", get_args(MatchLevel))
# Empty until the first quick match, which offers the rules that the player has offline.
MATCH_PRESET = Choice("network/match_preset", "", PRESETS)
