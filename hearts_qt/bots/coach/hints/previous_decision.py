"""Winds a seat's view back to its last real choice."""

from dataclasses import replace

from hearts_qt.rules import SEATS, Cards, Phase, SeatView, Trick, legal_cards


def previous_decision(view: SeatView) -> tuple[SeatView, Cards] | None:
    """The view of that moment, and the cards that the seat chose. None at the round's first."""
    hand = list(view.hand)
    # The view may be of the choice after a moon.
    view = replace(view, phase=Phase.PLAY)
    for number in reversed(range(len(view.plays))):
        if (play := view.plays[number]).seat is not view.seat:
            continue
        hand.append(play.card)
        finished = number // len(SEATS)
        trick = Trick(view.plays[finished * len(SEATS) : number])
        then = replace(view, hand=tuple(sorted(hand)), tricks=view.tricks[:finished], trick=trick)
        if len(legal_cards(then)) > 1:
            return then, (play.card,)
    if not view.passed:
        return None
    dealt = tuple(sorted({*hand, *view.passed} - {*view.received}))
    start = replace(view, hand=dealt, passed=(), received=(), tricks=(), trick=Trick())
    return replace(start, phase=Phase.PASS, waiting_for=SEATS), view.passed
