from collections import Counter
from datetime import date, timedelta

import pytest

from hearts_qt.bots.coach.hints.explanation import Reason
from hearts_qt.bots.learn.puzzle import Difficulty, PuzzleTheme, id_of
from hearts_qt.bots.learn.shipped import daily_puzzle, shipped_puzzles
from hearts_qt.models.wording import puzzles as wording
from hearts_qt.models.wording.names import Names
from hearts_qt.rules import Seat, legal_cards, parse_card
from tests.app.test_languages import speak  # noqa: F401


def test_500_puzzles_cover_every_theme_at_every_difficulty_under_both_rules():
    puzzles = shipped_puzzles()
    assert len(puzzles) >= 500
    assert len({(each.theme, each.difficulty) for each in puzzles}) == len(PuzzleTheme) * len(
        Difficulty
    )
    assert min(Counter(each.theme for each in puzzles).values()) >= 30
    assert {each.game["rules"]["preset"] for each in puzzles} == {"black-lady", "classic"}


def test_no_two_puzzles_share_a_deal_and_each_id_is_its_positions():
    puzzles = shipped_puzzles()
    assert len({str(each.game["rounds"][0]["deal"]) for each in puzzles}) == len(puzzles)
    assert [each.id for each in puzzles] == [id_of(each.game) for each in puzzles]


def test_every_puzzle_has_its_day_before_any_has_a_second():
    days = (date(2030, 1, 31) + timedelta(days) for days in range(len(shipped_puzzles())))
    assert len({daily_puzzle(day).id for day in days}) == len(shipped_puzzles())


def test_a_puzzle_about_the_game_says_how_the_game_is_lost():
    reasons = [each.explanations[0] for each in shipped_puzzles()]
    causes = [said.cause for said in reasons if said.reason is Reason.GAME]
    assert causes.count(None) < len(causes) / 10


def test_only_a_lead_that_nobody_can_beat_is_said_to_keep_the_lead(qapp):
    def said(puzzle_id, played):
        (puzzle,) = (each for each in shipped_puzzles() if each.id == puzzle_id)
        view = puzzle.record().game.view(Seat.SOUTH)
        return wording.verdict(puzzle, view, parse_card(played), Names(), is_own=False)

    assert said("a2bcefaac0", "KD").endswith("The 5 of diamonds was better.")
    assert said("7df8a95bce", "QS").endswith("The ace of diamonds was better, to keep the lead.")


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "de", "es", "fr"])
def test_every_legal_card_of_every_puzzle_is_judged_and_worded(speak, language):  # noqa: F811
    speak(language)
    for puzzle in shipped_puzzles():
        game = puzzle.record().game
        view = game.view(Seat.SOUTH)
        wrong = [card for each in puzzle.explanations for card in each.against]
        assert game.waiting_for == (Seat.SOUTH,)
        assert sorted([*puzzle.answers, *wrong]) == list(legal_cards(view))
        for card in legal_cards(view):
            text = wording.verdict(puzzle, view, card, Names(), is_own=False)
            assert "{" not in text
            assert text.count(".") >= 3, text
            assert (" the " in text) == (language == "en"), text
