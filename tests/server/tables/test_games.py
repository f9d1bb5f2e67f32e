import json
import re

import pytest

from hearts_qt.formats.game_reader import parse_game
from hearts_qt.formats.game_writer import serialize_game
from hearts_qt.protocol import notices, requests
from hearts_qt.protocol.values import Phrase, TableStage
from hearts_qt.rules import (
    DECK,
    SEATS,
    Game,
    Pass,
    Phase,
    RefusalReason,
    Rules,
    parse_card,
    shuffle,
)
from tests.server.players import one_round, play_together


@pytest.mark.parametrize("people", [1, 2, 3, 4])
def test_people_and_bots_finish_a_game_that_each_can_put_in_their_history(hosted, people):
    players = hosted().game(people)
    play_together(players)

    records = [player.mirror.record(player.table) for player in players]
    assert records[0].game.phase is Phase.OVER
    assert {record.game for record in records} == {records[0].game}
    assert [record.seat for record in records] == list(SEATS[:people])
    assert records[0].players == ("person",) * people + ("random",) * (4 - people)
    assert not {name.lower() for name in records[0].names} & {seat.key for seat in SEATS}
    assert parse_game(serialize_game(records[0])).game.totals == players[0].view.totals


def two_rounds_scored(player):
    return len(player.view.sheet) == 2


def test_the_bytes_that_a_client_receives_name_no_card_before_its_seat_may_know_it(hosted):
    players = hosted().game(4, Rules())
    play_together(players, until=two_rounds_scored)

    whole = players[0].mirror.scored
    order_of_moves = [json.loads(frame) for frame in players[0].frames]
    passers = [e["seat"] for m in order_of_moves for e in m.get("events", ())[:1] if "seat" in e]
    for player in players:
        seat, game, movers = player.view.seat, Game(whole.rules), iter(passers)
        frames = [f for f in player.frames if json.loads(f)["type"] in ("snapshot", "update")]
        assert len(frames) == len(whole.moves)
        for frame in player.frames:
            if frame in frames:
                game = game.after(_next_move(game, whole, movers))
            view = game.view(seat)
            known = {*view.hand, *view.passed, *view.played}
            # The rules name all 52 cards, each with its value.
            text = re.sub(r'"values":\{[^}]*\}', "", frame)
            named = set(map(parse_card, re.findall(r"\b[2-9TJQKA][CDSH]\b", text)))
            assert named <= known
            assert named != set(DECK) or game.phase is Phase.DEAL
            assert "seed" not in frame
            assert not any(other.token in frame for other in players)


def _next_move(game, whole, movers):
    """Passes are replayed in the order in which they were really made."""
    move = whole.moves[len(game.moves)]
    if game.phase is not Phase.DEAL:
        seat = SEATS[next(movers)]
        if game.phase is Phase.PASS:
            return Pass(seat, whole.rounds[len(game.sheet)].passes[seat])
    return move


def test_each_round_is_shuffled_from_fresh_system_randomness(hosted, monkeypatch):
    seeds, deal_from_seed = [], shuffle.deal_from_seed
    monkeypatch.setattr(shuffle, "deal_from_seed", lambda s: seeds.append(s) or deal_from_seed(s))
    (ada,) = hosted().game(1, Rules())
    ada.play(until=two_rounds_scored)

    assert [each.deal for each in ada.mirror.scored.rounds] == list(map(deal_from_seed, seeds[:2]))
    assert len(set(seeds)) == len(seeds)
    assert {len(seed) for seed in seeds} == {32}


def test_a_move_sent_twice_counts_once(hosted):
    ada, bo = hosted().game(2)
    answer = ada.answer()

    assert ada.refusal(answer).problem == "stale_decision"
    assert ada.view.passed == tuple(sorted(answer.cards))
    assert bo.catch_up().view.waiting_for[0] == bo.view.seat


def test_an_illegal_move_is_refused_with_its_reason_and_the_decision_stays_open(hosted):
    ada, bo = hosted().game(2)
    stolen = bo.view.hand[:3]
    ada.answer(Pass(ada.view.seat, stolen))

    refusal = ada.expect(notices.Refused).refusal
    assert (refusal.reason, refusal.card) == (RefusalReason.CARD_NOT_HELD, stolen[0])
    ada.answer()
    play_together([ada, bo])


def test_nobody_can_answer_for_the_seat_on_turn(hosted):
    players = hosted().game(4)
    play_together(players, until=lambda player: player.view.phase is Phase.PLAY)
    ada, bo = players[:2]
    theirs = bo.mirror.answer(bo.mirror.decision, Pass(bo.view.seat, bo.view.hand[:1]))

    assert ada.refusal(theirs).problem == "stale_decision"
    assert not bo.catch_up().view.plays


def test_a_rematch_needs_every_vote_moves_everybody_on_and_reuses_no_decision(hosted):
    ada, bo = hosted().game(2, one_round())
    assert ada.refusal(requests.Rematch(True)).problem == "not_now"
    play_together([ada, bo])
    first, names = ada.mirror, [each.name for each in ada.table.occupants]
    first_frames = len(ada.frames)

    assert ada.ask(requests.Rematch(True)).stage is TableStage.OVER
    assert bo.catch_up().occupant("Ada").wants_rematch
    bo.ask(requests.Rematch(True), notices.Snapshot)
    ada.expect(notices.Snapshot)
    assert [each.name for each in ada.table.occupants] == [names[3], *names[:3]]
    assert (ada.view.seat, ada.table.host, bo.view.seat) == (1, 1, 2)
    assert ada.mirror.game_id != first.game_id
    play_together([ada, bo])

    decisions = [json.loads(frame).get("decision") for frame in ada.frames]
    assert set(decisions[:first_frames]) & set(decisions[first_frames:]) == {None}


def test_chat_reaches_the_whole_table_as_the_text_that_it_was(hosted):
    ada, bo = hosted().waiting_room(2)
    text = "<b>'; DROP TABLE moves; --</b> ♥"
    ada.send(requests.Chat(text))
    ada.send(requests.Say(Phrase.GOOD_LUCK))

    for player in (ada, bo):
        said = player.expect(notices.Said)
        assert (said.occupant, said.name, said.text) == (player.occupant("Ada").id, "Ada", text)
        assert player.expect(notices.Said).phrase is Phrase.GOOD_LUCK
