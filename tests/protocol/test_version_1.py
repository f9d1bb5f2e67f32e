"""Programs rely on the messages in `version-1/`: lines may be added there, but never changed."""

import json
import re
from pathlib import Path
from typing import get_args

import pytest
from msgspec import inspect

from hearts_qt.protocol.codec import decode_notice, decode_request, encode
from hearts_qt.protocol.mirror import Mirror
from hearts_qt.protocol.notices import Notice
from hearts_qt.protocol.requests import Request
from hearts_qt.rules import Event, Game, RefusalReason, Rules, Seat, numbered_deal
from tests.protocol.live_games import live_game, reader_into

SAMPLES = Path(__file__).parent / "version-1"
MANUAL = (Path(__file__).parents[2] / "docs" / "protocol.md").read_text(encoding="utf-8")
# These refuse a deal, or a move when no decision is open.
NEVER_SENT = {
    RefusalReason.GAME_OVER,
    RefusalReason.ROUND_UNFINISHED,
    RefusalReason.CARD_MISSING,
    RefusalReason.UNEVEN_HANDS,
}


def lines(name):
    return (SAMPLES / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()


def names_in(kind):
    """The tags, fields and codes of a type and of all its parts."""
    yield from [kind.tag] if getattr(kind, "tag", None) else []
    yield from getattr(kind, "values", ())
    if isinstance(kind, inspect.EnumType):
        yield from (code for code in kind.cls if isinstance(code, str))
    for field in getattr(kind, "fields", ()):
        yield field.name
        yield from names_in(field.type)
    parts = (*getattr(kind, "types", ()), *getattr(kind, "item_types", ()))
    for part in (*parts, *([kind.item_type] if hasattr(kind, "item_type") else [])):
        yield from names_in(part)


def all_names():
    kinds = (Request, Notice, *get_args(Event))
    return {name for kind in kinds for name in names_in(inspect.type_info(kind))} - NEVER_SENT


@pytest.mark.parametrize(
    ("name", "decode"),
    [("requests", decode_request), ("notices", decode_notice), ("display", decode_notice)],
)
def test_every_sample_is_read_and_written_as_it_stands(name, decode):
    for line in lines(name):
        assert json.loads(encode(decode(line))) == json.loads(line)


def with_later_fields(node):
    """Adds a field to every object but the rules, where an unknown key is an unknown rule."""
    if isinstance(node, list):
        return list(map(with_later_fields, node))
    if not isinstance(node, dict):
        return node
    kept = {key: node[key] for key in ("rules", "totals", "reasons") if key in node}
    return {key: with_later_fields(each) for key, each in node.items()} | kept | {"later": [{}]}


def grown(line):
    return json.dumps(with_later_fields(json.loads(line)))


def test_unknown_fields_change_no_message_and_no_game():
    for name, decode in (("requests", decode_request), ("notices", decode_notice)):
        for line in lines(name):
            assert decode(grown(line)) == decode(line)
    for line in lines("display"):
        assert decode_notice(grown(line)).display == decode_notice(line).display
    first, *updates, last = lines("game")
    mirror = Mirror(decode_notice(grown(first)))
    for update in updates:
        mirror.apply(decode_notice(grown(update)))
    assert mirror.view == Mirror(decode_notice(last)).view


def test_a_recorded_game_is_followed_and_would_be_told_the_same_way():
    first, *updates, last = recorded = lines("game")
    mirror = Mirror(decode_notice(first))
    events = [event for update in updates for event in mirror.apply(decode_notice(update))]
    assert {type(event) for event in events} == set(get_args(Event))
    assert Mirror(decode_notice(last)).view == mirror.view

    deal, *moves = mirror.scored.moves
    live = live_game(Game(mirror.view.rules))
    live.apply(deal)
    told = [encode(live.snapshot(Seat.SOUTH, 30.0))]
    reader = reader_into(told)
    for move in moves:
        live.send_update([(Seat.SOUTH, reader)], live.apply(move), 30.0 if live.decision else None)
    told.append(encode(live.snapshot(Seat.SOUTH, None)))
    assert list(map(json.loads, told)) == list(map(json.loads, recorded))


def test_a_watchers_snapshot_is_read_and_would_be_written_the_same_way():
    (line,) = lines("watching")
    live = live_game(Game(Rules()))
    live.apply(numbered_deal(1, 1))
    assert json.loads(encode(live.snapshot(None, None))) == json.loads(line)
    assert Mirror(decode_notice(grown(line))).view == live.game.view(Seat.SOUTH).public()


def test_the_samples_use_every_name():
    text = "".join(
        line
        for name in ("requests", "notices", "game", "watching", "display")
        for line in lines(name)
    )
    # An occupant who is here has no `presence`.
    # A safe moon is a later feature, so no message of the first release names it.
    assert all_names() - set(re.findall(r'"(\w+)"', text)) == {"here", "safe"}


def test_the_manual_has_every_name():
    assert not all_names() - set(re.findall(r"`(\w+)`", MANUAL))


@pytest.mark.parametrize("message", get_args(Request) + get_args(Notice))
def test_the_manual_tells_which_fields_may_be_left_out(message):
    kind = inspect.type_info(message)
    cell = re.search(rf"^\| `{kind.tag}` \|([^|]*)", MANUAL, re.MULTILINE)[1]
    marks = dict(re.findall(r"`(\w+)`(\??)", cell))
    for field in kind.fields:
        assert marks[field.name] == ("" if field.required else "?")
        assert field.required or not field.default
