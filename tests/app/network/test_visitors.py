"""Latecomers and watchers at their windows, and the question at the host's."""

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QApplication

from hearts_qt.controllers.settings.preferences import RULES
from hearts_qt.formats.record import Aid
from hearts_qt.models.table.narrator import Narrator
from hearts_qt.models.table.playback import Wait
from hearts_qt.protocol import requests
from hearts_qt.views.network.invitation import InvitationDialog
from hearts_qt.views.network.waiting_room import WaitingRoom
from tests.app.network.friends import play
from tests.app.saving.helpers import settle, stored_games
from tests.person import Key
from tests.server.players import Player
from tests.server.servers import LOOPBACK


def come_to(host, guest, button):
    guest.knock(f"{LOOPBACK}:{host.net.hosting.port}")
    guest.reach(InvitationDialog)
    guest.press_button(button)
    guest.until(lambda: guest.table)


def answer(host, button):
    question = host.step.question if host.step else host.net.question
    host.until(lambda: question.isVisible() and question.ui.yes.isEnabled())
    host.press_button(button)


def test_the_hosts_question_takes_no_key_and_no_click_from_the_cards(game, request):
    (ada,) = game(1)
    ada.until(lambda: ada.playback.wait is Wait.MOVE)
    ada.activate()
    table, question = ada.core.table, ada.net.question
    before = table.geometry(), ada.window.focusWidget(), QApplication.activeWindow()
    bo = Player(f"ws://{LOOPBACK}:{ada.net.hosting.port}/", "<b>Bo")
    request.addfinalizer(bo.close)
    with ada.qtbot.waitSignal(question.announced):
        bo.hello().send(requests.Sit())

    assert question.ui.text.text().startswith("<b>Bo would like to play")
    assert (table.geometry(), ada.window.focusWidget(), QApplication.activeWindow()) == before
    covered = QRect(table.mapFrom(ada.window, question.pos()), question.size())
    assert not any(covered.contains(ada.point_of(card)) for card in ada.hand.cards)
    # A click that is already on its way goes through to the table.
    under_yes = question.ui.yes_button.mapTo(ada.window, QPoint(2, 2))
    assert not question.isAncestorOf(ada.window.childAt(under_yes))

    ada.until(question.ui.yes.isEnabled)
    ada.type(Key.Key_Space)
    assert (len(ada.hand.chosen), question.isVisible()) == (1, True)
    ada.press_button("Let Them In")
    ada.until(lambda: ada.seats[1].startswith("2. <b>Bo"))
    assert (question.isVisible(), ada.window.focusWidget()) == (False, before[1])


@pytest.mark.slow
def test_a_latecomer_hears_a_no_and_another_plays_the_game_to_its_end(game, friend):
    (ada,) = game(1)
    bo, cy = friend("Bo"), friend("Cy")
    come_to(ada, bo, "Ask for a Seat")
    assert bo.banner == "You are watching until the host answers."
    answer(ada, "Say No")
    bo.until(lambda: bo.banner == "The host has said no.")

    come_to(ada, cy, "Ask for a Seat")
    answer(ada, "Let Them In")
    cy.until(lambda: cy.is_dealt_in)
    assert cy.banner == ""
    play([ada, cy, bo])
    for each, games in ((cy, 1), (bo, 0)):
        settle(each)
        assert len(stored_games(each.core.home)) == games
    assert not [line for line in bo.window.findChild(Narrator).log.stringList() if "You" in line]


@pytest.mark.slow
def test_a_fifth_person_watches_chats_and_takes_the_seat_that_comes_free(hosted, friend):
    venue, eve = hosted(), friend("Eve")
    ada, bo, *_ = venue.game(4)
    eve.knock(f"{LOOPBACK}:{venue.port}")
    assert eve.reach(InvitationDialog).status.text().startswith("All four seats are taken. You can")
    eve.press_button("Watch")
    eve.until(lambda: eve.view.is_watching)
    assert (eve.seats[4], eve.hand.cards) == ("Eve (you, watching)", ())
    eve.write("hello")
    eve.until(lambda: eve.chat == ["Eve: hello"])

    bo.send(requests.Leave())
    eve.until(lambda: "could be yours" in eve.banner)
    eve.press_button("Ask for a Seat")
    eve.until(lambda: eve.table.own_watcher.wish)
    ada.send(requests.Admit(eve.table.watching, True))
    eve.until(lambda: eve.banner == "The host has said yes. You play from the next deal.")


@pytest.mark.slow
def test_a_watcher_comes_back_by_themselves_when_the_host_resumes(game, friend):
    (ada,) = game(1)
    eve = friend("Eve")
    come_to(ada, eve, "Watch")
    ada.leave()
    eve.until(lambda: eve.banner.startswith("The host has stopped the game."))
    ada = friend("Ada")
    ada.resume_hosting()
    eve.until(lambda: eve.banner.startswith("You are watching."))
    ada.until(lambda: "Eve (watching)" in ada.seats)


