"""How each seat's portrait reacts to the queen of spades, a moon and a win."""

from enum import StrEnum, auto

from hearts_qt.models.table.steps import Step
from hearts_qt.rules import QUEEN_OF_SPADES, Seat, SeatView, events


class Mood(StrEnum):
    CALM = auto()
    SHOCKED = auto()
    SLY = auto()
    GLUM = auto()
    DELIGHTED = auto()


def mood_of(seat: Seat, step: Step) -> Mood:
    """Reads only what every player has seen, so a face never gives a card away."""
    view = step.view
    if view.winners:
        return Mood.DELIGHTED if seat in view.winners else Mood.CALM
    if (shooter := _moon_shooter(step)) is not None:
        return Mood.DELIGHTED if view.are_allies(seat, shooter) else Mood.SHOCKED
    if view.rules.values[QUEEN_OF_SPADES] > 0:
        return _reaction_to_the_queen(seat, view)
    return Mood.CALM


def _moon_shooter(step: Step) -> Seat | None:
    if isinstance(step.event, events.MoonShot):
        return step.event.seat
    sheet = step.view.sheet
    return sheet[-1].shooter if sheet and sheet[-1].round_number == step.view.round_number else None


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
