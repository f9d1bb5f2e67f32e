"""The report on a game in words."""

from hearts_qt.bots.coach.report import GameDecision, GameReport, WinChance
from hearts_qt.bots.coach.timeline import timeline
from hearts_qt.formats.record import GameRecord
from hearts_qt.models.wording.coach import decisions
from hearts_qt.models.wording.coach.decisions import Comment, about_points
from hearts_qt.models.wording.names import Names
from hearts_qt.models.wording.statistics import percent, whole
from hearts_qt.rules import finishing_place
from hearts_qt.translation import tr


def heading(record: GameRecord) -> str:
    game, total = record.game, record.game.totals[record.seat]
    if not game.winners:
        return tr("The game so far")
    return (
        tr("You won, with {total}"),
        tr("You came second, with {total}"),
        tr("You came third, with {total}"),
        tr("You came fourth, with {total}"),
    )[finishing_place(game.rules, game.totals, record.seat) - 1].format(total=total)


def summary(report: GameReport) -> str:
    lost, luck = report.points_lost, report.luck.total
    if round(lost):
        skill = tr("Your decisions cost you {points}.").format(points=about_points(lost))
    else:
        skill = tr("Your decisions cost you next to no points.")
    if not round(luck):
        return " ".join((skill, tr("Luck evened out.")))
    text = tr("Bad luck cost you {points}.") if luck > 0 else tr("Good luck saved you {points}.")
    return " ".join((skill, text.format(points=about_points(luck))))


def shares(report: GameReport) -> dict[str, float]:
    """The points above the table's average, by where they came from."""
    return {
        tr("The deals"): report.luck.deal,
        tr("Cards passed to you"): report.luck.pass_received,
        tr("The others’ cards"): report.luck.others_cards,
        tr("Your decisions"): report.points_lost,
    }


def share(points: float) -> str:
    if not round(points):
        return tr("even")
    text = tr("cost {points}") if points > 0 else tr("saved {points}")
    return text.format(points=whole(abs(round(points))))


def against_average(report: GameReport) -> str:
    text = tr(
        "Before rounding, these add up to the gap between your score, {score}, and the table’s "
        "average, {average}. The others’ cards include how well they were played."
    )
    return text.format(score=whole(report.score), average=whole(round(report.par)))


def opening_chance(chance: float) -> str:
    return tr("At the start: {chance}").format(chance=percent(chance))


def win_chance(point: WinChance) -> str:
    if point.decision is None:
        text = tr("After round {number}: {chance}")
        return text.format(number=point.round_number, chance=percent(point.chance))
    place = _place(GameDecision(point.round_number, point.decision))
    return tr("{place}: {text}").format(place=place, text=percent(point.chance))


def comment(record: GameRecord, chosen: GameDecision) -> Comment:
    names, decision = Names(record.seat, record.names), chosen.decision
    view = timeline(record.game, chosen.round_number, record.seat)[decision.place].view
    title = tr("{place}: {text}").format(place=_place(chosen), text=decisions.stake(view, decision))
    return Comment(title, decisions.reason(names, view, decision), decisions.tone(decision))


def _place(chosen: GameDecision) -> str:
    text = tr("Round {number} · {stage}")
    return text.format(number=chosen.round_number, stage=decisions.stage(chosen.decision))
