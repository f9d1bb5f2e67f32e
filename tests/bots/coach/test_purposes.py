"""Each purpose is checked against the whole game, and every explanation must make sentences."""

import random
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, Phase, given, settings

from hearts_qt.bots.coach.hints.advice import explain
from hearts_qt.bots.coach.hints.explanation import Aim, Explanation, Plan, Purpose, Reason
from hearts_qt.bots.coach.hints.pass_purposes import pass_purposes
from hearts_qt.bots.coach.hints.phrases import how_often, purpose_phrase, the_card
from hearts_qt.bots.coach.hints.sentences import hint_sentence, mistake_sentence, why_not_sentence
from hearts_qt.rules import (
    QUEEN_OF_SPADES,
    SEATS,
    Game,
    Pass,
    Play,
    Rules,
    Seat,
    Suit,
    numbered_deal,
    parse_cards,
)
from tests.games import any_move, any_rules, random_positions, seeds

NAMES = ("South", "West", "North", "East")
VIEW = Game(Rules()).after(numbered_deal(1, 1)).view(Seat.SOUTH)
# Shrinking a failure would take minutes.
UNSHRUNK = settings(
    phases=[Phase.generate],
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)


def play_claims(game, move, said, purpose):
    current, seat, card, rules = game.rounds[-1], move.seat, move.card, game.rules
    (other,), subject, values = said.against, purpose.subject, rules.values
    trick = current.trick.with_play(move)
    leads, is_ahead = len(trick.plays) == 1, trick.winning.card == card
    hand = current.hands[seat]
    mine = [c for c in hand if c.suit is card.suit]
    out = [c for s in SEATS if s is not seat for c in current.hands[s]]
    is_heavy_and_out = subject in out and subject in rules.heavy_cards
    has_penalty = any(values[c] > 0 for c in trick.cards)
    in_suit = (each for each in current.tricks if each.suit_led is card.suit)
    discarders = {p.seat for each in in_suit for p in each.plays if p.card.suit is not card.suit}
    is_partners = rules.teams and trick.winning.seat is seat.partner
    return {
        Aim.WIN_TRICK: lambda: is_ahead,
        Aim.TAKE_POINTS: lambda: is_ahead and rules.points(trick.cards) > 0,
        Aim.TAKE_POINTS_EARLY: lambda: is_ahead and has_penalty,
        Aim.WIN_BONUS: lambda: is_ahead and subject in (*trick.cards, *out) and values[subject] < 0,
        Aim.CASH_BONUS: lambda: is_ahead and values[card] < 0,
        Aim.GET_LEAD: lambda: is_ahead and not leads,
        Aim.KEEP_LEAD: lambda: leads and not any(c.suit is card.suit and c > card for c in out),
        Aim.LOSE_LEAD: lambda: leads and any(c.suit is card.suit and c > card for c in out),
        Aim.DUCK: lambda: not leads and not is_ahead,
        Aim.DUCK_HIGH: lambda: not is_ahead and other in mine and other < card,
        Aim.BE_OVERTAKEN: lambda: is_ahead and not trick.is_full and card < other,
        Aim.STAY_BELOW: lambda: is_heavy_and_out and card < subject < other and other in mine,
        Aim.DRAW_OUT: lambda: leads and is_heavy_and_out and subject.suit is card.suit,
        Aim.DRAW_OUT_HIGHER: lambda: (
            leads and not has_penalty and any(c.suit is card.suit and c > card for c in out)
        ),
        Aim.UNLOAD: lambda: values[card] > 0 and not is_partners and (leads or not is_ahead),
        Aim.SPLIT_POINTS: lambda: values[card] > 0 and trick.winning.seat is not said.shooter,
        Aim.SPARE_PARTNER: lambda: is_partners and values[other] > values[card],
        Aim.SHED_FOR_FREE: lambda: not has_penalty and card > other,
        Aim.SHED_EARLY: lambda: leads and discarders <= {seat},
        Aim.SHED_ANYWAY: lambda: is_ahead and card > other > current.trick.winning.card,
        Aim.SHED_HIGH: lambda: any(c.suit is card.suit and c < card for c in (*out, *hand)),
        Aim.SHED_CATCHER: lambda: is_heavy_and_out and subject.suit is card.suit and card > subject,
        Aim.SHED_HEAVY: lambda: card in rules.heavy_cards,
        Aim.SHED_LOSER: lambda: any(c.suit is card.suit and c > card for c in out),
        Aim.VOID_SUIT: lambda: mine == [card] == [subject],
        Aim.SHORTEN_SUIT: lambda: subject in mine and other not in mine,
        Aim.KEEP_LOW: lambda: (
            values[subject] >= 0
            and any(c.suit is subject.suit and c > subject == other for c in out)
        ),
        Aim.KEEP_WINNER: lambda: not any(c.suit is subject.suit and c > subject for c in out),
        Aim.KEEP_STOPPER: lambda: subject == other,
        Aim.KEEP_GUARD: lambda: (
            subject in hand and subject.suit is other.suit != card.suit and other < subject
        ),
        Aim.KEEP_FOR_BONUS: lambda: values[subject] < 0 and other > subject,
        Aim.KEEP_BACK: lambda: subject == other and values[other] != 0,
        Aim.KEEP_GAME_GOING: lambda: said.reason is Reason.GAME,
        Aim.END_GAME: lambda: said.reason is Reason.GAME,
    }


