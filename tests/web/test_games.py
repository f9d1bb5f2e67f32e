import json
import re
from dataclasses import replace
from time import monotonic

import pytest

from hearts_qt.models.table.playback import Wait
from hearts_qt.protocol import requests
from hearts_qt.rules import PRESETS, Direction, Moon
from tests.app.network.friends import free_port
from tests.patience import NEVER, PATIENCE
from tests.server.players import one_round
from tests.web.phones import SIDEWAYS, invitation, link

pytestmark = pytest.mark.system


def test_a_window_two_phones_and_a_bot_play_a_whole_game(friend, phone, qtbot):
    ada, port = friend("Ada"), free_port()
    ada.host(port=port)
    address = link(port, ada.net.hosting.secret)
    bo, cy = phone(address).sit_down("Bo"), phone(address, screen=SIDEWAYS).sit_down("Cy")
    assert not bo.page.evaluate("isSecureContext")
    ada.until(lambda: ada.table.occupants[2])
    ada.start()

    answered, deadline = None, monotonic() + 6 * PATIENCE
    while not (ada.has_finished and bo.has_finished and cy.has_finished):
        assert monotonic() < deadline
        bo.act()
        cy.act()
        qtbot.wait(10)
        if ada.playback.wait is Wait.MOVE and ada.playback.step.decision != answered:
            answered = ada.playback.step.decision
            ada.act_by_mouse()
        elif ada.playback.wait in (Wait.TIME, Wait.GO_ON):
            ada.playback.go_on()

    totals = list(ada.view.totals)
    assert (bo.totals, cy.totals) == (totals[1:] + totals[:1], totals[2:] + totals[:2])
    assert not [each for each in bo.notices + cy.notices if each["type"] == "refused"]
    for each in (bo, cy):
        assert len(each.answers) >= 14 * len(ada.view.sheet)

    bo.page.reload()
    bo.tap("Rematch")
    cy.sees("Bo wants a rematch.")
    cy.tap("Rematch")
    ada.press_button("Rematch")
    for each in (bo, cy):
        each.wait_to_owe("pass")
        assert len(each.hand) == 13
        assert not each.page.locator("dialog[open]").count()


def start_without_host(host):
    """Starts the game, and leaves the other three seats to bots."""
    host.ask(requests.Start("random"))
    host.send(requests.Leave())


@pytest.mark.usefixtures("deal")
def test_a_reload_gives_the_seat_back_in_each_phase(standalone, phone):
    server = standalone()
    cycle = (Direction.HOLD, Direction.LEFT)
    rules = replace(PRESETS["classic"], pass_cycle=cycle, moon=Moon.CHOOSE)
    (host,) = server.waiting_room(rules=rules)
    bo = phone(link(server.port, host.table.code)).sit_down("Bo")
    bo.page.reload()
    bo.sees("The host will start the game.")
    start_without_host(host)

    bo.play_until(lambda: len(bo.hand) == 11)
    bo.page.reload()
    bo.wait_to_owe("card")
    assert bo.hand == [f"{rank}C" for rank in "456789TJQKA"]

    bo.play_until(lambda: bo.owed == "moon")
    bo.page.reload()
    bo.page.locator(".night").wait_for()
    assert bo.covered_plates() == []
    bo.tap("Take 26 off my score")

    bo.sees("End of Round 1")
    assert bo.totals == [-26, 0, 0, 0]
    bo.page.reload()
    bo.sees("End of Round 1")
    assert bo.totals == [-26, 0, 0, 0]
    bo.tap("Next Round")
    bo.wait_to_owe("pass")
    assert bo.covered_plates() == []
    bo.act()

    bo.page.locator(".hand .received").first.wait_for()
    hand = bo.hand
    bo.page.reload()
    bo.page.locator(".hand .received").first.wait_for()
    assert bo.hand == hand
    bo.sees("(bot) passed you:")


def test_a_page_that_is_far_behind_jumps_ahead_and_returns_to_the_waiting_room(standalone, phone):
    server = standalone()
    (host,) = server.waiting_room(rules=one_round())
    bo = phone(link(server.port, host.table.code)).sit_down("Bo")
    # No pause between two cards ever ends.
    bo.page.clock.install()
    bo.page.clock.pause_at("2100-01-01")
    host.ask(requests.Start("random"))
    bo.wait_to_owe("pass")
    host.send(requests.Replace(host.occupant("Bo").id))
    host.play()
    bo.until(lambda: len(bo.hand) < 8)

    bo.page.clock.run_for(30_000)
    bo.sees("win")
    host.send(requests.Leave())
    bo.tap("Waiting Room")
    bo.button("Start").wait_for()


