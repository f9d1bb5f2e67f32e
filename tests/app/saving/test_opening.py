import os
from dataclasses import replace

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QFileOpenEvent
from PySide6.QtWidgets import QApplication, QMessageBox

from hearts_qt.app.launch import open_window
from hearts_qt.app.options import parse_options
from hearts_qt.controllers.home import open_settings
from hearts_qt.controllers.saving.opener import Opener
from hearts_qt.formats.record import Aid
from hearts_qt.rules import Phase
from hearts_qt.views.network.joining.join_flow import JoinFlow
from tests.app.saving.helpers import (
    choose_file,
    messages,
    near_the_end,
    settle,
    stored_games,
    write_game,
)
from tests.games import read_game_file
from tests.person import LEFT, PLAIN, Person
from tests.store.records import as_read, finished, played_on

LINK = "hearts://localhost:1/ABCD"


def drop(person, url):
    data, actions = QMimeData(), Qt.DropAction.CopyAction | Qt.DropAction.MoveAction
    data.setUrls([url])
    for kind in (QDragEnterEvent, QDropEvent):
        event = kind(QPointF(50, 90), actions, data, LEFT, PLAIN)
        QApplication.sendEvent(person.window, event)
    return event


def by_menu(person, path):
    person.window.ui.open_game.trigger()
    choose_file(person, path)


def by_drop(person, path):
    assert drop(person, QUrl.fromLocalFile(path)).dropAction() is Qt.DropAction.CopyAction


def by_finder(person, path):
    QApplication.sendEvent(QApplication.instance(), QFileOpenEvent(QUrl.fromLocalFile(path)))


@pytest.fixture
def person(launch):
    person = launch("--deal", 3)
    person.play_until(lambda: person.core.move_input.phase is Phase.PLAY)
    return person


@pytest.mark.parametrize("way", [by_menu, by_drop, by_finder])
def test_an_opened_game_replaces_one_that_goes_to_the_history(person, home, tmp_path, way):
    before = as_read(person.core.offline.record)
    way(person, write_game(tmp_path / "Zoë's game #1.hearts", near_the_end()))
    assert messages(person) == []
    assert read_game_file(home / "current.hearts").id == near_the_end().id
    assert stored_games(home) == [before]


@pytest.mark.parametrize("spell", [lambda path: path.name, lambda path: path.as_uri()])
def test_a_file_on_the_command_line_is_on_the_table_at_once(launch, tmp_path, monkeypatch, spell):
    monkeypatch.chdir(tmp_path)
    person = launch(spell(write_game(tmp_path / "a b.hearts", near_the_end())))
    assert person.view.totals == near_the_end().game.totals


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: None, "cannot be read"),
        (lambda path: path.mkdir(), "not a file"),
        (lambda path: getattr(os, "mkfifo", os.mkdir)(path), "not a file"),
        (lambda path: path.write_text('{"format": 2}'), "newer version"),
        (lambda path: path.write_bytes(b" " * 5_000_000), "4 MB"),
    ],
)
def test_a_refused_file_names_the_cause_and_changes_nothing(launch, tmp_path, make, cause):
    person = launch("--deal", 3)
    game_id = person.core.offline.record.id
    make(tmp_path / "bad.hearts")
    by_drop(person, tmp_path / "bad.hearts")
    (text,) = messages(person)
    assert "bad.hearts" in text
    assert cause in text
    assert person.core.offline.record.id == game_id


def test_a_launch_with_a_refused_file_resumes_the_saved_game(launch, home, tmp_path):
    write_game(home / "current.hearts", near_the_end())
    person = launch(tmp_path / "missing.hearts")
    (text,) = messages(person)
    assert "missing.hearts" in text
    assert person.core.offline.record.id == near_the_end().id


@pytest.mark.parametrize("game_id", [None, "someone else's"])
def test_a_finished_file_shows_its_scores_and_is_never_counted(launch, home, tmp_path, game_id):
    path = write_game(tmp_path / "over.hearts", replace(finished(), id=game_id))
    person = launch(path)
    assert person.core.panels.shown is person.core.panels.scores
    assert person.core.panels.scores.ui.review.isVisible()
    person.leave()
    person = launch(path)
    person.press_button("New Game")
    person.leave()
    assert stored_games(home) == []


def test_a_typed_file_played_twice_is_not_two_fresh_games(launch, home, tmp_path):
    path = write_game(tmp_path / "typed.hearts", replace(near_the_end(), id=None))
    for _ in range(2):
        person = launch(path)
        person.play_to_the_end()
        person.leave()
    assert len(stored_games(home)) == 1


