import json
import random
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from threading import Event

import msgspec
import pytest

from hearts_qt.bots.coach.hints.advice import explain, hint
from hearts_qt.bots.coach.hints.explanation import Explanation, Plan, Reason, Remark
from hearts_qt.bots.coach.hints.previous_decision import previous_decision
from hearts_qt.bots.coach.hints.sentences import hint_sentence, mistake_sentence, why_not_sentence
from hearts_qt.bots.master import Master
from hearts_qt.rules import (
    PRESETS,
    QUEEN_OF_SPADES,
    Card,
    Game,
    IllegalMoveError,
    Pass,
    Phase,
    Play,
    Rules,
    Seat,
    legal_cards,
    numbered_deal,
    parse_card,
    parse_cards,
)
from tests.bots.rounds import on_turn
from tests.games import dealt, play, random_positions, read_game_file, with_hidden_cards_swapped

HINTS = Path(__file__).parent / "hints"
POSITIONS = Path(__file__).parents[1] / "positions"
NAMES = ("South", "West", "North", "East")


def game_of(name):
    return read_game_file(HINTS / f"{name}.hearts").game


def card(view, name):
    return Play(view.seat, parse_card(name))


def told(game, best, other=None, sentence=hint_sentence):
    view = on_turn(game)
    said = explain(view, card(view, best), other and card(view, other))
    return said, sentence(view, card(view, best), said, NAMES)


@pytest.mark.parametrize(
    ("name", "plan", "reason", "phrases"),
    [
        ("ace-would-catch-the-queen", "avoid", "queen", ["Play the 9", "ace", "take the queen"]),
        ("moon-try-with-hearts", "shoot", "own_moon", ["Go for the moon", "failure costs"]),
        ("queen-is-mine-anyway", "avoid", "points", ["Play the queen", "either way", "only add"]),
        ("sure-moon", "shoot", "none", ["moon is certain", "any card will do"]),
        ("moon-needs-the-queen-last", "shoot", "own_moon", ["lead the 5 of clubs"]),
        ("moon-needs-a-duck", "shoot", "bonus", ["unless somebody takes points"]),
        ("stop-a-moon", "stop", "their_moon", ["Stop West’s moon", "this trick and its 2 points"]),
        ("nothing-at-stake", "avoid", "none", ["no points are left", "any card will do"]),
    ],
)
def test_a_hint_tells_what_matters(name, plan, reason, phrases):
    view = on_turn(game_of(name))
    given = hint(view)
    sentence = hint_sentence(view, given.move, given.explanation, NAMES)
    assert (given.explanation.plan, given.explanation.reason) == (plan, reason)
    assert [phrase for phrase in phrases if phrase not in sentence] == []


def test_a_moon_try_is_announced_before_any_point_is_taken():
    said, sentence = told(game_of("moon-try-unannounced"), "KS")
    assert said.plan is Plan.SHOOT
    assert said.moon_risk > 13
    assert "moon" in sentence
    assert f"a failure costs about {round(said.moon_risk)} points" in sentence


def test_a_moon_try_is_announced_with_the_pass():
    hand = "AS KS QS JS AH KH QH JH TH AD 2C 3C 4D"
    deal = dealt(Rules(), south=hand).rounds[-1].deal
    view = Game(Rules()).after(deal).view(Seat.SOUTH)
    move = Pass(Seat.SOUTH, parse_cards("2C 3C 4D"))
    sentence = hint_sentence(view, move, explain(view, move), NAMES)
    assert sentence.startswith("Go for the moon: pass")