def test_a_game_from_the_front_page_outlasts_a_restart_of_the_server(process, phone):
    server = process()
    ada = phone(link(server.port))
    ada.enter("Ada", "Open Table")
    ada.page.get_by_label("Bots in free seats:").select_option("beginner")
    assert ada.page.get_by_role("textbox", name="Invite friends").input_value() == ada.page.url
    assert re.search(r"/#\w{6}$", ada.page.url)
    ada.tap("Start")
    ada.play_until(lambda: len(ada.hand) == 12)
    ada.wait_to_owe("card")
    hand = ada.hand
    bo = phone(ada.page.url)
    bo.enter("Bo", "Watch")
    ada.until(lambda: any(each.get("watchers") for each in ada.notices))

    server.stop()
    ada.sees("The connection is lost. Reconnecting…")
    process(port=server.port)
    ada.wait_to_owe("card")

    assert ada.hand == hand
    bo.until(lambda: sum(each["type"] == "snapshot" for each in bo.notices) == 2)
    ada.play_until(lambda: len(ada.hand) == 11)


def cards_in(notice):
    """Without the rules, which name the cards that have a value."""
    public = {"setup": None, "view": notice.get("view", {}) | {"rules": None}}
    return set(re.findall(r'"([2-9TJQKA][CDSH])"', json.dumps(notice | public)))


def test_no_hidden_card_reaches_a_player_or_a_watcher(standalone, phone):
    server = standalone()
    (host,) = server.waiting_room(rules=one_round())
    bo, cy = (phone(link(server.port, host.table.code)) for _ in range(2))
    bo.sit_down("Bo")
    cy.enter("Cy", "Watch")
    cy.sees("The host will start the game.")
    start_without_host(host)
    bo.play_until(lambda: len(bo.hand) == 9)
    for each in (bo, cy):
        each.page.reload()
    bo.play_until(lambda: bo.has_finished)
    cy.sees("win")

    for each, seat in ((bo, 1), (cy, None)):
        end = next(index for index, notice in enumerate(each.notices) if "scored" in notice)
        scored = each.notices[end]["scored"]
        known, named = set(scored["deal"][seat] if seat else ()), set()
        for notice in each.notices[:end]:
            for event in notice.get("events", ()):
                if event["event"] == "card_played":
                    known.add(event["card"])
                if event["event"] == "cards_exchanged" and seat:
                    known.update(scored["passes"][seat - 1])
            # The cards that were played during the reload come with the next snapshot.
            if notice["type"] == "snapshot":
                held = sum(state["hand_size"] for state in notice["display"]["seats"])
                known.update(scored["plays"][: 52 - held])
            named |= cards_in(notice)
            assert named <= known, notice
        assert len(named) >= 51


def test_a_dead_socket_is_replaced_and_the_chosen_cards_stay(hosted, phone):
    table = hosted(stand_in=NEVER)
    (host,) = table.waiting_room()
    bo = phone(invitation(table)).sit_down("Bo")
    host.ask(requests.Start("random"))
    bo.wait_to_owe("pass")
    chosen = bo.hand[:3]
    for card in chosen:
        bo.tap_card(card)

    # As after a change of network, the open socket swallows all that is sent.
    bo.page.evaluate("""() => {
      const { send } = WebSocket.prototype;
      let dead;
      WebSocket.prototype.send = function (data) {
        dead ??= this;
        if (this !== dead) send.call(this, data);
      };
      document.dispatchEvent(new Event("visibilitychange"));
    }""")
    bo.until(lambda: sum(each["type"] == "snapshot" for each in bo.notices) == 2)

    bo.tap("Pass left")
    bo.sees("The others are still choosing their cards.")
    assert bo.answers[-1]["cards"] == chosen


def test_a_quick_match_can_be_cancelled_or_started_with_bots(standalone, phone):
    ada = phone(link(standalone(offer_bots=0).port))
    ada.tap("Quick Match")
    ada.enter("Ada", "Find a Match")
    ada.sees("1 player waiting, you included.")
    ada.tap("Cancel")
    ada.tap("Find a Match")
    ada.tap("Start with Bots")

    ada.sees("Your time:")
    ada.tap("Chat")
    assert ada.page.get_by_label("Write a message").is_hidden()
    ada.tap("Good luck!")
    ada.page.locator(".bottom .bubble").get_by_text("Good luck!").wait_for()


def test_a_host_on_a_phone_admits_a_latecomer_pauses_and_replaces(standalone, phone):
    ada = phone(link(standalone().port))
    ada.enter("Ada", "Open Table")
    ada.page.get_by_label("Bots in free seats:").select_option("beginner")
    ada.tap("Start")
    ada.until(lambda: any(each.get("waiting_for") == [0] for each in ada.notices))
    bo = phone(ada.page.url)
    bo.enter("Bo", "Ask for a Seat")
    bo.sees("You are watching until the host answers.")
    ada.sees("Bo would like to play")
    ada.tap("Let Them In")
    bo.sees("The others are still choosing their cards.")

    ada.tap("Table")
    ada.tap("Pause")
    bo.sees("The host has paused the game.")
    ada.tap("Resume")
    ada.tap("Table")
    ada.tap("Replace")
    bo.tap("I’m Back")
    bo.button("I’m Back").wait_for(state="hidden")

    bo.tap("Table")
    bo.tap("Leave Table")
    bo.sees("Leave the table? A bot will take your seat.")
    bo.tap("Leave Table")
    bo.sees("You have left the table.")
    bo.tap("Find Another Game")
    bo.sees("Quick Match")
