from contextlib import ExitStack, closing
from itertools import combinations

import pytest

from hearts_qt.bots.bot import Effort
from hearts_qt.bots.coach.hints.phrases import the_card
from hearts_qt.bots.levels import create_bot
from hearts_qt.controllers.controller import Controller
from hearts_qt.controllers.learn.practice_controller import PracticeController
from hearts_qt.controllers.settings.preferences import Speed
from hearts_qt.controllers.workers.task_worker import TaskWorker
from hearts_qt.models.learn.lesson import PASS
from hearts_qt.models.learn.lesson_run import LessonRun
from hearts_qt.models.learn.lessons import all_lessons, passing
from hearts_qt.models.learn.script import PLAYER, Script
from hearts_qt.models.learn.teacher import Teacher
from hearts_qt.models.table.playback import Wait
from hearts_qt.models.table.table_models import TableModels
from hearts_qt.models.tone import Tone
from hearts_qt.resources import resource_path
from hearts_qt.rules import QUEEN_OF_SPADES, Pass, Phase, Play, Seat, legal_cards, parse_cards

LESSONS = all_lessons()
HANDS = [hand for lesson in LESSONS for hand in lesson.hands]
each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)


def legal_moves(view):
    if view.phase is Phase.PASS:
        return [Pass(view.seat, cards) for cards in combinations(view.hand, 3)]
    return [Play(view.seat, card) for card in legal_cards(view)]


def position_at(script, question):
    before = script.position_before(question.trick)
    return before.after_all(script.moves_before_player(question.trick))


def test_there_are_eight_lessons_and_every_game_file_is_used():
    assert len({lesson.name for lesson in LESSONS}) == 8
    files = {file.stem for file in resource_path("lessons").iterdir()}
    assert files == {hand.file for hand in HANDS}


@pytest.mark.parametrize("hand", HANDS, ids=lambda hand: hand.file)
def test_every_legal_move_after_every_series_of_good_ones_gets_an_answer(hand):
    script = Script(hand.file)
    games = [script.position_before(hand.questions[0].trick)]
    for question in hand.questions:
        assert question.answer_to(script.player_move(question.trick)).is_good
        given, reached = set(), {}
        for earlier in games:
            game = earlier.after_all(script.moves_before_player(question.trick))
            assert PLAYER in game.waiting_for
            answers = {move: question.answer_to(move) for move in legal_moves(game.view(PLAYER))}
            assert any(answer.is_good for answer in answers.values())
            given |= set(answers.values())
            for move, answer in answers.items():
                if answer.is_good and question is not hand.questions[-1]:
                    moved = game.after(move)
                    done = moved.after_all(script.replies(moved, question.trick, is_mistake=False))
                    reached[done.view(PLAYER).hand] = done
        assert given == set(question.answers)
        games = list(reached.values())


class Pupil:
    """Sits at a table without a window, and skips every pause."""

    def __init__(self, qtbot, worker):
        self.qtbot, self.worker = qtbot, worker
        self.interrupted = Controller()
        self.controller = PracticeController(self.interrupted)
        self.models = TableModels(self.controller)
        self.playback = self.models.playback
        self.playback.configure(Speed.INSTANT, reduced_motion=False, holds_tricks=False)
        self.teacher = Teacher(self.controller, self.models)
        self.run = LessonRun(self.teacher, worker)
        self.finished, self.requests = [], []
        self.run.finished.connect(self.finished.append)
        self.controller.bots_asked.connect(self.requests.extend)

    def skip_pauses(self):
        while self.playback.wait is Wait.TIME:
            self.playback.go_on()

    def press(self, text):
        button = self.teacher.remark.buttons[0]
        assert button.text == text
        button.take()
        self.skip_pauses()

    def try_move(self, move, answer):
        self.playback.submit(move)
        self.skip_pauses()
        tone = Tone.PRAISE if answer.is_good else Tone.BLAME
        assert (self.teacher.remark.text, self.teacher.remark.tone) == (answer.text, tone)
        assert self.playback.wait is Wait.SUSPENDED
        assert self.playback.view.trick.is_full or isinstance(move, Pass)

    def see_the_pass_played_out(self, move):
        """The trick on the table must bear out each thing that the teacher says of it."""
        with self.qtbot.waitSignal(self.worker.yielded):
            self.press("Play It Out")
        self.skip_pauses()
        view, text = self.playback.view, self.teacher.remark.text
        trick, taker = view.trick, view.trick.winning.card
        assert (self.playback.wait, set(view.passed)) == (Wait.SUSPENDED, set(move.cards))
        assert trick.is_full
        assert trick.winning.seat is PLAYER is not trick.plays[0].seat
        assert view.rules.points(view.taken(PLAYER)) == 0 < view.rules.points(trick.cards)
        assert f"In trick {len(view.tricks) + 1} " in text
        assert f"take {view.rules.points(trick.cards)} point" in text
        to_beat = max(card for card in trick.cards if card.suit is taker.suit and card != taker)
        assert all(card > to_beat for card in view.hand if card.suit is taker.suit)
        if "price of keeping" in text:
            assert the_card(taker) in text
            assert taker not in view.received
        elif "given you back" in text:
            assert QUEEN_OF_SPADES in move.cards
            assert Play(Seat.WEST, QUEEN_OF_SPADES) in trick.plays
        else:
            (needed,) = (card for card in move.cards if the_card(card) in text)
            assert needed.suit is taker.suit
            assert needed < (taker if taker == QUEEN_OF_SPADES else to_beat)

    def answer(self, question, good_index):
        """Makes each kind of mistake, and then a move of the good kind with that index."""
        view = self.playback.view
        moves = {question.answer_to(move): move for move in legal_moves(view)}
        for answer in (answer for answer in moves if not answer.is_good):
            self.try_move(moves[answer], answer)
            if question.trick == PASS:
                self.see_the_pass_played_out(moves[answer])
            self.press("Take the Pass Back" if question.trick == PASS else "Take It Back")
            assert self.playback.view == view
        assert self.teacher.remark.text == question.text
        good = [answer for answer in moves if answer.is_good]
        answer = good[good_index % len(good)]
        self.try_move(moves[answer], answer)
        self.press("Continue")
        return set(moves) - set(good) | {answer}

    def finish_round(self):
        beginner = create_bot("beginner")
        while not self.finished:
            if self.requests:
                request = self.requests.pop()
                self.controller.submit(request.decision, beginner.choose(request.view, Effort(0)))
            else:
                assert self.playback.wait is Wait.MOVE
                self.playback.submit(legal_moves(self.playback.view)[0])
            self.skip_pauses()