def test_a_moon_that_has_failed_is_given_up_once():
    game = play(game_of("moon-try-with-hearts"), "JH 5H 2H QH 3C")
    assert game.waiting_for == (Seat.SOUTH,)
    said, sentence = told(game, "QS")
    assert (said.plan, said.remark) == (Plan.AVOID, Remark.MOON_GIVEN_UP)
    assert sentence.startswith("Give up on the moon: discard the queen of spades")


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("duck-the-queen", Reason.QUEEN),
        ("queen-off-the-partners-king", Reason.QUEEN),
        ("take-the-jack", Reason.BONUS),
        ("stop-the-moon", Reason.THEIR_MOON),
        ("keep-the-last-heart", Reason.THEIR_MOON),
        ("do-not-end-a-lost-game", Reason.GAME),
        ("take-points-to-go-on", Reason.GAME),
        ("end-a-won-game", Reason.GAME),
    ],
)
def test_the_reason_is_what_the_position_turns_on(name, reason):
    path = POSITIONS / f"{name}.hearts"
    position, view = json.loads(path.read_bytes()), on_turn(read_game_file(path).game)
    named = parse_cards(position.get("wrong") or position["right"])
    wrong = next(each for each in legal_cards(view) if (each in named) == ("wrong" in position))
    said = hint(view, against=Play(view.seat, wrong)).explanation
    assert (said.reason, said.against) == (reason, (wrong,))


@pytest.mark.parametrize(
    ("name", "best", "other", "cause"),
    [
        ("moon-loses-the-game", "KC", "5C", "The danger is that North shoots the moon."),
        ("queen-loses-the-game", "QH", "4H", "The danger is taking the queen of spades."),
        ("west-ends-the-game", "3C", "AC", "The danger is that West reaches 100 points."),
        ("rival-must-take-points", "9H", "AC", "Your chance lies in giving points to West."),
        ("moon-wins-the-game", "QS", "2C", "Your chance lies in a moon."),
    ],
)
def test_a_card_that_costs_the_game_is_told_with_how_it_does(name, best, other, cause):
    said, sentence = told(game_of(name), best, other, mistake_sentence)
    assert said.reason is Reason.GAME
    assert cause in sentence


@pytest.mark.parametrize(
    ("name", "best", "other", "goes_on"),
    [("west-ends-the-game", "3C", "AC", True), ("queen-loses-the-game", "QH", "4H", False)],
)
def test_a_card_that_ends_the_game_is_not_said_to_keep_it_going(name, best, other, goes_on):
    _, sentence = told(game_of(name), best, other)
    assert ("to keep the game going" in sentence) == goes_on


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "best", "other", "claim"),
    [
        ("no-stopper-to-guard", "JD", "5D", "to keep a guard"),
        ("moon-try-with-a-loser", "9C", "TD", "to win this trick"),
        ("king-under-the-ace", "KC", "5D", "to keep the lead"),
        ("a-higher-card-stays", "9D", "KD", "to avoid winning tricks"),
        ("moon-past-stopping", "6S", "2S", "to avoid winning tricks"),
        ("queen-for-the-shooter", "QS", "KS", "Stop East’s moon"),
        ("game-all-but-won", "TD", "7D", "chance of winning"),
        ("partner-has-the-queen", "KD", "5C", "either way"),
        ("jack-waits-for-its-trick", "7C", "JD", "for losing a later trick"),
        ("fewer-points-but-a-worse-game", "2C", "2D", "taking more points"),
        ("guard-of-another-heavy-card", "AD", "4C", "guard for the 7 of clubs"),
        ("queen-led-under-the-ace", "QS", "AD", "to draw out"),
    ],
)
def test_a_hint_makes_no_claim_that_the_position_belies(name, best, other, claim):
    assert claim not in told(game_of(name), best, other)[1]


@pytest.mark.parametrize(
    ("name", "best", "other", "words"),
    [
        ("moon-too-dear-to-stop", "6C", "KC", "West is likely to shoot the moon, but stopping it"),
        ("queen-now-or-probably-later", "8S", "QS", "you take its points"),
    ],
)
def test_a_hint_tells_of_the_danger_that_a_player_sees(name, best, other, words):
    assert words in told(game_of(name), best, other)[1]


