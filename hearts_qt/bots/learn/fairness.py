"""Finds the right and the wrong cards of a position, if a search can clearly tell them apart.

It reads only the seat's view, so the answer never rests on a hidden card.
"""

from dataclasses import dataclass

import numpy as np

from hearts_qt.bots.bot import Effort
from hearts_qt.bots.card_masks import cards_in
from hearts_qt.bots.neural.choices import distinct_plays
from hearts_qt.bots.neural.position import table_of
from hearts_qt.bots.search.endings import Endings, play_out
from hearts_qt.bots.search.race import standard_error
from hearts_qt.bots.standings import Standings
from hearts_qt.rules import Card, Cards, SeatView, legal_cards

# These two are in hearts. A card whose cost lies between them makes the position unfair.
_AS_GOOD = 0.5
_WRONG = 2.0
# Where the round may end the game, so much of the chance of winning counts as `_WRONG`.
_CLEAR_SHARE_OF_THE_GAME = 0.1


@dataclass(frozen=True, slots=True)
class Search:
    deals: int
    reads_styles: bool
    """Whether it guesses the others' hands and styles from their play, as Master does."""
    least_errors: float
    """A wrong card must trail by so many standard errors."""
    slack: float = 0.0
    """By how many standard errors a card may miss being right or wrong. A proof has none."""


SCREEN = Search(40, reads_styles=False, least_errors=2.0, slack=0.5)
"""It only saves time, by turning away most positions that the proofs would."""
PROOFS = (
    Search(600, reads_styles=False, least_errors=3.0),
    Search(160, reads_styles=True, least_errors=3.0),
)
"""An answer that holds against both kinds of opponent is no guess at how they play."""


@dataclass(frozen=True, slots=True)
class Solution:
    answers: Cards
    """The best first."""
    endings: dict[Card, Endings]
    """For every legal card. Cards that act alike share theirs."""


def distinct_cards(view: SeatView) -> Cards:
    """Of legal cards that act alike, only the highest."""
    return cards_in(int(distinct_plays(table_of(view))[0]))


def judge_cards(view: SeatView, natural: Cards, search: Search, effort: Effort) -> Solution | None:
    """None unless every card is clearly right or clearly wrong, and a natural one is wrong.

    Raises `OutOfTimeError` once the effort is stopped.
    """
    distinct = distinct_cards(view)
    moves = [(card,) for card in distinct]
    played = play_out(view, moves, search.deals, effort, reads_styles=search.reads_styles)
    tried = dict(zip(distinct, played, strict=True))
    endings = {c: tried[min(each for each in distinct if each >= c)] for c in legal_cards(view)}

    is_for_the_game = _is_for_the_game(view, played)
    costs = {
        card: -each.win_chances * _WRONG / _CLEAR_SHARE_OF_THE_GAME
        if is_for_the_game
        else each.points / view.rules.point_unit
        for card, each in endings.items()
    }

    def gap(card: Card, better: Card) -> tuple[float, float]:
        gaps = costs[card] - costs[better]
        return float(gaps.mean()), standard_error(gaps)

    def is_right(card: Card) -> bool:
        mean, error = gap(card, ranked[0])
        return mean <= _AS_GOOD + search.slack * error and mean < _WRONG

    def is_wrong(card: Card, slack: float) -> bool:
        # A proof measures from the worst answer, so that every answer wins by the full margin.
        mean, error = gap(card, ranked[0] if search.slack else answers[-1])
        helps_the_game = endings[card].win_chances.mean() > endings[ranked[0]].win_chances.mean()
        least = max(_WRONG, search.least_errors * error if not slack else 0)
        return mean >= least - slack * error and not helps_the_game

    ranked = sorted(
        costs, key=lambda card: (costs[card].mean(), endings[card].points.mean(), -card)
    )
    answers = tuple(filter(is_right, ranked))
    is_clear = all(is_wrong(card, search.slack) for card in ranked if card not in answers)
    has_a_trap = any(is_wrong(card, 0) for card in natural)
    return Solution(answers, endings) if is_clear and has_a_trap else None


def _is_for_the_game(view: SeatView, played: list[Endings]) -> bool:
    spread = np.ptp([each.win_chances.mean() for each in played])
    return Standings(view).end_is_in_reach and bool(spread >= _CLEAR_SHARE_OF_THE_GAME)
