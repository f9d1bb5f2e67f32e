"""Lessons in the real window."""

import pytest
from PySide6.QtCore import QLocale, QRect
from PySide6.QtWidgets import QApplication, QListWidget

from hearts_qt.app.language import install_language
from hearts_qt.app.learn.wiring import Learn
from hearts_qt.controllers.settings import preferences
from hearts_qt.models.learn.lessons import all_lessons
from hearts_qt.models.learn.teacher import TeacherRemark
from hearts_qt.models.table.playback import Wait
from hearts_qt.models.table.prompt import PromptButton
from hearts_qt.rules import parse_card
from hearts_qt.store.progress import ProgressFile
from tests.person import Key


def practice_of(person):
    return person.window.findChild(Learn).practice


def play_by_keys(person, name):
    person.wait_to_be_asked(skip=person.playback.go_on)
    for _ in person.hand.cards:
        if person.core.table.current_card != parse_card(name):
            person.type(Key.Key_Right)
    person.type(Key.Key_Return)
    while person.playback.wait is Wait.TIME:
        person.playback.go_on()


def tab_to(person, text):
    for _ in range(12):
        if QApplication.focusWidget() is not person.button(text):
            person.type(Key.Key_Tab)
    assert QApplication.focusWidget() is person.button(text)


def test_a_newcomer_goes_by_keys_through_the_first_lesson_to_a_game_with_the_tutor(
    launch, home, monkeypatch
):
    monkeypatch.setattr("hearts_qt.bots.neural.weights.shipped_path", lambda: home / "gone.npz")
    person = launch()
    teacher = practice_of(person).teacher
    tab_to(person, "I Am New: Teach Me")
    person.type(Key.Key_Return, Key.Key_Return, Key.Key_Return)
    for card in ("9C", "AS", "4S", "AH", "3H", "KD", "2H"):
        play_by_keys(person, card)
        assert teacher.remark.buttons[0].text == ("Take It Back" if card == "AS" else "Continue")
        person.type(Key.Key_Return)
    while not person.view.sheet:
        person.qtbot.waitUntil(lambda: person.playback.wait is not Wait.OTHERS)
        if person.playback.wait is not Wait.SUSPENDED:
            person.type(Key.Key_Return)
    assert teacher.remark.text.startswith("The round is over. You took")
    assert person.dialogs() == []
    assert not (home / "current.hearts").exists()
    person.type(Key.Key_Return)

    assert person.core.active.current is person.core.offline
    assert person.core.offline.record.players[1:] == ("beginner",) * 3
    assert person.core.settings.get(preferences.TUTOR)
    assert person.window.ui.toolbar.isVisible()
    person.leave()
    assert ProgressFile(home / "progress.json").load().lessons_done == {"first-round"}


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


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "de", "es", "fr"])
def test_the_longest_remark_fits_above_the_table_in_a_small_window(launch, qapp, language):
    locale = QLocale()
    translators = install_language(qapp, language)
    try:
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
    finally:
        for translator in translators:
            qapp.removeTranslator(translator)
        QLocale.setDefault(locale)
