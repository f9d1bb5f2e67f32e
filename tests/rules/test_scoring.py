from dataclasses import replace

import pytest

from hearts_qt.rules import (
    PRESETS,
    SEATS,
    Game,
    GameEnds,
    InvalidStartError,
    Moon,
    OpeningLead,
    Rules,
    Ties,
    finishing_place,
)
from hearts_qt.rules.scoring import round_scores, sheet_row, winners_after
from tests.games import dealt
from tests.rules.positions import CLUBS, HEARTS, played_out, tricks_taken

SOUTH, WEST, NORTH, EAST = SEATS
MOON = f"QS {HEARTS}"
OMNIBUS = PRESETS["omnibus"]


def scores(rules, **taken):
    return round_scores(rules, tricks_taken(**taken), rules.moon)


def test_a_heart_is_one_point_and_the_queen_thirteen():
    assert scores(Rules(), south="QS 2H", west=HEARTS[3:], north="AC JD") == (14, 12, 0, 0)


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        (Rules(), (0, 26, 26, 26)),
        (Rules(moon=Moon.SUBTRACT), (-26, 0, 0, 0)),
        (Rules(sun=True), (0, 26, 26, 26)),
        (Rules(no_trick_bonus=-5), (0, 26, 26, 26)),
        (Rules(teams=True), (0, 26, 0, 26)),
        (Rules(teams=True, moon=Moon.SUBTRACT), (-26, 0, -26, 0)),
        (OMNIBUS, (0, 16, 26, 26)),
        (replace(OMNIBUS, teams=True), (0, 16, 0, 16)),
        (PRESETS["spot"], (0, 129, 129, 129)),
    ],
)
def test_a_moon_while_west_takes_the_jack_of_diamonds(rules, expected):
    assert scores(rules, south=MOON, west="JD") == expected


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        (Rules(), (0, 26, 26, 26)),
        (Rules(sun=True), (0, 52, 52, 52)),
        (Rules(sun=True, moon=Moon.SUBTRACT), (-52, 0, 0, 0)),
        (replace(OMNIBUS, sun=True), (-10, 52, 52, 52)),
    ],
)
def test_taking_every_trick_doubles_the_moon_only_under_the_sun(rules, expected):
    assert scores(rules, south=f"{MOON} JD") == expected


def test_a_moon_is_judged_by_the_cards_and_not_by_their_sum():
    maria = PRESETS["black-maria"]
    assert scores(maria, south=MOON, west="KS AS") == (26, 17, 0, 0)
    assert scores(maria, south=f"{MOON} KS AS") == (0, 43, 43, 43)


def test_partners_cannot_shoot_the_moon_together():
    assert scores(Rules(teams=True), south="QS", north=HEARTS) == (26, 0, 26, 0)


def test_the_no_trick_bonus_is_for_no_trick_rather_than_no_points():
    assert scores(Rules(no_trick_bonus=-5), south="QS", west=HEARTS, north="2C") == (13, 13, 0, -5)


def test_each_partner_earns_their_own_no_trick_bonus():
    rules = Rules(teams=True, no_trick_bonus=-5)
    assert scores(rules, south="QS", north=HEARTS) == (26, -10, 26, -10)


def test_a_total_exactly_on_the_target_is_halved_and_rounded_down():
    rules = Rules(target=101, exact_target_halves=True)
    row = sheet_row(rules, 7, (100, 100, 99, -9), (1, 2, 1, 0))
    assert (row.totals, row.halved) == ((50, 102, 100, -9), (SOUTH,))
    assert sheet_row(Rules(target=101), 7, (100, 0, 0, 0), (1, 0, 0, 0)).totals == (101, 0, 0, 0)


