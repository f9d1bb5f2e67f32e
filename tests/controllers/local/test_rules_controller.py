import threading
from dataclasses import replace

import pytest

from hearts_qt.bots.bot import BotUnavailableError
from hearts_qt.bots.fallback import simple_move
from hearts_qt.controllers.local.bots import Bots
from hearts_qt.controllers.local.rules_controller import RulesController
from hearts_qt.controllers.local.undo import Undo
from hearts_qt.formats.game_reader import parse_game
from hearts_qt.formats.game_writer import serialize_game
from hearts_qt.formats.record import Aid, GameRecord
from hearts_qt.rules import (
    Game,
    Pass,
    Phase,
    Play,
    RefusalReason,
    Rules,
    Seat,
    SeatView,
    numbered_deal,
)
from tests.patience import PATIENCE

NEW_GAME = GameRecord(Game(Rules()), id="1", deal_number=5, players=("person", *["bot"] * 3))


class ScriptedBot:
    def __init__(self, think=lambda view, effort: None):
        self.think = think

    def choose(self, view, effort):
        return self.think(view, effort) or simple_move(view)


class Table:
    def __init__(self, qtbot, create):
        self.qtbot = qtbot
        self.bots, self.controller = Bots(create), RulesController()
        self.controller.bots_asked.connect(self.bots.ask)
        self.bots.answered.connect(self.controller.submit)
        self.undo = Undo(self.controller)

    @property
    def game(self):
        return self.controller.record.game

    def wait_for_the_player(self):
        while self.game.waiting_for != (Seat.SOUTH,):
            self.qtbot.waitSignal(self.controller.updated).wait()

    def move(self):
        decision = self.controller.decision_of(Seat.SOUTH)
        self.controller.submit(decision, simple_move(self.game.view(Seat.SOUTH)))

    def take_turns(self, count):
        for _ in range(count):
            self.wait_for_the_player()
            self.move()
        self.wait_for_the_player()


@pytest.fixture
def seat_bots(qtbot):
    tables = []

    def seat(bot=None, create=None):
        tables.append(Table(qtbot, create or (lambda level: bot or ScriptedBot())))
        return tables[-1]

    yield seat
    for table in tables:
        table.bots.close()


def test_bots_think_off_the_gui_thread_and_get_only_their_own_view(seat_bots):
    asked = []
    table = seat_bots(ScriptedBot(lambda view, _: asked.append((threading.get_ident(), view))))
    table.controller.start(NEW_GAME)
    table.wait_for_the_player()

    assert threading.get_ident() not in {thread for thread, _ in asked}
    assert {type(view) for _, view in asked} == {SeatView}
    assert [view.hand for _, view in asked] == list(numbered_deal(5, 1).hands[1:])


def test_a_move_sent_twice_counts_once(seat_bots):
    table = seat_bots()
    table.controller.start(NEW_GAME)
    table.take_turns(1)
    stale = table.controller.decision_of(Seat.SOUTH)
    table.take_turns(1)
    before = table.game

    table.controller.submit(stale, simple_move(before.view(Seat.SOUTH)))
    assert table.game is before


def test_an_illegal_move_is_refused_and_the_decision_stays_open(seat_bots, qtbot):
    table = seat_bots()
    table.controller.start(NEW_GAME)
    decision = table.controller.decision_of(Seat.SOUTH)
    with qtbot.waitSignal(table.controller.refused) as refused:
        table.controller.submit(decision, Pass(Seat.SOUTH, ()))

    assert refused.args[0].reason is RefusalReason.WRONG_PASS_COUNT
    assert table.controller.decision_of(Seat.SOUTH) == decision


@pytest.mark.parametrize(
    "think", [lambda view, _: 1 / 0, lambda view, _: Play(Seat.SOUTH, view.hand[0])]
)
def test_a_failing_bot_is_reported_once_and_the_game_goes_on(seat_bots, think, caplog):
    table = seat_bots(ScriptedBot(think))
    table.controller.start(NEW_GAME)
    table.take_turns(3)

    assert [record.levelname for record in caplog.records] == ["CRITICAL"]
    assert len(table.game.rounds[0].tricks) == 2


def test_intermediate_takes_the_seat_of_a_level_that_cannot_play(seat_bots):
    def create(level):
        if level != "intermediate":
            raise BotUnavailableError("no weights")
        return ScriptedBot()

    table, reasons = seat_bots(create=create), []
    table.bots.unavailable.connect(reasons.append)
    table.controller.start(replace(NEW_GAME, players=("person", "expert", "master", "master")))
    table.take_turns(2)

    assert reasons == ["no weights"]


def test_undo_stops_a_thinking_bot_and_drops_its_answer(seat_bots):
    thinking, stopped = threading.Event(), threading.Event()

    def think_until_stopped(view, effort):
        if view.phase is Phase.PLAY and not thinking.is_set():
            thinking.set()
            if effort.stop.wait(PATIENCE):
                stopped.set()

    table = seat_bots(ScriptedBot(think_until_stopped))
    table.controller.start(NEW_GAME)
    table.wait_for_the_player()
    before = table.game
    table.move()
    assert thinking.wait(PATIENCE)

    table.undo.undo()
    assert stopped.wait(PATIENCE)
    assert table.game == before
    table.take_turns(1)
    assert len(table.game.rounds[0].plays) == 3


def test_undo_reaches_every_decision_of_the_round_and_redo_comes_back(seat_bots):
    table, positions = seat_bots(), []
    table.controller.start(NEW_GAME)
    for _ in range(5):
        table.wait_for_the_player()
        positions.append(table.game)
        table.move()
    table.wait_for_the_player()
    latest = table.game

    for position in reversed(positions):
        table.undo.undo()
        assert table.game == position
    assert not table.undo.can_undo
    while table.undo.can_redo:
        table.undo.redo()
    assert table.game == latest
    assert table.controller.record.aids == {Aid.UNDO}


def test_a_new_move_rules_out_redo(seat_bots):
    table = seat_bots()
    table.controller.start(NEW_GAME)
    table.take_turns(3)
    table.undo.undo()
    table.undo.undo()
    table.move()

    assert not table.undo.can_redo


def test_a_scored_round_cannot_be_undone(seat_bots):
    table = seat_bots()
    table.controller.start(NEW_GAME)
    table.take_turns(14)

    assert len(table.game.sheet) == 1
    assert not table.undo.can_undo


def test_hinted_and_undone_decisions_are_noted_and_stored(seat_bots):
    table = seat_bots()
    table.controller.start(NEW_GAME)
    table.controller.note_aid(Aid.HINT)
    table.take_turns(4)
    table.undo.undo()
    table.undo.redo()
    table.controller.note_aid(Aid.CARDS_OUT)

    stored = parse_game(serialize_game(table.controller.record))
    assert stored.aided_decisions == {(1, 0), (1, 3)}
