"""Watchers, latecomers, and the questions that the host is asked about them."""

import json
import re

import pytest

from hearts_qt.protocol import notices, requests
from hearts_qt.protocol.notices import Departure
from hearts_qt.protocol.values import MAX_WATCHERS, Presence, SeatWish, TableStage
from hearts_qt.rules import Phase, Rules, Seat, parse_card
from hearts_qt.server.tables.admission import QUESTIONS_IN_ALL, QUESTIONS_PER_ADDRESS
from hearts_qt.server.tables.lobby import Lobby
from tests.server.players import dealt_in, play_together, sees
from tests.server.servers import FAR_AWAY


@pytest.fixture
def strangers(monkeypatch):
    """A name that begins with "Stranger" makes one, at a server that tells addresses apart."""
    admit = Lobby.admit

    def mark_and_admit(lobby, client):
        client.is_stranger = client.name.startswith("Stranger")
        admit(lobby, client)

    monkeypatch.setattr(Lobby, "admit", mark_and_admit)


def watcher(venue, name="Eve", code=""):
    player = venue.player(name)
    player.ask(requests.Watch(code))
    return player


def answer(host, admitted=True):
    question = host.catch_up().table.question
    host.ask(requests.Admit(question.id, admitted))
    return question


def is_seated(player):
    return player.mirror is not None and player.mirror.seat is not None


def cards_named_in(frame):
    # The rules name all 52 cards, each with its value.
    text = re.sub(r'"values":\{[^}]*\}', "", frame)
    return set(map(parse_card, re.findall(r"\b[2-9TJQKA][CDSH]\b", text)))


def unplayed_cards_by_round(frames):
    """From the bytes alone: the cards of each round that were named before they were played."""
    seen, number, played = {}, 0, set()
    for frame in frames:
        message = json.loads(frame)
        if view := message.get("view"):
            number, played = view["round"], {parse_card(card) for _, card in view["plays"]}
        for event in message.get("events", ()):
            if event["event"] == "dealt":
                number, played = event["round_number"], set()
            elif event["event"] == "card_played":
                played.add(parse_card(event["card"]))
        if "rounds" in message:
            # Scored rounds are public, but the one in play must not be among them.
            assert len(message.pop("rounds")) < number
        unplayed = cards_named_in(json.dumps(message, separators=(",", ":"))) - played
        seen.setdefault(number, set()).update(unplayed)
    return seen


def test_the_bytes_that_a_watcher_receives_name_no_card_before_it_is_played(hosted):
    venue = hosted()
    (ada,) = venue.waiting_room(1, Rules())
    early = watcher(venue)
    ada.send(requests.Start("random"))
    ada.until(dealt_in).play(until=lambda player: len(player.view.tricks) == 3)
    late = watcher(venue, "Fay").until(dealt_in)
    late.close()
    ada.play(until=lambda player: player.view.sheet and player.view.tricks and player.view.hand)
    returned = venue.again(late).until(dealt_in)
    ada.until(lambda player: player.owes_a_move)

    for each in (early, returned):
        assert each.catch_up().view == ada.view.public()
    for each in (early, late, returned):
        assert not any(unplayed_cards_by_round(each.frames).values())
    assert len(unplayed_cards_by_round(ada.frames)[1]) == 16


def test_a_watcher_chats_is_seen_cannot_play_and_can_be_removed(hosted):
    venue = hosted()
    ada, *_ = venue.game(4)
    eve = watcher(venue).until(dealt_in)
    eve.send(requests.Chat("hi"))
    assert ada.expect(notices.Said).name == "Eve"
    assert [each.name for each in ada.table.watchers] == ["Eve"]

    move = ada.mirror.answer(ada.mirror.decision, ada.any_move())
    for request in (move, requests.Back(), requests.Rematch(True)):
        assert eve.refusal(request).problem == "not_seated"
    assert eve.refusal(requests.Pause(True)).problem == "not_host"
    assert eve.refusal(requests.WantSeat(True)).problem == "table_full"

    assert not ada.ask(requests.Remove(eve.table.watching)).watchers
    assert eve.expect(notices.Unseated).reason is Departure.REMOVED
    assert eve.ask(requests.Watch(), notices.Unseated).reason is Departure.REMOVED


