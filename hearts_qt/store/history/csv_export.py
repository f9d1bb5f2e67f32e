"""The history as a table for spreadsheets."""

import csv
import io
import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from hearts_qt.rules import SEATS, Rules, preset_name
from hearts_qt.store.files import write_atomically
from hearts_qt.store.history.summary import Entry

_COLUMNS = (
    *("last_played", "result", "place", "rules", "opponents", "aids", "deal_number", "seat"),
    *("rounds", "points", "queens", "moons_shot", "moons_suffered"),
    *(f"{seat.key}_{what}" for seat in SEATS for what in ("name", "total")),
    "rules_title",
)
# A spreadsheet that expects another delimiter starts a new cell after any of these.
_FORMULA_START = re.compile(r"(?:^|(?<=[,;\t\r\n]))(?=[ \"]*[-=+@\uff0d\uff1d\uff0b\uff20])")


def export_csv(
    path: Path, entries: Iterable[Entry], rule_titles: Mapping[Rules, str], delimiter: str = ","
) -> None:
    """Excel expects `;` as the delimiter wherever the decimal mark is a comma."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=delimiter)
    writer.writerow(_COLUMNS)
    for entry in entries:
        cells = (*_row(entry), rule_titles.get(entry.rules))
        writer.writerow(_as_text(cell) if isinstance(cell, str) else cell for cell in cells)
    # Without a byte-order mark, Excel reads the file in the system's code page.
    write_atomically(path, text.getvalue().encode("utf-8-sig", errors="replace"))


def _as_text(cell: str) -> str:
    return _FORMULA_START.sub("'", cell)


def _row(entry: Entry) -> list[str | int | None]:
    game = entry.summary
    row: list[str | int | None] = [
        f"{entry.last_played.astimezone():%Y-%m-%d %H:%M:%S}",
        {None: "unfinished", 1: "won"}.get(game.place, "lost"),
        game.place,
        preset_name(entry.rules) or "custom",
        game.level,
        " ".join(game.aids),
        game.deal_number,
        game.seat.key,
        *(game.rounds, game.points, game.queens, game.moons_shot, game.moons_suffered),
    ]
    for seat, name, total in zip(SEATS, game.names, game.totals, strict=False):
        row += [name or seat.name.title(), total]
    return row
