"""Finds the plan, and why one move beats another, from a comparison of the two."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from hearts_qt.bots.bot import Effort
from hearts_qt.bots.coach.hints.comparison import (
    MOON_GONE,
    MOON_HOPE,
    MOON_TRY,
    Comparison,
    previous_moon_chance,
)
from hearts_qt.bots.coach.hints.difference import difference, likely_opponent_shooter
from hearts_qt.bots.coach.hints.explanation import Explanation, Plan, Reason, Remark
from hearts_qt.bots.coach.hints.pass_purposes import pass_purposes
from hearts_qt.bots.coach.hints.play_purposes import play_purposes
from hearts_qt.bots.search.endings import Endings
from hearts_qt.bots.standings import Standings
from hearts_qt.rules import SEATS, Cards, ChooseMoon, Phase, Play, SeatView, legal_cards
from hearts_qt.rules.settled import is_settled

_ALL_BUT_SURE = 0.97
_LIKELY = 0.7
# Chances that are closer could round to the same percent.
_LEAST_WIN_GAP = 0.011


def explain_moon_choice(view: SeatView, best: ChooseMoon) -> Explanation:
    chances = Standings(view).moon_choices()
    own = chances.pop(best.choice)
    (other,) = chances.values()
    reason = Reason.GAME if own - other >= _LEAST_WIN_GAP else Reason.NONE
    return Explanation(Plan.SHOOT, reason, chances=(own, other), shooter=view.seat, moon_chance=1.0)


def explain_comparison(comparison: Comparison, against: Cards, effort: Effort) -> Explanation:
    """Why its best move beats `against`, or else the most tempting other move.

    Raises `OutOfTimeError` once the effort is stopped.
    """
    view, best, cards = comparison.view, comparison.best, comparison.best.cards
    alike = replace(best, cards=against or _another_card(view, cards))
    compared = [(difference(view, best, each), each) for each in comparison.rivals or [alike]]
    said, other = next((c for c in compared if c[0].reason is not Reason.NONE), compared[0])
    # The plan comes from the tempting moves alone, so it is the same whatever card is asked about.
    said = planned = _with_plan(view, said, best, comparison.earlier_moon_chance)
    is_try_declined = planned.plan is Plan.AVOID and planned.reason is not Reason.GAME
    if against or (is_try_declined and comparison.moon_try):
        other = (
            comparison.endings_of(against, effort) if against else comparison.moon_try
        ) or alike
        said = _under_plan(difference(view, best, other), planned)

    # Ending alike in every imagined deal is not enough: an unlikely deal may tell the cards apart.
    is_even = is_settled(view) or not comparison.rivals
    if is_even and said.remark is not Remark.MOON_GIVEN_UP:
        return replace(said, reason=Reason.NONE, remark=_why_any_card_will_do(view, said))
    # A hint that stops a moon speaks of the seat's own try only when asked.
    may_decline = said.plan is Plan.AVOID or (said.plan is Plan.STOP and bool(against))
    if may_decline and said.reason is not Reason.GAME and comparison.tries_for_a_moon(other):
        said = _with_moon_odds(replace(said, remark=Remark.MOON_DECLINED), other)
    elif said.plan is Plan.AVOID and said.reason in {Reason.POINTS, Reason.NONE}:
        said = _with_what_cannot_be_helped(view, said, best, other)
    if view.phase is Phase.PASS:
        return replace(said, purposes=pass_purposes(view, cards, said.plan))
    if other is alike:
        return said
    wins = float(best.wins_trick.mean()), float(other.wins_trick.mean())
    return replace(said, purposes=play_purposes(view, cards[0], said, wins))


def explain_played_out(
    view: SeatView, best: Endings, others: Sequence[Endings], effort: Effort
) -> Iterator[Explanation]:
    """Why a card beats each clearly worse one, from deals that the caller has played out.

    The first of the others decides the plan. Raises `OutOfTimeError` once the effort is stopped.
    """
    earlier = previous_moon_chance(view, effort)
    planned = _with_plan(view, difference(view, best, others[0]), best, earlier)
    for other in others:
        said = _under_plan(difference(view, best, other), planned)
        wins = float(best.wins_trick.mean()), float(other.wins_trick.mean())
        yield replace(said, purposes=play_purposes(view, best.cards[0], said, wins))


def _another_card(view: SeatView, cards: Cards) -> Cards:
    choices = view.hand if view.phase is Phase.PASS else legal_cards(view)
    return (next(card for card in choices if card not in cards),)


def _with_plan(view: SeatView, said: Explanation, best: Endings, earlier: float) -> Explanation:
    """`earlier` is the `previous_moon_chance`."""
    chance, theirs = round(float(best.own_moon.mean()), 3), round(float(best.their_moon.mean()), 3)
    said = replace(said, moon_chance=chance, their_moon_chance=theirs)
    is_about_their_moon = said.reason is Reason.THEIR_MOON and said.has_telling_chances
    if is_about_their_moon and not _gives_shooter_a_heavy_card(view, best.cards, said):
        return replace(said, plan=Plan.STOP)
    if chance < MOON_GONE and earlier >= MOON_TRY:
        return replace(said, remark=Remark.MOON_GIVEN_UP)
    least = MOON_TRY
    # A small chance is a plan before the pass, where moons are rare, or if nothing else matters.
    if view.phase is Phase.PASS or said.reason in {Reason.OWN_MOON, Reason.NONE}:
        least = MOON_GONE if earlier >= MOON_HOPE else MOON_HOPE
    if chance < least:
        return said
    shooter = SEATS[best.moons[best.own_moon].sum(axis=0).argmax()]
    return _with_moon_odds(replace(said, plan=Plan.SHOOT, shooter=shooter), best)


def _gives_shooter_a_heavy_card(view: SeatView, cards: Cards, said: Explanation) -> bool:
    """Such a move may put the others on their guard, but no player would call it stopping."""
    if view.phase is Phase.PASS or cards[0] not in view.rules.heavy_cards:
        return False
    return view.trick.with_play(Play(view.seat, cards[0])).winning.seat is said.shooter


def _under_plan(said: Explanation, planned: Explanation) -> Explanation:
    """The comparison of `said`, with the plan of `planned`."""
    shooter = said.shooter if planned.plan is Plan.AVOID else planned.shooter
    if planned.plan is Plan.STOP and said.reason is Reason.THEIR_MOON and said.shooter != shooter:
        shooter = None
    return replace(
        said,
        plan=planned.plan,
        remark=planned.remark,
        shooter=shooter,
        moon_chance=planned.moon_chance,
        moon_risk=planned.moon_risk,
        their_moon_chance=planned.their_moon_chance,
    )


def _with_moon_odds(said: Explanation, endings: Endings) -> Explanation:
    failures = endings.points[~endings.own_moon]
    risk = round(float(failures.mean()), 1) if len(failures) else 0.0
    return replace(said, moon_chance=round(float(endings.own_moon.mean()), 3), moon_risk=risk)


def _why_any_card_will_do(view: SeatView, said: Explanation) -> Remark:
    if not any(view.rules.values[card] for card in view.untaken) and is_settled(view):
        return Remark.NOTHING_AT_STAKE
    return Remark.SURE_MOON if said.moon_chance == 1 and is_settled(view) else Remark.ANY_CARD


def _with_what_cannot_be_helped(
    view: SeatView, said: Explanation, best: Endings, other: Endings
) -> Explanation:
    shooter = likely_opponent_shooter(best) if best.their_moon.mean() >= _LIKELY else None
    if shooter is not None:
        if said.reason is Reason.NONE and other.their_moon.mean() >= _LIKELY:
            return replace(said, remark=Remark.THEIR_MOON_ANYWAY, shooter=shooter)
        if said.reason is Reason.POINTS and other.their_moon.mean() <= 1 - _LIKELY:
            return replace(said, remark=Remark.THEIR_MOON_ALLOWED, shooter=shooter)
    # Who gets a card in this trick is plain to see, and says nothing about the choice.
    for card in sorted(view.rules.heavy_cards.intersection((*view.hand, *view.cards_out))):
        if min(best.takes(card).mean(), other.takes(card).mean()) >= _ALL_BUT_SURE:
            return replace(said, remark=said.remark or Remark.HEAVY_CARD_ANYWAY, card=card)
    return said
