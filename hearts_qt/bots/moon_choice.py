"""Whether a moon is better added to the others or subtracted from the shooter."""

from hearts_qt.rules import MOON_CHOICES, ChooseMoon, Moon, SeatView
from hearts_qt.rules.scoring import round_scores, sheet_row, winners_after


def choose_moon(view: SeatView) -> ChooseMoon:
    return ChooseMoon(view.seat, max(MOON_CHOICES, key=lambda choice: _prospects(view, choice)))


def _prospects(view: SeatView, choice: Moon) -> tuple[int, int, int]:
    """Winning comes first, then the lead, then a short game if ahead and a long one if not."""
    scores = round_scores(view.rules, view.tricks, choice)
    totals = sheet_row(view.rules, view.round_number, view.totals, scores).totals
    winners = winners_after(view.rules, view.round_number, totals)
    outcome = 0 if not winners else 1 if view.seat in winners else -1
    best_rival = min(totals[view.seat.after(steps)] for steps in _rival_steps(view))
    lead = best_rival - totals[view.seat]
    return outcome, lead, max(totals) if lead > 0 else -max(totals)


def _rival_steps(view: SeatView) -> tuple[int, ...]:
    return (1,) if view.rules.teams else (1, 2, 3)
