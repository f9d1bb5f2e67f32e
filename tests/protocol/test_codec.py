import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hearts_qt.protocol import notices, requests
from hearts_qt.protocol.codec import decode_notice, decode_request, encode, protocol_named_in
from hearts_qt.protocol.problems import ProtocolError, UnknownMessageError
from hearts_qt.protocol.values import MAX_CHAT_LENGTH, Setup, TableRules, one_line
from hearts_qt.rules import PRESETS, Refusal, RefusalReason, Suit, parse_card, parse_cards
from tests.games import any_rules


def test_messages_have_their_documented_form():
    answer = requests.Answer("9f.1", parse_cards("QS 2C"))
    assert encode(answer) == b'{"type":"answer","decision":"9f.1","cards":["QS","2C"]}'
    create = decode_request('{"type":"create","setup":{"rules":{"preset":"omnibus"}}}')
    assert create.setup.rules.value == PRESETS["omnibus"]
    refusal = Refusal(RefusalReason.MUST_FOLLOW_SUIT, parse_card("2C"), Suit.CLUBS)
    assert decode_notice(encode(notices.Refused.of("9f.1", refusal))).refusal == refusal


@given(any_rules)
def test_any_rules_fit_in_a_request(rules):
    request = requests.Create(Setup(TableRules(rules)), "\U0001f0b1" * 100)
    assert decode_request(encode(request)) == request


@given(st.text(st.characters(), max_size=400))
def test_any_typed_text_can_be_made_fit_to_send(typed):
    if text := one_line(typed, MAX_CHAT_LENGTH):
        assert decode_request(encode(requests.Chat(text))).text == text


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"null",
        b'{"type":"chat","text":"\xff"}',
        b'{"type":7}',
        b'{"type":"later","cut":',
        b'{"type":"create","setup":{"rules":{"made_up":true}}}',
        b'{"type":"chat","text":"two\\nlines"}',
        b'{"type":"chat","text":"line\\n"}',
        b'{"type":"chat","text":"\\u202ereversed"}',
        b'{"type":"chat","text":"\\ud800"}',
        b'{"type":"chat","text":"  "}',
        b'{"type":"swap","other":0,"seat":4}',
        b'{"type":"swap","other":0,"seat":true}',
        b'{"type":"start","level":"exec:sh"}',
        b'{"type":"queue","level":"expert","preset":"bridge"}',
        b'{"type":"answer","decision":"a"}',
        b'{"type":"answer","decision":"a","cards":["2C"],"moon":"add"}',
        b'{"type":"answer","decision":"a","cards":[0]}',
        b'{"type":"answer","decision":"a","cards":[["2C"]]}',
        b'{"type":"create","setup":{"rules":{"target":1}}}',
        b'{"type":"create","setup":{"rules":{"values":{"1X":1}}}}',
        pytest.param(b'{"type":"create","setup":{"rules":' + b"[" * 4000, id="deep"),
        pytest.param(b'{"type":"leave"}' + b" " * 5000, id="long"),
    ],
)
def test_a_bad_request_is_refused(data):
    with pytest.raises(ProtocolError) as caught:
        decode_request(data)
    assert not isinstance(caught.value, UnknownMessageError)


@pytest.mark.parametrize("decode", [decode_request, decode_notice])
def test_an_unknown_type_is_told_from_a_malformed_message(decode):
    with pytest.raises(UnknownMessageError):
        decode('{"type":"later","cards":7}')


@pytest.mark.parametrize(
    "change",
    [
        {"seat": 1},
        {"stage": "playing"},
        {"clock": -1},
        {"code": "<b>"},
        {"occupants": [{"id": "a", "name": "Ada"}]},
        {"occupants": [{"id": "a", "name": "x" * 41}, None, None, None]},
        {"setup": {"rules": {"pass_count": 9}}},
    ],
)
def test_a_bad_table_is_refused(change):
    table = {
        "type": "table",
        "code": "",
        "kind": "hosted",
        "setup": {"rules": {}},
        "stage": "waiting",
        "occupants": [{"id": "a", "name": "Ada"}, None, None, None],
        "host": 0,
        "seat": 0,
        "level": "expert",
    }
    assert decode_notice(json.dumps(table)).first_leader == 1
    with pytest.raises(ProtocolError):
        decode_notice(json.dumps(table | change))


@pytest.mark.parametrize("change", [{"count": -5}, {"count": 2**40}, {"suit": 4}])
def test_a_bad_refusal_is_refused(change):
    refused = {"type": "refused", "decision": "g.1", "reason": "wrong_pass_count", "count": 3}
    assert decode_notice(json.dumps(refused)).count == 3
    with pytest.raises(ProtocolError):
        decode_notice(json.dumps(refused | change))


def test_the_version_of_an_unreadable_greeting_can_still_be_told():
    assert protocol_named_in('{"type":"welcome","protocol":7,"new":[]}') == 7
    assert protocol_named_in("<html>") is None


def test_a_welcome_lists_a_limited_number_of_features():
    longest = notices.Welcome(1, False, False, ("preset.made-up",) * 256)
    assert decode_notice(encode(longest)) == longest
    with pytest.raises(ProtocolError, match="features"):
        decode_notice(encode(notices.Welcome(1, False, False, (*longest.features, "more"))))
