"""Lost connections, and the turn clock."""

import asyncio
from dataclasses import replace

from hearts_qt.protocol import notices, requests
from hearts_qt.protocol.values import Presence, TableStage
from hearts_qt.rules import ChooseMoon, Direction, Moon, Phase, Rules, Seat
from hearts_qt.server.connections.sockets import ClientSocket
from hearts_qt.server.tables import turns
from tests.games import any_move
from tests.patience import PATIENCE
from tests.server.clocks import hold_back_pings, start_pings, stopped_clock
from tests.server.players import (
    ALWAYS_A_MOON,
    dealt_in,
    on_turn,
    one_round,
    play_together,
    sees,
)

MOMENTS = {
    "before passing": lambda view: True,
    "after passing": lambda view: view.passed,
    "within a trick": lambda view: view.trick.plays,
    "at the moon choice": lambda view: view.phase is Phase.MOON,
    "after a scored round": lambda view: view.sheet and view.phase is Phase.PASS,
}


def test_who_returns_at_any_moment_gets_the_seat_and_the_view_back(hosted):
    venue = hosted()
    players = venue.game(4, ALWAYS_A_MOON)
    for moment, has_come in MOMENTS.items():
        while not has_come(players[0].view):
            mover = next(player for player in players if player.owes_a_move)
            mover.answer()
            mover.expect(notices.GameUpdate)
            for player in players:
                player.catch_up()
        on_turn_or_not = {players[0].view.waiting_for[0], players[0].view.waiting_for[0].after(3)}
        for seat in on_turn_or_not:
            gone = players[seat]
            gone.close()
            players[seat] = venue.again(gone).until(dealt_in)
            assert players[seat].welcome.seated, moment
            assert (players[seat].view, players[seat].owes_a_move) == (gone.view, gone.owes_a_move)
    assert players[0].mirror.scored.rounds[0].moon_choice


def at_the_moon_choice(venue):
    """The shooter, and one who waits."""
    players = venue.game(4, ALWAYS_A_MOON)
    play_together(players, until=lambda player: player.view.phase is Phase.MOON)
    (seat,) = players[0].view.waiting_for
    return players[seat], players[seat.after()]


def test_a_bot_makes_the_moon_choice_of_a_shooter_who_drops_out(hosted):
    venue = hosted(stand_in=0.01)
    shooter, other = at_the_moon_choice(venue)
    late = shooter.mirror.answer(shooter.mirror.decision, any_move(shooter.view))
    shooter.close()
    other.until(lambda player: player.view.sheet)
    assert other.mirror.scored.rounds[0].moon_choice

    shooter = venue.again(shooter).until(dealt_in)
    assert shooter.refusal(late).problem == "stale_decision"
    assert shooter.mirror.scored == other.mirror.scored


def test_a_moon_choice_is_still_owed_after_one_restart_and_kept_over_the_next(standalone):
    venue = standalone()
    shooter, _ = at_the_moon_choice(venue)
    venue.stop()
    venue = standalone()
    shooter = venue.again(shooter).until(on_turn)
    shooter.answer(ChooseMoon(shooter.view.seat, Moon.SUBTRACT))
    shooter.until(lambda player: player.view.sheet)
    venue.stop()
    shooter = standalone().again(shooter).until(dealt_in)
    assert shooter.mirror.scored.rounds[0].moon_choice is Moon.SUBTRACT


def test_a_seat_is_kept_in_the_waiting_room_and_after_the_game(hosted):
    venue = hosted()
    ada, bo = venue.waiting_room(2)
    bo.close()
    ada.until(sees("Bo", Presence.RECONNECTING))
    bo = venue.again(bo)
    assert bo.expect(notices.Table).seat is Seat.WEST

    ada.send(requests.Start("random"))
    play_together([ada, bo])
    bo.close()
    assert venue.again(bo).until(dealt_in).mirror.scored == ada.mirror.scored


def test_a_bot_stands_in_after_a_wait_until_the_player_returns(hosted):
    venue = hosted(stand_in=0.05)
    ada, bo = venue.game(2)
    bo.close()
    ada.play(until=lambda player: len(player.view.tricks) == 3)
    assert ada.occupant("Bo").presence is Presence.AWAY

    bo = venue.again(bo).until(dealt_in)
    assert len(bo.view.tricks) == 3
    ada.until(sees("Bo", Presence.HERE))
    play_together([ada, bo])


