"""Gives each seat a portrait, and no two seats the same one."""

from collections.abc import Sequence
from zlib import crc32

from hearts_qt.controllers.settings.preferences import PORTRAIT_NAMES


def assign_portraits(chosen: Sequence[str], people: Sequence[str]) -> list[str]:
    """Both arguments and the result are by place at the table, starting with the player's own.

    `people` has the names of the other people at a network table, and is empty at other places.
    The protocol carries no portraits, so a person's follows from their name.
    """

    def priority(place: int) -> tuple[bool, bool, str]:
        """The player, then people by name, then bots. So a change of seats changes no person's."""
        is_player = place == 0 and not people[place]
        return not is_player, not people[place], people[place]

    assigned: dict[int, str] = {}
    for place in sorted(range(len(chosen)), key=priority):
        if person := people[place]:
            first = crc32(person.encode(errors="replace")) % len(PORTRAIT_NAMES)
        else:
            first = PORTRAIT_NAMES.index(chosen[place])
        candidates = PORTRAIT_NAMES[first:] + PORTRAIT_NAMES[:first]
        assigned[place] = next(name for name in candidates if name not in assigned.values())
    return [assigned[place] for place in range(len(chosen))]
