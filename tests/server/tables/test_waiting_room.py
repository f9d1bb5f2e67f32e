"""The waiting room between games, and while its host is out."""

import pytest

from hearts_qt.protocol import notices, requests
from hearts_qt.protocol.values import Presence, TableStage
from hearts_qt.rules import Rules, Seat
from tests.server.players import dealt_in, play_together, sees, setup


def test_after_a_game_seats_and_rules_change_in_the_waiting_room_and_are_saved(standalone):
    venue = standalone()
    ada, bo = venue.game(2)
    other = setup(Rules(target=42), clock=True)
    for request in (requests.Reopen(), requests.ChangeSetup(other)):
        assert ada.refusal(request).problem == "not_now"
    play_together([ada, bo])

    table = ada.ask(requests.Reopen())
    assert (table.stage, table.occupants[2:]) == (TableStage.WAITING, (None, None))
    ada.ask(requests.Swap(Seat.WEST, Seat.NORTH))
    ada.ask(requests.ChangeSetup(other))
    assert ada.ask(requests.Start("random"), notices.Snapshot).clock
    venue.stop()
    bo = standalone().again(bo).until(dealt_in)
    assert (bo.view.seat, bo.table.setup, bo.view.sheet) == (Seat.NORTH, other, ())


def test_the_rules_stay_while_a_guest_could_not_see_them_change(hosted):
    venue = hosted()
    (ada,) = venue.waiting_room()
    venue.player("Old", features=()).ask(requests.Sit())
    assert ada.refusal(requests.ChangeSetup(setup(Rules()))).problem == "guest_outdated"


@pytest.mark.parametrize("restarts", [False, True])
def test_a_waiting_room_keeps_the_seat_and_the_role_of_a_host_who_steps_out(standalone, restarts):
    venue = standalone(stand_in=0.01, abandon=0.01)
    (ada,) = venue.waiting_room()
    ada.close()
    bo = venue.player("Bo")
    while bo.ask(requests.Look(ada.table.code), notices.Preview).occupants[0].presence != "away":
        pass
    assert bo.ask(requests.Sit(ada.table.code)).host is Seat.WEST
    bo.ask(requests.Swap(Seat.WEST, Seat.NORTH))
    if restarts:
        venue.stop()
        venue = standalone()
        bo = venue.again(bo)

    assert venue.again(ada).expect(notices.Table).host is Seat.SOUTH
    bo.until(sees("Ada", Presence.HERE))


def test_a_waiting_room_to_which_nobody_returns_is_deleted(standalone):
    venue = standalone(invitation=0.01)
    (ada,) = venue.waiting_room()
    ada.close()
    venue.await_metric('hearts_tables{stage="waiting"} 0.0')
    assert not venue.again(ada).welcome.seated
