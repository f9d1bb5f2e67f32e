import json
import re
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hearts_qt.formats.errors import FormatError, NewerFormatError, explain
from hearts_qt.formats.game_reader import MAX_BYTES, parse_game
from hearts_qt.formats.game_writer import serialize_game
from hearts_qt.rules import (
    PRESETS,
    Direction,
    OpeningLead,
    Refusal,
    RefusalReason,
    Rules,
    Seat,
    parse_card,
)
from tests.games import read_game_file
from tests.rules.positions import CLUBS, DIAMONDS, HEARTS, SPADES

DEAL = {"south": HEARTS, "west": CLUBS, "north": DIAMONDS, "east": SPADES}
PASSES = {"south": "2H 3H TH", "west": "2C 3C 4C", "north": "2D 3D 4D", "east": "2S 3S QS"}
# West takes every trick.
SUN = " ".join(f"{rank}C {rank}D {rank}S {rank}H" for rank in "23456789TJQKA")
HOLD = {"pass_cycle": ["hold"]}
TOTALS = {"south": 1, "west": 2, "north": 3, "east": 4}


def text(**changes):
    parts = {"deal": DEAL, "passes": PASSES, "plays": "5C 2C"}
    parts |= {key: changes.pop(key) for key in (*parts, "moon") if key in changes}
    document = {"format": 1, "names": {"south": "Zoë"}, "rounds": [parts]} | changes
    return json.dumps(document, indent=1, ensure_ascii=False)


def parsed(**changes):
    return parse_game(text(**changes).encode())


def message(content):
    with pytest.raises(FormatError) as caught:
        parse_game(content.encode())
    return str(caught.value)


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_a_file_is_read_however_it_was_saved(encoding, line_end):
    assert parse_game(f"\n{text()}\n\n".replace("\n", line_end).encode(encoding)) == parsed()


@pytest.mark.parametrize(
    "cards",
    [
        "2h 3h th",
        "2H 3H 10H",
        "2♥ 3♡ 10♥\ufe0f",
        "2H,3H, TH,",
        "  2H \t 3H\u00a0TH\n",
        "\uff12\uff28\uff0c3H\u3000TH",
        ["2H", "3h", " 10♥ "],
    ],
)
def test_cards_are_read_however_they_were_typed(cards):
    assert parsed(passes=PASSES | {"south": cards}) == parsed()


@pytest.mark.parametrize(("name", "code_page"), [("Łukasz", "cp1250"), ("Zoë", "cp1252")])
def test_a_file_in_a_legacy_code_page_is_refused_and_not_guessed_at(name, code_page):
    with pytest.raises(FormatError, match=r"Line 4: .* save it as UTF-8"):
        parse_game(text(names={"south": name}).encode(code_page))


def test_keys_and_seats_may_be_in_any_case():
    assert parse_game(re.sub(r'"\w+":', lambda key: key[0].upper(), text()).encode()) == parsed()


def test_a_long_line_of_plays_may_be_wrapped():
    assert parse_game(text().replace("5C 2C", "5C\r\n2C").encode()) == parsed()


def test_unknown_keys_and_nulls_are_ignored():
    passes = PASSES | {"note": "2H was a mistake"}
    assert parsed(comment=[{}], start=None, moon=None, passes=passes) == parsed()


def test_a_note_among_unfinished_passes_is_ignored():
    game = parsed(passes={"south": "", "west": PASSES["west"], "note": "hm"}, plays="").game
    assert game.waiting_for == (Seat.SOUTH, Seat.NORTH, Seat.EAST)


def test_rules_are_read_however_they_were_typed():
    rules = {
        "Preset": "Black Maria",
        "opening-lead": "ROTATING",
        "Pass Cycle": "Left, hold",
        "target": " 50 ",
        "pass_count": 2.0,
        "sun": "True",
        "values": {"10♦": -10, "ks": 0},
    }
    assert parsed(rules=rules, rounds=[]).game.rules == replace(
        PRESETS["black-maria"].with_values({parse_card("TD"): -10, parse_card("KS"): 0}),
        opening_lead=OpeningLead.ROTATING,
        pass_cycle=(Direction.LEFT, Direction.HOLD),
        target=50,
        pass_count=2,
        sun=True,
    )