def test_a_queen_that_a_team_takes_anyway_is_not_called_the_players_own():
    view = on_turn(game_of("partner-has-the-queen"))
    said = Explanation(against=parse_cards("5C"), remark=Remark.HEAVY_CARD_ANYWAY)
    sentence = hint_sentence(view, card(view, "KD"), replace(said, card=QUEEN_OF_SPADES), NAMES)
    assert sentence.endswith("Your side can expect the queen of spades either way.")


def test_a_mistake_is_told_with_its_harm_and_the_better_card():
    _, sentence = told(game_of("stop-a-moon"), "JC", "3C", mistake_sentence)
    harm, better, _ = sentence.split(".")
    assert harm.startswith("With the 3 of clubs, West stood to shoot the moon about")
    assert better == " The jack of clubs was better, to take this trick and its 2 points"


@pytest.mark.parametrize(
    ("pointed", "start"),
    [
        ("3C", "With the 3 of clubs, West shoots"),
        ("TC", "With the 10 of clubs, you do about as well."),
        ("JC", "Yes, that is the one. Stop West’s moon"),
    ],
)
def test_why_not_answers_for_a_worse_card_an_equal_one_and_the_hinted_one(pointed, start):
    _, sentence = told(game_of("stop-a-moon"), "JC", pointed, why_not_sentence)
    assert sentence.startswith(start)


def test_a_card_that_may_not_be_played_is_refused():
    with pytest.raises(IllegalMoveError):
        told(game_of("stop-a-moon"), "JC", "AD")


def test_one_card_is_filled_up_to_a_pass(briefly):
    view = Game(Rules()).after(numbered_deal(5, 1)).view(Seat.SOUTH)
    best = hint(view).move.cards
    kept = next(each for each in view.hand if each not in best)
    against = hint(view, against=Pass(view.seat, (kept,))).explanation.against
    assert (len(against), set(against) - set(best)) == (3, {kept})
    assert hint(view, against=Pass(view.seat, best[:1])).explanation.is_confirmation


def test_a_queen_that_costs_nothing_is_not_feared():
    view = on_turn(game_of("ace-would-catch-the-queen"))
    harmless = replace(view, rules=view.rules.with_values({QUEEN_OF_SPADES: 0}))
    said = explain(harmless, card(view, "9S"))
    assert "queen" not in hint_sentence(harmless, card(view, "9S"), said, NAMES)


@pytest.mark.parametrize("moves", [0, 9, 30, 44])
def test_an_explanation_is_unchanged_when_hidden_cards_are_swapped(briefly, moves):
    game = list(random_positions(PRESETS["omnibus"], 4))[moves]
    seat = game.waiting_for[0]
    swapped = with_hidden_cards_swapped(game, seat, random.Random(1))
    assert swapped.rounds[-1].hands != game.rounds[-1].hands
    assert hint(swapped.view(seat)) == hint(game.view(seat))


def test_the_previous_decision_is_the_view_that_the_seat_had():
    last = {}
    games = list(random_positions(PRESETS["classic"], 2))
    for game, after in pairwise(games):
        if game.phase is Phase.PLAY:
            view = on_turn(game)
            then, cards = previous_decision(view)
            assert (then, cards) == last.get(view.seat, (games[0].view(view.seat), view.passed))
            if len(legal_cards(view)) > 1:
                last[view.seat] = view, tuple(set(view.hand) - set(after.view(view.seat).hand))
    assert len(last) == 4


def test_an_explanation_can_be_stored():
    said, _ = told(game_of("ace-would-catch-the-queen"), "9S")
    stored = msgspec.json.encode(said, enc_hook=int)
    assert msgspec.json.decode(stored, type=Explanation, dec_hook=lambda _, n: Card(n)) == said


def test_a_stopped_search_gives_no_reason():
    view, stop = on_turn(game_of("stop-a-moon")), Event()
    stop.set()
    assert explain(view, card(view, "JC"), None, stop) == Explanation()


