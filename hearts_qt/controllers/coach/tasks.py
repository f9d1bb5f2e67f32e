"""What the coach's workers run. Each task imports the search, and so NumPy, on its own thread."""

from collections.abc import Iterator
from threading import Event
from typing import TYPE_CHECKING

from hearts_qt.formats.record import GameRecord
from hearts_qt.rules import Move, SeatView

if TYPE_CHECKING:
    from hearts_qt.bots.coach.finding import Finding
    from hearts_qt.bots.coach.hints.advice import Hint
    from hearts_qt.bots.coach.report import JudgedDecisions, RoundReport


def find_hint(
    view: SeatView, against: Move | None, earlier: "Hint | None", stop: Event
) -> "Iterator[Hint]":
    from hearts_qt.bots.coach.hints.advice import hint

    yield hint(view, stop, against, earlier)


def find_best_move(view: SeatView, stop: Event) -> Iterator[Move]:
    from hearts_qt.bots.coach.hints.advice import best_move

    yield best_move(view, stop)


def judge_move(view: SeatView, move: Move, stop: Event) -> "Iterator[Finding]":
    from hearts_qt.bots.coach.review import judge

    if finding := judge(view, move, stop):
        yield finding


def analyse(
    record: GameRecord, round_number: int, judged: "JudgedDecisions", stop: Event
) -> "Iterator[RoundReport]":
    from hearts_qt.bots.coach.review import analyse_round

    if report := analyse_round(record.game, round_number, record.seat, stop, judged):
        yield report


def analyse_decisions(view: SeatView, judged: "JudgedDecisions", stop: Event) -> Iterator[SeatView]:
    """Yields the view once its round's decisions so far are in `judged`."""
    from hearts_qt.bots.coach.review import analyse_so_far

    analyse_so_far(view, judged, stop)
    yield view
