"""`hearts-lab review`."""

from collections.abc import Iterator
from dataclasses import asdict
from functools import partial
from threading import Event
from typing import Annotated, Any

import typer

from hearts_qt.bots.blas import use_one_thread
from hearts_qt.bots.bot import BotUnavailableError
from hearts_qt.bots.coach.hints.explanation import Reason
from hearts_qt.bots.coach.hints.sentences import mistake_sentence
from hearts_qt.bots.coach.report import Alternative, GameDecision, GameReport
from hearts_qt.bots.coach.standing import rating_of
from hearts_qt.bots.coach.timeline import finished_rounds, timeline
from hearts_qt.formats.errors import FormatError
from hearts_qt.formats.record import GameRecord, shows_skill
from hearts_qt.lab.options import Files, Json
from hearts_qt.lab.output import Report, fail, player_name, report_files
from hearts_qt.rules import HAND_SIZE, SEATS, Seat

_SEATS = {seat.key: seat for seat in SEATS}
_SEAT_HELP = f"{', '.join(_SEATS)}. By default, the file's own seat."


def review(
    files: Files,
    seat: Annotated[str | None, typer.Option("--seat", metavar="SEAT", help=_SEAT_HELP)] = None,
    as_json: Json = False,
) -> None:
    """Judge one seat's decisions in the finished rounds of each file, and tell luck from skill."""
    use_one_thread()
    if seat is not None and seat.lower() not in _SEATS:
        message = f"{seat!r} is not a seat. Choose {', '.join(_SEATS)}."
        raise typer.BadParameter(message, param_hint="--seat")
    try:
        report_files(files, partial(_report, _SEATS.get((seat or "").lower())), as_json)
    except BotUnavailableError as error:
        fail(str(error))


def _report(chosen: Seat | None, file: str, record: GameRecord) -> Report:
    # Imported late, so that the other commands start without NumPy.
    from hearts_qt.bots.coach.review import analyse_round

    game, seat = record.game, record.seat if chosen is None else chosen
    if not game.sheet:
        raise FormatError("There is nothing to review: no round is finished.")
    rounds = (analyse_round(game, number, seat, Event()) for number in finished_rounds(game))
    report = GameReport.of(filter(None, rounds))
    if seat is not record.seat:
        rating = rating_of(report.rounds)
    elif shows_skill(record.aids, record.aided_decisions):
        rating = rating_of(report.rounds, record.aided_decisions)
    else:
        rating = None
    fields = {
        "seat": seat.key,
        "rounds": len(report.rounds),
        "score": report.score,
        "par": report.par,
        "points_lost": round(report.points_lost / len(report.rounds), 2),
        "luck": round(report.luck.total, 2),
        "luck_parts": {part: round(points, 2) for part, points in asdict(report.luck).items()},
        "level": rating and rating.level,
        "level_range": rating and [rating.lowest_level, rating.highest_level],
        "mistakes": [_mistake(record, seat, each) for each in report.mistakes],
    }
    return fields, _in_words(f"{file}: {player_name(record, seat)}", fields)


def _mistake(record: GameRecord, seat: Seat, mistake: GameDecision) -> dict[str, Any]:
    decision, said = mistake.decision, mistake.decision.explanation
    assert said is not None
    view = timeline(record.game, mistake.round_number, seat)[decision.place].view
    best, names = decision.choices[0], tuple(player_name(record, each) for each in SEATS)
    return {
        "round": mistake.round_number,
        "trick": decision.trick,
        "played": _words(decision.made),
        "best": _words(best),
        "cost": round(decision.cost, 2),
        "chance_lost": round(decision.chance_lost, 3),
        "reason": said.reason,
        "theme": decision.theme,
        "text": mistake_sentence(view, best.as_move(view), said, names),
    }


def _words(choice: Alternative) -> list[str]:
    return [choice.moon] if choice.moon else [str(card) for card in choice.cards]


def _in_words(title: str, fields: dict[str, Any]) -> Iterator[str]:
    rounds = f"{fields['rounds']} round{'s' * (fields['rounds'] > 1)}"
    yield f"{title} scored {fields['score']} in {rounds}; the table's mean is {fields['par']:g}."
    yield f"Decisions lost {fields['points_lost']:.1f} points a round."
    yield (
        "Luck {0} {1:.1f} points in all: the deal {deal:+.1f}, the pass received"
        " {pass_received:+.1f}, the others' cards {others_cards:+.1f}."
    ).format("cost" if fields["luck"] > 0 else "saved", abs(fields["luck"]), **fields["luck_parts"])
    if fields["level"]:
        lowest, highest = fields["level_range"]
        doubt = "" if lowest == highest else f", in a range from {lowest} to {highest}"
        yield f"Level: {fields['level']}{doubt}."
    for each in fields["mistakes"]:
        stage = {0: "pass", HAND_SIZE + 1: "moon"}.get(each["trick"], f"trick {each['trick']}")
        cost = f"cost {each['cost']:.1f} points"
        if each["reason"] is Reason.GAME:
            cost = f"cost {each['chance_lost']:.0%} of a win"
        yield f"Round {each['round']}, {stage}: {' '.join(each['played'])} {cost}. {each['text']}"
    if not fields["mistakes"]:
        yield "No clear mistakes."
    yield ""