def test_a_moon_try_that_is_declined_comes_with_its_odds():
    said, sentence = told(game_of("moon-try-unannounced"), "TS", "KS", why_not_sentence)
    assert said.plan is not Plan.SHOOT
    assert said.remark is Remark.MOON_DECLINED
    assert sentence.startswith("With the king of spades, you try for a moon: it comes off about")


def test_a_hint_names_a_moon_try_that_no_habit_would_find():
    view = on_turn(game_of("moon-try-unannounced"))
    given = hint(view)
    sentence = hint_sentence(view, given.move, given.explanation, NAMES)
    assert "With the king of spades, you try for a moon: it comes off about" in sentence
    assert "a failure costs about" in sentence


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "best", "others", "plan"),
    [
        ("moon-try-unannounced", "TS", ["AD", "KS"], Plan.AVOID),
        ("stop-a-moon", "JC", ["3C", "TC"], Plan.STOP),
    ],
)
def test_the_plan_does_not_depend_on_the_card_asked_about(name, best, others, plan):
    assert {told(game_of(name), best, other)[0].plan for other in (None, *others)} == {plan}


def test_a_further_question_gets_the_same_answer_without_a_new_search(briefly, monkeypatch):
    view, elsewhere = (on_turn(game_of(name)) for name in ("stop-a-moon", "sure-moon"))
    first, answer = hint(view), hint(view, against=card(view, "3C"))
    assert hint(elsewhere, earlier=first) == hint(elsewhere)
    monkeypatch.delattr(Master, "search")
    assert hint(view, against=card(view, "3C"), earlier=first) == answer


@pytest.mark.parametrize(
    ("trick", "played", "start"),
    [
        ("5S 7S 6S", "QS", "You took the queen of spades yourself: 13 points."),
        ("5S QS 6S", "AS", "With the ace of spades, you took the queen of spades: 13 points."),
    ],
)
def test_a_certain_harm_is_told_as_a_fact(trick, played, start):
    west, north, east = trick.split()
    south = f"{played} 2S 3S 4S 2H 3H 2C 3C 2D 3D"
    game = play(dealt(Rules(), west=west, north=north, east=east, south=south), trick)
    assert told(game, "4S", played, mistake_sentence)[1].startswith(start)


@pytest.mark.parametrize(
    ("plan", "reason", "chances", "words"),
    [
        (Plan.SHOOT, Reason.OWN_MOON, (0.4, 0.1), "your chance of shooting the moon fell from"),
        (Plan.AVOID, Reason.OWN_MOON, (0.15, 0.0), "outside chance of a moon of your own"),
        (Plan.SHOOT, Reason.OWN_MOON, (0.4, 0.35), "the chance of a moon of your own"),
        (Plan.AVOID, Reason.THEIR_MOON, (0.1, 0.15), "risk of an opponent’s moon"),
        (Plan.SHOOT, Reason.THEIR_MOON, (0.1, 0.4), "an opponent stood to shoot"),
        (Plan.AVOID, Reason.QUEEN, (0.1, 0.15), "risk of taking the queen of spades"),
        (Plan.AVOID, Reason.BONUS, (0.15, 0.1), "chance of a bonus"),
    ],
)
def test_a_mistake_names_its_reason_and_whose_moon_it_is(plan, reason, chances, words):
    view = on_turn(game_of("stop-a-moon"))
    said = Explanation(plan, reason, parse_cards("3C"), gap=3, chances=chances)
    said = replace(said, card=QUEEN_OF_SPADES, shooter=view.seat if plan is Plan.SHOOT else None)
    assert words in mistake_sentence(view, card(view, "JC"), said, NAMES)


@pytest.mark.parametrize("sentence", [hint_sentence, why_not_sentence, mistake_sentence])
def test_a_fall_too_small_to_show_is_told_by_its_danger(sentence):
    said, text = told(game_of("sure-win-in-a-won-game"), "JH", "8H", sentence)
    assert said.reason is Reason.GAME
    assert "%" not in text
    assert "The danger is that East shoots the moon." in text
