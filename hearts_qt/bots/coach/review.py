"""Judges the player's decisions, each from what they knew then, and reports on a round."""

from contextlib import suppress
from dataclasses import replace
from threading import Event

from hearts_qt.bots.beginner import Beginner
from hearts_qt.bots.bot import Effort, OutOfTimeError
from hearts_qt.bots.coach.finding import NO_GAP, Finding, Gap, Verdict
from hearts_qt.bots.coach.fresh_deals import gap_between
from hearts_qt.bots.coach.hints.advice import appraise, explain
from hearts_qt.bots.coach.hints.explanation import Cause, Explanation, Reason, cards_of
from hearts_qt.bots.coach.hints.previous_decision import previous_decision
from hearts_qt.bots.coach.luck import costliest_trick, luck_of
from hearts_qt.bots.coach.report import Alternative, DecisionReport, JudgedDecisions, RoundReport
from hearts_qt.bots.coach.themes import theme_of
from hearts_qt.bots.coach.timeline import timeline
from hearts_qt.bots.intermediate.player import Intermediate
from hearts_qt.bots.neural.styles import shipped_styles
from hearts_qt.bots.search.appraisal import Appraisal, Valuation
from hearts_qt.bots.standings import Standings
from hearts_qt.formats.record import decision_in
from hearts_qt.rules import NO_SCORES, ChooseMoon, Game, Move, Pass, Phase, Play, Seat, SeatView

# Both are in hearts.
_LEAST_LOSS_TO_EXPLAIN = 0.4
_LEAST_GAIN_OF_A_FINE_PLAY = 2


def judge(view: SeatView, move: Move, stop: Event) -> Finding | None:
    """None once stopped. Raises `BotUnavailableError` without the weights."""
    try:
        return _judge(view, move, stop)
    except OutOfTimeError:
        return None


def analyse_so_far(view: SeatView, judged: JudgedDecisions, stop: Event) -> None:
    """Leaves in `judged` the seat's decisions of the round in play, or some of them if stopped.

    Raises `BotUnavailableError` without the weights.
    """
    # Loaded even before the first decision, so that a first hint need not wait for them.
    shipped_styles()
    made: list[tuple[SeatView, Move]] = []
    while previous := previous_decision(view):
        view, cards = previous
        is_pass = view.phase is Phase.PASS
        made.append((view, Pass(view.seat, cards) if is_pass else Play(view.seat, cards[0])))
    for outdated in judged.keys() - made:
        del judged[outdated]
    with suppress(OutOfTimeError):
        for decision in made:
            if decision not in judged:
                judged[decision] = _decision_report(*decision, stop)


def analyse_round(
    game: Game, round_number: int, seat: Seat, stop: Event, judged: JudgedDecisions | None = None
) -> RoundReport | None:
    """Of a finished round. None once stopped. Raises `BotUnavailableError` without the weights.

    The decisions in `judged` are not searched again.
    """

    def report_on(view: SeatView, move: Move) -> DecisionReport:
        return (judged or {}).get((view, move)) or _decision_report(view, move, stop)

    moments = timeline(game, round_number, seat)
    row, standings = moments[-1].view.sheet[-1], Standings(moments[0].view)
    score, par = row.scores[seat], sum(row.scores) / len(row.scores)
    try:
        decisions = tuple(
            replace(report_on(moment.view, moment.made), place=place)
            for place, moment in enumerate(moments)
            if moment.made is not None and moment.is_decision
        )
        luck = luck_of(moments, decisions, score - par, stop)
    except OutOfTimeError:
        return None
    return RoundReport(
        round_number=round_number,
        seat=seat,
        decisions=decisions,
        score=score,
        par=par,
        luck=luck,
        win_chance_before=standings.estimated_win_chance(NO_SCORES),
        win_chance=standings.win_chances(row.scores)[seat],
        shooter=row.shooter,
        costliest_trick=costliest_trick(moments) if row.shooter is None else None,
        point_unit=game.rules.point_unit,
    )


