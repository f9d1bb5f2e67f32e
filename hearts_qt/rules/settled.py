"""Whether the rest of a round can change its score, judged from one seat's knowledge."""

from hearts_qt.rules.scoring import is_sun, moon_shooter
from hearts_qt.rules.seats import SEATS
from hearts_qt.rules.view import Phase, SeatView


def is_settled(view: SeatView) -> bool:
    return view.phase is Phase.PLAY and (_nothing_is_at_stake(view) or takes_the_rest(view))


def _nothing_is_at_stake(view: SeatView) -> bool:
    rules = view.rules
    if any(rules.values[card] for card in (*view.hand, *view.cards_out, *view.trick.cards)):
        return False
    takers = {trick.winning.seat for trick in view.tricks}
    if moon_shooter(rules, view.tricks) is not None:
        return not is_sun(rules, view.tricks)
    return not rules.no_trick_bonus or len(takers) == len(SEATS)


def takes_the_rest(view: SeatView) -> bool:
    """Whether the seat is on lead, and holds only cards that nobody can beat."""
    is_leading = view.is_on_turn and not view.trick.plays
    return is_leading and not any(
        other.suit is own.suit and other > own for own in view.hand for other in view.cards_out
    )