def test_save_as_writes_the_game_and_adds_the_suffix(person, tmp_path):
    person.window.ui.save_game_as.trigger()
    choose_file(person, tmp_path / "mine")
    assert read_game_file(tmp_path / "mine.hearts") == as_read(person.core.offline.record)


@pytest.mark.parametrize("answer", ["&Replace", "Cancel"])
def test_save_as_asks_before_the_added_suffix_replaces_a_file(person, tmp_path, answer):
    path = tmp_path / "friday.hearts"
    path.write_bytes(b"old")
    person.window.ui.save_game_as.trigger()
    choose_file(person, tmp_path / "friday")
    assert messages(person) == ["“friday.hearts” already exists. Replace it?"]
    (box,) = person.window.findChildren(QMessageBox)
    next(button for button in box.buttons() if button.text().endswith(answer)).click()
    settle(person)
    assert (path.read_bytes() == b"old") == (answer == "Cancel")


@pytest.mark.parametrize("at_launch", [True, False])
def test_a_file_with_a_slip_is_opened_and_the_slip_is_named(launch, tmp_path, at_launch):
    path = write_game(tmp_path / "typed.hearts", near_the_end())
    path.write_bytes(path.read_bytes().replace(b'"beginner"', b'"mastr"', 1))
    person = launch(path) if at_launch else launch("--deal", 3)
    if not at_launch:
        by_drop(person, path)
    (text,) = messages(person)
    assert "typed.hearts" in text
    assert 'Did you mean "master"?' in text
    assert person.core.offline.record.id == near_the_end().id


def test_save_as_is_offered_in_every_new_game_but_not_before_the_first(launch):
    person = launch()
    assert not person.window.ui.save_game_as.isEnabled()
    for deal_number in (3, 4):
        person.core.starter.new_game(deal_number)
        assert person.window.ui.save_game_as.isEnabled()


def test_a_failed_save_as_is_told_of(person, tmp_path, monkeypatch):
    def fail(_):
        raise PermissionError(13, "Permission denied")

    settle(person)
    monkeypatch.setattr(os, "fsync", fail)
    person.window.ui.save_game_as.trigger()
    choose_file(person, tmp_path / "mine")
    (text,) = messages(person)
    assert text.startswith("The game was not saved.")


def test_links_are_passed_on_and_web_addresses_are_not_taken(launch, monkeypatch):
    person, links = launch("--deal", 3), []
    opener = person.window.findChild(Opener)
    monkeypatch.setattr(opener, "open", links.append)
    drop(person, QUrl("https://localhost/game.hearts"))
    drop(person, QUrl(LINK))
    assert links == [LINK]


def test_a_link_on_the_command_line_is_passed_on_over_the_saved_game(qtbot, home, monkeypatch):
    write_game(home / "current.hearts", near_the_end())
    links = []
    monkeypatch.setattr(JoinFlow, "follow_link", lambda _, link: links.append(link))
    person = Person(qtbot, open_window(open_settings(), parse_options([LINK])))
    try:
        qtbot.waitUntil(lambda: links == [LINK])
        assert person.core.offline.record.id == near_the_end().id
    finally:
        person.leave()


@pytest.mark.parametrize("at_launch", [True, False])
def test_a_game_from_elsewhere_is_finished_as_partly_played(launch, home, tmp_path, at_launch):
    path = write_game(tmp_path / "theirs.hearts", near_the_end())
    person = launch(path) if at_launch else launch("--deal", 3)
    if not at_launch:
        by_menu(person, path)
    person.play_until(lambda: person.game.winners)
    settle(person)
    (stored,) = stored_games(home)
    assert stored.aids == {Aid.PARTLY_PLAYED}
    assert stored.aided_decisions == near_the_end().decisions_made
    assert {(1, 0), (1, 13)} <= stored.aided_decisions


def test_the_players_own_copy_stays_unaided_unless_it_went_on_elsewhere(person, tmp_path):
    saved = person.core.offline.record
    path = write_game(tmp_path / "mine.hearts", saved)
    by_menu(person, path)
    assert not person.core.offline.record.aids

    person.core.starter.new_game()
    person.activate()
    by_menu(person, path)
    assert (person.core.offline.record.id, person.core.offline.record.aids) == (saved.id, set())

    person.activate()
    by_menu(person, write_game(path, played_on(saved, seed=1, moves=12)))
    assert Aid.PARTLY_PLAYED in person.core.offline.record.aids
