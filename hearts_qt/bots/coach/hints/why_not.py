"""What is wrong with the other move, in words: before it is made, and afterwards."""

from enum import Enum, auto

from hearts_qt.bots.coach.hints.explanation import (
    Cause,
    Explanation,
    Plan,
    Reason,
    Remark,
    cards_of,
)
from hearts_qt.bots.coach.hints.phrases import (
    SeatNames,
    how_often,
    percents,
    the_card,
    the_cards,
    whole_points,
    without,
)
from hearts_qt.rules import Move, Pass, SeatView
from hearts_qt.translation import tr

_EVEN_GAP = 0.6


class _Harm(Enum):
    LOSES_GAME = auto()
    WINS_LESS = auto()
    SPOILS_MOON = auto()
    SPOILS_SIDES_MOON = auto()
    ALLOWS_A_MOON = auto()
    ALLOWS_THEIR_MOON = auto()
    TAKES_CARD = auto()
    SIDE_TAKES_CARD = auto()
    MISSES_CARD = auto()
    MISSES_BONUS = auto()
    POINTS = auto()
    LITTLE = auto()
    UNCLEAR = auto()
    NONE = auto()


def why_not(view: SeatView, move: Move, said: Explanation, names: SeatNames) -> str:
    passes_heavy_card = isinstance(move, Pass) and said.card in without(said.against, move.cards)
    if said.remark is Remark.HEAVY_CARD_ANYWAY:
        text = _heavy_card_anyway(view, said)
    elif said.remark is Remark.MOON_DECLINED:
        text = tr(
            "{rival}, you try for a moon: it comes off {moon}, and a failure costs about "
            "%n point(s).",
            n=whole_points(said.moon_risk),
        )
    elif said.remark is Remark.THEIR_MOON_ANYWAY:
        text = tr("Either way, {name} is likely to shoot the moon.")
    elif said.remark is Remark.THEIR_MOON_ALLOWED:
        text = tr("{name} is likely to shoot the moon, but stopping it {rival} loses more ground.")
    elif said.reason is Reason.QUEEN and passes_heavy_card and said.has_telling_chances:
        text = tr("Keep {stake}: once passed, it costs you its points {often}.")
    else:
        text = {
            _Harm.LOSES_GAME: tr("{rival}, this round loses you the game {often}."),
            _Harm.WINS_LESS: tr("{rival}, your chance of winning the game falls {fall}."),
            _Harm.SPOILS_MOON: tr("{rival}, your chance of shooting the moon falls {fall}."),
            _Harm.SPOILS_SIDES_MOON: tr("{rival}, your side’s chance of a moon falls {fall}."),
            _Harm.ALLOWS_A_MOON: tr("{rival}, an opponent shoots {often}."),
            _Harm.ALLOWS_THEIR_MOON: tr("{rival}, {name} shoots {often}."),
            _Harm.TAKES_CARD: tr("{rival}, you take {card} {often}."),
            _Harm.SIDE_TAKES_CARD: tr("{rival}, your side takes {card} {often}."),
            _Harm.MISSES_CARD: tr("{rival}, you miss {card} {often}."),
            _Harm.MISSES_BONUS: tr("{rival}, you miss the no-trick bonus {often}."),
            _Harm.POINTS: tr("{rival}, expect about %n point(s) more.", n=whole_points(said.gap)),
            _Harm.LITTLE: tr("{rival}, you do slightly worse."),
            _Harm.UNCLEAR: tr("{rival}, it is too close to call."),
            _Harm.NONE: tr("{rival}, you do about as well."),
        }[_harm(view, said)] + _slight_cause(said)
    return _filled(text + _game_cause(said), view, move, said, names)


def what_was_wrong(view: SeatView, move: Move, said: Explanation, names: SeatNames) -> str:
    """It speaks of the odds at the time, since the round may have gone otherwise."""
    if said.remark is Remark.MOON_DECLINED:
        text = tr("{rival}, you tried for a moon that stood to come off only {moon}.")
        return _filled(text, view, move, said, names)
    if said.card and said.is_certain and _harm(view, said) is _Harm.TAKES_CARD:
        points = view.rules.values[said.card]
        if said.against == (said.card,):
            text = tr("You took {stake} yourself: %n point(s).", n=points)
        else:
            text = tr("{rival}, you took {stake}: %n point(s).", n=points)
        return _filled(text, view, move, said, names)
    points = whole_points(said.gap)
    text = {
        _Harm.LOSES_GAME: tr("{rival}, this round stood to lose you the game {often}."),
        _Harm.WINS_LESS: tr("{rival}, your chance of winning the game fell {fall}."),
        _Harm.SPOILS_MOON: tr("{rival}, your chance of shooting the moon fell {fall}."),
        _Harm.SPOILS_SIDES_MOON: tr("{rival}, your side’s chance of a moon fell {fall}."),
        _Harm.ALLOWS_A_MOON: tr("{rival}, an opponent stood to shoot the moon {often}."),
        _Harm.ALLOWS_THEIR_MOON: tr("{rival}, {name} stood to shoot the moon {often}."),
        _Harm.TAKES_CARD: tr("{rival}, you stood to take {card} {often}."),
        _Harm.SIDE_TAKES_CARD: tr("{rival}, your side stood to take {card} {often}."),
        _Harm.MISSES_CARD: tr("{rival}, you stood to miss {card} {often}."),
        _Harm.MISSES_BONUS: tr("{rival}, you stood to miss the no-trick bonus {often}."),
        _Harm.POINTS: tr("{rival}, you stood to take about %n point(s) more.", n=points),
    }.get(_harm(view, said), tr("{rival}, you stood to do a little worse."))
    return _filled(text + _slight_cause(said) + _game_cause(said), view, move, said, names)


