"""Times hints and reviews: python -m tests.benchmarks.coach"""

import statistics
import time
from threading import Event

from hearts_qt.bots.blas import use_one_thread
from hearts_qt.bots.bot import Effort
from hearts_qt.bots.levels import create_bot
from hearts_qt.rules import Game, Rules, Seat, numbered_deal

ROUNDS = 4


def timed(action, *arguments):
    """Seconds of processor time and on the clock, which differ on a busy machine."""
    processor, clock = time.process_time(), time.perf_counter()
    action(*arguments)
    return time.process_time() - processor, time.perf_counter() - clock


def report(name, times):
    processor, clock = zip(*times, strict=True)
    print(
        f"{name:44} n {len(times):3}  processor: median {statistics.median(processor):6.3f} s,"
        f" worst {max(processor):6.3f} s  clock: worst {max(clock):5.2f} s"
    )


def played(game, deal_number, rounds):
    bot = create_bot("intermediate")
    while not game.winners and len(game.sheet) < rounds:
        if game.waiting_for:
            game = game.after(bot.choose(game.view(game.waiting_for[0]), Effort.without_search(1)))
        else:
            game = game.after(numbered_deal(deal_number, game.next_round_number))
    return game


def first_hint(view):
    from hearts_qt.bots.coach.hints.advice import hint

    hint(view)


def timed_analysis(game, moments):
    from hearts_qt.bots.coach.review import analyse_round, analyse_so_far

    judged, last_turn = {}, [moment.view for moment in moments if moment.made][-1]
    in_play = timed(analyse_so_far, last_turn, judged, Event())
    return in_play, timed(analyse_round, game, 1, Seat.SOUTH, Event(), judged)


def measure(name, total):
    from hearts_qt.bots.coach.hints.advice import hint
    from hearts_qt.bots.coach.timeline import timeline

    start = Game.starting_at(Rules(), 1, (total,) * 4)
    games = [played(start, deal, 1) for deal in range(1, ROUNDS + 1)]
    rounds = [timeline(game, 1, Seat.SOUTH) for game in games]
    views = [moment.view for moments in rounds for moment in moments if moment.is_decision]
    expert = create_bot("expert")
    moves = [timed(expert.choose, view, Effort.without_search(1)) for view in views]
    report(f"baseline: the network alone, {name}", moves)
    report(f"a hint, {name}", [timed(hint, view) for view in views])
    in_play, at_the_end = zip(*map(timed_analysis, games, rounds), strict=True)
    report(f"a round's analysis during play, {name}", in_play)
    report(f"the rest at its end, {name}", at_the_end)


def main():
    use_one_thread()
    view = Game(Rules()).after(numbered_deal(1, 1)).view(Seat.SOUTH)
    report("the first hint, loading NumPy and the weights", [timed(first_hint, view)])
    measure("early", 0)
    measure("near the end", 90)


if __name__ == "__main__":
    main()
