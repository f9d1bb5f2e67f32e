import random
from dataclasses import replace
from itertools import islice

import pytest
from hypothesis import given, settings

from hearts_qt.bots.bot import Effort
from hearts_qt.bots.sure_results import Result, result_after, sound_cards
from hearts_qt.rules import (
    DECK,
    PRESETS,
    Moon,
    Phase,
    Play,
    Rules,
    format_cards,
    legal_cards,
)
from tests.bots.levels import bot
from tests.bots.provable import totals_near_the_end
from tests.bots.rounds import on_turn
from tests.bots.test_positions import POSITIONS
from tests.games import any_rules, random_move, random_positions, read_game_file, seeds


def position(name):
    return on_turn(read_game_file(POSITIONS / f"{name}.hearts").game)


def claims(rules, seed):
    """Games just after a card that is said to decide them, with the seat and the claim."""
    rng = random.Random(seed)
    for game in islice(random_positions(rules, seed), 8, None):
        if game.phase is Phase.PLAY:
            totals = totals_near_the_end(on_turn(game), rng)
            game = replace(game, opening_totals=totals)
            view = on_turn(game)
            for card in legal_cards(view):
                if (result := result_after(view, card)) is not Result.OPEN:
                    yield game.after(Play(view.seat, card)), view.seat, result


def check_claims(rules, seed):
    rng, found = random.Random(seed), list(claims(rules, seed))
    for game, seat, result in rng.sample(found, min(len(found), 6)):
        while game.waiting_for:
            game = game.after(random_move(game, rng))
        assert game.winners
        assert (seat in game.winners) is (result is Result.WON)
    return {result for _, _, result in found}


@settings(max_examples=30)
@given(any_rules, seeds)
def test_a_result_that_is_called_certain_comes_true(rules, seed):
    check_claims(rules, seed)


@pytest.mark.parametrize("seed", range(4))
def test_certain_results_come_true_under_a_safe_moon_and_in_a_last_round(seed):
    # One penalty card makes every round a moon, and the bonus card can tip it.
    values = tuple({"QS": 26, "JD": -10}.get(str(card), 0) for card in DECK)
    check_claims(Rules(values=values, moon=Moon.SAFE, round_limit=1 + seed % 2), seed)


def test_both_wins_and_losses_are_found():
    found = set().union(*(check_claims(PRESETS["classic"], seed) for seed in range(20)))
    assert found == {Result.WON, Result.LOST}


@pytest.mark.parametrize("level", ["beginner", "intermediate", "expert", "master"])
@pytest.mark.parametrize(
    ("name", "right"),
    [
        ("take-the-queen-to-go-on", "AD"),
        ("keep-the-queen-to-go-on", "5D 9D TD JD QD 7S"),
        ("end-a-won-game", "QS"),
        ("the-higher-spades-were-passed", "6S"),
    ],
)
def test_a_certain_result_is_minded_even_with_no_time_to_think(level, name, right):
    view = position(name)
    assert format_cards(sound_cards(view)) == right
    assert bot(level).choose(view, Effort.without_search(1)).card in sound_cards(view)


def test_far_from_the_end_every_legal_card_is_sound():
    view = position("end-a-won-game")
    assert sound_cards(replace(view, totals=(0, 0, 0, 0))) == legal_cards(view)