def test_a_latecomer_watches_until_the_host_says_yes_and_then_plays_a_bots_hand(hosted):
    venue = hosted()
    ada, bo = venue.game(2)
    play_together([ada, bo], until=lambda player: player.view.tricks)
    cy = venue.player("Cy")
    assert cy.ask(requests.Sit()).own_watcher.wish is SeatWish.ASKED
    assert bo.catch_up().table.question is None
    assert bo.refusal(requests.Admit(cy.table.watching, True)).problem == "not_host"

    assert answer(ada).wants_seat
    assert cy.until(is_seated).view.seat is Seat.NORTH
    assert not cy.table.joined_late
    play_together([ada, bo, cy])
    assert cy.mirror.scored == ada.mirror.scored


@pytest.mark.parametrize(
    "way_out",
    ["leave", "drop the connection", pytest.param("restart the server", marks=pytest.mark.slow)],
)
def test_nobody_sees_a_second_hand_of_a_round_by_coming_back_as_somebody_else(standalone, way_out):
    venue = standalone(stand_in=0.01)
    ada, bo = venue.waiting_room(2, Rules())
    # So that the first bot's seat is never the one that Bo gives up.
    ada.ask(requests.Swap(Seat.WEST, Seat.EAST))
    ada.send(requests.Start("random"))
    bo.until(dealt_in)
    if way_out == "leave":
        bo.ask(requests.Leave(), notices.Unseated)
    elif way_out == "drop the connection":
        bo.close()
        ada.until(sees("Bo", Presence.AWAY))
    else:
        venue.stop()
        venue = standalone(stand_in=0.01, restart=1)
        ada = venue.again(ada)

    other = venue.player("Not Bo")
    other.ask(requests.Sit(ada.catch_up().table.code))
    answer(ada)
    assert other.catch_up().table.own_watcher.wish is SeatWish.GRANTED
    ada.play(until=lambda player: player.view.round_number == 2)
    other.until(is_seated)

    seen = unplayed_cards_by_round(bo.frames + other.frames)
    assert seen[1] == set(ada.mirror.scored.rounds[0].deal.hands[Seat.EAST])
    assert seen[2] == set(other.view.hand)
    assert (other.view.phase, other.table.joined_late) == (Phase.PASS, True)


def test_a_player_cannot_stand_up_during_a_game(hosted):
    _, bo = hosted().game(2)
    assert bo.refusal(requests.WantSeat(False)).problem == "not_now"


def test_a_latecomer_at_the_final_score_sheet_is_in_the_rematch(hosted):
    venue = hosted()
    (ada,) = venue.game()
    ada.play()
    bo = venue.player("Bo")
    bo.ask(requests.Sit())
    answer(ada)
    assert bo.until(is_seated).table.joined_late
    ada.send(requests.Rematch(True))
    bo.send(requests.Rematch(True))
    assert not bo.until(lambda player: len(player.view.hand) == 13).table.joined_late


def test_a_latecomer_is_still_one_after_a_restart(standalone):
    venue = standalone()
    (ada,) = venue.game()
    bo = venue.player("Bo")
    bo.ask(requests.Sit(ada.play().table.code))
    answer(ada)
    venue.stop()
    assert standalone().again(bo).expect(notices.Table).joined_late


def test_a_guest_in_the_waiting_room_stands_up_for_a_watcher(hosted):
    venue = hosted()
    ada, bo, *_ = venue.waiting_room(4)
    eve = watcher(venue)
    assert ada.refusal(requests.WantSeat(False)).problem == "not_now"
    assert bo.ask(requests.WantSeat(False)).seat is None
    assert eve.ask(requests.WantSeat(True)).seat is Seat.WEST


def test_a_no_or_silence_leaves_a_watcher_watching_and_only_a_no_bars_asking_again(hosted):
    venue = hosted()
    (ada,) = venue.game()
    eve = watcher(venue)
    eve.ask(requests.WantSeat(True))
    answer(ada, admitted=False)
    assert eve.expect(notices.Error).problem == "not_admitted"
    assert eve.refusal(requests.WantSeat(True)).problem == "asking_too_often"
    assert eve.table.own_watcher.wish is None
    venue.stop()

    venue = hosted(question=0.01)
    venue.game()
    eve = watcher(venue)
    for _ in range(2):
        assert eve.refusal(requests.WantSeat(True)).problem == "no_answer"


