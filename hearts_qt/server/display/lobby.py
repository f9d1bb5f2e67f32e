"""The server's choices, and a table's rules and faces."""

from typing import get_args

from hearts_qt.faces import PORTRAIT_NAMES, assign_portraits
from hearts_qt.protocol.display import Choice, ServerDisplay, TableDisplay
from hearts_qt.protocol.notices import Preview, Table
from hearts_qt.protocol.values import MatchLevel
from hearts_qt.rules import PRESETS, SEATS, per_seat
from hearts_qt.server.display.languages import Language
from hearts_qt.translation import translating_with
from hearts_qt.wording.rules import preset_description
from hearts_qt.wording.table_setup import setup_paragraphs
from hearts_qt.wording.titles import (
    OFFERED_LEVELS,
    level_description,
    level_title,
    preset_title,
    rules_title,
)


def server_display(language: Language) -> ServerDisplay:
    with translating_with(language.translate):
        return ServerDisplay(
            language.code,
            tuple(Choice(n, preset_title(n), preset_description(n)) for n in PRESETS),
            tuple(Choice(n, level_title(n), level_description(n)) for n in OFFERED_LEVELS),
            get_args(MatchLevel),
        )


def table_display(notice: Table | Preview, language: Language) -> TableDisplay:
    """Reads only the notice, so that a face cannot give away a name that the notice withholds."""
    occupants = notice.occupants
    people = [each.name if each and each.level is None else "" for each in occupants]
    portraits = assign_portraits(PORTRAIT_NAMES[: len(SEATS)], people, has_player=False)
    with translating_with(language.translate):
        return TableDisplay(
            rules_title(notice.setup.rules.value),
            tuple(setup_paragraphs(notice.setup, ", ".join)),
            per_seat(portraits[seat] if occupants[seat] else None for seat in SEATS),
        )
