"""Makes a puzzle of a position that passes the test of fairness: a mined one, or a mistake."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from threading import Event

from hearts_qt.bots.bot import Effort
from hearts_qt.bots.coach.hints.difference import difference
from hearts_qt.bots.coach.hints.explanation import Explanation, cards_of
from hearts_qt.bots.coach.hints.reasons import explain_played_out
from hearts_qt.bots.learn.fairness import PROOFS, SCREEN, Solution, judge_cards
from hearts_qt.bots.learn.puzzle import Difficulty, Puzzle, game_file_of_last_round, id_of
from hearts_qt.bots.learn.themes import theme_of
from hearts_qt.bots.levels import create_bot
from hearts_qt.rules import Card, Cards, Game, SeatView

# The hardest first.
_LEVELS = {
    Difficulty.HARD: "expert",
    Difficulty.MEDIUM: "intermediate",
    Difficulty.EASY: "beginner",
}
# The searches count up from here, clear of the seeds of the hint and the review.
_FIRST_SEED = 100

IsWanted = Callable[[SeatView, Cards, Difficulty, Explanation], bool]
"""Is given the answers and the reason as they stand after each search."""


def make_puzzle(
    game: Game,
    played: Card | None = None,
    stop: Event | None = None,
    is_wanted: IsWanted = lambda *_: True,
) -> Puzzle | None:
    """The puzzle for the seat that must play a card, if it is a fair one.

    The card that must be wrong is `played`, or else one of the levels' cards. Raises
    `OutOfTimeError` once stopped, and `BotUnavailableError` without the weights.
    """
    view = game.view(game.waiting_for[0])
    effort = Effort(_FIRST_SEED, stop=stop)

    @cache
    def card_of(difficulty: Difficulty) -> Card:
        """Asked only when needed: Expert searches, and most mistakes fail the screen."""
        return cards_of(create_bot(_LEVELS[difficulty]).choose(view, effort))[0]

    natural = tuple(map(card_of, _LEVELS)) if played is None else (played,)
    proved: set[Card] = set()
    for seed, search in enumerate((SCREEN, *PROOFS), _FIRST_SEED):
        solution = judge_cards(view, natural, search, replace(effort, seed=seed))
        if solution is None or (proved and proved != set(solution.answers)):
            return None
        answers = solution.answers
        proved = set(answers) if search in PROOFS else set()
        trap = next(card for card in natural if card not in answers)
        difficulty = next((d for d in _LEVELS if card_of(d) not in answers), Difficulty.EASY)
        said = difference(view, solution.endings[answers[0]], solution.endings[trap])
        if not is_wanted(view, answers, difficulty, said):
            return None

    assert solution is not None
    explanations = _explanations(view, solution, trap, effort)
    game_file = game_file_of_last_round(game, view.seat)
    theme = theme_of(view, explanations[0])
    return Puzzle(id_of(game_file), theme, difficulty, game_file, answers, explanations)


def _explanations(
    view: SeatView, solution: Solution, trap: Card, effort: Effort
) -> tuple[Explanation, ...]:
    wrong = [card for card in solution.endings if card not in (*solution.answers, trap)]
    cards = (solution.answers[0], trap, *wrong)
    best, *others = (replace(solution.endings[card], cards=(card,)) for card in cards)
    return tuple(explain_played_out(view, best, others, effort))
