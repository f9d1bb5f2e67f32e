"""Positions whose answers can be worked out on paper."""

import json
from pathlib import Path

from hearts_qt.bots.learn.puzzle import puzzle_from_json

STORED_PROGRESS = Path(__file__).parents[2] / "store" / "format-1" / "progress.json"


def exit_puzzle():
    """South leads from 3C 2S QS. Only East can follow suit, with the king of clubs or a spade.

    The club loses the lead, and the queen then falls under the king or on another suit.
    """
    (mistake,) = json.loads(STORED_PROGRESS.read_text())["mistakes"].values()
    return puzzle_from_json(mistake["puzzle"])
