"""Splits the gap between two moves into its parts. The largest clear part is the reason."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from hearts_qt.bots.coach.hints.explanation import Explanation, Reason
from hearts_qt.bots.coach.hints.game_cause import with_game_cause
from hearts_qt.bots.neural.masks import Bools, Floats
from hearts_qt.bots.search.endings import Endings
from hearts_qt.bots.search.race import standard_error
from hearts_qt.bots.standings import Standings
from hearts_qt.bots.sure_results import Result, result_after
from hearts_qt.rules import SEATS, Card, Cards, Phase, Play, Seat, SeatView

# A gap is clear if it is this many standard errors, and this many hearts' worth of points.
_CLEAR_AT_ERRORS = 1.8
_LEAST_GAP = 0.2
_LEAST_WIN_GAP = 0.02
# The game is the reason if the chance that this round decides it moves this much. It takes the
# larger gap where the points give a reason too.
_LEAST_CHANCE_GAP = 0.08
_DECISIVE_CHANCE_GAP = 0.25
# An opponent is named if this share of the opponents' moons are theirs.
_MOST_MOONS = 0.75


def difference(view: SeatView, best: Endings, other: Endings) -> Explanation:
    """The reason and its figures. The plan and the purposes are left to the caller."""
    gaps = other.points - best.points
    said = Explanation(against=other.cards, gap=round(float(gaps.mean()), 2))
    least = _LEAST_GAP * view.rules.point_unit
    if Standings(view).end_is_in_reach and (decided := _decided_game(view, said, best, other)):
        return with_game_cause(view, decided, best, other)
    parts = _parts(view, best, other)
    clear = [reason for reason, part in parts.items() if _is_clear(part, least)]
    # One part may be clear while the others, which are noisier, hide the gap as a whole.
    if _is_clear(gaps, least) or (clear and said.gap > least):
        reason = max(clear, key=lambda reason: parts[reason].mean(), default=Reason.POINTS)
        # A player would doubt a reason that overlooks a heavy card taken there and then.
        is_plain_to_see = Reason.QUEEN in clear and _takes_heavy_card_now(view, other)
        if is_plain_to_see and reason in {Reason.BONUS, Reason.POINTS}:
            reason = Reason.QUEEN
        said = _with_event(view, said, reason, best, other)
        return said if _event_fits(said) else replace(said, reason=Reason.POINTS)
    if _is_clear(best.win_chances - other.win_chances, _LEAST_WIN_GAP):
        chances = _chances(best.win_chances, other.win_chances)
        return with_game_cause(
            view, replace(said, reason=Reason.GAME, chances=chances), best, other
        )
    return said


def likely_opponent_shooter(endings: Endings) -> Seat | None:
    """Who shoots most of the opponents' moons, if one of them does."""
    counts = endings.moons[endings.their_moon].sum(axis=0)
    likeliest = SEATS[counts.argmax()]
    return likeliest if counts[likeliest] >= _MOST_MOONS * counts.sum() > 0 else None


def _decided_game(
    view: SeatView, said: Explanation, best: Endings, other: Endings
) -> Explanation | None:
    """The game as the reason, if the move bears on whether this round wins or loses it."""
    losses = _chances(best.win_chances == 0, other.win_chances == 0)
    said = replace(said, reason=Reason.GAME)
    losing = replace(said, chances=losses, is_about_losing=True)
    winning = replace(said, chances=_chances(best.win_chances, other.win_chances))
    if view.phase is Phase.PLAY:
        sure, others_sure = (result_after(view, each.cards[0]) for each in (best, other))
        if sure > others_sure:
            return replace(losing, is_certain=True) if others_sure is Result.LOST else winning
    if best.win_chances.mean() <= other.win_chances.mean():
        return None
    least = _DECISIVE_CHANCE_GAP if _is_clear(other.points - best.points, 0) else _LEAST_CHANCE_GAP
    if _is_clear((other.win_chances == 0).astype(float) - (best.win_chances == 0), least):
        return losing
    wins = (best.win_chances == 1).astype(float) - (other.win_chances == 1)
    # A win that only comes a round sooner leaves no fall in the chance of winning to speak of.
    matters = winning.chances[0] - winning.chances[1] >= _LEAST_WIN_GAP
    return winning if matters and _is_clear(wins, least) else None


