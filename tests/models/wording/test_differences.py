from dataclasses import fields, replace

import pytest

from hearts_qt.rules import DECK, PRESETS, QUEEN_OF_SPADES, Moon, Rules, parse_card
from hearts_qt.wording.differences import distinct_titles, full_description
from hearts_qt.wording.titles import rules_title
from tests.models.wording.test_rules import CHANGES

CLASSIC = PRESETS["classic"]
BUSY = replace(CLASSIC, moon=Moon.SAFE, sun=True, pass_count=2)


@pytest.mark.parametrize(
    ("rules", "title"),
    [
        (CLASSIC, "Classic"),
        (replace(CLASSIC, target=50), "Classic to 50"),
        (replace(PRESETS["omnibus"], target=50, moon=Moon.SAFE), "Omnibus to 50, safe moon"),
        (replace(PRESETS["spot"], target=100), "Spot Hearts to 100"),
        (Rules().with_values({parse_card("JD"): -10}), "Black Lady, J♦ -10"),
        (CLASSIC.with_values({QUEEN_OF_SPADES: 0}), "Classic, Q♠ 0"),
        (replace(CLASSIC, round_limit=8), "Classic, 8 rounds"),
        (BUSY, "Classic with 3 changes"),
    ],
)
def test_rules_go_by_their_difference_from_the_nearest_preset(qapp, rules, title):
    assert rules_title(rules) == title


@pytest.mark.parametrize("option", [field.name for field in fields(Rules)])
def test_every_option_shows_in_the_description(qapp, option):
    usual = Rules(sun=option == "sun_value")
    changed = replace(usual, **{option: CHANGES[option][0]})
    assert full_description(changed) != full_description(usual)


def test_no_two_titles_of_a_list_are_alike(qapp):
    spread = [CLASSIC.with_values(dict.fromkeys(DECK[:5], value)) for value in (1, 2)]
    listed = [BUSY, replace(BUSY, pass_count=4), *spread, Rules(target=50)]
    assert list(distinct_titles(listed, {Rules(target=50): "Friday"}).values()) == [
        "Classic, safe moon, sun worth 52, pass 2 cards",
        "Classic, safe moon, sun worth 52, pass 4 cards",
        "Classic, other card values",
        "Classic, other card values (2)",
        "Friday",
    ]
