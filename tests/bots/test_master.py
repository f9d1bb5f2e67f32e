from dataclasses import replace
from itertools import islice

import numpy as np
import pytest

from hearts_qt.bots.bot import Effort
from hearts_qt.bots.expert import Expert
from hearts_qt.bots.master import Master
from hearts_qt.bots.neural.network import Network
from hearts_qt.rules import (
    DECK,
    PRESETS,
    IllegalMoveError,
    Moon,
    Pass,
    Phase,
    Play,
    Seat,
    check_move,
    legal_cards,
    parse_card,
)
from tests.bots.rounds import HANDS, StopAtCheck, on_turn, played, random_games, turns, view_after
from tests.games import random_positions

BLACK_LADY = PRESETS["black-lady"]
QUICK = Effort(seed=1, samples=8)

PLAYS = """
    JS 2S 5S 8S  2D QD 6D KD  TD 9D JD 3D  AD 8D 5D 7D  7C 9C TC KC  4S KS 7S AS
    3S 5C TS 9S  AC JC 2C 4C  4D 6H QC 6C  5H 2H JH AH  TH 3H 7H 6S  9H KH 8H
"""


def queen_to_drop(totals=(0, 0, 0, 0), rules=BLACK_LADY):
    """South can give the queen to North now, or keep her for a last trick that West may take."""
    return on_turn(played(rules, HANDS, PLAYS, totals))


@pytest.mark.parametrize(
    ("totals", "card"),
    [
        pytest.param((20, 60, 10, 60), "QS", id="it aims at North, who leads"),
        pytest.param((20, 10, 60, 60), "3C", id="it waits for West, who leads"),
        pytest.param((20, 40, 90, 60), "QS", id="it ends a game that it wins"),
        pytest.param((50, 40, 85, 30), "3C", id="it does not end a game that it loses"),
    ],
)
def test_the_totals_change_the_right_card(totals, card):
    move = Master().choose(queen_to_drop(totals), Effort(seed=1))
    assert move == Play(Seat.SOUTH, parse_card(card))


def test_the_endgame_search_decides_where_the_network_would_misplay_the_later_cards():
    hands = (
        "2D 3D QD AD 9C JS 5C 8C 3C KS JH 5D 5H",
        "4D 6D 7D JD JC 6S 7C 7H 4H 3H 2H 2S 9D",
        "6H 4S KD 2C 3S AC QC TC 6C AH QS KH 9H",
        "5S 7S 8D KC TS 4C TD TH QH 8H 9S AS 8S",
    )
    plays = """
        2C KC 9C JC  TS JS 6S 3S  5C 7C AC 4C  QC TD 8C 7H  TC TH 3C 4H
        6C QH KS 3H  AH 8H JH 2H  QS 9S 5D 2S  KH AS 5H 9D  9H 8S
    """
    view = on_turn(played(PRESETS["omnibus"], hands, plays, (57, 40, 2, 53)))
    # South needs both high diamonds, to stop North's moon and to catch the jack.
    for seed in range(2):
        assert Master(is_brief=True).choose(view, Effort(seed)).card == parse_card("3D")


def test_it_keeps_the_queen_from_its_partner_when_it_can():
    view = queen_to_drop(rules=replace(BLACK_LADY, teams=True))
    appraisal = Master().appraise(view, Effort(seed=1))
    keep, drop = appraisal.valuations
    assert appraisal.choice.card == parse_card("3C")
    assert drop.points > keep.points
    assert drop.loss > 2 * drop.error > 0


@pytest.mark.parametrize("points_on_the_table", [False, True])
def test_of_cards_that_fare_alike_it_ducks_with_the_highest(monkeypatch, points_on_the_table):
    monkeypatch.setattr(Network, "preferences", lambda _, inputs: np.zeros(len(inputs.options)))
    few_points = [int(str(card) in {"QS", "AS"}) for card in DECK]
    rules, choices = replace(BLACK_LADY, values=tuple(few_points)), 0
    games = (game for seed in range(40) for game in random_positions(rules, seed))
    for view in (on_turn(game) for game in games if game.phase is Phase.PLAY):
        cards, trick = legal_cards(view), view.trick
        is_last_to_play = len(trick.plays) == 3 and rules.penalty_cards <= view.played
        if not is_last_to_play or bool(rules.points(trick.cards)) != points_on_the_table:
            continue
        if len(cards) in range(2, 6) and not any(
            card.suit is trick.suit_led and card > trick.winning.card for card in cards
        ):
            choices += 1
            assert Master().choose(view, QUICK).card.rank == max(card.rank for card in cards)
    assert choices > 5


