"""Each seat's portrait, and how it reacts to the queen of spades, a moon and a win."""

from collections.abc import Sequence
from enum import StrEnum, auto
from zlib import crc32

from hearts_qt.rules import QUEEN_OF_SPADES, Seat, SeatView

PORTRAIT_NAMES = (
    *("knight", "captain", "duchess", "poet", "gardener", "astronomer"),
    *("singer", "cook", "forester", "jester", "scholar", "cat"),
)


class Mood(StrEnum):
    CALM = auto()
    SHOCKED = auto()
    SLY = auto()
    GLUM = auto()
    DELIGHTED = auto()


def assign_portraits(
    chosen: Sequence[str], people: Sequence[str], *, has_player: bool = True
) -> list[str]:
    """No two are alike. All three lists are by place, starting with the player's own, if any.

    `people` has the names of the other people at a network table, and is empty at other places.
    The protocol carries no portraits, so a person's follows from their name.
    """

    def priority(place: int) -> tuple[bool, bool, str]:
        """The player, then people by name, then bots. So a change of seats changes no person's."""
        is_player = has_player and place == 0 and not people[place]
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


def mood_of(seat: Seat, view: SeatView, shooter: Seat | None) -> Mood:
    """Reads only what every player has seen, so a face never gives a card away.

    `shooter` has shot a moon that is not on the view's score sheet yet.
    """
    if view.sheet and view.sheet[-1].round_number == view.round_number and shooter is None:
        shooter = view.sheet[-1].shooter
    if view.winners:
        return Mood.DELIGHTED if seat in view.winners else Mood.CALM
    if shooter is not None:
        return Mood.DELIGHTED if view.are_allies(seat, shooter) else Mood.SHOCKED
    if view.rules.values[QUEEN_OF_SPADES] > 0:
        return _reaction_to_the_queen(seat, view)
    return Mood.CALM


def _reaction_to_the_queen(seat: Seat, view: SeatView) -> Mood:
    """It lasts from when she is played until the trick after hers is gathered."""
    if QUEEN_OF_SPADES in view.trick.cards:
        trick, mood_of_taker = view.trick, Mood.SHOCKED
    elif view.tricks and QUEEN_OF_SPADES in view.tricks[-1].cards:
        trick, mood_of_taker = view.tricks[-1], Mood.GLUM
    else:
        return Mood.CALM
    taker = trick.winning.seat
    giver = trick.plays[trick.cards.index(QUEEN_OF_SPADES)].seat
    if seat is taker:
        return mood_of_taker
    return Mood.SLY if seat is giver and not view.are_allies(giver, taker) else Mood.CALM
