"""Practice borrows the table, and gives it back as it was."""

import pytest

from hearts_qt.app.learn.wiring import Learn
from hearts_qt.bots.fallback import simple_move
from hearts_qt.controllers.saving.opener import Opener
from hearts_qt.controllers.saving.request import LaunchRequest
from hearts_qt.controllers.settings import preferences
from hearts_qt.models.learn.teacher import TeacherRemark
from hearts_qt.models.table.playback import Wait
from hearts_qt.models.table.prompt import PromptButton
from hearts_qt.rules import PRESETS, Game, Phase, Seat, numbered_deal
from hearts_qt.views.panels.welcome import WelcomePanel
from tests.app.saving.helpers import stored_games
from tests.games import read_game_file
from tests.person import Key
from tests.store.records import as_read


def position(tricks):
    """South is to play to the trick after that many."""
    game = Game(PRESETS["black-lady"]).after(numbered_deal(9, 1))
    while not (
        game.phase is Phase.PLAY
        and len(game.rounds[-1].tricks) == tricks
        and game.waiting_for == (Seat.SOUTH,)
    ):
        game = game.after(simple_move(game.view(game.waiting_for[0])))
    return game


def practise(person, game):
    teacher = person.window.findChild(Learn).practice.teacher
    teacher.begin("Practice")
    teacher.controller.set_up(game)
    teacher.tell(TeacherRemark("Play a card."))
    return teacher


def test_a_round_of_practice_leaves_the_game_and_its_files_as_they_were(launch, home, qtbot):
    aids = {preferences.FINISH_SETTLED_ROUNDS: True, preferences.PLAY_FORCED_CARDS: True}
    person = launch("--deal", 3, chosen=aids)
    person.click(person.hand.cards[0])
    record, view, chosen = person.core.offline.record, person.view, person.hand.chosen
    changes = []
    person.core.offline.record_changed.connect(changes.append)

    teacher = practise(person, position(10))
    teacher.controller.play_out("beginner")
    person.play_until(lambda: person.view.sheet)
    assert person.core.panels.shown is None
    assert not person.window.ui.review.isEnabled()
    assert not person.window.ui.save_game_as.isEnabled()
    person.press_button("Leave")

    assert (person.core.offline.record, person.view) == (record, view)
    assert person.hand.chosen == chosen
    assert changes == []
    person.play_until(lambda: person.view.tricks)
    person.leave()
    assert stored_games(home) == []


def test_leaving_brings_back_the_score_sheet_that_was_shown(launch):
    person = launch("--deal", 3)
    person.sit_down_to(position(12))
    person.play_until(lambda: person.view.sheet)
    sheet = person.view.sheet
    practise(person, position(1))
    assert person.core.panels.shown is None
    person.press_button("Leave")
    assert (person.core.panels.shown, person.view.sheet) == (person.core.panels.scores, sheet)


@pytest.mark.parametrize("bots_have_led", [False, True])
def test_leaving_raises_the_received_cards_again_and_the_game_goes_on(launch, bots_have_led):
    person = launch("--deal", 3, chosen={preferences.TUTOR: True})
    person.play_until(lambda: person.view.received)
    if bots_have_led:
        person.qtbot.waitUntil(lambda: person.game.waiting_for == (Seat.SOUTH,))
        assert person.playback.backlog
    shown = person.view, person.hand.rows, person.prompt
    assert sum(row.received for row in person.hand.rows) == 3
    practise(person, position(1))
    person.press_button("Leave")
    assert (person.view, person.hand.rows, person.prompt) == shown
    person.press_button("Continue")
    person.wait_to_be_asked()
    assert person.view == person.game.view(Seat.SOUTH)
    assert person.playback.wait is Wait.MOVE


def test_leaving_before_the_first_game_returns_to_the_welcome(launch):
    person = launch()
    practise(person, position(1))
    assert person.core.panels.shown is None
    person.press_button("Leave")
    assert isinstance(person.core.panels.shown, WelcomePanel)
    assert person.hand.cards == ()


def test_a_new_game_ends_practice_after_asking_about_the_interrupted_game(launch, qtbot):
    person = launch("--deal", 3)
    person.play_until(lambda: person.view.received)
    teacher = practise(person, position(1))
    person.window.ui.new_game.trigger()
    with qtbot.waitSignal(teacher.ended):
        person.press_button("New Game")
    assert not person.window.findChild(Learn).practice.strip.isVisible()
    person.play_until(lambda: person.view.tricks)


@pytest.mark.parametrize("holds_tricks", [False, True])
def test_the_trick_stays_on_the_table_until_enter_is_pressed(launch, holds_tricks):
    person = launch("--deal", 3, chosen={preferences.WAIT_AFTER_TRICK: holds_tricks})
    teacher = practise(person, position(0))
    remark = TeacherRemark("Look at this.", (PromptButton("Continue", teacher.go_on),))
    teacher.chosen.connect(lambda move: teacher.show_moves([move], remark))
    person.act_by_mouse()
    person.click_felt()
    assert (teacher.remark, person.playback.wait) == (remark, Wait.SUSPENDED)
    assert person.view.trick.is_full
    assert person.prompt == "Press “Continue” above the table."
    person.type(Key.Key_Return)
    assert (len(person.view.tricks), person.view.trick.plays) == (1, ())


def test_quitting_during_practice_keeps_the_game_that_it_interrupted(launch):
    person = launch("--deal", 3)
    person.play_until(lambda: person.view.received)
    practise(person, position(1))
    record = person.core.offline.record
    assert not person.window.ui.undo.isEnabled()
    assert not person.window.ui.replay_game.isEnabled()
    person.leave()
    assert read_game_file(person.core.home / "current.hearts") == as_read(record)


def test_a_second_launch_with_a_deal_ends_practice_and_keeps_the_interrupted_game(launch, home):
    person = launch("--deal", 3)
    person.play_until(lambda: person.view.received)
    teacher = practise(person, position(1))
    record = person.core.offline.record
    with person.qtbot.waitSignal(teacher.ended):
        person.window.findChild(Opener).serve(LaunchRequest(deal=4))
    assert person.core.active.record.deal_number == 4
    person.leave()
    assert stored_games(home) == [as_read(record)]
