"""Help at the table: accepting a hinted pass, "why not this one?", and the tutor."""

from itertools import count
from threading import Event

import pytest
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QApplication

from hearts_qt.app.coach.windows import CoachWindows
from hearts_qt.bots.coach import review
from hearts_qt.bots.coach.hints import sentences
from hearts_qt.bots.neural import weights
from hearts_qt.controllers.coach import tasks
from hearts_qt.controllers.controller import Controller, Update
from hearts_qt.controllers.settings import preferences
from hearts_qt.formats.record import Aid
from hearts_qt.models.table.playback import Wait
from hearts_qt.rules import Play, Rules, Seat, legal_cards, parse_card
from hearts_qt.views.table.geometry import Side
from tests.coaching import think_briefly
from tests.games import dealt, play, random_game
from tests.patience import PATIENCE
from tests.person import Key

QUEEN, KING, FOUR = map(parse_card, ("QS", "KS", "4S"))
HANDS = {"west": "2S", "north": "QS", "east": "3S", "south": "KS 4S"}
# The king would take the queen, and the four ducks her.
QUEEN_ON_THE_TABLE = play(dealt(Rules(), **HANDS), "2S QS 3S")


@pytest.fixture
def person(launch, monkeypatch):
    think_briefly(monkeypatch)
    person = launch("--deal", 3)
    person.wait_to_be_asked()
    return person


@pytest.fixture
def pupil(person):
    person.window.ui.tutor.trigger()
    person.sit_down_to(QUEEN_ON_THE_TABLE)
    return person


def wait_for_the_hint(person):
    worker = person.window.findChild(CoachWindows).hinter
    person.qtbot.waitUntil(lambda: not worker.is_busy)


def right_click(person, card):
    point, table = person.point_of(card), person.core.table
    reason = QContextMenuEvent.Reason.Mouse
    QApplication.sendEvent(table, QContextMenuEvent(reason, point, table.mapToGlobal(point)))
    wait_for_the_hint(person)


def hinted(person):
    return {row.card for row in person.hand.rows if row.hinted}


def stopped_after(person, card):
    person.click(card)
    person.qtbot.waitUntil(lambda: bool(person.core.prompts.prompt.buttons))


def choice_of_the_last_two_cards():
    games = (random_game(Rules(), seed).rewound(n) for seed in count() for n in range(49, 53))
    return next(
        game
        for game in games
        if game.waiting_for == (Seat.SOUTH,) and len(legal_cards(game.view(Seat.SOUTH))) == 2
    )


def test_a_hinted_pass_is_accepted_with_one_click(person):
    person.type(Key.Key_Question)
    wait_for_the_hint(person)
    cards = hinted(person)
    person.press_button("Pass the Marked Cards")
    assert set(person.game.rounds[0].passes[Seat.SOUTH]) == cards
    assert len(cards) == 3


def test_enter_accepts_a_hinted_pass_and_without_one_says_how_to_choose(person):
    person.type(Key.Key_Return)
    assert person.prompt == "Choose 3 cards first, by click or with Space."
    person.type(Key.Key_Question)
    wait_for_the_hint(person)
    cards = hinted(person)
    person.type(Key.Key_Return)
    assert set(person.game.rounds[0].passes[Seat.SOUTH]) == cards


def test_choosing_a_card_after_the_hint_brings_the_usual_button_back(person):
    person.type(Key.Key_Question)
    wait_for_the_hint(person)
    hint = person.prompt
    person.click(person.hand.cards[0])
    assert not person.button("Pass left to West").isEnabled()
    assert person.prompt == hint


@pytest.mark.parametrize("by", ["mouse", "key"])
def test_why_not_names_the_cost_of_the_card_and_plays_nothing(person, by):
    person.sit_down_to(QUEEN_ON_THE_TABLE)
    if by == "mouse":
        right_click(person, KING)
    else:
        person.type(Key.Key_K)
        while person.core.table.current_card != KING:
            person.type(Key.Key_K)
        person.type(Key.Key_W)
        wait_for_the_hint(person)
    assert "queen" in person.prompt
    assert "king" in person.prompt
    assert hinted(person) == {FOUR}
    assert person.game == QUEEN_ON_THE_TABLE
    assert person.core.offline.record.aided_decisions == {(1, 1)}


def test_why_not_gives_the_rule_for_a_barred_card_and_is_no_aid(person):
    person.sit_down_to(QUEEN_ON_THE_TABLE)
    right_click(person, next(row.card for row in person.hand.rows if row.barred))
    assert person.prompt == "You must follow suit: play a spade."
    assert (hinted(person), person.core.offline.record.aids - {Aid.REPLAYED_DEAL}) == (set(), set())


def test_a_slow_hint_says_that_it_is_coming(person, monkeypatch):
    monkeypatch.setattr(
        tasks, "find_hint", lambda view, against, earlier, stop: [stop.wait(PATIENCE)]
    )
    person.type(Key.Key_Question)
    person.qtbot.waitUntil(lambda: person.prompt == "Thinking…")
    assert not person.core.offline.record.aids


def test_the_tutor_is_off_by_default(person):
    person.sit_down_to(QUEEN_ON_THE_TABLE)
    person.click(KING)
    assert person.playback.wait is Wait.TIME
    assert Aid.TUTOR not in person.core.offline.record.aids


