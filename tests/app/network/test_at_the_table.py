import pytest
from msgspec.structs import replace
from PySide6.QtWidgets import QApplication

from hearts_qt.controllers.settings.preferences import RULES, WELCOMED
from hearts_qt.faces import assign_portraits
from hearts_qt.models.network import pause_timeout
from hearts_qt.models.table.playback import Wait
from hearts_qt.models.table.prompt import Prompt
from hearts_qt.protocol.requests import Pause
from hearts_qt.protocol.values import Presence
from hearts_qt.rules import Phase, Seat, events
from hearts_qt.views.feedback.speech import Speech
from tests.app.network.friends import play
from tests.person import Key


def asked(*friends):
    for each in friends:
        each.until(lambda each=each: each.playback.wait is Wait.MOVE)


def test_decisions_here_and_on_the_network_share_one_count(friend):
    """Else the focus, the bell and the speech would take one for another that they have had."""
    ada = friend("Ada")
    before = ada.core.offline.decision_of(Seat.SOUTH)
    ada.host()
    ada.start()
    asked(ada)
    remote = ada.playback.step.decision
    ada.core.starter.new_game()

    assert before + len(Seat) <= remote < ada.core.offline.decision_of(Seat.SOUTH)


def test_no_move_is_asked_for_while_the_connection_is_lost(game):
    (ada,) = game(1)
    asked(ada)
    with ada.qtbot.waitSignal(ada.core.prompts.changed) as shown:
        ada.lose_connection()

    assert shown.args[0].text == "You can play again once you are connected."
    ada.until(lambda: ada.prompt.startswith("Choose 3 cards"))


def test_the_question_is_spoken_again_when_a_pause_ends(game, monkeypatch):
    (ada,), spoken = game(1), []
    asked(ada)
    ada.net.session.send(Pause(True))
    ada.until(lambda: ada.banner)
    monkeypatch.setattr(Speech, "say", lambda _speech, text: spoken.append(text))
    ada.press_button("Resume")
    ada.until(lambda: not ada.banner)

    assert ada.prompt.startswith("Choose 3 cards")
    assert spoken == [ada.prompt]


def test_escape_leads_from_every_part_of_the_chat_back_to_the_cards(game, qtbot):
    ada, bo = game()
    asked(ada, bo)
    ui = ada.net.dock.ui.players_and_chat.ui
    for part in (ui.message, ui.lines, ui.seats, ui.phrases):
        part.setFocus()
        assert ada.window.focusWidget() is part
        qtbot.keyClick(part, Key.Key_Escape)
        assert ada.core.table.isAncestorOf(ada.window.focusWidget())


def test_players_go_by_name_bots_are_marked_and_the_aids_are_off(game):
    ada, bo = game()
    asked(ada, bo)
    assert ada.prompt == "Choose 3 cards to pass to Bo."
    assert ada.window.windowTitle() == "Hearts – Ada’s table"
    rows = bo.core.models.seats.rows
    assert [row.name.endswith(" (bot)") for row in rows] == [False, True, True, False]
    assert [row.level for row in rows] == [None, "random", "random", None]
    assert [row.portrait for row in rows] == assign_portraits(
        bo.core.models.seats.chosen_portraits, ["", "", "", "Ada"]
    )
    ui = bo.window.ui
    assert not any(each.isEnabled() for each in (ui.undo, ui.hint, ui.cards_out, ui.replay_game))

    ada.write("Good evening")
    bo.until(lambda: bo.chat == ["Ada: Good evening"])
    bo.choose_seat(0)
    bo.press_button("Mute")
    ada.write("Can you hear me?")
    ada.until(lambda: len(ada.chat) == 3)
    bo.players_and_chat.phrases.menu().actions()[1].trigger()
    bo.until(lambda: bo.chat)
    assert bo.chat == ["Bo: Good luck!"]
    assert bo.seats[0] == "1. Ada (host, muted)"


@pytest.mark.slow
def test_the_help_names_no_point_of_the_compass_at_a_network_table(game):
    (ada,) = game(1)
    ada.window.ui.how_to_play.trigger()
    text = ada.dialogs()[-1].ui.text.toPlainText()
    assert "The second seat leads" in text
    assert "West" not in text


