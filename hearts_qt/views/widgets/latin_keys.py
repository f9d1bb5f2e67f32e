"""Lets letter keys work under Greek, Russian and other layouts that have no Latin letters."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

_LAST_LATIN_LETTER = 0x24F
# The letters of a US keyboard, in runs of consecutive key codes, each with its first code.
_RUNS = {
    "win32": {0x10: "QWERTYUIOP", 0x1E: "ASDFGHJKL", 0x2C: "ZXCVBNM"},
    "darwin": {0: "ASDFHGZXCV", 11: "BQWERYT", 31: "OU", 34: "IP", 37: "LJ", 40: "K", 45: "NM"},
    "xkb": {24: "QWERTYUIOP", 38: "ASDFGHJKL", 52: "ZXCVBNM"},
}


def latin_key(event: QKeyEvent) -> int:
    """The event's key or, if that is no Latin letter, the letter in its place on a US keyboard."""
    key, letter = event.key(), _us_letter(event)
    is_foreign = _LAST_LATIN_LETTER < key < Qt.Key.Key_Escape or key == Qt.Key.Key_unknown
    # The Greek and Hebrew layouts have these signs where others have Q.
    stands_for_q = letter == "Q" and key in {Qt.Key.Key_Semicolon, Qt.Key.Key_Slash}
    return ord(letter) if letter and (is_foreign or stands_for_q) else key


def _us_letter(event: QKeyEvent) -> str | None:
    code = event.nativeVirtualKey() if sys.platform == "darwin" else event.nativeScanCode()
    runs = _RUNS.get(sys.platform, _RUNS["xkb"]).items()
    return next((run[code - first] for first, run in runs if 0 <= code - first < len(run)), None)
