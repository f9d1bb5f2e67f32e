"""Seeded chaos: no order of input may make an illegal move, lose a card, hang or crash."""

import random

import pytest
from PySide6.QtCore import QCoreApplication, QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from hearts_qt.controllers.local import rules_controller, starter
from hearts_qt.controllers.settings import preferences
from hearts_qt.models.table.playback import Wait
from hearts_qt.rules import Game, Seat
from tests.person import LEFT, PLAIN, Key

ACTS, MOVES = 700, 50
KEYS = [Key.Key_Return, Key.Key_Space] * 5 + [
    *(Key.Key_Left, Key.Key_Right, Key.Key_End, Key.Key_Escape, Key.Key_F9),
    *"lqh0",
]
SWITCHES = [
    preferences.CONFIRM_PLAYS,
    preferences.WAIT_AFTER_TRICK,
    preferences.REDUCED_MOTION,
    preferences.PLAY_FORCED_CARDS,
    preferences.FINISH_SETTLED_ROUNDS,
    preferences.SHOW_CARDS_OUT,
    preferences.FOUR_COLOURS,
]


class Monkey:
    def __init__(self, person, seed):
        self.person, self.rng = person, random.Random(seed)
        self.handle = person.window.windowHandle()
        self.habits = {
            self.click: 20,
            self.type: 40,
            self.drag: 6,
            self.obey: 25,
            self.resize: 1,
            self.switch: 2,
            self.undo_or_redo: 2,
            self.start_again: 0.3,
            self.peek_into_a_dialog: 0.5,
        }

    def act(self):
        self.rng.choices(list(self.habits), list(self.habits.values()))[0]()
        QCoreApplication.processEvents()
        self.close_other_windows()

    def point(self):
        table = self.person.core.table
        x, y = self.rng.random(), self.rng.choice([self.rng.random(), 0.8])
        return table.mapToParent(QPoint(int(x * table.width()), int(y * table.height())))

    def click(self):
        press = self.rng.choice([QTest.mouseClick, QTest.mouseDClick])
        press(self.handle, LEFT, PLAIN, self.point())

    def peek_into_a_dialog(self):
        ui = self.person.window.ui
        self.rng.choice([ui.settings, ui.appearance, ui.how_to_play]).trigger()

    def close_other_windows(self):
        for window in [each for each in QApplication.topLevelWidgets() if each.isVisible()]:
            if window is not self.person.window:
                window.close()
                self.person.activate()

    def type(self):
        self.person.type(self.rng.choice(KEYS))

    def drag(self):
        if self.person.core.panels.shown is None:
            QTest.mousePress(self.handle, LEFT, PLAIN, self.point())
            QTest.mouseMove(self.handle, self.point())
            self.rng.choice([self.type, self.undo_or_redo, self.point, self.point])()
            QTest.mouseRelease(self.handle, LEFT, PLAIN, self.point())

    def obey(self):
        if self.person.core.panels.shown is None and self.person.playback.wait is Wait.MOVE:
            self.person.type(Key.Key_Escape)
            self.person.act_by_mouse()

    def resize(self):
        self.person.window.resize(self.rng.randrange(300, 900), self.rng.randrange(300, 700))

    def switch(self):
        settings = self.person.core.settings
        settings.set(self.rng.choice(SWITCHES), self.rng.random() < 0.5)
        settings.set(preferences.SPEED, self.rng.choice(list(preferences.Speed)))
        settings.set(preferences.HAND_ORDER, self.rng.choice(list(preferences.HandOrder)))

    def undo_or_redo(self):
        self.rng.choice([self.person.window.ui.undo, self.person.window.ui.redo]).trigger()

    def start_again(self):
        self.person.window.ui.new_game.trigger()
        if self.person.dialogs():
            self.person.press_button(self.rng.choice(["New Game", "Cancel"]))
            self.person.activate()


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(1, 8))
def test_no_order_of_input_breaks_the_game(launch, monkeypatch, seed):
    for module in (starter, rules_controller):
        monkeypatch.setattr(module, "random", random.Random(seed))
    person = launch("--deal", seed)
    monkey, moves_made = Monkey(person, seed), []
    person.core.offline.updated.connect(moves_made.append)
    for acts in range(2 * ACTS):
        if acts >= ACTS:
            if len(moves_made) > MOVES:
                break
            # The monkey has outrun the timers or the bots, so from here on it waits for them.
            person.wait_to_be_asked(skip=person.playback.go_on)
        monkey.act()
        view = person.view
        assert sorted(person.hand.cards) == list(view.hand)
        assert len(view.hand) == view.hand_size(Seat.SOUTH)
        if person.playback.wait is Wait.MOVE:
            assert view == person.game.view(Seat.SOUTH)

    assert Game(person.game.rules).after_all(person.game.moves) == person.game
    assert len(moves_made) > MOVES