def test_the_rules_default_to_black_lady():
    assert parsed().game.rules == Rules()


def test_a_name_is_the_same_with_its_accent_apart():
    assert parsed(names={"south": "Zoe\u0308"}).names[0] == "Zoë"


@pytest.mark.parametrize("time", ["2030-01-31T20:15:00Z", "2030-02-01 01:45+05:30"])
def test_a_time_may_be_in_any_zone(time):
    assert parsed(started=time).started == datetime(2030, 1, 31, 20, 15, tzinfo=UTC)


def test_a_moon_choice_counts():
    record = parsed(rules=HOLD | {"moon": "choose"}, passes={}, plays=SUN, moon="Subtract")
    assert record.game.totals == (0, -26, 0, 0)


REFUSALS = {
    "The file is empty.": " \n",
    "This is not a Hearts game": "[]",
    "Line 2, column 1: this is not valid JSON (remove the comment)": "{\n// mine\n}",
    "(remove the comma before the closing bracket)": '{"format": 1, }',
    "Line 1, column 2: this is not valid JSON (put text in straight": "{\u201cformat\u201d: 1}",
    "(remove the lines with ``` around it)": "```json\n{}\n```",
    "(it ends too soon)": text()[:-2],
    "nested too deeply": "[" * 200_000,
    "holds a huge number": "9" * 5000,
    "Format: this is missing.": "{}",
    "Format: there is no format 0.": text(format=0),
    "Format: expected a whole number, not true.": text(format=True),
    "Format: expected a whole number, not a list.": '{"format": %s}' % ("[" * 400 + "]" * 400),
    "Rounds: this is missing.": text(rounds=None),
    "Round 1: expected an object in { }, not 3.": text(rounds=[3]),
    'Rules: "tagret" is not a rule': text(rules={"tagret": 50}),
    'Rules: preset: "цель\\u202e" is not one of': text(rules={"preset": "цель\u202e"}),
    "Rules: target must be from 10 to 1000, not 5.": text(rules={"target": 5}),
    "Rules: target: expected a whole number, not 50.5.": text(rules={"target": 50.5}),
    "Rules: target: expected a whole number, not NaN.": text(rules={"target": float("nan")}),
    "Rules: sun: expected true or false, not Infinity.": text(rules={"sun": float("inf")}),
    'Rules: sun: expected true or false, not "maybe".': text(rules={"sun": "maybe"}),
    'Rules: pass_cycle: "up" is not one of left, right': text(rules={"pass_cycle": ["up"]}),
    "Rules: values: 'zz' is not a card": text(rules={"values": {"ZZ": 1}}),
    "Rules: values: the value of QS must be from -50 to 50": text(rules={"values": {"QS": 51}}),
    "Rules: values: TD is given twice": text(rules={"values": {"TD": 1, "10D": 2}}),
    'Rules: target: "Target" is given twice': text(rules={"target": 50, "Target": 60}),
    "Start: west is missing.": text(start={"totals": {"south": 1}}),
    "Start: these totals have already ended": text(start={"totals": TOTALS | {"east": 101}}),
    "Start: east: a total must be within": text(start={"totals": TOTALS | {"east": -(10**30)}}),
    "Start: partners must have the same": text(rules={"teams": True}, start={"totals": TOTALS}),
    "Start: the round must be from 1 to 200.": text(start={"round": 0}),
    "Round 4, deal: this is missing.": text(start={"round": 4}, deal=None),
    "Round 1, deal: 2S is missing.": text(deal=DEAL | {"east": SPADES[3:]}),
    "Round 1, deal: 2C appears twice.": text(deal=DEAL | {"east": "2C" + SPADES[2:]}),
    "Round 1, deal: east: '1S' is not a card": text(deal=DEAL | {"east": "1S"}),
    "Round 1, deal: each seat must have 13": text(
        deal=DEAL | {"west": f"{CLUBS} 2S", "east": SPADES[3:]}
    ),
    'Round 1, passes: "suoth" is not one of south': text(passes={"suoth": "2H 3H 4H"}, plays=""),
    "Round 1, passes: South must pass exactly 3": text(passes={"south": "2H"}),
    "Round 1, passes: South does not hold 2C.": text(passes={"south": "2H 3H 2C"}),
    "Round 1, passes: South has nothing to pass": text(rules=HOLD),
    "Round 1, plays: expected a list in [ ], not NaN.": text(plays=float("nan")),
    "Round 1, trick 1: 5C is played before South has passed.": text(passes={}),
    "Round 1, trick 1: West does not hold 2C.": text(plays="2C"),
    "Round 1, trick 1: West may not lead 2H before hearts are broken.": text(plays="2H"),
    "Round 1, trick 1: North must follow clubs but played AD.": text(plays="5C AD"),
    "Round 1, trick 1: North must lead the two of clubs but played 3C.": text(
        rules={"preset": "classic"}, plays="3C"
    ),
    "Round 1, trick 1: South may not play penalty card QS on the first trick.": text(
        rules={"preset": "classic"}, plays="2C 2D QS"
    ),
    "Round 1, trick 14: 2C is played after the last": text(
        rules=HOLD, passes={}, plays=f"{SUN} 2C"
    ),
    "Round 1, moon: no moon choice is owed.": text(rules=HOLD, passes={}, plays=SUN, moon="add"),
    'Round 1, moon: "choose" is not one of add, subtract.': text(moon="choose"),
    "Round 2, deal: the round before it is not finished.": text(rounds=[{"deal": DEAL}] * 2),
    "Round 2, deal: the game is already over.": text(
        rules=HOLD | {"target": 10}, rounds=[{"deal": DEAL, "plays": SUN}] * 2
    ),
    'Seat: "up" is not one of south': text(seat="up"),
    'Started: "01/02/2030" is not a time': text(started="01/02/2030"),
    'Started: "0001-01-01T00:00+23:00" is not a time': text(started="0001-01-01T00:00+23:00"),
}


