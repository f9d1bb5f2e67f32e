import re
from threading import Event

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QMessageBox

from hearts_qt.app.coach.windows import CoachWindows
from hearts_qt.bots.coach import review
from hearts_qt.bots.coach.hints import advice
from hearts_qt.bots.neural import weights
from hearts_qt.controllers.controller import Controller, Update
from hearts_qt.controllers.saving.game_store import GameStore
from hearts_qt.controllers.settings import preferences
from hearts_qt.formats.card_names import card_name
from hearts_qt.formats.record import PERSON, Aid, GameRecord
from hearts_qt.models.tone import Tone
from hearts_qt.rules import Game, Phase, Rules, Seat, numbered_deal
from tests.app.coach.made_up_analysis import catch_up
from tests.coaching import think_briefly
from tests.games import case, dealt, play, random_game
from tests.person import LEFT, PATIENCE_MS, Key


@pytest.fixture
def person(launch, monkeypatch):
    think_briefly(monkeypatch)
    person = launch("--deal", 3)
    person.wait_to_be_asked()
    return person


@pytest.fixture
def coach(person):
    return person.window.findChild(CoachWindows)


@pytest.fixture
def held(monkeypatch):
    """Keeps the coach thinking until it is told to stop."""

    class Held:
        began, stopped = Event(), Event()

    def hold(module, name, position):
        real = getattr(module, name)

        def slow(*arguments):
            if not Held.stopped.is_set():
                Held.began.set()
                if arguments[position].wait(PATIENCE_MS / 1000):
                    Held.stopped.set()
            return real(*arguments)

        monkeypatch.setattr(module, name, slow)

    hold(advice, "hint", 1)
    hold(review, "appraise", 2)
    return Held


def wait_for(person, worker):
    while worker.is_busy:
        person.qtbot.waitSignal(worker.busy_changed, timeout=PATIENCE_MS).wait()


def happens(event):
    return event.wait(PATIENCE_MS / 1000)


def hinted(person):
    return tuple(row.card for row in person.hand.rows if row.hinted)


def ask_for_hint(person, coach):
    person.type(Key.Key_Question)
    wait_for(person, coach.hinter)


def open_review(person, coach, rounds=1):
    person.sit_down_to(random_game(Rules(), 2, rounds))
    person.window.ui.review.trigger()
    person.qtbot.waitUntil(lambda: QApplication.activeWindow() is coach.review_window)
    return coach.review_window


def caption(window):
    return window.table.findChild(QLabel, "prompt").text()


def test_a_hint_marks_the_pass_says_why_and_counts_as_an_aid(person, coach):
    ask_for_hint(person, coach)

    assert hinted(person) == advice.hint(person.view).move.cards
    assert all(card_name(card) in person.prompt for card in hinted(person))
    assert QApplication.focusWidget().card == hinted(person)[0]
    assert Aid.HINT in person.core.offline.record.aids


def test_enter_plays_the_hinted_card(person, coach):
    hands = {"west": "AS", "north": "2S", "east": "3S", "south": "QS KS 4S"}
    person.sit_down_to(play(dealt(Rules(), **hands), "AS 2S 3S"))
    ask_for_hint(person, coach)
    (card,) = hinted(person)
    assert f"play the {card_name(card)} " in person.prompt.lower()

    person.type(Key.Key_Return)
    assert person.game.rounds[-1].tricks[0].cards[-1] == card
    assert not person.window.ui.hint.isEnabled()


def test_the_moon_choice_has_a_hint(person, coach):
    game = case("moon-choice-owed").game
    person.core.starter.resume(GameRecord(game, seat=game.waiting_for[0]))
    ask_for_hint(person, coach)
    assert person.prompt.startswith(("Add to the others: ", "Take off my score: "))


def test_hints_can_be_switched_off(person):
    assert person.window.ui.hint.isEnabled()
    person.core.settings.set(preferences.ALLOW_HINTS, False)
    assert not person.window.ui.hint.isEnabled()


@pytest.mark.parametrize("allowed", [True, False])
def test_another_controller_decides_on_hints_and_needs_only_a_view(person, coach, allowed):
    class Remote(Controller):
        def allows(self, aid):
            return allowed

    remote, view = Remote(), Game(Rules()).after(numbered_deal(9, 1)).view(Seat.EAST)
    person.core.active.add(remote)
    remote.reset.emit(Update(view, decision=1))
    ask_for_hint(person, coach)

    assert len(hinted(person)) == 3 * allowed
    assert not person.core.offline.record.aids


def test_a_hint_is_dropped_when_its_decision_has_gone(person, coach, held):
    person.type(Key.Key_Question)
    assert happens(held.began)
    person.core.starter.new_game(4)
    person.wait_to_be_asked()
    assert happens(held.stopped)
    coach.hinter.close()
    QApplication.processEvents()

    assert hinted(person) == ()
    assert Aid.HINT not in person.core.offline.record.aids