@pytest.mark.slow
def test_between_games_seats_and_rules_change_and_the_result_keeps_its_names(game, friend):
    ada, bo = game()
    play([ada, bo])
    names = [each.name for each in ada.core.active.players]
    cy = friend("Cy")
    cy.knock(f"{LOOPBACK}:{ada.net.hosting.port}")
    assert cy.reach(InvitationDialog).status.text().startswith("A game has just ended.")
    cy.press_button("Ask for a Seat")
    ada.until(lambda: "in the next game" in ada.net.question.ui.text.text())
    answer(ada, "Let Them In")
    cy.until(lambda: "You have a seat now." in cy.chat)
    for wanted in (True, False, True):
        bo.net.session.send(requests.Rematch(wanted))
    bo.write("again?")
    for each in (ada, cy):
        each.until(lambda each=each: "Bo: again?" in each.chat)
        assert [player.name for player in each.core.active.players] == names
        assert each.chat.count("Bo wants a rematch.") == 1
    assert cy.view.is_watching, "the bot's result is not Cy's"
    settle(cy)
    assert not stored_games(cy.core.home)

    ada.press_button("Waiting Room")
    for each in (ada, bo, cy):
        each.reach(WaitingRoom)
    heading = cy.step.ui.heading.font()
    bo.press_button("Just Watch")
    ada.press_button("Rules…")
    ada.dialogs()[-1].ui.setup.ui.hints.setChecked(True)
    ada.press_button("OK")
    cy.until(lambda: "The host has changed the rules." in cy.chat)
    assert "Hints are allowed." in cy.step.ui.rules.toPlainText()
    assert cy.step.ui.heading.font() == heading
    bo.until(lambda: bo.net.session.is_watching)

    ada.press_button("Start")
    cy.until(lambda: len(cy.view.hand) == 13)
    bo.until(lambda: bo.view.is_watching and bo.step is None)


def test_the_selection_follows_a_watcher_to_their_seat_and_never_slips_to_another(friend, request):
    ada = friend("Ada")
    ada.host()
    bo, cy, di = (Player(f"ws://{LOOPBACK}:{ada.net.hosting.port}/", n) for n in ("Bo", "Cy", "Di"))
    for each in (bo, cy, di):
        request.addfinalizer(each.close)
        each.hello().send(requests.Watch())
        ada.until(lambda each=each: f"{each.name} (watching)" in ada.seats)
    form = ada.players_and_chat

    ada.choose_seat(4)
    bo.send(requests.WantSeat(True))
    ada.until(lambda: len(ada.seats) == 6)
    assert form.seats.currentIndex().data().startswith("2. Bo")

    ada.choose_seat(5)
    di.send(requests.Leave())
    ada.until(lambda: len(ada.seats) == 5)
    assert not form.remove.isEnabled()


@pytest.mark.slow
def test_a_paused_private_game_gives_its_code_and_a_watcher_can_ask_for_a_seat(standalone, friend):
    ada, bo, server = friend("Ada"), friend("Bo"), f"ws://{LOOPBACK}:{standalone().port}"
    ada.go_online(server, "Open Table", tab=1)
    ada.reach(WaitingRoom)
    ada.start()
    ada.net.dock.ui.pause.trigger()
    ada.net.dock.ui.invite.trigger()
    assert ada.dialogs()[-1].ui.invite.ui.code.text() == ada.table.code
    ada.press_button("Copy")
    ada.press_button("Close")

    bo.go_online(server, "Join", tab=2, code=QApplication.clipboard().text())
    bo.reach(InvitationDialog)
    bo.press_button("Watch")
    bo.until(lambda: "could be yours" in bo.banner)
    assert bo.banner.startswith("The host has paused the game.")
    bo.press_button("Ask for a Seat")
    bot = ada.table.occupants[1].name
    ada.until(lambda: ada.net.question.ui.text.text().endswith(f"the bot {bot}."))
    answer(ada, "Say No")
    bo.until(lambda: bo.banner.endswith("The host has said no."))


@pytest.mark.slow
def test_a_game_joined_in_its_second_round_enters_the_history_as_partly_played(friend):
    ada = friend("Ada", chosen={RULES["target"]: 100, RULES["round_limit"]: 2})
    ada.host()
    ada.start()
    play([ada], lambda: ada.view.round_number == 2)
    bo = friend("Bo")
    come_to(ada, bo, "Ask for a Seat")
    answer(ada, "Let Them In")
    bo.until(lambda: bo.table.joined_late and bo.view.hand)
    play([ada, bo])
    settle(bo)
    assert len(stored_games(bo.core.home)) == 1
    assert Aid.PARTLY_PLAYED in bo.net.remote.record.aids


@pytest.mark.slow
def test_the_news_that_a_table_has_closed_does_not_follow_a_guest_to_the_next(game):
    ada, bo = game()
    play([ada, bo])
    ada.net.dock.ui.leave.trigger()
    bo.until(lambda: bo.banner == "The table has been closed.")
    ada.host()
    bo.join(ada)
    ada.start()
    bo.until(lambda: len(bo.view.hand) == 13)
    assert bo.banner == ""


@pytest.mark.slow
def test_chat_that_was_missed_is_offered_while_the_panel_is_closed(game, friend):
    ada, bo = game()
    bo.leave()
    ada.write("Where are you?")
    ada.until(lambda: "Ada: Where are you?" in ada.chat)
    bo = friend("Bo")
    bo.window.resize(640, 480)
    bo.until(lambda: "came meanwhile" in bo.banner)
    bo.press_button("Show Chat")
    assert (bo.net.dock.isVisible(), bo.banner) == (True, "")
    assert "Ada: Where are you?" in bo.chat
