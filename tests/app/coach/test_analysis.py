"""The analysis in the background, the report on a game, and the player's standing."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication

from hearts_qt.app.coach.windows import CoachWindows
from hearts_qt.bots.coach import review
from hearts_qt.bots.coach.report import GameReport
from hearts_qt.bots.coach.standing import rating_of
from hearts_qt.bots.neural import weights
from hearts_qt.controllers.coach.analyser import RECENT_GAMES, Analyser
from hearts_qt.controllers.coach.stored_reports import read_reports, write_report
from hearts_qt.controllers.saving.game_store import GameStore
from hearts_qt.controllers.saving.history_browser import HistoryBrowser
from hearts_qt.controllers.settings.preferences import ANALYSE_GAMES, OPPONENT_LEVELS
from hearts_qt.controllers.workers import task_worker
from hearts_qt.formats.record import Aid, GameRecord
from hearts_qt.models.tone import Tone
from hearts_qt.models.wording.statistics import decimal
from hearts_qt.rules import Game, Rules, numbered_deal
from hearts_qt.store.history.analyses import fingerprints
from hearts_qt.views.widgets.comment_box import CommentBox
from tests.app.coach.made_up_analysis import catch_up, made_up_report
from tests.app.saving.helpers import history_in, messages, settle, write_game
from tests.app.saving.test_statistics import open_statistics
from tests.coaching import finished_well, think_briefly
from tests.games import random_game
from tests.store.problems import execute
from tests.store.records import against, played_on, rewound

ON = {ANALYSE_GAMES: True}


def short_game(seed=2, **details):
    game = random_game(Rules(target=20), seed, rounds=9)
    return GameRecord(game, id=f"game-{seed}", players=against("beginner"), **details)


def stored_rounds(home, record):
    return [r.round_number for r in read_reports(history_in(home), fingerprints(record)).values()]


def store_analysed(home, record):
    history = history_in(home)
    history.save(record)
    reports = [made_up_report(record.game, row.round_number) for row in record.game.sheet]
    for fingerprint, report in zip(fingerprints(record), reports, strict=True):
        write_report(history, fingerprint, report)
    return reports


def open_report(person):
    open_statistics(person).report.click()
    settle(person)
    catch_up(person)
    return person.window.findChild(CoachWindows).report_window


def test_a_round_is_analysed_as_it_ends_and_the_report_is_there_at_the_next_start(
    launch, home, analysed
):
    record = short_game()
    write_game(home / "current.hearts", rewound(record, len(record.game.moves) - 4))
    person = launch(chosen=ON)
    catch_up(person)
    rounds = [row.round_number for row in record.game.sheet]
    assert stored_rounds(home, record) == rounds[:-1] != []

    person.play_to_the_end()
    catch_up(person)
    assert stored_rounds(home, record) == analysed.rounds == rounds
    person.press_button("Game Report…")
    assert person.dialogs()[0].ui.chart.isVisible()

    person.leave()
    assert open_report(launch(chosen=ON)).analysis.is_complete
    assert analysed.rounds == rounds


@pytest.mark.slow
def test_decisions_are_judged_in_play_and_not_again_when_the_round_ends(launch, home, monkeypatch):
    think_briefly(monkeypatch)
    searched, appraise = [], review.appraise
    monkeypatch.setattr(review, "appraise", lambda *call: searched.append(call) or appraise(*call))
    game = finished_well(Game(Rules()).after(numbered_deal(1, 1)))
    record = GameRecord(game, id="last-trick", players=against("beginner"))
    write_game(home / "current.hearts", rewound(record, len(game.moves) - 4))
    person = launch(chosen=ON)
    person.wait_to_be_asked()
    catch_up(person)
    in_play = len(searched)

    person.click(person.hand.cards[0])
    person.qtbot.waitUntil(lambda: bool(person.view.sheet))
    catch_up(person)
    (report,) = person.window.findChild(Analyser).reports.values()
    assert len(searched) == in_play == len(report.decisions)


@pytest.mark.slow
def test_the_real_analysis_of_a_game_gives_its_report(launch, home, monkeypatch):
    think_briefly(monkeypatch)
    record = rewound(short_game(), 57)
    history_in(home).save(record)
    person = launch(chosen=ON)
    catch_up(person)
    assert stored_rounds(home, record) == [1]
    window = open_report(person)
    assert window.ui.summary.text().startswith("Your decisions cost you about ")
    assert "better" in window.findChild(CommentBox).comment.text


def test_quitting_stops_the_analysis_and_the_next_start_goes_on(launch, home, analysed):
    record = short_game()
    history_in(home).save(record)
    analysed.hold_round = 2
    person = launch(chosen=ON)
    person.qtbot.waitUntil(analysed.is_held.is_set)
    person.leave()
    assert analysed.was_stopped
    assert stored_rounds(home, record) == [1]

    analysed.hold_round = None
    catch_up(launch(chosen=ON))
    assert stored_rounds(home, record) == analysed.rounds == [r.number for r in record.game.rounds]


def test_the_analysis_waits_while_cards_move(launch, home, analysed):
    person = launch()
    person.core.table.cards.moving_changed.emit(True)
    person.window.findChild(CoachWindows).report(short_game())
    settle(person)
    with person.qtbot.assertNotEmitted(person.window.findChild(Analyser).changed, wait=100):
        pass
    assert analysed.rounds == []

    person.core.table.cards.moving_changed.emit(False)
    catch_up(person)
    assert analysed.rounds


def test_older_games_wait_until_their_reports_are_opened(launch, home, analysed):
    oldest, history = short_game(), history_in(home)
    history.save(oldest)
    recent = rewound(short_game(3), 57)
    for number in range(RECENT_GAMES):
        history.save(replace(recent, id=str(number)))
    person = launch(chosen=ON)
    catch_up(person)
    assert (stored_rounds(home, recent), stored_rounds(home, oldest)) == ([1], [])

    person.window.findChild(CoachWindows).report(oldest)
    catch_up(person)
    assert len(stored_rounds(home, oldest)) == len(oldest.game.sheet)


def test_nothing_is_analysed_unasked_while_the_setting_is_off(launch, home, analysed):
    history_in(home).save(short_game())
    person = launch()
    settle(person)
    assert person.window.findChild(Analyser) is None

    person.core.settings.set(ANALYSE_GAMES, True)
    catch_up(person)
    assert stored_rounds(home, short_game())


def test_a_round_that_the_player_waits_for_comes_first(launch, home, analysed):
    history_in(home).save(rewound(short_game(3), 57))
    analysed.hold_round = 1
    person = launch(chosen=ON)
    person.qtbot.waitUntil(analysed.is_held.is_set)
    analysed.hold_round = None
    person.window.findChild(CoachWindows).review(rewound(short_game(), 114))
    catch_up(person)
    assert analysed.was_stopped
    assert analysed.rounds == [2, 1, 1]


def test_a_round_that_was_played_again_gets_a_report_of_its_own(launch, analysed):
    first = rewound(short_game(), 57)
    again = played_on(rewound(first, 20), seed=9, moves=37)
    person = launch()
    coach = person.window.findChild(CoachWindows)
    for record in (first, again):
        coach.report(record)
        catch_up(person)
        assert coach.report_window.analysis.reports == {1: made_up_report(record.game, 1)}
    assert made_up_report(first.game, 1) != made_up_report(again.game, 1)


def test_a_history_that_takes_nothing_costs_neither_the_report_nor_a_message(
    launch, home, analysed
):
    history_in(home).save(short_game())
    execute(home / "history.sqlite", "CREATE TABLE news (x); PRAGMA user_version = 9")
    person = launch()
    before = messages(person)
    coach = person.window.findChild(CoachWindows)
    coach.report(short_game())
    catch_up(person)
    assert coach.report_window.analysis.is_complete
    assert messages(person) == before


def test_without_weights_only_the_report_says_so(launch, home, monkeypatch, tmp_path):
    monkeypatch.setattr(weights, "shipped_path", lambda: tmp_path / "gone.npz")
    history_in(home).save(short_game())
    person = launch(chosen=ON)
    catch_up(person)
    assert messages(person) == []
    ui = open_report(person).ui
    assert "weights are missing" in ui.summary.text()
    assert not ui.progress.isVisible()


def test_each_decision_in_the_report_opens_the_review_there(launch, home):
    report = GameReport.of(store_analysed(home, short_game()))
    person = launch()
    window, coach = open_report(person), person.window.findChild(CoachWindows)
    chosen = [each for each in (*report.mattered, report.best_play) if each]
    assert len(window.ui.chart.points) == len(report.win_chances) + 1
    assert sum(point.tone is not Tone.NEUTRAL for point in window.ui.chart.points) == len(chosen)
    assert sum(bar.value for bar in window.ui.shares.bars) == pytest.approx(
        report.score - report.par
    )
    spoken = QAccessible.queryAccessibleInterface(window.ui.shares).text(QAccessible.Text.Name)
    assert f"Your decisions: cost {round(report.points_lost)}" in spoken

    assert report.mattered
    for box, each in zip(window.findChildren(CommentBox), chosen, strict=True):
        box.ui.review.click()
        shown = coach.review_window
        assert (shown.review.round_number, shown.review.place) == (
            each.round_number,
            each.decision.place,
        )
        comment = shown.ui.comment.comment
        assert (comment.text, comment.tone) == (box.comment.text, box.comment.tone)


def test_the_report_shows_the_rounds_that_are_ready_while_the_last_is_analysed(launch, analysed):
    record = short_game()
    analysed.hold_round = record.game.sheet[-1].round_number
    person = launch()
    coach = person.window.findChild(CoachWindows)
    coach.report(record)
    ui = coach.report_window.ui
    person.qtbot.waitUntil(analysed.is_held.is_set)

    assert (ui.progress.value(), ui.progress.isVisible()) == (analysed.hold_round - 1, True)
    assert ui.chart.isVisible()
    assert ui.chart.points[-1].text.startswith(f"After round {analysed.hold_round - 1}: ")
    assert ui.summary.text() == "Weighing your decisions…"


def test_the_report_needs_no_scrolling_sideways_in_a_small_window(launch, home):
    store_analysed(home, short_game())
    window = open_report(launch())
    window.resize(640, 440)
    QApplication.processEvents()
    assert window.size().toTuple() == (640, 440)
    assert window.ui.scroll.horizontalScrollBar().maximum() == 0


def open_standing(person):
    ui = open_statistics(person)
    ui.tabs.setCurrentWidget(ui.standing)
    settle(person)
    return ui.standing.ui


def test_the_standing_leaves_out_what_was_aided_and_chooses_opponents(launch, home):
    aided = frozenset({(1, trick) for trick in range(14)})
    reports = store_analysed(home, short_game(aids={Aid.HINT}, aided_decisions=aided))
    store_analysed(home, replace(short_game(aids={Aid.UNDO}), id="no detail"))
    store_analysed(home, replace(short_game(aids={Aid.REPLAYED_DEAL}), id="replayed"))
    person = launch()
    ui, rating = open_standing(person), rating_of(reports[1:])

    assert ui.heading.text().endswith(rating.level.title())
    assert f"cost {decimal(rating.points_lost)} points" in ui.summary.text()
    assert len(ui.chart.points) == 1
    assert sum(bar.value for bar in ui.themes.bars) == pytest.approx(rating.points_lost)

    person.press_button("Choose Them")
    (level,) = {person.core.settings.get(setting) for setting in OPPONENT_LEVELS}
    assert ui.opponents.text().endswith(f"you play against {level.title()}.")
    assert level != OPPONENT_LEVELS[0].default


def test_the_standing_fills_in_as_the_games_are_analysed_and_reset_clears_it(
    launch, home, analysed
):
    history_in(home).save(short_game())
    person = launch()
    ui = open_standing(person)
    assert ui.heading.text() == "No level yet"
    person.core.settings.set(ANALYSE_GAMES, True)
    catch_up(person)
    assert ui.heading.text().startswith("Your level: ")

    person.press_button("Reset…")
    person.press_button("Delete All")
    settle(person)
    assert stored_rounds(home, short_game()) == []
    assert not person.window.findChild(Analyser).reports


@pytest.mark.parametrize("is_report_open", [False, True])
def test_after_a_reset_only_a_game_whose_report_is_open_is_analysed(
    launch, home, analysed, is_report_open
):
    record = short_game()
    history_in(home).save(record)
    analysed.hold_round = 1
    person = launch()
    coach = person.window.findChild(CoachWindows)
    coach.report(record)
    person.qtbot.waitUntil(analysed.is_held.is_set)
    if not is_report_open:
        coach.close_report()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    analysed.hold_round = None
    HistoryBrowser(person.window.findChild(GameStore)).reset()
    catch_up(person)

    assert analysed.was_stopped
    assert len(stored_rounds(home, record)) == len(record.game.sheet) * is_report_open


def test_a_round_that_fails_is_tried_once_and_holds_up_no_other(launch, home, monkeypatch):
    def fail_in_round_1(game, round_number, seat, stop, judged):
        if round_number == 1:
            raise ZeroDivisionError
        return made_up_report(game, round_number, seat)

    monkeypatch.setattr(review, "analyse_round", fail_in_round_1)
    logged = []
    monkeypatch.setattr(task_worker, "log_unexpected", logged.append)
    record = short_game()
    history_in(home).save(record)
    window = open_report(launch(chosen=ON))

    assert window.ui.summary.text() == "A round could not be analysed."
    assert stored_rounds(home, record) == [row.round_number for row in record.game.sheet[1:]]
    assert len(logged) == 1