def _judge(view: SeatView, move: Move, stop: Event) -> Finding:
    searched = appraise(view, move, stop)
    made = searched.of(move)
    if stop.is_set() or made is None:
        raise OutOfTimeError
    gap = gap_between(view, searched.choice, move, stop)
    appraisal = _corrected(searched, made, gap)
    least = _LEAST_LOSS_TO_EXPLAIN * view.rules.point_unit
    needs_a_reason = gap.points_lost >= least or gap.verdict is Verdict.MISTAKE
    explanation = _explained(view, searched.choice, move, gap, stop) if needs_a_reason else None
    return Finding(appraisal.of(move) or made, appraisal, gap, explanation)


def _corrected(searched: Appraisal, made: Valuation, gap: Gap) -> Appraisal:
    """Gives the move made its fresh figures, and puts no choice above the hint's."""
    best, *others = searched.valuations
    corrected = []
    for each in others:
        loss, error, chance = each.loss, each.error, each.win_chance
        # Cards that act alike have one valuation between them.
        if replace(each, move=made.move) == made:
            loss, error, chance = gap.points, gap.error, best.win_chance - gap.chance
        loss, chance = max(0.0, loss), min(max(0.0, chance), best.win_chance)
        corrected.append(
            Valuation(each.move, best.points + loss, loss, error, chance, each.samples)
        )
    corrected.sort(key=lambda each: (each.loss, -each.win_chance))
    return Appraisal(searched.choice, (best, *corrected))


def _explained(view: SeatView, best: Move, other: Move, gap: Gap, stop: Event) -> Explanation:
    """The explanation rests on fewer deals than the gap, so the gap has the last word."""
    said = replace(explain(view, best, other, stop), gap=max(0.0, gap.points))
    if stop.is_set():
        raise OutOfTimeError
    if gap.risks_the_game and said.reason in {Reason.NONE, Reason.POINTS}:
        cause = Cause.OWN_POINTS if said.reason is Reason.POINTS else None
        return replace(said, reason=Reason.GAME, chances=gap.win_chances, cause=cause)
    return replace(said, reason=Reason.POINTS) if said.reason is Reason.NONE else said


def _decision_report(view: SeatView, move: Move, stop: Event) -> DecisionReport:
    """Its place is left at 0, since only a finished round has a timeline."""
    finding = _judge(view, move, stop)
    explanation, weight, gain = finding.explanation, finding.gap.weight, 0.0
    if trap := _trap_avoided(view, finding, stop):
        tempting, gap = trap
        explanation = _explained(view, finding.appraisal.choice, tempting, gap, stop)
        weight, gain = gap.weight, gap.points_lost
    valuations = finding.appraisal.valuations
    return DecisionReport(
        place=0,
        trick=decision_in(view)[1],
        choices=tuple(map(_choice, valuations)),
        made_index=valuations.index(finding.made),
        verdict=finding.verdict,
        points_lost=finding.gap.points_lost,
        gain=gain,
        weight=weight,
        theme=theme_of(view, finding.appraisal.choice, explanation),
        explanation=explanation,
    )


def _trap_avoided(view: SeatView, finding: Finding, stop: Event) -> tuple[Move, Gap] | None:
    """The card that a weaker level would play, and its cost, if the player's was much better."""
    if view.phase is not Phase.PLAY or finding.gap != NO_GAP:
        return None
    least = _LEAST_GAIN_OF_A_FINE_PLAY * view.rules.point_unit
    per_win = Standings(view).points_per_win
    habits = (bot.choose(view, Effort.without_search(0)) for bot in (Intermediate(), Beginner()))
    for tempting in dict.fromkeys(habits):
        rough = finding.appraisal.of(tempting)
        if (
            rough
            and max(rough.loss, per_win * (finding.made.win_chance - rough.win_chance)) >= least
        ):
            gap = gap_between(view, finding.made.move, tempting, stop)
            if gap.verdict is Verdict.MISTAKE and gap.weight >= least:
                return tempting, gap
    return None


def _choice(valuation: Valuation) -> Alternative:
    move = valuation.move
    return Alternative(
        cards=cards_of(move),
        moon=move.choice if isinstance(move, ChooseMoon) else None,
        points=valuation.points,
        cost=valuation.loss,
        error=valuation.error,
        win_chance=valuation.win_chance,
    )
