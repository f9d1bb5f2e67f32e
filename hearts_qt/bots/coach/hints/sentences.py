"""An explanation in words, for the window and the commands alike. It needs neither Qt nor NumPy.

`move` is always the better move, the one that the explanation speaks for.
"""

from collections.abc import Sequence
from dataclasses import replace

from hearts_qt.bots.coach.hints.explanation import (
    Explanation,
    Plan,
    Purpose,
    Reason,
    Remark,
    cards_of,
)
from hearts_qt.bots.coach.hints.phrases import (
    SeatNames,
    how_often,
    percents,
    purpose_phrase,
    the_card,
    the_cards,
    whole_points,
    without,
)
from hearts_qt.bots.coach.hints.why_not import how_the_game_is_lost, what_was_wrong, why_not
from hearts_qt.rules import ChooseMoon, Moon, Move, Pass, Play, SeatView
from hearts_qt.translation import tr

# Below this chance, a moon is only kept open.
_REAL_MOON_TRY = 0.35
_SURE = 0.975
_ANY_CARD = {Remark.NOTHING_AT_STAKE, Remark.SURE_MOON, Remark.ANY_CARD}


def hint_sentence(view: SeatView, move: Move, said: Explanation, names: SeatNames) -> str:
    """The advice before the move: the plan, the move, and why not the other."""
    if isinstance(move, ChooseMoon):
        return _moon_choice(move, said)
    if said.remark is Remark.ONLY_CARD or said.remark in _ANY_CARD:
        return _no_choice(view, move, said)
    advice = _planned(view, said, names, _advice(view, move, said))
    if said.plan is not Plan.SHOOT:
        return _joined(advice, why_not(view, move, said, names))
    return _joined(advice, _moon_odds(view, move, said))


def why_not_sentence(view: SeatView, move: Move, said: Explanation, names: SeatNames) -> str:
    """The answer about a card that the player points at, also if that is the hinted one."""
    if isinstance(move, ChooseMoon) or said.remark is Remark.ONLY_CARD or said.remark in _ANY_CARD:
        return hint_sentence(view, move, said, names)
    if said.is_confirmation:
        return _joined(tr("Yes, that is the one."), hint_sentence(view, move, said, names))
    advice = _planned(view, said, names, _advice(view, move, said))
    return _joined(why_not(view, move, said, names), advice)


def mistake_sentence(
    view: SeatView, move: Move, said: Explanation, names: SeatNames, *, is_fall_told: bool = False
) -> str:
    """Afterwards: what was wrong with the move of `said.against`, and what was better.

    With `is_fall_told`, the reader already knows how far the chance of winning fell.
    """
    if isinstance(move, ChooseMoon):
        best, other = percents(*said.chances)
        text = tr("The other way was better: a {best}% chance of winning, not {other}%.")
        return text.format(best=best, other=other)
    if said.remark is Remark.ONLY_CARD or said.remark in _ANY_CARD:
        return tr("It made no difference.")
    better = without(cards_of(move), said.against)
    purposes = [each for each in said.purposes if set(each.cards) & set(better)]
    if isinstance(move, Pass):
        left = [replace(each, cards=without(each.cards, said.against)) for each in purposes]
        parts = _pass_parts(view, left)
        advice = tr("It was better to pass {cards}.").format(cards=parts)
    elif purposes:
        text = tr("{card} was better, {purpose}.")
        advice = text.format(card=the_cards(better), purpose=purpose_phrase(view, purposes[0]))
    else:
        advice = tr("{card} was better.").format(card=the_cards(better))
    would_repeat = is_fall_told and said.reason is Reason.GAME and not said.is_about_losing
    harm = how_the_game_is_lost if would_repeat else what_was_wrong
    return _joined(harm(view, move, said, names), advice)


def _joined(*sentences: str) -> str:
    return " ".join(each[0].upper() + each[1:] for each in sentences if each)


