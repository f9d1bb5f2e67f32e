from dataclasses import replace

import pytest

from hearts_qt.bots.coach.finding import Verdict
from hearts_qt.bots.coach.hints.explanation import Cause, Explanation, Reason
from hearts_qt.bots.coach.report import (
    Alternative,
    CostlyTrick,
    DecisionReport,
    Luck,
    RoundReport,
    Theme,
)
from hearts_qt.models.tone import Tone
from hearts_qt.models.wording.coach import decisions, review
from hearts_qt.models.wording.names import Names
from hearts_qt.rules import QUEEN_OF_SPADES, Rules, Seat, parse_card
from tests.games import dealt, play

pytestmark = pytest.mark.usefixtures("qapp")

HANDS = {"west": "AS", "north": "2S", "east": "3S", "south": "QS KS 4S"}
VIEW = play(dealt(Rules(), **HANDS), "AS 2S 3S").view(Seat.SOUTH)
QUEEN = Alternative((QUEEN_OF_SPADES,), None, points=4.0, cost=0.0, error=0.0, win_chance=0.4)
KING = Alternative((parse_card("KS"),), None, points=4.0, cost=0.0, error=0.3, win_chance=0.4)
FOUR = Alternative((parse_card("4S"),), None, points=9.2, cost=5.2, error=0.5, win_chance=0.35)
BEST = DecisionReport(3, 1, (QUEEN, KING, FOUR), 0, Verdict.AS_HINTED, 0, 0, 0, Theme.QUEEN, None)
MISTAKE = replace(BEST, made_index=2, verdict=Verdict.MISTAKE, points_lost=5.2, weight=5.2)
UNLUCKY = RoundReport(
    round_number=1,
    seat=Seat.SOUTH,
    decisions=(BEST,),
    score=25,
    par=6.5,
    luck=Luck(deal=1.5, pass_received=6.0, others_cards=11.0),
    win_chance_before=0.25,
    win_chance=0.1,
    shooter=None,
    costliest_trick=CostlyTrick(30, 7, Seat.SOUTH, 15, QUEEN_OF_SPADES, Seat.WEST),
    point_unit=1.0,
)


@pytest.mark.parametrize(
    ("changes", "text"),
    [
        (
            {},
            "You made no clear mistake. In trick 7 you took 15 points, with the queen of spades "
            "from West. The way the others’ cards fell cost you about 11 points.",
        ),
        (
            {"shooter": Seat.EAST, "costliest_trick": None, "luck": Luck(0, 6, 0.5)},
            "You made no clear mistake. East shot the moon! "
            "The cards passed to you cost about 6 points.",
        ),
        (
            {"costliest_trick": replace(UNLUCKY.costliest_trick, points=2), "luck": Luck(9, 1, 8)},
            "You made no clear mistake. A poor deal cost you about 9 points.",
        ),
        ({"score": 6, "decisions": (MISTAKE,)}, "1 mistake cost you about 5 points."),
    ],
)
def test_a_round_that_went_badly_says_what_happened(changes, text):
    assert review.summary(Names(), replace(UNLUCKY, **changes)) == text


def test_a_mistake_states_the_fall_in_the_chance_of_winning_only_once():
    said = Explanation(
        reason=Reason.GAME, against=FOUR.cards, chances=(0.3, 0.2), cause=Cause.OWN_POINTS
    )
    choices = (QUEEN, KING, replace(FOUR, cost=0.0, win_chance=0.1))
    comment = decisions.comment(Names(), VIEW, replace(MISTAKE, choices=choices, explanation=said))
    assert comment.title.endswith("from 40% to 10%.")
    assert comment.text == "The danger is taking more points. The queen of spades was better."


def test_a_fine_play_is_told_by_the_card_that_it_avoided():
    said = Explanation(reason=Reason.POINTS, against=FOUR.cards, gap=5.2)
    fine = replace(BEST, gain=5.2, weight=5.2, explanation=said)
    assert decisions.comment(Names(), VIEW, fine).text == (
        "You avoided a trap. With the 4 of spades, you stood to take about 5 points more. "
        "The queen of spades was better."
    )


def test_the_choices_are_ranked_in_words_and_in_figures():
    assert [row.cells for row in decisions.choices(VIEW, MISTAKE)] == [
        ("Q♠", "Best", "4.0", "", "40%"),
        ("K♠", "About as good", "4.0", "0.0 ± 0.6", "40%"),
        ("4♠ (you)", "Much worse", "9.2", "+5.2 ± 1.0", "35%"),
    ]


@pytest.mark.parametrize(
    ("decision", "title", "tone"),
    [
        (BEST, "The best choice.", Tone.NEUTRAL),
        (replace(BEST, gain=5.2, weight=5.2), "Well played. Q♠ saved about 5 points.", Tone.PRAISE),
        (MISTAKE, "A mistake. 4♠ cost about 5 points.", Tone.BLAME),
        (
            replace(MISTAKE, choices=(QUEEN, KING, replace(FOUR, cost=0.0, win_chance=0.1))),
            "A mistake. 4♠ cut your chance of winning from 40% to 10%.",
            Tone.BLAME,
        ),
    ],
)
def test_praise_and_blame_name_what_was_at_stake(decision, title, tone):
    comment = decisions.comment(Names(), VIEW, decision)
    assert (comment.title, comment.tone) == (title, tone)