@pytest.mark.parametrize(("totals", "stops"), [((0, 0, 0, 0), True), ((90, 90, 90, 90), False)])
def test_a_race_between_equals_ends_early_unless_one_point_may_decide_the_game(totals, stops):
    view = next(equal_choices())
    appraisal = Master().appraise(replace(view, totals=totals), Effort(seed=1, samples=400))
    assert (appraisal.valuations[0].samples < 200) is stops


def equal_choices():
    """Views with two cards that fare alike, where a single heart is all that is left to take."""
    games = (game for seed in range(40) for game in random_positions(BLACK_LADY, seed))
    for view in (on_turn(game) for game in games if game.phase is Phase.PLAY):
        left = view.rules.points((*view.hand, *view.cards_out, *view.trick.cards))
        if left == 1 and len(view.hand) == 2 and len(legal_cards(view)) == 2:
            first, second = Master().appraise(view, Effort(seed=1, samples=48)).valuations
            if (
                second.loss == second.error == 0
                and len({first.move.card.suit, second.move.card.suit}) == 2
            ):
                yield view


def test_points_are_the_real_score_once_that_is_certain():
    appraisal = Master().appraise(queen_to_drop(), QUICK)
    assert [valuation.points for valuation in appraisal.valuations] == pytest.approx(
        [0, 0], abs=1e-4
    )


@pytest.mark.parametrize("level", [Expert, Master])
@pytest.mark.parametrize(
    ("totals", "way"), [((50, 40, 90, 30), Moon.ADD), ((50, 70, 90, 30), Moon.SUBTRACT)]
)
def test_a_moon_is_counted_so_as_to_win(level, totals, way):
    ranks = "23456789TJQKA"
    hands = [" ".join(rank + suit for rank in ranks) for suit in "SCDH"]
    plays = " ".join(rank + suit for rank in ranks for suit in "CDHS")
    view = on_turn(played(replace(BLACK_LADY, moon=Moon.CHOOSE), hands, plays, totals))
    assert level().choose(view, QUICK).choice is way
    valuations = Master().appraise(view, QUICK).valuations
    assert valuations[0].move.choice is way
    assert valuations[0].win_chance > valuations[1].win_chance
    assert valuations[0].points == pytest.approx(-13)


def test_an_appraisal_values_every_legal_card_and_agrees_with_the_choice():
    random, master = np.random.default_rng(5), Master()
    for start in random_games(3, random):
        for _, view in islice(turns(start, random), 5, 52, 11):
            appraisal = master.appraise(view, QUICK)
            assert appraisal.choice == master.choose(view, QUICK) == appraisal.valuations[0].move
            assert {v.move.card for v in appraisal.valuations} == set(legal_cards(view))
            chosen = appraisal.valuations[0]
            assert chosen.loss == chosen.error == 0
            for valuation in appraisal.valuations:
                assert valuation.points - chosen.points == pytest.approx(valuation.loss)
                assert 0 <= valuation.win_chance <= 1


def test_a_pass_of_the_player_is_valued_without_changing_the_choice():
    view = view_after(0)
    lowest = Pass(view.seat, tuple(sorted(view.hand, key=lambda card: card.rank)[:3]))
    effort = Effort(seed=1, samples=32)
    appraisal = Master().appraise(view, effort, also=[lowest])
    assert appraisal.choice == Master().choose(view, effort)
    assert appraisal.of(lowest).loss > 2 * appraisal.of(lowest).error > 0


def test_an_illegal_move_is_not_valued():
    view = view_after(0)
    with pytest.raises(IllegalMoveError):
        Master().appraise(view, QUICK, also=[Pass(view.seat, view.cards_out[:3])])


@pytest.mark.slow
def test_the_errors_match_the_scatter_between_seeds():
    view, master = view_after(12), Master()
    appraisals = [master.appraise(view, Effort(seed, samples=48)) for seed in range(40)]
    usual = [a for a in appraisals if a.choice == appraisals[0].choice]
    worst = [appraisal.of(appraisals[0].valuations[-1].move) for appraisal in usual]
    scatter = np.std([valuation.loss for valuation in worst])
    assert scatter == pytest.approx(np.mean([valuation.error for valuation in worst]), rel=0.4)


@pytest.mark.parametrize("moves", [0, 6])
@pytest.mark.parametrize("check", [1, 3, 20])
def test_a_search_ends_at_the_first_sign_of_a_stop(moves, check):
    view, stop = replace(view_after(moves), totals=(90, 90, 90, 90)), StopAtCheck(check)
    move = Master().choose(view, Effort(seed=1, samples=100_000, stop=stop))
    assert check_move(view, move) is None
    assert stop.checks == check


def test_with_no_time_at_all_the_network_decides_and_nothing_is_valued():
    view, late = view_after(6), Effort(seed=1, deadline=0)
    appraisal = Master().appraise(view, late)
    assert appraisal.choice == Expert().choose(view, late)
    assert appraisal.valuations == ()