@pytest.mark.parametrize("expected", REFUSALS)
def test_a_refusal_names_the_place_and_the_cause(expected):
    assert expected in message(REFUSALS[expected])


def test_every_reason_has_its_sentence():
    assert len({explain(Refusal(reason), Seat.WEST) for reason in RefusalReason}) == len(
        RefusalReason
    )


def test_a_newer_format_is_told_apart_from_damage():
    with pytest.raises(NewerFormatError, match="format 2, from a newer version"):
        parsed(format=2, rules="something new")


def test_a_file_may_have_4_mb_and_no_more(tmp_path):
    path = tmp_path / "big.hearts"
    path.write_bytes(text().encode().ljust(MAX_BYTES))
    assert read_game_file(path) == parsed()
    path.write_bytes(text().encode().ljust(MAX_BYTES + 1))
    with pytest.raises(FormatError, match="larger than 4 MB"):
        read_game_file(path)


@pytest.mark.parametrize("name", ["missing.hearts", "."])
def test_a_file_that_cannot_be_opened_is_refused_like_any_other(tmp_path, name):
    with pytest.raises(FormatError, match="cannot be read"):
        read_game_file(tmp_path / name)


def entries_of(node):
    for key in list(node) if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list) and key != "values":
            yield from entries_of(node[key])


scalars = st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters())


@settings(max_examples=200)
@given(st.data(), scalars | st.lists(scalars, max_size=2) | st.dictionaries(st.text(), scalars))
def test_any_value_anywhere_is_refused_or_gives_a_game_that_can_be_saved(data, value):
    record = parsed(id="a", deal_number=1, started="2030-01-31T20:15Z", aids=["undo"])
    document = json.loads(serialize_game(record))
    entries = list(entries_of(document))
    node, key = entries[data.draw(st.integers(0, len(entries) - 1))]
    node[key] = value
    record = None
    with suppress(FormatError):
        record = parse_game(json.dumps(document).encode())
    assert record is None or parse_game(serialize_game(record)) == record


def test_no_break_spaces_are_spaces_between_values_and_stay_in_names():
    text = '{"format":\xa01,\n\xa0"names": {"south": "A\\"\xa0B"}, "rounds":\xa0[]}'
    assert parse_game(text.encode()).names[0] == 'A"\xa0B'
