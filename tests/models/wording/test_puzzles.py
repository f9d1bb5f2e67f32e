from hearts_qt.bots.coach.hints.phrases import the_card
from hearts_qt.bots.learn.shipped import shipped_puzzles
from hearts_qt.models.wording.names import Names
from hearts_qt.models.wording.puzzles import verdict
from hearts_qt.rules import Seat


def test_a_second_answer_is_confirmed_before_the_reason_speaks_of_the_first():
    puzzle = next(each for each in shipped_puzzles() if len(each.answers) == 2)
    best, other = puzzle.answers

    text = verdict(puzzle, puzzle.record().game.view(Seat.SOUTH), other, Names(), is_own=False)

    assert text.startswith(f"Right. Your card is as good as {the_card(best)}. ")
    assert "Just as good" not in text