def test_a_stranger_learns_nothing_and_says_nothing_until_the_host_says_yes(hosted):
    venue = hosted()
    (ada,) = venue.waiting_room()
    guest = venue.player("Stranger", address=FAR_AWAY)
    guest.ask(requests.Sit("WRONG"), notices.Asked)
    ada.ask(requests.Chat("between us"), notices.Said)
    assert guest.refusal(requests.Chat("hello")).problem == "not_seated"
    assert not any("Ada" in frame for frame in guest.frames)
    assert not ada.table.watchers

    assert answer(ada).stranger
    assert guest.expect(notices.Table).seat is Seat.WEST
    guest.close()
    assert not venue.again(guest).expect(notices.Recap).lines


def test_a_stranger_without_the_feature_is_asked_about_too(hosted):
    venue = hosted()
    (ada,) = venue.waiting_room()
    refused, welcome, late = (venue.player(address=FAR_AWAY, features=()) for _ in range(3))
    for each in (refused, welcome, late):
        each.send(requests.Sit())
        each.catch_up()
    answer(ada, admitted=False)
    assert refused.receive() == notices.Unseated(Departure.REMOVED)
    answer(ada)
    assert welcome.receive().seat is Seat.WEST
    ada.ask(requests.Start("random"))
    answer(ada)
    assert late.receive().problem == "game_started"


def test_a_question_goes_with_the_stranger_who_gives_up(hosted):
    venue = hosted()
    (ada,) = venue.waiting_room()
    guest = venue.player("Stranger", address=FAR_AWAY)
    guest.ask(requests.Watch(), notices.Asked)
    question = ada.catch_up().table.question
    guest.close()
    ada.until(lambda player: player.table.question is None)
    assert ada.refusal(requests.Admit(question.id, True)).problem == "not_now"


def test_questions_are_limited_by_address_and_in_all(standalone, strangers):
    venue = standalone()
    (ada,) = venue.game()

    def outcome(name, address):
        player = venue.player(name, address=address)
        player.send(requests.Sit(ada.table.code))
        notice = player.receive()
        return getattr(notice, "problem", "asked")

    from_one = [outcome("Stranger", "192.0.2.1") for _ in range(QUESTIONS_PER_ADDRESS + 1)]
    assert from_one == ["asked"] * QUESTIONS_PER_ADDRESS + ["asking_too_often"]
    left = QUESTIONS_IN_ALL - QUESTIONS_PER_ADDRESS
    from_many = [outcome("Stranger", f"192.0.2.{n + 2}") for n in range(left + 1)]
    assert from_many == ["asked"] * left + ["asking_too_often"]
    assert outcome("Friend", "192.0.2.200") == "asked"


def test_watchers_are_limited_need_the_password_and_go_when_the_table_closes(standalone):
    venue = standalone()
    (ada,) = venue.waiting_room(password="sesame")
    watch = requests.Watch(ada.table.code, "sesame")
    assert venue.player().refusal(requests.Watch(watch.code)).problem == "wrong_password"
    *watchers, one_more = (venue.player("Eve") for _ in range(MAX_WATCHERS + 1))
    for each in watchers:
        each.ask(watch)
    assert one_more.refusal(watch).problem == "too_many_watchers"

    ada.send(requests.Leave())
    assert watchers[0].expect(notices.Unseated).reason is Departure.TABLE_CLOSED
    assert watchers[0].refusal(watch).problem == "no_such_table"


def test_clients_without_the_features_get_nothing_new_and_such_a_host_gets_no_visitors(standalone):
    venue = standalone()
    (ada,) = venue.waiting_room()
    old = venue.player("Old", features=())
    old.ask(requests.Sit(ada.table.code))
    eve = watcher(venue, code=ada.table.code)
    eve.send(requests.Chat("hi"))
    assert old.expect(notices.Said).id is None
    assert not any("watch" in frame for frame in old.frames)

    ada.ask(requests.Leave(), notices.Unseated)
    assert old.ask(requests.Start("random")).stage is TableStage.PLAYING
    for request in (requests.Watch(old.table.code), requests.Sit(old.table.code)):
        assert ada.refusal(request).problem == "host_outdated"
