from dataclasses import fields, replace
from itertools import product

import pytest

from hearts_qt.rules import PRESETS, Direction, GameEnds, Moon, OpeningLead, Rules, Ties
from hearts_qt.wording import rules as wording

CHANGES = {
    "pass_cycle": ((Direction.RIGHT, Direction.HOLD), "starts again: right, no pass."),
    "pass_count": (1, "passes 1 card,"),
    "opening_lead": (OpeningLead.ROTATING, "moves clockwise each round"),
    "first_trick_points": (False, "may not play a penalty card on the first trick"),
    "must_break_hearts": (False, "need not be broken"),
    "queen_breaks_hearts": (True, "or the queen of spades has been played"),
    "values": (PRESETS["omnibus"].values, "not needed for a moon"),
    "target": (75, "exceeds 75"),
    "game_ends": (GameEnds.REACHES, "100 or more"),
    "moon": (Moon.SUBTRACT, "drops by 26"),
    "sun": (True, "doubles that to 52"),
    "no_trick_bonus": (-5, "scores -5"),
    "exact_target_halves": (True, "exactly 100 is halved"),
    "ties": (Ties.PLAY_ON, "plays on"),
    "teams": (True, "The other side scores 26"),
    "sun_value": (39, "worth 39 instead"),
    "forced_queen_lead": (False, "only penalty cards"),
    "round_limit": (8, "after round 8 at the latest"),
}


def described(rules):
    parts = (wording.passing, wording.playing, wording.scoring, wording.ending)
    return " ".join(sentence for part in parts for sentence in part(rules))


@pytest.mark.parametrize("option", [field.name for field in fields(Rules)])
def test_every_option_is_described_when_it_is_in_force_and_only_then(qapp, option):
    value, words = CHANGES[option]
    usual = Rules(sun=option == "sun_value")
    assert words in described(replace(usual, **{option: value}))
    assert words not in described(usual)


@pytest.mark.parametrize(
    ("cycle", "words"),
    [((Direction.HOLD,) * 2, "No cards are passed."), ((Direction.RIGHT,), "always to the right.")],
)
def test_a_pass_that_never_changes_is_no_cycle(cycle, words):
    assert wording.passing(Rules(pass_cycle=cycle))[-1].endswith(words)


def test_each_kind_of_moon_names_its_worth():
    rewards = {
        wording.scoring(replace(PRESETS["black-maria"], moon=moon, teams=teams))[1]
        for moon, teams in product(Moon, (False, True))
    }
    assert len(rewards) == 5
    assert all("43" in reward for reward in rewards)


def test_a_safe_moon_is_described_with_its_exception():
    assert "with the shooter losing" in described(Rules(moon=Moon.SAFE))


def test_card_values_are_listed_costliest_first():
    assert wording.card_values(PRESETS["hooligan"]) == [
        ("the queen of spades", 13),
        ("the 7 of clubs", 7),
        ("each heart", 1),
        ("the 10 of diamonds", -10),
    ]


def test_each_preset_has_a_description_of_its_own():
    assert len({wording.preset_description(name) for name in PRESETS}) == len(PRESETS)
