"""Lessons in the real window."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtWidgets import QApplication, QListWidget, QPushButton

from hearts_qt.app.learn.wiring import Learn
from hearts_qt.bots.coach.hints.phrases import the_card
from hearts_qt.controllers.settings import preferences
from hearts_qt.models.learn.lessons import all_lessons
from hearts_qt.models.learn.teacher import TeacherRemark
from hearts_qt.models.table.playback import Wait
from hearts_qt.models.table.prompt import PromptButton
from hearts_qt.models.tone import Tone
from hearts_qt.rules import QUEEN_OF_SPADES, Play, Seat, parse_card
from hearts_qt.store.progress import ProgressFile
from hearts_qt.translation import tr
from hearts_qt.views.learn.puzzles_section import PuzzlesSection
from tests.person import Key
from tests.views.dialogs import OFFSCREEN, doubled_mnemonics


def practice_of(person):
    return person.window.findChild(Learn).practice


def skip_pauses(person):
    while person.playback.wait is Wait.TIME:
        person.playback.go_on()


def press_on_card(person, name, key):
    person.wait_to_be_asked(skip=person.playback.go_on)
    for _ in person.hand.cards:
        if person.core.table.current_card != parse_card(name):
            person.type(Key.Key_Right)
    person.type(key)
    skip_pauses(person)


def pass_by_keys(person, names):
    for name in names.split():
        press_on_card(person, name, Key.Key_Space)
    person.type(Key.Key_Return)
    skip_pauses(person)


def press_mnemonic(person, text):
    letter = text[text.index("&") + 1].upper()
    person.type(Key(ord(letter)), modifier=Qt.KeyboardModifier.AltModifier)


def tab_to(person, button):
    for _ in range(12):
        if QApplication.focusWidget() is not button:
            person.type(Key.Key_Tab)
    assert QApplication.focusWidget() is button


def test_a_newcomer_goes_by_keys_through_the_first_lesson_to_a_game_with_the_tutor(
    language, launch, home, monkeypatch
):
    monkeypatch.setattr("hearts_qt.bots.neural.weights.shipped_path", lambda: home / "gone.npz")
    person = launch()
    teacher = practice_of(person).teacher
    tab_to(person, person.core.panels.shown.ui.newcomer)
    person.type(Key.Key_Return, Key.Key_Return, Key.Key_Return)
    for card in ("9C", "AS", "4S", "AH", "3H", "KD", "2H"):
        press_on_card(person, card, Key.Key_Return)
        assert teacher.remark.buttons[0].text == tr("Take It Back" if card == "AS" else "Continue")
        person.type(Key.Key_Return)
    while not person.view.sheet:
        person.qtbot.waitUntil(lambda: person.playback.wait is not Wait.OTHERS)
        if person.playback.wait is not Wait.SUSPENDED:
            person.type(Key.Key_Return)
    points = person.view.sheet[0].scores[0]
    assert teacher.remark.text.startswith(tr("The round is over. You took %n point(s).", n=points))
    assert person.dialogs() == []
    assert not (home / "current.hearts").exists()
    person.type(Key.Key_Return)
    assert [button.text for button in teacher.remark.buttons] == [tr("Deal the Cards")]
    assert person.window.ui.tutor.iconText() in teacher.remark.text
    person.type(Key.Key_Return)

    assert person.core.active.current is person.core.offline
    assert person.core.offline.record.players[1:] == ("beginner",) * 3
    assert person.core.settings.get(preferences.TUTOR)
    assert person.window.ui.toolbar.isVisible()
    person.leave()
    assert ProgressFile(home / "progress.json").load().lessons_done == {"first-round"}


@OFFSCREEN
def test_a_wrong_pass_is_played_out_and_taken_back_by_keys(language, launch):
    person = launch("--deal", 3)
    teacher = practice_of(person).teacher
    person.window.ui.learn.trigger()
    (window,) = person.dialogs()
    person.qtbot.waitUntil(window.isActiveWindow)
    assert not doubled_mnemonics(window)
    assert window.width() <= 640
    assert window.height() <= 450
    window.resize(1, 1)
    puzzles = window.findChild(PuzzlesSection).ui
    assert puzzles.themes.geometry().bottom() < puzzles.note.y()
    person.type(Key.Key_Down)
    press_mnemonic(person, window.findChild(QPushButton, "start").text())
    person.qtbot.waitUntil(lambda: not person.dialogs())
    person.activate()
    person.type(Key.Key_Return)
    question = person.view

    pass_by_keys(person, "AD 7D 7H")
    person.type(Key.Key_Return)
    person.qtbot.waitUntil(lambda: person.view.plays != ())
    skip_pauses(person)
    assert person.view.trick.winning == Play(Seat.SOUTH, QUEEN_OF_SPADES)
    assert the_card(QUEEN_OF_SPADES) in teacher.remark.text
    person.type(Key.Key_Return)
    assert person.view == question
    pass_by_keys(person, "QS KS AD")
    assert teacher.remark.tone is Tone.PRAISE


def test_tab_goes_from_the_cards_through_the_teachers_strip_to_the_status_bar(launch):
    person = launch("--deal", 3)
    person.core.panels.lesson_requested.emit()
    person.type(Key.Key_Return, Key.Key_Return)
    person.wait_to_be_asked()
    strip, card = practice_of(person).strip, QApplication.focusWidget()
    for stop in (strip.ui.text, strip.buttons[0], strip.ui.leave, person.core.status.rules, card):
        person.type(Key.Key_Tab)
        assert QApplication.focusWidget() is stop


def test_the_window_starts_the_first_lesson_that_is_not_done_and_a_card_is_shown(launch):
    person = launch("--deal", 3)
    person.window.findChild(Learn).progress.finish_lesson("first-round")
    person.window.ui.learn.trigger()
    (window,) = person.dialogs()
    lessons = window.findChild(QListWidget, "lessons")
    assert lessons.item(0).text() == "1. Your first round  ✓"
    person.qtbot.keyClick(lessons, Key.Key_Return)
    assert person.dialogs() == []

    person.press_button("Continue")
    person.press_button("Show Me")
    assert practice_of(person).strip.ui.title.text() == "The pass (1 of 3)"
    assert {str(row.card) for row in person.hand.rows if row.hinted} >= {"QS", "KS"}


def texts_of(lesson):
    questions = [question for hand in lesson.hands for question in hand.questions]
    answers = [answer for question in questions for answer in question.answers]
    return [*lesson.introduction, lesson.conclusion, *(each.text for each in questions + answers)]


def test_the_longest_remark_fits_above_the_table_in_a_small_window(language, launch, qapp):
    person = launch()
    person.window.resize(640, 480)
    person.core.panels.lesson_requested.emit()
    strip, table = practice_of(person).strip, person.core.table
    text = max((text for lesson in all_lessons() for text in texts_of(lesson)), key=len)
    practice_of(person).teacher.tell(TeacherRemark(text, (PromptButton("Continue", print),)))
    person.qtbot.waitUntil(lambda: strip.geometry().bottom() < table.y())
    qapp.processEvents()

    label = strip.ui.text
    assert label.height() >= label.heightForWidth(label.width())
    assert label.visibleRegion().boundingRect() == label.rect()
    assert QRect(0, 0, 640, 480).contains(table.geometry())
    assert table.height() >= 300
