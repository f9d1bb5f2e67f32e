"""Sorts puzzles by the skill that they call for."""

from hearts_qt.bots.coach.hints.explanation import Explanation, Reason
from hearts_qt.bots.learn.puzzle import Theme
from hearts_qt.rules import SeatView

_BY_REASON = {
    Reason.GAME: Theme.PLAY_TO_THE_SCORE,
    Reason.OWN_MOON: Theme.SHOOT_THE_MOON,
    Reason.THEIR_MOON: Theme.STOP_THE_MOON,
}


def theme_of(view: SeatView, said: Explanation) -> Theme:
    """A theme names the question, and never gives away the answer."""
    if said.reason in _BY_REASON:
        return _BY_REASON[said.reason]
    suit_led = view.trick.suit_led
    if suit_led is not None and all(card.suit is not suit_led for card in view.hand):
        return Theme.CHOOSE_A_DISCARD
    if said.reason is not Reason.QUEEN:
        return Theme.GET_OFF_LEAD if suit_led is None else Theme.WIN_OR_DUCK
    if said.card in view.hand:
        return Theme.HOLD_THE_QUEEN
    return Theme.LEAD_AROUND_THE_QUEEN if suit_led is None else Theme.DODGE_THE_QUEEN
