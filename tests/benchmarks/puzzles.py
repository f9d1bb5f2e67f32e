"""How many of the shipped puzzles Master solves, with a seed that played no part in mining them."""

from collections import Counter

from hearts_qt.bots.blas import use_one_thread
from hearts_qt.bots.bot import Effort
from hearts_qt.bots.learn.puzzle import Difficulty
from hearts_qt.bots.learn.shipped import shipped_puzzles
from hearts_qt.bots.levels import create_bot

SEED = 5000


def solves(master, puzzle):
    record = puzzle.record()
    return master.choose(record.game.view(record.seat), Effort(SEED)).card in puzzle.answers


def main():
    use_one_thread()
    master = create_bot("master")
    results = Counter((each.difficulty, solves(master, each)) for each in shipped_puzzles())
    for difficulty in Difficulty:
        solved, missed = results[difficulty, True], results[difficulty, False]
        print(f"{difficulty.name.title()}: {solved} of {solved + missed}")


if __name__ == "__main__":
    main()