def test_without_weights_the_review_says_so_and_the_round_can_still_be_seen(
    person, coach, monkeypatch, tmp_path
):
    monkeypatch.setattr(weights, "shipped_path", lambda: tmp_path / "gone.npz")
    window = open_review(person, coach, rounds=2)
    catch_up(person)

    assert "weights are missing" in window.ui.summary.text()
    assert all(row.open_hand for row in window.models.seats.rows)


def test_only_finished_rounds_can_be_reviewed(person, coach):
    assert not person.window.ui.review.isEnabled()
    window = open_review(person, coach, rounds=2)
    assert (person.view.round_number, window.ui.round.count()) == (3, 2)

    coach.review(GameRecord(Game(Rules()).after(numbered_deal(1, 1))))
    assert "No round of this game is finished" in person.window.findChild(QMessageBox).text()


def test_a_round_is_reviewed_from_the_score_sheet(person, coach, analysed):
    person.sit_down_to(random_game(Rules(), 2).rewound(56))
    person.play_until(lambda: person.core.panels.shown)
    person.press_button("Review…")
    catch_up(person)
    window = coach.review_window
    report = window.analysis.reports[1]

    assert len(window.ui.chart.points) == len(window.review.decisions)
    assert window.ui.choices.model().rowCount() == len(report.decisions[0].choices)
    assert caption(window).startswith("You passed the ")

    notable = window.ui.notable
    QTest.mouseClick(notable.viewport(), LEFT, pos=notable.visualItemRect(notable.item(0)).center())
    assert window.review.place == max(report.decisions, key=lambda each: each.weight).place
    window.review.go_to(report.mistakes[0].place)
    assert window.ui.comment.comment.tone is Tone.BLAME
    assert hinted(window.models) == report.mistakes[0].best
    window.ui.chart.chosen.emit(1)
    assert window.review.place == window.review.decisions[1]
    assert window.models.hand.chosen == report.decisions[1].played


def test_the_review_shows_its_figures_on_request(person, coach, held):
    window = open_review(person, coach)
    window.resize(1200, 740)
    choices = window.ui.choices

    def shown():
        columns = enumerate(choices.model().columns)
        return [column.title for index, column in columns if not choices.isColumnHidden(index)]

    assert shown() == ["Choice", "Verdict"]
    window.ui.figures.click()
    assert shown() == ["Choice", "Points", "Cost", "Win"]


def test_keys_and_buttons_step_through_the_round(person, coach, held):
    window = open_review(person, coach)
    review, first = window.review, person.game.rounds[0]
    assert tuple(row.open_hand for row in window.models.seats.rows) == first.deal.hands

    places = []
    for key in (Key.Key_Left, Key.Key_Right, Key.Key_Home, Key.Key_PageDown, Key.Key_PageUp):
        person.type(key)
        places.append(review.place)
    assert places == [0, 1, 0, review.decisions[1], 0]
    QTest.mouseClick(window.ui.next_decision, LEFT)
    QTest.mouseClick(window.ui.back, LEFT)
    assert window.ui.place.value() == review.place == review.decisions[1] - 1

    person.type(Key.Key_Return, Key.Key_End)
    assert caption(window) == "The round is over."
    assert not window.ui.play_on.isEnabled()


@pytest.mark.parametrize("button", ["next_decision", "forward"])
def test_one_space_too_many_neither_plays_on_nor_closes(person, coach, held, button):
    window = open_review(person, coach)
    window.review.go_to(window.review.decisions[-2])
    getattr(window.ui, button).setFocus()
    with person.qtbot.assertNotEmitted(coach.play_on_requested):
        person.type(*[Key.Key_Space] * 30)

    assert coach.review_window is window
    assert window.ui.place.hasFocus()


def test_the_review_names_the_trick_on_the_table(person, coach, held):
    window = open_review(person, coach)
    stages = []
    for place in range(len(window.review.moments)):
        window.review.go_to(place)
        stages.append(window.ui.stage.text())

    assert list(dict.fromkeys(stages)) == ["Pass", *(f"Trick {n}" for n in range(1, 14)), ""]


def test_in_a_small_window_the_keys_lead_to_a_costly_decision_and_its_verdict(
    person, coach, analysed
):
    window = open_review(person, coach)
    ui = window.ui
    window.resize(640, 450)
    catch_up(person)
    worst, second, *_ = sorted(window.analysis.reports[1].decisions, key=lambda each: -each.weight)
    window.review.go_to(worst.place)
    ui.tabs.setCurrentWidget(ui.round_page)
    ui.notable.setFocus()

    person.type(Key.Key_Down)
    assert window.review.place == second.place
    ui.notable.itemActivated.emit(ui.notable.currentItem())
    assert window.table.isVisible()
    ui.tabs.setCurrentWidget(ui.decision_page)
    assert ui.caption.isVisible()
    assert f"{ui.caption.text()} A mistake." == caption(window)


