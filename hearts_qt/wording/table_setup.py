"""A network table's setup, told without the points of the compass."""

from collections.abc import Callable

from hearts_qt.protocol.values import Setup
from hearts_qt.rules import OpeningLead, Rules
from hearts_qt.translation import tr
from hearts_qt.wording import rules as sentences


def setup_paragraphs(setup: Setup, listed: Callable[[list[str]], str]) -> list[str]:
    """`listed` joins the items of a list."""
    rules = setup.rules.value
    value = tr("{points} for {cards}")
    values = [value.format(**each._asdict()) for each in sentences.card_values(rules)]
    points = tr("Points: {values}.")
    opening, _tricks, *limits = playing_by_seat(rules)
    return [
        " ".join([_hints(setup), _clock(setup)]),
        " ".join([*sentences.passing(rules), opening, *limits]),
        " ".join([points.format(values=listed(values)), *sentences.scoring(rules)]),
        " ".join(sentences.ending(rules)),
    ]


def playing_by_seat(rules: Rules) -> list[str]:
    _by_compass, *others = sentences.playing(rules)
    return [_opening_lead(rules), *others]


def _opening_lead(rules: Rules) -> str:
    return {
        OpeningLead.WEST: tr("The second seat leads the first trick of every round."),
        OpeningLead.TWO_OF_CLUBS: tr("The 2 of clubs leads the first trick."),
        OpeningLead.ROTATING: tr("The second seat leads in round 1, and then each seat in turn."),
    }[rules.opening_lead]


def _hints(setup: Setup) -> str:
    if setup.hints:
        return tr("Hints are allowed.")
    return tr("No hints.")


def _clock(setup: Setup) -> str:
    if setup.clock:
        return tr("Turns are timed.")
    return tr("No turn clock.")
