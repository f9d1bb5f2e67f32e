"""From tricks to a round's scores, and from totals to the end of the game."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from hearts_qt.rules.options import Moon, Rules, Ties
from hearts_qt.rules.seats import SEATS, Scores, Seat, per_seat
from hearts_qt.rules.trick import Trick, cards_taken


@dataclass(frozen=True, slots=True)
class SheetRow:
    """A finished round on the score sheet."""

    round_number: int
    scores: Scores
    totals: Scores
    shooter: Seat | None = None
    halved: tuple[Seat, ...] = ()


def moon_shooter(rules: Rules, tricks: Sequence[Trick]) -> Seat | None:
    """Who has taken every penalty card."""
    return next((s for s in SEATS if rules.penalty_cards <= set(cards_taken(tricks, s))), None)


def is_sun(rules: Rules, tricks: Sequence[Trick]) -> bool:
    return _is_sun(rules, {trick.winning.seat for trick in tricks})


def _is_sun(rules: Rules, takers: Collection[Seat]) -> bool:
    return rules.sun and len(takers) == 1


def round_scores(rules: Rules, tricks: Sequence[Trick], moon: Moon) -> Scores:
    """The scores of 13 tricks. `moon` says how a moon counts, should there be one."""
    points = [rules.points(cards_taken(tricks, seat)) for seat in SEATS]
    takers = {trick.winning.seat for trick in tricks}
    return scores_of_takings(rules, points, takers, moon_shooter(rules, tricks), moon)


def scores_of_takings(
    rules: Rules, points: Sequence[int], takers: Collection[Seat], shooter: Seat | None, moon: Moon
) -> Scores:
    """A round's scores, from the points that each seat took and the seats that took any trick."""
    scores = list(points)
    if shooter is None:
        scores = [scores[seat] if seat in takers else rules.no_trick_bonus for seat in SEATS]
    else:
        scores[shooter] -= rules.moon_value
        worth = rules.moon_points(is_sun=_is_sun(rules, takers))
        if moon is Moon.SUBTRACT:
            scores[shooter] -= worth
        else:
            # With teams the other side gets the points once, so only one opponent is charged.
            for steps in (1,) if rules.teams else (1, 2, 3):
                scores[shooter.after(steps)] += worth
    if rules.teams:
        return per_seat(scores[seat] + scores[seat.partner] for seat in SEATS)
    return per_seat(scores)


def sheet_row(
    rules: Rules, round_number: int, before: Scores, scores: Scores, shooter: Seat | None = None
) -> SheetRow:
    sums = [before[seat] + scores[seat] for seat in SEATS]
    halved = tuple(s for s in SEATS if rules.exact_target_halves and sums[s] == rules.target)
    totals = per_seat(sums[seat] // 2 if seat in halved else sums[seat] for seat in SEATS)
    return SheetRow(round_number, scores, totals, shooter, halved)


def safe_moon(
    rules: Rules, round_number: int, before: Scores, if_added: Scores, shooter: Seat
) -> Moon:
    """How a moon counts under `Moon.SAFE`, given the round's scores if it were added."""
    totals = sheet_row(rules, round_number, before, if_added).totals
    winners = winners_after(rules, round_number, totals)
    return Moon.SUBTRACT if winners and shooter not in winners else Moon.ADD


def leaders(totals: Scores) -> tuple[Seat, ...]:
    return tuple(seat for seat in SEATS if totals[seat] == min(totals))


def finishing_place(rules: Rules, totals: Scores, seat: Seat) -> int:
    """Counts from 1. Equal totals share a place, and so do partners."""
    ahead = sum(total < totals[seat] for total in totals)
    return 1 + (ahead // 2 if rules.teams else ahead)


def winners_after(rules: Rules, round_number: int, totals: Scores) -> tuple[Seat, ...]:
    """Who has won once that round is scored; nobody if the game goes on."""
    lowest = leaders(totals)
    if round_number >= rules.round_limit:
        return lowest
    tied = len(lowest) > (2 if rules.teams else 1)
    if max(totals) < rules.ending_total or (tied and rules.ties is Ties.PLAY_ON):
        return ()
    return lowest