def _parts(view: SeatView, best: Endings, other: Endings) -> dict[Reason, Floats]:
    """In each deal they add up to the gap. Where a moon differs, it has all of that deal's gap."""
    rules, gaps = view.rules, other.points - best.points
    own_moon = best.own_moon != other.own_moon
    their_moon = (best.their_moon != other.their_moon) & ~own_moon
    plain = ~own_moon & ~their_moon
    no_moon = plain & ~best.own_moon & ~best.their_moon

    def points_of(cards: Iterable[Card]) -> Floats:
        each = (rules.values[c] * (other.takes(c).astype(int) - best.takes(c)) for c in cards)
        return sum(each, np.zeros(len(gaps)))

    heavy = no_moon * points_of(rules.heavy_cards)
    bonus = plain * points_of(_bonus_cards(view))
    bonus += no_moon * rules.no_trick_bonus * (other.trickless - best.trickless)
    return {
        Reason.OWN_MOON: own_moon * gaps,
        Reason.THEIR_MOON: their_moon * gaps,
        Reason.QUEEN: heavy,
        Reason.BONUS: bonus,
        Reason.POINTS: plain * gaps - heavy - bonus,
    }


def _with_event(
    view: SeatView, said: Explanation, reason: Reason, best: Endings, other: Endings
) -> Explanation:
    """Adds what the reason is about, and how often it happens after each move."""
    said = replace(said, reason=reason)
    match reason:
        case Reason.OWN_MOON:
            return replace(said, chances=_chances(best.own_moon, other.own_moon))
        case Reason.THEIR_MOON:
            chances = _chances(best.their_moon, other.their_moon)
            return replace(said, chances=chances, shooter=likely_opponent_shooter(other))
        case Reason.QUEEN:
            # A heavy card that is part of a moon costs nothing.
            events: dict[Card | None, tuple[float, float]] = {
                card: _chances(*(each.takes(card) & ~each.own_moon for each in (best, other)))
                for card in sorted(view.rules.heavy_cards)
            }
        case Reason.BONUS:
            events = {c: _chances(best.takes(c), other.takes(c)) for c in _bonus_cards(view)}
            events[None] = _chances(best.trickless > 0, other.trickless > 0)
        case _:
            return said

    def cost(card: Card | None) -> float:
        value = view.rules.no_trick_bonus if card is None else view.rules.values[card]
        return value * (events[card][1] - events[card][0])

    card = max(events, key=cost)
    # A heavy card is no harm where it may become part of a moon.
    is_certain = events[card][1] == (reason is Reason.QUEEN) and _settles(view, other.cards, card)
    return replace(said, card=card, chances=events[card], is_certain=is_certain)


def _event_fits(said: Explanation) -> bool:
    """Whether the other move makes the good event rarer, or the bad one likelier."""
    best, other = said.chances
    if said.reason in {Reason.OWN_MOON, Reason.BONUS}:
        return other < best
    return said.reason is Reason.POINTS or other > best


def _takes_heavy_card_now(view: SeatView, move: Endings) -> bool:
    is_in_trick = any(_settles(view, move.cards, card) for card in view.rules.heavy_cards)
    return is_in_trick and bool(move.wins_trick.all())


def _settles(view: SeatView, move: Cards, card: Card | None) -> bool:
    """Whether the card is in this trick, and the move leaves no doubt who wins it."""
    if view.phase is not Phase.PLAY:
        return False
    trick = view.trick.with_play(Play(view.seat, move[0]))
    winning = trick.winning.card
    can_be_beaten = any(each.suit is winning.suit and each > winning for each in view.cards_out)
    return card in trick.cards and (len(trick.plays) == len(SEATS) or not can_be_beaten)


def _bonus_cards(view: SeatView) -> list[Card]:
    return [card for card in view.untaken if view.rules.values[card] < 0]


def _chances(best: Bools | Floats, other: Bools | Floats) -> tuple[float, float]:
    return round(float(best.mean()), 3), round(float(other.mean()), 3)


def _is_clear(gaps: Floats, least: float) -> bool:
    return bool(gaps.mean() > max(least, _CLEAR_AT_ERRORS * standard_error(gaps)))