@pytest.mark.parametrize(
    ("rules", "totals", "winners"),
    [
        (Rules(), (100, 1, 2, 3), ()),
        (Rules(), (101, 1, 2, -3), (EAST,)),
        (Rules(game_ends=GameEnds.REACHES), (99, 1, 2, 3), ()),
        (Rules(game_ends=GameEnds.REACHES), (100, 1, 2, 3), (WEST,)),
        (Rules(), (106, 20, 20, 45), (WEST, NORTH)),
        (Rules(ties=Ties.PLAY_ON), (106, 20, 20, 45), ()),
        (Rules(ties=Ties.PLAY_ON), (106, 45, 45, 20), (EAST,)),
        (Rules(ties=Ties.PLAY_ON), (80, 20, 21, 45), ()),
        (Rules(ties=Ties.PLAY_ON, teams=True), (106, 45, 106, 45), (WEST, EAST)),
        (Rules(ties=Ties.PLAY_ON, teams=True), (104, 104, 104, 104), ()),
        (Rules(teams=True), (104, 104, 104, 104), SEATS),
    ],
)
def test_who_has_won(rules, totals, winners):
    assert winners_after(rules, 9, totals) == winners


def test_every_game_ends_after_round_200_with_ties_shared():
    rules = Rules(ties=Ties.PLAY_ON)
    assert winners_after(rules, 199, (0, 0, 5, 5)) == ()
    assert winners_after(rules, 200, (0, 0, 5, 5)) == (SOUTH, WEST)


@pytest.mark.parametrize(
    ("teams", "totals", "places"),
    [
        (False, (40, 101, 7, 60), [2, 4, 1, 3]),
        (False, (7, 101, 7, 60), [1, 4, 1, 3]),
        (True, (104, 30, 104, 30), [2, 1, 2, 1]),
    ],
)
def test_equal_totals_and_partners_share_a_place(teams, totals, places):
    assert [finishing_place(Rules(teams=teams), totals, seat) for seat in SEATS] == places


@pytest.mark.parametrize(
    ("rules", "before", "expected"),
    [
        pytest.param({}, (60, 10, 20, 30), (0, 26, 26, 26), id="the game goes on"),
        pytest.param({}, (30, 10, 80, 30), (0, 26, 26, 26), id="the shooter wins"),
        pytest.param({}, (36, 10, 80, 30), (0, 26, 26, 26), id="the shooter shares the win"),
        pytest.param({}, (37, 10, 80, 30), (-26, 0, 0, 0), id="the shooter would lose"),
        pytest.param({"round_limit": 1}, (37, 10, 20, 30), (-26, 0, 0, 0), id="the last round"),
        pytest.param(
            {"ties": Ties.PLAY_ON}, (37, 10, 80, 10), (0, 26, 26, 26), id="a tie plays on"
        ),
        pytest.param(
            {"exact_target_halves": True, "game_ends": GameEnds.REACHES},
            (60, 10, 74, 30),
            (0, 26, 26, 26),
            id="the highest total is halved",
        ),
    ],
)
def test_a_safe_moon_is_subtracted_only_if_adding_would_lose(rules, before, expected):
    rules = Rules(moon=Moon.SAFE, opening_lead=OpeningLead.TWO_OF_CLUBS, **rules)
    game = replace(dealt(rules, south=CLUBS), opening_totals=before)
    assert played_out(game).sheet[0].scores == expected


def test_a_sun_value_counts_only_for_a_sun():
    rules = Rules(sun=True, sun_value=10)
    assert scores(rules, south=MOON) == (0, 10, 10, 10)
    assert scores(rules, south=MOON, west="JD") == (0, 26, 26, 26)
    assert replace(rules, sun=False) == Rules()


def test_the_round_limit_ends_the_game_with_ties_shared():
    rules = Rules(round_limit=4, ties=Ties.PLAY_ON)
    assert winners_after(rules, 3, (5, 5, 30, 38)) == ()
    assert winners_after(rules, 4, (5, 5, 30, 64)) == (SOUTH, WEST)
    with pytest.raises(InvalidStartError, match="from 1 to 4"):
        Game.starting_at(rules, 5, (0, 0, 0, 0))