def test_the_tutor_stops_a_costly_card_and_takes_it_back(pupil):
    pupil.core.settings.set(preferences.ALLOW_UNDO, False)
    stopped_after(pupil, KING)
    pupil.click_felt()
    assert (pupil.playback.wait, pupil.view.trick.cards[-1]) == (Wait.SUSPENDED, KING)
    assert "queen" in pupil.prompt

    pupil.press_button("Take It Back")
    assert (pupil.game, pupil.playback.wait) == (QUEEN_ON_THE_TABLE, Wait.MOVE)
    assert hinted(pupil) == {FOUR}
    assert pupil.core.table.current_card == FOUR
    assert pupil.core.offline.record.aids >= {Aid.TUTOR, Aid.UNDO}
    stopped_after(pupil, KING)


def test_the_tutors_buttons_leave_the_trick_in_sight(pupil):
    stopped_after(pupil, KING)
    geometry = pupil.core.table.table_geometry
    trick = [geometry.card_rect(geometry.trick_card(side)).toRect() for side in Side]
    for text in ("Take It Back", "Play On"):
        assert not any(pupil.button(text).geometry().intersects(card) for card in trick)


def test_a_slow_tutor_says_that_it_is_thinking(person, monkeypatch):
    monkeypatch.setattr(tasks, "judge_move", lambda view, move, stop: [stop.wait(PATIENCE)])
    person.window.ui.tutor.trigger()
    person.sit_down_to(QUEEN_ON_THE_TABLE)
    person.click(KING)
    person.qtbot.waitUntil(lambda: person.prompt == "The tutor is thinking…")
    assert person.playback.wait is Wait.SUSPENDED


def test_a_trick_that_the_tutor_lets_pass_still_waits_for_the_player(pupil, monkeypatch):
    may_answer, judge_move = Event(), tasks.judge_move

    def judge_slowly(view, move, stop):
        may_answer.wait(PATIENCE)
        return judge_move(view, move, stop)

    monkeypatch.setattr(tasks, "judge_move", judge_slowly)
    monkeypatch.setattr(tasks, "find_best_move", lambda view, stop: [])
    pupil.core.settings.set(preferences.WAIT_AFTER_TRICK, True)
    pupil.sit_down_to(QUEEN_ON_THE_TABLE)
    pupil.click(FOUR)
    pupil.qtbot.waitUntil(lambda: pupil.prompt == "The tutor is thinking…")
    may_answer.set()
    pupil.qtbot.waitUntil(lambda: pupil.playback.wait is Wait.GO_ON)
    assert pupil.prompt.startswith("North takes the trick")


def test_no_aid_plays_the_last_card_while_the_tutor_asks_about_the_one_before(pupil, monkeypatch):
    costly = review.judge(QUEEN_ON_THE_TABLE.view(Seat.SOUTH), Play(Seat.SOUTH, KING), Event())
    monkeypatch.setattr(tasks, "find_best_move", lambda view, stop: [])
    monkeypatch.setattr(tasks, "judge_move", lambda view, move, stop: [costly])
    monkeypatch.setattr(sentences, "mistake_sentence", lambda *_: "Costly.")
    pupil.core.settings.set(preferences.PLAY_FORCED_CARDS, True)
    pupil.core.settings.set(preferences.FINISH_SETTLED_ROUNDS, True)
    game = choice_of_the_last_two_cards()
    pupil.sit_down_to(game)
    stopped_after(pupil, pupil.hand.cards[0])
    pupil.qtbot.waitUntil(lambda: Seat.SOUTH in pupil.game.waiting_for)
    pupil.press_button("Take It Back")
    assert (pupil.game, pupil.playback.wait) == (game, Wait.MOVE)

    stopped_after(pupil, pupil.hand.cards[0])
    pupil.press_button("Play On")
    pupil.qtbot.waitUntil(lambda: bool(pupil.view.sheet))


def test_the_keys_can_answer_the_tutor(pupil):
    stopped_after(pupil, KING)
    assert QApplication.focusWidget() is pupil.button("Take It Back")
    pupil.type(Key.Key_Tab, Key.Key_Return)
    pupil.wait_to_be_asked()
    assert QUEEN in pupil.view.taken(Seat.SOUTH)


def test_the_tutor_lets_a_good_card_pass_and_the_game_counts_as_aided(pupil):
    pupil.click(FOUR)
    pupil.qtbot.waitUntil(lambda: bool(pupil.view.tricks))
    record = pupil.core.offline.record
    assert (Aid.TUTOR in record.aids, record.aided_decisions) == (True, set())


@pytest.mark.parametrize("way_out", ["new game", "switched off"])
def test_a_stopped_table_never_stays_stuck(pupil, way_out):
    stopped_after(pupil, KING)
    if way_out == "new game":
        pupil.core.starter.new_game(4)
    else:
        pupil.window.ui.tutor.trigger()
    pupil.wait_to_be_asked()
    assert "Take It Back" not in [button.text for button in pupil.core.prompts.prompt.buttons]


def test_the_tutor_keeps_out_of_other_controllers_games(pupil):
    remote = Controller()
    pupil.core.active.add(remote)
    remote.reset.emit(Update(QUEEN_ON_THE_TABLE.view(Seat.SOUTH), decision=1))
    game, events = QUEEN_ON_THE_TABLE.apply(Play(Seat.SOUTH, KING))
    remote.updated.emit(Update(game.view(Seat.SOUTH), events))
    assert pupil.playback.wait is Wait.TIME
    assert not pupil.window.ui.tutor.isEnabled()


def test_without_weights_the_tutor_says_so_once_and_play_goes_on(person, monkeypatch, tmp_path):
    monkeypatch.setattr(weights, "shipped_path", lambda: tmp_path / "gone.npz")
    person.window.ui.tutor.trigger()
    person.sit_down_to(QUEEN_ON_THE_TABLE)
    person.qtbot.waitUntil(lambda: bool(person.dialogs()))
    person.press_button("OK")
    person.click(KING)
    assert (person.playback.wait, person.dialogs()) == (Wait.TIME, [])
