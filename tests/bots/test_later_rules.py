"""The bots' copies of the rules follow the safe moon, the free heart lead and the round limit."""

from dataclasses import replace

import pytest

from hearts_qt.bots.bot import Effort
from hearts_qt.bots.card_masks import mask_of
from hearts_qt.bots.coach.hints.explanation import Aim, Explanation, Reason
from hearts_qt.bots.coach.hints.play_purposes import play_purposes
from hearts_qt.bots.deduction import ruled_out
from hearts_qt.bots.endgame.position import Position, Simulator
from hearts_qt.bots.neural.position import table_of
from hearts_qt.bots.standings import Standings
from hearts_qt.bots.sure_results import sound_cards
from hearts_qt.models.wording import puzzles
from hearts_qt.models.wording.names import Names
from hearts_qt.rules import DECK, SEATS, Moon, Phase, Rules, Suit, format_cards, legal_cards
from tests.bots.levels import bot
from tests.bots.rounds import on_turn
from tests.bots.test_sure_results import position
from tests.games import case, play, random_positions


def test_a_free_heart_lead_is_simulated_and_rules_out_no_card_that_is_held():
    # With so many penalty cards, hands that hold nothing else are common.
    values = tuple(int(card.rank > 3) for card in DECK)
    free_leads = 0
    for seed in range(6):
        rules = Rules(values=values, forced_queen_lead=False, first_trick_points=seed % 2 == 0)
        for game in random_positions(rules, seed):
            if game.phase is not Phase.PLAY or len(game.rounds[-1].tricks) > 3:
                continue
            view = on_turn(game)
            legal = legal_cards(view)
            assert table_of(view).legal()[0] == mask_of(legal)
            if view.tricks:
                start = Position.of(view)
                found = Simulator(view).legal(mask_of(view.hand), start.best_card, start.unplayed)
                assert found == mask_of(legal)
            assert all(ruled_out(view)[seat].isdisjoint(game.view(seat).hand) for seat in SEATS)
            is_unbroken_lead = not view.trick.plays and not view.hearts_broken
            free_leads += is_unbroken_lead and any(card.suit is Suit.HEARTS for card in legal)
    assert free_leads


def test_a_free_heart_lead_still_shows_that_only_penalty_cards_are_left():
    game = case("queen-or-hearts-lead").game
    leader = game.waiting_for[0]
    excluded = ruled_out(on_turn(play(game, "2H")))[leader]
    assert set(DECK) - excluded == game.rules.penalty_cards


def test_the_standings_know_that_a_safe_moon_keeps_the_game_going():
    view = case("safety-moon").game.rewound(1).view(SEATS[0])
    moon = (26, 0, 0, 0), 0b0011, 0b0001
    added = replace(view, rules=replace(view.rules, moon=Moon.ADD))
    assert Standings(added).outcome(*moon).win_chance == 0
    assert Standings(view).outcome(*moon).win_chance > 0


@pytest.mark.parametrize("level", ["beginner", "intermediate", "expert", "master"])
def test_a_sure_win_is_taken_in_the_last_round_as_it_is_at_the_target(level):
    view = position("end-a-won-game")
    rules = replace(view.rules, target=1000, round_limit=view.round_number)
    view = replace(view, rules=rules)
    assert Standings(view).end_is_in_reach
    assert bot(level).choose(view, Effort.without_search(1)).card in sound_cards(view)
    assert format_cards(sound_cards(view)) == "QS"


@pytest.mark.parametrize("is_last", [False, True])
def test_no_sentence_lets_the_game_go_on_after_its_last_round(is_last):
    view = position("end-a-won-game")
    view = replace(view, rules=replace(view.rules, round_limit=view.round_number + 1 - is_last))
    card, other, *_ = legal_cards(view)
    said = Explanation(reason=Reason.GAME, against=(other,), chances=(0, 1), is_about_losing=True)
    said = replace(said, keeps_game_going=True)

    aims = [purpose.aim for purpose in play_purposes(view, card, said, wins=(0, 0))]
    assert (Aim.KEEP_GAME_GOING in aims) is not is_last
    assert ("The game may end" in puzzles.question(view, Names())) is not is_last
