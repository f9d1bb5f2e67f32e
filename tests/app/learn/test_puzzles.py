"""Puzzles at the table, and the player's own mistakes coming back."""

from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from threading import Event

import pytest

from hearts_qt.app.coach.windows import CoachWindows
from hearts_qt.app.learn.wiring import Learn
from hearts_qt.bots.bot import OutOfTimeError
from hearts_qt.bots.learn import making
from hearts_qt.bots.learn.shipped import daily_puzzle, shipped_puzzles
from hearts_qt.bots.neural import weights
from hearts_qt.controllers.settings.preferences import ANALYSE_GAMES
from hearts_qt.formats.record import GameRecord
from hearts_qt.models.table.playback import Wait
from hearts_qt.models.tone import Tone
from hearts_qt.models.wording.puzzles import title
from hearts_qt.rules import Play, Rules, Seat, parse_cards
from hearts_qt.store.progress import ProgressFile
from hearts_qt.translation import tr
from hearts_qt.views.learn.puzzles_section import PuzzlesSection
from tests.app.coach.made_up_analysis import catch_up
from tests.app.saving.helpers import history_in, messages, settle, stored_games
from tests.bots.learn.positions import exit_puzzle
from tests.coaching import finished
from tests.games import random_game
from tests.patience import PATIENCE_MS
from tests.person import Key
from tests.views.dialogs import doubled_mnemonics

CLUB, SPADE, QUEEN = parse_cards("3C 2S QS")
PUZZLE = exit_puzzle()


def learn(person):
    return person.window.findChild(Learn)


def remark(person):
    return learn(person).practice.teacher.remark


def stored(person):
    settle(person)
    return ProgressFile(person.core.home / "progress.json").load()


def sit_down(person):
    learn(person).puzzles.run.start(iter([PUZZLE]))
    return person


def test_a_wrong_card_is_explained_and_only_the_first_try_counts(launch, monkeypatch, tmp_path):
    monkeypatch.setattr(weights, "shipped_path", lambda: tmp_path / "gone.npz")
    person = launch("--deal", 3)
    person.qtbot.waitUntil(lambda: person.game.waiting_for == (Seat.SOUTH,))
    record = sit_down(person).core.offline.record
    assert remark(person).text.startswith("You passed to West: ")
    person.click(SPADE)
    assert remark(person).tone is Tone.BLAME
    assert "queen of spades" in remark(person).text
    assert "3 of clubs" in remark(person).text

    person.press_button("Try Another Card")
    person.click(CLUB)
    assert remark(person).tone is Tone.PRAISE
    person.press_button("Play the Round Out")
    while not person.view.sheet:
        if person.playback.wait is Wait.MOVE:
            person.click(max(row.card for row in person.hand.rows if row.playable))
        else:
            person.qtbot.waitSignal(person.playback.waiting).wait()
    assert remark(person).text.startswith("The round is over. ")
    person.press_button("Done")

    assert not stored(person).results[PUZZLE.id].solved
    assert (person.core.active.record, person.dialogs()) == (record, [])
    home = person.core.home
    person.leave()
    assert stored_games(home) == []


def test_the_tricks_so_far_are_replayed_and_no_card_can_be_played_meanwhile(launch):
    person = sit_down(launch())
    position = person.view
    turns = []
    person.playback.turn_coming.connect(lambda: turns.append(person.view))
    person.press_button("Replay the Tricks")
    for trick in position.tricks:
        assert (person.view.trick, turns) == (trick, [])
        person.click(CLUB)
        person.press_button("Next Trick")
    assert person.view == position
    assert stored(person).results == {}
    person.press_button("Count for Me")
    assert "Clubs: king (Void: West and North). Diamonds: 2, 7, 9 " in remark(person).text


def test_todays_puzzle_is_solved_by_keyboard_alone_and_stays_solved(language, launch):
    person, puzzle = launch(), daily_puzzle(date.today())
    person.window.ui.daily_puzzle.trigger()
    for _ in person.hand.cards:
        if person.window.focusWidget().objectName() != f"card_{puzzle.answers[-1]}":
            person.type(Key.Key_Right)
    person.type(Key.Key_Return)
    assert remark(person).text.startswith(tr("Right."))
    person.type(Key.Key_Return)
    assert learn(person).puzzles.run.puzzle not in (puzzle, None)
    person.leave()

    person = launch()
    person.window.ui.learn.trigger()
    all_themes = person.window.findChild(PuzzlesSection).ui.themes.topLevelItem(0)
    assert all_themes.text(1).startswith("1 ")
    assert person.button(tr("&Today’s Puzzle (Solved)").replace("&", ""))
    assert not doubled_mnemonics(*person.dialogs())