def _moon_choice(move: ChooseMoon, said: Explanation) -> str:
    choice = tr("Add to the others") if move.choice is Moon.ADD else tr("Take off my score")
    best, other = said.chances
    if said.reason is Reason.NONE:
        text = tr("{choice}: either way is as good.")
    elif best == 1:
        text = tr("{choice}: that ends the game with you in first place.")
    elif other == 0:
        text = tr("{choice}: the other way would end the game, and you would lose.")
    else:
        text = tr("{choice}: you then win the game {often}.")
    return text.format(choice=choice, often=how_often(best, other))


def _no_choice(view: SeatView, move: Move, said: Explanation) -> str:
    if said.remark is Remark.ONLY_CARD:
        text = tr("{advice}: it is the only card that you may play.")
    elif said.remark is Remark.NOTHING_AT_STAKE:
        text = tr("{advice}: no points are left to take, so any card will do.")
    elif said.remark is Remark.SURE_MOON:
        text = tr("{advice}: your moon is certain, and any card will do.")
    elif said.plan is Plan.SHOOT and said.shooter is view.seat:
        text = tr("{advice}, though any card will do. Your moon comes off {often}.")
    else:
        text = tr("{advice}, though any card will do here.")
    return _joined(text.format(advice=_advice(view, move, said), often=how_often(said.moon_chance)))


def _advice(view: SeatView, move: Move, said: Explanation) -> str:
    """The move and its purposes, as a clause."""
    if isinstance(move, Play):
        if view.trick.suit_led is None:
            text = tr("lead {card}")
        else:
            follows = move.card.suit is view.trick.suit_led
            text = tr("play {card}") if follows else tr("discard {card}")
        advice = text.format(card=the_card(move.card))
        if said.purposes:
            return _with_purpose(advice, purpose_phrase(view, said.purposes[0]))
        return advice
    return tr("pass {cards}").format(cards=_pass_parts(view, said.purposes))


def _with_purpose(action: str, purpose: str) -> str:
    return tr("{action} {purpose}").format(action=action, purpose=purpose)


def _pass_parts(view: SeatView, purposes: Sequence[Purpose]) -> str:
    *rest, last = (_with_purpose(the_cards(p.cards), purpose_phrase(view, p)) for p in purposes)
    return tr("{first}, and {last}").format(first=", ".join(rest), last=last) if rest else last


def _planned(view: SeatView, said: Explanation, names: SeatNames, advice: str) -> str:
    if said.plan is Plan.SHOOT and said.shooter is view.seat.partner:
        text = tr("Help your partner’s moon: {advice}.")
    elif said.plan is Plan.SHOOT and said.moon_chance >= _REAL_MOON_TRY:
        text = tr("Go for the moon: {advice}.")
    elif said.plan is Plan.SHOOT:
        text = tr("Keep a moon try open: {advice}.")
    elif said.plan is Plan.STOP and said.shooter is not None:
        text = tr("Stop {name}’s moon: {advice}.")
    elif said.plan is Plan.STOP:
        text = tr("Guard against a moon: {advice}.")
    elif said.remark is Remark.MOON_GIVEN_UP:
        text = tr("Give up on the moon: {advice}.")
    else:
        return advice + "."
    return text.format(advice=advice, name="" if said.shooter is None else names[said.shooter])


def _can_lose_a_penalty_card(view: SeatView) -> bool:
    """Whether a suit's best penalty card in the hand can be beaten."""
    best = {card.suit: card for card in view.hand if card in view.rules.penalty_cards}
    return any(card > best.get(card.suit, card) for card in view.cards_out)


def _moon_odds(view: SeatView, move: Move, said: Explanation) -> str:
    often = how_often(said.moon_chance)
    if said.reason is Reason.OWN_MOON and isinstance(move, Play):
        best, other = percents(*said.chances)
        text = tr("about {percent}% of the time ({other}% with {card})")
        if other < best < 100:
            often = text.format(percent=best, other=other, card=the_cards(said.against))
    if said.moon_chance >= _SURE and _can_lose_a_penalty_card(view):
        # The imagined players duck, but a person may see the moon coming.
        return tr("It should come off, unless somebody takes points to stop it.")
    if said.moon_chance >= _SURE:
        return tr("It comes off {often}.").format(often=often)
    text = tr(
        "It comes off {often}; a failure costs about %n point(s).", n=whole_points(said.moon_risk)
    )
    return text.format(often=often)
