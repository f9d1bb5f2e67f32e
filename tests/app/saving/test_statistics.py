import csv
import re
import sqlite3
from contextlib import closing

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QLabel

from hearts_qt.controllers.saving import history_browser
from hearts_qt.controllers.settings.kept_rules import store_kept_rules
from hearts_qt.formats.record import Aid
from hearts_qt.models.wording.statistics import percent
from hearts_qt.rules import Phase, Rules
from tests.app.saving.helpers import (
    choose_file,
    history_in,
    messages,
    near_the_end,
    settle,
    store_of,
    stored_games,
    write_game,
)
from tests.person import Key
from tests.store.problems import execute
from tests.store.records import add_review, finished, moon_game


def open_statistics(person):
    person.type(Key.Key_F4)
    settle(person)
    return person.dialogs()[0].ui


def figures(ui):
    return {row.cells[0]: list(row.cells[1:]) for row in ui.figures.model().rows}


@pytest.fixture
def person(launch, home):
    """Has won 7 of 10, lost one with a hint under other rules, and left one unfinished."""
    history = history_in(home)
    for number in range(10):
        level = "expert" if number < 8 else "master"
        history.save(moon_game(f"moon-{number}", won=number < 7, level=level))
    history.save(moon_game("hint", False, Rules(target=20), aids={Aid.HINT}, names=("=1+1",) * 4))
    history.save(near_the_end())
    return launch("--deal", 3)


def test_ctrl_tab_turns_the_tabs_from_outside_them(person):
    ui = open_statistics(person)
    person.qtbot.waitUntil(ui.tabs.hasFocus)
    ui.rules.setFocus()
    person.type(Key.Key_Tab, modifier=Qt.KeyboardModifier.ControlModifier)
    assert ui.tabs.currentIndex() == 1


def test_seven_of_ten_is_70_percent_and_the_rest_count_apart(person):
    ui = open_statistics(person)
    assert figures(ui)["Games played"] == ["10", "1"]
    assert figures(ui)["Win rate"] == ["70%", "0%"]
    assert figures(ui)["Longest winning streak"] == ["7", "0"]
    assert figures(ui)["Moons suffered"] == ["3", "1"]
    assert ui.others.text().startswith("Of 1 unfinished game")
    assert ui.chart.points[-1].text.endswith(": 70%")


def test_a_game_that_waits_for_the_history_is_counted(person, home):
    settle(person)
    write_game(home / "waiting" / "late.hearts", moon_game("late", won=True))
    assert figures(open_statistics(person))["Games played"] == ["11", "1"]


@pytest.mark.parametrize(
    ("share", "text"), [(None, "–"), (0.001, "1%"), (0.125, "13%"), (0.999, "99%"), (1, "100%")]
)
def test_only_a_clean_sweep_is_100_percent(qapp, share, text):
    assert percent(share) == text


def test_the_filters_narrow_the_figures_and_the_list(person):
    ui = open_statistics(person)
    ui.level.setCurrentText("Expert")
    settle(person)
    assert figures(ui)["Win rate"] == ["88%", "0%"]
    ui.rules.setCurrentText("Black Lady to 20, no passing")
    settle(person)
    assert figures(ui)["Games played"] == ["0", "1"]
    assert ui.games.model().rowCount() == 1


def test_named_rules_go_by_their_name_as_plain_text(person):
    rules = moon_game("hint", False, Rules(target=20)).game.rules
    store_kept_rules(person.core.settings, {rules: "R&R"})
    person.core.starter.new_game(4, rules)
    person.qtbot.waitUntil(lambda: person.core.status.rules.text() == "R&&R")
    person.core.status.rules.click()
    assert person.dialogs()[0].ui.text.toPlainText().startswith("How to play: R&R")
    person.press_button("Close")
    ui = open_statistics(person)
    assert ui.rules.findText("R&R") > 0
    assert "R&R" in [row.cells[3] for row in ui.games.model().rows]


def test_the_figures_of_earlier_reviews_are_shown_apart_where_there_are_any(person, home):
    assert open_statistics(person).measure.count() == 2
    person.press_button("Close")
    person.activate()
    add_review(home / "history.sqlite", "moon-1", 1, 3.5)
    ui = open_statistics(person)
    ui.measure.setCurrentText("Points lost in earlier reviews")
    assert [point.value for point in ui.chart.points] == [3.5]
    assert "3.5" in ui.others.text()


def test_the_list_fetches_its_pages(person, monkeypatch, qtmodeltester):
    monkeypatch.setattr(history_browser, "PAGE_SIZE", 5)
    ui = open_statistics(person)
    for _ in range(2):
        ui.games.model().fetchMore(ui.games.rootIndex())
        settle(person)
    assert [entry.key for entry in ui.games.model().entries] == list(range(12, 0, -1))
    qtmodeltester.check(ui.games.model())
    qtmodeltester.check(ui.figures.model())


