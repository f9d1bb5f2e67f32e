"""Latecomers and watchers at their windows, and the question at the host's."""

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QApplication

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
def test_between_games_seats_and_rules_change_and_a_late_game_enters_no_history(game, friend):
    ada, bo = game()
    play([ada, bo])
    cy = friend("Cy")
    come_to(ada, cy, "Ask for a Seat")
    answer(ada, "Let Them In")
    cy.until(lambda: cy.net.session.me and cy.net.remote.record)
    settle(cy)
    assert not stored_games(cy.core.home)

    ada.press_button("Waiting Room")
    for each in (ada, bo, cy):
        each.reach(WaitingRoom)
    bo.press_button("Just Watch")
    ada.press_button("Rules…")
    ada.dialogs()[-1].ui.setup.ui.hints.setChecked(True)
    ada.press_button("OK")
    cy.until(lambda: "The host has changed the rules." in cy.chat)
    assert "Hints are allowed." in cy.step.ui.rules.toPlainText()
    bo.until(lambda: bo.net.session.is_watching)

    ada.press_button("Start")
    cy.until(lambda: len(cy.view.hand) == 13)
    bo.until(lambda: bo.view.is_watching and bo.step is None)