@pytest.fixture
def new_pupil(qtbot):
    with ExitStack() as workers:
        yield lambda: Pupil(qtbot, workers.enter_context(closing(TaskWorker("lesson"))))


@each_lesson
def test_a_lesson_is_played_by_every_branch_that_it_offers(new_pupil, lesson):
    questions = [question for hand in lesson.hands for question in hand.questions]
    heard = set()
    for good_index in range(max(sum(a.is_good for a in each.answers) for each in questions)):
        pupil = new_pupil()
        pupil.run.start(lesson, ())
        for text in lesson.introduction:
            assert pupil.teacher.remark.text == text
            pupil.press("Continue")
        for question in questions:
            heard |= pupil.answer(question, good_index)
        if lesson.free_play:
            assert pupil.teacher.remark.text == lesson.free_play
            pupil.finish_round()
        assert pupil.teacher.remark.text.endswith(lesson.conclusion)
        assert pupil.finished == [lesson.name]

    assert heard == {answer for question in questions for answer in question.answers}


@pytest.mark.parametrize("way_out", ["take back", "leave"])
def test_the_search_for_the_cost_of_a_pass_ends_with_that_pass(new_pupil, way_out):
    pupil = new_pupil()
    pupil.run.start(passing.lesson(), ())
    pupil.press("Continue")
    pupil.playback.submit(Pass(PLAYER, parse_cards("AD 7D 7H")))
    pupil.skip_pauses()
    pupil.press("Play It Out")
    assert pupil.worker.is_busy
    {"take back": pupil.teacher.remark.buttons[1].take, "leave": pupil.teacher.end}[way_out]()
    assert not pupil.worker.is_busy


@pytest.mark.slow
def test_every_wrong_pass_is_played_out_and_taken_back(new_pupil):
    lesson, pupil = passing.lesson(), new_pupil()
    pupil.run.start(lesson, ())
    pupil.press("Continue")
    for (question,) in (hand.questions for hand in lesson.hands):
        for move in legal_moves(pupil.playback.view):
            if not (answer := question.answer_to(move)).is_good:
                pupil.try_move(move, answer)
                pupil.see_the_pass_played_out(move)
                pupil.press("Take the Pass Back")
        pupil.answer(question, 0)
    assert pupil.finished == ["passing"]


@pytest.mark.slow
@each_lesson
def test_master_agrees_with_what_a_lesson_accepts(lesson):
    master = create_bot("master")
    for hand in lesson.hands:
        for question in hand.questions:
            view = position_at(Script(hand.file), question).view(PLAYER)
            appraisal = master.appraise(view, Effort(seed=7, samples=192))
            assert question.answer_to(appraisal.choice).is_good, (hand.file, appraisal.choice)
            accepted = [v for v in appraisal.valuations if question.answer_to(v.move).is_good]
            assert max(valuation.loss for valuation in accepted) < 2, hand.file
