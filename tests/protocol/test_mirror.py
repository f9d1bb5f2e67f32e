"""The mirror, fed by the server's own `LiveGame` and with no socket between them."""

import json
import random
from contextlib import suppress
from copy import copy
from dataclasses import replace
from itertools import combinations
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from msgspec import structs

from hearts_qt.protocol.codec import decode_notice, encode
from hearts_qt.protocol.game_json import replayed
from hearts_qt.protocol.mirror import Mirror
from hearts_qt.protocol.problems import ProtocolError
from hearts_qt.protocol.values import MAX_NOTICE_BYTES
from hearts_qt.rules import LAST_ROUND, SEATS, Game, Pass, Phase, Rules, Seat
from tests.games import any_rules, random_game, random_move, seeds
from tests.protocol.live_games import live_game, reader_into


def broadcast(rules, seed, seat, moves):
    """A first snapshot, and then each move's update with the game and the events that it tells."""
    rng, frames = random.Random(seed), []
    live = live_game(Game(rules))
    reader = reader_into(frames)
    live.apply(random_move(live.game, rng))
    yield encode(live.snapshot(seat, None))
    while len(live.game.moves) < moves and not live.game.winners:
        events = live.apply(random_move(live.game, rng))
        live.send_update([(seat, reader)], events, None)
        yield frames.pop(), live, events


@settings(max_examples=12)
@given(any_rules, seeds)
def test_a_mirror_shows_what_the_server_sees_from_that_seat(rules, seed):
    seat = SEATS[seed % 4]
    news = broadcast(rules, seed, seat, moves=66)
    mirror, decisions = Mirror(decode_notice(next(news))), {}
    for update, live, events in news:
        assert mirror.apply(decode_notice(update)) == events
        assert mirror.view == live.game.view(seat)
        assert (mirror.decision is not None) == mirror.view.is_on_turn
        if mirror.decision:
            assert decisions.setdefault(mirror.decision, live.decision) == live.decision
        if live.game.phase is not Phase.DEAL and len(live.game.moves) % 5 == 0:
            assert Mirror(decode_notice(encode(live.snapshot(seat, None)))).view == mirror.view


def test_a_decision_keeps_its_number_while_others_pass_and_cannot_be_answered_later():
    live = live_game(Game(Rules()))
    live.apply(random_move(live.game, random.Random(1)))
    mirror = Mirror(decode_notice(encode(live.snapshot(Seat.EAST, None))))
    reader, number = SimpleNamespace(language=None, send=mirror.apply), mirror.decision
    for seat in SEATS:
        move = Pass(seat, live.game.view(seat).hand[:3])
        assert mirror.answer(number, move).decision == "g.1"
        live.send_update([(Seat.EAST, reader)], live.apply(move), None)
    assert mirror.answer(number, move) is None


def paths(node, path=()):
    if isinstance(node, dict | list):
        for key in node if isinstance(node, dict) else range(len(node)):
            yield (*path, key)
            yield from paths(node[key], (*path, key))


def tampered(frame, rng):
    node = message = json.loads(frame)
    *route, key = rng.choice([path for path in paths(message) if "rules" not in path])
    for step in route:
        node = node[step]
    if rng.random() < 0.3:
        del node[key]
    else:
        node[key] = rng.choice([0, 1, 2, 3, -1, "2C", "QS", "west", "dealt", None, [], [0], {}])
    return json.dumps(message)


def test_a_lying_server_causes_a_protocol_error_or_a_view_that_could_be_true():
    rng, refusals = random.Random(2), 0
    news = broadcast(Rules(), 2, Seat.WEST, moves=66)
    mirror = Mirror(decode_notice(next(news)))
    for update, live, _ in news:
        for _ in range(8):
            victim = copy(mirror)
            try:
                victim.apply(decode_notice(tampered(update, rng)))
            except ProtocolError:
                refusals += 1
                assert vars(victim) == vars(mirror)
            else:
                view = victim.view
                assert len({*view.hand, *view.played}) == len(view.hand) + len(view.plays)
                assert view.phase is live.game.phase
        mirror.apply(decode_notice(update))
        with suppress(ProtocolError):
            told = Mirror(decode_notice(tampered(encode(live.snapshot(Seat.WEST, None)), rng)))
            assert told.view.totals == mirror.view.totals
    assert refusals > 400


@pytest.mark.parametrize(
    ("move", "truth", "lie"),
    [
        (6, b'"waiting_for":[2]', b'"waiting_for":[3]'),
        (6, b'"seat":1', b'"seat":2'),
        (6, b'"events":[', b'"events":[{"event":"later"},'),
        (9, b'"points":', b'"later":'),
        (9, b'"points":', b'"points":1'),
        (57, b'"round_number":1', b'"round_number":2'),
    ],
)
def test_an_update_that_breaks_the_rules_is_refused(move, truth, lie):
    first, *updates = broadcast(Rules(), 3, Seat.SOUTH, moves=move)
    mirror = Mirror(decode_notice(first))
    for update, _, _ in updates[:-1]:
        mirror.apply(decode_notice(update))
    last = updates[-1][0]
    assert truth in last
    with pytest.raises(ProtocolError):
        mirror.apply(decode_notice(last.replace(truth, lie)))


def test_a_snapshot_whose_totals_are_not_those_of_its_rounds_is_refused():
    (first,) = broadcast(Rules(), 3, Seat.SOUTH, moves=1)
    snapshot = decode_notice(first)
    snapshot.view["totals"]["south"] = 26
    with pytest.raises(ProtocolError, match="contradicts itself"):
        Mirror(snapshot)


def test_a_scored_round_that_is_legal_but_was_played_otherwise_is_refused():
    first, *updates = broadcast(Rules(), 3, Seat.SOUTH, moves=57)
    mirror = Mirror(decode_notice(first))
    for update, _, _ in updates[:-1]:
        mirror.apply(decode_notice(update))
    last = decode_notice(updates[-1][0])
    lie = next(_with_two_cards_exchanged(last.scored))
    with pytest.raises(ProtocolError, match="not the one that was played"):
        mirror.apply(structs.replace(last, scored=lie))


def _with_two_cards_exchanged(scored):
    for one, other in combinations(range(len(scored.plays) - len(SEATS)), 2):
        plays = list(scored.plays)
        plays[one], plays[other] = plays[other], plays[one]
        changed = structs.replace(scored, plays=tuple(plays))
        with suppress(ProtocolError):
            replayed(Game(Rules()), changed)
            yield changed


def test_the_longest_game_fits_in_a_snapshot():
    game = random_game(Rules(pass_count=5), seed=1)
    longest = replace(game, rounds=game.rounds * LAST_ROUND, sheet=game.sheet * LAST_ROUND)
    snapshot = live_game(longest).snapshot(Seat.SOUTH, None)
    assert len(snapshot.rounds) == LAST_ROUND
    assert len(encode(snapshot)) < MAX_NOTICE_BYTES