def pass_claims(game, move, said, purpose):
    hand, subject = game.rounds[-1].hands[move.seat], purpose.subject
    kept, cards = [c for c in hand if c not in move.cards], purpose.cards
    in_suit = subject is not None and all(card.suit is subject.suit for card in cards)
    return {
        Aim.SHED_LOSER: lambda: (
            said.plan is Plan.SHOOT
            and all(any(c.suit is card.suit and c > card for c in kept) for card in cards)
        ),
        Aim.SHED_UNGUARDED: lambda: game.rules.heavy_cards.issuperset(cards),
        Aim.SHED_HEAVY: lambda: game.rules.heavy_cards.issuperset(cards),
        Aim.SHED_CATCHER: lambda: in_suit and subject not in kept and min(cards) > subject,
        Aim.VOID_SUIT: lambda: in_suit and all(card.suit is not subject.suit for card in kept),
        Aim.SHED_HIGH: lambda: said.plan is not Plan.SHOOT and all(c.rank > 8 for c in cards),
        Aim.SHORTEN_SUIT: lambda: in_suit,
        Aim.FILL_PASS: lambda: True,
    }


def check_round(rules, seed, share):
    rng = random.Random(seed)
    for game in random_positions(rules, seed):
        if not game.waiting_for or rng.random() > share:
            continue
        view = game.view(game.waiting_for[0])
        move, other = any_move(view, rng), rng.choice([None, any_move(view, rng)])
        said = explain(view, move, other)
        for purpose in said.purposes:
            claims = pass_claims if isinstance(move, Pass) else play_claims
            assert claims(game, move, said, purpose)[purpose.aim](), (said, move, view)
        if isinstance(move, Pass):
            assert sorted(c for each in said.purposes for c in each.cards) == sorted(move.cards)
        for sentence in (hint_sentence, why_not_sentence, mistake_sentence):
            text = sentence(view, move, said, NAMES)
            assert text[0].isupper(), text
            assert text.endswith("."), text
            assert not [slip for slip in ("{", "%n", "(s)", "  ", " .", " ,") if slip in text], text


@settings(UNSHRUNK, max_examples=2)
@given(rules=any_rules, seed=seeds)
def test_every_purpose_is_true_under_any_rules(briefly, rules, seed):
    check_round(rules, seed, share=0.2)


@pytest.mark.slow
@settings(UNSHRUNK, max_examples=30)
@given(rules=any_rules, seed=seeds)
def test_every_purpose_is_true_in_many_more_rounds(briefly, rules, seed):
    check_round(rules, seed, share=0.5)


@pytest.mark.parametrize(
    ("kept_rank", "aim"), [(13, Aim.SHED_LOSER), (10, Aim.SHORTEN_SUIT), (7, Aim.SHORTEN_SUIT)]
)
def test_a_moon_pass_keeps_stronger_cards_only_if_it_keeps_the_highest(kept_rank, aim):
    view = Game(Rules()).after(numbered_deal(162302896, 1)).view(Seat.SOUTH)
    hearts = [card for card in view.hand if card.suit is Suit.HEARTS]
    assert [card.rank for card in hearts] == [7, 10, 12, 13]
    passed = tuple(card for card in hearts if card.rank != kept_rank)
    (purpose,) = pass_purposes(view, passed, Plan.SHOOT)
    assert (purpose.cards, purpose.aim) == (passed, aim)


def test_a_moon_pass_is_not_made_to_avoid_tricks():
    view = replace(VIEW, hand=parse_cards("2C 3C 7C TC QC AC 6D QD KD 7S JS KH AH"))
    (purpose,) = pass_purposes(view, parse_cards("6D QD 7S"), Plan.SHOOT)
    assert purpose.aim is Aim.SHED_LOSER


def test_every_aim_has_a_phrase_of_its_own():
    phrases = {purpose_phrase(VIEW, Purpose(VIEW.hand[:1], aim, QUEEN_OF_SPADES)) for aim in Aim}
    assert len(phrases) == len(Aim)


@pytest.mark.parametrize(
    ("chances", "phrase"),
    [
        ((0.52, 0.01), "about half the time instead of almost never"),
        ((0.99, 0.0), "almost always"),
        ((0.99, 0.41), "almost always instead of 40% of the time"),
        ((0.1, 0.0), "about 10% of the time instead of almost never"),
        ((0.63, 0.22), "about 60% of the time instead of 20%"),
        ((0.34, 0.26), "about 35% of the time instead of 25%"),
    ],
)
def test_chances_are_rounded(chances, phrase):
    assert how_often(*chances) == phrase


def test_a_name_stays_as_it_was_typed():
    move, other = Play(Seat.SOUTH, VIEW.hand[0]), VIEW.hand[1]
    said = Explanation(Plan.STOP, Reason.THEIR_MOON, (other,), chances=(0, 1), shooter=Seat.WEST)
    sentence = hint_sentence(VIEW, move, said, ("", "{card} %n (s)", "", ""))
    assert sentence.endswith(f"With {the_card(other)}, {{card}} %n (s) shoots almost always.")
