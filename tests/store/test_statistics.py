from dataclasses import replace

import pytest

from hearts_qt.formats.record import PERSON, Aid
from hearts_qt.rules import Game, Rules, Seat
from hearts_qt.store.history.history import GameFilter
from hearts_qt.store.history.statistics import GameResult, statistics_of
from hearts_qt.store.history.summary import summarize
from tests.games import case
from tests.store.records import SHORT, add_review, moon_game, rewound


def test_an_empty_history_has_no_rates(history):
    statistics = history.statistics()
    assert statistics.unaided.played == statistics.unaided.current_streak == 0
    assert statistics.unaided.win_rate is statistics.points_lost_per_round is None


def test_seven_of_ten_is_seventy_percent_whatever_is_counted_apart(history):
    for number, result in enumerate("WWWWLLWWWL"):
        history.save(moon_game(str(number), won=result == "W"))
    for aid in Aid:
        history.save(moon_game(aid, won=True, aids=frozenset({aid})))
    history.save(rewound(moon_game("unfinished", won=False), 30))
    statistics = history.statistics()
    tally = statistics.unaided
    assert (tally.played, tally.won, tally.win_rate, tally.places) == (10, 7, 0.7, (7, 3, 0, 0))
    assert (tally.longest_winning_streak, tally.longest_losing_streak) == (4, 2)
    assert (tally.current_streak, tally.rounds, tally.points_per_round) == (-1, 10, 7.8)
    assert (tally.queens, tally.moons_shot, tally.moons_suffered) == (7, 7, 3)
    assert [point.value for point in tally.win_rate_trend][3:5] == [1.0, 0.8]
    assert (statistics.aided.won, statistics.unfinished) == (len(Aid), 1)


def test_games_are_filtered_by_rules_and_by_level(history, database):
    sunny = moon_game("a", won=True, rules=replace(SHORT, sun=True))
    history.save(sunny)
    add_review(database, "a", 1, 9.0)
    history.save(moon_game("b", won=True, level="master"))
    add_review(database, "b", 1, 1.0)
    plain = moon_game("c", won=False)
    history.save(plain)
    assert history.rule_sets() == [sunny.game.rules, plain.game.rules]
    assert history.levels() == ["expert", "master"]
    for only, played, won, points_lost in [
        (GameFilter(), 3, 2, 5.0),
        (GameFilter(level="expert"), 2, 1, 9.0),
        (GameFilter(plain.game.rules), 2, 1, 1.0),
        (GameFilter(plain.game.rules, "expert"), 1, 0, None),
        (GameFilter(SHORT), 0, 0, None),
    ]:
        statistics = history.statistics(only)
        assert (
            statistics.unaided.played == history.count(only) == len(history.entries(only)) == played
        )
        assert (statistics.unaided.won, statistics.points_lost_per_round) == (won, points_lost)


@pytest.mark.parametrize(
    ("name", "places"), [("tie-for-second", [4, 2, 2, 1]), ("classic-ends-at-100", [4, 1, 3, 1])]
)
def test_equal_totals_share_the_better_place(name, places):
    assert [summarize(replace(case(name), seat=seat)).place for seat in Seat] == places


def test_a_partner_is_no_opponent():
    record = moon_game("a", won=True, rules=replace(SHORT, teams=True))
    players = ("expert", "beginner", "expert", PERSON)
    east = summarize(replace(record, seat=Seat.EAST, players=players))
    assert (east.level, east.place, east.moons_shot, east.moons_suffered) == ("expert", 1, 0, 0)
    north = summarize(replace(record, seat=Seat.NORTH, players=players))
    assert (north.level, north.place, north.moons_suffered) == ("mixed", 2, 1)


@pytest.mark.parametrize("games", [200, 201, 401, 1000])
def test_a_long_trend_is_thinned_and_ends_with_the_last_twenty_games(games):
    results = [GameResult(n, 0, 1 if n >= games - 15 else 2, 2, 10, 0, 0, 0) for n in range(games)]
    tally = statistics_of(results, []).unaided
    last = tally.win_rate_trend[-1]
    assert 100 < len(tally.win_rate_trend) <= 200
    assert (last.number, last.value, tally.points_trend[-1].value) == (games, 0.75, 5.0)


def test_the_scored_rounds_of_an_unfinished_game_count_for_moons_and_queens(history):
    for won in (True, False):
        history.save(moon_game(str(won), won, Rules(target=100)))
    statistics = history.statistics()
    tally = statistics.unaided
    assert (statistics.unfinished, tally.played, tally.points_per_round) == (2, 0, None)
    assert (tally.queens, tally.moons_shot, tally.moons_suffered) == (1, 1, 1)


@pytest.mark.parametrize(("first_round", "totals"), [(2, (0, 0, 0, 0)), (1, (0, 0, 9, 0))])
def test_a_game_that_starts_after_the_first_deal_counts_apart(history, first_round, totals):
    record = moon_game("late", won=True)
    late = Game.starting_at(record.game.rules, first_round, totals).after_all(record.game.moves)
    history.save(replace(record, game=late))
    statistics = history.statistics()
    assert (statistics.unaided.played, statistics.aided.won) == (0, 1)