def test_who_returns_is_told_what_the_bot_did_and_what_was_said(hosted):
    venue = hosted(stand_in=0.01)
    ada, bo = venue.game(2, Rules())
    bo.close()
    ada.until(sees("Bo", Presence.AWAY)).send(requests.Chat("where is Bo?"))
    ada.play(until=lambda player: player.view.round_number == 2).until(
        lambda player: player.view.waiting_for == (Seat.SOUTH,)
    )

    bo = venue.again(bo)
    recap = bo.expect(notices.Recap)
    won = [t for t in bo.mirror.scored.rounds[0].tricks if t.winning.seat is Seat.WEST]
    assert (recap.passes, recap.plays, recap.scored_rounds) == (2, 13, 1)
    assert recap.points == sum(Rules().points(trick.cards) for trick in won)
    assert [line.text for line in recap.lines] == ["where is Bo?"]
    assert venue.again(bo).expect(notices.Recap) == notices.Recap(lines=recap.lines)


def test_who_stays_away_from_the_waiting_room_frees_the_seat(hosted):
    venue = hosted(stand_in=0.05)
    ada, bo = venue.waiting_room(2)
    ada.catch_up()
    bo.close()
    ada.until(lambda player: not player.occupant("Bo"))
    assert not venue.again(bo).welcome.seated


def test_a_silent_connection_is_found_out_by_pings(hosted, monkeypatch):
    async def ping_and_pong(link):
        await (await link.ping())

    links = hold_back_pings(monkeypatch, ClientSocket)
    ada, bo = hosted(ping=0.05, stand_in=0.01).game(2)
    to_ada, to_bo = links
    # An answer is heard, however late it comes.
    asyncio.run_coroutine_threadsafe(ping_and_pong(to_ada), to_ada.loop).result(PATIENCE)

    # From here on it neither answers a ping nor closes, like a laptop that went to sleep.
    bo.socket.protocol.receive_data = lambda data: None
    start_pings(to_bo)
    ada.until(sees("Bo", Presence.AWAY)).play()


def test_a_second_connection_of_a_token_replaces_the_first(hosted):
    venue = hosted()
    ada, bo = venue.game(2)
    second = venue.again(bo).until(dealt_in)
    assert bo.ending().problem == "connected_elsewhere"
    assert second.view.hand == bo.view.hand
    assert ada.catch_up().occupant("Bo").presence is Presence.HERE


def test_a_name_does_not_open_another_players_seat(hosted):
    venue = hosted()
    ada, bo = venue.game(2)
    bo.close()
    ada.until(sees("Bo", Presence.RECONNECTING))
    impostor = venue.player("Bo", features=())
    assert not impostor.welcome.seated
    assert impostor.refusal(requests.Sit()).problem == "game_started"
    assert impostor.refusal(requests.Back()).problem == "not_seated"


def test_only_the_whole_token_opens_a_seat(hosted):
    venue = hosted()
    _, bo = venue.game(2)
    for near in (bo.token[:-1], bo.token[1:], bo.token + "x", bo.token.swapcase()):
        assert not venue.player("Bo", near).welcome.seated
    assert venue.again(bo).welcome.seated


def test_a_bot_moves_when_the_clock_runs_out_and_stands_in_if_that_goes_on(standalone):
    with stopped_clock(turns):
        (ada,) = standalone(turn=0.05).game(1, clock=True)
    assert ada.clock == 0.1
    ada.until(sees("Ada", Presence.IDLE))
    assert len(ada.view.passed) == 3
    assert len(ada.view.hand) == 12

    # With nobody there to watch, the table stands still.
    assert ada.table.clock is None
    stood = ada.view
    assert ada.catch_up().view == stood
    assert ada.ask(requests.Back()).clock is not None
    assert ada.receive() == notices.Recap(passes=1, plays=1)


def test_the_clock_is_doubled_for_the_opening_of_a_round_and_off_unless_wanted(standalone):
    venue = standalone()
    with stopped_clock(turns):
        players = venue.game(4, replace(one_round(), pass_cycle=(Direction.HOLD,)), clock=True)
        assert players[0].clock == 60
        players[Seat.WEST].answer()
        assert players[0].expect(notices.GameUpdate).clock == 30
    assert venue.game()[0].clock is None


def test_a_private_tables_host_hands_over_when_away_so_that_no_pause_lasts(standalone):
    ada, bo = standalone(stand_in=0.01).game(2)
    ada.ask(requests.Pause(True))
    ada.close()
    bo.until(lambda player: player.table.host is player.table.seat)
    bo.ask(requests.Pause(False))
    assert bo.until(on_turn).play().table.stage is TableStage.OVER