def test_the_longest_title_and_the_buttons_are_whole_in_a_small_window(language, launch, qapp):
    person = launch()
    person.window.resize(640, 480)
    sit_down(person).click(SPADE)
    practice = learn(person).practice
    kind = tr("From one of your games")
    titles = (title(kind, puzzle, is_answered=True) for puzzle in shipped_puzzles())
    practice.teacher.title = max(titles, key=len)
    practice.teacher.changed.emit()
    qapp.processEvents()
    assert person.window.width() == 640
    for part in (practice.strip.ui.title, *practice.strip.buttons):
        assert part.visibleRegion().boundingRect().width() >= part.sizeHint().width()


def test_a_theme_is_started_from_the_window(launch):
    person = launch()
    person.window.ui.learn.trigger()
    themes = person.window.findChild(PuzzlesSection).ui.themes
    for key in (Key.Key_End, Key.Key_Up, Key.Key_Return):
        person.qtbot.keyClick(themes, key)
    assert person.dialogs() == []
    assert learn(person).puzzles.run.puzzle.theme == "shoot-the-moon"


def test_a_newer_progress_file_is_reported_and_puzzles_still_work(launch, home):
    person = launch()
    (home / "progress.json").write_text('{"format": 2}')
    sit_down(person).click(CLUB)
    person.qtbot.waitUntil(lambda: bool(person.dialogs()))
    settle(person)
    (warning,) = person.dialogs()
    assert "newer version" in warning.text()
    assert remark(person).tone is Tone.PRAISE
    assert (home / "progress.json").read_text() == '{"format": 2}'


def test_progress_outlives_a_file_that_is_damaged_while_the_app_runs(launch, home):
    person = launch()
    learn(person).progress.finish_lesson("queen")
    settle(person)
    (home / "progress.json").write_text("{")
    learn(person).progress.finish_lesson("voids")
    (text,) = messages(person)
    assert "progress.damaged-1.json" in text
    assert stored(person).lessons_done == {"queen", "voids"}


@pytest.mark.parametrize("origin", ["played here", "only opened", "taken over"])
def test_only_the_players_own_mistakes_are_collected_unasked(launch, home, analysed, origin):
    record = GameRecord(random_game(Rules(target=10), seed=2), id="one round")
    assert record.game.winners
    if origin == "played here":
        history_in(home).save(record)
    person = launch(chosen={ANALYSE_GAMES: True})
    person.core.starter.resume(record.taken_over() if origin == "taken over" else record)
    catch_up(person)
    assert analysed.rounds == [1]
    progress = stored(person)
    assert bool(progress.untested or progress.unfair) == (origin == "played here")


@pytest.fixture
def blundered(analysed, monkeypatch):
    """A game in which South led the queen in the puzzle's position, its only fair mistake."""
    position = PUZZLE.record().game
    monkeypatch.setattr(
        making, "make_puzzle", lambda game, *_: PUZZLE if game == position else None
    )
    return GameRecord(finished(position.after(Play(Seat.SOUTH, QUEEN)), seed=1), deal_number=1)


def test_a_mistake_is_offered_in_the_report_and_comes_back_a_day_later(launch, blundered, home):
    person = launch()
    person.window.findChild(CoachWindows).report(blundered)
    person.qtbot.waitUntil(lambda: PUZZLE.id in learn(person).progress.progress.mistakes)
    settle(person)
    person.press_button("Try These Again")
    person.activate()
    person.click(CLUB)
    assert remark(person).text.endswith("In your game you played the 2 of spades.")
    person.press_button("Done")
    person.window.ui.learn.trigger()
    assert not person.button("My Mistakes (0)").isEnabled()
    person.leave()

    def a_day_passes(progress):
        yesterday = datetime.now(UTC) - timedelta(days=1)
        mistake = replace(progress.mistakes[PUZZLE.id], last_seen=yesterday)
        return replace(progress, mistakes={PUZZLE.id: mistake})

    ProgressFile(home / "progress.json").change(a_day_passes)
    person = launch()
    person.window.ui.learn.trigger()
    person.press_button("My Mistakes (1)")
    person.activate()
    person.click(CLUB)
    assert stored(person).mistakes == {}


def test_quitting_stops_the_test_of_a_mistake_and_loses_none(launch, blundered, monkeypatch):
    began, fair = Event(), making.make_puzzle

    def until_stopped(game, played, stop):
        began.set()
        assert stop.wait(PATIENCE_MS / 1000)
        raise OutOfTimeError

    monkeypatch.setattr(making, "make_puzzle", until_stopped)
    person = launch(chosen={ANALYSE_GAMES: True})
    person.core.starter.resume(blundered)
    person.qtbot.waitUntil(began.is_set)
    assert PUZZLE.id in stored(person).untested
    person.leave()

    monkeypatch.setattr(making, "make_puzzle", fair)
    person = launch()
    person.window.ui.learn.trigger()
    person.qtbot.waitUntil(lambda: not learn(person).progress.progress.untested)
    assert list(stored(person).mistakes) == [PUZZLE.id]
