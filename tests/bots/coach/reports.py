"""Reports made up for tests, without a search."""

from dataclasses import replace

from hearts_qt.bots.coach.finding import Verdict
from hearts_qt.bots.coach.report import Alternative, DecisionReport, Luck, RoundReport, Theme
from hearts_qt.rules import DECK, Seat


def decision(trick, lost=0.0, theme=Theme.OTHER, **changes):
    choices = (
        Alternative(DECK[:1], None, 5, 0, 0, 0.3),
        Alternative(DECK[1:2], None, 9, lost, 0.1, 0.2),
    )
    verdict = Verdict.MISTAKE if lost else Verdict.AS_HINTED
    made = DecisionReport(trick, trick, choices, int(lost > 0), verdict, lost, 0, lost, theme, None)
    return replace(made, **changes)


def round_report(number, *decisions, **changes):
    luck = Luck(1, -2, 4)
    made = RoundReport(number, Seat.SOUTH, decisions, 10, 6.5, luck, 0.25, 0.1, None, None, 1)
    return replace(made, **changes)
