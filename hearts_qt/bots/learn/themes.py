"""Sorts puzzles by the skill that they call for."""

from hearts_qt.bots.coach.hints.explanation import Explanation, Reason
from hearts_qt.bots.learn.puzzle import PuzzleTheme
from hearts_qt.rules import SeatView

_BY_REASON = {
    Reason.GAME: PuzzleTheme.PLAY_TO_THE_SCORE,
    Reason.OWN_MOON: PuzzleTheme.SHOOT_THE_MOON,
    Reason.THEIR_MOON: PuzzleTheme.STOP_THE_MOON,
}


def theme_of(view: SeatView, said: Explanation) -> PuzzleTheme:
    """A theme names the question, and never gives away the answer."""
    if said.reason in _BY_REASON:
        return _BY_REASON[said.reason]
    suit_led = view.trick.suit_led
    if suit_led is not None and all(card.suit is not suit_led for card in view.hand):
        return PuzzleTheme.CHOOSE_A_DISCARD
    if said.reason is not Reason.QUEEN:
        return PuzzleTheme.GET_OFF_LEAD if suit_led is None else PuzzleTheme.WIN_OR_DUCK
    if said.card in view.hand:
        return PuzzleTheme.HOLD_THE_QUEEN
    return PuzzleTheme.LEAD_AROUND_THE_QUEEN if suit_led is None else PuzzleTheme.DODGE_THE_QUEEN
