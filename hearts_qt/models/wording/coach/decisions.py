"""One of the player's decisions in words: the verdict, its reason, and the other choices."""

from dataclasses import dataclass

from hearts_qt.bots.coach.finding import Verdict
from hearts_qt.bots.coach.hints.sentences import hint_sentence, mistake_sentence
from hearts_qt.bots.coach.report import Alternative, DecisionReport
from hearts_qt.models.text_table import Column, TextRow
from hearts_qt.models.tone import Tone
from hearts_qt.models.wording.coach.hints import move_name, move_symbol
from hearts_qt.models.wording.names import Names
from hearts_qt.models.wording.numbers import signed_tenths, tenths
from hearts_qt.models.wording.statistics import percent
from hearts_qt.rules import HAND_SIZE, Move, Pass, Play, SeatView
from hearts_qt.translation import tr

# In hearts: a choice that costs less than the first is as good, and from the second much worse.
_SLIGHT_COST, _HEAVY_COST = 0.5, 3.0
# A mistake that loses this much of the chance of winning is told by that, and not by its points.
_HEAVY_CHANCE_LOST = 0.1


@dataclass(frozen=True, slots=True)
class Comment:
    title: str
    text: str = ""
    tone: Tone = Tone.NEUTRAL


def about_points(points: float) -> str:
    return tr("about %n point(s)", n=max(1, round(abs(points))))


def stage(decision: DecisionReport) -> str:
    if 1 <= decision.trick <= HAND_SIZE:
        return tr("Trick {number}").format(number=decision.trick)
    return tr("Moon") if decision.trick else tr("Pass")


def tone(decision: DecisionReport) -> Tone:
    if decision.is_mistake:
        return Tone.BLAME
    return Tone.PRAISE if decision.is_fine_play else Tone.NEUTRAL


def made(move: Move, had_choice: bool = True) -> str:
    if isinstance(move, Play):
        text = tr("You played the {move}.") if had_choice else tr("You had to play the {move}.")
    else:
        text = tr("You passed the {move}.") if isinstance(move, Pass) else tr("You chose “{move}”.")
    return text.format(move=move_name(move))


def verdict(decision: DecisionReport) -> str:
    if decision.is_fine_play:
        return tr("Well played.")
    return {
        Verdict.AS_HINTED: tr("The best choice."),
        Verdict.NO_WORSE: tr("As good as any."),
        Verdict.TOO_CLOSE: tr("Close to the best."),
        Verdict.FOR_THE_GAME: tr("It cost points, but not your chance of winning."),
        Verdict.MISTAKE: tr("A mistake."),
    }[decision.verdict]


def stake(view: SeatView, decision: DecisionReport) -> str:
    """What a mistake cost or a fine play saved, with the move as its subject."""
    move = move_symbol(decision.made.as_move(view))
    if decision.is_fine_play:
        is_for_the_game = decision.weight > decision.gain
        text = (
            tr("{move} helped your chance of winning")
            if is_for_the_game
            else tr("{move} saved {points}")
        )
    elif _is_told_by_its_chance(view, decision):
        text = tr("{move} cut your chance of winning from {before} to {after}")
    else:
        text = tr("{move} cost {points}")
    return text.format(
        move=move,
        points=about_points(decision.gain or decision.cost),
        before=percent(decision.win_chance),
        after=percent(decision.made.win_chance),
    )


def _is_told_by_its_chance(view: SeatView, mistake: DecisionReport) -> bool:
    is_slight = mistake.cost < _SLIGHT_COST * view.rules.point_unit
    is_for_the_game = mistake.weight > mistake.cost and mistake.chance_lost >= _HEAVY_CHANCE_LOST
    return is_slight or is_for_the_game


def reason(names: Names, view: SeatView, decision: DecisionReport) -> str:
    best, explanation = decision.choices[0].as_move(view), decision.explanation
    if explanation is not None and decision.is_mistake:
        is_fall_told = _is_told_by_its_chance(view, decision)
        return mistake_sentence(view, best, explanation, names, is_fall_told=is_fall_told)
    if explanation is not None and decision.verdict is Verdict.AS_HINTED:
        # The explanation speaks against the tempting card that the player avoided.
        text = mistake_sentence(view, best, explanation, names)
        return " ".join((tr("You avoided a trap."), text)) if decision.is_fine_play else text
    if explanation is not None:
        hint = hint_sentence(view, best, explanation, names)
        return tr("The hint would have been: “{hint}”").format(hint=hint)
    if decision.verdict is Verdict.AS_HINTED:
        return tr("Master would do the same.")
    return tr("Master’s choice was {move}.").format(move=move_symbol(best))


def comment(names: Names, view: SeatView, decision: DecisionReport) -> Comment:
    title = verdict(decision)
    if tone(decision) is not Tone.NEUTRAL:
        title = f"{title} {stake(view, decision)}."
    return Comment(title, reason(names, view, decision), tone(decision))


def columns() -> list[Column]:
    """The first two say it in words, and the others in figures."""
    points = tr(
        "Your expected score for the round, given only what you knew. Lower is better. "
        "A moon counts by how far it moves the standings."
    )
    cost = tr("Points more than the best choice, and how far that may be out.")
    return [
        Column(tr("Choice")),
        Column(tr("Verdict")),
        Column(tr("Points"), points, is_number=True),
        Column(tr("Cost"), cost, is_number=True),
        Column(tr("Win"), tr("Your chance of winning the game."), is_number=True),
    ]


def choices(view: SeatView, decision: DecisionReport) -> list[TextRow]:
    return [_choice(view, decision, choice) for choice in decision.choices]


def _choice(view: SeatView, decision: DecisionReport, choice: Alternative) -> TextRow:
    best, move, is_made = decision.choices[0], choice.as_move(view), choice is decision.made
    label = tr("{move} (you)") if is_made else "{move}"
    cells = (
        label.format(move=move_symbol(move)),
        _rank(view, decision, choice),
        tenths(choice.points),
        "" if choice is best else f"{signed_tenths(choice.cost)} ± {tenths(2 * choice.error)}",
        percent(choice.win_chance),
    )
    return TextRow(cells, is_made, label.format(move=move_name(move)))


def _rank(view: SeatView, decision: DecisionReport, choice: Alternative) -> str:
    hearts = choice.cost / view.rules.point_unit
    if choice is decision.choices[0]:
        return tr("Best")
    if choice is decision.made:
        is_clearly_worse = decision.verdict in {Verdict.MISTAKE, Verdict.FOR_THE_GAME}
    else:
        is_clearly_worse = hearts >= _SLIGHT_COST and choice.cost > 2 * choice.error
    chance_lost = decision.win_chance - choice.win_chance
    if not is_clearly_worse and (choice is decision.made or chance_lost < _HEAVY_CHANCE_LOST):
        return tr("About as good")
    is_heavy = hearts >= _HEAVY_COST or chance_lost >= _HEAVY_CHANCE_LOST
    return tr("Much worse") if is_heavy else tr("Worse")
