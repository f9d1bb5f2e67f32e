import json
import re

import pytest
from hypothesis import given, settings

from hearts_qt.formats.errors import FormatError
from hearts_qt.formats.rules_json import rules_from_json
from hearts_qt.formats.view_json import move_from_json, move_to_json, view_to_json
from hearts_qt.rules import SEATS, Deal, Rules, Seat
from tests.games import any_rules, case, dealt, play, random_game, random_positions, seeds


def test_a_request_holds_what_the_seat_knows():
    game = dealt(Rules(), west="5C", north="2C 9C 2D 3D 4D 5D 6D 7D 8D 9D TD JD QD")
    request = json.loads(json.dumps(view_to_json(play(game, "5C").view(Seat.NORTH))))
    assert rules_from_json(request.pop("rules")) == game.rules
    assert request == {
        "protocol": 1,
        "type": "play",
        "seat": "north",
        "round": 1,
        "direction": "hold",
        "totals": {"south": 0, "west": 0, "north": 0, "east": 0},
        "hand": ["2C", "9C", *(rank + "D" for rank in "23456789TJQ")],
        "passed": [],
        "received": [],
        "plays": [["west", "5C"]],
        "legal": ["2C", "9C"],
        "count": 1,
    }


def test_no_hidden_card_is_named():
    for game in random_positions(Rules(), 1):
        for seat in SEATS:
            request = view_to_json(game.view(seat)) | {"rules": None}
            current = game.rounds[-1]
            known = {*current.deal.hands[seat], *current.hands[seat]}
            known |= {play.card for play in current.plays}
            named = re.findall(r'"([2-9TJQKA][CDSH])"', json.dumps(request))
            assert set(named) == set(map(str, known))


@settings(max_examples=10)
@given(any_rules, seeds)
def test_every_move_survives_its_json(rules, seed):
    whole = random_game(rules, seed)
    game = whole.rewound(0)
    for move in whole.moves:
        if not isinstance(move, Deal):
            again = move_from_json(game.view(move.seat), move_to_json(move))
            assert game.after(again).rounds == game.after(move).rounds
        game = game.after(move)


def test_a_moon_is_asked_and_answered_in_words():
    game = case("moon-choice-owed").game
    view = game.view(game.waiting_for[0])
    request = view_to_json(view)
    assert (request["type"], request["legal"], request["count"]) == ("moon", ["add", "subtract"], 0)
    assert move_to_json(move_from_json(view, {"moon": "add"})) == {"moon": "add"}
    with pytest.raises(FormatError, match="not one of add, subtract"):
        move_from_json(view, {"moon": "choose"})