@pytest.mark.slow
def test_a_guest_is_asked_before_a_new_game_and_a_broken_link_costs_no_seat(game):
    _ada, bo = game()
    bo.window.ui.new_game.trigger()
    assert bo.message == "Leave the table? A bot will take your seat."
    bo.press_button("Cancel")
    bo.net.join_flow.follow_link("hearts://")
    assert bo.message.startswith("That is not a link to a table.")
    assert bo.table


@pytest.mark.slow
def test_a_small_window_shows_chat_in_the_status_bar_and_keeps_room_for_the_cards(friend):
    ada, bo = friend("Ada"), friend("Bo")
    bo.window.resize(640, 440)
    ada.host()
    bo.join(ada)
    ada.start(bo)
    asked(bo)
    ada.write("Ready?")
    bo.until(lambda: bo.window.statusBar().currentMessage() == "Ada: Ready?")
    assert bo.prompt.startswith("Choose 3 cards")

    bo.net.dock.ui.write.trigger()
    assert bo.net.dock.isVisible()
    bo.until(lambda: bo.net.dock.width() <= max(640 // 3, bo.net.dock.minimumWidth()))


@pytest.mark.slow
def test_choosing_a_player_with_the_mouse_leaves_the_keys_with_the_cards(game):
    ada, bo = game()
    asked(ada, bo)
    ada.activate()
    ada.choose_seat(1)
    ada.type(Key.Key_Space)
    assert len(ada.hand.chosen) == 1


@pytest.mark.slow
def test_a_stand_in_is_announced_once_though_the_player_then_drops_out(game):
    ada, bo = game()
    ada.press_button("Replace")
    bo.until(lambda: bo.banner)
    bo.leave()
    ada.until(lambda: ada.table.occupants[1].presence is Presence.AWAY)
    assert ada.chat.count("A bot is playing for Bo.") == 1


@pytest.mark.slow
def test_the_offline_game_is_kept_and_a_new_one_leaves_the_table(friend):
    ada, bo = friend("Ada"), friend("Bo", "--deal", 7)
    bo.play_until(lambda: bo.view.tricks and bo.playback.wait is Wait.MOVE)
    offline = bo.view
    ada.host()
    bo.join(ada)
    ada.start(bo)

    bo.net.dock.ui.leave.trigger()
    bo.press_button("Leave")
    assert bo.view == offline
    assert bo.window.windowTitle() == "Hearts – Deal 7"
    assert not bo.net.dock.isVisible()
    ada.until(lambda: "Bo has left." in ada.chat)

    ada.window.ui.new_game.trigger()
    assert ada.message.startswith("Stop the game for everybody?")
    ada.press_button("New Game")
    assert (ada.table, ada.net.hosting.is_running, ada.playback.is_live) == (None, False, False)


@pytest.mark.slow
def test_who_has_no_offline_game_comes_back_to_the_welcome(friend):
    ada = friend("Ada", chosen={WELCOMED: False})
    ada.host()
    ada.start()
    assert ada.core.panels.shown is None
    ada.net.dock.ui.leave.trigger()
    ada.press_button("Leave")
    assert not ada.core.active.is_live
    assert ada.button("Play")


@pytest.mark.slow
def test_the_host_pauses_and_replaces_and_the_guest_comes_back(game):
    ada, bo = game(hints=True)
    asked(ada, bo)
    assert bo.window.ui.hint.isEnabled()
    ada.press_button("Pause")
    bo.until(lambda: bo.banner == "The host has paused the game.")
    assert bo.core.prompts.prompt == Prompt("The game is on hold.")
    bo.window.ui.read_trick.trigger()
    assert bo.prompt == "No card is on the table."
    for card in bo.hand.cards[:3]:
        bo.click(card)
    with bo.qtbot.waitSignal(bo.net.session.declined):
        bo.core.move_input.pass_chosen()
    ada.until(lambda: ada.banner)
    ada.press_button("Resume")
    bo.until(lambda: not bo.banner)
    assert bo.prompt.startswith("Choose 3 cards")

    ada.choose_seat(1)
    ada.press_button("Replace")
    bo.until(lambda: bo.banner == "A bot is playing for you." and bo.view.passed)
    ada.until(lambda: ada.core.models.names[1] == "Bot for Bo")
    bo.press_button("I’m Back")
    ada.until(lambda: ada.core.models.names[1] == "Bo")


@pytest.mark.slow
def test_only_a_window_that_is_behind_is_alerted_and_the_clock_shows(game, monkeypatch):
    alerted = []
    monkeypatch.setattr(QApplication, "alert", alerted.append)
    ada, bo = game(clock=True)
    asked(ada, bo)
    assert bo.net.clock.isVisible()
    assert bo.net.clock.text().startswith("Your time: ")

    ada.activate()
    alerted.clear()
    play([ada, bo], lambda: len(bo.view.tricks) == 2)
    assert set(alerted) == {bo.window}
    assert len(alerted) in (2, 3)


@pytest.mark.slow
def test_received_cards_and_open_sheets_give_way_by_themselves(friend, monkeypatch):
    monkeypatch.setattr(pause_timeout, "LOOK_MS", 50)
    monkeypatch.setattr(pause_timeout, "SCORE_SHEET_MS", 50)
    ada = friend("Ada", chosen={RULES["target"]: 100})
    ada.host()
    ada.start()
    asked(ada)
    panels, shown_at = ada.core.panels, {}

    def look():
        """As each pause begins, for it may be over before the test could look."""
        pause = type(ada.playback.step.event)
        if ada.playback.wait is Wait.GO_ON and pause not in shown_at:
            if pause is events.CardsExchanged:
                ada.window.ui.score_sheet.trigger()
            shown_at[pause] = panels.shown

    ada.playback.waiting.connect(look)
    ada.act_by_mouse()
    ada.until(lambda: ada.core.move_input.phase is Phase.PLAY and panels.shown is None)
    assert shown_at[events.CardsExchanged] is panels.scores

    play([ada], lambda: events.RoundScored in shown_at)
    assert shown_at[events.RoundScored] is panels.scores
    ada.until(lambda: ada.core.move_input.phase is Phase.PASS and panels.shown is None)


@pytest.mark.slow
def test_a_score_sheet_that_comes_and_goes_does_not_interrupt_a_chat_line(friend):
    ada = friend("Ada", chosen={RULES["target"]: 100})
    ada.host()
    ada.start()
    play([ada], lambda: len(ada.view.hand) == 1 and ada.core.move_input.phase is Phase.PLAY)
    ada.act_by_mouse()
    ada.activate()
    ada.net.dock.ui.write.trigger()
    ada.until(lambda: ada.core.panels.shown)
    ada.type(*"so ")
    ada.playback.go_on()
    ada.type(*"close", Key.Key_Return)
    ada.until(lambda: ada.chat == ["Ada: so close"])


def test_enter_with_no_card_chosen_is_refused_as_it_is_offline(game):
    (ada,) = game(1)
    asked(ada)
    with ada.qtbot.waitSignal(ada.core.move_input.refused):
        ada.core.move_input.enter(None)
    assert not ada.view.passed


def test_nothing_can_be_practised_during_a_network_game(game):
    (ada,) = game(1)
    asked(ada)
    menu = ada.window.ui.learn_menu
    assert not any(action.isEnabled() for action in menu.actions())
    ada.core.starter.new_game()
    assert ada.window.ui.learn.isEnabled()


def test_a_busy_server_is_explained_once_and_marked_briefly(game):
    (ada,) = game(1)
    calm = ada.table
    experts = tuple(replace(each, level=each.level and "expert") for each in calm.occupants)
    busy = replace(calm, occupants=experts, busy=True)
    for table in (busy, busy):
        ada.net.session.connection.received.emit(table)
    assert ada.seats[2].endswith("(bot, Expert, server busy)")
    ada.net.session.connection.received.emit(calm)
    assert ada.chat == [
        "The server is busy, so the bots do not look ahead for now.",
        "The server is no longer busy.",
    ]