def test_an_unfinished_game_is_resumed_and_keeps_its_one_entry(person, home):
    ui = open_statistics(person)
    ui.tabs.setCurrentWidget(ui.history_tab)
    person.press_button("Resume")
    settle(person)
    assert person.dialogs() == []
    person.play_to_the_end()
    settle(person)
    assert (history_in(home).count(), history_in(home).statistics().unfinished) == (12, 0)


def test_resuming_the_game_in_progress_takes_no_move_back(launch):
    person = launch("--deal", 3)
    person.play_until(lambda: person.core.move_input.phase is Phase.PLAY)
    store_of(person).remember(person.core.offline.record)
    person.play_until(lambda: len(person.view.tricks) == 2)
    game = person.game
    open_statistics(person).resume.click()
    settle(person)
    assert person.game == game


def test_review_hands_over_the_chosen_game(person):
    ui = open_statistics(person)
    ui.games.setCurrentIndex(ui.games.model().index(1, 0))
    assert not ui.resume.isEnabled()
    with person.qtbot.waitSignal(store_of(person).review_requested) as request:
        ui.review.click()
    assert request.args[0].id == "hint"


def test_enter_on_a_damaged_game_says_so(person, home):
    with closing(sqlite3.connect(home / "history.sqlite")) as database, database:
        database.execute("UPDATE files SET deflated = x'00'")
    ui = open_statistics(person)
    ui.tabs.setCurrentWidget(ui.history_tab)
    ui.games.setFocus()
    person.type(Key.Key_Return)

    assert messages(person) == ["That game is missing from the history, or damaged."]


def test_the_export_has_every_game_and_no_formula(person, tmp_path):
    open_statistics(person).export_csv.click()
    choose_file(person, tmp_path / "games")
    text = (tmp_path / "games.csv").read_text("utf-8-sig")
    rows = list(csv.DictReader(text.splitlines(), delimiter=text[len("last_played")]))
    assert (len(rows), rows[1]["south_name"]) == (12, "'=1+1")
    assert "Black Lady to 20, no passing" in {row["rules_title"] for row in rows}


def test_a_reset_asks_first_and_ends_on_the_empty_page(person, home):
    ui = open_statistics(person)
    ui.reset.click()
    person.press_button("Cancel")
    settle(person)
    assert history_in(home).count() == 12
    ui.reset.click()
    person.press_button("Delete All")
    assert messages(person) == []
    assert history_in(home).count() == 0
    assert (ui.notice_heading.isVisible(), ui.notice_heading.text()) == (True, "No games yet")
    assert not ui.export_csv.isEnabled()


def test_the_game_finished_just_before_a_reset_does_not_come_back(launch, home):
    write_game(home / "current.hearts", near_the_end())
    person = launch()
    person.play_to_the_end()
    open_statistics(person).reset.click()
    person.press_button("Delete All")
    person.leave()
    launch().leave()
    assert stored_games(home) == []


def test_reset_deletes_the_kept_copy_of_a_history_that_is_now_empty(launch, home):
    home.mkdir()
    (home / "history.recovered-1.sqlite").write_bytes(b"Ada")
    person = launch()
    ui = open_statistics(person)
    ui.reset.click()
    person.press_button("Delete All")
    settle(person)
    assert not list(home.glob("history.recovered*"))
    assert not ui.reset.isEnabled()


def test_a_history_that_cannot_be_read_says_why(launch, home):
    history_in(home).save(finished())
    execute(home / "history.sqlite", "CREATE TABLE news (x); PRAGMA user_version = 9")
    ui = open_statistics(launch())
    assert "newer version" in ui.notice.text()
    assert not ui.reset.isEnabled()


def test_the_dialog_can_be_small_and_its_mnemonics_differ(person):
    ui = open_statistics(person)
    dialog = person.dialogs()[0]
    widgets = dialog.findChildren(QLabel) + dialog.findChildren(QAbstractButton)
    texts = [widget.text() for widget in widgets] + [ui.tabs.tabText(tab) for tab in range(3)]
    letters = re.findall(r"&(\w)", " ".join(texts).lower())
    assert len(letters) == len(set(letters))
    assert dialog.minimumSizeHint().width() <= 640
    assert dialog.minimumSizeHint().height() <= 450


def test_the_overview_opens_with_every_figure_in_sight(person):
    ui = open_statistics(person)
    person.qtbot.waitUntil(lambda: ui.figures.isVisible() and bool(figures(ui)))
    ui.figures.doItemsLayout()
    assert ui.figures.verticalScrollBar().maximum() == 0