def test_the_review_outlives_a_new_game_and_keeps_to_its_own(person, coach, analysed):
    window, game = open_review(person, coach), person.game
    person.core.starter.new_game(4)
    catch_up(person)
    assert window.analysis.reports[1].score == game.sheet[0].scores[Seat.SOUTH]


def test_play_on_from_here_asks_and_starts_a_game_of_its_own(person, coach, held):
    window = open_review(person, coach)
    person.type(Key.Key_PageDown, Key.Key_PageDown)
    view, old = window.review.moment.view, person.core.offline.record
    person.press_button("Play On from Here")
    person.press_button("Cancel")
    person.qtbot.waitUntil(lambda: QApplication.activeWindow() is window)
    person.press_button("Play On from Here")
    person.press_button("Leave and Play On")
    person.wait_to_be_asked()

    record = person.core.offline.record
    assert (person.view, person.core.move_input.phase) == (view, Phase.PLAY)
    assert record.id != old.id
    assert Aid.REPLAYED_DEAL in record.aids
    assert coach.review_window is None


def test_a_game_from_the_history_or_the_network_is_seen_from_its_own_seat(person, coach, held):
    record = GameRecord(random_game(Rules(), 5), seat=Seat.EAST)
    person.window.findChild(GameStore).review_requested.emit(record)
    assert set(coach.review_window.models.hand.cards) == set(
        record.game.rounds[0].deal.hands[Seat.EAST]
    )

    other = GameRecord(random_game(Rules(), 6), seat=Seat.WEST)
    remote = type("Remote", (Controller,), {"record": other})()
    person.core.active.add(remote)
    remote.reset.emit(Update(other.game.view(other.seat)))
    person.core.panels.review_requested.emit()
    assert coach.review_window.review.record is other


@pytest.mark.parametrize(("deal_number", "bot"), [(None, "Cy (bot)"), (5, "Cy")])
def test_the_bots_of_a_network_game_are_marked(person, coach, held, deal_number, bot):
    names, players = ("Al", "Bo", "Cy", ""), (PERSON, PERSON, "expert", "expert")
    game = random_game(Rules(), 5)
    coach.review(GameRecord(game, deal_number=deal_number, names=names, players=players))
    assert [row.name for row in coach.review_window.models.seats.rows] == ["Al", "Bo", bot, "East"]


def test_a_small_review_window_shows_its_parts_as_tabs(person, coach, held):
    window = open_review(person, coach)
    ui = window.ui
    window.resize(640, 450)
    assert (ui.tabs.count(), window.table.isVisible(), ui.choices.isVisible()) == (3, True, False)
    assert ui.buttons.geometry().right() < 640

    window.resize(1200, 740)
    assert all(part.isVisible() for part in (window.table, ui.choices, ui.chart))
    widgets = window.findChildren(QLabel) + window.findChildren(QAbstractButton)
    letters = re.findall(r"&(\w)", " ".join(widget.text() for widget in widgets).lower())
    assert len(letters) == len(set(letters))


def test_ctrl_tab_turns_a_small_review_from_the_slider_and_leaves_a_large_one(person, coach, held):
    window, control = open_review(person, coach), Qt.KeyboardModifier.ControlModifier
    ui = window.ui
    window.resize(640, 450)
    for modifier, tab in ((control, 1), (control | Qt.KeyboardModifier.ShiftModifier, 0)):
        ui.place.setFocus()
        person.type(Key.Key_Tab, modifier=modifier)
        assert ui.tabs.currentIndex() == tab
    person.type(Key.Key_End)
    assert window.review.place == ui.place.maximum()

    window.resize(1200, 740)
    ui.place.setFocus()
    person.type(Key.Key_Tab, modifier=control)
    assert ui.place.hasFocus()


def test_the_badge_of_a_raised_card_leaves_the_verdict_readable(person, coach, held):
    window = open_review(person, coach)
    window.resize(1200, 740)
    hand, prompt = window.models.hand, window.table.findChild(QLabel, "prompt")
    middle, verdicts = (hand.rows[6].card,), []
    hand.choose(middle)
    for marked in ((), middle):
        hand.hint(marked)
        QApplication.processEvents()
        window.table.cards.settle()
        # After a resize, a timer would do this at any moment.
        window.table.redraw()
        verdicts.append(window.table.grab(prompt.geometry()).toImage())
    assert verdicts[0] == verdicts[1]
