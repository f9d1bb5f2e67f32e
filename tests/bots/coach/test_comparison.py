from threading import Event

import pytest

from hearts_qt.bots.coach.comparison import Comparison, Grade, RoundComparison
from hearts_qt.bots.coach.replays import replay
from hearts_qt.formats.record import GameRecord
from hearts_qt.rules import PRESETS, SEATS, Game, Rules, numbered_deal
from tests.coaching import finished
from tests.games import dealt, random_game


def test_each_finished_round_is_replayed_and_the_figures_repeat(briefly):
    # A hand that can neither duck nor shoot, so that its score depends on the others' play.
    awkward = dealt(Rules(), south="9C JC QC 9D JD QD 9S JS KS 9H TH JH QH")
    game = finished(awkward, 4).after(numbered_deal(1, 2))
    record = GameRecord(game, players=("person", "random", "beginner", "master"))
    (replayed,) = replay(record, Event(), runs=4)

    assert (replayed.round_number, replayed.own) == (1, game.sheet[0].scores[0])
    assert len(replayed.replays) == 4
    assert len(set(replayed.replays)) > 1
    assert list(replay(record, Event(), runs=4)) == [replayed]


def test_the_hand_that_must_shoot_the_moon_is_good_and_the_others_pay_for_it(briefly):
    game = finished(dealt(Rules(), west="2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC AC"), 1)
    south, west = (next(replay(GameRecord(game, seat=s), Event(), runs=2)) for s in SEATS[:2])
    assert (west.replays, west.burden) == ((0, 0), -19.5)
    assert (south.replays, south.burden) == ((26, 26), 6.5)


@pytest.mark.parametrize(("deal", "is_bad"), [(793287781, True), (18, False)])
def test_the_cards_are_judged_against_the_real_opponents(briefly, deal, is_bad):
    """Among experts, the first hand shoots the moon and the second is poor."""
    game = finished(Game(PRESETS["classic"]).after(numbered_deal(deal, 1)), 1)
    record = GameRecord(game, players=("person", *["intermediate"] * 3))
    comparison = Comparison(game.rules, list(replay(record, Event(), runs=3)))
    assert (comparison.cards is Grade.BAD) is is_bad


def test_a_stopped_comparison_reports_nothing():
    stop = Event()
    stop.set()
    assert list(replay(GameRecord(random_game(Rules(), 1)), stop)) == []


@pytest.mark.parametrize(
    ("own", "burden", "play", "cards"),
    [
        (6, 0.5, Grade.EVEN, Grade.EVEN),
        (9, 3.0, Grade.EVEN, Grade.BAD),
        (13, -3.0, Grade.BAD, Grade.GOOD),
        (0, 0.0, Grade.GOOD, Grade.EVEN),
    ],
)
def test_only_a_gap_beyond_chance_is_graded(own, burden, play, cards):
    rounds = [RoundComparison(number, own, (2, 4, 8, 10), burden) for number in range(4)]
    comparison = Comparison(Rules(), rounds)
    assert (comparison.own, comparison.stand_in) == (4 * own, 24)
    assert (comparison.play, comparison.cards) == (play, cards)
