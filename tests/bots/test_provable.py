from functools import cache
from itertools import islice

import pytest

from hearts_qt.rules import legal_cards
from tests.bots.levels import choice
from tests.bots.provable import provable_positions

LEVELS = ["intermediate", "expert", "master"]


@cache
def sample(seed, size, most_cards=3):
    return list(islice(provable_positions(seed, most_cards), size))


def blunders(level, positions):
    return [each for each in positions if choice(level, each.view).card in each.wrong]


@pytest.mark.slow
def test_the_sample_has_both_kinds_and_catches_weak_play():
    positions = sample(1, 30)
    assert {each.kind for each in positions} == {"points", "game"}
    assert all(each.wrong < set(legal_cards(each.view)) for each in positions)
    assert len(blunders("beginner", positions)) > 5


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("size", [8, pytest.param(30, marks=pytest.mark.slow)])
def test_no_provably_wrong_card_is_played(level, size):
    assert blunders(level, sample(1, size)) == []


@pytest.mark.slow
@pytest.mark.parametrize("level", LEVELS)
def test_no_provably_wrong_card_is_played_in_a_larger_sample(level):
    assert blunders(level, sample(2, 200, most_cards=4)) == []