def how_the_game_is_lost(view: SeatView, move: Move, said: Explanation, names: SeatNames) -> str:
    return _filled(_game_cause(said).lstrip(), view, move, said, names)


def _heavy_card_anyway(view: SeatView, said: Explanation) -> str:
    if view.rules.teams and said.reason is Reason.POINTS:
        return tr("Your side can expect {stake} either way; {rival}, you only add more points.")
    if view.rules.teams:
        return tr("Your side can expect {stake} either way.")
    if said.reason is Reason.POINTS:
        return tr("You can expect {stake} either way; {rival}, you only add more points.")
    return tr("You can expect {stake} either way.")


def _is_slight(said: Explanation) -> bool:
    """Whether the reason's chances are too close to quote, or those of a moon that is no plan."""
    if said.reason in {Reason.GAME, Reason.NONE}:
        return False
    is_outside_chance = said.reason is Reason.OWN_MOON and said.plan is not Plan.SHOOT
    return is_outside_chance or not said.has_telling_chances


def _slight_cause(said: Explanation) -> str:
    """A further sentence, which names a reason that is otherwise told only in points."""
    if not _is_slight(said) or said.reason is Reason.POINTS:
        return ""
    if said.reason is Reason.OWN_MOON and said.plan is not Plan.SHOOT:
        return " " + tr("The main reason is the outside chance of a moon of your own.")
    return (
        " "
        + {
            Reason.OWN_MOON: tr("The main reason is the chance of a moon of your own."),
            Reason.THEIR_MOON: tr("The main reason is the risk of an opponent’s moon."),
            Reason.QUEEN: tr("The main reason is the risk of taking {stake}."),
            Reason.BONUS: tr("The main reason is the chance of a bonus."),
        }[said.reason]
    )


def _game_cause(said: Explanation) -> str:
    """A further sentence, which says how the game would be lost."""
    if said.reason is not Reason.GAME or said.cause is None:
        return ""
    if said.cause is Cause.THEIR_MOON and said.opponent is None:
        return " " + tr("The danger is an opponent’s moon.")
    text = {
        Cause.THEIR_MOON: tr("The danger is that {opponent} shoots the moon."),
        Cause.OWN_MOON: tr("Your chance lies in a moon."),
        Cause.HEAVY_CARD: tr("The danger is taking {stake}."),
        Cause.OPPONENT_ENDS_GAME: tr("The danger is that {opponent} reaches {total} points."),
        Cause.OWN_POINTS: tr("The danger is taking more points."),
        Cause.RIVAL_IS_SPARED: tr("Your chance lies in giving points to {opponent}."),
    }[said.cause]
    return " " + text


def _harm(view: SeatView, said: Explanation) -> _Harm:
    if said.reason is Reason.POINTS or _is_slight(said):
        return _Harm.POINTS if whole_points(said.gap) else _Harm.LITTLE
    high, low = percents(*said.chances)
    # Giving up a sure win may leave the chance of winning all but the same.
    if said.reason is Reason.GAME and not said.is_about_losing and high <= low:
        return _Harm.LITTLE
    is_even = abs(said.gap) < _EVEN_GAP * view.rules.point_unit
    # Under a moon plan, `shooter` is the seat or its partner.
    knows_opponent = said.shooter is not None and said.plan is not Plan.SHOOT
    return {
        Reason.GAME: _Harm.LOSES_GAME if said.is_about_losing else _Harm.WINS_LESS,
        Reason.OWN_MOON: _Harm.SPOILS_SIDES_MOON if view.rules.teams else _Harm.SPOILS_MOON,
        Reason.THEIR_MOON: _Harm.ALLOWS_THEIR_MOON if knows_opponent else _Harm.ALLOWS_A_MOON,
        Reason.QUEEN: _Harm.SIDE_TAKES_CARD if view.rules.teams else _Harm.TAKES_CARD,
        Reason.BONUS: _Harm.MISSES_CARD if said.card else _Harm.MISSES_BONUS,
        Reason.NONE: _Harm.NONE if is_even else _Harm.UNCLEAR,
    }[said.reason]


def _filled(text: str, view: SeatView, move: Move, said: Explanation, names: SeatNames) -> str:
    cards = without(said.against, cards_of(move))
    if not cards:
        return ""
    rival = tr("with {cards} in the pass") if isinstance(move, Pass) else tr("with {cards}")
    best, other = said.chances
    if said.reason is Reason.BONUS:
        best, other = 1 - best, 1 - other
    high, low = percents(*said.chances)
    return text.format(
        rival=rival.format(cards=the_cards(cards)),
        stake=the_card(said.card),
        card=tr("its points") if (said.card,) == cards else the_card(said.card),
        name="" if said.shooter is None else names[said.shooter],
        opponent="" if said.opponent is None else names[said.opponent],
        total=view.rules.ending_total,
        moon=how_often(said.moon_chance),
        often=tr("for certain") if said.is_certain else how_often(other, best),
        fall=tr("from about {high}% to {low}%").format(high=high, low=low),
    )
