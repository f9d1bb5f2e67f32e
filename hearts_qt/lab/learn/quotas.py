"""Keeps a set of puzzles varied, and free of those that feel like a guess or a repeat."""

from collections import Counter

from hearts_qt.bots.coach.hints.explanation import Explanation, Reason
from hearts_qt.bots.learn.puzzle import Difficulty, Puzzle, PuzzleTheme
from hearts_qt.bots.learn.themes import theme_of
from hearts_qt.rules import Cards, SeatView, legal_cards

# These four are shares of the whole set. The first is for one theme at one difficulty.
_USUAL_QUOTA = 0.11
# Most moons come down to cashing the winners in order.
_MOON_QUOTA = 0.04
# With one suit left, the answer is always its lowest card or its highest.
_ONE_SUIT_QUOTA = 0.03
# A choice between two cards is the easiest to guess.
_TWO_CARDS_QUOTA = 0.2
# A moon that comes off less often than this is a gamble on the others' mistakes.
_LIKELY_MOON = 0.6
_LEAST_MOON_GAP = 0.2


class Quotas:
    def __init__(self, wanted: int) -> None:
        self._wanted = wanted
        self._found: Counter[tuple[PuzzleTheme, Difficulty]] = Counter()
        self._one_suit_leads = self._two_card_choices = 0

    @property
    def are_met(self) -> bool:
        return self._found.total() >= self._wanted

    def count(self, puzzle: Puzzle) -> None:
        record = puzzle.record()
        view = record.game.view(record.seat)
        self._found[puzzle.theme, puzzle.difficulty] += 1
        self._one_suit_leads += _leads_from_one_suit(view)
        self._two_card_choices += _has_two_cards(view)

    def has_room(self, view: SeatView, theme: PuzzleTheme, difficulty: Difficulty) -> bool:
        if _leads_from_one_suit(view) and self._one_suit_leads >= _ONE_SUIT_QUOTA * self._wanted:
            return False
        if _has_two_cards(view) and self._two_card_choices >= _TWO_CARDS_QUOTA * self._wanted:
            return False
        quota = _MOON_QUOTA if theme is PuzzleTheme.SHOOT_THE_MOON else _USUAL_QUOTA
        return self._found[theme, difficulty] < quota * self._wanted

    def wants(
        self, view: SeatView, answers: Cards, difficulty: Difficulty, said: Explanation
    ) -> bool:
        has_room = self.has_room(view, theme_of(view, said), difficulty)
        return has_room and not _is_a_guess(view, answers, said)


def has_no_guess(view: SeatView, puzzle: Puzzle) -> bool:
    """Unlike `Quotas.wants`, it looks at every wrong card."""
    return not any(_is_a_guess(view, puzzle.answers, said) for said in puzzle.explanations)


def _is_a_guess(view: SeatView, answers: Cards, said: Explanation) -> bool:
    """`said` is about one of the wrong cards."""
    is_easily_hit = 2 * len(answers) > len(legal_cards(view)) + 1
    best, other = said.chances
    is_moon_under_way = view.seat in view.penalty_takers and best >= _LIKELY_MOON
    is_moon_clear = is_moon_under_way and best - other >= _LEAST_MOON_GAP
    return is_easily_hit or (said.reason is Reason.OWN_MOON and not is_moon_clear)


def _has_two_cards(view: SeatView) -> bool:
    return len(legal_cards(view)) == 2


def _leads_from_one_suit(view: SeatView) -> bool:
    return not view.trick.plays and len({card.suit for card in view.hand}) == 1
